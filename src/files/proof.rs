//! Proofs as JSON text.

use std::path::Path;

use serde::{Serialize, Serializer};

use super::write::write_atomically;
use crate::import::json::{placed, wording};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};
use crate::kernel::proof::{Header, Proof};

impl Proof {
    /// Reads a stored proof. Nothing is established until [`check`](crate::check) accepts it.
    ///
    /// # Errors
    /// If the text is not one whole proof, in a version of the format that this release knows.
    pub fn from_json(text: &str) -> Result<Self> {
        at_most(text.len(), MAX_FILE_BYTES, "bytes in a proof")?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        require!(!text.trim_start().is_empty(), invalid!("the proof is empty"));
        // This pass reads to the end of the text, so it also refuses anything after the proof.
        let malformed = |cause: serde_json::Error| {
            let error = match cause.is_eof() {
                true => invalid!("the proof is truncated: {cause}"),
                false if !text.trim_start().starts_with(['{', '[']) => {
                    invalid!(
                        "the proof is malformed: it is no JSON object. If this is a game, solve it to get its proof"
                    )
                }
                false => invalid!("the proof is malformed: {}", wording(&cause.to_string())),
            };
            placed(error, &cause)
        };
        let header: Header = serde_json::from_str(text).map_err(malformed)?;
        Self::read(&header, &mut serde_json::Deserializer::from_str(text))?.map_err(malformed)
    }

    /// The proof as one line of JSON, which every later release can read.
    ///
    /// # Errors
    /// If the proof, or a number in it, is past the limits of [`Proof::from_json`].
    pub fn to_json(&self) -> Result<String> {
        let mut text = serde_json::to_string(&Stored(self))
            .map_err(|cause| Error::Limit(format!("the proof cannot be stored: {cause}").into()))?;
        text.push('\n');
        at_most(text.len(), MAX_FILE_BYTES, "bytes in a proof")?;
        Ok(text)
    }

    /// Stores the proof in a file. If that fails, a file of that name stays as it was.
    ///
    /// # Errors
    /// As for [`Proof::to_json`], and if the file cannot be written.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write_atomically(path.as_ref(), self.to_json()?.as_bytes())
    }
}

struct Stored<'a>(&'a Proof);

impl Serialize for Stored<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.write(serializer)
    }
}
