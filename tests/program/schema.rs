//! `kyboi schema` against the replies to every fixture.

use std::{collections::BTreeMap, fs, path::Path};

use serde_json::{Value, json};

use crate::support::{kyboi, output};

/// The JSON replies to the commands of the fixtures. Guided games have no such form.
fn replies() -> Vec<Value> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures");
    let entries = [fixtures.join("safe"), fixtures]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let run = |text: String| {
        let flags = text
            .lines()
            .next()
            .unwrap()
            .strip_prefix("$ kyboi")
            .unwrap_or_default();
        let input: Vec<&str> = text
            .lines()
            .filter_map(|line| line.strip_prefix('>'))
            .collect();
        let folder = tempfile::tempdir().unwrap();
        let printed = output(
            kyboi(flags).arg("--json").current_dir(&folder),
            input.join("\n"),
        );
        printed
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect::<Vec<Value>>()
    };
    paths
        .flat_map(|path| run(fs::read_to_string(path).unwrap()))
        .collect()
}

/// Keys that are absent only in cases that no fixture has.
const SELDOM_ABSENT: &[&str] = &[
    "advice.theme",
    "odds.actions",
    "pairing.win",
    "report.cost",
    "report.luck",
    "report.variant",
    "standing.perfect",
    "standing.rank",
    "standing.win",
];

/// Kinds of line that take a disk that fails.
const IN_NO_FIXTURE: &[&str] = &["sheets-missing"];

#[test]
fn every_reply_is_valid_and_a_damaged_one_is_not() {
    let schema: Value = serde_json::from_str(&output(&mut kyboi("schema"), "")).unwrap();
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:reply", schema.clone()).unwrap();
    let index = compiler.compile("urn:reply", &mut schemas).unwrap();
    let is_valid = |reply: &Value| schemas.validate(reply, index).is_ok();
    let allows = |line: &Value| is_valid(&json!({"ok": true, "data": [line]}));

    let mut by_kind: BTreeMap<String, Vec<Value>> = BTreeMap::new();
    for reply in replies() {
        assert!(is_valid(&reply), "{reply}");
        for line in reply["data"].as_array().into_iter().flatten() {
            by_kind
                .entry(line["type"].as_str().unwrap().into())
                .or_default()
                .push(line.clone());
        }
    }
    assert_eq!(
        by_kind.len() + IN_NO_FIXTURE.len(),
        schema["definitions"]["KnownLine"]["anyOf"]
            .as_array()
            .unwrap()
            .len()
    );

    let mut never_left_out = Vec::new();
    for lines in by_kind.values() {
        let keys: BTreeMap<&String, &Value> = lines
            .iter()
            .flat_map(|line| line.as_object().unwrap().keys().map(move |key| (key, line)))
            .collect();
        for (key, line) in keys {
            let mut damaged = line.clone();
            damaged[key] = json!(true);
            assert!(!allows(&damaged), "{damaged}");
            damaged.as_object_mut().unwrap().remove(key);
            if allows(&damaged) && lines.iter().all(|line| line.get(key).is_some()) {
                never_left_out.push(format!("{}.{key}", line["type"].as_str().unwrap()));
            }
        }
    }
    never_left_out.retain(|key| !SELDOM_ABSENT.contains(&key.as_str()));
    assert_eq!(never_left_out, [""; 0], "the schema does not require these");
    for wrong in [
        json!({"ok": true}),
        json!({"ok": false, "error": {"code": "io"}}),
        json!({"ok": true, "id": 7, "data": []}),
    ] {
        assert!(!is_valid(&wrong), "{wrong}");
    }
    assert!(!allows(
        &json!({"type": "state", "score": [0, 0], "legal": []})
    ));
    assert!(
        allows(&json!({"type": "later", "key": 1}))
            && allows(&json!({"type": "passed", "player": 1, "later": 1}))
    );
}
