//! Practice, advice and trends, as functions of records and results.

use std::collections::HashSet;

use kyboi::{
    Engine, ErrorCode,
    learning::{Learner, Round},
};

use crate::{
    reader::admits_to_no_reason,
    support::{Talk, field, fields},
};

/// The record of a game of Pig against `fair`, in which the person plays like `bot`.
fn played_like(bot: &str, seed: usize) -> String {
    let mut engine = Engine::new();
    engine.ok(&format!("new pig p1={bot} p2=fair seed={seed}"));
    record(&mut engine).replace(&format!("seat 1 {bot}"), "")
}

fn record(engine: &mut Engine) -> String {
    engine
        .ok("record")
        .replace("| ", "")
        .replace("\nok\n", "\n")
}

/// The record of commands that are parted by semicolons.
fn record_of(lines: &str) -> String {
    let mut engine = Engine::new();
    lines.split("; ").for_each(|line| drop(engine.ok(line)));
    record(&mut engine)
}

fn learner(results: &str, records: &[String]) -> Learner {
    let mut learner = Learner::new(results);
    for record in records {
        learner.add(record).unwrap();
    }
    learner
}

fn commands(round: &Round) -> HashSet<&str> {
    round
        .exercises
        .iter()
        .map(|exercise| &*exercise.command)
        .collect()
}

#[test]
fn a_solved_position_is_retired_a_missed_one_comes_back_and_no_answer_solves_all() {
    let records = [
        played_like("hold8", 1),
        played_like("hold8", 1),
        played_like("hold8", 2),
    ];
    let (mut results, mut solved, mut missed) = (String::new(), HashSet::new(), HashSet::new());
    for seed in 0..4 {
        let round = learner(&results, &records)
            .round(Some("pig"), seed)
            .unwrap();
        assert_eq!(commands(&round).len(), 10);
        assert!(
            commands(&round)
                .iter()
                .all(|command| !solved.contains(*command))
        );
        assert!(
            missed.is_empty()
                || commands(&round)
                    .iter()
                    .any(|command| missed.contains(*command))
        );
        let before = solved.len();
        for exercise in round.exercises {
            let attempt = exercise.judge("R").unwrap();
            results += &format!("{}\r\n", attempt.result);
            if attempt.is_solved {
                &mut solved
            } else {
                &mut missed
            }
            .insert(exercise.command);
        }
        assert!((1..=7).contains(&(solved.len() - before)));
    }
}

#[test]
fn fresh_puzzles_are_on_the_costliest_theme_which_a_prevented_mistake_can_be() {
    let warned = kyboi::learning::Exercise::at("new pig turn=2 score=10,60 total=35").unwrap();
    let learner = Learner::new(&format!(
        "\u{fffd}junk\nsolved\n{}",
        warned.prevented("roll").unwrap()
    ));
    assert_eq!(learner.advice()[0].theme, Some("late-ahead"));
    let round = learner.round(None, 1).unwrap();
    assert!(
        round.exercises[0]
            .command
            .contains("turn=1 score=60,10 total=35")
    );
    let mut engine = Engine::new();
    let mut theme = |command: &str| {
        engine.ok(command);
        field(&engine.ok("why"), "reason", "theme").to_owned()
    };
    assert_eq!(
        round
            .exercises
            .iter()
            .filter(|exercise| theme(&exercise.command) == "late-ahead")
            .count(),
        7
    );
}

#[test]
fn a_trend_is_claimed_for_a_player_who_changes_and_hardly_ever_otherwise() {
    let advice = |later, earlier, first: usize| {
        let games = (first..first + 12)
            .map(|seed| played_like(if seed < first + 6 { later } else { earlier }, seed));
        learner("", &games.collect::<Vec<_>>())
            .advice()
            .remove(0)
            .text
    };
    let of_forty = |later, earlier, verdict| {
        let runs = (0..40).map(|run| advice(later, earlier, 100 * run));
        runs.filter(|text| text.contains(verdict)).count()
    };
    assert!(of_forty("hold20", "hold4", "improving") >= 35);
    assert!(of_forty("hold4", "hold20", "slipping") >= 35);
    assert!(of_forty("hold15", "hold15", "no clear trend") >= 39);
}

