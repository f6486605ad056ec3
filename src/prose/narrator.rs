//! Names the players in sentences.

use crate::{catalog::setup::Setup, game::Seat, text::phrase::capitalised};

/// Tells replies in sentences, with the players named to suit the game in play.
#[derive(Clone, Copy, Default)]
pub(crate) struct Narrator {
    /// In Pig between a person and a bot, the person's seat.
    pub you: Option<Seat>,
    bots: [bool; 2],
}

impl Narrator {
    /// `personal` has a lone person addressed as "you".
    pub fn new(setup: &Setup, personal: bool) -> Self {
        let bots = Seat::BOTH.map(|seat| setup.bot(seat).is_some());
        let you = match bots {
            [false, true] if personal => Some(Seat::One),
            [true, false] if personal => Some(Seat::Two),
            _ => None,
        };
        Self { you, bots }
    }

    pub fn is_bot(self, seat: Seat) -> bool {
        self.bots[seat.index()]
    }

    /// `you`, `the computer` or `player 1`.
    pub fn name(self, seat: Seat) -> String {
        match self.you {
            Some(you) if you == seat => "you".into(),
            Some(_) => "the computer".into(),
            None => format!("player {seat}"),
        }
    }

    /// `your`, `the computer's` or `player 1's`.
    pub fn whose(self, seat: Seat) -> String {
        match self.you {
            Some(you) if you == seat => "your".into(),
            _ => self.name(seat) + "'s",
        }
    }

    /// How a question to `seat` begins: `player 1, `, or not at all for the only person.
    pub fn address(self, seat: Seat) -> String {
        self.you.map_or(self.name(seat) + ", ", |_| String::new())
    }

    /// The start of a sentence: `You roll`, `Player 1 rolls`.
    pub fn does(self, seat: Seat, verb: &str) -> String {
        let ending = if self.you == Some(seat) { "" } else { "s" };
        capitalised(&format!("{} {verb}{ending}", self.name(seat)))
    }

    /// `you have 12, the computer has 30`.
    pub fn scores(self, score: [u16; 2]) -> String {
        let of = |seat: Seat| {
            let has = if self.you == Some(seat) {
                "have"
            } else {
                "has"
            };
            format!("{} {has} {}", self.name(seat), score[seat.index()])
        };
        Seat::BOTH.map(of).join(", ")
    }
}
