//! People's names are taken and shown as they are typed.

use kyboi::Engine;
use serde_json::{Value, json};

use crate::support::{Talk, field};

const NEW: &str = "new pig p2=human names=Uncle%20Bob,O’Brien";

#[test]
fn a_space_is_plain_in_json_and_drawings_and_encoded_in_text_lines() {
    let mut engine = Engine::new();
    let reply = engine.execute(NEW).unwrap();
    assert_eq!(
        field(&reply.to_string(), "game", "names"),
        "Uncle%20Bob,O’Brien"
    );
    let reply: Value = serde_json::from_str(&reply.to_json()).unwrap();
    assert_eq!(reply["data"][0]["names"], json!(["Uncle Bob", "O’Brien"]));
    assert!(engine.ok("board").contains("Uncle Bob"));
}

#[test]
fn names_survive_a_record() {
    let folder = tempfile::tempdir().unwrap();
    let file = format!("\"{}\"", folder.path().join("game").display());
    let mut engine = Engine::new();
    engine.ok(NEW);
    engine.ok(&format!("save {file}"));
    let loaded = Engine::new().ok(&format!("load {file}"));
    assert_eq!(field(&loaded, "game", "names"), "Uncle%20Bob,O’Brien");
}

#[test]
fn a_space_counts_as_one_character_and_is_dropped_at_either_end() {
    let twenty = "Mary%20Ann%20de%20la%20Torre";
    let reply = Engine::new().ok(&format!("new pig names={twenty},%20Bob%20"));
    assert_eq!(field(&reply, "game", "names"), format!("{twenty},Bob"));
}

#[test]
fn a_refused_character_is_shown_as_itself_if_it_is_printable() {
    for (name, flaw) in [
        ("Ann€", "as it has '€'"),
        ("Ann🐷", "as it has '🐷'"),
        ("Ann%21", "as it has '%'"),
        ("Ann\u{1b}", "as it has '\\u{1b}'"),
        ("Ann\u{202e}", "as it has '\\u{202e}'"),
        ("%20", "as it is empty"),
    ] {
        let reply = Engine::new().ask(&format!("new pig names={name},Bob"));
        assert!(reply.contains(flaw), "{reply}");
    }
}
