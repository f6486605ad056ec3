//! Pente Grammai's options.

use super::{
    board::Board,
    ring,
    variant::{Extra, Variant},
};
use crate::base::{
    BadPosition, Domain, Error, Form, Integer, Kind, OneOf, Opt, Pair, Part, Piece, Place, Value,
    ValueName, items,
    text::{Misspelt, quote},
};

pub(super) const SPOTS: Opt<Integer<u8>> = Opt::new(
    "spots",
    Integer(Variant::MIN_SPOTS, ring::MAX_SPOTS),
    Some(Variant::STANDARD.spots()),
    "pieces that a line holds",
)
.asked(Form::new("Room on a sacred line", Part::Rules));

pub(super) const EXTRA: Opt<OneOf<Extra>> = Opt::new(
    "extra",
    OneOf(&[
        ("both", Extra::Both),
        ("goal", Extra::Goal),
        ("none", Extra::None),
    ]),
    Some(Variant::STANDARD.extra()),
    "lines that earn a turn",
)
.asked(Form::new("Extra turn", Part::Rules).naming(&[
    ValueName::new(
        "both",
        "Either line",
        "Landing on either sacred line earns another turn.",
    ),
    ValueName::new(
        "goal",
        "Own goal",
        "Only landing on your own goal earns another turn.",
    ),
    ValueName::new(
        "none",
        "None (Schädler)",
        "No move earns another turn. These are Ulrich Schädler's own rules.",
    ),
]));

pub(super) const SCORE: Opt<Pair> = Opt::new(
    "score",
    Pair(Piece::PER_SIDE as u16),
    None,
    "must agree with the pieces",
);

pub(super) const DIE: Opt<Integer<u8>> =
    Opt::new("die", Integer(1, 6), None, "a face already rolled");

pub(super) const PIECES: Opt<Pieces> =
    Opt::new("pieces", Pieces, Some(Board::START), "where all ten stand");

/// All ten pieces, each as `PIECE@SQUARE` or `PIECE@BASE+SPOT`, in any order.
pub(super) struct Pieces;

impl Kind for Pieces {
    type Value = Board;

    fn read(&self, text: &str) -> Result<Option<Board>, Error> {
        let Some(entries) = items(text).map(entry).collect::<Option<Vec<_>>>() else {
            return Ok(None);
        };
        let mut places = Board::START.places();
        for (piece, place) in Piece::ALL.into_iter().zip(&mut places) {
            let mut own = entries.iter().filter(|entry| entry.0 == piece);
            let impossible = |cause, advice| Err(Error::from(BadPosition(cause)).advising(advice));
            *place = match (own.next(), own.next()) {
                (Some(&(_, Ok(place))), None) => place,
                (Some((_, Err(text))), None) => {
                    return impossible(
                        format!(
                            "piece {piece} is on {}, which is no place",
                            quote::word(text)
                        ),
                        "the squares are 0 to 9, and the spots 2+1 to 2+9 and 7+1 to 7+9",
                    );
                }
                (None, _) => {
                    return impossible(format!("piece {piece} is missing"), "place all ten");
                }
                _ => {
                    return impossible(format!("piece {piece} is placed twice"), "place each once");
                }
            };
        }
        Ok(Some(Board::new(places)?))
    }

    fn show(&self, board: Board) -> Value {
        Value::Pieces(board.places())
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
        Ok(found) if ring::has(found) => Ok(found),
        _ => Err(place),
    };
    Some((name.parse().ok()?, found))
}
