//! The exact methods against plain iteration, each other, matches and figures from elsewhere.

use kyboi::{
    Bot, Grade, Pairing, Solvable,
    game::{Board, Extra, Pente, Pig, Seat, Variant},
};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::{plain_odds as reference, plain_solvers::placements};

const PIG_BOTS: [&str; 6] = ["hold1", "hold7", "hold20", "pace", "random", "optimal"];
const PENTE_BOTS: [&str; 3] = ["greedy", "random", "optimal"];

fn pig(target: u16) -> Pig {
    Pig::new(target, Seat::One, [0, 0], 0).unwrap()
}

fn pente(spots: u8, extra: Extra) -> Pente {
    Pente::new(
        Variant::new(spots, extra).unwrap(),
        Board::START,
        Seat::One,
        None,
    )
    .unwrap()
}

fn pairing<G: Solvable>(start: G, names: [&str; 2]) -> Pairing<G, Bot<G>, Bot<G>> {
    let [one, two] = names.map(|name| Bot::named(name, &start).unwrap());
    Pairing::new(start, one, two)
}

/// The first bot's chance going first, and going second.
fn chances<G: Solvable>(start: G, names: [&str; 2]) -> [f64; 2] {
    Seat::BOTH.map(|seat| {
        pairing(start.with_mover(seat).unwrap(), names)
            .odds()
            .unwrap()
            .win
    })
}

fn pairs<'a>(bots: &'a [&'a str]) -> impl Iterator<Item = [&'a str; 2]> {
    (0..bots.len()).flat_map(move |one| bots[one..].iter().map(move |&two| [bots[one], two]))
}

#[track_caller]
fn assert_near(found: [f64; 2], expected: [f64; 2], within: f64) {
    assert!(
        (0..2).all(|at| (found[at] - expected[at]).abs() < within),
        "{found:?} is not {expected:?}"
    );
}

#[test]
#[ignore = "part of the longer run"]
fn pig_agrees_with_plain_iteration_on_every_pair() {
    for target in [1, 2, 3, 7, 12, 45] {
        for names in pairs(&PIG_BOTS) {
            assert_near(
                chances(pig(target), names),
                reference::pig(target, names),
                1e-10,
            );
        }
    }
}

fn assert_pente_agrees(start: Pente, names: [&str; 2]) {
    let plain = reference::pente(start, &placements(start.variant().spots()), names);
    assert_near(chances(start, names), plain, 1e-9);
}

#[test]
#[ignore = "part of the longer run"]
fn pente_agrees_with_plain_iteration() {
    assert_pente_agrees(Pente::default(), ["greedy", "optimal"]);
    assert_pente_agrees(pente(7, Extra::Goal), ["random", "greedy"]);
}

#[test]
#[ignore = "part of the longer run"]
fn pente_agrees_with_plain_iteration_on_every_pair() {
    for start in [
        Pente::default(),
        pente(7, Extra::Goal),
        pente(8, Extra::None),
    ] {
        // This is the longest test by far, so it would leave a core idle.
        pairs(&PENTE_BOTS)
            .par_bridge()
            .for_each(|names| assert_pente_agrees(start, names));
    }
}

/// The first is from Todd Neller's Pig exercises, and the rest from separately written solvers.
/// Neller and Presser's paper of 2004 prints 58.74% and 47.76% for the second, which simulation also contradicts.
#[test]
fn odds_match_figures_from_elsewhere() {
    assert_near(
        chances(pig(100), ["hold20", "hold20"]),
        [0.5347, 0.4653],
        5e-5,
    );
    assert_near(
        chances(pig(100), ["optimal", "hold20"]),
        [0.571498, 0.508342],
        5e-7,
    );
    assert_near(
        chances(pig(100), ["optimal", "hold25"]),
        [0.551274, 0.490865],
        5e-7,
    );
    assert_near(
        chances(pig(100), ["optimal", "pace"]),
        [0.535053, 0.474167],
        5e-7,
    );
    assert_near(
        chances(Pente::default(), ["optimal", "random"]),
        [0.993455179, 0.991249345],
        1e-9,
    );
    assert_near(
        chances(Pente::default(), ["random", "random"]),
        [0.503558846, 0.496441154],
        1e-9,
    );
}

