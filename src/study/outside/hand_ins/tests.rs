use proptest::prelude::{ProptestConfig, prop, prop_assert, proptest};

use super::*;

/// Each line is a path. `*` behind it says that it defines the function, `=TEXT` what its content
/// is if that is not its own, and `+MODULE` what it imports.
fn listed(lines: &[&str]) -> Vec<ClassPath> {
    let read = |line: &&str| {
        let (rest, imports) = line.split_once('+').unwrap_or((line, ""));
        let (rest, digest) = rest.split_once('=').unwrap_or((rest, rest));
        ClassPath {
            path: rest.trim_end_matches('*').into(),
            survey: Some(Survey {
                defines: rest.ends_with('*'),
                digest: digest.into(),
                imports: imports.split_terminator('+').map(String::from).collect(),
            }),
        }
    };
    lines.iter().map(read).collect()
}

/// A line for each entry, as `NAME|BOT|SHEET: PLACES`, and then what is shared and skipped.
/// `?` marks an entry with a caveat, and `!` one with a flaw.
fn sorted(lines: &[&str], run_as: RunAs) -> Vec<String> {
    let class = Class::of(&listed(lines), run_as);
    let mut taken = TakenNames::default();
    let entries = class.entries.iter().map(|entry| {
        let names = taken.take_for(&entry.pupil);
        let files = [&entry.main].into_iter().chain(&entry.own);
        let places: Vec<&str> = files.map(|file| &*file.place).collect();
        let name = entry.pupil.display_name();
        let caveat = entry.caveat.as_ref().map_or("", |_| "?");
        let flaw = entry.flaw.as_ref().map_or("", |_| "!");
        format!(
            "{name}|{}|{}: {}{caveat}{flaw}",
            names.bot,
            names.sheet,
            places.join(" ")
        )
    });
    let shared = class.shared.iter().map(|it| format!("shared {}", it.place));
    let skipped = class.skipped.iter();
    let skipped = skipped.map(|it| format!("{} {}", it.why.as_str(), it.file));
    entries.chain(shared).chain(skipped).collect()
}

/// Checks the result as it is, within a folder, and with what a Mac's zip adds.
#[track_caller]
fn assert_functions(lines: &[&str], expected: &[&str]) {
    for wrapper in ["", "./", "week 3/", "downloads/week 3/"] {
        let mut all: Vec<String> = lines.iter().map(|it| format!("{wrapper}{it}")).collect();
        all.extend([format!("{wrapper}.DS_Store"), wrapper.to_owned()]);
        all.extend(lines.iter().map(|it| format!("__MACOSX/{wrapper}{it}")));
        all.reverse();
        let all: Vec<&str> = all.iter().map(|it| &**it).collect();
        assert_eq!(sorted(&all, RunAs::Function), expected, "in '{wrapper}'");
    }
}

#[test]
fn moodle_names_a_folder_or_each_file_and_its_ids_tell_namesakes_apart() {
    for joint in ["/", "_/", "_"] {
        let lines = [
            "Ida O'Hara_7_assignsubmission_file|main.py*+tools",
            "Ida O'Hara_7_assignsubmission_file|tools.py",
            "Ida O'Hara_7_assignsubmission_file|README.md",
            "Jo Park_8_assignsubmission_file|main.py*",
            "Jo Park_9_assignsubmission_file|main.py*",
        ]
        .map(|line| line.replace('|', joint));
        assert_functions(
            &lines.each_ref().map(|it| &**it),
            &[
                "Ida O'Hara|Ida_O_Hara|Ida_O_Hara_7: main.py tools.py",
                "Jo Park (8)|Jo_Park_8|Jo_Park_8: main.py",
                "Jo Park (9)|Jo_Park_9|Jo_Park_9: main.py",
            ],
        );
    }
    assert_functions(
        &["Jo Park_8_assignsubmission_file/project/main.py*"],
        &["Jo Park|Jo_Park|Jo_Park_8: main.py"],
    );
}

