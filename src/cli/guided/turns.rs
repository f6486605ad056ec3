//! One guided game, from its first turn to the offer of another.

use std::mem;

use super::{
    answer::{Answer, Verdict},
    console::{Console, Stop},
    help::show_help,
    kept_games::Slot,
    telling::Teller,
};
use crate::{
    engine::session::{AnySession, Session},
    error::{Error, ErrorCode},
    game::{Action, Die, Seat, Status},
    prose::{coach::percent, words::ProseGame},
    reply::Line,
    solve::Solver,
    syntax::{
        command::{Command, InGame, Play},
        grammar::Request,
    },
    text::phrase::sentence,
};

const AGAIN: &str = "Play again (y/n, or review to see how the game was played)? ";

/// The tutor speaks up before a choice that gives away this much win chance.
const TUTOR_COST: f64 = 0.02;

pub(super) struct Turns<G: ProseGame> {
    session: Session<G>,
    slot: Slot,
    teller: Teller,
    tutor: bool,
    /// The person has chosen to roll a real die, and has yet to say what it shows.
    wants_face: bool,
}

type Judged = Result<Verdict<()>, Stop>;

impl<G: ProseGame> Turns<G> {
    pub fn new(session: Session<G>, slot: Slot, teller: Teller, tutor: bool) -> Self {
        Self {
            session,
            slot,
            teller,
            tutor,
            wants_face: false,
        }
    }

    /// Plays the game, and adds it to `wins`. True if the person wants another.
    pub fn play(mut self, wins: &mut [u16; 2], console: &mut Console) -> Result<bool, Stop> {
        let outcome = self.play_to_the_end(wins, console);
        console.say_kept(self.slot.holds_unfinished(&self.session))?;
        outcome
    }

    fn play_to_the_end(
        &mut self,
        wins: &mut [u16; 2],
        console: &mut Console,
    ) -> Result<bool, Stop> {
        self.teller.catch_up(&self.session, &mut console.screen)?;
        loop {
            let mut tally = *wins;
            match self.session.referee.position().status() {
                Status::Turn(mover) if self.take_turn(mover, console)? => continue,
                Status::Turn(_) => {}
                Status::Won(winner) => {
                    tally[winner.index()] = tally[winner.index()].saturating_add(1);
                    self.teller
                        .ending(&self.session, winner, tally, &mut console.screen)?;
                }
            }
            console.screen.gap()?;
            // `None` if the person takes the end of the game back instead.
            let again = console.ask(AGAIN, |answer, console| {
                match answer.either(["yes", "no"]) {
                    Some(again) => Ok(Verdict::Settled(Some(again))),
                    None => Ok(self.aside(answer, console)?.map(|()| None)),
                }
            })?;
            if let Some(again) = again {
                *wins = tally;
                return Ok(again);
            }
        }
    }

    /// Makes the roll that needs no choice, or asks one question. False if the game cannot go on.
    fn take_turn(&mut self, mover: Seat, console: &mut Console) -> Result<bool, Stop> {
        self.teller.announce(mover, &mut console.screen)?;
        let position = *self.session.referee.position();
        let must_roll = *self.session.referee.legal() == [Action::Roll];
        if must_roll && !self.has_real_die() {
            return Ok(matches!(
                self.act(Play::Act(Action::Roll), console)?,
                Verdict::Settled(())
            ));
        }
        let face_is_due = must_roll || self.wants_face;
        position.situation(self.teller.scene(&self.session), &mut console.screen)?;
        let narrator = &self.teller.narrator;
        let question = match face_is_due {
            true => format!(
                "Make {} roll. What does the die show (1-6)? ",
                narrator.whose(mover)
            ),
            false => narrator.addressed(mover, &position.question()),
        };
        if console.keyboard.is_live()
            && !face_is_due
            && matches!(*self.session.referee.legal(), [Action::Move(_)])
        {
            console
                .screen
                .say("That is your only move, and Enter plays it.")?;
        }
        console.ask(&question, |answer, console| {
            self.judge(answer, face_is_due, console)
        })?;
        Ok(true)
    }

