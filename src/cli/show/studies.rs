//! Grades and leagues, in sentences and tables.

use super::layout::{illustrated, tabulated};
use crate::{
    cli::terminal::screen::{Screen, Shown},
    game::{Action, Seat},
    games::{
        info::Scene,
        list::{Position, with_game},
        narrator::Narrator,
    },
    prose::{
        coach::{cost, moment},
        words::ProseGame,
    },
    reply::Line,
    study::Habit,
    text::phrase::capitalised,
};

/// How many habits are drawn, in a game that has a board.
const DRAWN: usize = 3;

pub(crate) fn grade(lines: &[Line], screen: &mut Screen) -> Shown {
    let (mut tendencies, mut habits) = (Vec::new(), Vec::new());
    for line in lines {
        match line {
            Line::Grade {
                bot,
                win,
                first,
                second,
                mistakes,
                loss,
            } => {
                let [win, first, second] = [win, first, second].map(|&chance| exact(chance));
                screen.say(&format!("Against perfect play, {bot} wins {win}: {first} going first, and {second} going second."))?;
                screen.say(&match *loss > 0.0 {
                    true => format!(
                        "It makes {mistakes:.2} mistakes a game, which cost it {} of the games.",
                        exact(*loss)
                    ),
                    false => "It makes no mistakes.".into(),
                })?;
            }
            Line::Tendency(tendency) if tendency.loss > 0.0 => tendencies.push(tendency),
            Line::Habit(habit) => habits.push(habit),
            _ => {}
        }
    }
    tendencies.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    for (tendency, opening) in tendencies.into_iter().zip(["It is", "Elsewhere it is"]) {
        let (flaw, what) = match tendency.played {
            Action::Hold => ("timid", "holding when it should roll"),
            _ => ("bold", "rolling when it should hold"),
        };
        let (when, part) = match tendency.loss_behind / tendency.loss {
            part @ 0.5.. => ("behind", part),
            part => ("level or ahead", 1.0 - part),
        };
        screen.say(&format!(
            "{opening} too {flaw}: {what} costs {}, and {:.0}% of that is when it is {when}.",
            exact(tendency.loss),
            100.0 * part
        ))?;
    }
    let mut rows = Vec::new();
    for (rank, habit) in (1..).zip(habits) {
        with_game!(habit.position, position => tell_habit(rank, habit, &position, &mut rows, screen))?;
    }
    if !rows.is_empty() {
        screen.gap()?;
        screen.draw(&tabulated(
            [
                "Its dearest habits",
                "Plays",
                "Best",
                ">Costs",
                ">In 1000 games",
            ],
            &rows,
        ))?;
    }
    Ok(())
}

/// Draws the habit if its position has a board, and otherwise adds it to `rows`.
fn tell_habit<G: ProseGame>(
    rank: usize,
    habit: &Habit<Position>,
    position: &G,
    rows: &mut Vec<[String; 5]>,
    screen: &mut Screen,
) -> Shown {
    let (place, cost, often) = (
        capitalised(&moment(position, Seat::One)),
        cost(habit.cost),
        format!("{:.1} times", 1000.0 * habit.visits),
    );
    let Habit { played, best, .. } = habit;
    if !G::HAS_BOARD {
        rows.push([place, played.to_string(), best.to_string(), cost, often]);
    } else if rank <= DRAWN {
        let text = format!(
            "{rank}. {place}, as player 1, it chooses to {played}, which costs {cost}, {often} in 1000 games. It is better to {best}."
        );
        screen.gap()?;
        screen.draw(&illustrated(
            &text,
            position.draw(Scene {
                past: None,
                narrator: &Narrator::default(),
                captioned: false,
            }),
        ))?;
    }
    Ok(())
}

pub(crate) fn league(lines: &[Line], screen: &mut Screen) -> Shown {
    let (mut rows, mut notes) = (Vec::new(), Vec::new());
    let known = |chance: Option<f64>| chance.map_or("-".into(), exact);
    for line in lines {
        match line {
            Line::Standing(standing) => rows.push([
                standing.rank.to_string(),
                standing.bot.clone(),
                known(standing.win),
                known(standing.perfect),
            ]),
            Line::Pairing {
                bots: [one, two],
                win: None,
            } => notes.push(format!(
                "Left out: {one} against {two}, whose games last too long to work out."
            )),
            Line::Text(failure) => notes.push(capitalised(failure)),
            _ => {}
        }
    }
    if !rows.is_empty() {
        screen.draw(&tabulated(
            [">Rank", "Bot", ">Against the rest", ">Against perfect play"],
            &rows,
        ))?;
    }
    notes
        .iter()
        .try_for_each(|note| screen.gap().and_then(|()| screen.say(note)))
}

fn exact(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}
