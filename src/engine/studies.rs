//! The commands that study bots, and leave the game in play alone.

use super::{context::Context, roster::Roster};
use crate::{
    error::{Error, Fault},
    game::Inside,
    games::{
        list::{ListedGame, Position},
        options::{self, ENTRANTS, GAME_COUNT, GRADED, MAPPED, RIVALS, TURNS},
    },
    limits::MAX_LEAGUE,
    outside::Programs,
    player::{Bot, OPTIMAL, Player},
    reply::Line,
    study::{Grade, League, Pairing, policy},
    syntax::{
        command::{Purpose, StudyKind},
        options::{Settings, items},
    },
    text::quote,
    watch::{STACK, Watch},
};

/// A spreadsheet keeps 15 digits of a number, so the fresh seed of a match has no more.
const SHORT_SEEDS: u64 = 10_u64.pow(15);

/// One such command, with its options checked.
pub(super) struct Study<'a, G: ListedGame> {
    /// Of the odd games, and of the even ones.
    starts: [G; 2],
    settings: &'a Settings<'a>,
    programs: &'a Programs,
    roster: Roster<'a, G>,
    watch: &'a dyn Watch,
}

impl<'a, G: ListedGame> Study<'a, G> {
    pub fn run(
        _: G,
        kind: StudyKind,
        settings: &'a Settings,
        Context {
            programs, fresh, ..
        }: Context<'a>,
        watch: &'a dyn Watch,
    ) -> Result<Vec<Line>, Error> {
        if !G::INFO.serves(Purpose::Study(kind)) {
            return Err(Fault::NoPolicy.into());
        }
        G::INFO.check(Purpose::Study(kind), settings)?;
        let (seed, games) = (
            options::seed(settings, &|| fresh() % SHORT_SEEDS)?,
            settings.get(&GAME_COUNT)?,
        );
        let [odd, even] = settings.get(&TURNS)?.map(|turn| G::set_up(settings, turn));
        let starts = [odd?, even?];
        let mut study = Self {
            starts,
            settings,
            programs,
            roster: Roster::new(programs, starts[0], []),
            watch,
        };
        let lines = match kind {
            StudyKind::Match => vec![Line::Result {
                seed: seed.0,
                tally: study.pairing()?.play_watched(games, seed, STACK, watch)?,
            }],
            StudyKind::Odds => study.odds()?,
            StudyKind::Grade => study.grade()?,
            StudyKind::League => study.league()?,
            StudyKind::Policy => study.policy()?,
        };
        study.roster.dismiss()?;
        Ok(lines)
    }

    fn pairing(&mut self) -> Result<Pairing<G, Bot<G>, Bot<G>>, Error> {
        let [one, two] = RIVALS
            .each_ref()
            .map(|option| self.roster.of_option(option, self.settings));
        Ok(Pairing {
            starts: self.starts,
            players: (one?, two?),
        })
    }

    fn odds(&mut self) -> Result<Vec<Line>, Error> {
        let pairing = self.pairing()?;
        for bot in [&pairing.players.0, &pairing.players.1] {
            bot.prepare(&self.starts[0], self.watch)?;
        }
        Ok(vec![Line::Odds(pairing.odds_watched(None, self.watch)?)])
    }

    fn grade(&mut self) -> Result<Vec<Line>, Error> {
        let (bot, rules) = (
            self.roster.of_option(&GRADED, self.settings)?,
            &self.starts[0],
        );
        bot.prepare(rules, self.watch)?;
        let Grade {
            win,
            first,
            second,
            mistakes,
            loss,
            tendencies,
            themes,
            habits,
        } = Grade::watched(bot.clone(), rules, self.watch)?;
        let mut lines = vec![Line::Grade {
            bot: bot.to_string(),
            win,
            first,
            second,
            mistakes,
            loss,
        }];
        lines.extend(tendencies.into_iter().map(Line::Tendency));
        lines.extend(themes.into_iter().map(Line::Theme));
        lines.extend(
            habits
                .into_iter()
                .map(|habit| Line::Habit(Box::new(habit.map(G::position)))),
        );
        Ok(lines)
    }

    fn league(&mut self) -> Result<Vec<Line>, Error> {
        let (name, takes) = (ENTRANTS.name, ENTRANTS.domain.to_string());
        let given = self.settings.text(&ENTRANTS);
        let names: Vec<&str> = given.map_or_else(
            || self.programs.names().chain([OPTIMAL]).collect(),
            |list| items(list).collect(),
        );
        if !(2..=MAX_LEAGUE).contains(&names.len()) {
            return Err(match given {
                Some(list) => Fault::BadValue {
                    name,
                    takes,
                    word: quote::word(list),
                },
                None => Fault::MissingOption { name, takes },
            }
            .into());
        }
        let mut bots: Vec<Bot<G>> = Vec::new();
        for word in names {
            let bot = self.roster.bot(name, word)?;
            if bots
                .iter()
                .any(|other| other.name().eq_ignore_ascii_case(bot.name()))
            {
                return Err(Fault::RepeatedBot(bot.to_string()).into());
            }
            bots.push(bot);
        }
        let League {
            standings,
            pairings,
            failures,
        } = League::of(bots, &self.starts[0], self.watch)?;
        let mut lines: Vec<Line> = standings
            .into_iter()
            .map(Box::new)
            .map(Line::Standing)
            .collect();
        lines.extend(
            pairings
                .into_iter()
                .map(|(bots, win)| Line::Pairing { bots, win }),
        );
        for (bot, lapse, error) in failures {
            lines.extend([
                Line::Failed { bot, reason: lapse },
                Line::Text(error.to_string()),
            ]);
        }
        Ok(lines)
    }

    fn policy(&mut self) -> Result<Vec<Line>, Error> {
        let Position::Pig(rules) = self.starts[0].position() else {
            return Err(Fault::NoPolicy.into());
        };
        let bot = Roster::new(self.programs, rules, []).of_option(&MAPPED, self.settings)?;
        if bot.chooses_evenly(Inside) {
            let takes = "a bot that always makes the same choice".into();
            return Err(Fault::BadValue {
                name: MAPPED.name,
                takes,
                word: quote::word(bot.name()),
            }
            .into());
        }
        Ok(policy(bot, &rules, self.watch)?
            .into_iter()
            .map(Line::Policy)
            .collect())
    }
}
