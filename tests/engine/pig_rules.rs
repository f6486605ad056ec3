//! Pig with two dice, other bust faces and bots that count their rolls.

use std::collections::HashMap;

use kyboi::{
    Bot, DiceMode, Engine, Lot, Pairing, Player, Referee, Refusal, Solver,
    game::{Action, Die, Finish, Game, Pig, Rules, Seat, Status},
};

use crate::{
    plain_pig::{ALL_RULES, PlainPig, PlainThrow},
    support::{Talk, field, fields},
};

fn start(rules: Rules, bust: usize, target: u16, finish: Finish) -> Pig {
    let pig = Pig::with_finish(target, finish, Seat::One, [0, 0], 0).unwrap();
    pig.with_rules(rules, Die::ALL[bust - 1])
}

fn figure(command: &str, kind: &str, key: &str) -> f64 {
    field(&Engine::new().ok(command), kind, key)
        .parse()
        .unwrap()
}

#[test]
fn the_solver_agrees_with_plain_iteration_under_all_rules_on_every_position() {
    const TARGET: u16 = 30;
    for (rules, name) in ALL_RULES {
        for bust in 1..=6 {
            let plain = PlainPig::solve(rules, bust, TARGET.into());
            let start = start(rules, bust, TARGET, Finish::Reach);
            let mut solver = Solver::new(&start).unwrap();
            let mut optimal = Bot::named("optimal", &start).unwrap();
            for (mine, theirs) in
                (0..TARGET).flat_map(|mine| (0..TARGET).map(move |theirs| (mine, theirs)))
            {
                for total in 0..TARGET - mine {
                    let position = Pig::new(TARGET, Seat::One, [mine, theirs], total).unwrap();
                    let position = position.with_rules(rules, start.bust());
                    let value = solver.chance(&position, Seat::One).unwrap();
                    let expected = plain.value(mine.into(), theirs.into(), total.into());
                    assert!((value - expected).abs() < 1e-10, "{name} {position:?}");
                    let best = solver.ratings(&position).unwrap().next().unwrap();
                    assert!((best.win - expected).abs() < 2e-9, "{name} {position:?}");
                    assert_eq!(optimal.choose(&position, Lot::new(0)), best.action);
                }
            }
        }
    }
}

/// The figures are from a separately written program.
#[test]
fn the_known_values_come_out() {
    for (rules, bust, first) in [
        (Rules::Classic, 1, 0.5305927253),
        (Rules::TwoDice, 1, 0.5195588939),
        (Rules::NoWipe, 1, 0.5298945790),
        (Rules::Big, 1, 0.5359630705),
        (Rules::Classic, 2, 0.5298235486),
        (Rules::TwoDice, 2, 0.5185813617),
    ] {
        let start = start(rules, bust, 100, Finish::Reach);
        let chance = Solver::new(&start)
            .unwrap()
            .chance(&start, Seat::One)
            .unwrap();
        assert!((chance - first).abs() < 1e-9, "{start:?} {chance}");
    }
    for (rules, first, second) in [
        ("classic", 0.491658, 0.428502),
        ("two-dice", 0.486195, 0.446757),
        ("no-wipe", 0.490249, 0.429839),
        ("big", 0.467254, 0.391459),
    ] {
        let grade = Engine::new().ok(&format!("grade pig rules={rules} bot=hold20"));
        let found =
            ["first", "second"].map(|key| field(&grade, "grade", key).parse::<f64>().unwrap());
        assert_eq!(found, [first, second], "{rules}");
    }
    assert_eq!(
        figure("odds pig p1=rolls5 p2=hold20", "odds", "win"),
        0.477807
    );
    assert_eq!(
        figure("odds pig rules=two-dice p1=rolls3 p2=hold20", "odds", "win"),
        0.499478
    );
}

#[test]
fn a_grade_adds_up_where_scores_fall_and_for_a_bot_that_counts() {
    let start = start(Rules::TwoDice, 3, 40, Finish::Hold);
    for name in ["rolls2", "hold9", "random"] {
        let grade = kyboi::Grade::of(Bot::named(name, &start).unwrap(), &start).unwrap();
        let by_theme: f64 = grade.themes.iter().map(|theme| theme.loss).sum();
        assert!(
            grade.loss > 0.001 && (by_theme - grade.loss).abs() < 1e-9,
            "{name}"
        );
        let match_ = Pairing::alternating(
            start,
            Bot::named(name, &start).unwrap(),
            Bot::named("optimal", &start).unwrap(),
        );
        let rate = match_.unwrap().play(40_000, 1).unwrap().rate();
        assert!(
            (rate - grade.win).abs() < 0.01,
            "{name}: {rate} {}",
            grade.win
        );
    }
}

