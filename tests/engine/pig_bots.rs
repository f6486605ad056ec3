//! The real bots under the real rules of Pig.

use std::collections::BTreeMap;

use kyboi::game::{Action, Die, Game, Pig, Seat, Status};
use kyboi::{Bot, Lot, Player};

/// How one turn of `bot` ends: the chance of each number of points gained.
fn turn(bot: &mut Bot<Pig>, start: Pig) -> BTreeMap<u16, f64> {
    let mut gains = BTreeMap::new();
    let mut open = BTreeMap::from([(0, (start, 1.0))]);
    while let Some((_, (position, chance))) = open.pop_first() {
        let action = bot.choose(&position, Lot::new(0));
        for face in Die::ALL {
            let next = position.after(action.with_face(face), |_| ()).unwrap();
            if next.status() == Status::Turn(Seat::One) {
                open.entry(next.total()).or_insert((next, 0.0)).1 += chance / 6.0;
            } else {
                *gains.entry(next.score()[0] - start.score()[0]).or_default() += chance / 6.0;
            }
        }
    }
    gains
}

/// Todd Neller's figures, from Nifty Assignments 2010.
#[test]
fn a_hold_at_20_turn_has_the_published_distribution() {
    let gains = turn(
        &mut Bot::named("hold20", &Pig::default()).unwrap(),
        Pig::default(),
    );
    let printed: Vec<_> = gains
        .iter()
        .map(|(points, chance)| format!("{points} {chance:.6}"))
        .collect();
    let published = [
        "0 0.624541",
        "20 0.099713",
        "21 0.094991",
        "22 0.074189",
        "23 0.054196",
        "24 0.035198",
        "25 0.017173",
    ];
    assert_eq!(printed, published);
}

#[test]
fn pace_rounds_down_and_never_holds_before_a_roll() {
    let choice = |score, total| {
        let position = Pig::new(1000, Seat::Two, score, total).unwrap();
        let mut pace = Bot::named("pace", &position).unwrap();
        pace.choose(&position, Lot::new(0))
    };
    assert_eq!(choice([0, 5], 19), Action::Roll);
    assert_eq!(choice([0, 5], 20), Action::Hold);
    assert_eq!(choice([0, 900], 0), Action::Roll);
    assert_eq!(choice([0, 900], 2), Action::Hold);
    assert_eq!(choice([971, 0], 500), Action::Roll);
}
