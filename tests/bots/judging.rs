//! Which bots are judged by play, and how truly.

use std::fs;

use crate::{
    Tests, minds, number,
    support::{kyboi, output},
    with,
};

pub const QUICK: Tests = tests![
    a_played_grade_has_margins_and_no_habits_and_no_policy,
    processes_that_differ_give_a_figure_for_one_run,
    a_table_has_its_margins_last,
    live_questions_count_games_turns_and_rolls,
    a_seat_asks_afresh_but_not_about_the_past,
    a_match_reuses_answers_only_if_none_has_changed,
    a_bot_is_asked_up_to_fifty_past_the_target,
    a_stall_is_half_a_win_in_figures_and_ends_a_match_or_a_game,
];

pub const SLOW: Tests = tests![
    each_kind_of_bot_is_within_twice_its_margin,
    a_league_has_margins_only_where_there_was_play,
    a_bot_that_reads_everything_first_is_steady_or_shows_its_fault,
    play_agrees_with_exact_figures_in_pente_and_about_stalls,
    the_margin_covers_the_truth_nine_times_in_ten,
    bots_to_100_get_the_figures_of_other_programs,
];

fn run(manners: &[&str], arguments: &str) -> String {
    output(&mut with(manners, arguments), "")
}

#[track_caller]
fn assert_within_twice_the_margin(reply: &str, truth: f64) {
    let margin = number(reply, "margin");
    assert!(
        (number(reply, "win") - truth).abs() < 2.0 * margin,
        "{truth} {reply}"
    );
    assert!(
        margin + 1e-6 >= (3.0 / number(reply, "games")).min(1.0),
        "{reply}"
    );
}

/// The reply, and the questions that the bot got.
fn overheard(manner: &str, arguments: &str, script: &str) -> (String, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = with(&[manner], arguments);
    command.arg("--bot-log").arg(folder.path()).env("ECHO", "1");
    let reply = output(&mut command, script);
    let log = fs::read_to_string(folder.path().join(format!("{manner}.log"))).unwrap();
    (reply, log.lines().map(String::from).collect())
}

fn each_kind_of_bot_is_within_twice_its_margin() {
    for (manner, target, why) in [
        ("coin", 8, "the same answer"),
        ("counter", 16, "the same answer"),
        ("thinker", 30, "too slow"),
        ("lister", 30, "index out of bounds"),
    ] {
        let call = format!("odds pig target={target} p1={manner} p2=optimal --bot-budget 3");
        let reply = output(with(&[manner], &call).env("RUST_BACKTRACE", "0"), "");
        assert!(
            reply.contains("judged by play") && reply.contains(why),
            "{reply}"
        );
        assert_within_twice_the_margin(&reply, minds::simulated(manner, target, 400_000));
    }
}

fn a_played_grade_has_margins_and_no_habits_and_no_policy() {
    let exact = run(&[], "grade pig target=6 bot=hold5");
    let call = "grade pig target=6 bot=at5 --bot-live";
    let played = run(&["at5"], call);
    assert!(number(&played, "margin") <= 0.0025 && !played.contains("habit"));
    assert!(!exact.contains("margin") && !exact.contains("games="));
    assert_within_twice_the_margin(&played, number(&exact, "win"));
    for kind in ["tendency played=hold", "theme"] {
        let [exact, played] = [&exact, &played].map(|it| it.split_once(kind).unwrap().1);
        let error = number(played, "loss") - number(exact, "loss");
        assert!(error.abs() < 2.0 * number(played, "margin"), "{played}");
    }
    assert_eq!(played, run(&["at5"], &format!("{call} seed=1")));
    assert_ne!(played, run(&["at5"], &format!("{call} seed=2")));
    let refusal = output(&mut with(&["coin"], ""), "policy pig target=10 bot=coin\n");
    assert!(refusal.starts_with("error bad-option coin is judged by play"));
}

fn processes_that_differ_give_a_figure_for_one_run() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = with(&["moody"], "odds pig target=10 p1=moody p2=optimal");
    let reply = output(command.current_dir(&folder), "");
    assert!(
        reply.contains("for one run") && reply.contains("margin="),
        "{reply}"
    );
}

