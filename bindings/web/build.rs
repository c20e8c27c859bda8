//! Sets the module's stack and the most memory that it may take.

/// As much as a native program's main thread has.
const STACK: u64 = 8 << 20;
/// A game that needs more fails inside the worker, before the browser would end the whole tab.
const MEMORY: u64 = 1 << 30;

fn main() {
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg=-zstack-size={STACK}");
        println!("cargo::rustc-link-arg=--max-memory={MEMORY}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
