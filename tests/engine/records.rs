//! Saving and loading.

use std::{fs, path::Path};

use kyboi::Engine;
use proptest::prelude::*;

use crate::support::{Talk, games, played, seeded};

fn on(verb: &str, path: &Path) -> String {
    format!("{verb} \"{}\"", path.display())
}

/// Loads `contents` into an engine that has a game, which an error must leave alone.
fn load(contents: impl AsRef<[u8]>) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    let mut engine = played(&("new pente seed=1".into(), vec![0; 9]));
    let before = engine.snapshot();
    let reply = engine.ask(&on("load", file.path()));
    assert_eq!(
        reply.starts_with("error"),
        engine.snapshot() == before,
        "{reply}"
    );
    reply
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_loaded_game_goes_on_and_undoes_like_the_unsaved_one(game in games(), (_, more) in games()) {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game");
        let (mut unsaved, mut loaded, mut piped) = (played(&game), Engine::new(), Engine::new());
        unsaved.ok(&on("save", &file));
        loaded.ok(&on("load", &file));
        for line in fs::read_to_string(&file).unwrap().lines() {
            prop_assert!(piped.execute(line).is_none_or(|reply| reply.outcome().is_ok()));
        }
        prop_assert_eq!(loaded.snapshot(), unsaved.snapshot());
        prop_assert_eq!(piped.snapshot(), unsaved.snapshot());
        for choice in more {
            match choice % 3 {
                0 => prop_assert_eq!(loaded.ask("undo"), unsaved.ask("undo")),
                _ => prop_assert_eq!(loaded.play(choice), unsaved.play(choice)),
            }
        }
    }
}

/// Users have records like these, so the files are never rewritten.
#[test]
fn released_records_give_their_positions() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures/records");
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let records: Vec<_> = paths
        .filter(|path| path.extension().unwrap() == "kyboi")
        .collect();
    assert!(records.len() >= 4);
    for record in records {
        let mut engine = Engine::new();
        engine.ok(&on("load", &record));
        assert_eq!(
            engine.ok("state"),
            fs::read_to_string(record.with_extension("state")).unwrap()
        );
    }
}

#[test]
fn load_tells_every_event_of_a_script_written_by_hand() {
    let expected = "\
game name=pig target=100 seed=42 dice=auto p1=human p2=pace
rolled player=1 die=2 total=2
rolled player=1 die=6 total=8
held player=1 points=8 score=8,0
rolled player=2 die=1 total=0
busted player=2 lost=0
state turn=1 score=8,0 total=0 legal=roll
ok
";
    assert_eq!(
        load("# my game\nNEW pig seed = 42\n\nr\nroll:6 # lucky\nH\nseat 2 pace"),
        expected
    );
}

#[test]
fn a_bad_record_names_its_line_and_leaves_the_game_alone() {
    for (record, start) in [
        ("", "bad-record line 1: a record begins with 'new'"),
        (
            "# a note\nroll\n",
            "bad-record line 2: a record begins with 'new'",
        ),
        (
            "new pig seed=42\nroll\nroll 5\n",
            "bad-record line 3: the seed does not give a 5",
        ),
        (
            "new pig\r\n\r\nhold\r\n",
            "bad-record line 3: a turn begins with a roll",
        ),
        (
            "new pig\nrol\n",
            "bad-record line 2: 'rol' is not a command",
        ),
        ("new chess\n", "bad-record line 1: 'chess' is not a game"),
        (
            "new pig\nnew pig\n",
            "bad-record line 2: 'new' cannot stand here",
        ),
        ("new pig\ngo\n", "bad-record line 2: 'go' cannot stand here"),
        (
            "new pig\nundo\n",
            "bad-record line 2: 'undo' cannot stand here",
        ),
        (
            "new pig\nsave other\n",
            "bad-record line 2: 'save' cannot stand here",
        ),
        (
            "# kyboi record 2\nnew pig\n# end\n",
            "bad-record line 1: record format '2'",
        ),
        (
            "#  KYBOI Record 1\nnew pig\nroll\n",
            "bad-record line 3: the record has been cut off",
        ),
        (
            "new pig target=10000 p1=hold10000 p2=hold10000\n",
            "limit line 1: a game is limited",
        ),
    ] {
        let reply = load(record);
        assert!(
            reply.starts_with(&format!("error {start}")),
            "{record:?}: {reply}"
        );
    }
}

#[test]
fn a_record_cut_off_anywhere_is_refused() {
    let record = include_str!("../../fixtures/records/format-1-pente-unfinished.kyboi").trim_end();
    for length in 0..record.len() {
        assert!(
            load(&record[..length]).starts_with("error bad-record"),
            "{length}"
        );
    }
    assert!(load(record).ends_with("ok\n"));
}

#[test]
fn file_names_may_have_spaces_accents_and_hashes() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = played(&("new pig seed=42".into(), vec![0, 0]));
    for name in [
        "Two  Words",
        "café κύβοι",
        "cafe\u{301}",
        "#1",
        "game #2",
        r"back\slash",
    ] {
        let file = folder.path().join(name);
        assert_eq!(
            engine.ask(&(on("save", &file) + " # a comment")),
            "saved actions=2\nok\n"
        );
        assert!(file.is_file());
        assert!(Engine::new().ok(&on("load", &file)).contains("total=8"));
    }
}

#[test]
fn save_replaces_only_records_and_empty_files() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut engine = played(&("new pig seed=42".into(), vec![]));
    for (old, replaced) in [
        ("", true),
        ("# kyboi record 1\nnew pente\n# end\n", true),
        ("\u{feff}# kyboi record 1\r\nnew pen", true),
        ("my thesis\n# kyboi record 1\n", false),
        ("new pig\nroll\n", false),
        ("\n", false),
    ] {
        fs::write(&file, old).unwrap();
        let reply = engine.ask(&on("save", file.path()));
        assert!(
            reply.starts_with(if replaced { "saved" } else { "error io" }),
            "{old:?}"
        );
        assert_eq!(fs::read_to_string(&file).unwrap() != old, replaced);
    }
}

#[cfg(unix)]
#[test]
fn save_follows_links_and_keeps_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [link, target, plain, circle] =
        ["link", "target", "plain", "circle"].map(|name| folder.path().join(name));
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let mut engine = played(&("new pig seed=42".into(), vec![]));

    symlink("target", &link).unwrap();
    engine.ok(&on("save", &link));
    fs::write(&plain, "").unwrap();
    assert_eq!(mode(&target), mode(&plain));

    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    engine.ok("roll");
    engine.ok(&on("save", &link));
    assert!(link.is_symlink() && fs::read_to_string(&target).unwrap().contains("roll 2"));
    assert_eq!(mode(&target), 0o640);

    symlink("circle", &circle).unwrap();
    assert!(engine.ask(&on("save", &circle)).starts_with("error io"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}
