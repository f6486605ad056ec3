//! What must hold in every game, checked on seeded random play.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use kyboi::{
    Engine,
    reply::{Answer, Summary},
};
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Talk, field, fields, games, is_ok, played, seeded};

/// Every action that any game offers in a few games of random play, with either kind of dice.
static EVERY_ACTION: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let (mut engine, mut actions) = (Engine::new(), BTreeSet::new());
    for game in fields(&engine.ok("capabilities"), "game-type", "name") {
        for dice in ["auto", "manual"]
            .repeat(20)
            .into_iter()
            .zip(0..)
            .map(|(dice, seed)| format!("{dice} seed={seed}"))
        {
            engine.ok(&format!("new {game} p1=human p2=human dice={dice}"));
            for step in 0..100_usize {
                actions.extend(engine.legal());
                engine.play(step * step / 7);
            }
        }
    }
    engine.ok("new pig rules=big dice=manual");
    actions.extend(engine.legal());
    actions
});

/// A JSON value as the text form would give it.
fn as_text(key: &str, value: &Value) -> String {
    let list = |items: Vec<String>| items.join(",");
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => {
            assert!(!["seed", "piece"].contains(&key), "{key} must be a string");
            number.to_string()
        }
        Value::Array(items) => list(items.iter().map(|item| as_text(key, item)).collect()),
        Value::Object(place) if place.contains_key("square") => {
            format!("{}+{}", place["square"], place["spot"]).replace("+0", "")
        }
        Value::Object(pieces) => list(
            pieces
                .iter()
                .map(|(name, at)| format!("{name}@{}", as_text(key, at)))
                .collect(),
        ),
        other => panic!("{key} is {other}"),
    }
}

fn assert_same_data(text: &str, json: &str) {
    let json: Value = serde_json::from_str(json).unwrap();
    let mut lines: Vec<&str> = text.lines().collect();
    let closing = lines.pop().unwrap();
    assert_eq!(
        lines.remove(0),
        format!("id value={}", json["id"].as_str().unwrap())
    );
    if json["ok"] == false {
        let [code, message] = ["code", "message"].map(|key| json["error"][key].as_str().unwrap());
        return assert_eq!(
            (lines, closing),
            (vec![], &*format!("error {code} {message}"))
        );
    }
    let data = json["data"].as_array().unwrap();
    assert_eq!((closing, lines.len()), ("ok", data.len()));
    for (line, object) in lines.into_iter().zip(data) {
        let line = match line.strip_prefix("| ") {
            Some(text) => BTreeMap::from([("type", "text"), ("text", text)]),
            None => line
                .split(' ')
                .map(|word| word.split_once('=').unwrap_or(("type", word)))
                .collect(),
        };
        let object = object.as_object().unwrap();
        assert!(line.keys().eq(object.keys()), "{line:?} against {object:?}");
        for (key, value) in object {
            match value.as_f64().filter(|_| value.is_f64()) {
                Some(exact) => {
                    assert!((line[&**key].parse::<f64>().unwrap() - exact).abs() < 5.1e-7)
                }
                None => {
                    let unescaped = line[&**key].replace("%20", " ").replace("%25", "%");
                    assert_eq!(unescaped, as_text(key, value));
                }
            }
        }
    }
}

