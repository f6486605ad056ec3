//! The third of a game's three traits: how it is set up, written, drawn and put in words.

use super::{
    action::Action,
    dice::Throw,
    error::Error,
    event::Event,
    fields::{Fields, PlainLine, Row},
    info::GameInfo,
    narrator::Narrator,
    options::{PlayerOpt, Settings, StudyKind},
    piece::Move,
    player::Player,
    seat::Seat,
    solver::{Solvable, Solver},
    watch::Watch,
};

/// A game as the protocol and people see it. Undo, records, reviews and matches need nothing more.
pub(crate) trait Presented: Solvable {
    const INFO: &GameInfo;

    fn info(&self) -> &'static GameInfo {
        Self::INFO
    }

    /// The position that the options describe, with `turn` to move.
    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error>;

    /// Writes the values of its rule options.
    fn rule_fields(&self, out: &mut impl Fields);

    /// Writes the values of its position options.
    fn position_fields(&self, out: &mut impl Fields);

    fn draw(&self, scene: Scene) -> Vec<Row>;

    /// The rules in play for a newcomer, a paragraph to a line. They need no drawing.
    fn rules_in_words(&self) -> String;

    /// The game in a sentence or two, for a terminal to open with.
    fn introduction(&self) -> String;

    /// What a choice here depends on besides the scores: `with 12 at stake`.
    fn moment(&self) -> String;

    /// The sentence for an event of this game. Without one, it gets that which every game shares.
    fn event_in_words(&self, event: Event, narrator: &Narrator) -> Option<String>;

    /// What the side to move should know before it acts, such as why it cannot move.
    fn remark(&self) -> Option<String> {
        None
    }

    /// Why `best` is better than `other`.
    fn explain(
        &self,
        best: Action,
        other: Action,
        narrator: &Narrator,
        solver: &mut Solver<Self>,
    ) -> Explanation;

    /// What a terminal asks where there is more to do than roll.
    fn question(&self) -> String;

    /// What a terminal shows before that question, if anything.
    fn situation(&self, scene: Scene) -> Option<Situation>;

    /// What a terminal's help says of the marks in its drawing.
    fn legend(&self) -> Option<&'static str> {
        None
    }

    /// Where each legal move would land, in a game that has pieces.
    fn landings(&self) -> Option<Vec<Landing>> {
        None
    }

    /// What else a client needs in order to draw the game.
    fn capabilities() -> Vec<PlainLine> {
        Vec::new()
    }

    /// The names that the call of a Python function may use. With none, a function cannot play.
    const CALL_NAMES: &[&str] = &[];

    /// The value of each of those names in this seen position.
    fn call_values(&self) -> impl Iterator<Item = u16> {
        std::iter::empty()
    }

    /// The choices that an outside bot is asked about first, under these rules. It is asked
    /// about any other only where its own answers have it roll on to that.
    fn first_choices(self) -> impl Iterator<Item = Self> {
        self.choices()
    }

    /// A picture of how a steady bot plays under these rules, if the game has one.
    fn map_of(&self, _bot: &mut impl Player<Self>) -> Result<Vec<Row>, Error> {
        Ok(Vec::new())
    }

    /// What to say of a bot that rolls on at the [last question](Game::is_last_question) of a turn.
    fn rolls_past_the_last_question(&self, _bot: &str) -> Option<String> {
        None
    }

    /// Runs one of the [studies](GameInfo::own_studies) that it declares.
    fn own_study(_: StudyRequest<Self>) -> Result<Findings, Error> {
        unreachable!("the game declares no study of its own")
    }
}

/// Why one action is better than another.
pub(crate) struct Explanation {
    /// For programs.
    pub facts: Vec<PlainLine>,
    /// For people: at most three short sentences.
    pub text: String,
}

impl Explanation {
    /// A choice is called close if less than this much win chance hangs on it.
    pub const CLOSE: f64 = 0.01;
}

/// What a person needs to see in order to choose.
pub(crate) struct Situation {
    pub drawing: Vec<Row>,
    /// Lines below it.
    pub notes: Vec<String>,
}

/// A legal move, and where it goes in words: `onto its goal line`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// The piece, and from where to where.
    pub way: Move,
    /// The first legal move that comes to the same, if that is another.
    pub same: Option<Action>,
    pub(crate) course: String,
}

/// Finds the bot that an option names, if its choice follows from the position alone.
pub(crate) type FindSteadyBot<'a, G> =
    &'a dyn Fn(&PlayerOpt, Asked) -> Result<Box<dyn Player<G>>, Error>;

/// Where a study will ask a bot.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Asked {
    Everywhere,
    /// Only where the bot's own choices take it within a turn, so it may count its rolls.
    WhereItGets,
}

/// A command for a study that one game has, with its options' names checked.
pub(crate) struct StudyRequest<'a, G> {
    pub kind: StudyKind,
    /// The start of a game under the rules that were named.
    pub start: G,
    pub settings: &'a Settings<'a>,
    pub fresh_seed: &'a dyn Fn() -> u64,

    pub steady_bot: FindSteadyBot<'a, G>,
    pub watch: &'a dyn Watch,
}

/// What such a study finds.
pub(crate) struct Findings {
    pub lines: Vec<PlainLine>,
    /// What a terminal shows in their place.
    pub picture: Vec<Row>,
}

/// What a drawing shows besides the position.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub last_move: Option<Move>,
    /// What the dice show, if the last action was a roll.
    pub last_throw: Option<Throw>,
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
            last_throw: None,
            narrator,
            captioned: false,
        }
    }
}
