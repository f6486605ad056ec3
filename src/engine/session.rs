//! The commands that concern a game in play, written once for every game.

use crate::{
    catalog::{Playable, setup},
    error::{Error, Fault, Refusal},
    game::{Action, Seat, Step},
    player::{Bot, OPTIMAL},
    reply::{Line, Setup, State},
    solve::Solver,
    syntax::command::Play,
    table::{DiceMode, Referee, review},
};

/// How far back `undo` goes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UndoTo {
    /// To where the engine would wait.
    Wait,
    /// Past the positions where a person can only let the engine roll.
    Question,
}

/// A game in play, whichever game it is.
pub(crate) trait Session: Send {
    fn setup(&self) -> Setup;
    fn state(&self) -> State;
    fn actions(&self) -> usize;
    fn steps(&self) -> Box<dyn DoubleEndedIterator<Item = Step> + '_>;

    /// Adds the events since the first `actions` actions, then the state.
    fn report(&self, actions: usize, lines: &mut Vec<Line>);

    fn play(&mut self, play: Play) -> Result<(), Error>;
    fn undo(&mut self, to: UndoTo) -> Result<Vec<Line>, Error>;
    fn moves(&self) -> Result<Vec<Line>, Error>;
    /// Draws the game as it stood so many actions `ago`.
    fn board(&self, ago: usize) -> Vec<Line>;
    fn hint(&self) -> Result<Vec<Line>, Error>;
    fn review(&self) -> Result<Vec<Line>, Error>;
}

impl<G: Playable> Session for Referee<G, Bot<G>> {
    fn setup(&self) -> Setup {
        Setup {
            start: self.start().into_position(),
            seed: self.seed().0,
            dice: self.mode(),
            bots: Seat::BOTH.map(|seat| self.player(seat).map(Bot::name)),
        }
    }

    fn state(&self) -> State {
        State {
            position: self.position().into_position(),
            legal: self.legal(),
            dice: self.mode(),
        }
    }

    fn actions(&self) -> usize {
        self.history().len()
    }

    fn steps(&self) -> Box<dyn DoubleEndedIterator<Item = Step> + '_> {
        Box::new(Referee::steps(self))
    }

    fn report(&self, actions: usize, lines: &mut Vec<Line>) {
        self.replay(actions, |event| lines.push(Line::Event(event)));
        lines.push(Line::State(self.state()));
    }

    fn play(&mut self, play: Play) -> Result<(), Error> {
        let played = match play {
            Play::Act(action) => self.act(action),
            Play::RollFace(face) => self.roll_face(face),
            Play::Seat(seat, name) => {
                self.seat(seat, setup::player("seat", name, self.position())?)
            }
            Play::Go(name) => {
                mover(self)?;
                let name = name.unwrap_or(OPTIMAL);
                self.act_as(&mut setup::bot("go", name, self.position())?)
            }
        };
        played.map_err(|refusal| explained(self, refusal))
    }

    fn undo(&mut self, to: UndoTo) -> Result<Vec<Line>, Error> {
        let any = to == UndoTo::Wait || self.mode() == DiceMode::Manual;
        let undone = self.undo_to(|position| any || *position.legal() != [Action::Roll]);
        let actions = undone.map_err(Fault::from)?;
        Ok(vec![Line::Undone { actions }, Line::State(self.state())])
    }

    fn moves(&self) -> Result<Vec<Line>, Error> {
        let landings = self.position().landings().ok_or(Fault::NoPieces)?;
        Ok(landings.into_iter().map(Line::Move).collect())
    }

    fn board(&self, ago: usize) -> Vec<Line> {
        let (before, since) = self.history().split_at(self.actions() - ago);
        since
            .first()
            .map_or(self.position(), |(position, _)| position)
            .draw(before)
            .into_iter()
            .map(Line::Drawing)
            .collect()
    }

    fn hint(&self) -> Result<Vec<Line>, Error> {
        let mover = mover(self)?;
        let mut solver = Solver::new(self.position()).map_err(Fault::from)?;
        let ratings = solver.rate(self.position(), mover, self.legal());
        Ok(ratings.map(Line::Hint).collect())
    }

    fn review(&self) -> Result<Vec<Line>, Error> {
        let mut lines = Vec::new();
        let (summaries, chance) = review(self, |mistake, position| {
            let position = position.into_position();
            lines.push(Line::Mistake { mistake, position });
        })
        .map_err(Fault::from)?;
        lines.extend(summaries.map(Line::Summary));
        lines.push(Line::Chance(chance));
        Ok(lines)
    }
}

fn mover<G: Playable>(referee: &Referee<G, Bot<G>>) -> Result<Seat, Error> {
    let mover = referee.position().status().mover();
    mover.map_err(|cause| explained(referee, cause.into()))
}

/// Adds what would have worked to a breach of the rules.
fn explained<G: Playable>(referee: &Referee<G, Bot<G>>, refusal: Refusal) -> Error {
    match refusal {
        Refusal::Illegal(cause) => {
            let advice = referee.state().commands();
            Fault::Illegal { cause, advice }.into()
        }
        other => Fault::from(other).into(),
    }
}
