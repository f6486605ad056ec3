//! A whole reply on a screen.

use super::{review, studies};
use crate::{
    base::Narrator,
    cli::terminal::{Screen, Shown, interrupt},
    protocol::{reply::line::Line, words},
};

/// The lines of a reply that are shown between two looks for Ctrl-C.
const PAGE: usize = 200;

/// Shows the words and drawings of a reply, and its lists as tables.
pub(crate) fn reply(lines: &[Line], narrator: &Narrator, screen: &mut Screen) -> Shown {
    match lines {
        [] => return screen.say("There is nothing to list just now."),
        [Line::Cause(_), ..] => return studies::grade(lines, screen),
        [Line::Standing(_) | Line::Failed { .. }, ..] => return studies::league(lines, screen),

        [.., Line::Chance(_), _] => return review::review(lines, narrator, screen),
        _ => {}
    }
    for (index, line) in (1..).zip(lines) {
        if index % PAGE == 0 && interrupt::is_pending() {
            return screen.say("The command was carried out; the rest of its reply is left out.");
        }
        match line {
            Line::Text(text) => screen.say(text)?,
            Line::Drawing(row) => screen.draw([row])?,
            Line::Capability(line) | Line::Client(line) => screen.say(&line.to_string())?,
            _ => words::studies::sentence(line).map_or(Ok(()), |text| screen.say(&text))?,
        }
    }
    Ok(())
}