/// The summaries of a review, and how far player 1's chance has moved.
fn review(engine: &mut Engine) -> (Summary, Summary, f64) {
    let reply = engine.execute("review").unwrap();
    let Ok(Answer::Review { review, .. }) = reply.outcome() else {
        panic!("{reply}");
    };
    let [one, two] = &review.summaries;
    let chance = &review.chance;
    for summary in [one, two] {
        let mistakes = review.mistakes.iter().map(|themed| themed.mistake);
        let costs = mistakes
            .filter(|it| it.player == summary.player)
            .map(|it| it.cost);
        assert_eq!(costs.clone().count(), summary.mistakes);
        assert!((costs.sum::<f64>() - summary.cost).abs() < 1e-12);
        assert!(summary.mistakes <= summary.decisions);
    }
    (*one, *two, chance.now() - chance.start())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn exactly_the_legal_actions_are_accepted_and_the_rest_change_nothing((new, choices) in games()) {
        let mut engine = Engine::new();
        let manual = engine.ok(&new).contains("dice=manual");
        for choice in choices.into_iter().take(25) {
            let (mut legal, before) = (engine.legal(), engine.snapshot());
            let mut accepted = Vec::new();
            for action in EVERY_ACTION.iter().cloned() {
                if is_ok(&engine.ask(&action)) {
                    engine.ok("undo");
                    accepted.push(action);
                }
                prop_assert_eq!(&engine.snapshot(), &before);
            }
            if !manual {
                // The seed's own face may be named, and no other.
                let named = accepted.extract_if(.., |action| action.starts_with("roll:")).count();
                prop_assert_eq!(named, usize::from(legal.contains(&"roll".into())));
            }
            legal.sort();
            prop_assert_eq!(accepted, legal);
            engine.play(choice);
        }
    }

    #[test]
    fn refused_commands_draw_no_die((new, choices) in games()) {
        let (mut calm, mut pestered) = (Engine::new(), Engine::new());
        prop_assert_eq!(calm.ok(&new), pestered.ok(&new));
        for choice in choices {
            for bad in ["roll 7", "new pig target=0", "new pente score=1,1 pieces=1@0", "seat 1 nobody", "go nobody", "load nowhere"] {
                prop_assert!(!is_ok(&pestered.ask(bad)));
            }
            // The seed's own throw is taken back. The others are refused at the dice.
            if new.contains("dice=auto") && pestered.legal().contains(&"roll".into()) {
                let mut wrong = 0;
                let throws = EVERY_ACTION.iter().filter(|action| action.starts_with("roll:"));
for throw in throws { match pestered.ask(throw) {
                        reply if reply.starts_with("error wrong-die") => wrong += 1,
                        _ => drop(pestered.ok("undo")),
                    }
                }
                prop_assert_eq!(wrong, 6 + 36 - 1);
            }
            prop_assert_eq!(calm.play(choice), pestered.play(choice));
        }
    }

    #[test]
    fn undo_restores_the_position_and_the_dice((new, choices) in games()) {
        let mut engine = Engine::new();
        engine.ok(&new);
        let mut trail = Vec::new();
        for choice in choices {
            let before = engine.snapshot();
            trail.extend(engine.play(choice).map(|played| (before, played)));
        }
        for (before, _) in trail.iter().rev() {
            engine.ok("undo");
            prop_assert_eq!(&engine.snapshot(), before);
        }
        prop_assert!(engine.ask("undo").starts_with("error nothing-to-undo"));
        for (_, (action, reply)) in trail {
            prop_assert_eq!(engine.ask(&action), reply);
        }
    }

    #[test]
    fn the_fields_of_a_state_set_up_the_same_position(game in games()) {
        let mut engine = played(&game);
        engine.ok("seat 1 human");
        engine.ok("seat 2 human");
        if engine.legal().is_empty() {
            engine.ok("undo");
        }
        let state = engine.ok("state");
        let words = state.split_whitespace().filter(|word| word.contains('=') && !word.starts_with("legal="));
        let new = words.collect::<Vec<_>>().join(" ").replace("name=", "new ");
        prop_assert_eq!(Engine::new().ok(&new), state);
    }

    #[test]
    fn nothing_survives_new(earlier in games(), (new, choices) in games()) {
        let (mut used, mut fresh) = (played(&earlier), Engine::new());
        prop_assert_eq!(used.ok(&new), fresh.ok(&new));
        for command in ["undo", "board", "review", "record"] {
            prop_assert_eq!(used.ask(command), fresh.ask(command));
        }
        for choice in choices {
            prop_assert_eq!(used.play(choice), fresh.play(choice));
        }
    }

    #[test]
    fn text_and_json_carry_the_same_data((new, choices) in games()) {
        let mut engine = Engine::new();
        let check = |engine: &mut Engine, command: &str| {
            let reply = engine.execute(&format!("@7 {command}")).unwrap();
            assert_same_data(&reply.to_string(), &reply.to_json());
        };
        check(&mut engine, &new);
        let others = ["state", "moves", "board", "hint", "review", "record", "undo", "go", "seat 2 random", "hold", "\"\\"];
        for choice in choices {
            check(&mut engine, others[choice % others.len()]);
            let legal = engine.legal();
            check(&mut engine, legal.get(choice % legal.len().max(1)).map_or("roll", |action| action));
        }
    }

    #[test]
    fn a_review_adds_up_and_finds_no_fault_with_optimal(game in games()) {
        let (one, two, change) = review(&mut played(&game));
        prop_assert!((change - (one.luck - two.luck - one.cost + two.cost)).abs() < 1e-8);
        for (summary, seat) in [(one, "p1=optimal"), (two, "p2=optimal")] {
            prop_assert!(!game.0.contains(seat) || (summary.mistakes, summary.cost) == (0, 0.0));
        }
    }

    #[test]
    fn go_plays_the_first_hint(game in games()) {
        let mut engine = played(&(game.0.replace("manual", "auto"), game.1));
        if !engine.legal().is_empty() {
            let hint = engine.ok("hint");
            let mut rated = fields(&hint, "hint", "action");
            let went = engine.ok("go");
            engine.ok("undo");
            prop_assert_eq!(engine.ok(rated[0]), went);
            engine.ok("undo");
            prop_assert_eq!(field(&hint, "hint", "cost"), "0.000000");
            let mut legal = engine.legal();
            rated.sort();
            legal.sort();
            prop_assert_eq!(rated, legal);
        }
    }
}

#[test]
fn the_actions_that_are_tried_include_the_rare_ones() {
    for action in ["pass", "roll:6", "move:E", "hold"] {
        assert!(EVERY_ACTION.contains(action), "{action}");
    }
}

#[test]
fn a_command_that_is_refused_after_thousands_of_rolls_gives_them_back() {
    let mut engine = Engine::safe();
    engine.ok("new pig target=10000 seed=42 p2=hold10000");
    assert!(engine.ask("seat 1 hold10000").starts_with("error limit"));
    let rolled = engine.ok("roll") + &engine.ok("roll");
    assert_eq!(fields(&rolled, "rolled", "die"), ["2", "6"]);
}

#[test]
fn replies_outside_a_game_have_the_same_data_too() {
    for command in [
        "capabilities",
        "version",
        "help pente",
        "quit",
        "match pig p1=pace p2=random games=9",
    ] {
        let reply = Engine::new().execute(&format!("@x {command}")).unwrap();
        assert_same_data(&reply.to_string(), &reply.to_json());
    }
}