#[test]
fn only_a_persons_own_choices_against_the_computer_count() {
    for (lines, counts, has_trend) in [
        ("new pig seed=42; roll; hold", true, true),
        ("new pig seed=42 total=2; hold", true, false),
        ("new pig seed=42 score=9,9; roll; hold", true, false),
        ("new pig seed=3 turn=2; roll; hold", true, true),
        (
            "new pig seed=42 p2=human names=Mum,Leo; roll; hold",
            false,
            false,
        ),
        (
            "new pig seed=42 p2=human; roll; hold; seat 2 hold20",
            false,
            false,
        ),
        ("new pig seed=42; roll; go hold1", false, false),
        ("new pig seed=42; roll; hold; adopt; roll", false, false),
        ("new pig seed=42; roll; adopt; hold", true, false),
        (
            "new pig seed=42; roll; hold; adopt; undo; hold",
            true,
            false,
        ),
        ("new pig seed=42; roll; adopt; undo; roll; hold", true, true),
        (
            "new pig seed=42 p2=hold1 turn=2; seat 2 human; seat 1 pace",
            false,
            false,
        ),
    ] {
        let advice = learner("", &[record_of(lines)]).advice();
        assert_eq!(
            advice.iter().any(|advice| advice.theme.is_some()),
            counts,
            "{lines}"
        );
        assert_eq!(
            advice
                .iter()
                .any(|advice| advice.text.contains("3 more games")),
            has_trend,
            "{lines}"
        );
    }
}

#[test]
fn a_game_that_has_split_counts_once() {
    // The late roll costs more than the early hold, but not three times as much.
    let early = "new pig seed=42; roll; hold";
    let late = record_of("new pig seed=1 score=20,20 total=65; roll");
    let advice = |records: &[String]| learner("", records).advice().remove(0);
    let once = advice(&[record_of(early), late.clone()]);
    let versions = [
        early.into(),
        format!("{early}; roll"),
        format!("{early}; resign"),
    ];
    let mut records = versions.map(|lines: String| record_of(&lines)).to_vec();
    records.push(late);
    assert_eq!(once.theme, Some("late-ahead"));
    assert_eq!(advice(&records), once);
}

#[test]
fn a_copy_that_was_adopted_does_not_hide_the_persons_own_game() {
    let own = "new pig seed=42; roll; hold";
    let records = [record_of(&format!("{own}; adopt")), record_of(own)];
    let advice = |records| learner("", records).advice();
    assert_eq!(advice(&records), advice(&records[1..]));
}

#[test]
fn an_action_stays_its_makers_through_seats_undo_and_records() {
    let mut engine = Engine::new();
    for line in [
        "new pig seed=7 p2=hold1 turn=2",
        "seat 2 human",
        "roll",
        "go hold1",
        "roll",
        "go hold1",
        "undo",
        "hold",
    ] {
        engine.ok(line);
    }
    let review = engine.ok("review");
    assert_eq!(
        fields(&review, "mistake", "by"),
        ["hold1", "hold1", "human"]
    );
    let (mut other, text) = (Engine::new(), record(&mut engine));
    other.load_record(
        None,
        &text
            .to_uppercase()
            .replace("HOLD1", "hold1")
            .replace('\n', "  \r\n"),
    );
    assert_eq!((other.ok("review"), record(&mut other)), (review, text));

    other.load_record(
        None,
        "new pig seed=42 p2=human\nroll\nhold\n# player 1 was the outside bot mine",
    );
    other.ok("roll");
    other.ok("hold");
    let text = record(&mut other);
    other.load_record(None, &text);
    assert_eq!(
        fields(&other.ok("review"), "mistake", "by"),
        ["mine", "human"]
    );
}

#[test]
fn a_record_loads_from_a_string_all_or_nothing_and_seeds_come_from_their_source() {
    let mut seeds = 40..;
    let mut engine = Engine::new().with_seeds(move || seeds.next().unwrap());
    assert_eq!(field(&engine.ok("new pente"), "game", "seed"), "40");
    let before = engine.snapshot();
    for (table, text, code) in [
        (None, "new pig\nroll\nmove 1", ErrorCode::BadRecord),
        (Some("a b"), "new pig", ErrorCode::Syntax),
    ] {
        assert_eq!(
            engine
                .load_record(table, text)
                .outcome()
                .unwrap_err()
                .code(),
            code
        );
    }
    assert_eq!(engine.snapshot(), before);
    let loaded = engine
        .load_record(Some("a"), "\u{feff}new pig\r\nroll")
        .to_string();
    assert_eq!(
        (field(&loaded, "game", "seed"), &loaded),
        ("42", &engine.ok("table a history"))
    );
}

#[test]
fn a_spreadsheet_can_hold_the_fresh_seed_of_a_match() {
    let reply = Engine::new()
        .with_seeds(|| u64::MAX)
        .ok("match pig p1=pace p2=pace games=1");
    assert!(field(&reply, "result", "seed").len() <= 15);
}

