//! What a school's system gives a teacher, as a folder and as a zip.

use std::{
    env, fs,
    io::{Cursor, Write},
};

use predicates::str::contains;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{
    Tests, guest,
    handed_in::{CALL, Class, Spreadsheet},
};

pub const QUICK: Tests = tests![
    programs_come_from_a_zip_without_python,
    a_bad_zip_is_refused_and_leaves_nothing,
    names_in_a_zip_are_read_however_they_were_written,
    a_sheets_file_never_passes_to_another_pupil,
    the_spreadsheet_beside_the_sheets_replaces_only_its_like,
    the_marks_have_every_pupil_and_each_doubt,
];

pub const SLOW: Tests = tests![
    each_layout_gives_the_same_names_and_figures_in_every_form,
    a_pupils_files_go_with_their_entry,
    a_class_with_no_entry_fails_and_says_why,
];

const RULES: &str = "target=14";

fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Writes `bytes` at `offset` in each of the zip's headers that begin with `signature`.
fn overwrite(zip: &mut [u8], signature: &[u8], offset: usize, bytes: &[u8]) {
    for at in 0..zip.len() {
        if zip[at..].starts_with(signature) {
            zip[at + offset..][..bytes.len()].copy_from_slice(bytes);
        }
    }
}

/// The header before each file, and the one in the list at the zip's end.
const LOCAL: &[u8] = b"PK\x03\x04";
const CENTRAL: &[u8] = b"PK\x01\x02";

/// A league of the programs at `path`. Each file holds the name of a guest's manner.
fn league_of_programs(class: &Class, path: &str) -> assert_cmd::Command {
    let exe = env::current_exe().unwrap();
    let mut command = class.kyboi("league pig target=4 --sheets sheets --bots");
    command.arg(format!(
        "{path}='{}' {} file {{}}",
        exe.display(),
        guest::FLAG
    ));
    command
}

fn sheets(class: &Class) -> Vec<String> {
    let files = fs::read_dir(class.path("sheets")).unwrap();
    let names = files.map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}

fn holds_at(limit: u32) -> String {
    format!("def choice(t, m, o):\n    return t < {limit}\n")
}

fn each_layout_gives_the_same_names_and_figures_in_every_form() {
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": ["def choice is below"]},
        {"cell_type": "code", "source": ["!pip install dice\n", "%time 1\n"]},
        {"cell_type": "code", "source": [holds_at(9)]},
    ]});
    // The better pupil's file and bot, the other's, and one more file.
    let layouts = [
        [
            "Ida Roß_7_assignsubmission_file/bot.py",
            "Ida_Roß",
            "Rene\u{301} Ito_8_assignsubmission_file/bot.py",
            "René_Ito",
            "Ida Roß_7_assignsubmission_onlinetext/onlinetext.html",
        ],
        [
            "Ida Roß_7_assignsubmission_file_bot.py",
            "Ida_Roß",
            "René Ito_8_assignsubmission_file_bot.py",
            "René_Ito",
            "René Ito_8_assignsubmission_file_essay.pdf",
        ],
        [
            "rossida_7_5001_bot.py",
            "rossida",
            "itorene_LATE_8_5002_bot-2.py",
            "itorene",
            "itorene_8_999_bot.py",
        ],
        [
            "Week 3_iross_attempt_2027-01-09-08-00-00_bot.py",
            "iross",
            "Week 3_rito_attempt_2027-01-09-08-00-00_bot.py",
            "rito",
            "Week 3_rito_attempt_2027-01-09-08-00-00.txt",
        ],
        [
            "Ida/bot.py",
            "Ida",
            "René/src/bot.py",
            "René",
            "Ida/notes.txt",
        ],
        [
            "week-3-iross/bot.py",
            "iross",
            "week-3-rito/bot.py",
            "rito",
            "week-3-rito/.git/HEAD",
        ],
        ["Ida.ipynb", "Ida", "René.py", "René", "Thumbs.db"],
    ];
    for [better_file, better, worse_file, worse, other_file] in layouts {
        let code = match better_file {
            "Ida.ipynb" => notebook.to_string(),
            _ => holds_at(9),
        };
        let mut files = vec![(better_file, code), (worse_file, holds_at(3))];
        files.push((other_file, String::new()));
        if other_file.contains(".git") {
            files.push(("week-3-iross/.git/HEAD", String::new()));
        }
        let class = Class::of(&files);
        fs::write(class.path("flat.zip"), zipped(&files)).unwrap();
        let names: Vec<String> = files.iter().map(|it| format!("all/{}", it.0)).collect();
        let contents = files.iter().map(|it| &*it.1);
        let mut wrapped: Vec<_> = names.iter().map(|it| &**it).zip(contents).collect();
        wrapped.push(("__MACOSX/all/._bot.py", "\0"));
        fs::write(class.path("Wrapped.ZIP"), zipped(&wrapped)).unwrap();

        let league = class.league(RULES);
        league.assert_exact(better, "hold9", RULES);
        league.assert_exact(worse, "hold3", RULES);
        assert_eq!(
            [better, worse].map(|bot| league.cell(bot, "rank")),
            ["1", "2"]
        );
        assert_eq!(league.rows.len(), 3, "{league:?}");
        for zip in ["flat.zip", "Wrapped.ZIP"] {
            let mut command = class.kyboi(&format!("league pig {RULES} --bot-timeout=100"));
            let of_zip = Spreadsheet::of(command.arg(format!("--functions={zip}={CALL}")));
            assert_eq!(
                (&of_zip.rows, &of_zip.stderr),
                (&league.rows, &league.stderr)
            );
        }
    }
}

