//! Replies laid out for a screen: tables, charts and drawings beside their words.

mod chart;
pub(crate) mod review;
mod studies;

use crate::{
    base::{PlainLine, Scene},
    cli::terminal::{Screen, Shown, interrupt},
    protocol::{Answer, AnySession, Help, ReplyStyle, Role},
    study::report::Figures,
};

/// The lines of a reply that are shown between two looks for Ctrl-C.
const PAGE: usize = 200;

/// Shows the answer to a command that `role` gave where `game` is in play.
pub(crate) fn answer(
    answer: &Answer,
    game: Option<&dyn AnySession>,
    role: Option<Role>,
    screen: &mut Screen,
) -> Shown {
    let narrator = game.map(|game| ReplyStyle::Screen.narrator(role, &game.setup()));
    let narrator = &narrator.unwrap_or_default();
    match answer {
        Answer::Board(rows) => screen.draw(rows),
        Answer::Review { review, is_all } => review::review(review, *is_all, narrator, screen),
        Answer::Study(report) => match &report.figures {
            Figures::Grade(graded) => studies::grade(graded, report, screen),
            Figures::League(league) => studies::league(league, report, screen),
            Figures::Findings { picture, .. } => screen.draw(picture),
            Figures::Match(_) | Figures::Odds(_) => say_each(answer.sentences(narrator), screen),
        },
        Answer::Help(it) => help(it, screen),
        Answer::Capabilities(lines) => say_each(lines.iter().map(PlainLine::to_string), screen),
        Answer::ForFrontEnd(lines) => {
            let texts = |line: &PlainLine| [Some(line.to_string()), line.sentence.clone()];
            say_each(lines.iter().flat_map(texts).flatten(), screen)
        }
        _ => say_each(answer.sentences(narrator), screen),
    }?;
    let Some(state) = answer.state() else {
        return Ok(());
    };
    let drawing = match game {
        Some(game) if game.state() == *state => game.draw(narrator),
        _ => state.position.draw(Scene::captioned(narrator)),
    };
    screen.gap()?;
    screen.draw(&drawing)?;
    screen.paragraph(&narrator.next_step(state, role))
}

pub(crate) fn help(help: &Help, screen: &mut Screen) -> Shown {
    if let Some((caption, rows)) = &help.picture {
        screen.say(caption)?;
        screen.draw(rows)?;
    }
    say_each(help.lines.iter().cloned(), screen)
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
