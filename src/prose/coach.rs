//! Hints and reasons, in sentences.

use super::game::ProseGame;
use crate::{
    coach::{Reason, come_to_the_same},
    game::Action,
    games::Narrator,
    reply::Line,
    solve::{Rating, Solver},
    text::alternatives,
};

/// What one of the `ratings`, which are best first, is worth. Those that come to the same are told with the first of them.
pub(super) fn hint<G: ProseGame>(
    position: &G,
    rating: &Rating,
    ratings: &[Rating],
) -> Option<String> {
    let actions = ratings.iter().map(|rating| rating.action);
    let alike: Vec<Action> = actions
        .filter(|&other| come_to_the_same(position, rating.action, other))
        .collect();
    let (actions, win) = (alternatives(&alike), percent(rating.win));
    let is_vowel = win.starts_with('8') || win.starts_with("11.") || win.starts_with("18.");
    let chance = format!("{} {win} chance to win", if is_vowel { "an" } else { "a" });
    Some(match rating.action {
        action if action != alike[0] => return None,
        _ if ratings.len() == 1 => {
            format!("The only choice is to {actions}, with {chance}.")
        }
        action if action == ratings[0].action => {
            format!("Best is to {actions}, with {chance}.")
        }
        _ if rating.cost == 0.0 => format!("To {actions} is as good."),
        _ => format!("To {actions} gives {win}."),
    })
}

/// The lines that give a reason: its facts, itself, and its words, which after `hint` need no verdict.
pub(crate) fn why<G: ProseGame>(
    position: &G,
    reason: Reason,
    has_verdict: bool,
    narrator: &Narrator,
    solver: &mut Solver<G>,
) -> Vec<Line> {
    let best = reason.best;
    let (mut lines, text) = match reason.other {
        None if position.legal().len() == 1 => (
            Vec::new(),
            format!("The only choice is to {}.", best.action),
        ),
        None => (Vec::new(), "No choice here costs anything.".into()),
        Some(other) => {
            let facts = position.facts(best.action, other.action, solver);
            let verdict = format!(
                "Best is to {}: to {} costs {}, taking the chance to win from {} to {}. ",
                best.action,
                other.action,
                cost(other.cost),
                percent(best.win),
                percent(other.win)
            );
            let explanation = position.explanation([best.action, other.action], &facts, narrator);
            let verdict = if has_verdict { verdict } else { String::new() };
            (G::fact_lines(&facts), verdict + &explanation)
        }
    };
    lines.extend([Line::Reason(Box::new(reason)), Line::Text(text)]);
    lines
}

pub(crate) fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub(crate) fn signed_percent(chance: f64) -> String {
    format!("{:+.1}%", 100.0 * chance).replace("-0.0", "+0.0")
}

/// A cost is never nothing, even where it rounds to that.
pub(crate) fn cost(chance: f64) -> String {
    match chance {
        ..0.0005 => "under 0.1%".into(),
        _ => percent(chance),
    }
}
