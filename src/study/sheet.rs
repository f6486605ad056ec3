//! What a student is handed back: one bot's results, and nothing of anybody else's.

use std::ops::Range;

use super::{
    block::Block,
    grade::Grade,
    grade_tables,
    league::{LeagueTable, Rank, RankedBy},
    outside::{OutsideBot, Programs, function_facts::Parameter},
    words::{against_perfect_play, figure, places},
};
use crate::{
    base::{Error, Row, Text, text::quote::printable},
    games::{Examinable, Position},
};

/// What one student is handed back.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sheet {
    /// The name of their bot.
    pub bot: String,
    /// Their own name, which heads the sheet.
    pub name: String,
    pub(crate) blocks: Vec<Block>,
}

impl Sheet {
    /// The sheet as a text file has it.
    pub fn text(&self) -> String {
        let text = |block: &Block| block.lines().join("\n") + "\n";
        self.blocks.iter().map(text).collect::<Vec<_>>().join("\n")
    }
}

/// The bot that a sheet is about.
pub(crate) struct Author<'a, G> {
    pub bot: &'a str,
    pub rules: &'a G,
    pub programs: &'a Programs,
}

impl<G: Examinable> Author<'_, G> {
    /// What the sentences of a sheet call the bot.
    pub fn who(&self) -> String {
        match self.outside().and_then(|it| it.file.as_ref()) {
            Some(_) => format!("{}'s bot", self.name()),
            None => format!("Bot {}", self.bot),
        }
    }

    pub fn sheet_of_results(
        &self,
        grade: &Grade<Position>,
        league: Option<&LeagueTable>,
        map: Vec<Row>,
        notes: &[String],
    ) -> Sheet {
        let mut blocks = vec![Block::Paragraph(grade.cause.sentence())];
        let place = league.and_then(|it| place_in_words(self.bot, it));
        blocks.extend(place.map(Block::Paragraph));
        blocks.push(Block::Paragraph(against_perfect_play(&self.name(), grade)));
        blocks.extend(self.remarks(notes));
        blocks.extend(grade_tables::of(grade));
        if !map.is_empty() {
            blocks.push(Block::Picture(map));
        }
        self.sheet(blocks)
    }

    pub fn sheet_of_failure(&self, error: &Error, notes: &[String]) -> Sheet {
        let message = error.message_about(&self.who());
        let code = error.line_of_code.as_deref();
        // A paragraph would be wrapped, and the code would lose its indent.
        let mut blocks = match code.and_then(|code| Some((message.strip_suffix(code)?, code))) {
            Some((words, code)) => vec![
                self.paragraph(words.trim_end()),
                Block::Code(vec![self.without_classmates(code)]),
            ],
            None => vec![self.paragraph(&message)],
        };
        blocks.push(self.paragraph("It has no rank and no figures until this is fixed."));
        blocks.extend(self.remarks(notes));
        let last_words: Vec<String> = error.last_words().collect();
        let last_words = self.without_classmates_frames(last_words);
        if !last_words.is_empty() {
            blocks.push(self.paragraph("The last that it printed:"));
            blocks.push(Block::Code(last_words));
        }
        self.sheet(blocks)
    }

    fn outside(&self) -> Option<&OutsideBot> {
        self.programs.named(self.bot)
    }

    fn name(&self) -> String {
        printable(self.outside().map_or(self.bot, OutsideBot::display_name))
    }

    fn paragraph(&self, text: &str) -> Block {
        Block::Paragraph(self.without_classmates(text))
    }

    fn sheet(&self, body: Vec<Block>) -> Sheet {
        let file = self.outside().and_then(|it| it.file.as_deref());
        let mut facts = Vec::from_iter(file.map(|file| format!("File: {}", printable(file))));
        let mut game = format!("Game: {}", G::INFO.name);
        self.rules.rule_fields(&mut Text(&mut game));
        facts.push(game);
        let heading = vec![Block::Title(self.name()), Block::Facts(facts)];
        Sheet {
            bot: self.bot.into(),
            name: self.name(),
            blocks: [heading, body].concat(),
        }
    }

    /// The `notes`, and what each parameter was given, so that a function can be seen to be back to front.
    fn remarks(&self, notes: &[String]) -> Vec<Block> {
        let mut blocks: Vec<Block> = notes.iter().map(|note| self.paragraph(note)).collect();
        let parameters = self.outside().map_or(&[][..], OutsideBot::parameters);
        if !parameters.is_empty() {
            let mut lines = vec!["Its function was given:".to_owned()];
            lines.extend(parameters.iter().map(given::<G>));
            blocks.push(Block::Facts(lines));
        }
        blocks
    }

    /// Where `text` first has the name of another bot's file, or of the module that such a file is.
    fn classmates_file_in(&self, text: &str) -> Option<Range<usize>> {
        self.outside().filter(|it| it.sees_classmates())?;
        let others = self.programs.bots.iter().filter(|it| it.name != self.bot);
        let files = others.filter_map(|other| other.file.as_deref());
        let is_in_a_word = |it: char| it.is_alphanumeric() || it == '_';
        let mut places = Vec::new();
        for file in files {
            // A name with no extension may be an everyday word, so it counts only in a path or in quotes.
            let stem = file.strip_suffix(".py").unwrap_or(file);
            for name in [file, stem] {
                for (start, _) in text.match_indices(name) {
                    let (before, after) = (&text[..start], &text[start + name.len()..]);
                    let is_set_apart =
                        name.contains('.') || before.ends_with(['/', '\\', '\'', '"']);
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
    fn without_classmates(&self, text: &str) -> String {
        let mut rest = text;
        let mut kept = String::new();
        while let Some(place) = self.classmates_file_in(rest) {
            kept.extend([&rest[..place.start], "..."]);
            rest = &rest[place.end..];
        }
        kept + rest
    }

    /// Leaves out each line of a traceback that names a classmate's file, and the code that is set in below it.
    fn without_classmates_frames(&self, lines: Vec<String>) -> Vec<String> {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut kept = Vec::new();
        let mut hidden_frame = None;
        for line in lines {
            hidden_frame = hidden_frame.filter(|&frame| indent(&line) > frame);
            if hidden_frame.is_none() && self.classmates_file_in(&line).is_some() {
                hidden_frame = Some(indent(&line));
            }
            if hidden_frame.is_none() {
                kept.push(line);
            }
        }
        kept
    }
}

fn given<G: Examinable>(Parameter { name, value }: &Parameter) -> String {
    let mut meanings = G::CALL_NAMES.iter().zip(G::CALL_MEANINGS);
    printable(&match meanings.find(|(known, _)| *known == value) {
        Some((_, meaning)) => format!("{name} = {value} ({meaning})"),
        None => format!("{name} = {value}"),
    })
}

fn place_in_words(bot: &str, league: &LeagueTable) -> Option<String> {
    let standing = league.standings.iter().find(|it| it.bot == bot)?;
    let ranked = league.ranked();
    let by = match league.ranked_by {
        RankedBy::Field => "",
        RankedBy::PerfectPlay { .. } => ", by its figure against perfect play",
    };
    let mut text = match standing.rank? {
        Rank::At(rank) => format!("Rank {rank} of {ranked}{by}."),
        Rank::Likely { rank, best, worst } => {
            format!("Rank {rank} of {ranked}{by}. The margins allow {best} to {worst}.")
        }
        Rank::Between { best, worst } => format!(
            "It has no rank, but would have place {} of {} if it joined the bots that have one.",
            places(best, worst),
            ranked + 1
        ),
        Rank::TooSlow | Rank::Yardstick => return None,
    };
    if let (Some(win), RankedBy::Field) = (standing.win, league.ranked_by) {
        text += &format!(
            " It wins {} against the rest.",
            figure(win, standing.margin)
        );
    }
    if standing.rank == Some(Rank::At(1)) && league.contenders().next().is_some() {
        text += " A bot that has no rank, as it was judged by play, may be better.";
    }
    Some(text)
}
