//! One guided game, from its first turn to the offer of another.

use super::{
    dialogue::{Answer, Dialogue, Stop, Verdict},
    view,
};
use crate::{
    DiceMode, Engine, Error, ErrorCode,
    console::Failure,
    engine::session::UndoTo,
    game::{Action, Die, Event, Seat, Status},
    prose::{self, Narrator},
    reply::{Line, State},
    syntax::command::{Command, Play},
    terminal::screen::{Screen, Shown},
    text::word::number,
};

const AGAIN: &str = "Play again (y/n, or review to see how the game was played)? ";

/// Plays one game. True if the person wants another.
pub(crate) fn play(
    engine: &mut Engine,
    dialogue: &mut Dialogue,
    opening: &[Line],
) -> Result<bool, Stop> {
    let (setup, &state) = super::opened(opening);
    let mut table = Table {
        engine,
        narrator: Narrator::new(setup),
        state,
        announced: None,
        wants_face: false,
    };
    table.narrate(opening, &mut dialogue.screen)?;
    loop {
        let stuck = match table.state.position.status() {
            Status::Turn(mover) => table.take_turn(mover, dialogue)?,
            Status::Won(_) => true,
        };
        if stuck && let Some(again) = table.offer_another(dialogue)? {
            return Ok(again);
        }
    }
}

struct Table<'a> {
    engine: &'a mut Engine,
    narrator: Narrator,
    state: State,
    /// Whose turn the screen last announced, until that turn ends.
    announced: Option<Seat>,
    /// The person has chosen to roll a real die, and has yet to say what it shows.
    wants_face: bool,
}

