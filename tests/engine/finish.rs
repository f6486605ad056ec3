//! Pig in which only a hold wins.

use std::collections::HashMap;

use kyboi::{
    Bot, DiceMode, Engine, Grade, Lot, Pairing, Player, Referee, Refusal,
    game::{Action, Finish, Game, Pig, Seat},
};

const TARGET: u16 = 12;

/// Whether to hold, by its own score, the other and the turn total.
#[derive(Clone, Copy)]
struct Rule(fn(u16, u16, u16) -> bool);

impl Player<Pig> for Rule {
    fn choose(&mut self, pig: &Pig, _: Lot) -> Action {
        let [one, two] = pig.score();
        let is_first = pig.status() == kyboi::game::Status::Turn(Seat::One);
        let [mine, theirs] = if is_first { [one, two] } else { [two, one] };
        match pig.total() > 0 && self.0(mine, theirs, pig.total()) {
            true => Action::Hold,
            false => Action::Roll,
        }
    }
}

const SENSIBLE: Rule = Rule(|mine, _, total| total >= 5 || mine + total >= TARGET);
const GREEDY: Rule = Rule(|_, _, total| total >= 20);
const NEVER: Rule = Rule(|_, _, _| false);
const SULKY: Rule = Rule(|mine, theirs, total| total >= 6 && mine.min(theirs) < 8);

fn start() -> Pig {
    Pig::with_finish(TARGET, Finish::Hold, Seat::One, [0, 0], 0).unwrap()
}

/// The chances that each side wins, by plain iteration from 0, which leaves out the games that never end.
/// `holds` gives the chance of a hold, and a total of 200 is as good as lost.
fn plain(holds: impl Fn(usize, u16, u16, u16) -> f64) -> [f64; 2] {
    let mut starts: HashMap<(usize, [u16; 2]), [f64; 2]> = HashMap::new();
    let scores = (0..TARGET)
        .rev()
        .flat_map(|one| (0..TARGET).rev().map(move |two| [one, two]));
    for (score, side) in scores.flat_map(|score| (0..400).map(move |round| (score, round % 2))) {
        let after = |points: u16| {
            let (mut score, mut won) = (score, [0.0; 2]);
            score[side] += points;
            won[side] = f64::from(score[side] >= TARGET);
            let known = (score[side] < TARGET).then(|| starts.get(&(1 - side, score)));
            known.flatten().copied().unwrap_or(won)
        };
        let bust = after(0);
        let mut turn = [bust; 206];
        for total in (0..200).rev() {
            let hold = f64::from(total > 0) * holds(side, score[side], score[1 - side], total);
            let (held, at) = (after(total), usize::from(total));
            turn[at] = [0, 1].map(|who| {
                let gains: f64 = (2..=6).map(|pips| turn[at + pips][who]).sum();
                hold * held[who] + (1.0 - hold) * (bust[who] + gains) / 6.0
            });
        }
        starts.insert((side, score), turn[0]);
    }
    starts[&(0, [0, 0])]
}

#[test]
#[ignore = "part of the longer run"]
fn odds_agree_with_plain_iteration_also_where_only_some_scores_stall() {
    for (rules, stalls) in [
        ([SENSIBLE, GREEDY], 0.0..=0.0),
        ([NEVER, SENSIBLE], 0.0..=0.0),
        ([NEVER, NEVER], 1.0..=1.0),
        ([SULKY, SULKY], 0.01..=0.99),
    ] {
        let odds = Pairing::new(start(), rules[0], rules[1]).odds().unwrap();
        let [one, two] =
            plain(|side, mine, theirs, total| rules[side].0(mine, theirs, total).into());
        let unfinished = 1.0 - one - two;
        assert!((odds.win - one).abs() < 1e-9, "{odds:?} {one}");
        assert!((odds.unfinished - unfinished).abs() < 1e-9 && stalls.contains(&odds.unfinished));
        assert_eq!(odds.actions.is_some(), odds.unfinished == 0.0);
    }
    let random = Bot::named("random", &start()).unwrap();
    let odds = Pairing::new(start(), random.clone(), random)
        .odds()
        .unwrap();
    assert!((odds.win - plain(|_, _, _, _| 0.5)[0]).abs() < 1e-9);
}

