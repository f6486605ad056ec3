//! The typed calls give what the protocol gives.

use kyboi::{
    Bot, DiceMode, Engine, ErrorCode, Lot, Pairing, Player, Referee, Solver,
    game::{Action, Game, Pente, Pig, Seat},
    reply::{Answer, Figures},
};

/// A user's copy of `holdN`.
#[derive(Clone)]
pub struct HoldAt(pub u16);

impl Player<Pig> for HoldAt {
    fn choose(&mut self, position: &Pig, _: Lot) -> Action {
        if position.total() >= self.0 {
            Action::Hold
        } else {
            Action::Roll
        }
    }
}

/// The answer to the last command.
fn answer(script: &str) -> Answer {
    let mut engine = Engine::new();
    let replies: Vec<_> = script
        .lines()
        .flat_map(|line| engine.execute(line))
        .collect();
    replies.last().unwrap().outcome().unwrap().clone()
}

fn figures(study: &str) -> Figures {
    match answer(study) {
        Answer::Study(report) => report.figures,
        other => panic!("{other:?}"),
    }
}

#[test]
fn ratings_are_the_hint() {
    let position = Pig::new(100, Seat::Two, [30, 41], 17).unwrap();
    let ratings = Solver::new(&position).unwrap().ratings(&position).unwrap();
    let Answer::Hint(hint) = answer("new pig p2=human turn=2 score=30,41 total=17\nhint") else {
        panic!()
    };
    assert_eq!(ratings.collect::<Vec<_>>(), hint.ratings);
}

#[test]
fn a_review_is_the_protocols() {
    let mut referee: Referee<Pig> = Referee::new(Pig::default(), 5, DiceMode::Auto);
    let pace = Bot::named("PACE", &Pig::default()).unwrap();
    assert_eq!(pace.to_string(), "pace");
    referee.seat(Seat::One, Some(Box::new(HoldAt(9)))).unwrap();
    referee.seat(Seat::Two, Some(Box::new(pace))).unwrap();
    let review = referee.review().unwrap();
    let Answer::Review { review: its, .. } = answer("new pig seed=5 p1=hold9 p2=pace\nreview")
    else {
        panic!()
    };
    assert!(!its.mistakes.is_empty());
    assert_eq!(its.mistakes.len(), review.mistakes.len());
    assert_eq!(
        (its.summaries, its.chance),
        (review.summaries, review.chance)
    );
}

#[test]
fn a_match_is_the_protocols() {
    let random = Bot::named("random", &Pig::default()).unwrap();
    let pairing = Pairing::alternating(Pig::default(), HoldAt(20), random).unwrap();
    let Figures::Match(played) = figures("match pig p1=hold20 p2=random games=999 seed=3") else {
        panic!()
    };
    assert_eq!(pairing.play(999, 3), Ok(played.tally));
}

#[test]
fn a_player_that_breaks_a_rule_ends_a_match_with_that_rule() {
    let pairing = Pairing::new(Pig::default(), HoldAt(20), HoldAt(0));
    assert_eq!(
        pairing.play(999, 3).unwrap_err().code(),
        ErrorCode::RollFirst
    );
}

#[test]
fn a_match_needs_games_and_a_bot_that_can_play_them() {
    let optimal = Bot::named("optimal", &Pig::default()).unwrap();
    let long = Pig::new(1001, Seat::One, [0, 0], 0).unwrap();
    let code = |start, games| {
        Pairing::new(start, Box::new(optimal.clone()), HoldAt(20))
            .play(games, 1)
            .unwrap_err()
            .code()
    };
    assert_eq!(code(Pig::default(), 0), ErrorCode::BadOption);
    assert_eq!(code(long, 10), ErrorCode::Limit);
}

#[test]
fn a_users_player_has_an_ordinary_stack_in_a_match() {
    #[derive(Clone)]
    struct Deep;

    impl Player<Pig> for Deep {
        fn choose(&mut self, _: &Pig, _: Lot) -> Action {
            std::hint::black_box(&mut [0_u8; 1 << 20]);
            Action::Roll
        }
    }
    let start = Pig::new(2, Seat::One, [0, 0], 0).unwrap();
    assert_eq!(
        Pairing::new(start, Deep, Deep)
            .play(600, 1)
            .unwrap()
            .games(),
        600
    );
}

#[test]
fn a_hidden_seed_is_not_a_seed_of_0() {
    let seed = |script| match answer(script) {
        Answer::Story(story) => story.setup.unwrap().seed,
        other => panic!("{other:?}"),
    };
    assert_eq!(seed("new pig seed=0\nstate"), Some(0));
    assert_eq!(seed("new pig seed=0\nas 1 state"), None);
}

#[test]
fn odds_and_grades_are_the_protocols() {
    let pace = Bot::named("pace", &Pig::default()).unwrap();
    let odds = Pairing::alternating(Pig::default(), HoldAt(20), pace)
        .unwrap()
        .odds()
        .unwrap();
    assert_eq!(figures("odds pig p1=hold20 p2=pace"), Figures::Odds(odds));
    let grade = kyboi::Grade::of(HoldAt(20), &Pig::default()).unwrap();
    let Figures::Grade(its) = figures("grade pig bot=hold20") else {
        panic!()
    };
    assert_eq!([its.grade.win, its.grade.loss], [grade.win, grade.loss]);
    assert_eq!(its.grade.tendencies, grade.tendencies);
}

/// As player 1, it keeps off its goal line for as long as it can.
#[derive(Clone)]
struct Dawdler;

impl Player<Pente> for Dawdler {
    fn choose(&mut self, position: &Pente, _: Lot) -> Action {
        let slowest = position.moves().min_by_key(|way| {
            let (from, to) = (way.from.square(), way.to.square());
            (to == 2, from != 2, from)
        });
        slowest.map_or(position.legal()[0], |way| Action::Move(way.piece))
    }
}

#[test]
#[ignore = "part of the longer run"]
fn bots_that_stall_get_exact_odds() {
    let random = Bot::named("random", &Pente::default()).unwrap();
    let pairing = Pairing::new(Pente::default(), Dawdler, random);
    let (odds, tally) = (pairing.odds().unwrap(), pairing.play(20_000, 1).unwrap());
    let actions = tally.actions as f64 / tally.games() as f64;
    assert!(actions > 1000.0, "{tally:?}");
    assert!(
        (odds.win - tally.rate()).abs() < 2.0 * tally.margin()
            && (odds.actions.unwrap() / actions - 1.0).abs() < 0.03,
        "{odds:?} {tally:?}"
    );
    let both = Pairing::alternating(Pente::default(), Dawdler, Dawdler)
        .unwrap()
        .odds()
        .unwrap();
    assert!(
        (both.win - 0.5).abs() < 1e-9 && both.actions.unwrap() > 10.0 * actions,
        "{both:?}"
    );
}
