//! What each guided game shows and asks.

use crate::{
    Engine, Error,
    game::{Action, Event, Game, Move, Pente, Seat, Step},
    prose::Narrator,
    reply::{Line, Position, State},
    syntax::command::Command,
    terminal::screen::{Screen, Shown},
    text::phrase::{alternatives, capitalised},
};

pub(crate) const INVITATION: &str = "At any question, type help for the rules, or quit to leave.";

const WORDS: &str = "\
At any question in a game you can also type hint, undo, review, board,
save FILE or quit. 'kyboi play --load FILE' goes on with a saved game.";

pub(crate) fn introduction(position: &Position) -> &'static str {
    match position {
        Position::Pig(_) => {
            "Pig: roll as often as you dare, then hold to bank the points. \
             A 1 ends your turn, and loses what you have not banked."
        }
        Position::Pente(_) => {
            "Pente Grammai: bring your five pieces round the ring and onto your goal line."
        }
    }
}

pub(crate) fn help(position: &Position, engine: &mut Engine, screen: &mut Screen) -> Shown {
    show(
        engine.run(Command::Help(Some(position.entry().name))),
        screen,
    )?;
    screen.say(WORDS)
}

/// The board so many actions `ago`, in a game that is played on one.
pub(crate) fn board(
    position: &Position,
    ago: usize,
    engine: &mut Engine,
    screen: &mut Screen,
) -> Shown {
    match position {
        Position::Pig(_) => Ok(()),
        Position::Pente(_) => show(engine.board(ago), screen).and_then(|()| screen.gap()),
    }
}

/// What a person needs to know in order to answer.
pub(crate) fn situation(
    state: &State,
    narrator: Narrator,
    engine: &Engine,
    screen: &mut Screen,
) -> Shown {
    match state.position {
        Position::Pig(pig) => {
            screen.gap()?;
            screen.say(&format!(
                "  Score:       {} (target {})",
                narrator.scores(pig.score()),
                pig.target()
            ))?;
            if let (Some(Step::Roll(die)), 1..) = (engine.last_step(), pig.total()) {
                screen.say(&format!("  Roll:        {die}"))?;
            }
            screen.say(&format!("  Turn total:  {}", pig.total()))?;
            screen.gap()
        }
        Position::Pente(pente) => pente
            .moves()
            .try_for_each(|step| screen.say(&option(&pente, step))),
    }
}

/// The question for a position in which there is more to do than roll.
pub(crate) fn question(state: &State, mover: Seat, narrator: Narrator) -> String {
    let address = narrator.address(mover);
    capitalised(&match (state.position, &*state.legal) {
        (Position::Pig(_), _) => format!("{address}roll again or hold (r/h)? "),
        (Position::Pente(_), [Action::Pass]) => {
            format!("{address}you have no legal move. Press Enter or p to forfeit the turn: ")
        }
        (Position::Pente(pente), _) => {
            let pieces = alternatives(pente.moves().map(|step| step.piece));
            let only = if state.legal.len() == 1 {
                " is forced"
            } else {
                ""
            };
            format!("{address}which piece do you move ({pieces}{only})? ")
        }
    })
}

/// The final position, and who won.
pub(crate) fn ending(
    state: &State,
    winner: Seat,
    narrator: Narrator,
    engine: &mut Engine,
    screen: &mut Screen,
) -> Shown {
    screen.gap()?;
    match state.position {
        Position::Pig(pig) => {
            screen.say(&format!("Final score: {}.", narrator.scores(pig.score())))?
        }
        Position::Pente(_) => board(&state.position, 0, engine, screen)?,
    }
    screen.say(&narrator.victory(winner))
}

/// One legal move, with what the rules say would come of it.
fn option(position: &Pente, step: Move) -> String {
    let Move { piece, from, to } = step;
    let side = piece.owner().index();
    let mut notes = String::new();
    let note = |event| match event {
        Event::Moved { score, .. } if score[side] > position.score()[side] => {
            notes += ", gains a point"
        }
        Event::Moved { score, .. } if score[side] < position.score()[side] => {
            notes += ", loses a point"
        }
        Event::ExtraTurn { .. } => notes += ", earns a turn",
        Event::Won { .. } => notes += ", wins",
        _ => {}
    };
    let _ = position.after(Step::Move(piece), note);
    format!("  {piece}: from {from} to {to}{notes}")
}

/// Shows the text of a command that cannot fail in a guided game.
fn show(outcome: Result<Vec<Line>, Error>, screen: &mut Screen) -> Shown {
    Narrator::default().tell(&outcome.unwrap_or_default(), screen)
}
