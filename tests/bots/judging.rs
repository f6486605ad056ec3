//! Which bots are judged by play, and how truly.

use std::fs;

use crate::{
    Tests, minds, number,
    support::{kyboi, output},
    with,
};

pub const QUICK: Tests = tests![
    a_played_grade_has_margins_and_no_habits_and_no_policy,
    a_bot_that_picks_a_plan_when_it_starts_has_a_margin_that_covers_both,
    a_bot_is_asked_only_about_totals_that_it_can_reach,
    a_bot_that_counts_its_rolls_is_exact_and_has_a_policy,
    a_table_has_its_margins_last,
    questions_count_games_turns_and_rolls,
    a_seat_asks_afresh_but_not_about_the_past,
    a_match_plays_every_game,
    a_match_that_spends_the_budget_is_partial,
    a_bot_is_asked_up_to_fifty_past_the_target,
    a_stall_is_no_win_in_figures_and_ends_a_match_or_a_game,
];

pub const SLOW: Tests = tests![
    each_kind_of_bot_is_within_twice_its_margin,
    a_bot_that_is_too_slow_for_its_questions_is_judged_by_play,
    a_league_has_margins_only_where_there_was_play,
    a_bot_that_reads_everything_first_is_steady_or_shows_its_fault,
    play_agrees_with_exact_figures_in_pente_and_about_stalls,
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
    // A full log ends within a line.
    let (log, _) = log.rsplit_once('\n').unwrap_or_default();
    (reply, log.lines().map(String::from).collect())
}

fn each_kind_of_bot_is_within_twice_its_margin() {
    for (manner, target, why) in [
        ("coin", 8, "the same answer"),
        ("counter", 16, "the same answer"),
        ("picky", 30, "a score of one"),
    ] {
        let call = format!("odds pig target={target} p1={manner} p2=optimal");
        let reply = output(with(&[manner], &call).env("RUST_BACKTRACE", "0"), "");
        assert!(
            reply.contains("judged by play") && reply.contains(why),
            "{reply}"
        );
        assert_within_twice_the_margin(&reply, minds::simulated(manner, target, 200_000));
    }
}

/// The first process of `dawdler` would need minutes on any machine, and its later ones are quick.
fn a_bot_that_is_too_slow_for_its_questions_is_judged_by_play() {
    let folder = tempfile::tempdir().unwrap();
    let call = "odds pig target=60 p1=dawdler p2=optimal --bot-budget 30";
    let reply = output(with(&["dawdler"], call).current_dir(&folder), "");
    assert!(reply.contains("too slow"), "{reply}");
    let exact = run(&[], "odds pig target=60 p1=hold9 p2=optimal");
    assert_within_twice_the_margin(&reply, number(&exact, "win"));
}

fn a_played_grade_has_margins_and_no_habits_and_no_policy() {
    let exact = run(&[], "grade pig target=6 bot=hold5");
    let call = "grade pig target=6 bot=at5 --bot-live";
    let played = run(&["at5"], call);
    assert!(number(&played, "margin") <= 0.005 && !played.contains("habit"));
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
    assert!(refusal.starts_with("error bad-option the answers of coin may not"));
}

fn a_bot_that_picks_a_plan_when_it_starts_has_a_margin_that_covers_both() {
    let call = "odds pig target=12 p1=BOT p2=optimal";
    let exact = |bot| number(&run(&[], &call.replace("BOT", bot)), "win");
    let [low, high] = ["hold4", "hold20"].map(exact);
    // With `--bot-live`, no rare pass of the examination can fail this test.
    let reply = run(&["planner"], &call.replace("BOT", "planner --bot-live"));
    let margin = number(&reply, "margin");
    assert!((0.08..0.2).contains(&(margin / (high - low))), "{reply}");
    assert!(
        (number(&reply, "win") - low.midpoint(high)).abs() < 5.0 * margin,
        "{reply}"
    );

    let folder = tempfile::tempdir().unwrap();
    let mut command = with(&["moody"], &call.replace("BOT", "moody"));
    let reply = output(command.current_dir(&folder), "");
    assert!(
        reply.contains("each time that it is started") && reply.contains("margin="),
        "{reply}"
    );
}

/// `lister` fails above a total of 25, which `policy` asks about.
fn a_bot_is_asked_only_about_totals_that_it_can_reach() {
    let script = "odds pig target=35 p1=BOT p2=pace\n";
    let reply = output(
        &mut with(&["lister"], ""),
        script.replace("BOT", "lister") + "policy pig target=35 bot=lister\n",
    );
    let expected = output(&mut kyboi(""), script.replace("BOT", "hold20"));
    assert!(
        reply.starts_with(&(expected + "error bot-failed")),
        "{reply}"
    );
}

fn a_bot_that_counts_its_rolls_is_exact_and_has_a_policy() {
    let script = "odds pig target=25 p1=BOT p2=pace\nodds pig target=25 total=3 p1=BOT p2=BOT\npolicy pig target=25 bot=BOT\n";
    let reply = output(&mut with(&["fiver"], ""), script.replace("BOT", "fiver"));
    assert_eq!(
        reply,
        output(&mut kyboi(""), script.replace("BOT", "rolls5"))
    );
    assert!(reply.contains("\npolicy score=0,0 hold=10 "), "{reply}");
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
    let call = "league pig target=28 bots=picky,at20,hold4";
    let reply = run(&["picky", "at20"], call);
    let exact = run(&[], "league pig target=28 bots=hold20,hold4");
    let line = |start: &str| reply.lines().find(|it| it.contains(start)).expect(&reply);
    let picky = line("bot=picky");
    assert!(number(picky, "margin") <= 0.005 && picky.contains(" best-rank=1 "));
    let error = number(picky, "perfect") - number(&exact, "perfect");
    assert!(error.abs() < 2.0 * number(picky, "perfect-margin"));
    assert!(
        !line("rank=1 bot=at20").contains("margin") && !line("rank=2 bot=hold4").contains("margin")
    );
    assert!(line("p1=picky p2=hold4").contains("margin") && !line("p1=at20").contains("margin"));
}

