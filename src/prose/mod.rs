//! Replies as plain sentences, for the terminal prompt and the guided games.

mod chart;
mod coach;
mod events;

use crate::{
    DiceMode, Error,
    game::{Seat, Status},
    reply::{Line, Position, Setup, State},
    terminal::screen::{Audience, Screen, Shown},
    text::phrase::{capitalised, counted},
    wire::Text,
};

/// Tells replies in sentences, with the players named to suit the game in play.
#[derive(Clone, Copy, Default)]
pub(crate) struct Narrator {
    /// In Pig between a person and a bot, the person's seat.
    you: Option<Seat>,
    bots: [bool; 2],
}

impl Narrator {
    pub fn new(setup: &Setup) -> Self {
        let bots = Seat::BOTH.map(|seat| setup.bot(seat).is_some());
        // The board of Pente Grammai names its sides by number, so the sentences do too.
        let you = match (setup.start, bots) {
            (Position::Pig(_), [false, true]) => Some(Seat::One),
            (Position::Pig(_), [true, false]) => Some(Seat::Two),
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

    /// Tells the lines of a reply, except the state, which each front end shows in its own way.
    pub fn tell(self, lines: &[Line], screen: &mut Screen) -> Shown {
        if let Some(hint) = coach::hint(lines) {
            return screen.say(&hint);
        }
        for line in lines {
            match line {
                Line::State(_) => {}
                Line::Drawing(row) => screen.draw(row)?,
                Line::Chance(chance) if screen.audience == Audience::Terminal => {
                    screen.say(&self.sentence(line))?;
                    let rows = chart::draw(chance.curve(), self.reviewed());
                    rows.iter().try_for_each(|row| screen.draw(row))?;
                }
                _ => screen.say(&self.sentence(line))?,
            }
        }
        Ok(())
    }

    /// What may be typed at the prompt.
    pub fn next_step(self, state: &State) -> String {
        match state.position.status() {
            Status::Turn(mover) => {
                format!("It is {} turn: {}.", self.whose(mover), state.commands())
            }
            Status::Won(_) => format!("The game is over: {}.", state.commands()),
        }
    }

    fn sentence(self, line: &Line) -> String {
        match line {
            Line::Game(setup) => setup_sentence(setup),
            Line::Event(event) => self.event(*event),
            Line::Move(step) => format!("{} can go from {} to {}.", step.piece, step.from, step.to),
            Line::Mistake { mistake, position } => self.mistake(mistake, position),
            Line::Summary(summary) => self.summary(summary),
            Line::Chance(chance) => self.chance(chance),
            Line::Result { seed, tally } => format!(
                "Player 1 won {} of {}: {:.2}%, give or take {:.2}%. The seed was {seed}.",
                tally.wins[0],
                counted(tally.games() as usize, "game"),
                100.0 * tally.rate(),
                100.0 * tally.margin(),
            ),
            Line::Undone { actions } => format!("Took back {}.", counted(*actions, "action")),
            Line::Saved { actions } => {
                format!("Saved the game after {}.", counted(*actions, "action"))
            }
            Line::Engine { version, protocol } => {
                format!("This is kyboi {version}, protocol {protocol}.")
            }
            Line::Text(text) => text.clone(),
            Line::Capability(capability) => capability.to_string(),
            Line::State(_) | Line::Hint(_) | Line::Drawing(_) => {
                unreachable!("`tell` has its own way with these")
            }
        }
    }
}

fn setup_sentence(setup: &Setup) -> String {
    let mut rules = String::new();
    setup.start.rule_fields(&mut Text(&mut rules));
    let dice = match setup.dice {
        DiceMode::Auto => format!("seed={}", setup.seed),
        DiceMode::Manual => "dice=manual".into(),
    };
    format!(
        "{}:{rules} {dice}\n{}",
        setup.start.entry().title,
        line_up(setup)
    )
}

/// Who plays which side.
pub(crate) fn line_up(setup: &Setup) -> String {
    match Seat::BOTH.map(|seat| setup.bot(seat)) {
        [None, None] => "Two people play, as player 1 and player 2.".into(),
        [None, Some(bot)] => format!("You are player 1, and the computer ({bot}) is player 2."),
        [Some(bot), None] => format!("You are player 2, and the computer ({bot}) is player 1."),
        [Some(one), Some(two)] => format!("The computer plays both sides: {one} against {two}."),
    }
}

/// An error's message as a sentence.
pub(crate) fn reason(error: &Error) -> String {
    let stop = if error.message().ends_with('?') {
        ""
    } else {
        "."
    };
    capitalised(error.message()) + stop
}
