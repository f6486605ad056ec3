//! What a student is handed back: one bot's results, and nothing of anybody else's.

use super::{
    grade::Grade,
    grade_tables,
    league::{Rank, Standing},
    outside::Programs,
    report::Sheet,
    words::{against_perfect_play, figure},
};
use crate::{
    base::{
        Error, Presented, Row, Text, WIDTH,
        text::{capitalised, quote, wrapped},
    },
    games::Position,
};

/// A bot's standing among so many bots that have a rank.
#[derive(Clone, Copy)]
pub(crate) struct Placing<'a> {
    pub standing: &'a Standing,
    pub ranked: usize,
}

/// All that is known of a bot that has not failed.
pub(crate) struct Contents<'a> {
    pub grade: Grade<Position>,
    /// `None` outside a league.
    pub place: Option<Placing<'a>>,
    pub map: Vec<Row>,
    pub notes: Vec<String>,
}

pub(crate) fn of_results(
    bot: &str,
    results: &Contents,
    rules: &impl Presented,
    programs: &Programs,
) -> Sheet {
    let mut parts = vec![
        paragraph(&results.grade.cause.sentence()),
        heading(bot, rules, programs),
    ];
    parts.extend(
        results
            .place
            .and_then(place_in_words)
            .map(|text| paragraph(&text)),
    );
    parts.push(paragraph(&against_perfect_play(bot, &results.grade)));
    for rows in grade_tables::of(&results.grade)
        .iter()
        .chain([&results.map])
    {
        parts.push(rows.iter().map(Row::to_string).collect());
    }
    for note in &results.notes {
        parts.push(paragraph(&without_classmates(note, bot, programs)));
    }
    sheet(bot, parts)
}

pub(crate) fn of_failure(
    bot: &str,
    error: &Error,
    rules: &impl Presented,
    programs: &Programs,
) -> Sheet {
    // It gets no full stop, as it often ends in a line of the student's code.
    let cause = capitalised(&without_classmates(&error.to_string(), bot, programs));
    let mut parts = vec![
        paragraph(&cause),
        heading(bot, rules, programs),
        paragraph("It has no rank and no figures until this is fixed."),
    ];
    let last_words: Vec<String> = error.last_words().collect();
    if !last_words.is_empty() {
        parts.push(paragraph("The last that it printed:"));
        parts.push(without_classmates_frames(last_words, bot, programs));
    }
    sheet(bot, parts)
}

fn sheet(bot: &str, mut parts: Vec<Vec<String>>) -> Sheet {
    parts.retain(|part| !part.is_empty());
    let lines = parts.join(&String::new());
    Sheet {
        bot: bot.into(),
        lines: lines.iter().map(|line| line.trim_end().into()).collect(),
    }
}

fn paragraph(text: &str) -> Vec<String> {
    wrapped(text, WIDTH)
}

fn heading<G: Presented>(bot: &str, rules: &G, programs: &Programs) -> Vec<String> {
    let mut game = format!("Game: {}", G::INFO.name);
    rules.rule_fields(&mut Text(&mut game));
    let file = programs.named(bot).and_then(|it| it.file.as_ref());
    let file = file.map(|file| format!("File: {}", quote::escaped(file, quote::NonAscii::Keep)));
    [Some(format!("Bot:  {bot}")), file, Some(game)]
        .into_iter()
        .flatten()
        .collect()
}

fn place_in_words(Placing { standing, ranked }: Placing) -> Option<String> {
    let rank = match standing.rank? {
        Rank::At(rank) => format!("Rank {rank} of {ranked}."),
        Rank::Between { best, worst } => format!(
            "Rank {best} to {worst} of {}: its margin is too wide to say more.",
            ranked + 1
        ),
    };
    let win = standing.win.map(|win| {
        format!(
            " It wins {} against the rest.",
            figure(win, standing.margin)
        )
    });
    Some(rank + &win.unwrap_or_default())
}

/// Where `text` first has the name of another bot's file, or of the module that such a file is.
fn classmates_file_in(
    text: &str,
    bot: &str,
    programs: &Programs,
) -> Option<std::ops::Range<usize>> {
    let others = programs.bots.iter().filter(|other| other.name != bot);
    let files = others.filter_map(|other| other.file.as_deref());
    let is_in_a_word = |it: char| it.is_alphanumeric() || it == '_';
    let mut places = Vec::new();
    for file in files {
        // A name with no extension may be an everyday word, so it counts only in a path or in quotes.
        let stem = file.strip_suffix(".py").unwrap_or(file);
        for name in [file, stem] {
            for (start, _) in text.match_indices(name) {
                let (before, after) = (&text[..start], &text[start + name.len()..]);
                let is_set_apart = name.contains('.') || before.ends_with(['/', '\\', '\'', '"']);
                if is_set_apart
                    && !before.ends_with(is_in_a_word)
                    && !after.starts_with(is_in_a_word)
                {
                    places.push(start..start + name.len());
                }
            }
        }
    }
    places.into_iter().min_by_key(|place| place.start)
}

/// An error can have the path of a classmate's file, if the bot imported it.
fn without_classmates(text: &str, bot: &str, programs: &Programs) -> String {
    let mut rest = text;
    let mut kept = String::new();
    while let Some(place) = classmates_file_in(rest, bot, programs) {
        kept.extend([&rest[..place.start], "..."]);
        rest = &rest[place.end..];
    }
    kept + rest
}

/// Leaves out each line of a traceback that names a classmate's file, and the code that is set in below it.
fn without_classmates_frames(lines: Vec<String>, bot: &str, programs: &Programs) -> Vec<String> {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut kept = Vec::new();
    let mut hidden_frame = None;
    for line in lines {
        hidden_frame = hidden_frame.filter(|&frame| indent(&line) > frame);
        if hidden_frame.is_none() && classmates_file_in(&line, bot, programs).is_some() {
            hidden_frame = Some(indent(&line));
        }
        if hidden_frame.is_none() {
            kept.push(line);
        }
    }
    kept
}
