//! One guided game, from its first turn to the offer of another.

mod asides;

use crate::{
    base::{Action, Die, Error, ErrorCode, Seat, Status, Step, text::sentence},
    cli::guided::{
        answer::{Answer, Handled},
        client::Client,
        commentary::Commentary,
        console::{Console, Stop},
        guide::question,
    },
    protocol::{
        grammar::command::{Command, InGame, Play},
        practice::Exercise,
        reply::line::Line,
    },
};

const AGAIN: &str = "Play again (y/n, or review to see how the game was played)? ";

pub(super) struct GuidedGame {
    pub client: Client,
    commentary: Commentary,
    tutor: bool,
    /// The person has chosen to roll a real die, and has yet to say what it shows.
    wants_face: bool,
}

const DONE: Handled<()> = Handled::Answered(());

type Judged = Result<Handled<()>, Stop>;

impl GuidedGame {
    /// A game whose `history` need not be told.
    pub fn new(client: Client, history: &[Line], tutor: bool) -> Self {
        Self {
            commentary: Commentary::after(history, client.narrator()),
            client,
            tutor,
            wants_face: false,
        }
    }

    /// A game that is told from its start.
    pub fn begin(
        (client, history): (Client, Vec<Line>),
        tutor: bool,
        console: &mut Console,
    ) -> Result<Self, Stop> {
        let mut game = Self::new(client, &[], tutor);
        game.commentary
            .tell(&history, &mut game.client, &mut console.screen)?;
        Ok(game)
    }

    /// Plays the game, and adds it to `wins`. True if the person wants another.
    pub fn play(&mut self, wins: &mut [u16; 2], console: &mut Console) -> Result<bool, Stop> {
        loop {
            let tally = self.play_out(*wins, console)?;
            console.screen.gap()?;
            // `None` if the person takes the end of the game back instead.
            let again = console.ask(AGAIN, |answer, console| {
                match answer.either(["yes", "no"]) {
                    Some(again) => Ok(Handled::Answered(Some(again))),
                    None => Ok(match self.aside(answer, console)? {
                        Handled::Answered(()) => Handled::Answered(None),
                        Handled::AskAgain => Handled::AskAgain,
                        Handled::NotUnderstood => Handled::NotUnderstood,
                    }),
                }
            })?;
            if let Some(again) = again {
                *wins = tally;
                return Ok(again);
            }
        }
    }

    /// Plays for as long as the game can go on, and gives `wins` with this one.
    fn play_out(&mut self, mut wins: [u16; 2], console: &mut Console) -> Result<[u16; 2], Stop> {
        loop {
            let position = self.client.state().position;
            match position.status() {
                Status::Turn(mover) if self.take_turn(mover, console)? => continue,
                Status::Turn(_) => {}
                Status::Won(winner) => {
                    wins[winner.index()] = wins[winner.index()].saturating_add(1);
                    self.commentary
                        .ending(position, wins, &mut console.screen)?;
                }
            }
            return Ok(wins);
        }
    }

    /// Makes the roll that needs no choice, or asks one question. False if the game cannot go on.
    fn take_turn(&mut self, mover: Seat, console: &mut Console) -> Result<bool, Stop> {
        self.commentary.announce(mover, &mut console.screen)?;
        let state = self.client.state();
        let must_roll = *state.legal == [Action::Roll];
        if must_roll && !self.has_real_die() {
            return Ok(self.act(Play::Act(Action::Roll), console)? == DONE);
        }
        let face_is_due = must_roll || self.wants_face;
        self.commentary
            .situation(state.position, &mut console.screen)?;
        let narrator = &self.commentary.narrator;
        let whose = narrator.whose(mover);
        let question = if face_is_due {
            format!("Make {whose} roll. What does the die show (1-6)? ")
        } else {
            narrator.addressed(mover, &question(state.position))
        };
        if console.keyboard.is_live() && matches!(*state.legal, [Action::Move(_)]) {
            console.say("That is your only move, and Enter plays it.")?;
        }
        console.ask(&question, |answer, console| {
            self.judge(answer, face_is_due, console)
        })?;
        Ok(true)
    }

