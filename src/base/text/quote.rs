//! Makes input safe to write back: it stays on one line, and cannot steer a terminal.

use std::{fmt::Write, path::Path};

/// Characters of input that a message keeps.
const QUOTED: usize = 40;

/// What to do with printable characters outside ASCII.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NonAscii {
    /// For comments and file names, which are people's own text.
    Keep,
    /// For words that should have been ASCII, so that a look-alike letter shows.
    Escape,
}

/// `text` with every character that is not printable as `\u{..}`.
pub(crate) fn escaped(text: &str, non_ascii: NonAscii) -> String {
    // `escape_debug` knows what is printable. It would take a lone accent for
    // unprintable, so it is shown each character behind a letter.
    let is_printable = |c: char| String::from_iter(['a', c]).escape_debug().count() == 2;
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        if c == ' ' || c.is_ascii_graphic() || (non_ascii == NonAscii::Keep && is_printable(c)) {
            out.push(c);
        } else {
            let _ = write!(out, "{}", c.escape_unicode());
        }
    }
    out
}

/// The same for people's own text.
pub(crate) fn printable(text: &str) -> String {
    escaped(text, NonAscii::Keep)
}

/// The first `most` characters of `text`, ending in `...` if there were more.
pub(crate) fn shortened(mut text: String, most: usize) -> String {
    if text.chars().nth(most).is_some() {
        let (cut, _) = text.char_indices().nth(most - 3).unwrap_or_default();
        text.replace_range(cut.., "...");
    }
    text
}

/// A word of the input, for a message.
pub(crate) fn word(text: &str) -> String {
    format!("'{}'", shortened(escaped(text, NonAscii::Escape), QUOTED))
}

/// A person's own text, such as a name, for a message.
pub(crate) fn text(text: &str) -> String {
    format!("'{}'", shortened(printable(text), 2 * QUOTED))
}

/// A file name, for a message.
pub(crate) fn path(path: &Path) -> String {
    text(&path.to_string_lossy())
}

/// What people type, or word processors make of it, for quotation marks.
pub(crate) const QUOTES: &str = "\"“”„«»'‘’‚";
