//! `kyboi games`: the kept games, and what they come to.

use std::time::SystemTime;

use super::console::Console;
use crate::{
    base::{
        tabulated,
        text::{
            counted, fitted, percent,
            quote::{self, NonAscii},
            signed_percent,
        },
    },
    cli::{kept_games::KeptGame, terminal::Shown},
    play::record::Course,
    study::practice::{GAMES, Learner, Report},
};

const LISTED: usize = 20;

const HEADINGS: [&str; 6] = ["When", "Against", "Result", ">Gave away", ">Luck", "File"];

pub(crate) fn list(console: &mut Console) -> Shown {
    let mut learner = Learner::new(&console.kept.results());
    let mut rows = Vec::new();
    let mut listed = Vec::new();
    for mut kept in console.kept.games(&console.engine).take(GAMES) {
        let report = learner.add_game(&mut *kept.game);
        if rows.len() < LISTED {
            rows.push(row(&kept, &report));
            listed.push((kept.game.course(), kept));
        }
    }
    console.show_notices()?;
    let screen = &mut console.screen;
    if rows.is_empty() {
        return screen.say("No game has been kept yet. 'kyboi play' starts one.");
    }
    let folder = quote::escaped(&console.kept.folder().to_string_lossy(), NonAscii::Keep);
    screen.say(&format!("Kept in {folder}:"))?;
    screen.draw(&tabulated(&HEADINGS, &rows))?;
    for (index, newer) in listed.iter().enumerate() {
        let mut older = listed[index + 1..].iter();
        if let Some(split) = older.find_map(|older| split(newer, older)) {
            screen.paragraph(&split)?;
        }
    }
    for advice in learner.advice() {
        screen.paragraph(&format!("{}: {}", advice.title, advice.text))?;
    }
    Ok(())
}

fn row(kept: &KeptGame, report: &Report) -> [String; 6] {
    [
        ago(kept.when),
        fitted(&report.against, 15),
        fitted(&report.result, 12),
        report.cost.map_or("-".into(), percent),
        report.luck.map_or("-".into(), signed_percent),
        file_name(kept),
    ]
}

fn file_name(kept: &KeptGame) -> String {
    let name = kept.path.file_name().unwrap_or_default();
    quote::escaped(&name.to_string_lossy(), NonAscii::Keep)
}

/// Where the two part and how each went on, if they began as one game.
fn split(newer: &(Course, KeptGame), older: &(Course, KeptGame)) -> Option<String> {
    let (course, newer) = newer;
    let (older_course, older) = older;
    let shared = course.shared_actions(older_course)?;
    if course == older_course {
        return None;
    }
    Some(format!(
        "One game has split in two after {}:\n- {}\n- {}",
        counted(shared, "action"),
        going_on(newer, course.actions.get(shared)),
        going_on(older, older_course.actions.get(shared))
    ))
}

fn going_on(kept: &KeptGame, next_action: Option<&String>) -> String {
    let (file, scores) = (file_name(kept), kept.scores());
    match next_action {
        Some(action) => format!("{file} went on with '{action}'. Now {scores}."),
        None => format!("{file} stops there. Now {scores}."),
    }
}

/// `just now`, `3 hours ago`.
pub(super) fn ago(when: SystemTime) -> String {
    let seconds = when.elapsed().unwrap_or_default().as_secs();
    let units = [("day", 86_400), ("hour", 3600), ("minute", 60)];
    match units.into_iter().find(|&(_, length)| seconds >= length) {
        Some((unit, length)) => format!("{} ago", counted((seconds / length) as usize, unit)),
        None => "just now".into(),
    }
}
