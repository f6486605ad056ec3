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
        // A script's actions are those of whoever sends it.
        let play = |text: String| text.lines().filter(|line| !line.starts_with("| # player")).collect::<String>();
        prop_assert_eq!(play(piped.snapshot()), play(unsaved.snapshot()));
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
    assert!(records.len() >= 6);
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
        ("", "bad-record this is not a kyboi game"),
        (
            "# a note\nroll\n",
            "bad-record this is not a kyboi game; a record begins with 'new'",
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
        (
            "new chess\n",
            "bad-record this is not a kyboi game; line 1: 'chess' is not a game",
        ),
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
        if cfg!(unix) {
            r"back\slash"
        } else {
            "no-slash"
        },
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
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    let mut engine = played(&("new pig seed=42".into(), vec![]));
    for (old, replaced) in [
        ("", true),
        ("# kyboi record 1\nnew pente\n# end\n", true),
        ("\u{feff}# kyboi record 1\r\nnew pig", true),
        (
            "# kyboi record 1\nnew pig\nroll\nMy luck turned here\nroll\n# end\n",
            false,
        ),
        ("# kyboi record 2\nnew pig\n# end\n", false),
        ("my thesis\n# kyboi record 1\n", false),
        ("new pig\nroll\n", false),
        ("\n", false),
        ("# kyboi record 1\nnew pente\nrol\n# end\n", false),
        (
            "# kyboi record 1\nnew pig\n# end\n# kyboi record 1\nnew pig\n# end\n",
            false,
        ),
        (
            "# kyboi record 1\nnew pig\n# end of game\nnew pig\n# end\n",
            false,
        ),
        ("# kyboi record 1 - Ann v Bob\nnew pig\nmy notes\n", false),
    ] {
        fs::write(&file, old).unwrap();
        let reply = engine.ask(&on("save", &file));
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

const CLEAN: &str = "# kyboi record 1\nnew pig seed=42 p2=human\nroll 2\nhold\n# end\n";

#[test]
fn a_record_as_people_edit_it_loads_and_is_replaced_only_if_nothing_is_lost() {
    let pasted: String = CLEAN.lines().map(|line| format!("| {line}\n")).collect();
    let titled = CLEAN.replace("record 1", "record 1 - Ann v Bob");
    let forms = [
        (format!("Ann's best game\n\n{CLEAN}"), Some(1)),
        (format!("New game\nHistory\n{CLEAN}"), Some(1)),
        (format!("{CLEAN}\nA fine game, that.\n"), Some(7)),
        (format!("```text\n{CLEAN}```\n"), Some(1)),
        (format!("> record\n{pasted}ok\n"), Some(1)),
        (format!("Title\n{titled}"), Some(1)),
        (format!("1\n{CLEAN}"), Some(1)),
        (
            CLEAN.replace("# end", "# end of game\nWell played!"),
            Some(6),
        ),
        (pasted, None),
        (titled.replace("# end\n", ""), None),
        (titled, None),
        (format!("{}{CLEAN}", "# a long preface\n".repeat(400)), None),
        (CLEAN.replace("# end", "# end of game"), None),
        (CLEAN.replace("# end", "# End."), None),
        (CLEAN.replace("hold", "# end of the rolls\nhold"), None),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    for (text, lost_line) in forms {
        assert_eq!(load(&text), load(CLEAN), "{text}");
        fs::write(&file, &text).unwrap();
        let reply = played(&("new pente".into(), vec![])).ask(&on("save", &file));
        assert!(
            reply.contains(&lost_line.map_or("saved".into(), |line| format!(
                "its line {line} cannot be read as part of the record"
            ))),
            "{text}: {reply}"
        );
        assert_eq!(
            fs::read_to_string(&file).unwrap() == text,
            lost_line.is_some()
        );
    }
}

#[test]
fn prose_inside_a_record_is_told_to_be_a_comment() {
    for (note, line) in [
        ("Now I hold", 4),
        ("A good start", 4),
        ("New plan", 4),
        ("history", 4),
        ("as 1 hold", 4),
        ("# end of the rolls\nNow I hold", 5),
    ] {
        let reply = load(CLEAN.replace("hold", &format!("{note}\nhold")));
        assert!(
            reply.starts_with(&format!("error bad-record line {line}: "))
                && reply.contains("a note needs a '#'"),
            "{reply}"
        );
    }
    assert!(load("My game\nnew pig\n").contains("line 1: 'My' is not a command"));
    assert!(load(CLEAN.replace("hold\n# end", "# end of the rolls\nhold")).contains("cut off"));
}

#[cfg(unix)]
#[test]
fn save_keeps_the_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game");
    fs::write(&file, CLEAN).unwrap();
    // This works only for root. Anyone else tests that the owner stays themselves.
    let _ = chown(&file, Some(4321), Some(4321));
    let owner = || fs::metadata(&file).map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    played(&("new pente".into(), vec![])).ok(&on("save", &file));
    assert_eq!(owner(), before);
}

#[test]
fn on_the_wire_an_error_points_out_curly_quotes() {
    let mut engine = Engine::new();
    engine.ok("new pig");
    let reply = engine.execute("save “my game.txt”").unwrap().to_string();
    assert!(
        reply.starts_with("error syntax ") && reply.contains("straight double quotes"),
        "{reply}"
    );
}