#[test]
fn data_from_canvas_has_its_name_with_the_count_and_without() {
    let lines = [
        "parkjo_41_998_table-1.txt",
        "parkjo_41_999_table-2.txt",
        "parkjo_41_997_bot.py*",
        "rossiugo_42_700_bot.py*",
        "rossiugo_42_701_limit.txt",
        "rossiugo_42_702_limit-1.txt",
    ];
    assert_functions(
        &lines,
        &[
            "parkjo|parkjo|parkjo_41: bot.py table-1.txt table.txt table-2.txt",
            "rossiugo|rossiugo|rossiugo_42: bot.py limit.txt limit-1.txt",
            "earlier rossiugo_42_701_limit.txt",
        ],
    );
    assert_eq!(wanted(&listed(&lines)).len(), lines.len());
}

#[test]
fn the_latest_of_a_pupils_files_from_canvas_counts() {
    assert_functions(
        &[
            "parkjo_41_998_bot.py*",
            "parkjo_LATE_41_1002_bot-1.py*+tools",
            "parkjo_LATE_41_1003_tools-2.py",
            "rossiugo_42_700_first.py*",
            "rossiugo_42_701_second.py*",
            "hold_20_25_final.py*",
            "table_1_100_a.txt",
        ],
        &[
            "hold_20_25_final|hold_20_25_final|hold_20_25_final: hold_20_25_final.py",
            "parkjo|parkjo|parkjo_41: bot.py tools.py",
            "rossiugo|rossiugo|rossiugo_42: second.py first.py?",
            "shared table_1_100_a.txt",
            "earlier parkjo_41_998_bot.py",
            "earlier rossiugo_42_700_first.py",
            "no-function table_1_100_a.txt",
        ],
    );
}

#[test]
fn the_latest_attempt_from_blackboard_counts_if_it_has_something_to_run() {
    assert_functions(
        &[
            "Week_3_j_park_attempt_2027-01-09-08-00-00.txt",
            "Week_3_j_park_attempt_2027-01-09-08-00-00_bot.py*",
            "Week_3_j_park_attempt_2027-01-10-07-00-00.txt",
            "Week_3_j_park_attempt_2027-01-10-07-00-00_misspelt.py",
            "Week_3_m_park_attempt_2027-01-09-08-00-00_bot.py*",
            "Week_3_m_park_attempt_2027-01-11-08-00-00_essay.pdf",
            "Week_3_ugo_attempt_2027-01-09-08-00-00.txt",
        ],
        &[
            "j_park|j_park|j_park: misspelt.py",
            "m_park|m_park|m_park: bot.py",
            "ugo|ugo|ugo: !",
            "earlier Week_3_j_park_attempt_2027-01-09-08-00-00_bot.py",
            "document Week_3_m_park_attempt_2027-01-11-08-00-00_essay.pdf",
            "document Week_3_ugo_attempt_2027-01-09-08-00-00.txt",
        ],
    );
}

#[test]
fn the_teachers_files_in_each_repository_are_not_the_pupils_entry() {
    let mut lines = Vec::new();
    for (pupil, own) in [("ida-h", "mine.py*"), ("jo", "mine.py"), ("ugo", "ugo.py*")] {
        let files = [".git/", "README.md", "example.py*=a", "game.py=b+mine", own];
        lines.extend(files.map(|file| format!("dice-week-{pupil}/{file}")));
    }
    assert_functions(
        &lines.iter().map(|it| &**it).collect::<Vec<_>>(),
        &[
            "ida-h|ida-h|ida-h: mine.py example.py game.py",
            "jo|jo|jo: mine.py example.py game.py",
            "ugo|ugo|ugo: ugo.py example.py game.py",
        ],
    );
}

