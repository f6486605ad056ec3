//! An answer on a screen.

use super::{review, studies};
use crate::{
    base::{Narrator, PlainLine, Scene},
    cli::terminal::{Screen, Shown, interrupt},
    protocol::{
        engine::{context::Context, session::AnySession},
        grammar::command::Role,
        reply::answer::{Answer, Help, Hint, State, Story},
        reply::words::{
            game::{landing_in_words, saved, table_in_words, undone, version_in_words},
            hint::rating_in_words,
        },
    },
};

/// The lines of a reply that are shown between two looks for Ctrl-C.
const PAGE: usize = 200;

/// Shows the answer to a command that was given where `game` is in play.
pub(crate) fn answer(
    answer: &Answer,
    game: Option<&dyn AnySession>,
    context: Context,
    screen: &mut Screen,
) -> Shown {
    let narrator = game.map(|game| context.narrator(&game.setup()));
    let narrator = &narrator.unwrap_or_default();
    match answer {
        Answer::Done | Answer::Quit => say_each([], screen),
        Answer::Story(story) => {
            events(story, narrator, screen)?;
            state(&story.state, game, narrator, context.role, screen)
        }
        Answer::Undone { actions, state: it } => {
            screen.say(&undone(*actions))?;
            state(it, game, narrator, context.role, screen)
        }
        Answer::Moves(landings) => say_each(landings.iter().map(landing_in_words), screen),
        Answer::Board(rows) => screen.draw(rows),
        Answer::Hint(it) => hint(it, screen),
        Answer::Why(why) => screen.say(&why.in_full()),
        Answer::Review { review, is_all } => review::review(review, *is_all, narrator, screen),
        Answer::Record(record) => say_each(record.lines().map(String::from), screen),
        Answer::Saved { actions } => screen.say(&saved(*actions)),
        Answer::Study(report) => studies::study(report, screen),
        Answer::Tables(tables) => say_each(tables.iter().map(table_in_words), screen),
        Answer::Help(it) => help(it, screen),
        Answer::Version { version, protocol } => screen.say(&version_in_words(version, *protocol)),
        Answer::Capabilities(lines) => say_each(lines.iter().map(PlainLine::to_string), screen),
        Answer::ForFrontEnd(lines) => {
            let texts = |line: &PlainLine| [Some(line.to_string()), line.sentence.clone()];
            say_each(lines.iter().flat_map(texts).flatten(), screen)
        }
    }
}

pub(crate) fn help(help: &Help, screen: &mut Screen) -> Shown {
    if let Some((caption, rows)) = &help.picture {
        screen.say(caption)?;
        screen.draw(rows)?;
    }
    say_each(help.lines.iter().cloned(), screen)
}

fn events(story: &Story, narrator: &Narrator, screen: &mut Screen) -> Shown {
    let setup = story.setup.iter().map(|setup| narrator.setup(setup));
    let in_words = |&event| narrator.event(event, story.state.position);
    let events = story.events.iter().filter_map(in_words);
    say_each(setup.chain(events), screen)
}

/// A drawing, and then what may be typed.
fn state(
    state: &State,
    game: Option<&dyn AnySession>,
    narrator: &Narrator,
    role: Option<Role>,
    screen: &mut Screen,
) -> Shown {
    let drawing = match game {
        Some(game) if game.state() == *state => game.draw(narrator),
        _ => state.position.draw(Scene::captioned(narrator)),
    };
    screen.gap()?;
    screen.draw(&drawing)?;
    screen.gap()?;
    screen.say(&narrator.next_step(state, role))
}

fn hint(hint: &Hint, screen: &mut Screen) -> Shown {
    let ratings = hint.ratings.iter();
    let ratings = ratings.filter_map(|rating| rating_in_words(hint, rating));
    let reason = hint.why.iter().map(|why| why.explanation.clone());
    say_each(ratings.chain(reason), screen)
}

fn say_each(texts: impl IntoIterator<Item = String>, screen: &mut Screen) -> Shown {
    let mut texts = texts.into_iter().peekable();
    if texts.peek().is_none() {
        return screen.say("There is nothing to list just now.");
    }
    for (number, text) in (1..).zip(texts) {
        if number % PAGE == 0 && interrupt::is_pending() {
            return screen.say("The command was carried out; the rest of its reply is left out.");
        }
        screen.say(&text)?;
    }
    Ok(())
}
