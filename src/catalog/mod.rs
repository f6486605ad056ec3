//! What the protocol needs of a game, and the list of games.

pub(crate) mod pente;
mod pente_board;
pub(crate) mod pig;
pub(crate) mod setup;

use crate::{
    engine::{capabilities::Capability, session::Session},
    error::{Error, Fault},
    game::{Game, Move, Pente, Pig, Seat, Status, Step},
    player::HasBots,
    reply::{Line, fields::Fields},
    syntax::{
        command::Purpose,
        options::{Declared, SeatOpt, Settings},
    },
    text::{phrase::alternatives, quote, word::is_named},
    wire::drawing::Row,
};
use setup::Progress;

pub(crate) static GAMES: &[&GameEntry] = &[Pig::ENTRY, Pente::ENTRY];

/// A position in any of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Position {
    /// A position in Pig.
    Pig(Pig),
    /// A position in Pente Grammai.
    Pente(Pente),
}

macro_rules! with_game {
    ($position:expr, $game:ident => $body:expr) => {
        match $position {
            Position::Pig($game) => $body,
            Position::Pente($game) => $body,
        }
    };
}

impl Position {
    /// Whose turn it is, or who has won.
    pub fn status(&self) -> Status {
        with_game!(self, game => game.status())
    }

    /// Player 1's score, then player 2's.
    pub fn score(&self) -> [u16; 2] {
        with_game!(self, game => game.score())
    }

    pub(crate) fn entry(&self) -> &'static GameEntry {
        fn of<G: Playable>(_: &G) -> &'static GameEntry {
            G::ENTRY
        }
        with_game!(self, game => of(game))
    }

    pub(crate) fn rule_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.rule_fields(out));
    }

    #[inline]
    pub(crate) fn position_fields(&self, out: &mut impl Fields) {
        with_game!(self, game => game.position_fields(out));
    }
}

/// A game's part in the protocol. Undo, records, reviews and matches need nothing more.
pub(crate) trait Playable: HasBots + Default {
    const NAME: &str;
    const ALIASES: &[&str];
    const TITLE: &str;
    /// The rules for a newcomer, in lines of at most 78 characters.
    const RULES: &str;
    /// Who plays unless the options say otherwise.
    const SEATS: [SeatOpt; 2];
    /// The options that choose a variant.
    const RULE_OPTIONS: &[&dyn Declared];
    /// The options that set up a position.
    const POSITION_OPTIONS: &[&dyn Declared];

    const ENTRY: &GameEntry = &GameEntry {
        name: Self::NAME,
        aliases: Self::ALIASES,
        title: Self::TITLE,
        rules: Self::RULES,
        seats: Self::SEATS,
        rule_options: Self::RULE_OPTIONS,
        position_options: Self::POSITION_OPTIONS,
        open: setup::open::<Self>,
        run_match: setup::run_match::<Self>,
        bots: BotEntry::all::<Self>,
        facts: Self::facts,
        draw_start: || Self::default().draw(&[]),
    };

    /// The position that the options describe, with `turn` to move.
    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error>;

    fn into_position(self) -> Position;

    /// Writes the values of [`Self::RULE_OPTIONS`].
    fn rule_fields(&self, out: &mut impl Fields);

    /// Writes the values of [`Self::POSITION_OPTIONS`].
    fn position_fields(&self, out: &mut impl Fields);

    /// Draws the position. `history` has each step so far, with the position before it.
    fn draw(&self, history: &[(Self, Step)]) -> Vec<Row>;

    /// Where each legal move would land, in a game that has pieces.
    fn landings(&self) -> Option<Vec<Move>> {
        None
    }

    /// What else a client needs in order to draw the game.
    fn facts() -> Vec<Capability> {
        Vec::new()
    }
}

/// Starts a game that may have so many actions.
type Open = fn(&Settings, usize) -> Result<Box<dyn Session>, Error>;

/// A [`Playable`] game as a value, so that games can be listed and found by name.
pub(crate) struct GameEntry {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub title: &'static str,
    pub rules: &'static str,
    pub seats: [SeatOpt; 2],
    pub rule_options: &'static [&'static dyn Declared],
    pub position_options: &'static [&'static dyn Declared],
    pub(crate) open: Open,
    pub(crate) run_match: fn(&Settings, Progress) -> Result<Line, Error>,
    pub bots: fn() -> Vec<BotEntry>,
    pub(crate) facts: fn() -> Vec<Capability>,
    pub(crate) draw_start: fn() -> Vec<Row>,
}

impl GameEntry {
    /// The game that `word` names, in any letter case.
    pub fn find(word: &str) -> Result<&'static Self, Error> {
        let found = GAMES
            .iter()
            .find(|game| is_named(word, game.name, game.aliases));
        let unknown = || Fault::UnknownGame {
            word: quote::word(word),
            games: alternatives(GAMES.iter().map(|game| game.name)),
        };
        Ok(found.ok_or_else(unknown)?)
    }

    /// Every option that `new` or `match` takes for this game.
    pub fn options(&'static self, purpose: Purpose) -> Vec<&'static dyn Declared> {
        let [one, two] = setup::seats(self, purpose);
        let seats: [&dyn Declared; 2] = [one, two];
        let shared = setup::shared_options(purpose);
        [&seats, shared, self.rule_options, self.position_options].concat()
    }
}

/// A bot's declaration without its game's type.
pub(crate) struct BotEntry {
    pub name: &'static str,
    pub pattern: String,
    pub max_number: Option<u16>,
    pub about: &'static str,
}

impl BotEntry {
    fn all<G: HasBots>() -> Vec<Self> {
        let entry = |bot: &crate::player::BotSpec<G>| Self {
            name: bot.name,
            pattern: bot.pattern(),
            max_number: bot.max_number,
            about: bot.about,
        };
        G::bots().map(entry).collect()
    }
}

/// The note beside a player in a drawing.
fn standing(status: Status, seat: Seat) -> &'static str {
    match status {
        Status::Turn(mover) if mover == seat => "  < to play",
        Status::Won(winner) if winner == seat => "  < winner",
        _ => "",
    }
}