    fn judge(&mut self, answer: &Answer, face_is_due: bool, console: &mut Console) -> Judged {
        let legal = self.session.referee.legal();
        let faces: Result<Vec<Die>, _> = answer.words().iter().map(|word| word.parse()).collect();
        // Through a pipe the short cuts would skip questions that programs expect.
        let is_live = console.keyboard.is_live();
        let play = match (faces.as_deref(), answer.command()) {
            (Ok([]), _) if !face_is_due => Play::Act(match *legal {
                [only] if is_live => only,
                _ => Action::Pass,
            }),
            (Ok(faces @ [_]), _) if face_is_due => return self.roll_faces(faces, console),
            (Ok(faces @ [_, ..]), _)
                if is_live && self.has_real_die() && legal.contains(&Action::Roll) =>
            {
                return self.roll_faces(faces, console);
            }
            (
                _,
                Some(Command::Game(InGame::Play(
                    play @ (Play::Act(_) | Play::RollFace(_) | Play::Resign(_)),
                ))),
            ) => play,
            _ => return self.aside(answer, console),
        };
        if !self.tutor_allows(play, console)? {
            return Ok(Verdict::Aside);
        }
        if matches!(play, Play::Act(Action::Roll))
            && self.has_real_die()
            && legal.contains(&Action::Roll)
            && !face_is_due
        {
            self.wants_face = true;
            return Ok(Verdict::Settled(()));
        }
        self.act(play, console)
    }

    /// Rolls each face in turn, for as long as the same side has a roll to make.
    fn roll_faces(&mut self, faces: &[Die], console: &mut Console) -> Judged {
        let (status, mut verdict) = (self.session.referee.position().status(), Verdict::Aside);
        for (index, &face) in faces.iter().enumerate() {
            let before = self.session.referee.actions();
            if !self.tutor_allows(Play::RollFace(face), console)?
                || !matches!(
                    self.act(Play::RollFace(face), console)?,
                    Verdict::Settled(())
                )
            {
                break;
            }
            verdict = Verdict::Settled(());
            let referee = &self.session.referee;
            let goes_on = referee.actions() == before + 1
                && referee.position().status() == status
                && referee.legal().contains(&Action::Roll);
            if !goes_on && index + 1 < faces.len() {
                console
                    .screen
                    .say("The rolls after that one do not count.")?;
                break;
            }
        }
        Ok(verdict)
    }

    /// Warns of a costly choice, and asks whether it stands.
    fn tutor_allows(&mut self, play: Play, console: &mut Console) -> Result<bool, Stop> {
        let Some(action) = play
            .action()
            .filter(|_| self.tutor && self.session.referee.legal().len() > 1)
        else {
            return Ok(true);
        };
        let position = self.session.referee.position();
        let rating = match Solver::new(position).and_then(|mut solver| solver.ratings(position)) {
            Ok(mut ratings) => ratings.find(|rating| rating.action == action),
            Err(error) => {
                self.tutor = false;
                console
                    .screen
                    .say(&format!("The tutor cannot help here: {error}."))?;
                None
            }
        };
        // A person who is naming the face has been warned already.
        let Some(rating) = rating.filter(|rating| {
            rating.cost >= TUTOR_COST && !(self.wants_face && action == Action::Roll)
        }) else {
            return Ok(true);
        };
        let (cost, best, left) = (
            100.0 * rating.cost,
            percent(rating.win + rating.cost),
            percent(rating.win),
        );
        console.screen.say(&format!(
            "Tutor: to {action} gives away {cost:.1} points of win chance, from {best} to {left}."
        ))?;
        console.confirm("Play it anyway")
    }

