//! Pig in words.

use super::{
    coach::Stakes,
    rules::{Finish, Pig},
};
use crate::base::{
    Action, Event, Game, Narrator,
    text::{counted, percent},
};

pub(super) fn introduction() -> String {
    "Pig: roll as often as you dare, then hold to bank the points. \
    A 1 ends your turn, and loses what you have not banked."
        .into()
}

pub(super) fn rules(position: &Pig) -> String {
    let finish = match position.finish() {
        Finish::Reach => "You win the moment your score and turn total together reach the target.",
        Finish::Hold => "You win by holding when that brings your score to the target or more.",
    };
    format!(
        "Two players race to {} with one die.\n\
        - A turn begins with a roll. A 2 to 6 adds to your turn total.\n\
        - Then you choose: roll again, or hold. Holding banks the turn total, which makes it part \
        of your score for good, and ends your turn.\n\
        - A 1 ends your turn, and the turn total is lost. Your score is safe.\n\
        - {finish}\n\
        Say you roll 4, then 6: your turn total is 10. Hold, and you have 10 points. \
        Roll on, and five times in six you add to them, but a 1 loses all 10.",
        counted(position.target().into(), "point")
    )
}

pub(super) fn moment(position: &Pig) -> String {
    format!("with {} at stake", position.total())
}

pub(super) fn explanation(
    position: &Pig,
    best: Action,
    stakes: &Stakes,
    narrator: &Narrator,
) -> String {
    let [own, other] = position.standing();
    let total = position.total();
    if position.has_enough() {
        return "Holding wins the game, and a 1 would lose the turn total.".into();
    }
    let onward = stakes.change.map_or("to the end".into(), |change| {
        format!("until the turn total is {change}")
    });
    let passed = stakes.hold.filter(|&hold| hold <= total);
    let advice = match (best, passed, stakes.change) {
        (Action::Hold, Some(hold), Some(change)) => {
            format!("first holds at {hold}, and from {total} next rolls again at {change}")
        }
        (Action::Hold, Some(hold), None) if hold < total => {
            format!("first holds at {hold}, and does not roll again above {total}")
        }
        (Action::Hold, _, None) => format!("holds from {total} on"),
        (Action::Hold, None, Some(change)) => format!("holds, but rolls again at {change}"),
        (_, Some(hold), _) => format!("holds at {hold}, but from {total} rolls on {onward}"),
        (_, None, _) => format!("rolls on {onward}"),
    };
    let is_alike = stakes.level == stakes.hold;
    let too = if is_alike { " too" } else { "" };
    let level = match stakes.level {
        _ if own == other => String::new(),
        Some(level) => format!("; at level scores, it first holds at {level}{too}"),
        None => format!("; at level scores, it rolls to the end{too}"),
    };
    format!(
        "At {own} to {other}, perfect play {advice}{level}. \
        A 1 would leave {} chance to win at {}; a hold would make it {} to {other}, and {}.",
        narrator.whose(position.status().seat()),
        percent(stakes.bust),
        own + total,
        percent(stakes.bank)
    )
}

pub(super) fn event(event: Event, narrator: &Narrator) -> Option<String> {
    let in_words = |points: u16| counted(points.into(), "point");
    Some(match event {
        Event::Rolled {
            player,
            throw,
            total: Some(total @ 1..),
        } => {
            format!(
                "{}, for a turn total of {total}.",
                narrator.rolls(player, throw)
            )
        }
        Event::Busted { lost: 0, .. } => "That ends the turn.".into(),
        Event::Busted { lost, .. } => format!("That ends the turn, and costs {}.", in_words(lost)),
        Event::Wiped { player, lost, .. } => {
            let whose = narrator.whose(player);
            format!(
                "Wiped out! {} whole score goes from {lost} back to 0.",
                narrator.opening(&whose)
            )
        }
        Event::Held {
            player,
            points,
            score,
        } => {
            let holds = narrator.does(player, "hold");
            format!(
                "{holds}, banking {}: {}.",
                in_words(points),
                narrator.scores(score)
            )
        }
        _ => return None,
    })
}

pub(super) fn rolls_past_the_last_question(position: &Pig, bot: &str) -> String {
    let total = position.last_total();
    format!(
        "Bot {bot} can still roll at a turn total of {total}, the highest that it is asked about. It then rolls until it busts."
    )
}
