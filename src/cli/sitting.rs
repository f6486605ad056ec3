//! What a person can ask for both from the shell and at the prompt.

use std::path::PathBuf;

use clap::Subcommand;

use crate::{
    cli::guided::{
        console::{Console, Stop},
        game_list, menu, practice, series,
    },
    cli::terminal::failure::Failure,
    games::list::Position,
};

#[derive(Subcommand)]
pub(super) enum Sitting {
    /// Play a guided game: from a menu, or of pig or pente
    Play {
        /// pig or pente, then any options of 'new', such as p2=optimal
        #[arg(value_name = "GAME")]
        game: Vec<String>,

        /// Go on with the latest unfinished game
        #[arg(long = "continue", conflicts_with_all = ["game", "load"])]
        resume: bool,

        /// Go on with a saved game
        #[arg(long, value_name = "FILE", conflicts_with = "game")]
        load: Option<PathBuf>,

        /// Warn before a choice that gives away 2 points of win chance or more
        #[arg(long)]
        tutor: bool,
    },
    /// Try again the positions in which you went wrong
    #[command(alias = "practise")]
    Practice {
        /// pig or pente; by default both
        game: Vec<String>,
    },
    /// List the games that are kept, and whether you are improving
    Games,
}

impl Sitting {
    pub fn hold(self, console: &mut Console) -> Result<(), Failure> {
        let outcome = self.run(console);
        console.show_warning()?;
        console.screen.flush()?;
        match outcome {
            Ok(()) | Err(Stop::Leave) => Ok(()),
            Err(Stop::Failed(failure)) => Err(failure),
        }
    }

    fn run(self, console: &mut Console) -> Result<(), Stop> {
        match self {
            Self::Play {
                load: Some(path),
                tutor,
                ..
            } => series::resume(
                console.engine.load(&path).map_err(Failure::Refused)?,
                &path,
                tutor,
                console,
            ),
            Self::Play {
                resume: true,
                tutor,
                ..
            } => match menu::unfinished(usize::MAX, console) {
                Some(kept) => series::resume(kept.session, &kept.path, tutor, console),
                None => Err(Failure::NothingKept.into()),
            },
            Self::Play { game, tutor, .. } if !game.is_empty() => {
                series::begin(&game.join(" "), tutor, console)
            }
            Self::Play { tutor, .. } if console.keyboard.is_live() => menu::show(tutor, console),
            Self::Play { .. } => Err(Failure::wrong_call(
                "the menu needs a terminal; name a game, as in 'kyboi play pig'",
            )
            .into()),
            Self::Practice { game } => {
                let game = (!game.is_empty()).then(|| Position::named(&game.join("-")));
                practice::run(game.transpose().map_err(Failure::wrong_call)?, console)
            }
            Self::Games => Ok(game_list::list(console)?),
        }
    }
}
