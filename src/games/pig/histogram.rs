//! The scores of a stop rule, as bars.

use crate::base::{
    Ink, Row, Seat,
    text::{percent, wrapped},
};

/// The most bars for scores above 0. With the heading, they fit on one screen.
const BARS: usize = 16;

/// The columns of the longest bar, and of the heading.
const LENGTH: usize = 48;
const WIDTH: usize = 78;

/// The highest scores share the last bar, as long as they have less chance than this together.
const TAIL: f64 = 0.001;

/// A score that the rounds can come to.
pub(super) struct FinalScore {
    pub score: usize,
    pub chance: f64,
    /// How many trials came to it, if any were played.
    pub count: Option<u32>,
}

/// The `outcomes` are in order, and begin with 0, which has a bar of its own.
pub(super) fn draw(heading: &str, outcomes: &[FinalScore]) -> Vec<Row> {
    let groups = grouped(outcomes);
    let chance = |group: &[FinalScore]| group.iter().map(|outcome| outcome.chance).sum::<f64>();
    let highest = groups.iter().map(|group| chance(group)).fold(0.0, f64::max);
    let trials = outcomes[0].count.map_or("", |_| "  Trials");

    let mut rows: Vec<Row> = wrapped(heading, WIDTH).into_iter().map(Row::of).collect();
    rows.push(Row::default());
    rows.push(Row::of(format!("{:>12}  Chance{trials}", "Score")));
    for group in groups {
        let scores = match group {
            [first, .., last] => format!("{} to {}", first.score, last.score),
            _ => group[0].score.to_string(),
        };
        let count: Option<u32> = group.iter().map(|outcome| outcome.count).sum();
        let count = count.map_or(String::new(), |count| format!("{count:>8}"));
        let row = Row::of(format!("{scores:>12}{:>8}{count}", percent(chance(group))));
        let length = (chance(group) / highest * LENGTH as f64).round() as usize;
        rows.push(if length == 0 {
            row
        } else {
            row.plain("  ")
                .ink(Ink::Player(Seat::One), "#".repeat(length))
        });
    }
    rows
}

/// The outcomes of each bar. All but the first and the last cover equally many points.
fn grouped(outcomes: &[FinalScore]) -> Vec<&[FinalScore]> {
    let lowest = outcomes[1].score;
    let mut tail = 0.0;
    let is_past_the_tail = |outcome: &&FinalScore| {
        tail += outcome.chance;
        tail > TAIL
    };
    let usual = outcomes[1..].iter().rev().find(is_past_the_tail);
    let span = usual.map_or(lowest, |outcome| outcome.score) - lowest + 1;
    let width = span.div_ceil(BARS);
    let last_bar = (span - 1) / width;
    let bar = |outcome: &FinalScore| {
        outcome
            .score
            .checked_sub(lowest)
            .map(|above| (above / width).min(last_bar))
    };
    outcomes
        .chunk_by(|one, other| bar(one) == bar(other))
        .collect()
}
