//! The referee, with players of the caller's own.

use kyboi::{
    DiceMode, Engine, Lot, Player, Referee, Refusal,
    game::{Action, Game, Illegal, Pente, Piece, Pig, Seat, Status},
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
        Refusal::Illegal(Illegal::NotYourPiece { .. })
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
        Refusal::Illegal(Illegal::WrongGame { .. })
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
