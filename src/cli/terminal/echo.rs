//! Input as a transcript shows it.

use crate::base::text::{
    is_blank, is_too_long,
    quote::{self, NonAscii},
};

/// Characters that the echo keeps of a line that is too long.
const LONG_LINE_ECHO: usize = 60;

/// The line trimmed, with plain spaces for other blanks and escapes for what is unprintable.
pub(crate) fn tidied(line: &str, non_ascii: NonAscii) -> String {
    let spaced = line.replace(is_blank, " ");
    let text = quote::escaped(spaced.trim(), non_ascii);
    if is_too_long(line) {
        quote::shortened(text, LONG_LINE_ECHO)
    } else {
        text
    }
}
