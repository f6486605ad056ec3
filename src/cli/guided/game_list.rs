//! `kyboi games`: the kept games, and what they come to.

use std::time::SystemTime;

use super::console::Console;
use crate::{
    base::text::{
        counted, fitted, percent,
        quote::{self, NonAscii},
        signed_percent,
    },
    cli::{show::layout::tabulated, terminal::Shown},
    protocol::practice::{GAMES, Learner},
};

const LISTED: usize = 20;

pub(crate) fn list(console: &mut Console) -> Shown {
    let mut learner = Learner::new(&console.kept.results());
    let mut rows = Vec::new();
    for mut kept in console.kept.games(&console.engine).take(GAMES) {
        let report = learner.add_game(&mut *kept.game);
        let file = kept.path.file_name().unwrap_or_default().to_string_lossy();
        rows.push([
            ago(kept.when),
            fitted(&report.against, 15),
            fitted(&report.result, 12),
            report.cost.map_or("-".into(), percent),
            report.luck.map_or("-".into(), signed_percent),
            quote::escaped(&file, NonAscii::Keep),
        ]);
    }
    rows.truncate(LISTED);
    console.show_warning()?;
    let screen = &mut console.screen;
    if rows.is_empty() {
        return screen.say("No game has been kept yet. 'kyboi play' starts one.");
    }
    let folder = quote::escaped(&console.kept.folder().to_string_lossy(), NonAscii::Keep);
    screen.say(&format!("Kept in {folder}:"))?;
    let headings = ["When", "Against", "Result", ">Gave away", ">Luck", "File"];
    screen.draw(&tabulated(headings, &rows))?;
    for advice in learner.advice() {
        screen.gap()?;
        screen.say(&format!("{}: {}", advice.title, advice.text))?;
    }
    Ok(())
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
