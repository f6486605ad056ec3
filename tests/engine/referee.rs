//! The referee, with players of the caller's own.

use kyboi::{
    DiceMode, Engine, Lot, Player, Referee, Refusal,
    game::{Action, Game, IllegalAction, Pente, Piece, Pig, Seat, Status},
};

use crate::support::Talk;

/// Rolls when it must, and otherwise always does the same.
struct Stubborn(Action);

impl<G: Game> Player<G> for Stubborn {
    fn choose(&mut self, position: &G, _: Lot) -> Action {
        match *position.legal() {
            [Action::Roll] => Action::Roll,
            _ => self.0,
        }
    }
}

#[test]
fn a_player_with_an_illegal_action_is_refused_and_not_seated() {
    let mut referee = Referee::new(Pente::default(), 42, DiceMode::Auto);
    let thief = Stubborn(Action::Move(Piece::named('a').unwrap()));
    let refusal = referee.seat(Seat::One, Some(thief)).unwrap_err();
    assert!(matches!(
        refusal,
        Refusal::IllegalAction(IllegalAction::NotYourPiece { .. })
    ));
    assert_eq!(
        (*referee.position(), referee.steps().len()),
        (Pente::default(), 0)
    );

    referee.act(Action::Roll).unwrap();
    assert_eq!(referee.position().die().unwrap().pips(), 2);
}

#[test]
fn an_illegal_reply_takes_back_the_action_that_led_to_it() {
    let mut referee = Referee::new(Pig::default(), 42, DiceMode::Auto);
    referee
        .seat(Seat::Two, Some(Stubborn(Action::Pass)))
        .unwrap();
    referee.act(Action::Roll).unwrap();
    let before = *referee.position();
    let refusal = referee.act(Action::Hold).unwrap_err();
    assert!(matches!(
        refusal,
        Refusal::IllegalAction(IllegalAction::WrongGame { .. })
    ));
    assert_eq!((*referee.position(), referee.steps().len()), (before, 1));

    referee.act(Action::Roll).unwrap();
    assert_eq!(referee.position().total(), 8);
}

#[test]
fn two_players_play_to_the_end() {
    let mut referee: Referee<Pig> = Referee::new(Pig::default(), 1, DiceMode::Auto);
    for seat in Seat::BOTH {
        referee
            .seat(seat, Some(Box::new(Stubborn(Action::Hold))))
            .unwrap();
    }
    assert!(matches!(referee.position().status(), Status::Won(_)));
}

#[test]
fn the_action_limit_is_exact_and_a_bot_that_reaches_it_changes_nothing() {
    let mut engine = Engine::safe();
    engine.ok("new pig target=10000 dice=manual p2=hold2");
    for _ in 0..9_999 {
        engine.ok("roll 1");
    }
    // The bot's roll would be the last action, and its hold one too many.
    let before = engine.snapshot();
    assert!(engine.ask("roll 2").starts_with("error limit"));
    assert_eq!(engine.snapshot(), before);
    engine.ok("roll 1");
    assert!(engine.ask("roll 1").starts_with("error limit"));
}

fn faces(engine: &mut kyboi::Engine, count: usize) -> String {
    use crate::support::{Talk, field};
    (0..count)
        .map(|_| field(&engine.ok("roll"), "rolled", "die").to_owned())
        .collect()
}

#[test]
fn seed_42_gives_the_documented_faces_and_undo_puts_them_back_in_order() {
    let mut engine = kyboi::Engine::new();
    engine.execute("new pig seed=42 p2=human");
    assert_eq!(faces(&mut engine, 6), "261562");
    (0..4).for_each(|_| drop(engine.execute("undo")));
    assert_eq!(faces(&mut engine, 8), "15623145");
}

#[test]
fn the_coin_is_fair_and_says_nothing_about_the_first_die() {
    let (mut counts, mut engine) = (std::collections::HashMap::new(), kyboi::Engine::new());
    for seed in 0..12_000 {
        engine.execute(&format!("new pig seed={seed} turn=random p2=human"));
        *counts
            .entry(engine.execute("roll").unwrap().to_string())
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 12 && counts.values().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

/// The history keeps few positions, and finds the rest again.
#[test]
fn earlier_positions_are_those_that_a_plain_list_holds() {
    use crate::support::Talk;
    let mut engine = kyboi::Engine::new();
    engine.ok("new pente seed=1");
    let (mut plain, mut longest) = (vec![engine.ok("state")], 0);
    for round in 1..600 {
        if round % 50 != 0 && engine.play(round / 2).is_some() {
            plain.push(engine.ok("state"));
        } else {
            for _ in 0..(1 + round / 50 * 7 % 40).min(plain.len() - 1) {
                engine.ok("undo");
                plain.pop();
            }
        }
        for (actions, state) in plain.iter().enumerate() {
            assert_eq!(engine.ok(&format!("state {actions}")), *state);
        }
        longest = longest.max(plain.len());
    }
    assert!(longest > 100);
}
