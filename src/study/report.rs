//! What a study comes to, whichever game it is of.

use std::collections::HashMap;

use super::{
    grade::Grade, league::LeagueTable, matches::PlayedMatch, options::CsvFor, sheet::Sheet,
};
use crate::{
    base::{Error, Odds, PlainLine, Row},
    games::Position,
};

/// A study's figures, and all that goes with them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct StudyReport {
    /// The figures.
    pub figures: Figures,
    /// What a reader must know besides.
    pub notes: Vec<Note>,
    /// What is handed back to the bots' authors.
    pub sheets: Sheets,
    /// What is known of each bot that was handed in as a file.
    pub(crate) origins: HashMap<String, Origin>,
    /// How the reply has the figures as a CSV too, if it does.
    pub(crate) csv: Option<CsvFor>,
    /// Whether the reply has each sheet in its parts too.
    pub(crate) has_sheet_parts: bool,
}

/// What a spreadsheet says of a bot besides its figures.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Origin {
    /// That of its author.
    pub name: String,
    pub file: String,
    /// Why its figures may not be those that its author gets.
    pub caveat: Option<String>,
}

/// The figures of each kind of study.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Figures {
    /// From `match`.
    Match(PlayedMatch),
    /// From `odds`.
    Odds(Odds),
    /// From `grade`.
    Grade(Box<GradedBot>),
    /// From `league`.
    League(LeagueTable),
    /// From a study that one game has, such as `policy`.
    #[non_exhaustive]
    Findings {
        /// For a program.
        lines: Vec<PlainLine>,
        /// The kind of those lines that are the rows of a table.
        row_kind: &'static str,
        /// What a terminal shows in their place.
        picture: Vec<Row>,
    },
}

/// A bot and its grade.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GradedBot {
    /// Its name.
    pub bot: String,
    /// The level by which it was named.
    pub level: Option<&'static str>,
    /// Its figures.
    pub grade: Grade<Position>,
}

impl GradedBot {
    /// The name that was typed.
    pub(crate) fn called(&self) -> &str {
        self.level.unwrap_or(&self.bot)
    }
}

/// A sentence or two beside the figures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// What it is about.
    pub subject: Subject,
    /// What it says.
    pub text: String,
}

impl Note {
    pub(crate) fn on_bot(bot: &str, text: String) -> Self {
        let subject = Subject::Bot(bot.into());
        Self { subject, text }
    }

    pub(crate) fn on_study(text: String) -> Self {
        let subject = Subject::Study;
        Self { subject, text }
    }
}

/// What a [`Note`] is about.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject {
    /// The bot of this name.
    Bot(String),
    /// A file of a class that is no bot.
    SkippedFile,
    /// The study as a whole.
    Study,
}

/// What has become of a study's sheets.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Sheets {
    /// They are in the reply. There are none unless they were asked for.
    Enclosed(Vec<Sheet>),
    /// They have been written to files, as these sentences say.
    Written(Vec<String>),
    /// They could not be finished, for this reason. The figures stand.
    Missing(Error),
}

/// Takes the sheets of each study, so that they are not in its reply.
pub(crate) trait SheetWriter: Send + Sync {
    /// Fails now, and not after a long league, if no sheet could be written.
    fn prepare(&self) -> Result<(), Error>;
    /// Writes `sheets`, and a league's `spreadsheet` beside them, and says what it has done.
    fn write(&self, sheets: &[Sheet], spreadsheet: Option<&str>) -> Result<Vec<String>, Error>;
}
