//! Hints, in sentences.

use crate::{
    base::{Action, Game, Rating, text::percent},
    games::with_game,
    protocol::Hint,
};

/// What one of the ratings of `hint` is worth. Those that come to the same are told with the first of them.
pub(crate) fn rating_in_words(hint: &Hint, rating: &Rating) -> Option<String> {
    let ratings = &hint.ratings;
    let actions = ratings.iter().map(|rating| rating.action);
    let alike: Vec<Action> = actions
        .filter(|&other| with_game!(hint.position, it => it.come_to_the_same(rating.action, other)))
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
