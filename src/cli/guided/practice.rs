//! `kyboi practice`: sets a round, and stores how each position went.

use super::{
    answer::Handled,
    console::{Console, Stop},
    guide::{question, show_help, situation},
};
use crate::{
    base::{
        ErrorCode, Scene, Seed,
        text::{capitalised, sentence},
    },
    cli::terminal::ProgramError,
    protocol::{
        grammar::command::{Command, InGame},
        practice::{Attempt, Exercise, GAMES, Learner},
        words::tell::title,
    },
};

const NO_HINT: &str = "In practice you choose first, and the reason follows.";

/// Sets a round of positions, of one `game` or of any.
pub(crate) fn run(game: Option<&str>, console: &mut Console) -> Result<(), Stop> {
    let mut learner = Learner::new(&console.kept.results());
    for mut kept in console.kept.games(&console.engine).take(GAMES) {
        learner.add_game(&mut *kept.game);
    }
    let round = learner.round(game, Seed::fresh().0);
    let round = round.map_err(ProgramError::wrong_call)?;
    console.say(&round.introduction)?;
    console.say("Find the best choice, or type quit to leave.")?;
    let mut solved = 0;
    for (number, exercise) in (1..).zip(&round.exercises) {
        let count = round.exercises.len();
        let title = title(exercise.position);
        console.screen.gap()?;
        console.say(&format!("Position {number} of {count}, {title}."))?;
        let attempt = ask(exercise, console)?;
        console.kept.add_result(attempt.result);
        console.say(&attempt.text)?;
        solved += usize::from(attempt.is_solved);
    }
    console.screen.gap()?;
    Ok(console.say(&round.closing(solved))?)
}

fn ask(exercise: &Exercise, console: &mut Console) -> Result<Attempt, Stop> {
    let position = exercise.position;
    let narrator = &exercise.narrator();
    situation(position, Scene::bare(narrator), &mut console.screen)?;
    console.ask(&capitalised(&question(position)), |answer, console| {
        match (answer.command(), exercise.judge(answer.line)) {
            (Some(Command::Help(None)), _) => show_help(position, narrator, &mut console.screen)?,
            (Some(Command::Game(InGame::Hint | InGame::Why(_))), _) => console.say(NO_HINT)?,
            (_, Ok(attempt)) => return Ok(Handled::Answered(attempt)),
            (_, Err(error)) if error.code() == ErrorCode::Occupied => {
                console.say(&sentence(&error))?
            }
            (_, Err(_)) => return Ok(Handled::NotUnderstood),
        }
        Ok(Handled::AskAgain)
    })
}
