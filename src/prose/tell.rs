//! A whole reply in sentences.

use super::{coach, pente::course};
use crate::{
    cli::show::{policy, studies},
    cli::terminal::{
        interrupt,
        screen::{Screen, Shown},
    },
    error::{Error, ErrorCode},
    fields::Text,
    game::{Move, Seat, Status},
    games::{narrator::Narrator, setup::Setup},
    referee::DiceMode,
    reply::{Line, State},
    text::phrase::{counted, sentence},
};

/// The lines of a reply that are told between two looks for Ctrl-C.
const PAGE: usize = 100;

impl Narrator {
    /// A lone person is "you", unless the sides have names.
    pub fn of(setup: &Setup) -> Self {
        let bots = setup.bots.each_ref().map(Option::is_some);
        let is_alone = |seat: &Seat| !bots[seat.index()] && bots[seat.other().index()];
        Self {
            names: setup.names.clone(),
            you: Seat::BOTH.into_iter().find(is_alone),
            bots,
        }
    }

    /// Tells the lines of a reply, except the state, which each front end shows in its own way.
    pub fn tell(&self, lines: &[Line], screen: &mut Screen) -> Shown {
        match lines.first() {
            Some(Line::Grade { .. }) => return studies::grade(lines, screen),
            Some(Line::Standing(_) | Line::Failed { .. }) => return studies::league(lines, screen),
            Some(Line::Policy(_)) => return screen.draw(&policy::heat_map(lines)),
            _ => {}
        }
        match lines.last() {
            None => screen.say("There is nothing to list just now."),
            Some(Line::Chance(_)) => self.review(lines, screen),
            Some(Line::Hint(_)) => {
                screen.say(&coach::hint(lines.iter().filter_map(|line| match line {
                    Line::Hint(rating) => Some(*rating),
                    _ => None,
                })))
            }
            Some(_) => {
                for (index, page) in lines.chunks(PAGE).enumerate() {
                    if index > 0 && interrupt::is_pending() {
                        return screen.say(
                            "The command was carried out; the rest of its reply is left out.",
                        );
                    }
                    page.iter()
                        .try_for_each(|line| self.tell_line(line, screen))?;
                }
                Ok(())
            }
        }
    }

    /// What may be typed at the prompt.
    pub fn next_step(&self, state: &State) -> String {
        match state.position.status() {
            Status::Turn(mover) => {
                format!(
                    "It is {} turn: {}.",
                    self.whose(mover),
                    state.commands(None)
                )
            }
            Status::Won(_) => format!("The game is over: {}.", state.commands(None)),
        }
    }

    /// An error as a sentence, in which the sides have their names.
    pub fn reason(&self, error: &Error) -> String {
        let mut message = error.message().to_owned();
        if let ErrorCode::NotYourPiece | ErrorCode::GameOver = error.code() {
            for seat in Seat::BOTH {
                message = message.replace(&format!("player {seat} has"), &self.has(seat));
                message = message.replace(&format!("player {seat}"), &self.name(seat));
            }
        }
        sentence(&message)
    }

    /// Who plays which side.
    pub fn line_up(&self, setup: &Setup) -> String {
        let side = |seat| match setup.bot(seat) {
            Some(bot) if self.you.is_some() && self.names.is_none() => {
                format!("the computer ({bot})")
            }
            Some(bot) => format!("{} (the computer, as {bot})", self.name(seat)),
            None => self.name(seat),
        };
        match self.you.filter(|_| self.names.is_none()) {
            Some(you) => format!("You play against {}.", side(you.other())),
            None => self.opening(&format!(
                "{} plays against {}.",
                side(Seat::One),
                side(Seat::Two)
            )),
        }
    }

    fn tell_line(&self, line: &Line, screen: &mut Screen) -> Shown {
        screen.say(&match line {
            Line::Drawing(row) => return screen.draw([row]),
            Line::Game(setup) => format!("{}\n{}", heading(setup), self.line_up(setup)),
            Line::Event(event) => self.event(*event),
            &Line::Move(way @ Move { piece, from, to }) => {
                format!("Piece {piece} can go from {from} to {to}: {}.", course(way))
            }
            Line::Result { seed, tally } => {
                format!("{} The seed was {seed}.", sentence(&tally.verdict()))
            }
            Line::Odds(odds) => format!(
                "Player 1's exact chance to win is {:.4}%. A game takes {:.1} actions on average.",
                100.0 * odds.win,
                odds.actions
            ),
            Line::Table {
                name,
                position,
                actions,
            } => {
                let standing = match position.status() {
                    Status::Turn(seat) => format!("player {seat} to move"),
                    Status::Won(seat) => format!("won by player {seat}"),
                };
                format!(
                    "Table {name}: {}, {standing} after {}.",
                    position.info().title,
                    counted(*actions, "action")
                )
            }
            Line::Undone { actions } => format!("Took back {}.", counted(*actions, "action")),
            Line::Saved { actions } => {
                format!("Saved the game after {}.", counted(*actions, "action"))
            }
            Line::Engine { version, protocol } => {
                format!("This is kyboi {version}, protocol {protocol}.")
            }
            Line::Text(text) => text.clone(),
            Line::Capability(capability) => capability.to_string(),
            // These are told as part of a whole.
            Line::State(_)
            | Line::Hint(_)
            | Line::Mistake { .. }
            | Line::Point { .. }
            | Line::Summary(_)
            | Line::Chance(_)
            | Line::Grade { .. }
            | Line::Tendency(_)
            | Line::Habit(_)
            | Line::Standing(_)
            | Line::Pairing { .. }
            | Line::Failed { .. }
            | Line::Policy(_) => return Ok(()),
        })
    }
}

/// The game, its rules and its dice.
fn heading(setup: &Setup) -> String {
    let mut rules = String::new();
    setup.start.rule_fields(&mut Text(&mut rules));
    let dice = match setup.dice {
        DiceMode::Auto if setup.hides_seed => "dice=auto".into(),
        DiceMode::Auto => format!("seed={}", setup.seed),
        DiceMode::Manual => "dice=manual".into(),
    };
    format!("{}:{rules} {dice}", setup.start.info().title)
}
