//! A whole reply on a screen.

use super::{policy, review, studies};
use crate::{
    cli::terminal::{Screen, Shown, interrupt},
    engine::Voice,
    games::Narrator,
    prose,
    reply::Line,
};

/// The voice of an engine whose replies are shown here.
pub(crate) const SCREEN: Voice = Voice {
    tells: true,
    lays_out: true,
    says_you: true,
};

/// The lines of a reply that are shown between two looks for Ctrl-C.
const PAGE: usize = 200;

/// Shows the words and drawings of a reply, and its lists as tables.
pub(crate) fn reply(lines: &[Line], narrator: &Narrator, screen: &mut Screen) -> Shown {
    match lines {
        [] => return screen.say("There is nothing to list just now."),
        [Line::Grade { .. }, ..] => return studies::grade(lines, screen),
        [Line::Standing(_) | Line::Failed { .. }, ..] => return studies::league(lines, screen),
        [Line::Policy(_), ..] => return screen.draw(&policy::heat_map(lines)),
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
            Line::Capability(capability) => screen.say(&capability.to_string())?,
            _ => prose::studies::sentence(line).map_or(Ok(()), |text| screen.say(&text))?,
        }
    }
    Ok(())
}
