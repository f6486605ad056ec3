//! Hints and reasons, in sentences.

use crate::{
    base::{
        Action, Narrator, Rating, Solver,
        text::{cost, percent},
    },
    games::Listed,
    play::reason::Reason,
    protocol::reply::line::Line,
};

/// What one of the `ratings`, which are best first, is worth. Those that come to the same are told with the first of them.
pub(super) fn hint<G: Listed>(position: &G, rating: &Rating, ratings: &[Rating]) -> Option<String> {
    let actions = ratings.iter().map(|rating| rating.action);
    let alike: Vec<Action> = actions
        .filter(|&other| position.come_to_the_same(rating.action, other))
        .collect();
    let actions = Action::any_in_words(&alike);
    let win = percent(rating.win);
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
pub(crate) fn why<G: Listed>(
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
            format!("The only choice is to {}.", best.action.in_words()),
        ),
        None => (Vec::new(), "No choice here costs anything.".into()),
        Some(other) => {
            let verdict = format!(
                "Best is to {}: to {} costs {}, taking the chance to win from {} to {}. ",
                best.action.in_words(),
                other.action.in_words(),
                cost(other.cost),
                percent(best.win),
                percent(other.win)
            );
            let explanation = position.explain(best.action, other.action, narrator, solver);
            let verdict = if has_verdict { verdict } else { String::new() };
            let facts = explanation.facts.into_iter().map(Line::Fact);
            (facts.collect(), verdict + &explanation.text)
        }
    };
    lines.extend([Line::Reason(Box::new(reason)), Line::Text(text)]);
    lines
}
