//! A bot that has been examined, and so is ready for exact figures or for play.

use super::{
    duel::duel,
    grade::Grade,
    pairing::Pairing,
    series::{Opponents, Series},
};
use crate::{
    base::{Error, OPTIMAL, Odds, Seed, Solvable, Solver, watch::Watch},
    play::{
        bot::Bot,
        outside_player::{Scope, Verdict, WhyPlayed},
    },
};

/// The games that a study is about.
#[derive(Clone, Copy)]
pub(crate) struct Conditions<G> {
    /// Of the odd games, and of the even ones.
    pub starts: [G; 2],
    /// For the games that are really played.
    pub seed: Seed,
}

impl<G: Solvable> Conditions<G> {
    pub fn pairing(&self, one: &Bot<G>, two: &Bot<G>) -> Pairing<G, Bot<G>, Bot<G>> {
        Pairing {
            starts: self.starts,
            players: (one.clone(), two.clone()),
        }
    }

    pub(super) fn opponents(&self, one: &Bot<G>, two: &Bot<G>) -> Result<Opponents<G>, Error> {
        Ok(Opponents {
            bots: (one.clone(), two.clone()),
            starts: self.starts,
            seed: self.seed,
            solver: Solver::new(&self.starts[0])?,
        })
    }
}

#[derive(Clone)]
pub(crate) struct Entrant<G: Solvable> {
    /// For a steady outside bot, the table of its answers.
    pub bot: Bot<G>,
    /// `None` if its figures are exact.
    pub why_played: Option<WhyPlayed>,
}

impl<G: Solvable> Entrant<G> {
    /// A built-in bot is taken as it is.
    pub fn examine(
        bot: &Bot<G>,
        starts: &[G; 2],
        scope: Scope,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let Some(program) = bot.program() else {
            return Ok(Self::exact(bot.clone()));
        };
        Ok(match program.clone().examine(starts, scope, watch)? {
            Verdict::Steady(table) => Self::exact(Bot::outside(bot.name(), table)),
            Verdict::Unsteady(why) => Self {
                bot: bot.clone(),
                why_played: Some(why),
            },
        })
    }

    pub fn exact(bot: Bot<G>) -> Self {
        Self {
            bot,
            why_played: None,
        }
    }

    pub fn is_exact(&self) -> bool {
        self.why_played.is_none()
    }

    pub fn odds_against(
        &self,
        other: &Self,
        conditions: &Conditions<G>,
        watch: &dyn Watch,
    ) -> Result<Odds, Error> {
        if self.is_exact() && other.is_exact() {
            return conditions
                .pairing(&self.bot, &other.bot)
                .odds_watched(None, watch);
        }
        let series = duel(
            conditions.opponents(&self.bot, &other.bot)?,
            1.0,
            watch,
            |_| (),
        )?;
        Ok(series.odds())
    }

    pub fn grade(&self, conditions: &Conditions<G>, watch: &dyn Watch) -> Result<Grade<G>, Error> {
        if !self.is_exact() {
            return Ok(self.play_optimal(conditions, 1.0, watch)?.0);
        }
        let mut grade = Grade::watched(self.bot.clone(), &conditions.starts[0], watch)?;
        if self.bot.program().is_none() {
            // Nobody wrote a built-in bot by mistake.
            grade.cause.likely_slip = None;
        }
        Ok(grade)
    }

    /// Its grade by play, in about `share` of its budget, and the games behind that.
    pub(super) fn play_optimal(
        &self,
        conditions: &Conditions<G>,
        share: f64,
        watch: &dyn Watch,
    ) -> Result<(Grade<G>, Series), Error> {
        let optimal = Bot::named(OPTIMAL, &conditions.starts[0])?;
        Grade::by_play(conditions.opponents(&self.bot, &optimal)?, share, watch)
    }
}
