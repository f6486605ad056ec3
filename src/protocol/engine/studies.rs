//! The commands that study bots, and leave the game in play alone.

use super::{
    context::{Context, Voice},
    roster::Roster,
};
use crate::{
    base::{
        Cause, ENTRANTS, Error, GAME_COUNT, GRADED, Level, OPTIMAL, PLAY_SEED, Player, PlayerOpt,
        Purpose, RIVALS, Seed, Settings, StudyKind, StudyRequest, TURNS, given_or_fresh_seed,
        items,
        limits::MAX_LEAGUE,
        text::alternatives,
        watch::{STACK, Watch},
    },
    games::{Listed, games},
    play::{
        bot::Bot,
        outside_player::{OutsidePlayer, WhyPlayed},
    },
    protocol::{
        reply::line::Line,
        words::studies::{stopped_league, why_played},
    },
    study::{grade::Grade, league::League, outside::Programs, pairing::Pairing},
};

/// A spreadsheet keeps 15 digits of a number, so the fresh seed of a match has no more.
const SHORT_SEEDS: u64 = 10_u64.pow(15);

/// One such command, with its options checked.
pub(super) struct Study<'a, G: Listed> {
    /// Of the odd games, and of the even ones.
    starts: [G; 2],
    seed: Seed,
    settings: &'a Settings<'a>,
    programs: &'a Programs,
    roster: Roster<'a, G>,
    watch: &'a dyn Watch,
}

impl<'a, G: Listed> Study<'a, G> {
    pub fn run(
        _: G,
        kind: StudyKind,
        settings: &'a Settings,
        context: Context<'a>,
        watch: &'a dyn Watch,
    ) -> Result<Vec<Line>, Error> {
        if !G::INFO.serves(Purpose::Study(kind)) {
            let having = games()
                .map(|game| game.info())
                .filter(|game| game.serves(Purpose::Study(kind)));
            let games = alternatives(having.map(|game| game.name));
            return Err(Cause::NoStudy {
                games,
                study: kind.as_str(),
            }
            .into());
        }
        G::INFO.check(Purpose::Study(kind), settings)?;
        let programs = context.programs;
        let fresh = context.fresh;
        let seed = match kind {
            StudyKind::Match => given_or_fresh_seed(settings, &|| fresh() % SHORT_SEEDS)?,
            _ => Seed(settings.get(&PLAY_SEED)?),
        };
        let games = settings.get(&GAME_COUNT)?;
        let [odd, even] = settings.get(&TURNS)?.map(|turn| G::set_up(settings, turn));
        let starts = [odd?, even?];
        let study = Self {
            starts,
            seed,
            settings,
            programs,
            roster: Roster::new(programs, starts[0]),
            watch,
        };
        match kind {
            StudyKind::Match => study.play(games),
            StudyKind::Odds => study.odds(),
            StudyKind::Grade => study.grade(),
            StudyKind::League => study.league(),
            _ => study.own(kind, context),
        }
    }

    fn rivals(&self) -> Result<[Bot<G>; 2], Error> {
        let [one, two] = RIVALS
            .each_ref()
            .map(|option| self.roster.of_option(option, self.settings));
        Ok([one?, two?])
    }

    fn pairing(&self, bots: &[Bot<G>; 2]) -> Pairing<G, Bot<G>, Bot<G>> {
        let starts = self.starts;
        let players = bots.clone().into();
        Pairing { starts, players }
    }

    fn play(&self, games: u64) -> Result<Vec<Line>, Error> {
        let bots = self.rivals()?;
        let programs = || bots.iter().filter_map(Bot::program);
        programs().for_each(OutsidePlayer::remember);
        let stack = programs().next().is_none().then_some(STACK);
        let pairing = self.pairing(&bots);
        let tally = pairing.play_watched(games, self.seed, stack, self.watch)?;
        programs().try_for_each(OutsidePlayer::dismiss)?;
        let result = Line::Result {
            seed: self.seed.0,
            tally,
            is_partial: tally.games() < games,
        };
        Ok([vec![result], self.notes(&bots)].concat())
    }

    fn odds(&self) -> Result<Vec<Line>, Error> {
        let mut bots = self.rivals()?;
        bots[0].examine(&self.starts[0], self.watch)?;
        if bots[0].name() != bots[1].name() || bots.iter().any(|bot| bot.program().is_none()) {
            bots[1].examine(&self.starts[0], self.watch)?;
        } else if bots[0].doubt().is_none() {
            bots[1] = bots[0].clone();
        }
        let odds = match bots.iter().find_map(Bot::doubt) {
            None => self.pairing(&bots).odds_watched(None, self.watch)?,
            Some(_) => self.pairing(&bots).odds_by_play(self.seed, self.watch)?,
        };
        Ok([vec![Line::Odds(odds)], self.notes(&bots)].concat())
    }

