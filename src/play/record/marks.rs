//! The comments that mark where a record begins and ends, and who played.

use super::format::{ADOPTED, END, FROM_HERE, HEADER, OUTSIDE, PLAYER};
use crate::base::{
    Seat,
    text::{is_blank, tokens::words},
};

/// A mark is exact as `save` writes it, and otherwise has more words, such as a title.
#[derive(Clone, Copy)]
pub(super) enum Mark<'a> {
    /// The format's number, if it is exact.
    Header(Option<&'a str>),
    End {
        is_exact: bool,
    },
    /// Who made a side's actions: with true those that follow, and otherwise all.
    Maker(Seat, &'a str, bool),
    /// The actions so far are somebody else's.
    Adopted,
}

/// The line without the `| ` that it has in the reply to `record`.
pub(super) fn unprefixed(line: &str) -> &str {
    line.trim_start_matches(is_blank)
        .strip_prefix('|')
        .unwrap_or(line)
}

pub(super) fn mark(line: &str) -> Option<Mark<'_>> {
    let comment = line.trim_start_matches(is_blank).strip_prefix('#')?;
    let is = str::eq_ignore_ascii_case;
    match words(comment)[..] {
        [word] if is(word, END) => Some(Mark::End { is_exact: true }),
        [word, ..] if is(word.trim_end_matches(|c: char| !c.is_alphanumeric()), END) => {
            Some(Mark::End { is_exact: false })
        }
        [first, seat, ref phrase @ .., name] if is(first, PLAYER) => {
            let is_from_here = is(&phrase.join(" "), FROM_HERE);
            let mark = Mark::Maker(seat.parse().ok()?, name, is_from_here);
            (is_from_here || is(&phrase.join(" "), OUTSIDE)).then_some(mark)
        }
        [first, second, format, ref rest @ ..]
            if is(first, HEADER[0])
                && is(second, HEADER[1])
                && format.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            let is_exact = rest.is_empty() && format.bytes().all(|byte| byte.is_ascii_digit());
            Some(Mark::Header(is_exact.then_some(format)))
        }
        ref words if is(&words.join(" "), ADOPTED) => Some(Mark::Adopted),
        _ => None,
    }
}
