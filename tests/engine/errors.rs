//! An error's cause reads well without its advice on what to type.

use std::fs;

use kyboi::{Engine, Error};
use serde_json::{Value, json};

use crate::support::Talk;

fn refusal(engine: &mut Engine, line: &str) -> Error {
    let reply = engine.execute(line).unwrap();
    reply.outcome().expect_err(line).clone()
}

fn json_error(engine: &mut Engine, line: &str) -> Value {
    let reply = engine.execute(line).unwrap().to_json();
    serde_json::from_str::<Value>(&reply).unwrap()["error"].take()
}

#[test]
fn json_has_the_cause_and_any_advice_apart() {
    let mut engine = Engine::new();
    engine.ok("new pig dice=manual");
    let expected = json!({
        "code": "roll-first",
        "message": "a turn begins with a roll; try 'roll FACE'",
        "cause": "a turn begins with a roll",
        "advice": "try 'roll FACE'",
    });
    assert_eq!(json_error(&mut engine, "hold"), expected);
    let error = json_error(&mut engine, "undo");
    assert_eq!(error["cause"], error["message"]);
    assert_eq!(error.get("advice"), None);
}

#[test]
fn no_cause_in_the_transcripts_says_what_to_type() {
    let mut errors = 0;
    for name in [
        "errors",
        "hosting",
        "names-and-resigning",
        "pig-manual-dice",
        "pente-endings",
    ] {
        let path = format!("{}/fixtures/{name}.txt", env!("CARGO_MANIFEST_DIR"));
        let transcript = fs::read_to_string(path).unwrap();
        let lines = transcript
            .lines()
            .filter_map(|line| line.strip_prefix("> "));
        let mut engine = Engine::new();
        for line in lines.filter(|line| !line.starts_with("save")) {
            let reply = engine.execute(line).unwrap();
            let Err(error) = reply.outcome() else {
                continue;
            };
            errors += 1;
            // What stands in quotes is the input.
            let own_words: String = error.cause().split('\'').step_by(2).collect();
            for advice in [";", "try ", " takes ", "=", "--", "A,B"] {
                assert!(!own_words.contains(advice), "{line}: {}", error.cause());
            }
            let parts = [Some(error.cause()), error.advice()];
            let parts: Vec<&str> = parts.into_iter().flatten().collect();
            assert_eq!(error.message(), parts.join("; "));
        }
    }
    assert!(errors > 50, "{errors}");
}

#[test]
fn a_file_that_is_no_record_is_not_a_kyboi_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let photo = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\nr\n\xff\xfe\n";
    for contents in [
        &photo[..],
        b"\xff\xd8\xff\xe0\0\x10JFIF",
        b"%PDF-1.4\n",
        b"Dear Ann,\nhello\n",
        b"",
    ] {
        fs::write(&path, contents).unwrap();
        let error = refusal(&mut Engine::new(), &format!("load \"{}\"", path.display()));
        assert_eq!(error.cause(), "this is not a kyboi game");
        assert!(!error.message().contains("\\u"), "{error}");
    }
}

#[test]
fn the_advice_of_a_refused_line_of_a_record_stays_apart() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, "new pig\nhold\n").unwrap();
    let error = refusal(&mut Engine::new(), &format!("load \"{}\"", path.display()));
    assert_eq!(error.cause(), "line 2: a turn begins with a roll");
    assert_eq!(error.advice(), Some("try 'roll'"));
}
