//! Many tables, and strangers' text.

use kyboi::Engine;
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use crate::support::{Talk, fields, seeded};

#[path = "../common/host_checks.rs"]
mod host_checks;

const FAIR: &[&str] = &[
    "roll", "r", "hold", "h", "move 1", "2", "5", "a", "B", "move:e", "pass", "state", "history",
    "board", "moves",
];

const SLY: &[&str] = &[
    "",
    "# hold",
    "roll 6",
    "roll:2",
    "resign",
    "resign 1",
    "resign 2",
    "undo",
    "go",
    "hint",
    "review all",
    "record",
    "seat 2 hold1",
    "new pig score=99,0",
    "close",
    "tables",
    "quit",
    "help",
    "capabilities",
    "as 2 hold",
    "table a as 1 hold",
    "table b close",
    "@7 state",
];

fn text() -> impl Strategy<Value = String> {
    let mutated = (
        select([FAIR, SLY].concat()),
        any::<Index>(),
        "[ :#@1-6\\n\\x00\u{feff}\u{85}a-z]{1,3}",
    )
        .prop_map(|(text, at, scrap)| {
            let (before, after) = text.split_at(at.index(text.len() + 1));
            [before, &scrap, after].concat()
        });
    prop_oneof![
        12 => select(FAIR).prop_map(String::from),
        3 => select(SLY).prop_map(String::from),
        3 => mutated,
        1 => "(?s).{0,30}",
    ]
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_stranger_can_only_play_their_own_side(lines in vec((0..15_usize, text()), 0..300)) {
        host_checks::check(lines.iter().map(|(number, text)| (*number, &**text)));
    }
}

#[test]
fn as_allows_these_commands_and_advises_no_other() {
    let mut engine = Engine::new();
    let capabilities = engine.ok("capabilities");
    let mut allowed = Vec::new();
    for name in fields(&capabilities, "command", "name") {
        engine.ok("new pig target=2 p1=hold2");
        if !engine
            .ask(&format!("as 1 {name}"))
            .starts_with("error not-allowed")
        {
            allowed.push(name);
            continue;
        }
        let said = [
            "help",
            "roll",
            &format!("help {name}"),
            &format!("{name}x"),
            &format!("help {name}x"),
        ]
        .map(|text| engine.ask(&format!("as 1 {text}")))
        .concat();
        assert!(
            !said.contains(&format!("'{name}'")) && !said.contains(&format!("| {name} ")),
            "{said}"
        );
    }
    assert_eq!(
        allowed.join(" "),
        "roll hold move pass resign state moves board why review history record help version"
    );
}

#[test]
fn a_strangers_game_has_the_short_limit_but_can_be_resigned() {
    let mut engine = Engine::new();
    engine.ok("new pig seed=1 target=10000 p2=human");
    for _ in 0..10_001 {
        engine.ok("roll");
    }
    let state = engine.ok("state");
    let mover = fields(&state, "state", "turn")[0];
    assert!(
        engine
            .ask(&format!("as {mover} roll"))
            .starts_with("error limit")
    );
    engine.ok("roll");
    engine.ok("as 1 resign");
}

#[test]
fn the_limit_says_nothing_of_the_dice_in_a_bots_turn() {
    let mut engine = Engine::new();
    engine.ok("new pig seed=1 target=10000 p2=human");
    for _ in 0..9_999 {
        engine.ok("roll");
    }
    let state = engine.ok("state");
    assert!(state.contains("legal=roll,hold"), "{state}");
    let mover = fields(&state, "state", "turn")[0];
    engine.ok(&format!("seat {} hold20", if mover == "1" { 2 } else { 1 }));
    assert!(engine.ok(&format!("as {mover} hold")).contains("rolled"));
    assert!(
        engine
            .ask(&format!("as {mover} roll"))
            .starts_with("error limit")
    );
}

#[test]
fn there_is_a_limit_on_tables() {
    let mut engine = Engine::new();
    for number in 0..100_000 {
        engine.ok(&format!("table t{number} new pig seed=1"));
    }
    assert!(engine.ask("table more new pig").starts_with("error limit"));
    for line in [
        "table t5 new pente",
        "new pig",
        "table t6 close",
        "table more new pig",
    ] {
        engine.ok(line);
    }
}

#[test]
fn a_log_of_accepted_lines_restores_every_table() {
    let openings = [
        ("a", "new pig turn=random p2=random"),
        ("b", "new pente p2=fair"),
        ("c", "new pig rules=two-dice p2=human"),
    ];
    let mut seeds = 7..;
    let mut engine = Engine::new().with_seeds(move || seeds.next().unwrap());
    let mut log = Vec::new();
    for (table, new) in openings {
        let line = format!("table {table} {new}");
        let reply = engine.ok(&line);
        log.push(format!("{line} seed={}", fields(&reply, "game", "seed")[0]));
    }
    let actions = ["roll", "1", "2", "3", "4", "5", "pass", "roll", "hold"];
    for text in actions.iter().cycle().take(200) {
        for (table, _) in openings {
            for seat in [1, 2] {
                let line = format!("table {table} as {seat} {text}");
                if !engine.ask(&line).starts_with("error") {
                    log.push(line);
                }
            }
        }
    }
    let mut restarted = Engine::new();
    for line in &log {
        restarted.ok(line);
    }
    for (table, _) in openings {
        let line = format!("table {table} record");
        let record = engine.ok(&line);
        assert!(record.lines().count() > 20, "{record}");
        assert_eq!(restarted.ok(&line), record);
    }
}
