//! What the protocol needs of a game.

use super::{
    narrator::Narrator,
    options::{self, ThemeOpt},
};
use crate::{
    error::Error,
    game::Move,
    syntax::{Declared, PlayerOpt, Purpose, Settings, StudyKind},
};

/// What can be said of a game without a position in it.
pub(crate) struct GameInfo {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// Who plays unless the options say otherwise.
    pub seats: [PlayerOpt; 2],
    /// The options that choose a variant.
    pub rule_options: &'static [&'static dyn Declared],
    /// The options that set up a position.
    pub position_options: &'static [&'static dyn Declared],
    pub themes: ThemeOpt,
    /// Whether `policy` can show how a bot plays it.
    pub has_policy: bool,
}

impl GameInfo {
    /// Whether a command is for this game.
    pub fn serves(&self, purpose: Purpose) -> bool {
        purpose != Purpose::Study(StudyKind::Policy) || self.has_policy
    }

    /// Every option that a command takes for this game.
    pub fn options(&'static self, purpose: Purpose) -> Vec<&'static dyn Declared> {
        let [players, own] = self.own_options(purpose);
        [&players, options::shared(purpose), &own].concat()
    }

    /// Those that differ from game to game: the players, and the rest.
    pub fn own_options(&'static self, purpose: Purpose) -> [Vec<&'static dyn Declared>; 2] {
        let [one, two] = match purpose {
            Purpose::New => &self.seats,
            Purpose::Puzzle => return [vec![&self.seats[0], &self.seats[1]], vec![&self.themes]],
            Purpose::Study(StudyKind::Match | StudyKind::Odds) => &options::RIVALS,
            // These are about whole games.
            Purpose::Study(StudyKind::Grade | StudyKind::League | StudyKind::Policy) => {
                return [Vec::new(), self.rule_options.into()];
            }
        };
        let rest = [self.rule_options, self.position_options].concat();
        [vec![one, two], rest]
    }

    /// Refuses a key that is repeated, or is no option of the command.
    pub fn check(&'static self, purpose: Purpose, settings: &Settings) -> Result<(), Error> {
        settings.check(&self.options(purpose), [purpose.verb(), self.name])
    }
}

/// What a drawing shows besides the position.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub last_move: Option<Move>,
    pub narrator: &'a Narrator,
    /// The drawing stands alone, as for `board`: it says whose turn it is, and numbers any places.
    pub captioned: bool,
}
impl<'a> Scene<'a> {
    pub fn captioned(narrator: &'a Narrator) -> Self {
        let mut scene = Self::bare(narrator);
        scene.captioned = true;
        scene
    }

    /// For a position that is shown out of its game.
    pub fn bare(narrator: &'a Narrator) -> Self {
        Self {
            last_move: None,
            narrator,
            captioned: false,
        }
    }
}
