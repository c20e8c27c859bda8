//! From bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use crate::kernel::error::{Error, Result, invalid, quote};
use crate::kernel::message::{Place, say};
use crate::request::hints::ENCODING;

/// A byte order mark wins over the named encoding, and UTF-8 is the default.
pub fn decode(bytes: &[u8], name: Option<&str>) -> Result<String> {
    decode_in_place(bytes, name).map(Cow::into_owned)
}

/// The same, without a copy of bytes that are UTF-8 already.
pub fn decode_in_place<'a>(bytes: &'a [u8], name: Option<&str>) -> Result<Cow<'a, str>> {
    let (text, used, malformed) = named(name)?.decode(bytes);
    if malformed {
        let line = 1 + text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER).filter(|&c| c == '\n').count();
        return Err(Error::Invalid(say![
            format!("line {line} is not {}: save the file as UTF-8, or name the encoding, as in ", used.name()),
            ENCODING.of("windows-1252")
        ])
        .placed(Place::line(line)));
    }
    Ok(text)
}

/// Takes the web's names, and Python's spellings of them: `latin-1`, `utf_8`, `utf-8-sig`, `utf-16-le`, `mac_roman`.
pub fn named(name: Option<&str>) -> Result<&'static Encoding> {
    let Some(name) = name else { return Ok(UTF_8) };
    let label = name.to_ascii_lowercase().replace(['_', ' '], "-");
    let label = label.trim_end_matches("-sig").replace("-le", "le").replace("-be", "be").replace("-roman", "");
    let spellings = [name, &label, &label.replace('-', ""), &label.replace("utf", "utf-")];
    let encoding = spellings.into_iter().find_map(|spelling| Encoding::for_label_no_replacement(spelling.as_bytes()));
    encoding.ok_or_else(|| invalid!("{} is not an encoding such as utf-8, utf-16le or windows-1252", quote(name)))
}