#[test]
fn a_starter_that_was_left_as_it_is_gives_way_to_the_pupils_own_file() {
    assert_functions(
        &[
            "ida/pig.py*",
            "jo/pig.py*=starter",
            "jo/mine.py*",
            "ugo/pig.py*=starter",
            "ugo/misspelt.py",
            "vi/pig.py*=starter",
            "vi/try_it.py+pig",
        ],
        &[
            "ida|ida|ida: pig.py",
            "jo|jo|jo: mine.py pig.py",
            "ugo|ugo|ugo: misspelt.py pig.py",
            "vi|vi|vi: pig.py try_it.py",
        ],
    );
}

#[test]
fn canvas_files_keep_their_pupils_in_any_folder() {
    assert_functions(
        &[
            "all/de_luca_41_998_bot.py*",
            "all/parkjo_42_999_Bot.java",
            "late/de_luca_LATE_41_1002_bot-1.py*",
            "late/rossiugo_LATE_43_1003_misspelt.py",
        ],
        &[
            "parkjo|parkjo|parkjo_42: Bot.java!",
            "de_luca|de_luca|de_luca_41: bot.py",
            "rossiugo|rossiugo|rossiugo_43: misspelt.py",
            "earlier all/de_luca_41_998_bot.py",
            "language all/parkjo_42_999_Bot.java",
        ],
    );
}

#[test]
fn data_beside_the_folder_around_a_class_does_not_make_that_a_pupil() {
    assert_functions(
        &["all/Ida.py*", "all/Jo.py*", "limit.txt"],
        &[
            "Ida|Ida|Ida: Ida.py",
            "Jo|Jo|Jo: Jo.py",
            "shared limit.txt",
            "no-function limit.txt",
        ],
    );
}

#[test]
fn work_that_is_not_run_is_named_and_a_later_module_alone_replaces_only_itself() {
    assert_functions(
        &[
            "W_ida_attempt_2027-01-09-08-00-00_bot.py*+tools",
            "W_ida_attempt_2027-01-09-08-00-00_tools.py",
            "W_ida_attempt_2027-01-10-08-00-00_tools.py",
            "W_jo_attempt_2027-01-09-08-00-00_bot.py*",
            "W_jo_attempt_2027-01-10-08-00-00_all.zip",
            "ugo_7_500_bot.py*",
            "ugo_7_900_misspelt.py",
        ],
        &[
            "ida|ida|ida: bot.py tools.py",
            "jo|jo|jo: bot.py all.zip?",
            "ugo|ugo|ugo_7: bot.py misspelt.py?",
            "earlier W_ida_attempt_2027-01-09-08-00-00_tools.py",
            "beside W_jo_attempt_2027-01-10-08-00-00_all.zip",
            "beside ugo_7_900_misspelt.py",
        ],
    );
    assert_eq!(
        sorted(
            &["ugo_7_500_helper.py", "ugo_7_501_main.py"],
            RunAs::Program
        ),
        [
            "ugo|ugo|ugo_7: main.py helper.py?",
            "beside ugo_7_500_helper.py"
        ]
    );
}

#[test]
fn a_folder_for_each_pupil_has_their_name_and_none_is_dropped_in_silence() {
    assert_functions(
        &[
            "team-1/bot.py*=same",
            "team-1/data/limit.txt",
            "team-2/bot.py*=same",
            "team-3/bot.py*+common.dice",
            "team-3/an_old_try.py*",
            "team-4/misspelt.py",
            "team-5/",
            "team-5/Thumbs.db",
            "team-6/",
            "team-6/src/Bot.java",
            "team-6/notes.txt",
            "team-7/essay.docx",
            "team-8/work.zip",
            "common/dice.py",
        ],
        &[
            "team-1|team-1|team-1: bot.py data/limit.txt",
            "team-2|team-2|team-2: bot.py",
            "team-3|team-3|team-3: bot.py an_old_try.py?",
            "team-4|team-4|team-4: misspelt.py",
            "shared common/dice.py",
            "shared team-8/work.zip",
            "module common",
            "second team-3/an_old_try.py",
            "empty team-5",
            "language team-6/src/Bot.java",
            "document team-7/essay.docx",
            "archive team-8/work.zip",
        ],
    );
}

