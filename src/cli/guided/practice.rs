//! `kyboi practice`: sets a round, and stores how each position went.

use super::{
    arguments::{self, as_settings},
    console::Console,
    guide::{question, show_help, situation},
    input::Handled,
};
use crate::{
    base::{
        ErrorCode, Scene, Seat, Seed,
        text::{alternatives, capitalised, quote, sentence},
    },
    cli::terminal::{ProgramError, Shown},
    protocol::{Command, Engine, InGame},
    study::practice::{Attempt, Exercise, GAMES, Learner, Round},
};

const NO_HINT: &str = "In practice you choose first, and the reason follows.";

/// Sets a round of positions. `words` may name a game, and then its rules.
pub(crate) fn run(words: &[String], console: &mut Console) -> Shown {
    let mut learner = Learner::new(&console.kept.results());
    for mut kept in console.kept.games(&console.engine).take(GAMES) {
        learner.add_game(&mut *kept.game);
    }
    let round = round_for(words, &learner, &console.engine).map_err(ProgramError::WrongCall)?;
    console.say(&round.introduction)?;
    console.say("Find the best choice, or type quit to leave.")?;
    let mut solved = 0;
    for (number, exercise) in (1..).zip(&round.exercises) {
        let count = round.exercises.len();
        let title = exercise.position.info().title;
        let variant = exercise.variant().map(|variant| format!(" ({variant})"));
        let variant = variant.unwrap_or_default();
        let heading = format!("Position {number} of {count}, {title}{variant}.");
        console.screen.paragraph(&heading)?;
        let attempt = ask(exercise, console)?;
        console.kept.add_result(attempt.result);
        console.say(&attempt.text)?;
        solved += usize::from(attempt.is_solved);
    }
    console.screen.paragraph(&round.closing(solved))
}

fn round_for(words: &[String], learner: &Learner, engine: &Engine) -> Result<Round, String> {
    let seed = Seed::fresh().0;
    if words.is_empty() {
        return learner.round(None, seed).map_err(|error| error.to_string());
    }
    let (game, options) = arguments::read(words, engine)?;
    let info = game.info();
    for (key, value) in &options {
        if !info.puzzle_options.iter().any(|it| it.is_named(key)) {
            let option = quote::word(&format!("{key}={value}"));
            let allowed = match info.puzzle_options {
                [] => "no options".into(),
                known => alternatives(known.iter().map(|it| it.name())),
            };
            return Err(format!(
                "{option} is not for practice; 'practice {}' takes {allowed}",
                info.name
            ));
        }
    }
    let round = if options.is_empty() {
        learner.round(Some(info.name), seed)
    } else {
        let start = game.set_up(&as_settings(&options), Seat::One);
        start.and_then(|start| learner.round_under(start, seed))
    };
    round.map_err(|error| error.to_string())
}

fn ask(exercise: &Exercise, console: &mut Console) -> Result<Attempt, ProgramError> {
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
