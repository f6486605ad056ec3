//! One guided game, from its first turn to the offer of another.

use super::{
    dialogue::{Answer, Dialogue, Stop, Verdict},
    help::show_help,
};
use crate::{
    engine::{
        Engine,
        session::{AnySession, Session},
    },
    error::{Error, ErrorCode},
    game::{Action, Event, Seat, Status},
    prose::{narrator::Narrator, tell, words::Words},
    reply::Line,
    syntax::command::{Command, InGame, Play},
    table::DiceMode,
    terminal::{
        failure::Failure,
        screen::{Screen, Shown},
    },
    text::phrase::capitalised,
};

const AGAIN: &str = "Play again (y/n, or review to see how the game was played)? ";

/// Plays one game. True if the person wants another.
/// The first `told` actions need no telling.
pub(super) fn play<G: Words>(
    engine: &Engine,
    session: Session<G>,
    told: usize,
    dialogue: &mut Dialogue,
) -> Result<bool, Stop> {
    let mut table = Table {
        engine,
        narrator: Narrator::of(&session.setup()),
        session,
        told,
        announced: None,
        wants_face: false,
    };
    table.narrate(&mut dialogue.screen)?;
    loop {
        let stuck = match table.session.referee.position().status() {
            Status::Turn(mover) => table.take_turn(mover, dialogue)?,
            Status::Won(_) => true,
        };
        if stuck && let Some(again) = table.offer_another(dialogue)? {
            return Ok(again);
        }
    }
}

struct Table<'a, G: Words> {
    engine: &'a Engine,
    narrator: Narrator,
    session: Session<G>,
    /// How many actions the screen has shown.
    told: usize,
    /// Whose turn the screen last announced, until that turn ends.
    announced: Option<Seat>,
    /// The person has chosen to roll a real die, and has yet to say what it shows.
    wants_face: bool,
}

