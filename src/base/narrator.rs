//! Gives each side one name, in drawings and sentences alike.

use super::{dice::Throw, illegal::IllegalAction, seat::Seat, text::capitalised};

/// Knows what the sides are called.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Narrator {
    /// Without them, the sides go by their numbers, or by `you`.
    pub names: Option<[String; 2]>,
    /// The side that is "you", against "the computer".
    pub you: Option<Seat>,
    pub bots: [bool; 2],
}

impl Narrator {
    pub fn is_bot(&self, seat: Seat) -> bool {
        self.bots[seat.index()]
    }

    /// The first side that a person plays.
    pub fn person(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| !self.is_bot(seat))
    }

    /// `Ann`, `you`, `the computer` or `player 1`. Two people with one name are `Ann 1` and `Ann 2`.
    pub fn name(&self, seat: Seat) -> String {
        match (&self.names, self.you) {
            (Some([one, two]), _) if one.to_lowercase() == two.to_lowercase() => {
                format!("{one} {seat}")
            }
            (Some(names), _) => names[seat.index()].clone(),
            (None, Some(you)) if you == seat => "you".into(),
            (None, Some(_)) => "the computer".into(),
            (None, None) => format!("player {seat}"),
        }
    }

    /// `Ann's`, `your`, `the computer's` or `player 1's`.
    pub fn whose(&self, seat: Seat) -> String {
        if self.is_you(seat) {
            "your".into()
        } else {
            self.name(seat) + "'s"
        }
    }

    /// Text that begins with a name, as the start of a sentence. A given name keeps its letter case.
    pub fn opening(&self, text: &str) -> String {
        match self.names {
            Some(_) => text.into(),
            None => capitalised(text),
        }
    }

    /// A question to `seat`, who is named unless there is only one person.
    pub fn addressed(&self, seat: Seat, question: &str) -> String {
        if self.is_you(seat) {
            capitalised(question)
        } else {
            self.opening(&format!("{}, {question}", self.name(seat)))
        }
    }

    /// A side and its verb: `you roll`, `player 1 rolls`.
    pub fn subject(&self, seat: Seat, verb: &str) -> String {
        let ending = if self.is_you(seat) { "" } else { "s" };
        format!("{} {verb}{ending}", self.name(seat))
    }

    /// The same at the start of a sentence.
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        self.opening(&self.subject(seat, verb))
    }

    /// The start of a sentence: `You roll a 4`, `Ann rolls a 3 and a 5`.
    pub fn rolls(&self, seat: Seat, throw: Throw) -> String {
        format!("{} {}", self.does(seat, "roll"), throw.in_words())
    }

    /// `you have`, `the computer has`.
    pub fn has(&self, seat: Seat) -> String {
        self.name(seat) + if self.is_you(seat) { " have" } else { " has" }
    }

    /// `you have 12, the computer has 30`.
    pub fn scores(&self, score: [u16; 2]) -> String {
        Seat::BOTH
            .map(|seat| format!("{} {}", self.has(seat), score[seat.index()]))
            .join(", ")
    }

    /// The rule that an action breaks, with the sides' names and without the numbers of squares.
    pub fn breach(&self, cause: IllegalAction) -> String {
        match cause {
            IllegalAction::GameOver { winner } => {
                format!("the game is over: {} won", self.has(winner))
            }
            IllegalAction::NotYourPiece { piece } => {
                format!("piece {piece} belongs to {}", self.name(piece.owner()))
            }
            IllegalAction::SquareTaken { piece, blocker, .. } => {
                format!("piece {piece} cannot move, as piece {blocker} stands where it would land")
            }
            IllegalAction::LineFull { piece, .. } => {
                format!("piece {piece} cannot move, as it would land on a full sacred line")
            }
            _ => cause.to_string(),
        }
    }

    fn is_you(&self, seat: Seat) -> bool {
        self.names.is_none() && self.you == Some(seat)
    }
}
