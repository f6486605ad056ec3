//! Pente Grammai in words.

use super::{
    coach::Difference,
    counts::{Count, Found},
    ring,
    rules::Pente,
    variant::Extra,
};
use crate::base::{
    Action, Event, Game, Move, Narrator, Place,
    text::{alternatives, counted, sentence},
};

pub(super) fn rules(position: &Pente) -> String {
    let extra = match position.variant().extra() {
        Extra::Both => "Landing on either sacred line earns you another turn.",
        Extra::Goal => "Landing on your own goal line earns you another turn.",
        Extra::None => "Turns always alternate: no move earns another.",
    };
    format!(
        "Be the first to bring your five pieces onto your goal line.\n\
        - Roll, then move one of your pieces that many squares, counter-clockwise. \
        Pieces jump others, and go round again if they miss the goal.\n\
        - A square holds one piece, so you cannot land on one that is taken. Nothing is ever captured.\n\
        - Each end of the middle line is a sacred line, and one side's goal. It holds {} pieces \
        of either side, which all count from its square in the ring.\n\
        - {extra}\n\
        - If you can move you must, even off your goal line. If you cannot, you pass.\n\
        Say E opens with a 3: it jumps two pieces, lands on its goal line and scores.",
        position.variant().spots()
    )
}

pub(super) fn moment(position: &Pente) -> String {
    position
        .die()
        .map_or(String::new(), |die| format!("with a {die} to play"))
}

pub(super) fn explanation(
    position: &Pente,
    actions: [Action; 2],
    differences: &[Difference],
    narrator: &Narrator,
) -> String {
    let [best, other] = actions.map(|action| {
        format!(
            "piece {}",
            action.piece().expect("a choice is between moves")
        )
    });
    let wins = |way: Move| Action::Move(way.piece) == actions[0] && position.is_won_by(way);
    if position.moves().any(wins) {
        return format!("Moving {best} wins the game.");
    }
    let rival = narrator.name(position.status().seat().other());
    let told = |difference: &Difference| {
        let mut sides = [(&*best, difference.best), (&*other, difference.other)];
        sides.sort_by_key(|(_, found)| found.size());
        comparison(difference.count, sides, &rival)
    };
    let (pros, cons): (Vec<&Difference>, Vec<_>) = differences
        .iter()
        .partition(|difference| difference.lead() > 0);
    let lead = |differences: &[&Difference]| differences.iter().map(|it| it.lead()).sum::<i32>();
    let needed = (1..=pros.len()).find(|&count| lead(&pros[..count]) + lead(&cons) > 0);
    match (pros.first(), cons.first(), needed) {
        (None, None, _) => {
            "No reliable count tells the two moves apart, so this one is left unexplained.".into()
        }
        (None, Some(con), _) => format!(
            "The counts do not explain this one, as they favour {other}: {}.",
            told(con)
        ),
        (Some(pro), None, _) => sentence(&told(pro)),
        (Some(pro), Some(con), None) => format!(
            "{} But {}, so the counts do not explain the choice.",
            sentence(&told(pro)),
            told(con)
        ),
        (_, _, Some(needed)) => {
            let pros: Vec<String> = pros[..needed].iter().map(|pro| told(pro)).collect();
            let cons: Vec<&str> = cons.iter().map(|con| advantage(con.count)).collect();
            format!(
                "{} That outweighs {other}'s {}.",
                sentence(&pros.join(". Also, ")),
                cons.join(" and ")
            )
        }
    }
}

pub(super) fn event(event: Event, narrator: &Narrator) -> Option<String> {
    Some(match event {
        Event::Moved { player, way, .. } => {
            let moves = narrator.does(player, "move");
            format!("{moves} piece {} {}.", way.piece, course(way))
        }
        Event::ExtraTurn { player } => {
            format!(
                "A sacred line! {} an extra turn.",
                narrator.does(player, "get")
            )
        }
        Event::Passed { player } => {
            format!(
                "{} the turn, as no piece can move.",
                narrator.does(player, "forfeit")
            )
        }
        _ => return None,
    })
}

/// How two moves differ in a count. Each comes with its piece, the one with the lower count first.
fn comparison(
    count: Count,
    [(worse, less), (better, more)]: [(&str, Found); 2],
    rival: &str,
) -> String {
    let does = match count {
        Count::Point => {
            let home = counted(more.size().into(), "piece");
            return format!(
                "moving {better} leaves {home} home, and {worse} leaves {}",
                less.size()
            );
        }
        Count::ExtraTurn => {
            return format!("moving {better} earns another turn, and {worse} does not");
        }
        Count::Home => "brings a piece home".into(),
        Count::Force => format!("forces {rival} off the goal line"),
        Count::Sacred => "lands a piece that is not home on a sacred line".into(),
    };
    let faces = |found: Found| alternatives(found.faces().into_iter().flatten());
    let fewer = match less.size() {
        0 => "no roll does".into(),
        _ => format!("only a {}", faces(less)),
    };
    let more = faces(more);
    format!("after moving {better}, a {more} {does}; after {worse}, {fewer}")
}

fn advantage(count: Count) -> &'static str {
    match count {
        Count::Point => "higher score",
        Count::ExtraTurn => "extra turn",
        Count::Home => "better chance to score next",
        Count::Force => "greater threat to force a piece off its goal",
        Count::Sacred => "easier way to a sacred line",
    }
}

/// Where a move goes, without the numbers of the squares.
pub(super) fn course(Move { piece, from, to }: Move) -> String {
    const COUNTS: [&str; 9] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
    ];
    let to_go = |place: Place| ring::short_of_goal(place, piece.owner());
    match (to_go(from), to_go(to), ring::is_sacred(to.square())) {
        (_, 0, _) => "onto its goal line".into(),
        (0, _, true) => "off its goal to the other sacred line".into(),
        (0, _, false) => "off its goal line".into(),
        (before, after, true) if after > before => {
            "past its goal and onto the other sacred line".into()
        }
        (before, after, false) if after > before => "past its goal, to go round again".into(),
        (_, _, true) => "onto the other sacred line".into(),
        (_, after, false) => format!(
            "along, to {} short of its goal",
            COUNTS[usize::from(after) - 1]
        ),
    }
}
