//! The commands that study bots, and leave the game in play alone.

use super::{context::Context, roster::Roster};
use crate::{
    error::{Error, Fault},
    game::Inside,
    games::{
        ENTRANTS, GAME_COUNT, GRADED, ListedGame, MAPPED, PLAY_SEED, Position, RIVALS, TURNS,
        options,
    },
    limits::MAX_LEAGUE,
    outside::Programs,
    player::{Bot, Level, OPTIMAL, Outsider, Player},
    prose::studies::{overshoots, stopped_league, why_played},
    referee::Seed,
    reply::Line,
    study::{Grade, League, Pairing, policy},
    syntax::{Purpose, Settings, StudyKind, items},
    watch::{STACK, Watch},
};

/// A spreadsheet keeps 15 digits of a number, so the fresh seed of a match has no more.
const SHORT_SEEDS: u64 = 10_u64.pow(15);

/// One such command, with its options checked.
pub(super) struct Study<'a, G: ListedGame> {
    /// Of the odd games, and of the even ones.
    starts: [G; 2],
    seed: Seed,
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
        context: Context<'a>,
        watch: &'a dyn Watch,
    ) -> Result<Vec<Line>, Error> {
        if !G::INFO.serves(Purpose::Study(kind)) {
            return Err(Fault::NoPolicy.into());
        }
        G::INFO.check(Purpose::Study(kind), settings)?;
        let (programs, fresh) = (context.programs, context.fresh);
        let seed = match kind {
            StudyKind::Match => options::seed(settings, &|| fresh() % SHORT_SEEDS)?,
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
            StudyKind::Policy => study.policy(),
        }
    }

    fn rivals(&self) -> Result<[Bot<G>; 2], Error> {
        let [one, two] = RIVALS
            .each_ref()
            .map(|option| self.roster.of_option(option, self.settings));
        Ok([one?, two?])
    }

    fn pairing(&self, bots: &[Bot<G>; 2]) -> Pairing<G, Bot<G>, Bot<G>> {
        let (starts, players) = (self.starts, bots.clone().into());
        Pairing { starts, players }
    }

    fn play(&self, games: u64) -> Result<Vec<Line>, Error> {
        let bots = self.rivals()?;
        let programs = || bots.iter().filter_map(Bot::program);
        programs().for_each(Outsider::remember);
        let stack = programs().next().is_none().then_some(STACK);
        let pairing = self.pairing(&bots);
        let tally = pairing.play_watched(games, self.seed, stack, self.watch)?;
        programs().try_for_each(Outsider::dismiss)?;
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
        let mut lines = vec![Line::Grade {
            bot: bot.to_string(),
            win: grade.win,
            first: grade.first,
            second: grade.second,
            mistakes: grade.mistakes,
            loss: grade.loss,
            estimate: grade.estimate.map(Box::new),
            level: self.level(self.settings.text(&GRADED).unwrap_or_default()),
        }];
        lines.extend(grade.tendencies.into_iter().map(Line::Tendency));
        lines.extend(grade.themes.into_iter().map(Line::Theme));
        let habits = grade.habits.into_iter().map(|habit| habit.map(G::position));
        lines.extend(habits.map(Box::new).map(Line::Habit));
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
            if let Position::Pig(rules) = self.starts[0].position()
                && bot.program().is_some_and(Outsider::has_overshot)
            {
                notes.push(overshoots(bot.name(), rules.last_total()));
            }
        }
        notes.dedup();
        notes.into_iter().map(Line::Text).collect()
    }

    fn league(&self) -> Result<Vec<Line>, Error> {
        let (name, takes) = (ENTRANTS.name, ENTRANTS.domain.to_string());
        let given = self.settings.text(&ENTRANTS);
        let names: Vec<&str> = given.map_or_else(
            || self.programs.names().chain([OPTIMAL]).collect(),
            |list| items(list).collect(),
        );
        if !(2..=MAX_LEAGUE).contains(&names.len()) {
            return Err(match given {
                Some(list) => Fault::bad_value(name, takes, list),
                None => Fault::MissingOption { name, takes }.into(),
            });
        }
        let mut bots: Vec<Bot<G>> = Vec::new();
        for &word in &names {
            let bot = self.roster.bot(name, word)?;
            let is_same = |other: &Bot<G>| other.name().eq_ignore_ascii_case(bot.name());
            if bots.iter().any(is_same) {
                return Err(Fault::RepeatedBot(bot.to_string()).into());
            }
            bots.push(bot);
        }
        let levels: Vec<_> = names.iter().map(|word| self.level(word)).collect();
        let league = League::of(&bots, &levels, self.starts, self.seed, self.watch)?;
        let standings = league.standings.into_iter().map(Box::new);
        let mut lines: Vec<Line> = standings.map(Line::Standing).collect();
        lines.extend(league.pairings.iter().map(|(pair, odds)| Line::Pairing {
            bots: pair.map(|bot| bots[bot].to_string()),
            win: odds.map(|odds| odds.win),
            odds: odds.map(Box::new),
        }));
        for (bot, failure) in bots.iter().map(|bot| (bot.to_string(), bot.failure())) {
            if let Some(error) = failure
                && let Some(reason) = error.lapse
            {
                lines.extend([Line::Failed { bot, reason }, Line::Text(error.to_string())]);
                lines.extend(error.last_words().map(Line::Text));
            }
        }
        lines.extend(self.notes(&bots));
        lines.extend(league.missing.map(stopped_league).map(Line::Text));
        Ok(lines)
    }

    fn policy(&self) -> Result<Vec<Line>, Error> {
        let Position::Pig(rules) = self.starts[0].position() else {
            return Err(Fault::NoPolicy.into());
        };
        let bot = Roster::new(self.programs, rules).of_option(&MAPPED, self.settings)?;
        if bot.chooses_evenly(Inside) {
            let takes = "a bot that always makes the same choice";
            return Err(Fault::bad_value(MAPPED.name, takes, bot.name()));
        }
        let thresholds = policy(bot, &rules, self.watch)?;
        Ok(thresholds.into_iter().map(Line::Policy).collect())
    }
}
