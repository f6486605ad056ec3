//! The fast solvers against the plain ones, and against figures from elsewhere.

use kyboi::{
    Bot, Lot, Player, Solvable, Solver,
    game::{Action, Board, Extra, Pente, Piece, Pig, Place, Seat, Variant},
};

use crate::{
    plain_pig::PlainPig,
    plain_solvers::{Next, PlainPente, placements},
};

/// What the documentation promises.
const ACCURACY: f64 = 1e-9;

fn pig(target: u16, score: [u16; 2], total: u16) -> Pig {
    Pig::new(target, Seat::One, score, total).unwrap()
}

fn variant(spots: u8, extra: Extra) -> Variant {
    Variant::new(spots, extra).unwrap()
}

fn every_variant() -> impl Iterator<Item = Variant> {
    (5..=10).flat_map(|spots| [Extra::Both, Extra::Goal, Extra::None].map(|x| variant(spots, x)))
}

fn first_player<G: Solvable>(start: G) -> f64 {
    Solver::new(&start)
        .unwrap()
        .chance(&start, Seat::One)
        .unwrap()
}

fn best_action(position: Pig) -> Action {
    let mut solver = Solver::new(&position).unwrap();
    let mut ratings = solver.ratings(&position).unwrap();
    ratings.next().unwrap().action
}

#[test]
#[ignore = "part of the longer run"]
fn pig_agrees_with_the_plain_solver_everywhere() {
    for target in [1, 2, 3, 7, 25, 100] {
        let plain = PlainPig::solve(kyboi::game::Rules::Classic, 1, target.into());
        let mut solver = Solver::new(&pig(target, [0, 0], 0)).unwrap();
        for (mine, theirs) in (0..target).flat_map(|a| (0..target).map(move |b| (a, b))) {
            for total in 0..target - mine {
                let expected = plain.value(mine.into(), theirs.into(), total.into());
                for (seat, score) in [(Seat::One, [mine, theirs]), (Seat::Two, [theirs, mine])] {
                    let position = Pig::new(target, seat, score, total).unwrap();
                    let error = solver.chance(&position, seat).unwrap() - expected;
                    assert!(error.abs() < ACCURACY, "{position:?} is off by {error}");
                }
            }
        }
    }
}

/// The same position with the colours exchanged.
fn mirrored(position: &Pente) -> Pente {
    let places = std::array::from_fn(|index| {
        let place = position.board().place(Piece::ALL[(index + 5) % 10]);
        Place::new((place.square() + 5) % 10, place.spot()).unwrap()
    });
    let board = Board::new(places).unwrap();
    Pente::new(position.variant(), board, Seat::Two, None).unwrap()
}

fn assert_pente_agrees(variant: Variant) {
    let plain = PlainPente::new(variant);
    let mut solver = Solver::new(&plain.positions[0]).unwrap();
    for (position, expected) in plain.positions.iter().zip(plain.solve()) {
        for (position, seat) in [(*position, Seat::One), (mirrored(position), Seat::Two)] {
            let error = solver.chance(&position, seat).unwrap() - expected;
            assert!(error.abs() < ACCURACY, "{position:?} is off by {error}");
        }
    }
}

#[test]
#[ignore = "part of the longer run"]
fn pente_agrees_with_the_plain_solver_everywhere() {
    assert_pente_agrees(Variant::STANDARD);
    assert_pente_agrees(variant(5, Extra::Goal));
    assert_pente_agrees(variant(8, Extra::None));
}

#[test]
#[ignore = "part of the longer run"]
fn every_pente_variant_agrees_with_the_plain_solver() {
    every_variant().for_each(assert_pente_agrees);
}

/// The error bound of `docs/solvers.md`, computed from the real rules.
#[test]
#[ignore = "part of the longer run"]
fn every_pente_variant_meets_the_error_bound() {
    const NEAR: f64 = 1e-8;
    for variant in every_variant() {
        let plain = PlainPente::new(variant);
        let mut solver = Solver::new(&plain.positions[0]).unwrap();
        let chance = |position| solver.chance(position, Seat::One).unwrap();
        let values: Vec<f64> = plain.positions.iter().map(chance).collect();
        let residual = (0..values.len())
            .map(|index| (plain.look_ahead(index, &values) - values[index]).abs())
            .fold(0.0, f64::max);

        let near_best = |moves: &[Next]| -> Vec<Next> {
            let best = moves
                .iter()
                .map(|next| next.worth(&values))
                .fold(0.0, f64::max);
            let is_near = |next: &Next| next.worth(&values) > best - NEAR;
            moves.iter().copied().filter(is_near).collect()
        };
        let good: Vec<Vec<_>> = (0..values.len())
            .map(|index| plain.rolls(index).map(near_best).collect())
            .collect();

        // The highest chance that good moves keep a game going for `rolls` more rolls.
        let (mut alive, mut rolls) = (vec![1.0; values.len()], 0.0);
        let bound = loop {
            let survives = |next: &Next| match *next {
                Next::Win => 0.0,
                Next::Again(index) | Next::HandOver(index) => alive[index as usize],
            };
            let longest = |moves: &Vec<Next>| moves.iter().map(survives).fold(0.0, f64::max);
            let step = |faces: &Vec<Vec<Next>>| faces.iter().map(longest).sum::<f64>() / 6.0;
            alive = good.iter().map(step).collect();
            rolls += 1.0;
            let mean_length = rolls / (1.0 - alive.iter().copied().fold(0.0, f64::max)).max(0.0);
            if residual * mean_length < ACCURACY || rolls > 20_000.0 {
                break residual * mean_length;
            }
        };
        println!("{variant:?}: residual {residual:.1e}, error below {bound:.1e} by roll {rolls}");
        assert!(bound < ACCURACY && 2.0 * bound < NEAR, "{variant:?}");
    }
}

