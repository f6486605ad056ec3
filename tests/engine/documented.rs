//! `protocol.md`, `help` and the fixtures cover all that `capabilities` lists.

use std::{fs, path::Path};

use kyboi::Engine;

use crate::support::{Talk, fields};

/// The pages that make up the contract.
fn pages() -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([root.join("protocol.md")])
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

fn declared(kind: &str, key: &str) -> Vec<String> {
    let capabilities = Engine::new().ok("capabilities");
    let names = fields(&capabilities, kind, key).join(",");
    let names: Vec<String> = names
        .split(',')
        .filter(|name| !name.is_empty())
        .map(String::from)
        .collect();
    assert!(!names.is_empty(), "{kind} {key}");
    names
}

/// The first words of the code spans in the first cells of the tables under `heading`, on any page.
fn listed(heading: &str) -> Vec<String> {
    let mut words = Vec::new();
    for page in pages() {
        let Some((_, rest)) = page.split_once(&format!("\n## {heading}\n")) else {
            continue;
        };
        let section = rest.split("\n## ").next().unwrap();
        for row in section.lines().filter(|line| line.starts_with("| `")) {
            let spans = row
                .split(" | ")
                .next()
                .unwrap()
                .split('`')
                .skip(1)
                .step_by(2);
            words.extend(spans.map(|span| span.split(' ').next().unwrap().to_owned()));
        }
    }
    words
}

#[test]
fn the_protocol_has_a_row_for_everything_declared() {
    for (heading, kind, key) in [
        ("Commands", "command", "name"),
        ("Commands", "command", "aliases"),
        ("Options", "option", "name"),
        ("Options", "option", "aliases"),
        ("Players", "bot", "name"),
        ("Errors", "code", "name"),
        ("Limits", "limit", "name"),
    ] {
        for name in declared(kind, key) {
            assert!(
                listed(heading).contains(&name),
                "{name} is missing under {heading}"
            );
        }
    }
}

#[test]
fn every_error_code_has_a_fixture() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let errors = read("errors.txt")
        + &read("safe/refusals.txt")
        + &read("hosting.txt")
        + &read("outside-bot-missing.txt");
    for code in declared("code", "name") {
        assert!(errors.contains(&format!("\nerror {code} ")), "{code}");
    }
}

#[test]
fn every_help_page_and_drawing_fits_80_by_24() {
    let topics = [
        declared("command", "name"),
        declared("game-type", "name"),
        vec![String::new()],
    ];
    let mut engine = Engine::new();
    let mut pages: Vec<String> = topics
        .concat()
        .iter()
        .map(|topic| engine.ok(&format!("help {topic}")))
        .collect();
    for new in [
        "new pig target=10000 score=5000,9999 total=4999",
        "new pente die=1 pieces=1@2+9,2@7+9,3@7+8,4@2+8,5@5,A@0,B@1,C@2,D@3,E@4",
    ] {
        engine.ok(new);
        pages.push(engine.ok("board"));
    }
    for page in pages {
        assert!(
            page.is_ascii() && page.lines().filter(|line| line.starts_with('|')).count() < 24,
            "{page}"
        );
        assert!(page.lines().all(|line| line.len() <= 80), "{page}");
    }
}

#[test]
#[ignore = "part of the longer run"]
fn the_strategy_pages_figures_are_exact() {
    let page = include_str!("../../docs/strategy.md");
    let percent = |chance: &str| format!("{:.2}%", 100.0 * chance.parse::<f64>().unwrap());
    for (game, levels) in [("pig", &["fair"][..]), ("pente", &["easy", "fair"])] {
        for level in ["easy", "fair", "hard"] {
            let grade = Engine::new().ok(&format!("grade {game} bot={level}"));
            let row = page
                .lines()
                .find(|row| row.starts_with(&format!("| `{level}`")));
            assert!(
                row.unwrap()
                    .contains(&percent(fields(&grade, "grade", "win")[0])),
                "{game} {level}"
            );
            let themes = fields(&grade, "theme", "name")
                .into_iter()
                .zip(fields(&grade, "theme", "loss"));
            for (theme, loss) in themes
                .take(if game == "pig" { 3 } else { 6 })
                .filter(|_| levels.contains(&level))
            {
                let is_told =
                    |row: &str| row.contains(&format!("`{theme}`")) && row.contains(&percent(loss));
                assert!(page.lines().any(is_told), "{game} {level} {theme}");
            }
        }
    }
}

/// `tests/program/schema.rs` shows that the schema has the kinds that the fixtures have, and no others.
#[test]
fn the_protocol_has_each_kind_of_line_in_the_schema() {
    let schema = include_str!("../../src/protocol/reply/schema.json");
    let schema: serde_json::Value = serde_json::from_str(schema).unwrap();
    let definitions = schema["definitions"].as_object().unwrap().values();
    let kinds = definitions.filter_map(|line| line["properties"]["type"]["const"].as_str());
    let kinds: Vec<&str> = kinds.filter(|&kind| kind != "text").collect();
    assert!(kinds.contains(&"state"));
    let documented = listed("Replies");
    for kind in kinds {
        assert!(documented.iter().any(|name| name == kind), "{kind}");
    }
}

#[test]
fn help_takes_the_words_that_a_newcomer_tries() {
    let mut engine = Engine::new();
    assert_eq!(engine.ok("help rules"), engine.ok("help"));
    engine.ok("new pente");
    for (word, topic) in [("Rules", "pente"), ("options", "new"), ("levels", "bots")] {
        let [tried, page] = [word, topic].map(|it| engine.ok(&format!("help {it}")));
        assert_eq!(tried, page);
    }
    assert!(!engine.ok("as watcher help roll").contains("for the host"));
}
