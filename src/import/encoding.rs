//! From bytes to text.

use encoding_rs::{Encoding, UTF_8};

use crate::kernel::error::{Result, invalid, quote};

/// A byte order mark wins over the named encoding, and UTF-8 is the default.
pub fn decode(bytes: &[u8], name: Option<&str>) -> Result<String> {
    let encoding = name.map_or(Ok(UTF_8), |name| {
        Encoding::for_label(name.as_bytes())
            .ok_or_else(|| invalid!("{} is not an encoding such as utf-8, utf-16le or windows-1252", quote(name)))
    })?;
    let (text, used, malformed) = encoding.decode(bytes);
    if malformed {
        let line = 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        return Err(invalid!("line {line} is not {}: name the encoding, as in --encoding windows-1252", used.name()));
    }
    Ok(text.into_owned())
}
