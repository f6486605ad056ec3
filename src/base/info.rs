//! What can be said of a game without a position in it.

use super::options::{DICE, Declared, Integer, NAMES, Opt, PlayerOpt, SEED, TURN, ThemeOpt};

pub(crate) struct GameInfo {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    /// The game in a few words.
    pub teaser: &'static str,
    /// The names of its actions, besides `roll`.
    pub verbs: &'static [&'static str],
    /// Who plays unless the options say otherwise.
    pub seats: [PlayerOpt; 2],
    /// The options that choose a variant.
    pub rule_options: &'static [&'static dyn Declared],
    /// Those of them that `puzzle` takes.
    pub puzzle_options: &'static [&'static dyn Declared],
    /// Two puzzles are near copies if each side's score differs by less than this.
    pub puzzle_spacing: u16,
    /// The options that set up a position.
    pub position_options: &'static [&'static dyn Declared],
    pub themes: ThemeOpt,
    /// Its limits, by their names in `capabilities`.
    pub limits: &'static [(&'static str, u16)],
    /// Whether it has pieces on a board. A terminal then draws it at each turn, and shows a mistake beside it.
    pub has_board: bool,
    /// What a terminal asks before a game, unless it was given. A coin is then called for the first turn too.
    pub first_question: Option<FirstQuestion>,
}

/// A question whose answer is a number, and the value of an option.
pub(crate) struct FirstQuestion {
    pub text: &'static str,
    pub option: &'static Opt<Integer<u16>>,
    /// Answers to try the other options with. If they fail with all of these, they fail with any.
    pub trial_answers: &'static [u16],
}

/// The options that one command takes for one game.
pub(crate) struct CommandOptions {
    pub players: &'static [PlayerOpt],
    /// Those that are the same for every game.
    pub shared: &'static [&'static dyn Declared],
    pub own: Vec<&'static dyn Declared>,
}

impl CommandOptions {
    pub fn all(&self) -> Vec<&'static dyn Declared> {
        [&self.of_players(), self.shared, &self.own].concat()
    }

    pub fn of_players(&self) -> Vec<&'static dyn Declared> {
        self.players.iter().map(|it| it as &dyn Declared).collect()
    }
}

impl GameInfo {
    pub fn options_of_new(&'static self) -> CommandOptions {
        CommandOptions {
            players: &self.seats,
            shared: const { &[&TURN, &SEED, &DICE, &NAMES] },
            own: [self.rule_options, self.position_options].concat(),
        }
    }

    pub fn options_of_puzzle(&'static self) -> CommandOptions {
        CommandOptions {
            players: &self.seats,
            shared: const { &[&SEED, &DICE, &NAMES] },
            own: [&[&self.themes as &dyn Declared], self.puzzle_options].concat(),
        }
    }
}
