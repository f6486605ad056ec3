//! Draws the Pente Grammai board: five lines, of which the middle one is sacred at both ends.

use unicode_width::UnicodeWidthStr;

use super::{ring, rules::Pente};
use crate::base::{
    Game, Ink, MAX_NAME, Move, Piece, Place, Row, Scene, Seat, Status, text::fitted,
};

/// The most columns in a row.
const WIDTH: usize = 40;
/// The column at which the cells of the middle line begin, and that of a label beside them.
const MIDDLE: usize = 16;
const LABEL: usize = MIDDLE + 5;

const TOP: [u8; 5] = [9, 8, 7, 6, 5];
const BOTTOM: [u8; 5] = [0, 1, 2, 3, 4];

pub(super) fn draw(position: &Pente, scene: Scene) -> Vec<Row> {
    let artist = Artist { position, scene };
    let mut rows = artist.sacred_line(Seat::Two);
    rows.reverse();
    rows.extend([
        artist.ring(TOP, " +--", "<--", "<-+"),
        artist.lines(TOP),
        artist.lines(BOTTOM),
        artist.ring(BOTTOM, " +->", "-->", "--+"),
    ]);
    rows.extend(artist.sacred_line(Seat::One));
    if scene.captioned {
        rows.extend(scene.last_move.map(|Move { piece, from, to }| {
            Row::of(format!("* Last move: {piece} from {from} to {to}"))
        }));
        rows.push(artist.caption());
    }
    rows
}

struct Artist<'a> {
    position: &'a Pente,
    scene: Scene<'a>,
}

impl Artist<'_> {
    fn ring(&self, squares: [u8; 5], left: &str, between: &str, right: &str) -> Row {
        let links = [between, between, between, between, right];
        let cell = |row, (square, link)| self.cell(row, Place::new(square, 0), link);
        squares.into_iter().zip(links).fold(Row::of(left), cell)
    }

    /// The five lines, between the two sides of the ring.
    fn lines(&self, squares: [u8; 5]) -> Row {
        let mut row = Row::of(" |");
        for (square, column) in squares.into_iter().zip((5..).step_by(6)) {
            row = if ring::is_sacred(square) {
                row.at(column).ink(Ink::Sacred, "#")
            } else {
                row.at(column).plain("|")
            };
            if self.scene.captioned {
                row = row.plain(square.to_string());
            }
        }
        row.at(33).plain("|")
    }

    /// The spots of `owner`'s goal line, from the ring outwards: as many as its pieces need, and one more.
    fn sacred_line(&self, owner: Seat) -> Vec<Row> {
        let square = ring::goal(owner);
        let pieces = self.position.board().pieces();
        let on_line = pieces.filter(|(_, place)| place.square() == square);
        let needed = on_line.map(|(_, place)| place.spot()).fold(0, u8::max);
        let spot = |spot: u8, mut row: Row| {
            let place = Place::new(square, spot).filter(|&place| ring::has(place));
            if let Some(place) = place.filter(|_| self.scene.captioned) {
                row = row.at(MIDDLE - 4).plain(place.to_string());
            }
            self.cell(row.at(MIDDLE), place, "")
        };

        let narrator = self.scene.narrator;
        let ink = Ink::Player(owner);
        let goal = |seat| narrator.opening(&format!("{} goal", narrator.whose(seat)));
        let home = self.position.score()[owner.index()];
        let score = format!("{home} of {}", Piece::PER_SIDE);
        let fits = |label: &str| LABEL + label.width() <= WIDTH;
        let has_room = Seat::BOTH
            .iter()
            .all(|&seat| fits(&format!("{}, {score}", goal(seat))));
        let (first, label) = if has_room {
            (spot(1, Row::default()), format!("{}, {score}", goal(owner)))
        } else {
            (spot(1, Row::default().at(4).ink(ink, score)), goal(owner))
        };
        let further = 2..=(needed + 1).min(self.position.variant().spots() - 1);
        let mut rows = vec![first];
        rows.extend(further.map(|number| spot(number, Row::default())));
        if fits(&label) {
            rows[0] = rows[0].clone().at(LABEL).ink(ink, label);
        } else {
            rows.push(Row::default().at(4).ink(ink, fitted(&label, WIDTH - 4)));
        }
        rows
    }

    /// Three characters for `place`, then `link`, whose first one gives way to the mark of the last move.
    fn cell(&self, row: Row, place: Option<Place>, link: &str) -> Row {
        let piece = place.and_then(|place| self.position.board().piece_at(place));
        let mut landings = self.position.moves().filter(|_| !self.scene.captioned);
        let landing = landings.find(|way| Some(way.to) == place);
        match (piece, landing, self.scene.last_move) {
            (Some(piece), _, Some(last)) if last.piece == piece => {
                let row = row.ink(Ink::Moved(piece.owner()), token(piece));
                return row.plain("*").plain(link.get(1..).unwrap_or_default());
            }
            (Some(piece), ..) => row.ink(Ink::Player(piece.owner()), token(piece)),
            (None, Some(Move { piece, .. }), _) => {
                row.ink(Ink::Landing(piece.owner()), format!("{{{piece}}}"))
            }
            (None, None, Some(last)) if Some(last.from) == place => {
                row.ink(Ink::Player(last.piece.owner()), " * ")
            }
            _ if place.is_some_and(|place| ring::is_sacred(place.square())) => {
                row.ink(Ink::Sacred, if link.is_empty() { " ." } else { " . " })
            }
            _ => row.plain(" . "),
        }
        .plain(link)
    }

    fn caption(&self) -> Row {
        let seat = self.position.status().seat();
        let narrator = self.scene.narrator;
        let pieces = Piece::of(seat);
        let first = token(pieces[0]);
        let last = token(pieces[pieces.len() - 1]);
        let standing = match (self.position.status(), self.position.die()) {
            (Status::Won(_), _) => " won".into(),
            (_, Some(die)) => format!(" rolled a {die}"),
            (_, None) => " to roll".into(),
        };
        let name = fitted(&narrator.opening(&narrator.name(seat)), MAX_NAME);
        Row::default()
            .ink(Ink::Player(seat), format!("{name} {first}-{last}"))
            .plain(standing)
    }
}

/// The brackets tell the sides apart without colour, and pieces from square numbers.
fn token(piece: Piece) -> String {
    match piece.owner() {
        Seat::One => format!("({piece})"),
        Seat::Two => format!("[{piece}]"),
    }
}