/// This makes the values the only solution of their equations.
#[test]
#[ignore = "part of the longer run"]
fn no_way_of_playing_pente_avoids_the_end() {
    for variant in every_variant() {
        let plain = PlainPente::new(variant);
        let mut endless = vec![true; plain.positions.len()];
        for _ in 0..100 {
            for index in 0..endless.len() {
                let stays = |next: &Next| match *next {
                    Next::Win => false,
                    Next::Again(index) | Next::HandOver(index) => endless[index as usize],
                };
                let can_stay = plain.rolls(index).all(|moves| moves.iter().any(stays));
                endless[index] = can_stay;
            }
        }
        assert!(!endless.contains(&true), "{variant:?}");
    }
}

#[test]
fn first_player_values_match_two_other_solvers() {
    let pente = |variant| Pente::new(variant, Board::START, Seat::One, None).unwrap();
    let figures = [
        (first_player(pig(10, [0, 0], 0)), "0.709424322598"),
        (first_player(pig(20, [0, 0], 0)), "0.615558549805"),
        (first_player(pig(50, [0, 0], 0)), "0.546150844167"),
        (first_player(pig(100, [0, 0], 0)), "0.530592725274"),
        (first_player(pig(200, [0, 0], 0)), "0.521529324244"),
        (first_player(pig(1000, [0, 0], 0)), "0.509637418487"),
        (first_player(Pente::default()), "0.506294051189"),
        (
            first_player(pente(variant(5, Extra::Both))),
            "0.499428548409",
        ),
        (
            first_player(pente(variant(10, Extra::None))),
            "0.506455624223",
        ),
    ];
    for (computed, expected) in figures {
        assert_eq!(format!("{computed:.12}"), expected);
    }
}

/// Neller and Presser, "Optimal Play of the Dice Game Pig", The UMAP Journal 25(1), 2004.
#[test]
fn pig_matches_the_published_solution() {
    assert_eq!(format!("{:.4}", first_player(Pig::default())), "0.5306");
    let holds =
        |total| (0..100).any(|theirs| best_action(pig(100, [0, theirs], total)) == Action::Hold);
    assert_eq!((1..100).find(|&total| holds(total)), Some(21));
    assert_eq!(best_action(pig(100, [78, 99], 20)), Action::Roll);
}

#[test]
fn a_solver_follows_a_change_of_rules() {
    let mut solver = Solver::new(&pig(10, [0, 0], 0)).unwrap();
    let long = pig(200, [0, 0], 0);
    assert_eq!(solver.chance(&long, Seat::One), Ok(first_player(long)));
    assert!(solver.chance(&pig(1001, [0, 0], 0), Seat::One).is_err());

    let plain = Pente::new(variant(10, Extra::None), Board::START, Seat::One, None).unwrap();
    let mut solver = Solver::new(&Pente::default()).unwrap();
    assert_eq!(solver.chance(&plain, Seat::One), Ok(first_player(plain)));
}

#[test]
fn pig_can_roll_above_a_total_where_it_holds() {
    let has_gap = |mine, theirs| {
        let best = (1..100 - mine).map(|total| best_action(pig(100, [mine, theirs], total)));
        best.skip_while(|&action| action == Action::Roll)
            .any(|action| action == Action::Roll)
    };
    assert!((0..100).any(|mine| (0..100).any(|theirs| has_gap(mine, theirs))));
}

#[test]
fn pente_has_the_known_number_of_placements() {
    assert_eq!(placements(10).len(), 67_268);
    assert_eq!(placements(5).len(), 60_646);
}

#[test]
#[ignore = "part of the longer run"]
fn pigs_table_of_holds_gives_the_first_of_the_ratings() {
    let long = pig(1000, [0, 0], 0);
    let far = (0..300_000_u32).map(|n| [n * 7 % 900, n * 13 % 997, n % 97].map(|x| x as u16));
    let far = far.map(|[mine, theirs, total]| pig(1000, [mine, theirs], total));
    let mut solver = Solver::new(&long).unwrap();
    let mut optimal = Bot::named("optimal", &long).unwrap();
    let scores = (0..100).flat_map(|mine| (0..100).map(move |theirs| [mine, theirs]));
    let near =
        scores.flat_map(|score| (2..100 - score[0]).map(move |total| pig(100, score, total)));
    for position in near.chain(far) {
        assert_eq!(
            optimal.choose(&position, Lot::new(0)),
            solver.ratings(&position).unwrap().next().unwrap().action,
            "{position:?}"
        );
    }
}