    /// Plays, keeps the game, and only then tells it. A refusal leaves the question standing.
    fn act(&mut self, play: Play, console: &mut Console) -> Judged {
        let is_choice = self.session.state().is_choice(play);
        let reason = match (self.session.play(play, console.engine.context()), play) {
            (Ok(()), _) => {
                self.slot.is_wanted |= is_choice;
                self.wants_face = false;
                console.kept.keep(&mut self.slot, &self.session);
                self.teller.catch_up(&self.session, &mut console.screen)?;
                return Ok(Verdict::Settled(()));
            }
            (Err(error), _) if error.code() == ErrorCode::WrongGame => {
                return Ok(Verdict::Nonsense);
            }
            (Err(error), Play::Act(Action::Move(piece))) if error.code() == ErrorCode::Occupied => {
                format!("Piece {piece} cannot move, as there is no room where it would land.")
            }
            (Err(error), _) => self.reason(&error),
        };
        console.screen.say(&reason)?;
        Ok(Verdict::Aside)
    }

    /// The words that every question understands. Only `undo` settles it.
    fn aside(&mut self, answer: &Answer, console: &mut Console) -> Judged {
        let Some(Request {
            head,
            order: Ok(order),
        }) = answer.request()
        else {
            return Ok(Verdict::Nonsense);
        };
        let (position, narrator) = (*self.session.referee.position(), &self.teller.narrator);
        let is_save = answer.begins_with("save");
        let outcome = match console.engine.admit(head, order) {
            Ok(Command::Game(InGame::Undo)) => return self.undo(console),
            Ok(Command::Help(None)) => {
                return Ok(
                    show_help(&position, narrator, &mut console.screen).map(|()| Verdict::Aside)?
                );
            }
            Ok(Command::Help(topic)) => {
                crate::engine::help::on(topic, Some(position.position()), console.engine.context())
            }
            Ok(Command::Game(InGame::Moves))
                if position.landings().is_some_and(|moves| !moves.is_empty()) =>
            {
                position.situation(self.teller.scene(&self.session), &mut console.screen)?;
                return Ok(Verdict::Aside);
            }
            Ok(Command::Game(InGame::Moves)) => {
                Ok(vec![Line::Text(narrator.next_step(&self.session.state()))])
            }
            Ok(Command::Game(InGame::Board)) => {
                return Ok(self
                    .teller
                    .draw(&self.session, &mut console.screen)
                    .map(|()| Verdict::Aside)?);
            }
            Ok(Command::Game(InGame::Save(path)))
                if !console.may_save(&self.session.script(), path)? =>
            {
                return Ok(Verdict::Aside);
            }
            Ok(Command::Game(
                command @ (InGame::Hint | InGame::Review { .. } | InGame::Save(_)),
            )) => self.session.run(command, console.engine.context()),
            Err(error) if is_save => Err(error),
            _ => return Ok(Verdict::Nonsense),
        };
        match outcome {
            Ok(lines) => narrator.tell(&lines, &mut console.screen)?,
            Err(error) => console.screen.say(&self.reason(&error))?,
        }
        Ok(Verdict::Aside)
    }

    /// Goes back to the previous question, past the positions where a person can only let the engine roll.
    fn undo(&mut self, console: &mut Console) -> Judged {
        if mem::take(&mut self.wants_face) {
            return Ok(Verdict::Settled(()));
        }
        let asks_face = self.has_real_die();
        if let Err(refusal) = self
            .session
            .referee
            .undo_to(|position| asks_face || *position.legal() != [Action::Roll])
        {
            console.screen.say(&sentence(
                &self.session.explained(refusal, console.engine.context()),
            ))?;
            return Ok(Verdict::Aside);
        }
        console.kept.keep(&mut self.slot, &self.session);
        self.teller.rewind(self.session.referee.actions());
        console.screen.say("Back to the previous question.")?;
        Ok(Verdict::Settled(()))
    }

    fn has_real_die(&self) -> bool {
        self.session.referee.mode().needs_face(Action::Roll)
    }

    /// The engine's reason, unless its advice is for the protocol and would not work here.
    fn reason(&self, error: &Error) -> String {
        match error.code() {
            ErrorCode::GameOver => "The game is over.".into(),
            ErrorCode::DieRequired => "A roll is due: type the number that the die shows.".into(),
            _ => self.teller.narrator.reason(error),
        }
    }
}