fn a_bot_that_reads_everything_first_is_steady_or_shows_its_fault() {
    let call = "odds pig target=30 p1=BOT p2=pace";
    let expected = run(&[], &call.replace("BOT", "hold20"));
    assert_eq!(run(&["hoarder"], &call.replace("BOT", "hoarder")), expected);
    let mut command = with(&["hoarder"], "--bot-timeout 2");
    let refusal = output(command.env("CRASH", "1"), call.replace("BOT", "hoarder"));
    assert!(refusal.contains("ended early"), "{refusal}");
}

fn a_league_has_margins_only_where_there_was_play() {
    // The first two play as `hold20` does, but only the second shows itself steady.
    let call = "league pig target=28 bots=lister,at20,hold4";
    let reply = run(&["lister", "at20"], call);
    let exact = run(&[], "league pig target=28 bots=hold20,hold4");
    let line = |start: &str| reply.lines().find(|it| it.contains(start)).expect(&reply);
    let lister = line("rank=1 bot=lister");
    assert!(number(lister, "margin") <= 0.0025 && line("rank=1 bot=at20").contains(" margin="));
    let error = number(lister, "perfect") - number(&exact, "perfect");
    assert!(error.abs() < 2.0 * number(lister, "perfect-margin"));
    assert!(!line("rank=3 bot=hold4").contains("perfect-margin"));
    assert!(line("p1=lister p2=hold4").contains("margin") && !line("p1=at20").contains("margin"));
}

fn a_table_has_its_margins_last() {
    let table = run(&["at9"], "league pig target=4 --bot-live --csv");
    let mut header: Vec<&str> = table.lines().next().unwrap().split(',').collect();
    // The two are level, so either can come first.
    header[5..7].sort();
    header[9..].sort();
    assert_eq!(
        header.join(","),
        "rank,bot,win,perfect,reason,vs-at9,vs-optimal,margin,perfect-margin,margin-vs-at9,margin-vs-optimal"
    );
}

fn live_questions_count_games_turns_and_rolls() {
    let script = "new pig dice=manual p2=at9\nroll 1\nroll 4\nroll 6\nroll 1\nroll 1\nroll 1\nroll 2\nundo\nroll 3\n";
    let (_, questions) = overheard("at9", "--bot-live --strict", script);
    let asked = |rest| format!("pig target=100 {rest} legal=roll,hold");
    let expected = [
        "score=0,0 total=4 games=0 turns=0 rolls=1",
        "score=0,0 total=10 games=0 turns=0 rolls=2",
        "score=10,0 total=2 games=0 turns=2 rolls=1",
        "score=10,0 total=3 games=0 turns=2 rolls=1",
    ];
    assert_eq!(questions, expected.map(asked));

    // Each seat has a process of its own, which counts the same games.
    let call = "match pig target=30 p1=at9 p2=at9 games=20 seed=1 --bot-live";
    let (_, questions) = overheard("at9", call, "");
    let most = |key| {
        questions
            .iter()
            .map(|it| number(it, key))
            .fold(0.0, f64::max)
    };
    assert!(most("games") == 19.0 && (2.0..15.0).contains(&most("turns")));
    for question in &questions {
        let [total, rolls] = ["total", "rolls"].map(|key| number(question, key));
        assert!((2.0 * rolls..=6.0 * rolls).contains(&total), "{question}");
    }
}

/// The dice are 2, 6 and 1.
fn a_seat_asks_afresh_but_not_about_the_past() {
    let (_, questions) = overheard(
        "at9",
        "--strict",
        "new pig seed=42 p2=at9\nroll\nhold\nundo\nhold\n",
    );
    assert_eq!(
        questions,
        ["pig target=100 score=0,2 total=6 legal=roll,hold"; 2]
    );
}

fn a_match_reuses_answers_only_if_none_has_changed() {
    let asked = |manner, games| {
        let call = format!("match pig target=5 p1={manner} p2=pace seed=1 games={games}");
        overheard(manner, &call, "").1.len() as f64
    };
    let first = asked("at4", 2000);
    assert!(first > 500.0 && asked("at4", 6000) < first + 20.0);
    assert!(asked("coin", 6000) > 2.5 * asked("coin", 2000));
}