#[test]
fn among_loose_files_what_is_imported_or_is_data_is_shared() {
    assert_functions(
        &[
            "Ida.ipynb*+tools",
            "Jo*",
            "Kim.py.txt*",
            "Misspelt.py",
            "perfect.py*",
            "tools.py+dice",
            "dice.py",
            "data/make.py",
            "data/table.csv",
            ".Ugo.py*",
            "Vi.java",
            "LICENSE",
            "venv/lib/thing.py*",
        ],
        &[
            "Ida|Ida|Ida: Ida.ipynb",
            "Jo|Jo|Jo: Jo",
            "Kim|Kim|Kim: Kim.py.txt",
            "Misspelt|Misspelt|Misspelt: Misspelt.py",
            "perfect|perfect-2|perfect-2: perfect.py",
            "shared data/make.py",
            "shared data/table.csv",
            "shared dice.py",
            "shared tools.py",
            "hidden .Ugo.py",
            "document LICENSE",
            "language Vi.java",
            "no-function data",
            "module dice.py",
            "module tools.py",
        ],
    );
}

#[test]
fn no_pupil_hides_a_built_in_bot_in_any_letter_case() {
    let mut taken = TakenNames::default();
    for name in ["Optimal", "Pace", "RANDOM", "Hold20", "Easy", "Human"] {
        assert_eq!(taken.take_bot(name), format!("{name}-2"));
    }
}

#[test]
fn a_class_of_one_keeps_its_pupils_name() {
    let lone = [
        "class/Ida/bot.py*+tools",
        "class/Ida/tools.py+dice",
        "class/Ida/dice.py",
    ];
    assert_eq!(
        sorted(&lone, RunAs::Function),
        ["Ida|Ida|Ida: bot.py dice.py tools.py"]
    );
    assert_eq!(sorted(&lone, RunAs::Folder), ["Ida|Ida|Ida: "]);
    assert_eq!(
        sorted(&["class/Ida.py*"], RunAs::Function),
        ["Ida|Ida|Ida: Ida.py"]
    );
    assert_eq!(
        sorted(&["Ida/bot.py*", "Jo/essay.pdf"], RunAs::Function),
        ["Ida|Ida|Ida: bot.py", "document Jo/essay.pdf"]
    );
}

#[test]
fn a_command_gets_a_pupils_own_folder_but_the_file_within_a_schools() {
    let lines = [
        "Ida_7_assignsubmission_file/a.txt",
        "Ida_7_assignsubmission_file/bot.js",
        "Jo/bot.js",
        "Ugo.ipynb",
    ];
    let rest = ["Jo|Jo|Jo: ", "notebook Ugo.ipynb"];
    for (run_as, first) in [
        (RunAs::Program, "Ida|Ida|Ida_7: bot.js a.txt"),
        (RunAs::Folder, "Ida|Ida|Ida_7: "),
    ] {
        assert_eq!(sorted(&lines, run_as), [first, rest[0], rest[1]]);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_paths_give_places_within_an_entrys_folder(
        lines in prop::collection::vec(
            "(é|a|-|_|/|/|\\.|\\.\\.|\\.py|\\.git|_1_assignsubmission_file|_1_100_|_attempt_2027-01-09-08-00-00){0,7}\\*?",
            0..6,
        ),
    ) {
        let listed = listed(&lines.iter().map(|it| &**it).collect::<Vec<_>>());
        let class = Class::of(&listed, RunAs::Function);
        let of_entries = class.entries.iter().flat_map(|it| it.own.iter().chain([&it.main]));
        for Placed { path, place } in of_entries.chain(&class.shared) {
            prop_assert!(listed.iter().any(|it| it.path == *path));
            prop_assert!(!place.starts_with('/') && !place.split('/').any(|it| it == ".."), "{place}");
        }
    }
}
