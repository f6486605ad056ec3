//! Reads a reason as a person would, so that a test can check what it says.

use crate::support::number_in_words;

/// The text of a reply to `why`.
pub fn whole_why(reply: &str) -> &str {
    let text = reply.lines().find_map(|line| line.strip_prefix("| "));
    text.expect(reply)
}

/// The sentences behind the verdict, without their full stops. They must be few and short.
pub fn reason(reply: &str) -> Vec<&str> {
    let text = whole_why(reply).strip_suffix('.').expect(reply);
    let sentences: Vec<&str> = text.split(". ").skip(1).collect();
    assert!(sentences.len() <= 3, "{text}");
    for sentence in &sentences {
        assert!(word_count(sentence) <= 22, "{sentence}");
    }
    sentences
}

/// Whether the text owns up that the coach cannot give the whole reason.
pub fn admits_to_no_reason(text: &str) -> bool {
    text.contains("is close") || text.contains("lies deeper")
}

pub fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

pub fn median(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    counts[counts.len() / 2]
}

/// What stands in `text` for each `_` of the `pattern`, if the rest is the same.
pub fn blanks<'a, const N: usize>(text: &'a str, pattern: &str) -> Option<[&'a str; N]> {
    let mut parts = pattern.split('_');
    let mut rest = text.strip_prefix(parts.next()?)?;
    let mut found = Vec::new();
    for part in parts {
        let (blank, after) = match part {
            "" => (rest, ""),
            _ => rest.split_once(part)?,
        };
        found.push(blank);
        rest = after;
    }
    rest.is_empty().then(|| found.try_into().unwrap())
}

/// Reads `25`, `five`, `once` or `eleven times`.
pub fn number(text: &str) -> usize {
    let word = text.replace("once", "one").replace(" times", "");
    let is_meant = |&number: &usize| number_in_words(number) == word;
    let read = word.parse().ok().or_else(|| (0..=12).find(is_meant));
    read.expect(text)
}
