//! Hints and reviews, in sentences.

use std::cmp::Ordering;

use super::words::ProseGame;
use crate::{
    cli::show::{
        chart::{self, seen_by},
        layout::illustrated,
    },
    cli::terminal::screen::{Audience, Screen, Shown},
    fields::Row,
    game::Seat,
    games::{info::Scene, list::with_game, narrator::Narrator},
    referee::{Chance, Mistake, Summary},
    reply::Line,
    solve::Rating,
    text::phrase::{capitalised, counted},
};

/// How many mistakes a review draws.
const SHOWN: usize = 3;

/// What a person's choices are worth. The `ratings` are best first.
pub(crate) fn hint(ratings: impl IntoIterator<Item = Rating>) -> String {
    let mut ratings = ratings.into_iter();
    let Some(best) = ratings.next() else {
        return String::new();
    };
    let others: Vec<String> = ratings
        .map(|rating| format!("{} gives {}", rating.action, percent(rating.win)))
        .collect();
    let (action, win) = (best.action, percent(best.win));
    match others[..] {
        [] => format!("The only choice is to {action}, with a {win} chance to win."),
        _ => format!(
            "Best is to {action}, with a {win} chance to win; {}.",
            others.join(", ")
        ),
    }
}

impl Narrator {
    /// Tells a reply to `review`: the people's dearest mistakes, then the game as a whole.
    pub(crate) fn review(&self, lines: &[Line], screen: &mut Screen) -> Shown {
        let mut mistakes: Vec<_> = lines
            .iter()
            .filter_map(|line| match line {
                Line::Mistake { mistake, position } if !self.is_bot(mistake.player) => {
                    Some((mistake, position))
                }
                _ => None,
            })
            .collect();
        mistakes.sort_by(|(a, _), (b, _)| b.cost.total_cmp(&a.cost));
        for (rank, (mistake, position)) in (1..=SHOWN).zip(mistakes) {
            screen.gap()?;
            screen
                .draw(&with_game!(position, position => self.mistake(rank, mistake, position)))?;
        }
        screen.gap()?;
        for line in lines {
            match line {
                Line::Summary(summary) => screen.say(&self.summary(summary))?,
                Line::Chance(chance) => self.chance(chance, screen)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn mistake<G: ProseGame>(&self, rank: usize, mistake: &Mistake, position: &G) -> Vec<Row> {
        let Mistake {
            player,
            played,
            best,
            ..
        } = *mistake;
        let text = format!(
            "{rank}. {}, {} chose to {played}, which cost {} of the chance to win. It was better to {best}.",
            capitalised(&moment(position, player)),
            self.name(player),
            cost(mistake.cost)
        );
        illustrated(
            &text,
            position.draw(Scene {
                past: None,
                narrator: self,
                captioned: false,
            }),
        )
    }

    fn summary(&self, summary: &Summary) -> String {
        let decisions = counted(summary.decisions, "decision");
        let skill = match summary.mistakes {
            0 if summary.decisions == 0 => "no decisions".into(),
            0 => format!("no mistakes in {decisions}"),
            mistakes => format!(
                "{} in {decisions}, costing {}",
                counted(mistakes, "mistake"),
                cost(summary.cost)
            ),
        };
        let name = self.opening(&self.name(summary.player));
        format!(
            "{name} made {skill}. Luck: {}.",
            signed_percent(summary.luck)
        )
    }

    fn chance(&self, chance: &Chance, screen: &mut Screen) -> Shown {
        let seat = self.person().unwrap_or(Seat::One);
        let [start, now] =
            [chance.start(), chance.now()].map(|chance| percent(seen_by(seat, chance)));
        let whose = self.opening(&self.whose(seat));
        screen.say(&format!(
            "{whose} chance to win went from {start} to {now}."
        ))?;
        if screen.audience == Audience::Terminal {
            screen.draw(&chart::draw(chance.curve(), seat))?;
        }
        Ok(())
    }
}

/// How things stand for `seat`: `up 30 to 12 with 8 at stake`.
pub(crate) fn moment<G: ProseGame>(position: &G, seat: Seat) -> String {
    let [own, other] = [seat, seat.other()].map(|seat| position.score()[seat.index()]);
    let standing = match own.cmp(&other) {
        Ordering::Greater => "up",
        Ordering::Equal => "tied",
        Ordering::Less => "down",
    };
    format!("{standing} {own} to {other} {}", position.moment())
}

pub(crate) fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub(crate) fn signed_percent(chance: f64) -> String {
    format!("{:+.1}%", 100.0 * chance).replace("-0.0", "+0.0")
}

/// A cost is never nothing, even where it rounds to that.
pub(crate) fn cost(chance: f64) -> String {
    if chance < 0.0005 {
        "under 0.1%".into()
    } else {
        percent(chance)
    }
}