#[test]
#[ignore = "part of the longer run"]
fn the_levels_are_in_order_and_hard_is_close_to_perfect_under_all_rules() {
    for (_, rules) in ALL_RULES {
        for bust in 1..=6 {
            let [easy, fair, hard] = ["easy", "fair", "hard"].map(|level| {
                figure(
                    &format!("odds pig rules={rules} bust={bust} p1={level} p2=perfect"),
                    "odds",
                    "win",
                )
            });
            println!("{rules} {bust}: {easy} {fair} {hard}");
            assert!(easy < fair && fair < hard && hard > 0.48, "{rules} {bust}");
        }
    }
}

#[test]
#[ignore = "part of the longer run"]
fn the_highest_target_with_wipes_solves_its_own_equations() {
    for bust in [1, 6] {
        let start = start(Rules::TwoDice, bust, 200, Finish::Reach);
        let mut solver = Solver::new(&start).unwrap();
        for (mine, theirs) in (0..200).flat_map(|mine| (0..200).map(move |theirs| (mine, theirs))) {
            let position = Pig::new(200, Seat::One, [mine, theirs], 0)
                .unwrap()
                .with_rules(start.rules(), start.bust());
            let rolled = solver.ratings(&position).unwrap().next().unwrap().win;
            assert!((rolled - solver.chance(&position, Seat::One).unwrap()).abs() < 1e-12);
        }
    }
}

#[test]
fn there_is_a_puzzle_of_every_theme_under_all_rules() {
    let mut engine = Engine::new();
    for (_, rules) in ALL_RULES {
        for bust in 1..=6 {
            for theme in [
                "early-behind",
                "early-ahead",
                "early-end",
                "late-behind",
                "late-ahead",
            ] {
                engine.ok(&format!(
                    "puzzle pig rules={rules} bust={bust} theme={theme} seed={bust}"
                ));
                assert_eq!(
                    field(&engine.ok("why"), "reason", "theme"),
                    theme,
                    "{rules} {bust}"
                );
            }
        }
    }
}

const TARGET: u16 = 14;

/// Whether to hold, by its own score, the other and the turn total.
#[derive(Clone, Copy)]
struct Rule(fn(u16, u16, u16) -> bool);

impl Player<Pig> for Rule {
    fn choose(&mut self, pig: &Pig, _: Lot) -> Action {
        let Status::Turn(mover) = pig.status() else {
            panic!("the game is over")
        };
        let [mine, theirs] = [mover, mover.other()].map(|seat| pig.score()[seat.index()]);
        if pig.total() > 0 && self.0(mine, theirs, pig.total()) {
            Action::Hold
        } else {
            Action::Roll
        }
    }
}

const SENSIBLE: Rule = Rule(|mine, _, total| total >= 6 || mine + total >= TARGET);
/// It banks, but never enough.
const SHY: Rule = Rule(|mine, _, total| mine + total < TARGET);
/// It makes the winning hold only from a score of 5, which it never banks.
const STUBBORN: Rule =
    Rule(|mine, _, total| mine == 5 || (mine + total < TARGET && mine + total != 5));