fn a_pupils_files_go_with_their_entry() {
    let main =
        "import tools, common\ndef choice(t, m, o):\n    return t < tools.LIMIT + common.MORE\n";
    let tools = "LIMIT = int(open('limit.txt').read())\n";
    let class = Class::of(&[
        ("ida_7_501_bot.py", main),
        ("ida_7_502_tools-1.py", tools),
        ("ida_7_503_limit.txt", "8"),
        ("jo_8_504_bot.py", main),
        ("jo_8_505_tools.py", tools),
        ("jo_8_506_limit.txt", "4"),
        ("common.py", "MORE = 1\n"),
    ]);
    // The sheets of the first run are no part of the class in the second.
    for _ in 0..2 {
        let league = class.league(&format!("{RULES} --sheets class/feedback"));
        league.assert_exact("ida", "hold9", RULES);
        league.assert_exact("jo", "hold5", RULES);
        assert_eq!(league.rows.len(), 3);
        assert_eq!(
            league.stderr,
            "Skipped 'common.py', which entries import, and which does not define the function.\n"
        );
    }
}

fn a_class_with_no_entry_fails_and_says_why() {
    for (file, why) in [
        (
            "Ida_7_assignsubmission_file/Bot.java",
            "--functions is for Python; for another language use --bots",
        ),
        ("submissions.rar", "is an archive; unpack it"),
        ("Ida.docx", "is not a program"),
        (".DS_Store", "no file there is a bot"),
    ] {
        let class = Class::of(&[(file, "class Bot {}")]);
        let mut command = class.with_functions("league pig", CALL);
        command.assert().code(2).stdout("").stderr(contains(why));
    }
}

fn programs_come_from_a_zip_without_python() {
    let files = [
        ("all/ida_7_501_bot.js", "at3"),
        ("all/Jo Park_8_assignsubmission_file/bot.js", "at3"),
        ("all/Jo Park_9_assignsubmission_file/bot.js", "at3"),
    ];
    let class = Class::of(&[("all.zip", zipped(&files))]);
    let league = Spreadsheet::of(league_of_programs(&class, "class/all.zip").env("PATH", ""));
    for bot in ["ida", "Jo_Park_8", "Jo_Park_9"] {
        league.assert_exact(bot, "hold3", "target=4");
    }
    assert_eq!(league.cell("ida", "file"), "ida_7_501_bot.js");
    assert_eq!(
        sheets(&class),
        ["Jo_Park_8.txt", "Jo_Park_9.txt", "ida_7.txt", "league.csv"]
    );
}

fn a_bad_zip_is_refused_and_leaves_nothing() {
    let good = zipped(&[("ida", "at3".repeat(500)), ("jo", "at3".into())]);
    let changed = |changes: &[(&[u8], usize, &[u8])]| {
        let mut zip = good.clone();
        for (signature, offset, bytes) in changes {
            overwrite(&mut zip, signature, *offset, bytes);
        }
        zip
    };
    let with_size = |size: u32| {
        let size = size.to_le_bytes();
        changed(&[(LOCAL, 22, &size), (CENTRAL, 24, &size)])
    };
    let with_file = |name| zipped(&[("ida", "at3"), (name, "at3")]);
    let class = Class::of(&[("keep", "")]);
    let absolute = class.path("escaped").display().to_string();
    let deep = "a/".repeat(50) + "b";
    let numbers: Vec<String> = (0..=20_000).map(|it| format!("{it}/")).collect();
    let mut crowded = ZipWriter::new(Cursor::new(Vec::new()));
    for number in &numbers {
        crowded
            .add_directory(&**number, SimpleFileOptions::default())
            .unwrap();
    }
    let mut twice = with_file("idb");
    overwrite(&mut twice, b"idb", 2, b"a");
    let temporary = class.path("temporary");
    fs::create_dir(&temporary).unwrap();
    for (zip, why) in [
        (Vec::new(), "is damaged"),
        (b"<html>Please log in</html>".to_vec(), "is damaged"),
        (good[..good.len() / 2].to_vec(), "is damaged"),
        (
            changed(&[(LOCAL, 14, b"sum!"), (CENTRAL, 16, b"sum!")]),
            "is damaged",
        ),
        (with_size(3), "is damaged"),
        (with_size(129 << 20), "over 256 MiB"),
        (
            changed(&[(LOCAL, 6, &[1]), (CENTRAL, 8, &[1])]),
            "is locked",
        ),
        (
            changed(&[(LOCAL, 8, &[12]), (CENTRAL, 10, &[12])]),
            "does not read",
        ),
        (with_file("../../escaped"), "leads outside"),
        (with_file("a\\..\\..\\..\\escaped"), "leads outside"),
        (with_file(&absolute), "leads outside"),
        (with_file("C:\\escaped"), "leads outside"),
        (with_file(&deep), "over 40 deep"),
        (twice, "two files of one name"),
        (crowded.finish().unwrap().into_inner(), "over 20000 files"),
        (zipped::<&str>(&[]), "no file there is a bot"),
    ] {
        fs::write(class.path("bad.zip"), zip).unwrap();
        let mut command = league_of_programs(&class, "bad.zip");
        command.envs(["TMPDIR", "TMP"].map(|name| (name, &temporary)));
        command.assert().code(2).stdout("").stderr(contains(why));
        assert!(!class.path("escaped").exists(), "{why}");
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0, "{why}");
    }
}

