//! Pieces of English.

use unicode_width::UnicodeWidthStr;

/// `a`, `a or b`, `a, b or c`.
pub(crate) fn alternatives(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `1 point`, `2 points`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `five`, `eleven`, `25`.
pub(crate) fn number_in_words(number: u32) -> String {
    const WORDS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    match WORDS.get(number as usize) {
        Some(&word) => word.into(),
        None => number.to_string(),
    }
}

/// `once`, `eleven times`.
pub(crate) fn times(count: u32) -> String {
    match count {
        1 => "once".into(),
        _ => format!("{} times", number_in_words(count)),
    }
}

/// A chance: `one roll in six`, `eleven rolls in 36`.
pub(crate) fn rolls_in(some: u32, all: u8) -> String {
    let rolls = if some == 1 { "roll" } else { "rolls" };
    format!(
        "{} {rolls} in {}",
        number_in_words(some),
        number_in_words(all.into())
    )
}

/// `text`, cut to at most so many columns of a terminal.
pub(crate) fn fitted(text: &str, columns: usize) -> String {
    if text.width() <= columns {
        return text.into();
    }
    let mut text = text.to_owned();
    while text.pop().is_some() && text.width() >= columns {}
    text + "~"
}

/// The lines of `text`, broken to `width` columns. Those of an item in a list are indented.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let options = textwrap::Options::new(width)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .subsequent_indent(if text.starts_with("- ") { "  " } else { "" });
    let lines = textwrap::wrap(text, options.break_words(false));
    lines.into_iter().map(String::from).collect()
}

/// A message as a sentence.
pub(crate) fn sentence(message: &impl ToString) -> String {
    let message = message.to_string();
    capitalised(&message) + if message.ends_with('?') { "" } else { "." }
}

/// The cause of a failed read or write. The usual one has the same words on every system.
pub(crate) fn cause_of(error: &std::io::Error) -> String {
    match error.kind() {
        std::io::ErrorKind::NotFound => "no such file or folder".into(),
        _ => error.to_string(),
    }
}

pub(crate) fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub(crate) fn signed_percent(chance: f64) -> String {
    format!("{:+.1}%", 100.0 * chance).replace("-0.0", "+0.0")
}

/// A cost is never nothing, even where it rounds to that.
pub(crate) fn cost(chance: f64) -> String {
    match chance {
        ..0.0005 => "under 0.1%".into(),
        _ => percent(chance),
    }
}
