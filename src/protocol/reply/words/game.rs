//! A game and what happens in it, in sentences.

use crate::{
    base::{Action, Dice, DiceMode, Event, Narrator, Presented, Seat, Status, Text, text::counted},
    games::{Position, with_game},
    play::setup::Setup,
    protocol::{Role, State, Table},
};

impl Narrator {
    /// The game, its rules and who plays it.
    pub fn setup(&self, setup: &Setup) -> String {
        format!("{}. {}", heading(setup), self.line_up(setup))
    }

    /// `game` is any position of the game in which it happened.
    pub fn event(&self, event: Event, game: Position) -> Option<String> {
        if let Some(sentence) = with_game!(game, game => game.event_in_words(event, self)) {
            return Some(sentence);
        }
        match event {
            Event::Rolled { player, throw, .. } => Some(self.rolls(player, throw) + "."),
            Event::Resigned { player } => Some(self.does(player, "resign") + "."),
            Event::Won { player, .. } => Some(self.victory(player)),
            _ => None,
        }
    }

    pub fn victory(&self, winner: Seat) -> String {
        let cheer = self.you.is_none_or(|you| you == winner);
        self.does(winner, "win") + if cheer { "!" } else { "." }
    }

    /// Whose turn it is, and what there is to do.
    pub fn turn(&self, state: &State) -> String {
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

/// The game, its rules and its dice.
fn heading(setup: &Setup) -> String {
    let dice = match (setup.dice, setup.seed) {
        (DiceMode::Auto, None) => "dice=auto".into(),
        (DiceMode::Auto, Some(seed)) => format!("seed={seed}"),
        (DiceMode::Manual, _) => "dice=manual".into(),
    };
    let mut title = format!("{}:", setup.start.info().title);
    setup.start.rule_fields(&mut Text(&mut title));
    format!("{title} {dice}")
}

pub(crate) fn table_in_words(table: &Table) -> String {
    let standing = match table.position.status() {
        Status::Turn(seat) => format!("{} to move", table.sides[seat.index()]),
        Status::Won(seat) => format!("won by {}", table.sides[seat.index()]),
    };
    format!(
        "Table {}: {}, {standing} after {}.",
        table.name,
        table.position.info().title,
        counted(table.actions, "action")
    )
}
