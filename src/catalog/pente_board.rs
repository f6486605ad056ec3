//! Draws the Pente Grammai board. The sacred lines bend to the right, so the
//! drawing has the same size however full they are.

use super::playable::standing;
use crate::{
    game::{Game, Move, Pente, Piece, Place, Seat},
    wire::{Ink, Row},
};

/// The column at which the cell of each row's first square begins.
const RING_LEFT: usize = 4;
/// Columns from one square to the next, and from one spot to the next.
const SQUARE_WIDTH: usize = 7;
const SPOT_WIDTH: usize = 5;
/// The column of the cells of both bases.
const BASE: usize = RING_LEFT + 2 * SQUARE_WIDTH;
const FIRST_SPOT: usize = BASE + SPOT_WIDTH;
const RING_RIGHT: usize = RING_LEFT + 5 * SQUARE_WIDTH - 2;
const PANEL: usize = RING_RIGHT + 5;

const TOP: [u8; 5] = [9, 8, 7, 6, 5];
const BOTTOM: [u8; 5] = [0, 1, 2, 3, 4];

pub(crate) fn draw(position: &Pente, last: Option<Move>) -> Vec<Row> {
    let artist = Artist { position, last };
    let mut middle = Row::default().plain(" |").at(RING_RIGHT).plain("|");
    if let Some(die) = position.die() {
        middle = middle.at(PANEL).plain(format!("Die: {die}"));
    }
    let mut rows = vec![
        artist.spot_names(Seat::Two),
        artist.line(Seat::Two),
        square_names(TOP),
        artist.panel(artist.ring(TOP, " +--", "<---", "<-+"), Seat::One),
        middle,
        artist.panel(artist.ring(BOTTOM, " +->", "--->", "--+"), Seat::Two),
        square_names(BOTTOM),
        artist.line(Seat::One),
        artist.spot_names(Seat::One),
    ];
    if let Some(Move { piece, from, to }) = last {
        rows.push(Row::default().plain(format!("* Last move: {piece} from {from} to {to}")));
    }
    rows
}

struct Artist<'a> {
    position: &'a Pente,
    last: Option<Move>,
}

impl Artist<'_> {
    fn ring(&self, squares: [u8; 5], left: &str, between: &str, right: &str) -> Row {
        let mut row = Row::default().plain(left);
        for (index, square) in squares.into_iter().enumerate() {
            let link = if index + 1 < squares.len() {
                between
            } else {
                right
            };
            row = self.cell(row, Place::new(square, 0), Ink::Plain, link);
        }
        row
    }

    fn line(&self, owner: Seat) -> Row {
        let label = Row::default()
            .plain(" ")
            .ink(Ink::Player(owner), format!("Player {owner}'s goal"));
        let mut row = label.at(BASE + 1).ink(Ink::Sacred, "#===");
        let last = self.position.variant().spots() - 1;
        for spot in 1..=last {
            let link = if spot < last { "==" } else { "#" };
            row = self.cell(row, Place::new(Place::goal(owner), spot), Ink::Sacred, link);
        }
        row
    }

    fn spot_names(&self, owner: Seat) -> Row {
        let spots = 1..self.position.variant().spots();
        let names: Vec<String> = spots
            .map(|spot| format!("{}+{spot}", Place::goal(owner)))
            .collect();
        Row::default().at(FIRST_SPOT).plain(names.join("  "))
    }

    /// Three characters for `place`, then `link`, whose first one gives way to the mark of the last move.
    fn cell(&self, row: Row, place: Option<Place>, link_ink: Ink, link: &str) -> Row {
        let piece = place.and_then(|place| self.position.board().piece_at(place));
        match (piece, self.last) {
            (Some(piece), Some(last)) if last.piece == piece => row
                .ink(Ink::Moved(piece.owner()), token(piece))
                .plain("*")
                .ink(link_ink, &link[1..]),
            (Some(piece), _) => row
                .ink(Ink::Player(piece.owner()), token(piece))
                .ink(link_ink, link),
            (None, Some(last)) if Some(last.from) == place => row
                .ink(Ink::Player(last.piece.owner()), " * ")
                .ink(link_ink, link),
            (None, _) => row.plain(" . ").ink(link_ink, link),
        }
    }

    fn panel(&self, row: Row, seat: Seat) -> Row {
        let pieces = Piece::of(seat);
        let (first, last) = (token(pieces[0]), token(pieces[pieces.len() - 1]));
        let score = self.position.score()[seat.index()];
        row.at(PANEL)
            .ink(Ink::Player(seat), format!("Player {seat} {first}-{last}"))
            .plain(format!(" {score} of {}", pieces.len()))
            .plain(standing(self.position.status(), seat))
    }
}

fn square_names(squares: [u8; 5]) -> Row {
    let name = |row: Row, (index, square): (usize, u8)| {
        let column = RING_LEFT + index * SQUARE_WIDTH;
        if Place::is_sacred(square) {
            row.at(column).ink(Ink::Sacred, format!("#{square}#"))
        } else {
            row.at(column + 1).plain(square.to_string())
        }
    };
    squares.into_iter().enumerate().fold(Row::default(), name)
}

/// The brackets tell the sides apart without colour, and pieces from square numbers.
fn token(piece: Piece) -> String {
    match piece.owner() {
        Seat::One => format!("({piece})"),
        Seat::Two => format!("[{piece}]"),
    }
}