impl Table<'_> {
    /// Makes the roll that needs no choice, or asks one question. True if the game cannot go on.
    fn take_turn(&mut self, mover: Seat, dialogue: &mut Dialogue) -> Result<bool, Stop> {
        let screen = &mut dialogue.screen;
        self.announce(mover, 0, screen)?;
        let must_roll = *self.state.legal == [Action::Roll];
        if must_roll && self.state.dice == DiceMode::Auto {
            let rolled = self.engine.run(Command::Play(Play::Act(Action::Roll)));
            return Ok(!self.show(rolled, screen)?);
        }
        let face_is_due = must_roll || self.wants_face;
        view::situation(&self.state, self.narrator, self.engine, screen)?;
        let question = match face_is_due {
            true => format!(
                "Make {} roll. What does the die show (1-6)? ",
                self.narrator.whose(mover)
            ),
            false => view::question(&self.state, mover, self.narrator),
        };
        dialogue.ask(&question, |answer, screen| {
            self.judge(answer, face_is_due, screen)
        })?;
        Ok(false)
    }

    fn judge(
        &mut self,
        answer: &Answer,
        face_is_due: bool,
        screen: &mut Screen,
    ) -> Result<Verdict<()>, Failure> {
        let face = answer.word().and_then(number).and_then(Die::new);
        let play = match (face, answer.command()) {
            (Some(face), _) if face_is_due => Play::RollFace(face),
            (_, Some(Command::Play(play @ (Play::Act(_) | Play::RollFace(_))))) => play,
            // A game without a pass will find this as meaningless as any other wrong word.
            _ if answer.word() == Some("") && !face_is_due => Play::Act(Action::Pass),
            _ => return self.aside(answer, screen),
        };
        match self.engine.run(Command::Play(play)) {
            Err(error) if error.code() == ErrorCode::WrongGame => Ok(Verdict::Nonsense),
            Err(error) if error.code() == ErrorCode::DieRequired && !face_is_due => {
                self.wants_face = true;
                Ok(Verdict::Settled(()))
            }
            outcome => self.settle(outcome, screen),
        }
    }

    /// The words that every question understands. Only `undo` settles it.
    fn aside(&mut self, answer: &Answer, screen: &mut Screen) -> Result<Verdict<()>, Failure> {
        let Some(request) = answer.request() else {
            return Ok(Verdict::Nonsense);
        };
        match &request.command {
            Ok((_, Command::Undo)) if std::mem::take(&mut self.wants_face) => {
                return Ok(Verdict::Settled(()));
            }
            Ok((_, Command::Undo)) => {
                let undone = self.engine.undo(UndoTo::Question);
                return self.settle(undone, screen);
            }
            Ok((_, Command::Help(None))) => view::help(&self.state.position, self.engine, screen)?,
            Ok((
                _,
                Command::Help(_)
                | Command::Hint
                | Command::Review
                | Command::Board
                | Command::Save(_),
            )) => match self.engine.answer(request).outcome() {
                Ok(lines) => self.narrator.tell(lines, screen)?,
                Err(error) => screen.say(&reason(error))?,
            },
            Err(error) if answer.begins_with("save") => screen.say(&reason(error))?,
            _ => return Ok(Verdict::Nonsense),
        }
        Ok(Verdict::Aside)
    }

    /// `None` if the person takes the end of the game back instead.
    fn offer_another(&mut self, dialogue: &mut Dialogue) -> Result<Option<bool>, Stop> {
        if let Status::Won(winner) = self.state.position.status() {
            view::ending(
                &self.state,
                winner,
                self.narrator,
                self.engine,
                &mut dialogue.screen,
            )?;
        }
        dialogue.screen.gap()?;
        dialogue.ask(AGAIN, |answer, screen| match answer.either(["yes", "no"]) {
            Some(again) => Ok(Verdict::Settled(Some(again))),
            None => Ok(self.aside(answer, screen)?.map(|()| None)),
        })
    }

    /// A refused command leaves the question standing.
    fn settle(
        &mut self,
        outcome: Result<Vec<Line>, Error>,
        screen: &mut Screen,
    ) -> Result<Verdict<()>, Failure> {
        Ok(match self.show(outcome, screen)? {
            true => Verdict::Settled(()),
            false => Verdict::Aside,
        })
    }

    /// Tells what a command did, or why it did nothing. True in the first case.
    fn show(
        &mut self,
        outcome: Result<Vec<Line>, Error>,
        screen: &mut Screen,
    ) -> Result<bool, Failure> {
        match &outcome {
            Ok(lines) => self.narrate(lines, screen)?,
            Err(error) => screen.say(&reason(error))?,
        }
        Ok(outcome.is_ok())
    }

    fn narrate(&mut self, lines: &[Line], screen: &mut Screen) -> Shown {
        self.wants_face = false;
        let is_action = |line: &&Line| matches!(line, Line::Event(event) if event.is_action());
        let mut untold = lines.iter().filter(is_action).count();
        for line in lines {
            match *line {
                Line::State(state) => self.state = state,
                Line::Undone { .. } => {
                    screen.say("Back to the previous question.")?;
                    self.announced = None;
                }
                Line::Event(event) => {
                    self.narrate_event(event, untold, screen)?;
                    untold -= usize::from(event.is_action());
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The engine is `ago` actions ahead of what has been told.
    fn narrate_event(&mut self, event: Event, ago: usize, screen: &mut Screen) -> Shown {
        match event {
            // It is announced with the final position.
            Event::Won { .. } => return Ok(()),
            _ if event.is_action() => self.announce(event.player(), ago, screen)?,
            _ => {}
        }
        if !matches!(event, Event::Rolled { .. }) {
            self.announced = None;
        }
        if self.narrator.is_bot(event.player()) && self.state.dice == DiceMode::Auto {
            screen.pause()?;
        }
        screen.say(&self.narrator.event(event))
    }

    /// Begins `seat`'s turn on the screen, once. That turn began so many actions `ago`.
    fn announce(&mut self, seat: Seat, ago: usize, screen: &mut Screen) -> Shown {
        if self.announced.replace(seat) != Some(seat) {
            screen.gap()?;
            view::board(&self.state.position, ago, self.engine, screen)?;
            screen.say(&format!("It is {} turn.", self.narrator.whose(seat)))?;
        }
        Ok(())
    }
}

/// The engine's reason, unless its advice is for the protocol and would not work here.
fn reason(error: &Error) -> String {
    match error.code() {
        ErrorCode::GameOver => "The game is over.".into(),
        ErrorCode::DieRequired => "A roll is due: type the number that the die shows.".into(),
        _ => prose::reason(error),
    }
}