#[test]
fn every_bot_against_itself_is_even() {
    fn check<G: Solvable>(start: G, name: &str) {
        let [first, second] = chances(start, [name; 2]);
        assert!((first + second - 1.0).abs() < 1e-9, "{name}");
    }
    PIG_BOTS.iter().for_each(|name| check(pig(100), name));
    check(Pente::default(), "greedy");
    check(Pente::default(), "optimal");
}

#[test]
fn a_turn_that_all_but_never_succeeds_loses_no_accuracy() {
    let odds = pairing(pig(1000), ["hold1000"; 2]).odds().unwrap();
    assert!(
        (odds.win - 0.5).abs() < 1e-12 && (1e19..1e22).contains(&odds.actions.unwrap()),
        "{odds:?}"
    );
}

#[test]
#[ignore = "part of the longer run"]
fn long_matches_agree() {
    fn check<G: Solvable>(start: G, names: [&str; 2], games: u64) {
        let [one, two] = names.map(|name| Bot::named(name, &start).unwrap());
        let pairing = Pairing::alternating(start, one, two).unwrap();
        let (odds, tally) = (pairing.odds().unwrap(), pairing.play(games, 1).unwrap());
        let length = tally.actions as f64 / games as f64 / odds.actions.unwrap();
        assert!(
            (tally.rate() - odds.win).abs() < 1.5 * tally.margin() && (length - 1.0).abs() < 0.01,
            "{odds:?} {tally:?}"
        );
    }
    check(pig(100), ["hold20", "hold25"], 400_000);
    check(pig(100), ["random", "optimal"], 100_000);
    // If it played better from one seat, this would be over a point off.
    check(Pente::default(), ["greedy", "greedy"], 100_000);
    check(pente(6, Extra::Goal), ["greedy", "optimal"], 50_000);
}

#[test]
#[ignore = "part of the longer run"]
fn a_grades_loss_is_what_its_win_falls_short_by() {
    fn check<G: Solvable>(start: G, name: &str) {
        let grade = Grade::of(Bot::named(name, &start).unwrap(), &start).unwrap();
        assert_near(
            [grade.first, grade.second],
            chances(start, [name, "optimal"]),
            1e-9,
        );
        assert!(
            (grade.loss - (0.5 - grade.win)).abs() < 2e-9,
            "{name}: {grade:?}"
        );
        assert!(grade.habits.is_sorted_by(|a, b| a.loss >= b.loss));
        assert_eq!(grade.habits.len(), if name == "optimal" { 0 } else { 10 });
        if let [roll, hold] = grade.tendencies[..] {
            assert_near(
                [roll.loss + hold.loss, roll.visits + hold.visits],
                [grade.loss, grade.mistakes],
                1e-9,
            );
        }
    }
    PIG_BOTS.iter().for_each(|name| check(pig(100), name));
    check(Pente::default(), "greedy");
    check(Pente::default(), "random");
}

/// At 0 or n wins of n, the far end is n / (n + 1.96^2) away from the other extreme.
#[test]
fn a_matchs_interval_is_wilsons() {
    let mut tally = pairing(pig(2), ["pace"; 2]).play(1, 1).unwrap();
    let mut ends = |wins| {
        tally.wins = wins;
        tally.interval().map(|end| format!("{end:.4}"))
    };
    assert_eq!(ends([81, 182]), ["0.2553", "0.3662"]);
    assert_eq!(ends([0, 20]), ["0.0000", "0.1611"]);
    assert_eq!(ends([100, 0]), ["0.9630", "1.0000"]);
}

#[test]
fn random_gives_each_action_an_equal_run_of_the_lots() {
    use kyboi::{Lot, Player, game::Die};

    fn check<G: Solvable>(position: G) -> usize {
        let (legal, mut random) = (position.legal(), Bot::named("random", &position).unwrap());
        // The middles of 60 equal parts, which every length divides.
        for part in 0..60 {
            let lot = Lot::new(u64::MAX / 120 * (2 * part + 1));
            let expected = legal[part as usize * legal.len() / 60];
            assert_eq!(random.choose(&position, lot), expected);
            assert_eq!(lot.pick(&legal), Some(&expected));
        }
        legal.len()
    }
    assert_eq!(
        [0, 5].map(|total| check(Pig::new(9, Seat::One, [0, 0], total).unwrap())),
        [1, 2]
    );
    let rolled = |board| Pente::new(Variant::STANDARD, board, Seat::One, Some(Die::ALL[2])).ok();
    let positions = placements(10).into_iter().step_by(50).filter_map(rolled);
    assert_eq!(positions.map(check).max(), Some(5));
}
