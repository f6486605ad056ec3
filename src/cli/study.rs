//! One study from the shell: `kyboi odds GAME p1=easy p2=hard`.

use std::io::{self, IsTerminal, Write};

use clap::{Args, Subcommand};

use super::{
    show,
    terminal::{Audience, ProgramError, Screen, Shown, interrupt, system},
};
use crate::{
    base::{
        Error, ErrorCode,
        text::{capitalised, is_line_end, sentence},
    },
    protocol::{Answer, CommandSpec, Engine, ReplyStyle, csv::to_csv},
    study::{
        options::{CsvFor, StudyKind},
        report::{Figures, Sheets, StudyReport, Subject},
    },
};

// A test in `tests/program/calls.rs` checks that each of the protocol's studies is here.
#[derive(Subcommand)]
pub(super) enum StudyCall {
    Match(StudyWords),
    Odds(StudyWords),
    Grade(StudyWords),
    League(StudyWords),
    Policy(StudyWords),
    Solo(StudyWords),
}

#[derive(Args)]
pub(super) struct StudyWords {
    #[arg(required = true)]
    game: Vec<String>,
}

/// Gives a study's subcommand the help that the protocol has for it.
pub(super) fn with_help(subcommand: clap::Command) -> clap::Command {
    let Some(kind) = kind_named(subcommand.get_name()) else {
        return subcommand;
    };
    let name = kind.as_str();
    let spec = CommandSpec::find(name).expect("every study is a command");
    let names = kind.game_names();
    let help = format!("{names}, then the options that 'kyboi help {name}' lists");
    subcommand
        .about(capitalised(&spec.description()))
        .mut_arg("game", |game| game.help(help))
}

pub(super) fn kind_named(name: &str) -> Option<StudyKind> {
    let mut kinds = StudyKind::ALL.iter().copied();
    kinds.find(|kind| kind.as_str() == name)
}

impl StudyCall {
    /// The line of the protocol that the call stands for.
    fn line(&self) -> String {
        let (kind, words) = match self {
            Self::Match(words) => (StudyKind::Match, words),
            Self::Odds(words) => (StudyKind::Odds, words),
            Self::Grade(words) => (StudyKind::Grade, words),
            Self::League(words) => (StudyKind::League, words),
            Self::Policy(words) => (StudyKind::Policy, words),
            Self::Solo(words) => (StudyKind::Solo, words),
        };
        let arguments = words.game.join(" ").replace(is_line_end, " ");
        format!("{} {arguments}", kind.as_str())
    }

    /// After Ctrl-C, it shows what has been finished, and fails.
    pub fn run(self, show_reply: impl FnOnce(&str) -> Shown) -> Shown {
        interrupt::catch().map_err(ProgramError::Read)?;
        match show_reply(&self.line()) {
            _ if interrupt::is_pending() => Err(ProgramError::Interrupted),
            Err(_) if system::output_is_closed() => Ok(()),
            Err(ProgramError::Strict { error, .. }) => Err(refused(error)),
            shown => shown,
        }
    }
}

fn execute(line: &str, engine: &mut Engine) -> Result<Answer, Error> {
    let reply = engine.execute(line).expect("the line has a command");
    reply.outcome
}

pub(super) fn show_sentences(line: &str, mut engine: Engine) -> Shown {
    engine.config.style = ReplyStyle::Screen;
    let mut screen = Screen::new(Audience::Terminal);
    match execute(line, &mut engine) {
        Ok(answer) => {
            show::answer(&answer, None, None, &mut screen)?;
            screen.flush()?;
            ProgramError::check_whole(&answer)
        }
        Err(error) if interrupt::is_pending() => {
            screen.say(&sentence(&error))?;
            screen.flush()
        }
        Err(error) => Err(refused(error)),
    }
}

pub(super) fn write_csv(line: &str, mut engine: Engine) -> Shown {
    let answer = execute(line, &mut engine).map_err(refused)?;
    if let Answer::Study(report) = &answer {
        for remark in remarks(report, io::stderr().is_terminal()) {
            let _ = writeln!(io::stderr(), "{remark}");
        }
        let written = io::stdout().write_all(to_csv(report, CsvFor::Program).as_bytes());
        written.map_err(ProgramError::Write)?;
    }
    ProgramError::check_whole(&answer)
}

/// What a table has no place for. A skipped file is always named, and the rest is for a person.
fn remarks(report: &StudyReport, is_for_person: bool) -> Vec<String> {
    if !is_for_person {
        let notes = report.notes.iter();
        let skipped = notes.filter(|it| it.subject == Subject::SkippedFile);
        return skipped.map(|note| note.text.clone()).collect();
    }
    let mut remarks = Vec::new();
    match &report.figures {
        Figures::Grade(graded) => remarks.push(graded.grade.cause.sentence()),
        Figures::League(league) => {
            for failed in &league.failures {
                remarks.push(failed.error.to_string());
                remarks.extend(failed.error.last_words());
            }
        }
        _ => {}
    }
    remarks.extend(report.notes.iter().map(|note| note.text.clone()));
    if let Sheets::Written(notes) = &report.sheets {
        remarks.extend_from_slice(notes);
    }
    remarks
}

fn refused(error: Error) -> ProgramError {
    match error.code() {
        ErrorCode::Syntax => ProgramError::StudySyntax(error),
        _ => ProgramError::Refused(error),
    }
}
