//! The third of a game's three traits: how it is set up, written, drawn and put in words.

use super::{
    action::Action,
    dice::Throw,
    error::Error,
    event::Event,
    fields::{Fields, PlainLine, Row},
    info::GameInfo,
    narrator::Narrator,
    options::Settings,
    piece::Move,
    seat::Seat,
    solver::{Solvable, Solver},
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

    /// The rules in play for a newcomer. They need no drawing.
    fn rules_in_words(&self) -> RulesInWords;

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
}

/// Why one action is better than another.
pub(crate) struct Explanation {
    /// For programs.
    pub facts: Vec<PlainLine>,
    /// For people: at most three short sentences.
    pub text: String,
    /// False if the text has to admit that it lacks the reason, or some of it.
    pub is_full: bool,
}

impl Explanation {
    /// A choice is called close if less than this much win chance hangs on it.
    pub const CLOSE: f64 = 0.01;

    pub fn full(text: impl Into<String>) -> Self {
        Self {
            facts: Vec::new(),
            text: text.into(),
            is_full: true,
        }
    }

    pub fn partial(text: String) -> Self {
        Self {
            is_full: false,
            ..Self::full(text)
        }
    }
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

/// A game's rules, for a newcomer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RulesInWords {
    /// How the game is won.
    pub aim: String,
    /// A paragraph for each rule.
    pub rules: Vec<String>,
    /// A first move or turn, worked through.
    pub example: String,
}

impl RulesInWords {
    /// A rule as an item of a list.
    pub(crate) fn item(rule: &str) -> String {
        format!("- {rule}")
    }

    /// A paragraph to a line.
    pub(crate) fn text(&self) -> String {
        let items: Vec<String> = self.rules.iter().map(|rule| Self::item(rule)).collect();
        format!("{}\n{}\n{}", self.aim, items.join("\n"), self.example)
    }
}
