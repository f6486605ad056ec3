//! A bot that is made of a client's answers.

use kyboi::Engine;

use crate::support::{Talk, field, fields};

/// `total`, `mine`, `theirs`, `target` and `rolls`.
type Question = [u16; 5];

fn questions_in(reply: &str) -> Vec<Question> {
    let mut questions = Vec::new();
    let blocks = fields(reply, "ask", "values").into_iter();
    for (values, repeat) in blocks.zip(fields(reply, "ask", "repeat")) {
        let values = values.split(',').map(|it| it.parse::<u16>().unwrap());
        let values: Vec<u16> = values.collect();
        for step in 0..repeat.parse::<u16>().unwrap() {
            let asked = values.chunks(5);
            questions.extend(asked.map(|it| [it[0], it[1], it[2] + step, it[3], it[4]]));
        }
    }
    assert_eq!(
        field(reply, "questions", "count"),
        questions.len().to_string()
    );
    questions
}

/// Answers every question, and gives the last reply.
fn enter(engine: &mut Engine, arguments: &str, mut answer: impl FnMut(Question) -> char) -> String {
    let mut reply = engine.ok(&format!("strategy new {arguments}"));
    let bot = field(&reply, "strategy", "bot").to_owned();
    while reply.contains("questions count=") {
        for part in questions_in(&reply).chunks(4000) {
            let letters: String = part.iter().map(|&question| answer(question)).collect();
            reply = engine.ok(&format!("strategy answer {bot} {letters}"));
        }
    }
    reply
}

fn rolls_if(is_so: bool) -> char {
    if is_so { 'r' } else { 'h' }
}

fn hold_12([total, mine, _, target, _]: Question) -> char {
    rolls_if(total < 12 && mine + total < target)
}

fn three_rolls([total, mine, _, target, rolls]: Question) -> char {
    rolls_if(rolls < 3 && mine + total < target)
}

/// It rolls while `count` is below `limit`, but for `+chase7+race15`.
fn with_tactics(count: u16, limit: u16, [total, mine, theirs, target, _]: Question) -> char {
    let races = mine.max(theirs) + 15 >= target;
    let more = theirs.saturating_sub(mine) / 7;
    rolls_if(mine + total < target && (races || count < limit + more))
}

#[test]
fn a_strategy_has_the_figures_of_the_bot_that_it_copies() {
    for rules in ["", "finish=hold", "rules=two-dice bust=2", "rules=big"] {
        let game = format!("pig target=45 {rules}");
        let mut engine = Engine::new();
        enter(&mut engine, &format!("a {game}"), hold_12);
        enter(
            &mut engine,
            &format!("b {game} rolls=yes steady=yes"),
            three_rolls,
        );
        // The trial finds out that this one counts.
        enter(&mut engine, &format!("c {game}"), three_rolls);
        enter(&mut engine, &format!("d {game} steady=yes"), |it| {
            with_tactics(it[0], 9, it)
        });
        enter(
            &mut engine,
            &format!("e {game} rolls=yes steady=yes"),
            |it| with_tactics(it[4], 2, it),
        );
        for (own, copied) in [
            ("a", "hold12"),
            ("b", "rolls3"),
            ("c", "rolls3"),
            ("d", "hold9+chase7+race15"),
            ("e", "Rolls2+race15+CHASE7"),
        ] {
            for study in [
                format!("odds {game} p2=hold20 p1="),
                format!("policy {game} totals=reached bot="),
                format!("match {game} games=200 seed=1 p2=hold20 p1="),
            ] {
                let [reply, wanted] = [own, copied].map(|bot| engine.ok(&format!("{study}{bot}")));
                assert_eq!(reply, wanted, "{study}{own}");
            }
        }
    }
}

#[test]
fn questions_that_do_not_fit_one_reply_come_in_the_next() {
    let jagged =
        |[total, mine, theirs, ..]: Question| rolls_if(total < 8 + (mine * 7 + theirs) % 2 * 9);
    let mut engine = Engine::new();
    enter(&mut engine, "jagged pig steady=yes", jagged);
    let policy = engine.ok("policy pig totals=reached bot=jagged");
    assert!(policy.contains("policy score=80,98 hold=8 "));
    assert!(policy.contains("policy score=80,99 hold=17 "));
}

#[test]
fn a_strategy_that_remembers_or_never_says_roll_is_listed_as_failed() {
    let mut engine = Engine::new();
    let mut calls = 0;
    let remembers = |[total, ..]: Question| {
        calls += 1;
        rolls_if(total < 9 && calls % 7 > 0)
    };
    let reply = enter(&mut engine, "z.py pig target=20", remembers);
    assert_eq!(field(&reply, "failed", "reason"), "unjudged");
    let reply = enter(&mut engine, "perfect.py pig target=20", |_| 'n');
    assert_eq!(field(&reply, "failed", "reason"), "answer");
    enter(&mut engine, "a.py pig target=20", |[total, ..]| {
        rolls_if(total < 9)
    });

    let league = engine.ok("league pig target=20 sheets=yes");
    assert_eq!(fields(&league, "standing", "bot"), ["a", "optimal"]);
    assert_eq!(fields(&league, "sheet", "bot"), ["a", "perfect-2", "z"]);
}

#[test]
fn an_engine_holds_only_so_many_strategies() {
    let mut engine = Engine::new();
    for number in 0..200 {
        engine.ok(&format!("strategy new s{number} pig target=2"));
    }
    assert!(
        engine
            .ask("strategy new more pig target=2")
            .starts_with("error limit ")
    );
    let mut engine = Engine::new();
    for number in 0..4 {
        engine.ok(&format!("strategy new s{number} pig target=9"));
    }
    assert!(
        engine
            .ask("strategy new more pig target=9")
            .starts_with("error limit ")
    );
    engine.ok("strategy forget S3");
    let reply = engine.ok("strategy new more pig target=10000");
    assert_eq!(field(&reply, "failed", "reason"), "unjudged");
}
