//! `kyboi games`: the kept games, and whether play is improving. All of it is worked out from the records.

use std::time::SystemTime;

use super::console::Console;
use crate::{
    cli::show::layout::tabulated,
    cli::terminal::screen::Shown,
    engine::session::Session,
    game::{Seat, Status},
    games::{
        list::{games, with_game},
        narrator::Narrator,
    },
    prose::coach::{percent, signed_percent},
    referee::Summary,
    text::{
        phrase::{counted, fitted},
        quote::{self, NonAscii},
    },
};

const LISTED: usize = 20;

/// The fewest games of one kind in which a trend is looked for.
const TREND: usize = 4;

pub(crate) fn list(console: &mut Console) -> Shown {
    let (mut rows, mut parts) = (Vec::new(), Vec::new());
    for kept in console.kept.games(&console.engine).take(LISTED) {
        let (setup, status) = (kept.setup(), kept.session.state().position.status());
        let narrator = Narrator::of(&setup);
        let seat = narrator.person().unwrap_or(Seat::One);
        let review = with_game!(setup.start, start => Session::typed(kept.session, &start).referee.review().map(|review| review.summaries));
        let part = review.ok().map(|summaries| summaries[seat.index()]);
        let result = match status {
            Status::Turn(_) => "unfinished".into(),
            Status::Won(winner) if !narrator.is_bot(seat.other()) => match &setup.names {
                Some(names) => format!("{} won", fitted(&names[winner.index()], 6)),
                None => format!("P{winner} won"),
            },
            Status::Won(winner) if winner == seat => "won".into(),
            Status::Won(_) => "lost".into(),
        };
        let against = match (setup.bot(seat.other()), &setup.names) {
            (Some(bot), _) => bot,
            (None, Some(names)) => names.each_ref().map(|name| fitted(name, 6)).join(" v "),
            (None, None) => "a person".into(),
        };
        let [cost, luck] = part.map_or(["-".into(), "-".into()], |part| {
            [percent(part.cost), signed_percent(part.luck)]
        });
        let file = quote::escaped(
            &kept.path.file_name().unwrap_or_default().to_string_lossy(),
            NonAscii::Keep,
        );
        rows.push([ago(kept.when), against, result, cost, luck, file]);
        parts.extend(
            part.filter(|part| part.decisions > 0)
                .map(|part| (setup.start.info().name, part)),
        );
    }
    console.show_warning()?;
    let screen = &mut console.screen;
    if rows.is_empty() {
        return screen.say("No game has been kept yet. 'kyboi play' starts one.");
    }
    screen.say(&format!(
        "Kept in {}:",
        quote::escaped(&console.kept.folder().to_string_lossy(), NonAscii::Keep)
    ))?;
    screen.draw(&tabulated(
        ["When", "Against", "Result", ">Gave away", ">Luck", "File"],
        &rows,
    ))?;
    for game in games().map(|game| game.info()) {
        let parts: Vec<Summary> = parts
            .iter()
            .filter(|(name, _)| *name == game.name)
            .map(|&(_, part)| part)
            .collect();
        if !parts.is_empty() {
            screen.say(&format!("{}: {}.", game.title, trend(&parts)))?;
        }
    }
    Ok(())
}

/// Compares the later half of the games with the earlier, by the win chance that a decision gave away.
fn trend(latest_first: &[Summary]) -> String {
    if latest_first.len() < TREND {
        return format!(
            "it takes {} to tell whether you are improving",
            counted(TREND - latest_first.len(), "more game")
        );
    }
    let (later, earlier) = latest_first.split_at(latest_first.len() / 2);
    let [now, then] = [later, earlier].map(|parts| {
        let decisions: usize = parts.iter().map(|part| part.decisions).sum();
        100.0 * parts.iter().map(|part| part.cost).sum::<f64>() / decisions as f64
    });
    // Less than a fifth either way is lost in the noise of a few games.
    let verdict = match now {
        _ if now < 0.8 * then => "improving",
        _ if then < 0.8 * now => "slipping",
        _ => "steady",
    };
    format!("{verdict}; a choice gives away {now:.2}%, and used to {then:.2}%")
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trend_goes_by_the_cost_of_a_decision() {
        let part = |(decisions, cost)| Summary {
            player: Seat::One,
            decisions,
            mistakes: 1,
            cost,
            luck: 0.0,
        };
        let of = |parts: [(usize, f64); 4]| trend(&parts.map(part));
        assert_eq!(
            of([(40, 0.1), (40, 0.1), (10, 0.1), (10, 0.1)]),
            "improving; a choice gives away 0.25%, and used to 1.00%"
        );
        assert!(of([(10, 0.2), (10, 0.2), (10, 0.1), (10, 0.1)]).starts_with("slipping"));
        assert!(of([(10, 0.0); 4]).starts_with("steady"));
    }
}