impl<G: Words> Table<'_, G> {
    /// Makes the roll that needs no choice, or asks one question. True if the game cannot go on.
    fn take_turn(&mut self, mover: Seat, dialogue: &mut Dialogue) -> Result<bool, Stop> {
        let screen = &mut dialogue.screen;
        self.announce(mover, screen)?;
        let referee = &self.session.referee;
        let (position, last) = (*referee.position(), referee.steps().next_back());
        let must_roll = *referee.legal() == [Action::Roll];
        if must_roll && !referee.mode().needs_face(Action::Roll) {
            let rolled = self.session.play(Play::Act(Action::Roll));
            return Ok(matches!(self.settle(rolled, screen)?, Verdict::Aside));
        }
        let face_is_due = must_roll || self.wants_face;
        position.situation(last, self.narrator, screen)?;
        let question = match face_is_due {
            true => format!(
                "Make {} roll. What does the die show (1-6)? ",
                self.narrator.whose(mover)
            ),
            false => capitalised(&(self.narrator.address(mover) + &position.question())),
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
        let face = answer.word().and_then(|word| word.parse().ok());
        let play = match (face, answer.command()) {
            (Some(face), _) if face_is_due => Play::RollFace(face),
            (_, Some(Command::Game(InGame::Play(play @ (Play::Act(_) | Play::RollFace(_)))))) => {
                play
            }
            // A game without a pass will find this as meaningless as any other wrong word.
            _ if answer.word() == Some("") && !face_is_due => Play::Act(Action::Pass),
            _ => return self.aside(answer, screen),
        };
        match self.session.play(play) {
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
        match request.command {
            Ok((_, Command::Game(InGame::Undo))) => return self.undo(screen),
            Ok((_, Command::Help(None))) => show_help::<G>(screen)?,
            Ok((_, Command::Help(topic))) => self.tell(crate::engine::help::on(topic), screen)?,
            Ok((
                spec,
                Command::Game(
                    command @ (InGame::Hint | InGame::Review | InGame::Board | InGame::Save(_)),
                ),
            )) => {
                let outcome = self
                    .engine
                    .allow(spec)
                    .and_then(|()| self.session.run(command));
                self.tell(outcome, screen)?;
            }
            Err(error) if answer.begins_with("save") => screen.say(&reason(&error))?,
            _ => return Ok(Verdict::Nonsense),
        }
        Ok(Verdict::Aside)
    }

    fn tell(&self, outcome: Result<Vec<Line>, Error>, screen: &mut Screen) -> Shown {
        match outcome {
            Ok(lines) => self.narrator.tell(&lines, screen),
            Err(error) => screen.say(&reason(&error)),
        }
    }

    /// Goes back to the previous question, past the positions where a person can only let the engine roll.
    fn undo(&mut self, screen: &mut Screen) -> Result<Verdict<()>, Failure> {
        if std::mem::take(&mut self.wants_face) {
            return Ok(Verdict::Settled(()));
        }
        let asks_face = self.session.referee.mode().needs_face(Action::Roll);
        let undone = self
            .session
            .referee
            .undo_to(|position| asks_face || *position.legal() != [Action::Roll]);
        if undone.is_ok() {
            screen.say("Back to the previous question.")?;
            (self.announced, self.told) = (None, self.session.referee.actions());
        }
        self.settle(
            undone
                .map(drop)
                .map_err(|refusal| self.session.explained(refusal)),
            screen,
        )
    }

    /// `None` if the person takes the end of the game back instead.
    fn offer_another(&mut self, dialogue: &mut Dialogue) -> Result<Option<bool>, Stop> {
        let position = self.session.referee.position();
        if let Status::Won(winner) = position.status() {
            let screen = &mut dialogue.screen;
            screen.gap()?;
            match G::HAS_BOARD {
                true => self.draw(screen)?,
                false => screen.say(&format!(
                    "Final score: {}.",
                    self.narrator.scores(position.score())
                ))?,
            }
            screen.say(&self.narrator.victory(winner))?;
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
        outcome: Result<(), Error>,
        screen: &mut Screen,
    ) -> Result<Verdict<()>, Failure> {
        match outcome {
            Ok(()) => self.narrate(screen).map(Verdict::Settled),
            Err(error) => screen.say(&reason(&error)).map(|()| Verdict::Aside),
        }
    }

    /// Tells the actions that the screen has yet to show.
    fn narrate(&mut self, screen: &mut Screen) -> Shown {
        self.wants_face = false;
        let mut events = Vec::new();
        self.session
            .referee
            .replay(self.told, |event| events.push(event));
        for event in events {
            match event {
                // It is announced with the final position.
                Event::Won { .. } => continue,
                _ if event.is_action() => {
                    self.announce(event.player(), screen)?;
                    self.told += 1;
                }
                _ => {}
            }
            if !matches!(event, Event::Rolled { .. }) {
                self.announced = None;
            }
            if self.narrator.is_bot(event.player()) && self.session.referee.mode() == DiceMode::Auto
            {
                screen.pause()?;
            }
            screen.say(&self.narrator.event(event))?;
        }
        Ok(())
    }

    /// Begins `seat`'s turn on the screen, once.
    fn announce(&mut self, seat: Seat, screen: &mut Screen) -> Shown {
        if self.announced.replace(seat) != Some(seat) {
            screen.gap()?;
            if G::HAS_BOARD {
                self.draw(screen)?;
            }
            screen.say(&format!("It is {} turn.", self.narrator.whose(seat)))?;
        }
        Ok(())
    }

    /// Draws the board as it stood after the actions that have been told.
    fn draw(&self, screen: &mut Screen) -> Shown {
        let referee = &self.session.referee;
        let (before, since) = referee.history().split_at(self.told);
        let position = since
            .first()
            .map_or(referee.position(), |(position, _)| position);
        position
            .draw(before)
            .iter()
            .try_for_each(|row| screen.draw(row))?;
        screen.gap()
    }
}

/// The engine's reason, unless its advice is for the protocol and would not work here.
fn reason(error: &Error) -> String {
    match error.code() {
        ErrorCode::GameOver => "The game is over.".into(),
        ErrorCode::DieRequired => "A roll is due: type the number that the die shows.".into(),
        _ => tell::reason(error),
    }
}
