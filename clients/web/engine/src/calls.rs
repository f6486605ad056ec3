//! The protocol, and what it lacks: records from a string, and learning.
//! `src/engine/calls.ts` declares each request and its result.

use kyboi::{
    Engine, Error,
    learning::{self, Exercise, Learner},
};
use serde_json::{Value, json};

/// A result has the form of a reply: `ok` with `data`, or an `error`.
pub fn answer(engine: &mut Engine, request: &Value) -> String {
    let field = |key| text(&request[key]);
    let data = match field("call") {
        "execute" => match engine.execute(field("line")) {
            Some(reply) => return reply.to_json(),
            None => Ok(json!([])),
        },
        "load" => {
            let reply = engine.load_record(Some(field("table")), field("record"));
            return reply.to_json();
        }
        "progress" => Ok(progress(request)),
        "round" => round(request),
        "judge" => judge(field("command"), field("played"), field("action")),
        "prevented" => Exercise::at(field("command"))
            .and_then(|exercise| exercise.prevented(field("action")))
            .map(Value::from),
        "transcript" => Ok(transcript(request)),
        other => return refusal("unknown-command", &format!("'{other}' is no call")),
    };
    match data {
        Ok(data) => json!({"ok": true, "data": data}).to_string(),
        Err(error) => refusal(error.code().as_str(), error.message()),
    }
}

fn refusal(code: &str, message: &str) -> String {
    json!({"ok": false, "error": {"code": code, "message": message}}).to_string()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn texts(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(text)
}

/// What is known of a player, and a report on each of their latest games: null if it is damaged.
fn learner(request: &Value) -> (Learner, Vec<Value>) {
    let mut learner = Learner::new(text(&request["results"]));
    let records = texts(&request["records"]).take(learning::GAMES);
    let reports = records.map(|record| match learner.add(record) {
        Ok(report) => json!({
            "title": report.title,
            "against": report.against,
            "result": report.result,
            "cost": report.cost,
            "luck": report.luck,
        }),
        Err(_) => Value::Null,
    });
    let reports = reports.collect();
    (learner, reports)
}

fn progress(request: &Value) -> Value {
    let (learner, reports) = learner(request);
    let advice = learner.advice().into_iter();
    let advice = advice.map(|advice| json!({"game": advice.game, "text": advice.text}));
    json!({"reports": reports, "advice": advice.collect::<Value>()})
}

fn round(request: &Value) -> Result<Value, Error> {
    let (learner, _) = learner(request);
    let round = learner.round(request["game"].as_str(), crate::fresh_seed())?;
    let exercises = round.exercises.iter().map(|exercise| {
        let played = exercise.played.map(|action| action.to_string());
        json!({"command": exercise.command, "played": played})
    });
    let closings = (0..=round.exercises.len()).map(|solved| round.closing(solved));
    Ok(json!({
        "introduction": round.introduction,
        "exercises": exercises.collect::<Value>(),
        "closings": closings.collect::<Value>(),
    }))
}

fn judge(command: &str, played: &str, action: &str) -> Result<Value, Error> {
    let mut exercise = Exercise::at(command)?;
    exercise.played = exercise.action(played).ok();
    let attempt = exercise.judge(action)?;
    Ok(json!({"isSolved": attempt.is_solved, "text": attempt.text, "result": attempt.result}))
}

/// A new engine's replies as text, by which this build is compared with the program.
fn transcript(request: &Value) -> Value {
    let has = |flag| texts(&request["flags"]).any(|given| given == flag);
    let mut engine = match has("--safe") {
        true => Engine::safe(),
        false => Engine::new(),
    };
    if has("--words") {
        engine = engine.with_words();
    }
    let replies = texts(&request["lines"]).map(|line| engine.execute(line));
    replies
        .map(|reply| reply.map(|reply| reply.to_string()).unwrap_or_default())
        .collect()
}
