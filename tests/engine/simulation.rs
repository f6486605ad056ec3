//! Seeded matches against known figures.

use kyboi::{
    Engine,
    reply::{Answer, Figures, Tally},
};

fn tally(options: &str) -> Tally {
    let reply = Engine::new()
        .execute(&format!("match {options} seed=1"))
        .unwrap();
    match reply.outcome() {
        Ok(Answer::Study(report)) if let Figures::Match(played) = report.figures => played.tally,
        _ => panic!("{reply}"),
    }
}

fn assert_rate(options: &str, expected: f64) {
    let tally = tally(options);
    // One and a half margins are three standard errors.
    assert!(
        (tally.rate() - expected).abs() < 1.5 * tally.margin(),
        "{options}: {}",
        tally.rate()
    );
}

/// From Todd Neller's Pig exercises.
#[test]
fn the_first_of_two_hold20_players_wins_as_published() {
    assert_rate("pig p1=hold20 p2=hold20 turn=1 games=1000000", 0.5347);
}

#[test]
fn matches_agree_with_the_exact_values() {
    assert_rate("pig p1=optimal p2=hold20 turn=1 games=40000", 0.571498);
    assert_rate("pig p1=optimal p2=hold20 turn=2 games=40000", 0.508342);
    assert_rate(
        "pig p1=optimal p2=hold20 games=40000",
        (0.571498 + 0.508342) / 2.0,
    );
    assert_rate("pente p1=optimal p2=optimal turn=1 games=20000", 0.506294);
}

#[test]
fn greedy_beats_random_clearly_and_loses_to_optimal() {
    let against_random = tally("pente p1=greedy p2=random games=2000");
    assert!(against_random.rate() - against_random.margin() > 0.9);
    let against_optimal = tally("pente p1=greedy p2=optimal games=5000");
    assert!(against_optimal.rate() + against_optimal.margin() < 0.5);
}

#[test]
fn random_holds_half_the_time() {
    // Every later turn wins with any face but 1, so the side that begins one wins 6 times in 7.
    let (holding, rolling) = (1.0 / 7.0, 6.0 / 7.0);
    let options = "pig p1=random p2=hold20 score=98,99 total=1 turn=1 games=100000";
    assert_rate(options, (holding + rolling) / 2.0);
}

/// A turn is two actions: its roll, and a move or pass.
fn rolls_a_game(options: &str) -> f64 {
    let tally = tally(&format!("pente p1=optimal p2=optimal {options}"));
    tally.actions as f64 / 2.0 / tally.games() as f64
}

#[test]
#[ignore = "part of the longer run"]
fn five_spots_make_a_perfect_game_very_long() {
    assert_eq!(rolls_a_game("games=100000").round(), 36.0);
    let rolls = rolls_a_game("spots=5 games=5000");
    assert!((11_000.0..12_200.0).contains(&rolls), "{rolls}");
}