fn a_bot_is_asked_up_to_fifty_past_the_target() {
    let call = "odds pig target=3 finish=hold p2=hold2 p1=";
    for flags in ["", "--bot-live"] {
        let (reply, questions) =
            overheard("never", &format!("{call}never total=50 turn=1 {flags}"), "");
        let totals = questions.iter().map(|it| number(it, "total"));
        assert_eq!(totals.fold(0.0, f64::max), 53.0);
        assert!(questions[0].starts_with("pig target=3 finish=hold score="));
        assert!(
            number(&reply, "win") <= 0.01 && reply.contains("rolls until it busts"),
            "{reply}"
        );
    }
    let reply = run(&["at53"], &format!("{call}at53"));
    assert!(
        number(&reply, "win") > 0.0 && !reply.contains("busts"),
        "{reply}"
    );
}

fn a_stall_is_half_a_win_in_figures_and_ends_a_match_or_a_game() {
    let script = "odds pig finish=hold target=9 p1=never p2=never\n\
        match pig finish=hold target=1000 p1=never p2=never\n\
        new pig finish=hold target=1000 p1=never p2=never\n\
        new pig finish=hold target=20 score=8,9 p1=sulker p2=sulker\n\
        league pig finish=hold target=20 bots=sulker,never\n";
    let reply = output(&mut with(&["never", "sulker"], ""), script);
    assert!(
        reply.starts_with("odds win=0.500000 unfinished=1.000000\n"),
        "{reply}"
    );
    assert_eq!(
        reply
            .matches("error limit the game cannot end: at 0 to 0")
            .count(),
        2
    );
    assert!(reply.contains("at 8 to 9, neither") && reply.contains("p2=never win=1.000000\n"));
}

fn play_agrees_with_exact_figures_in_pente_and_about_stalls() {
    let call = "odds pente p1=plain p2=greedy";
    let played = run(&["plain"], &format!("{call} --bot-live --bot-budget 2"));
    assert_within_twice_the_margin(&played, number(&run(&["plain"], call), "win"));

    let call = "odds pig finish=hold target=12 p1=sulker p2=sulker";
    let exact = run(&["sulker"], call);
    let played = run(&["sulker"], &format!("{call} --bot-live --bot-budget 2"));
    let error = number(&played, "unfinished") - number(&exact, "unfinished");
    assert!(
        error.abs() < 2.0 / number(&played, "games").sqrt(),
        "{exact}{played}"
    );
    assert!(!played.contains("actions"));
}

/// Each trial has its own seed, and some have only the time for a few games.
fn the_margin_covers_the_truth_nine_times_in_ten() {
    let kinds = [
        ("at20", 30),
        ("at9", 10),
        ("at2", 60),
        ("coin", 100),
        ("at2", 200),
        ("at100", 100),
    ];
    let mut covered = [0; 6];
    for (covered, (manner, target)) in covered.iter_mut().zip(kinds) {
        let twin = manner.replace("at", "hold").replace("coin", "random");
        let call = |bot: &str| format!("odds pig target={target} p1={bot} p2=optimal");
        let truth = number(&output(&mut kyboi(&call(&twin)), ""), "win");
        for seed in 0..40 {
            let budget = if seed % 2 == 0 { 0.1 } else { 0.4 };
            let mut tries = (0..8).map(|doubling| {
                let flags = format!(
                    "--bot-live --bot-budget {}",
                    budget * f64::from(1 << doubling)
                );
                let mut command = with(&[manner], &flags);
                output(
                    command.env("SEED", seed.to_string()),
                    format!("{} seed={seed}", call(manner)),
                )
            });
            // A busy machine can spend a small budget on starting the bot.
            let reply = tries.find(|reply| !reply.contains("needs over")).unwrap();
            *covered +=
                u32::from((number(&reply, "win") - truth).abs() <= number(&reply, "margin"));
        }
    }
    println!("covered, of 40 each: {covered:?}");
    assert!(covered.iter().sum::<u32>() >= 216, "{covered:?}");
}

/// Each figure is from a separately written program.
fn bots_to_100_get_the_figures_of_other_programs() {
    for (manner, call, truth) in [
        (
            "coin",
            "odds pig p1=coin p2=optimal --bot-budget 20",
            0.112511,
        ),
        ("fiver", "odds pig p1=fiver p2=hold20 --bot-live", 0.4779),
    ] {
        assert_within_twice_the_margin(&run(&[manner], call), truth);
    }
    let reply = run(&["at20"], "odds pig finish=hold p1=at20 p2=hold20");
    assert!((number(&reply, "win") - 0.4580).abs() < 0.0004, "{reply}");
}
