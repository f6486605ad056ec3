//! One game from a person's past, and which of its choices were theirs.

use super::exercise::Exercise;
use crate::{
    base::{Game, Seat, Solvable, Status},
    games::with_game,
    play::{
        review::{GameReview, Summary},
        seat_history::SeatHistory,
        setup::Setup,
    },
};

/// One game, as a row in a list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// The game's name in the protocol.
    pub game: &'static str,
    /// Its name for people.
    pub title: &'static str,
    /// The rules that are not the usual ones, in words.
    pub variant: Option<String>,
    /// The computer's level or bot, or who the two players were.
    pub against: String,
    /// How it ended, in a word or two.
    pub result: String,
    /// Whether somebody has won.
    pub is_finished: bool,
    /// The win chance that the person gave away, in a game against the computer that can be solved.
    pub cost: Option<f64>,
    /// The win chance that their rolls brought, in such a game, unless somebody else began it.
    pub luck: Option<f64>,
}

/// A mistake that the person made, or was about to make.
#[derive(Clone, Debug)]
pub(super) struct OwnMistake {
    pub exercise: Exercise,
    pub cost: f64,
    pub theme: &'static str,
}

/// How well the person chose in one whole game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Performance {
    pub game: &'static str,
    /// The win chance that they gave away.
    pub cost: f64,
    pub decisions: usize,
}

/// All that practice needs to know of a game.
pub(crate) struct PastGame<'a> {
    pub setup: Setup,
    pub status: Status,
    pub actions: usize,
    pub seat_history: &'a SeatHistory,
    /// `None` if the game is too large to solve.
    pub review: Option<GameReview>,
}

impl PastGame<'_> {
    /// The person's mistakes, each with the number of its action.
    pub(super) fn own_mistakes(&self) -> Vec<(usize, OwnMistake)> {
        let mut mistakes = Vec::new();
        for themed in self.review.iter().flat_map(|review| &review.mistakes) {
            let mistake = themed.mistake;
            if self.rival(mistake.player, mistake.number - 1).is_some() {
                let own = OwnMistake {
                    exercise: Exercise::new(themed.position, Some(mistake.played)).as_player_one(),
                    cost: mistake.cost,
                    theme: themed.theme,
                };
                mistakes.push((mistake.number, own));
            }
        }
        mistakes
    }

    /// `None` unless the person played all of the game, from the usual start. A game that
    /// begins elsewhere may go on from a puzzle or a mistake, whose answer they know.
    pub(super) fn performance(&self) -> Option<Performance> {
        let summary = self.summary()?;
        let has_usual_start =
            with_game!(self.setup.start, start => start.seen() == start.restarted().seen());
        let is_all_theirs = (0..self.actions).all(|at| self.rival(summary.player, at).is_some());
        (has_usual_start && is_all_theirs && summary.decisions > 0).then(|| Performance {
            game: self.setup.start.info().name,
            cost: self.own_cost(),
            decisions: summary.decisions,
        })
    }

    pub(super) fn report(&self) -> Report {
        let info = self.setup.start.info();
        let summary = self.summary();
        let was_begun_here = self.seat_history.adopted == 0;
        Report {
            game: info.name,
            title: info.title,
            variant: self.setup.start.variant_in_words(),
            against: self.against(),
            result: self.result(),
            is_finished: matches!(self.status, Status::Won(_)),
            cost: summary.map(|_| self.own_cost()),
            luck: summary.filter(|_| was_begun_here).map(|it| it.luck),
        }
    }

    /// The bot that the person faced, if they had `seat` after so many `actions`.
    fn rival(&self, seat: Seat, actions: usize) -> Option<&str> {
        let history = self.seat_history;
        if actions < history.adopted || history.bot(seat, actions).is_some() {
            return None;
        }
        history.bot(seat.other(), actions).map(|bot| &**bot)
    }

    /// The first seat in which the person faced a bot, and that bot.
    fn person(&self) -> Option<(Seat, &str)> {
        let mut moments = (0..=self.actions).flat_map(|at| Seat::BOTH.map(|seat| (seat, at)));
        moments.find_map(|(seat, at)| Some((seat, self.rival(seat, at)?)))
    }

    /// The review's totals for the person's seat.
    fn summary(&self) -> Option<&Summary> {
        let (seat, _) = self.person()?;
        Some(&self.review.as_ref()?.summaries[seat.index()])
    }

    fn own_cost(&self) -> f64 {
        let mistakes = self.own_mistakes();
        mistakes.iter().fold(0.0, |sum, (_, it)| sum + it.cost)
    }

    fn against(&self) -> String {
        match (self.person(), &self.setup.names) {
            (Some((_, bot)), _) => {
                let level = with_game!(self.setup.start, start => start.level_of(bot));
                level.map_or(bot, |level| level.as_str()).into()
            }
            (None, Some(names)) => names.join(" v "),
            (None, None) if self.setup.bot(Seat::One).is_some() => "two bots".into(),
            (None, None) => "a person".into(),
        }
    }

    fn result(&self) -> String {
        let Status::Won(winner) = self.status else {
            return "unfinished".into();
        };
        match (self.person(), &self.setup.names) {
            (Some((seat, _)), _) if seat == winner => "won".into(),
            (Some(_), _) => "lost".into(),
            (None, Some(names)) => format!("{} won", names[winner.index()]),
            (None, None) => format!("P{winner} won"),
        }
    }
}
