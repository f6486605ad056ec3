//! Exact evaluations of the real bots under the real rules of Pig.

use std::collections::BTreeMap;

use super::{Bot, Lot, Player};
use crate::game::{Action, Die, Game, Pig, Seat, Status};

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

/// The chance that `name` beats `rival` in a game to 100, going first and going second.
fn exact_chances(name: &str, rival: &str) -> [String; 2] {
    let mut bots = [name, rival].map(|name| Bot::named(name, &Pig::default()).unwrap());
    // By bot, its score and the other's: its win chance as it begins a turn.
    let mut value = vec![[[0.0; 100]; 100]; 2];
    for (a, b) in (0..100)
        .rev()
        .flat_map(|a| (0..100).rev().map(move |b| (a, b)))
    {
        // Each side's value is `gain + bust * (1 - the other's)`.
        let [first, second] =
            [(0, a, b), (1, b, a)].map(|(side, mine, theirs): (usize, u16, u16)| {
                let start = Pig::new(100, Seat::One, [mine, theirs], 0).unwrap();
                let mut gains = turn(&mut bots[side], start);
                let bust = gains.remove(&0).unwrap();
                let reply = &value[1 - side][usize::from(theirs)];
                let worth =
                    |points: u16| 1.0 - reply.get(usize::from(mine + points)).unwrap_or(&0.0);
                let gain: f64 = gains
                    .iter()
                    .map(|(&points, chance)| chance * worth(points))
                    .sum();
                (gain, bust)
            });
        let solve = |(gain, bust): (f64, f64), (their_gain, their_bust): (f64, f64)| {
            (gain + bust * (1.0 - their_gain - their_bust)) / (1.0 - bust * their_bust)
        };
        value[0][usize::from(a)][usize::from(b)] = solve(first, second);
        value[1][usize::from(b)][usize::from(a)] = solve(second, first);
    }
    [value[0][0][0], 1.0 - value[1][0][0]].map(|chance| format!("{chance:.6}"))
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

/// From Todd Neller's Pig exercises.
#[test]
fn the_first_of_two_hold20_players_has_the_published_edge() {
    let first: f64 = exact_chances("hold20", "hold20")[0].parse().unwrap();
    assert_eq!(format!("{first:.4}"), "0.5347");
}

/// Neller and Presser's paper of 2004 prints 58.74% and 47.76% here, which
/// exact evaluation and simulation both contradict.
#[test]
fn optimal_against_hold20() {
    assert_eq!(exact_chances("optimal", "hold20"), ["0.571498", "0.508342"]);
}

#[test]
fn pace_against_optimal() {
    assert_eq!(exact_chances("pace", "optimal"), ["0.525833", "0.464947"]);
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