fn names_in_a_zip_are_read_however_they_were_written() {
    let mut zip = zipped(&[
        ("all\\ZoXX.js", "at3"),
        ("all\\RenY.js", "at3"),
        ("all\\Jose\u{301}.js", "at3"),
    ]);
    // UTF-8 that is not marked as such, and the code page of old archives.
    overwrite(&mut zip, b"ZoXX", 2, "ë".as_bytes());
    overwrite(&mut zip, b"RenY", 3, b"\x82");
    let class = Class::of(&[("all.zip", zip)]);
    let league = Spreadsheet::of(&mut league_of_programs(&class, "class/all.zip"));
    for bot in ["Zoë", "René", "José"] {
        assert_eq!(league.cell(bot, "file"), format!("{bot}.js"));
    }
}

fn a_sheets_file_never_passes_to_another_pupil() {
    // In each pair, both bots would have the same word, and the late one comes first.
    let long = |end| format!("A name that is longer than a word may be {end}");
    for (early, late) in [(long("Z"), long("A")), ("Jo, Li".into(), "Jo Li".into())] {
        let class = Class::of(&[(&early, "at3")]);
        league_of_programs(&class, "class").assert().success();
        let first = format!("sheets/{}", sheets(&class)[0]);
        fs::write(class.path("class").join(&late), "at3").unwrap();
        league_of_programs(&class, "class").assert().success();

        assert!(class.read(&first).starts_with(&early), "{early}");
        let is_lates = |name: &String| class.read(&format!("sheets/{name}")).starts_with(&late);
        assert!(sheets(&class).iter().any(is_lates), "{late}");
    }
}

fn the_marks_have_every_pupil_and_each_doubt() {
    let class = Class::of(&[
        ("Ida_1_assignsubmission_file/bot.js", "at3"),
        ("Ida_1_assignsubmission_file/other.js", "at3"),
        ("Jo_2_assignsubmission_file/essay.pdf", ""),
        ("Ugo_3_assignsubmission_file/Thumbs.db", ""),
        ("Vi_4_assignsubmission_file/bot.js", "at3"),
    ]);
    let league = Spreadsheet::of(&mut league_of_programs(&class, "class"));
    assert!(league.cell("Ida", "note").contains("not run: other.js"));
    assert!(class.read("sheets/Ida_1.txt").contains("other.js"));
    league.assert_failed("Jo", "start", &["essay.pdf' is not a program"]);
    league.assert_failed("Ugo", "start", &["is empty"]);
    assert_eq!(league.cell("Vi", "note"), "");

    fs::remove_dir_all(class.path("class/Vi_4_assignsubmission_file")).unwrap();
    let later = league_of_programs(&class, "class").assert().success();
    later.stdout(contains("is from an earlier run").count(1));
}

fn the_spreadsheet_beside_the_sheets_replaces_only_its_like() {
    let class = Class::of(&[("Zoë", "at3")]);
    let run = || Spreadsheet::of(&mut league_of_programs(&class, "class"));
    assert!(run().rows[0].contains_key("rank"));
    let first = class.read("sheets/league.csv");
    assert!(first.starts_with("\u{feff}rank,") && first.contains("Zoë"));

    fs::write(class.path("class/Jo"), "at3").unwrap();
    run();
    let second = class.read("sheets/league.csv");
    assert!(second.contains("Jo"));

    let with_marks = second + "my marks\r\n";
    fs::write(class.path("sheets/league.csv"), &with_marks).unwrap();
    run();
    run();
    assert_eq!(class.read("sheets/league.csv"), with_marks);
    assert_eq!(
        sheets(&class),
        ["Jo.txt", "Zoë.txt", "league.2.csv", "league.csv"]
    );
}