fn a_table_has_its_margins_last() {
    let table = run(&["at9"], "league pig target=4 --bot-live --csv");
    assert_eq!(
        table.lines().next().unwrap(),
        "rank,bot,win,perfect,reason,vs-at9,vs-optimal,margin,perfect-margin,ranked-by,yardstick,margin-vs-optimal,margin-vs-at9"
    );
}

fn questions_count_games_turns_and_rolls() {
    let script = "new pig dice=manual p2=at9\nroll 1\nroll 4\nroll 6\nroll 1\nroll 1\nroll 1\nroll 2\nundo\nroll 3\n";
    let (_, questions) = overheard("at9", "--strict", script);
    let asked = |rest| format!("pig target=100 {rest} legal=roll,hold");
    let expected = [
        "score=0,0 total=4 games=0 turns=0 rolls=1",
        "score=0,0 total=10 games=0 turns=0 rolls=2",
        "score=10,0 total=2 games=0 turns=2 rolls=1",
        "score=10,0 total=3 games=0 turns=2 rolls=1",
    ];
    assert_eq!(questions, expected.map(asked));

    // Each seat has a process of its own, which counts the same games.
    let call = "match pig target=30 p1=at9 p2=at9 games=20 seed=1";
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
        ["pig target=100 score=0,2 total=6 games=0 turns=0 rolls=1 legal=roll,hold"; 2]
    );
}

/// `learner` holds at once from its 2,500th game on. Until then it never holds, at this target.
fn a_match_plays_every_game() {
    let wins = |bot: &str, games: u32| {
        let call = format!("match pig target=8 p1={bot} p2=pace seed=1 games={games}");
        number(&run(&["learner"], &call).replace(',', " "), "wins")
    };
    let late = wins("hold2", 4000) - wins("hold2", 2500);
    assert_eq!(wins("learner", 4000), wins("hold20", 2500) + late);
}

fn a_match_that_spends_the_budget_is_partial() {
    let reply = run(
        &["at9"],
        "match pig target=9 p1=at9 p2=pace games=1000000000 seed=1 --bot-budget 2",
    );
    let games = number(&reply, "games");
    let expected = run(
        &[],
        &format!("match pig target=9 p1=hold9 p2=pace games={games} seed=1"),
    );
    assert!(
        reply.starts_with(&expected.replace("\nok\n", " partial=yes\n")),
        "{reply}"
    );
    assert!(reply.contains("spent its budget"));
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

fn a_stall_is_no_win_in_figures_and_ends_a_match_or_a_game() {
    let script = "odds pig finish=hold target=9 p1=never p2=never\n\
        match pig finish=hold target=1000 p1=never p2=never\n\
        new pig finish=hold target=1000 p1=never p2=never\n\
        new pig finish=hold target=20 score=8,9 p1=sulker p2=sulker\n\
        league pig finish=hold target=20 bots=sulker,never\n";
    let reply = output(&mut with(&["never", "sulker"], ""), script);
    assert!(
        reply.starts_with("odds win=0.000000 unfinished=1.000000\n"),
        "{reply}"
    );
    assert_eq!(
        reply
            .matches("error limit the game cannot end: from 0 to 0")
            .count(),
        2
    );
    assert!(reply.contains("from 8 to 9, neither") && reply.contains("p2=never win=1.000000\n"));
}

fn play_agrees_with_exact_figures_in_pente_and_about_stalls() {
    let call = "odds pente p1=plain p2=greedy";
    let played = run(&["plain"], &format!("{call} --bot-live"));
    assert_within_twice_the_margin(&played, number(&run(&["plain"], call), "win"));

    let call = "odds pig finish=hold target=12 p1=sulker p2=sulker";
    let exact = run(&["sulker"], call);
    // Stalls make the margin so wide that any budget is spent. The bound below holds for any number of games.
    let played = run(&["sulker"], &format!("{call} --bot-live --bot-budget 10"));
    let error = number(&played, "unfinished") - number(&exact, "unfinished");
    assert!(
        error.abs() < 2.0 / number(&played, "games").sqrt(),
        "{exact}{played}"
    );
    assert!(!played.contains("actions"));
}

/// Each figure is from a separately written program.
fn bots_to_100_get_the_figures_of_other_programs() {
    for (manner, call, truth) in [
        ("coin", "odds pig p1=coin p2=optimal", 0.112511),
        ("fiver", "odds pig p1=fiver p2=hold20 --bot-live", 0.4778),
    ] {
        assert_within_twice_the_margin(&run(&[manner], call), truth);
    }
    assert!(run(&["fiver"], "odds pig p1=fiver p2=hold20").starts_with("odds win=0.477807 "));
    let reply = run(&["at20"], "odds pig finish=hold p1=at20 p2=hold20");
    assert!((number(&reply, "win") - 0.4580).abs() < 0.0004, "{reply}");
}
