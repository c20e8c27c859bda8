//! The `equiproof` command.

use std::process::ExitCode;

/// Big numbers are made and dropped by the million, and this allocator is quicker at that than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    equiproof::cli::run(std::env::args_os().collect()).into()
}
