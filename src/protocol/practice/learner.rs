//! What a person's records and results come to.

use std::collections::HashMap;

use super::exercise::{Exercise, Outcome};
use crate::{
    base::{Error, Game, Seat, Solvable, Status},
    games::with_game,
    protocol::{
        engine::{dispatch::Engine, session::AnySession},
        grammar::command::InGame,
        record::Source,
        reply::line::Line,
    },
};

/// How many of the latest games are worth giving to a [`Learner`].
pub const GAMES: usize = 100;

/// A prevented mistake counts for as long as it is among so many of the latest results.
const RECENT_RESULTS: usize = 200;

/// A person's past. Only what they chose against the computer counts.
#[derive(Clone, Debug, Default)]
pub struct Learner {
    pub(super) mistakes: Vec<Slip>,
    /// By an exercise's command: its latest result, with that result's place among all.
    pub(super) results: HashMap<String, (usize, Outcome, Exercise)>,
    /// For each game that is all theirs, latest first: its name, what the person gave away, and their decisions.
    pub(super) parts: Vec<(&'static str, [f64; 2])>,
}

/// A mistake of the person's own.
#[derive(Clone, Debug)]
pub(super) struct Slip {
    pub exercise: Exercise,
    pub cost: f64,
    pub theme: &'static str,
}

/// One game, as a row in a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The game's name in the protocol.
    pub game: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The computer's level or bot, or who the two players were.
    pub against: String,
    /// How it ended, in a word or two.
    pub result: String,
    /// Whether somebody has won.
    pub is_finished: bool,
    /// The win chance that the person gave away, in a game against the computer that can be solved.
    pub cost: Option<f64>,
    /// The win chance that their rolls brought, in such a game.
    pub luck: Option<f64>,
}

impl Learner {
    /// A person with these results, one to a line and oldest first. A line that cannot be read is skipped.
    pub fn new(results: &str) -> Self {
        let mut learner = Self::default();
        let lines = results.split(['\n', '\r']);
        let results: Vec<_> = lines.filter_map(Exercise::read).collect();
        let recent = results.len().saturating_sub(RECENT_RESULTS);
        for (place, (outcome, exercise)) in results.into_iter().enumerate() {
            if let (Outcome::Prevented, true, Some(played)) =
                (outcome, place >= recent, exercise.played)
                && let Ok((reason, _)) = exercise.reason(played)
                && let Some((other, theme)) = reason
                    .other
                    .filter(|other| other.action == played)
                    .zip(reason.theme)
            {
                learner.note(exercise.clone(), other.cost, theme);
            }
            learner
                .results
                .insert(exercise.command.clone(), (place, outcome, exercise));
        }
        learner
    }

    /// Takes in the record of a game that is older than those before it.
    ///
    /// # Errors
    /// Those of `load`. Nothing has then been taken in.
    pub fn add(&mut self, record: &str) -> Result<Report, Error> {
        Ok(self.add_game(&mut *Engine::new().read(Source::Text(record))?))
    }

    fn note(&mut self, exercise: Exercise, cost: f64, theme: &'static str) {
        self.mistakes.push(Slip {
            exercise,
            cost,
            theme,
        });
    }

    pub(crate) fn add_game(&mut self, game: &mut dyn AnySession) -> Report {
        fn level<G: Solvable>(start: G, bot: &str) -> &str {
            start.level_of(bot).map_or(bot, |level| level.as_str())
        }
        let setup = game.setup();
        let status = game.state().position.status();
        let actions = game.actions();
        let info = setup.start.info();
        let review = InGame::Review { all: false };
        let lines = game
            .run(review, Engine::new().config.context(None, None))
            .unwrap_or_default();
        let seat_history = game.seat_history();
        let rival = |seat: Seat, at| {
            seat_history
                .bot(seat.other(), at)
                .filter(|_| seat_history.bot(seat, at).is_none())
        };
        let mut moments = (0..=actions).flat_map(|at| Seat::BOTH.map(|seat| (seat, at)));
        let person = moments.find_map(|(seat, at)| Some((seat, rival(seat, at)?)));

        let mut cost = 0.0;
        let mut part = None;
        for line in lines {
            match line {
                Line::Mistake {
                    mistake,
                    position,
                    theme,
                    ..
                } if rival(mistake.player, mistake.number - 1).is_some() => {
                    cost += mistake.cost;
                    let exercise = Exercise::new(position, Some(mistake.played)).turned();
                    self.note(exercise, mistake.cost, theme);
                }
                Line::Summary(summary)
                    if person.is_some_and(|(seat, _)| seat == summary.player) =>
                {
                    part = Some(summary)
                }
                _ => {}
            }
        }
        // A game that begins elsewhere may go on from a puzzle or a mistake, whose answer is known.
        let is_whole = with_game!(setup.start, start => start.seen() == start.restarted().seen());
        if let Some(part) = part.filter(|part| part.decisions > 0 && is_whole)
            && (0..actions).all(|at| rival(part.player, at).is_some())
        {
            self.parts.push((info.name, [cost, part.decisions as f64]));
        }
        Report {
            game: info.name,
            title: info.title,
            against: match (person, &setup.names) {
                (Some((_, bot)), _) => with_game!(setup.start, start => level(start, bot)).into(),
                (None, Some(names)) => names.join(" v "),
                (None, None) if setup.bot(Seat::One).is_some() => "two bots".into(),
                (None, None) => "a person".into(),
            },
            result: match (status, person, &setup.names) {
                (Status::Turn(_), ..) => "unfinished".into(),
                (Status::Won(winner), Some((seat, _)), _) => {
                    if winner == seat { "won" } else { "lost" }.into()
                }
                (Status::Won(winner), None, Some(names)) => {
                    format!("{} won", names[winner.index()])
                }
                (Status::Won(winner), None, None) => format!("P{winner} won"),
            },
            is_finished: matches!(status, Status::Won(_)),
            cost: part.map(|_| cost),
            luck: part.map(|part| part.luck),
        }
    }
}
