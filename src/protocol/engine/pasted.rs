//! `paste`: a text that is longer than a line, or has line ends in it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::base::{Cause, Error, limits::MAX_RECORD};

/// It is kept as bytes, since a piece may end in the middle of a character.
#[derive(Default)]
pub(super) struct Pasted(Vec<u8>);

impl Pasted {
    /// Takes a percent-encoded piece, which begins a new text unless it `is_more`.
    pub fn take(&mut self, piece: &str, is_more: bool) -> Result<(), Error> {
        let bytes: Vec<u8> = percent_decode_str(piece).collect();
        let kept = if is_more { self.0.len() } else { 0 };
        if (kept + bytes.len()) as u64 > MAX_RECORD {
            return Err(Cause::LongRecord.into());
        }
        self.0.truncate(kept);
        self.0.extend(bytes);
        Ok(())
    }

    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.0)
    }
}

/// The text of a percent-encoded word.
pub(super) fn decoded(word: &str) -> String {
    percent_decode_str(word).decode_utf8_lossy().into()
}