#[test]
fn a_game_that_is_left_early_weighs_only_as_much_as_its_choices() {
    let mut records: Vec<String> = (0..3).map(|seed| played_like("optimal", seed)).collect();
    records.push("new pig seed=42\nroll\nhold".into());
    let text = learner("", &records).advice().remove(0).text;
    assert!(
        text.contains("gives away 0.0") && text.contains("no clear trend"),
        "{text}"
    );
}

#[test]
fn a_mistake_of_player_2_is_recalled_by_the_pieces_that_practice_shows() {
    let record = "new pente seed=1 turn=2 die=5 \
        pieces=1@9,2@8,3@2+1,4@6,5@5,A@0,B@1,C@2,D@4,E@7+1\nmove E\nseat 1 greedy\n";
    let round = learner("", &[record.into()]).round(None, 0).unwrap();
    let exercise = round.exercises.iter().find(|it| it.played.is_some());
    let exercise = exercise.unwrap();
    let played = exercise.played.unwrap().to_string();
    let attempt = exercise.judge(&played).unwrap();
    let piece = played.strip_prefix("move ").unwrap();
    assert!(!attempt.is_solved && "12345".contains(piece));
    let recalled = format!("In the game, you chose to move piece {piece}.");
    assert!(attempt.text.ends_with(&recalled), "{}", attempt.text);
}

#[test]
fn a_second_try_that_is_right_is_compared_with_what_was_played() {
    let mut engine = Engine::new();
    engine.ok("new pente die=3 pieces=1@2,2@2+1,3@2+2,4@2+3,5@8,A@3,B@9,C@7,D@7+1,E@0");
    let reply = engine.ok("learn try move:5 move:3");
    assert!(reply.contains("Right! Move piece 5: "), "{reply}");
    assert!(reply.contains("if you move piece 3. "), "{reply}");
}

/// Checks that each wrong answer in the round gets a whole reason, or is costly.
fn check_that_all_teach(round: &Round) {
    let mut engine = Engine::new();
    for exercise in &round.exercises {
        engine.ok(&exercise.command);
        let played = exercise.played.map(|played| vec![played.to_string()]);
        for action in played.unwrap_or_else(|| engine.legal()) {
            let reply = engine.ok(&format!("why {action}"));
            let cost: f64 = field(&reply, "reason", "cost").parse().unwrap();
            let is_empty = admits_to_no_reason(&reply) || reply.contains("the race");
            assert!(!is_empty || cost >= 0.02, "{}: {reply}", exercise.command);
        }
    }
}

#[test]
fn practice_sets_no_cheap_mistake_that_the_coach_cannot_explain() {
    let records = [
        record_of("new pig seed=1 score=31,36 total=20; hold"),
        record_of("new pig seed=1 score=5,5 total=15; hold"),
    ];
    let missed = "missed hold new pig score=24,26 total=20";
    let round = learner(missed, &records).round(Some("pig"), 1).unwrap();
    let scores: Vec<_> = round
        .exercises
        .iter()
        .map(|it| it.position.score())
        .collect();
    assert_eq!(scores[0], [5, 5]);
    assert!(!scores.contains(&[31, 36]) && !scores.contains(&[24, 26]));
    for seed in 0..10 {
        check_that_all_teach(&learner("", &[]).round(Some("pente"), seed).unwrap());
    }
}

#[test]
fn a_timid_players_puzzles_have_reasons_and_are_no_near_copies() {
    let learner = learner("", &[record_of("new pig seed=42; roll; hold")]);
    let mut on_habit = 0;
    for seed in 0..10 {
        let round = learner.round(Some("pig"), seed).unwrap();
        check_that_all_teach(&round);
        assert_eq!(round.exercises.len(), 10);
        let scores: Vec<_> = round
            .exercises
            .iter()
            .map(|it| it.position.score())
            .collect();
        for (place, [own, other]) in scores.iter().enumerate() {
            let is_near = |it: &[u16; 2]| it[0].abs_diff(*own) < 5 && it[1].abs_diff(*other) < 5;
            assert!(!scores[..place].iter().any(is_near), "{scores:?}");
        }
        let mut engine = Engine::new();
        for exercise in &round.exercises[1..] {
            engine.ok(&exercise.command);
            on_habit += usize::from(engine.ok("why").contains("theme=early-ahead"));
        }
    }
    // The round says that they are mostly on the habit.
    assert!(on_habit > 45, "{on_habit} of 90");
}
