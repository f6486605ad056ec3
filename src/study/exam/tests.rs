//! Examinations of bots that are closures, with no process.

use std::collections::HashSet;

use super::{Decision, Exam, Next, Question};
use crate::{
    base::{Action, Game, Lots, Seat, Seed},
    games::pig::{Finish, Pig},
    play::{
        bot::Bot,
        outside_player::{Scope, WhyPlayed},
    },
    study::pairing::Pairing,
};

fn rules(target: u16) -> Pig {
    Pig::with_finish(target, Finish::Hold, Seat::One, [0, 0], 0).unwrap()
}

fn rolls_if(condition: bool) -> Decision {
    Decision::Takes(if condition {
        Action::Roll
    } else {
        Action::Hold
    })
}

fn can_win(position: &Pig) -> bool {
    position.score()[0] + position.total() >= position.target()
}

/// `bot` also gets the number of its run, from 1.
fn examine(rules: Pig, mut bot: impl FnMut(&Question<Pig>, usize) -> Decision) -> Next<Pig> {
    let mut next = Exam::begin([rules; 2], Scope::Reachable).unwrap();
    let mut run = 0;
    while let Next::Ask(exam) = next {
        run += usize::from(exam.batch.is_fresh_run);
        let answers: Vec<Decision> = exam.batch.questions.iter().map(|it| bot(it, run)).collect();
        next = exam.mark(&answers).unwrap();
    }
    next
}

fn assert_plays_as(next: Next<Pig>, rules: Pig, twin: &str) {
    let Next::Steady(table) = next else {
        panic!("it is not steady")
    };
    let named = |name| Bot::named(name, &rules).unwrap();
    let win = |bot| {
        Pairing::alternating(rules, bot, named("pace"))
            .unwrap()
            .odds()
            .unwrap()
            .win
    };
    let table = Bot::outside("table", std::sync::Arc::new(*table));
    assert!((win(table) - win(named(twin))).abs() < 1e-12);
}

#[test]
fn a_bot_is_asked_once_about_each_total_that_it_can_reach_and_no_other() {
    let mut asked = Vec::new();
    let next = examine(rules(30), |question, run| {
        let position = question.position;
        asked.extend((run == 1).then_some((position.score(), position.total())));
        rolls_if(position.total() < 9 && !can_win(&position))
    });
    assert_plays_as(next, rules(30), "hold9");
    let totals_at = |score| {
        asked
            .iter()
            .filter(|it| it.0 == score)
            .map(|it| it.1)
            .collect::<HashSet<_>>()
    };
    assert_eq!(totals_at([0, 7]), (2..=14).collect());
    assert_eq!(totals_at([29, 7]), (2..=6).collect());
    assert_eq!(asked.iter().collect::<HashSet<_>>().len(), asked.len());
}

#[test]
fn a_bot_that_counts_its_rolls_is_exact() {
    let next = examine(rules(40), |it, _| {
        rolls_if(it.position.rolls() < 5 && !can_win(&it.position))
    });
    assert_plays_as(next, rules(40), "rolls5");
}

#[test]
fn a_count_that_games_seldom_reach_is_noticed() {
    let next = examine(rules(40), |it, _| {
        rolls_if(it.position.rolls() < 14 && it.position.total() < 30)
    });
    let Next::Steady(table) = next else {
        panic!("it is not steady")
    };
    assert!(crate::play::outside_player::OutsidePlayer::counts_rolls(
        &*table
    ));
}

#[test]
fn a_bot_that_goes_by_turns_or_games_is_not_steady() {
    let by_turns = examine(rules(20), |it, _| {
        rolls_if(u32::from(it.position.total()) < 6 + it.turns)
    });
    let by_games = examine(rules(20), |it, _| {
        rolls_if(it.position.total() < 8 && it.games < 1900)
    });
    for next in [by_turns, by_games] {
        assert!(matches!(next, Next::Unsteady(WhyPlayed::Changes)));
    }
}

/// To pass, a bot must keep to one plan in the survey and eleven more runs.
#[test]
fn any_one_run_with_another_plan_is_noticed() {
    for odd_run in 1..=13 {
        let next = examine(rules(8), |it, run| {
            rolls_if(it.position.total() < if run == odd_run { 3 } else { 6 })
        });
        assert_eq!(matches!(next, Next::Steady(_)), odd_run == 13, "{odd_run}");
    }
}

#[test]
fn a_bot_that_tosses_coins_is_not_steady() {
    let lots = Lots::new(Seed(1));
    let mut tosses = 0..;
    let next = examine(rules(8), |_, _| {
        rolls_if(
            *lots
                .get(tosses.next().unwrap())
                .pick(&[true, false])
                .unwrap(),
        )
    });
    assert!(matches!(next, Next::Unsteady(WhyPlayed::Changes)));
}

#[test]
fn none_is_a_hold_only_for_a_function_that_says_roll_somewhere() {
    let rolls_below = |least| {
        examine(rules(30), move |it, _| {
            if it.position.total() < least && !can_win(&it.position) {
                rolls_if(true)
            } else {
                Decision::Nothing
            }
        })
    };
    assert_plays_as(rolls_below(12), rules(30), "hold12");
    assert!(matches!(rolls_below(2), Next::NeverRolls));
}

#[test]
fn too_many_questions_are_not_begun() {
    let large = rules(2000);
    let next = Exam::begin([large; 2], Scope::Reachable).unwrap();
    assert!(matches!(next, Next::Unsteady(WhyPlayed::TooManyQuestions)));
    assert!(Exam::begin([rules(200); 2], Scope::Everything).is_err());
}
