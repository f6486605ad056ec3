//! A whole reply in sentences.

use super::{chart, coach, narrator::Narrator, words::Words};
use crate::{
    catalog::{list::with_game, setup::Setup},
    error::Error,
    game::{Seat, Status},
    reply::{Line, State},
    table::DiceMode,
    terminal::screen::{Audience, Screen, Shown},
    text::phrase::{capitalised, counted},
    wire::Text,
};

impl Narrator {
    pub fn of(setup: &Setup) -> Self {
        with_game!(setup.start, start => Self::new(setup, start.is_personal()))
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
