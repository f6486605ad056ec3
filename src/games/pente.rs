//! Pente Grammai in the protocol: its options and fields.

use super::{
    info::{GameInfo, Scene},
    list::{ListedGame, Position},
    options::{HUMAN, ThemeOpt, player},
    pente_board,
};
use crate::{
    coach::CoachGame,
    error::{Error, Fault},
    fields::{Capability, Fields, LineKind, Row, Value},
    game::{Board, Die, Extra, Game, Misspelt, Move, Pente, Piece, Place, Seat, Variant},
    syntax::{Choice, Domain, Integer, Kind, Opt, Pair, Settings, items},
    text::quote,
};

const SPOTS: Opt<Integer<u8>> = Opt::new(
    "spots",
    Integer(Variant::MIN_SPOTS, Place::MAX_SPOTS),
    Some(Variant::STANDARD.spots()),
    "pieces that a line holds",
);

const EXTRA: Opt<Choice<Extra>> = Opt::new(
    "extra",
    Choice(&[
        ("both", Extra::Both),
        ("goal", Extra::Goal),
        ("none", Extra::None),
    ]),
    Some(Variant::STANDARD.extra()),
    "lines that earn a turn",
);

const SCORE: Opt<Pair> = Opt::new(
    "score",
    Pair(Piece::PER_SIDE as u16),
    None,
    "must agree with the pieces",
);

const DIE: Opt<Integer<u8>> = Opt::new("die", Integer(1, 6), None, "a face already rolled");

const PIECES: Opt<Pieces> = Opt::new("pieces", Pieces, Some(Board::START), "where all ten stand");

impl ListedGame for Pente {
    const INFO: &GameInfo = &GameInfo {
        name: "pente",
        aliases: &["pente-grammai"],
        title: "Pente Grammai",
        seats: [
            player(Seat::One, Some(HUMAN)),
            player(Seat::Two, Some(HUMAN)),
        ],
        rule_options: &[&SPOTS, &EXTRA],
        position_options: &[&SCORE, &DIE, &PIECES],
        themes: ThemeOpt(Self::THEMES),
        has_policy: false,
    };

    fn position(self) -> Position {
        Position::Pente(self)
    }

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        let variant =
            Variant::new(settings.get(&SPOTS)?, settings.get(&EXTRA)?).map_err(Fault::from)?;
        let (claimed, die) = (settings.given(&SCORE)?, settings.given(&DIE)?);
        let (board, die) = (settings.get(&PIECES)?, die.and_then(Die::new));
        let position = Self::new(variant, board, turn, die).map_err(Fault::from)?;
        let [one, two] = position.score();
        if claimed.is_some_and(|claimed| claimed != [one, two]) {
            let message =
                format!("the pieces give score={one},{two}; say that, or leave score out");
            return Err(Fault::BadPosition(message).into());
        }
        Ok(position)
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        SPOTS.write(self.variant().spots(), out);
        EXTRA.write(self.variant().extra(), out);
    }

    #[inline]
    fn position_fields(&self, out: &mut impl Fields) {
        SCORE.write(self.score(), out);
        if let Some(die) = self.die() {
            DIE.write(die.pips(), out);
        }
        PIECES.write(*self.board(), out);
    }

    fn draw(&self, scene: Scene) -> Vec<Row> {
        pente_board::draw(self, scene)
    }

    fn landings(&self) -> Option<Vec<Move>> {
        Some(self.moves().collect())
    }

    fn capabilities() -> Vec<Capability> {
        let side = |seat: Seat| {
            let pieces = Piece::of(seat).iter().copied().map(Value::Piece);
            Capability::new(LineKind::Side)
                .with("game", Self::INFO.name)
                .with("player", seat)
                .with("pieces", Value::List(pieces.collect()))
                .with("goal", Value::Number(Place::goal(seat).into()))
        };
        Seat::BOTH.map(side).into()
    }
}

/// All ten pieces, each as `PIECE@SQUARE` or `PIECE@BASE+SPOT`, in any order.
struct Pieces;

impl Kind for Pieces {
    type Value = Board;

    fn read(&self, text: &str) -> Result<Option<Board>, Error> {
        let Some(entries) = items(text).map(entry).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let mut places = Piece::ALL.map(|piece| Board::START.place(piece));
        for (piece, place) in Piece::ALL.into_iter().zip(&mut places) {
            let mut own = entries.iter().filter(|entry| entry.0 == piece);
            let impossible = |message| Err(Fault::BadPosition(message).into());
            *place = match (own.next(), own.next()) {
                (Some(&(_, Ok(place))), None) => place,
                (Some((_, Err(text))), None) => {
                    return impossible(format!(
                        "piece {piece} is on {}, which is no place; the squares are 0 to 9, \
                         and the spots 2+1 to 2+9 and 7+1 to 7+9",
                        quote::word(text)
                    ));
                }
                (None, _) => return impossible(format!("piece {piece} is missing; place all ten")),
                _ => return impossible(format!("piece {piece} is placed twice; place each once")),
            };
        }
        Ok(Some(Board::new(places).map_err(Fault::from)?))
    }

    #[inline]
    fn show(&self, board: Board) -> Value {
        Value::Pieces(board)
    }

    fn domain(&self) -> Domain {
        Domain::Pieces
    }
}

/// A well-formed item: its piece, and its place or else the text that names none.
fn entry(item: &str) -> Option<(Piece, Result<Place, &str>)> {
    let (name, place) = item.split_once('@')?;
    let found = match place.parse() {
        Err(Misspelt::Form) => return None,
        found => found.or(Err(place)),
    };
    Some((name.parse().ok()?, found))
}