    fn judge(&mut self, answer: &Answer, face_is_due: bool, console: &mut Console) -> Judged {
        let legal = self.client.state().legal;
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
                    play @ (Play::Act(_) | Play::Throw(_) | Play::Resign(_)),
                ))),
            ) => play,
            _ => return self.aside(answer, console),
        };
        if !self.tutor_allows(play, console)? {
            return Ok(Handled::AskAgain);
        }
        if matches!(play, Play::Act(Action::Roll))
            && self.has_real_die()
            && legal.contains(&Action::Roll)
            && !face_is_due
        {
            self.wants_face = true;
            return Ok(DONE);
        }
        self.act(play, console)
    }

    /// Rolls each face in turn, for as long as the same side has a roll to make.
    fn roll_faces(&mut self, faces: &[Die], console: &mut Console) -> Judged {
        let status = self.client.state().position.status();
        let mut verdict = Handled::AskAgain;
        for (index, &face) in faces.iter().enumerate() {
            let before = self.commentary.told;
            if !self.tutor_allows(Play::Throw(face.into()), console)?
                || self.act(Play::Throw(face.into()), console)? != DONE
            {
                break;
            }
            verdict = Handled::Answered(());
            let state = self.client.state();
            let goes_on = self.commentary.told == before + 1
                && state.position.status() == status
                && state.legal.contains(&Action::Roll);
            if !goes_on && index + 1 < faces.len() {
                console.say("The rolls after that one do not count.")?;
                break;
            }
        }
        Ok(verdict)
    }

    /// Warns of a costly choice, and asks whether it stands. If not, it is kept for practice.
    fn tutor_allows(&mut self, play: Play, console: &mut Console) -> Result<bool, Stop> {
        let state = self.client.state();
        // A person who is naming the face has been warned already.
        let is_open = |&action: &Action| {
            self.tutor && state.legal.len() > 1 && !(self.wants_face && action == Action::Roll)
        };
        let Some(action) = play.action().filter(is_open) else {
            return Ok(true);
        };
        match self.client.send(&format!("why {action}")).as_deref() {
            Ok([.., Line::Reason(reason), Line::Text(text)]) if reason.warns => {
                console.say(&format!("Tutor: {text}"))?
            }
            Err(error) if error.code() == ErrorCode::Limit => {
                self.tutor = false;
                console.say(&format!("The tutor cannot help here: {error}."))?;
                return Ok(true);
            }
            _ => return Ok(true),
        }
        let stands = console.confirm("Play it anyway", true)?;
        let rival = state.position.status().seat().other();
        if !stands
            && self.commentary.narrator.is_bot(rival)
            && let Ok(result) = Exercise::new(state.position, None).prevented(&action.to_string())
        {
            console.kept.add_result(&result);
        }
        Ok(stands)
    }

    /// Plays, keeps the game, and only then tells it. A refusal leaves the question standing.
    fn act(&mut self, play: Play, console: &mut Console) -> Judged {
        let line = match play {
            Play::Act(action) => action.to_string(),
            Play::Throw(throw) => Step::from(throw).to_string(),
            Play::Resign(Some(seat)) => format!("resign {seat}"),
            Play::Resign(None) => "resign".into(),
            Play::Seat(..) | Play::Go(_) => return Ok(Handled::NotUnderstood),
        };
        let is_choice = self.client.state().is_choice(play);
        let lines = match self.client.send(&line) {
            Ok(lines) => lines,
            Err(error) => return refused(&error, console),
        };
        self.client.slot.is_wanted |= is_choice;
        self.wants_face = false;
        self.client.keep(&mut console.kept);
        self.commentary
            .tell(&lines, &mut self.client, &mut console.screen)?;
        Ok(DONE)
    }

    fn has_real_die(&self) -> bool {
        self.client.state().dice.needs_face(Action::Roll)
    }
}

/// Gives the engine's reason, unless its advice is for the protocol and would not work here.
fn refused(error: &Error, console: &mut Console) -> Judged {
    match error.code() {
        ErrorCode::WrongGame => Ok(Handled::NotUnderstood),
        ErrorCode::GameOver => console.aside("The game is over."),
        ErrorCode::DieRequired => {
            console.aside("A roll is due: type the number that the die shows.")
        }
        _ => console.aside(&sentence(error)),
    }
}
