//! What can be said of a game without a position in it.

use super::{
    error::Error,
    options::{
        Declared, Integer, Opt, PlayerOpt, Purpose, RIVALS, Settings, StudyKind, ThemeOpt,
        shared_options,
    },
};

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
    /// The options that set up a position.
    pub position_options: &'static [&'static dyn Declared],
    pub themes: ThemeOpt,
    /// The studies that it has besides those of every game.
    pub own_studies: &'static [OwnStudy],
    /// Its limits, by their names in `capabilities`.
    pub limits: &'static [(&'static str, u16)],
    /// Whether it has pieces on a board. A terminal then draws it at each turn, and shows a mistake beside it.
    pub has_board: bool,
    /// What a terminal asks before a game, unless it was given. A coin is then called for the first turn too.
    pub first_question: Option<FirstQuestion>,
}

pub(crate) struct OwnStudy {
    pub kind: StudyKind,
    /// All the options that it takes.
    pub options: &'static [&'static dyn Declared],
    /// The kind of its lines that are the rows of a CSV.
    pub rows: &'static str,
}

/// A question whose answer is a number, and the value of an option.
pub(crate) struct FirstQuestion {
    pub text: &'static str,
    pub option: &'static Opt<Integer<u16>>,
    /// Answers to try the other options with. If they fail with all of these, they fail with any.
    pub trial_answers: &'static [u16],
}

impl GameInfo {
    /// Whether a command is for this game.
    pub fn serves(&self, purpose: Purpose) -> bool {
        match purpose {
            Purpose::Study(kind) => kind.is_shared() || self.own_study(kind).is_some(),
            Purpose::New | Purpose::Puzzle => true,
        }
    }

    pub fn own_study(&self, kind: StudyKind) -> Option<&'static OwnStudy> {
        self.own_studies.iter().find(|study| study.kind == kind)
    }

    /// Every option that a command takes for this game.
    pub fn options(&'static self, purpose: Purpose) -> Vec<&'static dyn Declared> {
        let [players, own] = self.own_options(purpose);
        [&players, shared_options(purpose), &own].concat()
    }

    /// Those that differ from game to game: the players, and the rest.
    pub fn own_options(&'static self, purpose: Purpose) -> [Vec<&'static dyn Declared>; 2] {
        let [one, two] = match purpose {
            Purpose::New => &self.seats,
            Purpose::Puzzle => {
                let own = [&[&self.themes as &dyn Declared], self.puzzle_options].concat();
                return [vec![&self.seats[0], &self.seats[1]], own];
            }
            Purpose::Study(StudyKind::Match | StudyKind::Odds) => &RIVALS,
            // These are about whole games.
            Purpose::Study(StudyKind::Grade | StudyKind::League) => {
                return [Vec::new(), self.rule_options.into()];
            }
            Purpose::Study(kind) => {
                let options = self.own_study(kind).map(|study| study.options);
                return [Vec::new(), options.unwrap_or_default().into()];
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
