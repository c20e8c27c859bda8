//! serde_json's errors, in plain words.

/// The message without Rust's names for types of integer.
pub fn wording(message: &str) -> String {
    let plain =
        |message: String, kind| message.replace(&format!("expected {kind} at line"), "expected a whole number at line");
    ["usize", "u64", "u32"].into_iter().fold(message.into(), plain)
}
