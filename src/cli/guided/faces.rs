//! Reads what a person says that their real dice show.

use crate::base::{Dice, Die, Throw, Verb};
use crate::games::Position;

const ONE_FACE: &str = "A roll is one die here: type its face, as in 4.";
const TWO_FACES: &str = "A roll is two dice here: type both faces, each 1 to 6, as in 3 4.";

/// What is asked when a roll is due.
pub(super) fn question(dice: Dice) -> &'static str {
    match dice {
        Dice::One => "What does the die show (1-6)? ",
        Dice::Two => "What do the two dice show (as in 3 4)? ",
    }
}

/// What is said to a person who types something else then.
pub(super) fn reminder(dice: Dice) -> &'static str {
    match dice {
        Dice::One => "A roll is due: type the number that the die shows.",
        Dice::Two => "A roll is due: type the numbers that the two dice show, as in 3 4.",
    }
}

/// The throws that `words` name, or advice if they have the wrong number of faces.
/// `None` if they are not meant as faces.
pub(super) fn read(words: &[&str], position: Position) -> Option<Result<Vec<Throw>, &'static str>> {
    let digits = words.concat().replace(['+', ','], "");
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let faces: Option<Vec<Die>> = digits.bytes().map(|digit| Die::new(digit - b'0')).collect();
    match (position.dice(), faces) {
        (Dice::One, None) => None,
        (Dice::One, Some(faces)) => {
            // Where a player rolls until they hold, faces with spaces between them are several rolls.
            let rolls_on = position.info().verbs.contains(&Verb::HOLD.name);
            let is_run = rolls_on && faces.len() == words.len() && !words.contains(&"+");
            if faces.len() == 1 || is_run {
                Some(Ok(faces.into_iter().map(Throw::One).collect()))
            } else {
                Some(Err(ONE_FACE))
            }
        }
        (Dice::Two, Some(faces)) if faces.len().is_multiple_of(2) => {
            let throws = faces.chunks(2).map(|pair| Throw::Two(pair[0], pair[1]));
            Some(Ok(throws.collect()))
        }
        (Dice::Two, _) => Some(Err(TWO_FACES)),
    }
}