#[test]
fn built_in_bots_hold_when_that_wins() {
    for name in ["hold7", "hold10000", "pace", "optimal"] {
        let [reach, hold] = [Finish::Reach, Finish::Hold].map(|finish| {
            let start = Pig::with_finish(40, finish, Seat::One, [0, 0], 0).unwrap();
            let [one, two] = [name, "hold9"].map(|name| Bot::named(name, &start).unwrap());
            Pairing::new(start, one, two).odds().unwrap()
        });
        assert!(
            (reach.win - hold.win).abs() < 1e-12
                && (hold.actions.unwrap() - reach.actions.unwrap() - 1.0).abs() < 1e-9
        );
    }
    // Here a roll is within 1e-9 of a win.
    let sure = Pig::with_finish(400, Finish::Hold, Seat::One, [399, 0], 5).unwrap();
    let best = kyboi::Solver::new(&sure)
        .unwrap()
        .ratings(&sure)
        .unwrap()
        .next();
    assert_eq!(best.unwrap().action, Action::Hold);
}

#[test]
fn a_game_that_stalls_is_refused() {
    let error = Pairing::new(start(), NEVER, NEVER).play(10, 1).unwrap_err();
    assert!(error.message().contains("neither bot ever holds"));
    let mut referee: Referee<Pig, Rule> = Referee::new(start(), 1, DiceMode::Auto);
    referee.seat(Seat::Two, Some(NEVER)).unwrap();
    let refusal = referee.seat(Seat::One, Some(NEVER));
    assert!(matches!(refusal, Err(Refusal::Stalled { .. })) && referee.steps().len() == 0);
    // One that only drags on is played out.
    let patient = Rule(|_, _, total| total >= 140);
    let long = Pig::with_finish(100, Finish::Hold, Seat::One, [0, 0], 0).unwrap();
    assert_eq!(
        Pairing::new(long, patient, NEVER).play(5, 1).unwrap().wins,
        [5, 0]
    );
}

#[test]
fn a_hold_wins_and_named_dice_stop_at_the_limit() {
    let mut engine = Engine::new();
    let mut ask = |line: &str| engine.execute(line).unwrap().to_string();
    assert!(!ask("new pig finish=reach").contains("finish"));
    assert!(ask("new pig finish=hold dice=manual score=99,0 total=19995").contains("finish=hold"));
    assert!(ask("roll 6").starts_with("error limit a turn total is limited to 20000"));
    assert!(ask("roll 5").contains("total=20000 legal="));
    assert!(ask("hint").starts_with("hint action=hold win=1.000000"));
    assert!(ask("hold").starts_with("held player=1 points=20000 score=20099,0\nwon player=1"));
    assert!(ask("record").contains("target=100 finish=hold"));
}

/// Where a lead is so long that all choices tie, a game can last a million turns.
#[test]
#[ignore = "part of the longer run"]
fn a_hopeless_bots_loss_is_as_exact_as_its_win() {
    for (target, name) in [(1000, "hold10000"), (700, "hold300"), (600, "hold2")] {
        let rules = Pig::new(target, Seat::One, [0, 0], 0).unwrap();
        let grade = Grade::of(Bot::named(name, &rules).unwrap(), &rules).unwrap();
        let tendencies: f64 = grade.tendencies.iter().map(|it| it.loss).sum();
        let themes: f64 = grade.themes.iter().map(|it| it.loss).sum();
        for loss in [grade.loss, tendencies, themes] {
            assert!((loss - (0.5 - grade.win)).abs() < 1e-9, "{grade:?}");
        }
    }
}