/// The chances that each side wins, by plain iteration from 0, which leaves out the games that never end.
fn plain_wins(throw: &PlainThrow, rules: [Rule; 2], score: [u16; 2]) -> [f64; 2] {
    let mut starts: HashMap<(usize, [u16; 2]), [f64; 2]> = HashMap::new();
    let mut change = 1.0_f64;
    while change > 1e-13 {
        change = 0.0;
        let scores = (0..TARGET)
            .rev()
            .flat_map(|one| (0..TARGET).rev().map(move |two| [one, two]));
        for (score, side) in scores.flat_map(|score| [(score, 0), (score, 1)]) {
            let with_score = |own: u16| {
                let mut score = score;
                score[side] = own;
                let won = [0, 1].map(|who| f64::from(who == side && own >= TARGET));
                starts.get(&(1 - side, score)).copied().unwrap_or(won)
            };
            let [bust, wipe] = [score[side], 0].map(with_score);
            let ending = [0, 1].map(|who| throw.bust * bust[who] + throw.wipe * wipe[who]);
            // None of the rules changes its mind above the target.
            let holds = |total| total > 0 && rules[side].0(score[side], score[1 - side], total);
            let beyond = if holds(TARGET) {
                with_score(TARGET)
            } else {
                ending.map(|it| it / (throw.bust + throw.wipe))
            };
            let mut turn = [beyond; TARGET as usize + 26];
            for total in (0..TARGET).rev() {
                let at = usize::from(total);
                let gains = |who: usize| {
                    throw
                        .gains
                        .iter()
                        .map(|&(points, chance)| chance * turn[at + points][who])
                        .sum::<f64>()
                };
                turn[at] = if holds(total) {
                    with_score(score[side] + total)
                } else {
                    [0, 1].map(|who| ending[who] + gains(who))
                };
            }
            let old = starts.insert((side, score), turn[0]).unwrap_or_default();
            change = change.max((turn[0][0] - old[0]).abs() + (turn[0][1] - old[1]).abs());
        }
    }
    starts[&(0, score)]
}

#[test]
fn odds_agree_with_plain_iteration_also_where_scores_move_for_ever() {
    for (rules, _) in ALL_RULES {
        for (players, score, unfinished) in [
            ([SENSIBLE, SENSIBLE], [3, 0], 0.0..=0.0),
            ([SHY, SENSIBLE], [0, 0], 0.0..=0.0),
            ([SHY, SHY], [0, 0], 0.999..=1.0),
            ([STUBBORN, SHY], [5, 2], 0.0..=1.0),
        ] {
            let start = Pig::with_finish(TARGET, Finish::Hold, Seat::One, score, 0).unwrap();
            let start = start.with_rules(rules, Die::ALL[1]);
            let odds = Pairing::new(start, players[0], players[1]).odds().unwrap();
            let [one, two] = plain_wins(&PlainThrow::of(rules, 2), players, score);
            assert!(
                (odds.unfinished - (1.0 - one - two)).abs() < 1e-9,
                "{start:?} {odds:?}"
            );
            assert!((odds.win - one).abs() < 1e-9, "{start:?} {odds:?}");
            assert!(unfinished.contains(&odds.unfinished), "{start:?} {odds:?}");
        }
    }
}

#[test]
fn a_game_in_which_neither_can_win_is_refused_though_its_scores_move() {
    let start = start(Rules::TwoDice, 1, 40, Finish::Hold);
    let shy = Rule(|mine, _, total| mine + total < 40);
    let error = Pairing::new(start, shy, shy).play(10, 1).unwrap_err();
    assert!(error.message().contains("neither bot ever holds for a win"));
    let mut referee: Referee<Pig, Rule> = Referee::new(start, 1, DiceMode::Auto);
    referee.seat(Seat::One, Some(shy)).unwrap();
    assert!(matches!(
        referee.seat(Seat::Two, Some(shy)),
        Err(Refusal::Stalled { .. })
    ));
}

#[test]
fn the_count_of_rolls_survives_undo_load_and_seat() {
    let rolls_then_holds = |engine: &mut Engine| {
        assert_eq!(
            field(&engine.ok("seat 1 rolls3"), "state", "legal"),
            "roll:1,roll:2,roll:3,roll:4,roll:5,roll:6"
        );
        assert_eq!(fields(&engine.ok("roll 2"), "held", "points"), ["11"]);
    };
    let mut engine = Engine::new();
    for line in [
        "new pig dice=manual p2=human",
        "roll 4",
        "roll 5",
        "roll 6",
        "undo",
    ] {
        engine.ok(line);
    }
    let record = engine.ok("record").replace("\nok\n", "\n");
    rolls_then_holds(&mut engine);
    assert!(engine.load_record(None, &record).outcome().is_ok());
    rolls_then_holds(&mut engine);
    // A total that was set up counts as one roll.
    engine.ok("new pig dice=manual p2=human total=4");
    engine.ok("roll 5");
    rolls_then_holds(&mut engine);
}
