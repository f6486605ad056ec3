//! What must hold for any text behind `as`. The property tests and the fuzzer share it.

use kyboi::Engine;

/// The tables, each with a choice due and no die rolled yet.
const TABLES: [(&str, &str); 5] = [
    ("table a", "new pig target=20 total=8 p2=human"),
    ("table b", "new pig target=30 total=4 p2=hold9"),
    (
        "table c",
        "new pente die=3 turn=2 pieces=1@2,2@2+1,3@2+2,4@2+3,5@8,A@4,B@9,C@7,D@7+1,E@0",
    ),
    ("table d", "new pig target=20 total=8 dice=manual"),
    ("", "new pente die=5 p2=greedy"),
];

const ROLES: [&str; 3] = ["1", "2", "watcher"];

/// Two seeds whose first three dice are the same, and whose fourth is not.
const SEEDS: [u64; 2] = [3, 9];
const SHARED_DICE: usize = 3;

fn ask(engine: &mut Engine, line: &str) -> String {
    engine
        .execute(line)
        .expect("each line gets a reply")
        .to_string()
}

fn records(engine: &mut Engine) -> [String; TABLES.len()] {
    TABLES.map(|(table, _)| ask(engine, &format!("{table} record")))
}

/// Sends each text from the table and role that its number picks.
pub fn check<'a>(lines: impl Iterator<Item = (usize, &'a str)>) {
    let [mut engine, mut twin] = SEEDS.map(|seed| {
        let mut engine = Engine::new();
        for (table, new) in TABLES {
            assert!(ask(&mut engine, &format!("{table} {new} seed={seed}")).ends_with("ok\n"));
        }
        engine
    });
    let mut alike = [true; TABLES.len()];
    for (number, text) in lines {
        let (at, role) = (
            number % TABLES.len(),
            ROLES[number / TABLES.len() % ROLES.len()],
        );
        let table = TABLES[at].0;
        let line = format!("{table} as {role} {}", text.replace(['\r', '\n'], " "));
        let (mut before, state) = (
            records(&mut engine),
            ask(&mut engine, &format!("{table} state")),
        );
        let reply = engine.execute(&line).expect("each line gets a reply");
        assert!(!reply.is_quit() && reply.id().is_none());
        let (reply, after) = (reply.to_string(), records(&mut engine));
        assert_eq!(
            reply
                .lines()
                .filter(|line| *line == "ok" || line.starts_with("error "))
                .count(),
            1
        );
        if before[at] != after[at] {
            assert_fair(role, &state, [&before[at], &after[at]], &reply);
            before[at].clone_from(&after[at]);
        }
        assert_eq!(before, after, "{line}");

        let is_over = ask(&mut engine, &format!("{table} state")).contains("winner=");
        assert!(is_over || !reply.contains(" seed="), "{line}: {reply}");
        alike[at] &= !is_over && after[at].matches("| roll ").count() <= SHARED_DICE;
        assert!(
            ask(&mut twin, &line) == reply || !alike[at],
            "{line}: {reply}"
        );
    }
}

/// The record has grown by an action of `role` that `state` allows, and then only by a bot's.
fn assert_fair(role: &str, state: &str, records: [&str; 2], reply: &str) {
    let is_frame = |line: &&str| {
        ["| seat", "| # end", "ok"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let [(old_frame, old), (new_frame, new)] =
        records.map(|record| record.lines().partition::<Vec<_>, _>(is_frame));
    assert_eq!(old_frame, new_frame);
    let added = new.strip_prefix(&old[..]).expect("a game only grows");
    let mut actors = reply
        .lines()
        .filter_map(|line| Some(&line.split_once(" player=")?.1[..1]));
    assert_eq!(actors.next(), Some(role), "{reply}");
    if added[0] != format!("| resign {role}") {
        let action = if added[0].starts_with("| roll") {
            "roll".into()
        } else {
            added[0][2..].replace(' ', ":")
        };
        let legal = state
            .split_once("legal=")
            .unwrap()
            .1
            .lines()
            .next()
            .unwrap();
        assert!(
            state.contains(&format!("turn={role}"))
                && legal.split(',').any(|entry| entry == action),
            "{state}{reply}"
        );
    }
    assert!(
        added.len() == 1 || old_frame[0].starts_with("| seat"),
        "{reply}"
    );
}
