//! The kind and the fields of each data line: the one source of both wire forms.

use std::borrow::Cow;

use super::{Line, Setup, State};
use crate::{
    catalog::setup::{DICE, HUMAN, SEED},
    game::{Action, Actions, Board, Event, Move, Piece, Place, Seat, Status},
    syntax::options::SeatOpt,
    table::DiceMode,
};

/// The value of a field. None has a space in its text form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    Number(u64),
    /// A number that JSON carries as a string, because JavaScript would round it.
    Seed(u64),
    Probability(f64),
    Word(Cow<'static, str>),
    Pair([u64; 2]),
    Piece(Piece),
    Place(Place),
    Pieces(Board),
    Action(Action),
    Legal(Actions, DiceMode),
    List(Vec<Value>),
}

/// Takes the fields of one line, in order.
pub(crate) trait Fields {
    fn field(&mut self, key: &'static str, value: Value);
}

/// Takes whole data lines.
pub(crate) trait LineSink: Fields {
    /// Begins a line of fields.
    fn kind(&mut self, kind: &'static str);
    fn text(&mut self, text: &str);
}

impl Value {
    #[inline]
    pub fn score(score: [u16; 2]) -> Self {
        Self::Pair(score.map(u64::from))
    }

    pub fn count(count: usize) -> Self {
        Self::Number(count as u64)
    }

    pub fn words(words: &[&'static str]) -> Self {
        Self::List(words.iter().map(|&word| word.into()).collect())
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Self {
        Self::Word(word.into())
    }
}

impl From<Seat> for Value {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Number(seat.number().into())
    }
}

impl Line {
    pub(crate) fn describe(&self, out: &mut impl LineSink) {
        match self {
            Self::Game(setup) => {
                out.kind("game");
                out.field("name", setup.start.entry().name.into());
                setup.start.rule_fields(out);
                setup.table_fields(out);
            }
            Self::Event(event) => describe_event(*event, out),
            Self::State(state) => describe_state(state, out),
            Self::Move(step) => {
                out.kind("move");
                out.field("action", Value::Action(Action::Move(step.piece)));
                describe_move(*step, out);
            }
            Self::Hint(rating) => {
                out.kind("hint");
                out.field("action", Value::Action(rating.action));
                out.field("win", Value::Probability(rating.win));
                out.field("cost", Value::Probability(rating.cost));
            }
            Self::Mistake { mistake, .. } => {
                out.kind("mistake");
                out.field("number", Value::count(mistake.number));
                out.field("player", mistake.player.into());
                out.field("played", Value::Action(mistake.played));
                out.field("best", Value::Action(mistake.best));
                out.field("cost", Value::Probability(mistake.cost));
            }
            Self::Summary(summary) => {
                out.kind("summary");
                out.field("player", summary.player.into());
                out.field("decisions", Value::count(summary.decisions));
                out.field("mistakes", Value::count(summary.mistakes));
                out.field("cost", Value::Probability(summary.cost));
                out.field("luck", Value::Probability(summary.luck));
            }
            Self::Chance(chance) => {
                out.kind("chance");
                out.field("player", Seat::One.into());
                out.field("start", Value::Probability(chance.start()));
                out.field("now", Value::Probability(chance.now()));
            }
            Self::Result { seed, tally } => {
                out.kind("result");
                out.field("games", Value::Number(tally.games()));
                SEED.write(*seed, out);
                out.field("wins", Value::Pair(tally.wins));
                out.field("rate", Value::Probability(tally.rate()));
                out.field("margin", Value::Probability(tally.margin()));
                out.field("actions", Value::Number(tally.actions));
            }
            Self::Undone { actions } => {
                out.kind("undone");
                out.field("actions", Value::count(*actions));
            }
            Self::Saved { actions } => {
                out.kind("saved");
                out.field("actions", Value::count(*actions));
            }
            Self::Engine { version, protocol } => {
                out.kind("engine");
                out.field("name", env!("CARGO_PKG_NAME").into());
                out.field("version", (*version).into());
                out.field("protocol", Value::Number((*protocol).into()));
            }
            Self::Capability(capability) => capability.describe(out),
            Self::Text(text) => out.text(text),
            Self::Drawing(row) => out.text(&row.to_string()),
        }
    }
}

impl Setup {
    /// The fields that every game has: seed, dice and players.
    pub(crate) fn table_fields(&self, out: &mut impl Fields) {
        SEED.write(self.seed, out);
        DICE.write(self.dice, out);
        for seat in Seat::BOTH {
            let name = self.bot(seat).map_or(HUMAN.into(), Cow::from);
            out.field(SeatOpt::key(seat), Value::Word(name));
        }
    }
}

#[inline]
fn describe_state(state: &State, out: &mut impl LineSink) {
    out.kind("state");
    describe_status(state.position.status(), out);
    state.position.position_fields(out);
    out.field("legal", Value::Legal(state.legal, state.dice));
}

#[inline]
pub(crate) fn describe_status(status: Status, out: &mut impl Fields) {
    match status {
        Status::Turn(seat) => out.field("turn", seat.into()),
        Status::Won(seat) => out.field("winner", seat.into()),
    }
}

#[inline]
fn describe_event(event: Event, out: &mut impl LineSink) {
    let mut begin = |kind, player: Seat| {
        out.kind(kind);
        out.field("player", player.into());
    };
    match event {
        Event::Rolled { player, die, total } => {
            begin("rolled", player);
            out.field("die", Value::Number(die.pips().into()));
            if let Some(total) = total {
                out.field("total", Value::Number(total.into()));
            }
        }
        Event::Busted { player, lost } => {
            begin("busted", player);
            out.field("lost", Value::Number(lost.into()));
        }
        Event::Held {
            player,
            points,
            score,
        } => {
            begin("held", player);
            out.field("points", Value::Number(points.into()));
            out.field("score", Value::score(score));
        }
        Event::Moved { player, way, score } => {
            begin("moved", player);
            describe_move(way, out);
            out.field("score", Value::score(score));
        }
        Event::ExtraTurn { player } => begin("extra-turn", player),
        Event::Passed { player } => begin("passed", player),
        Event::Won { player, score } => {
            begin("won", player);
            out.field("score", Value::score(score));
        }
    }
}

#[inline]
fn describe_move(step: Move, out: &mut impl Fields) {
    out.field("piece", Value::Piece(step.piece));
    out.field("from", Value::Place(step.from));
    out.field("to", Value::Place(step.to));
}
