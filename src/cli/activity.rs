//! What a person can ask for both from the shell and at the prompt.

use std::{ffi::OsString, path::PathBuf};

use clap::{Subcommand, error::ContextKind};

use super::{
    guided::{console::Console, game_list, menu, practice, series},
    terminal::{ProgramError, Shown},
};
use crate::games::{Position, game_names};

#[derive(Subcommand)]
pub(super) enum Activity {
    #[command(about = format!("Play a guided game: from a menu, or of {}", game_names()))]
    Play {
        #[arg(help = format!(
            "{}, then a level (easy, fair, hard or perfect) and any options of 'new'",
            game_names()
        ))]
        game: Vec<String>,

        /// Go on with the latest unfinished game
        #[arg(long = "continue", conflicts_with_all = ["game", "load"])]
        resume: bool,

        /// Go on with a saved game, or with a kept one by its name in the list
        #[arg(long, value_name = "FILE", conflicts_with = "game")]
        load: Option<PathBuf>,

        /// Warn before a choice that costs 2% or more
        #[arg(long)]
        tutor: bool,
    },
    /// Try again the positions in which you went wrong, and puzzles like them
    #[command(alias = "practise")]
    Practice {
        #[arg(help = format!("{}, then any rules that 'puzzle' takes; by default every game", game_names()))]
        game: Vec<String>,
    },
    /// List the games that are kept, and your costliest habit
    Games,
}

/// Parses the words of a call, in which a game's name is short for playing it.
pub(super) fn with_play<T>(
    mut words: Vec<OsString>,
    parse: impl Fn(&[OsString]) -> Result<T, clap::Error>,
) -> Result<T, clap::Error> {
    let error = match parse(&words) {
        Ok(call) => return Ok(call),
        Err(error) => error,
    };
    let Some(unknown) = error.get(ContextKind::InvalidSubcommand) else {
        return Err(error);
    };
    let unknown = unknown.to_string();
    match words.iter().position(|word| *word == *unknown) {
        Some(index) if Position::named(&unknown).is_ok() => {
            words.insert(index, "play".into());
            parse(&words)
        }
        _ => Err(error),
    }
}

impl Activity {
    pub fn run(self, console: &mut Console) -> Shown {
        let outcome = self.dispatch(console);
        console.show_notices()?;
        console.screen.flush()?;
        match outcome {
            Err(ProgramError::Quit) => Ok(()),
            outcome => outcome,
        }
    }

    fn dispatch(self, console: &mut Console) -> Shown {
        console.wants_tutor = matches!(self, Self::Play { tutor: true, .. });
        match self {
            Self::Play {
                load: Some(path), ..
            } => series::resume(&console.kept.find(&path), console),
            Self::Play { resume: true, .. } => {
                let kept =
                    menu::unfinished(usize::MAX, console).ok_or(ProgramError::NothingKept)?;
                series::resume(&kept.path, console)
            }
            Self::Play { game, .. } if game.is_empty() => menu::show(console),
            Self::Play { game, .. } => series::begin(&game, console),
            Self::Practice { game } => practice::run(&game, console),
            Self::Games => game_list::list(console),
        }
    }
}
