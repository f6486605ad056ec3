//! Plain odds: in-place iteration over every position, with the real rules and bots. The
//! tests check the fast methods against it, and the benchmark uses it as its baseline.

use std::collections::HashMap;

use kyboi::{
    Bot, Lot, Player, Solvable,
    game::{Action, Board, Die, Game, Pente, Piece, Pig, Place, Seat, Status, Step},
};

/// Iteration ends with a sweep that changes no chance by more than this.
const TOLERANCE: f64 = 1e-13;

/// The actions that a bot takes, each as often as the others.
fn choice<G: Solvable>(bot: &mut (Bot<G>, bool), position: &G) -> Vec<Action> {
    match bot {
        (_, true) => position.legal().to_vec(),
        (bot, false) => vec![bot.choose(position, Lot::new(0))],
    }
}

fn hire<G: Solvable>(names: [&str; 2], rules: &G) -> [(Bot<G>, bool); 2] {
    names.map(|name| {
        (
            Bot::named(name, rules).expect("it plays this game"),
            name == "random",
        )
    })
}

/// The first bot's chance in Pig when it starts, and when it does not.
pub fn pig(target: u16, names: [&str; 2]) -> [f64; 2] {
    let at = |mine, theirs, total| {
        Pig::new(target, Seat::One, [mine, theirs], total).expect("it is below the target")
    };
    let size = usize::from(target);
    let index = |side: usize, mine: u16, theirs: u16, total: u16| {
        ((side * size + usize::from(mine)) * size + usize::from(theirs)) * size + usize::from(total)
    };
    let mut bots = hire(names, &at(0, 0, 0));
    let mut positions = Vec::new();
    for (mine, theirs) in (0..target)
        .rev()
        .flat_map(|mine| (0..target).rev().map(move |theirs| (mine, theirs)))
    {
        for (side, total) in
            (0..2).flat_map(|side| (0..target - mine).rev().map(move |total| (side, total)))
        {
            let choice = choice(&mut bots[side], &at(mine, theirs, total));
            let holds = if choice.contains(&Action::Hold) {
                1.0 / choice.len() as f64
            } else {
                0.0
            };
            positions.push((side, mine, theirs, total, holds));
        }
    }
    let mut values = vec![0.5; 2 * size.pow(3)];
    loop {
        let mut change: f64 = 0.0;
        for &(side, mine, theirs, total, holds) in &positions {
            let handed_over = |points| 1.0 - values[index(1 - side, theirs, mine + points, 0)];
            let gained = |pips| match mine + total + pips < target {
                true => values[index(side, mine, theirs, total + pips)],
                false => 1.0,
            };
            let roll = (handed_over(0) + (2..=6).map(gained).sum::<f64>()) / 6.0;
            let value = holds * handed_over(total) + (1.0 - holds) * roll;
            let slot = &mut values[index(side, mine, theirs, total)];
            change = change.max((value - *slot).abs());
            *slot = value;
        }
        if change <= TOLERANCE {
            return [values[index(0, 0, 0, 0)], 1.0 - values[index(1, 0, 0, 0)]];
        }
    }
}

/// The same in Pente Grammai, from `start`. `boards` are all placements, with each side's squares in order.
pub fn pente(start: Pente, boards: &[Board], names: [&str; 2]) -> [f64; 2] {
    let positions: Vec<Pente> = boards
        .iter()
        .filter_map(|&board| Pente::new(start.variant(), board, Seat::One, None).ok())
        .collect();
    let key = |position: &Pente, mover: Seat| {
        let field = |(piece, place): (Piece, Place)| {
            1_u64
                << (3
                    * ((place.square() + 5 * mover.index() as u8) % 10
                        + 10 * u8::from(piece.owner() != mover)))
        };
        position.board().pieces().map(field).sum::<u64>()
    };
    let index: HashMap<u64, usize> = positions
        .iter()
        .map(|at| key(at, Seat::One))
        .zip(0..)
        .collect();
    let (mut bots, count) = (hire(names, &start), positions.len());
    // The first bot's chance in each position with it to roll, then with the other, then at each end.
    let mut values = [vec![0.5; 2 * count], vec![1.0, 0.0]].concat();
    let (mut ways, mut begins) = (Vec::new(), vec![0]);
    for (side, position) in
        (0..2).flat_map(|side| positions.iter().map(move |position| (side, position)))
    {
        for die in Die::ALL {
            let rolled = position
                .after(Step::Roll(die), |_| ())
                .expect("a roll is due");
            let choice = choice(&mut bots[side], &rolled);
            for action in &choice {
                let next = rolled
                    .after(action.with_face(die), |_| ())
                    .expect("it is legal");
                let slot = match next.status() {
                    Status::Won(_) => 2 * count + side,
                    Status::Turn(mover) => {
                        (side ^ mover.index()) * count + index[&key(&next, mover)]
                    }
                };
                ways.push((slot, 1.0 / (6 * choice.len()) as f64));
            }
        }
        begins.push(ways.len());
    }
    loop {
        let mut change: f64 = 0.0;
        for (slot, span) in begins.windows(2).enumerate() {
            let value: f64 = ways[span[0]..span[1]]
                .iter()
                .map(|&(next, chance)| chance * values[next])
                .sum();
            change = change.max((value - values[slot]).abs());
            values[slot] = value;
        }
        if change <= TOLERANCE {
            return [0, count].map(|side| values[side + index[&key(&start, Seat::One)]]);
        }
    }
}