    fn grade(&self) -> Result<Vec<Line>, Error> {
        let bot = self.roster.of_option(&GRADED, self.settings)?;
        bot.examine(&self.starts[0], self.watch)?;
        let grade = match bot.doubt() {
            None => Grade::watched(bot.clone(), &self.starts[0], self.watch)?,
            Some(_) => Grade::by_play(bot.clone(), self.starts, self.seed, self.watch)?,
        };
        let grade = grade.map(G::position);
        let mut lines = vec![Line::Grade {
            bot: bot.to_string(),
            level: self.level(self.settings.text(&GRADED).unwrap_or_default()),
            grade: Box::new(grade.clone()),
        }];
        lines.extend(grade.tendencies.into_iter().map(Line::Tendency));
        lines.extend(grade.themes.into_iter().map(Line::Theme));
        lines.extend(grade.habits.into_iter().map(Box::new).map(Line::Habit));
        Ok([lines, self.notes(&[bot])].concat())
    }

    /// The level that `word` names, unless an outside bot hides it.
    fn level(&self, word: &str) -> Option<&'static str> {
        let level = Level::named(word).map(Level::as_str);
        level.filter(|_| self.programs.named(word).is_none())
    }

    /// What a reader must know about how `bots` were judged.
    fn notes(&self, bots: &[Bot<G>]) -> Vec<Line> {
        let mut notes = Vec::new();
        for bot in bots.iter().filter(|bot| bot.failure().is_none()) {
            notes.extend(bot.doubt().map(|doubt| why_played(bot.name(), doubt)));
            if bot.program().is_some_and(OutsidePlayer::has_overshot) {
                notes.extend(self.starts[0].rolls_past_the_last_question(bot.name()));
            }
        }
        notes.dedup();
        notes.into_iter().map(Line::Text).collect()
    }

    fn league(&self) -> Result<Vec<Line>, Error> {
        let name = ENTRANTS.name;
        let takes = ENTRANTS.domain.to_string();
        let given = self.settings.text(&ENTRANTS);
        let names: Vec<&str> = given.map_or_else(
            || self.programs.names().chain([OPTIMAL]).collect(),
            |list| items(list).collect(),
        );
        if !(2..=MAX_LEAGUE).contains(&names.len()) {
            return Err(match given {
                Some(list) => Cause::bad_value(name, takes, list),
                None => Cause::MissingOption { name, takes }.into(),
            });
        }
        let mut bots: Vec<Bot<G>> = Vec::new();
        for &word in &names {
            let bot = self.roster.bot(name, word)?;
            let is_same = |other: &Bot<G>| other.name().eq_ignore_ascii_case(bot.name());
            if bots.iter().any(is_same) {
                return Err(Cause::RepeatedBot(bot.to_string()).into());
            }
            bots.push(bot);
        }
        let levels: Vec<_> = names.iter().map(|word| self.level(word)).collect();
        let league = League::of(&bots, &levels, self.starts, self.seed, self.watch)?;
        let standings = league.standings.into_iter().map(Box::new);
        let mut lines: Vec<Line> = standings.map(Line::Standing).collect();
        lines.extend(league.pairings.iter().map(|(pair, odds)| Line::Pairing {
            bots: pair.map(|bot| bots[bot].to_string()),

            odds: odds.map(Box::new),
        }));
        for (bot, failure) in bots.iter().map(|bot| (bot.to_string(), bot.failure())) {
            if let Some(error) = failure
                && let Some(reason) = error.bot_failure
            {
                lines.extend([Line::Failed { bot, reason }, Line::Text(error.to_string())]);
                lines.extend(error.last_words().map(Line::Text));
            }
        }
        lines.extend(self.notes(&bots));
        lines.extend(league.missing.map(stopped_league).map(Line::Text));
        Ok(lines)
    }

    /// A study that the game has of its own. A screen gets its picture too.
    fn own(&self, kind: StudyKind, context: Context) -> Result<Vec<Line>, Error> {
        let findings = G::own_study(StudyRequest {
            kind,
            start: self.starts[0],
            settings: self.settings,
            fresh_seed: &|| (context.fresh)() % SHORT_SEEDS,
            steady_bot: &|option| self.steady_bot(option),
            watch: self.watch,
        })?;
        let mut lines: Vec<Line> = findings.lines.into_iter().map(Line::Finding).collect();
        if context.voice == Voice::SCREEN {
            lines.extend(findings.picture.into_iter().map(Line::Drawing));
        }
        Ok(lines)
    }

    /// The bot that an option names, if its choice follows from the position alone.
    fn steady_bot(&self, option: &PlayerOpt) -> Result<Box<dyn Player<G>>, Error> {
        let bot = self.roster.of_option(option, self.settings)?;
        if bot.chooses_evenly() {
            let takes = "a bot that always makes the same choice";
            return Err(Cause::bad_value(option.name, takes, bot.name()));
        }
        bot.examine(&self.starts[0], self.watch)?;
        if bot.counts_rolls() {
            let takes = "a bot that does not count its rolls";
            return Err(Cause::bad_value(option.name, takes, bot.name()));
        }
        match bot.doubt() {
            None => Ok(Box::new(bot)),
            Some(WhyPlayed::Broke(error)) => Err(error.clone()),
            Some(_) => Err(Cause::Unsteady(bot.to_string()).into()),
        }
    }
}
