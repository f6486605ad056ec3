//! Puts each line's sentence behind it.

use super::{coach::hint, studies};
use crate::{
    base::{
        Action, Dice, DiceMode, IllegalAction, Landing, Narrator, Presented, Rating, Seat, Status,
        Text, text::counted,
    },
    games::{Position, with_game},
    play::setup::Setup,
    protocol::{
        grammar::command::Role,
        reply::line::{Line, State},
    },
};

/// What a reply is about, and who reads it.
pub(crate) struct Telling<'a> {
    pub narrator: &'a Narrator,
    /// That of the game in play.
    pub position: Option<Position>,
    pub role: Option<Role>,
    /// A screen has tables for studies and capabilities, and commands are typed at it.
    pub is_for_screen: bool,
}

impl Telling<'_> {
    /// The `lines` of a reply, each followed by its sentence if it has one.
    pub fn of(&self, lines: Vec<Line>) -> Vec<Line> {
        let sentences = Vec::from_iter(lines.iter().map(|line| self.sentence(line, &lines)));
        let pair = |(line, sentence): (Line, Option<String>)| {
            [line].into_iter().chain(sentence.map(Line::Text))
        };
        lines.into_iter().zip(sentences).flat_map(pair).collect()
    }

    fn sentence(&self, line: &Line, reply: &[Line]) -> Option<String> {
        let narrator = self.narrator;
        Some(match line {
            Line::Game(setup) => format!("{}. {}", heading(setup), narrator.line_up(setup)),
            Line::Event(event) => narrator.event(*event, self.position?)?,
            Line::State(state) if self.is_for_screen => narrator.next_step(state, self.role),
            Line::State(state) => narrator.turn(state),
            Line::Move(Landing { way, course, .. }) => {
                format!("Piece {} can go {course}.", way.piece)
            }
            Line::Hint(rating) => {
                let of_line = |line: &Line| match line {
                    Line::Hint(rating) => Some(*rating),
                    _ => None,
                };
                let ratings: Vec<Rating> = reply.iter().filter_map(of_line).collect();
                with_game!(self.position?, position => hint(&position, rating, &ratings))?
            }
            Line::Mistake {
                mistake,
                position,
                by,
                ..
            } => {
                with_game!(position, position => narrator.mistake(mistake, position, by.as_deref()))?
            }
            Line::Summary(summary) => {
                let is_anothers = |line: &&Line| {
                    matches!(line, Line::Mistake { mistake, by, .. }
                        if mistake.player == summary.player && by.is_some() != narrator.is_bot(summary.player))
                };
                narrator.summary(summary, reply.iter().filter(is_anothers).count())
            }
            Line::Chance(chance) => narrator.chance(chance),
            Line::Table {
                name,
                position,
                actions,
                sides,
            } => {
                let standing = match position.status() {
                    Status::Turn(seat) => format!("{} to move", sides[seat.index()]),
                    Status::Won(seat) => format!("won by {}", sides[seat.index()]),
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
            _ if self.is_for_screen => return None,
            Line::Capability(line) | Line::Finding(line) => line.sentence.clone()?,
            _ => studies::sentence(line)?,
        })
    }
}

impl Narrator {
    /// Whose turn it is, and what there is to do.
    fn turn(&self, state: &State) -> String {
        let Status::Turn(mover) = state.position.status() else {
            return "The game is over.".into();
        };
        let choice = if self.is_bot(mover) && state.dice.needs_face(state.legal[0]) {
            match state.position.dice() {
                Dice::One => "roll the die for it".into(),
                Dice::Two => "roll the dice for it".into(),
            }
        } else {
            Action::any_in_words(&state.legal)
        };
        format!(
            "It is {} turn: {choice}.{}",
            self.whose(mover),
            remark(state)
        )
    }

    /// Whose turn it is, and what may be typed.
    pub fn next_step(&self, state: &State, role: Option<Role>) -> String {
        match state.position.status() {
            Status::Turn(mover) if role.is_some_and(|role| role != Role::Player(mover)) => {
                format!("It is {} turn.", self.whose(mover))
            }
            Status::Turn(mover) => format!(
                "It is {} turn: try {}.{}",
                self.whose(mover),
                state.commands(role),
                remark(state)
            ),
            Status::Won(_) => format!("The game is over: try {}.", state.commands(role)),
        }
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

    /// Who plays which side.
    pub fn line_up(&self, setup: &Setup) -> String {
        let side = |seat| match setup.called(seat) {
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
}

/// What the game has to say to the side that is to act, behind a space.
fn remark(state: &State) -> String {
    let remark = with_game!(state.position, position => position.remark());
    // A bot that waits for its die has chosen already.
    let is_open = *state.legal != [Action::Roll];
    remark
        .filter(|_| is_open)
        .map_or(String::new(), |remark| format!(" {remark}"))
}

/// The game and its rules.
pub(crate) fn title(position: Position) -> String {
    let mut title = format!("{}:", position.info().title);
    position.rule_fields(&mut Text(&mut title));
    title
}

/// The game, its rules and its dice.
fn heading(setup: &Setup) -> String {
    let dice = match (setup.dice, setup.seed) {
        (DiceMode::Auto, None) => "dice=auto".into(),
        (DiceMode::Auto, Some(seed)) => format!("seed={seed}"),
        (DiceMode::Manual, _) => "dice=manual".into(),
    };
    format!("{} {dice}", title(setup.start))
}
