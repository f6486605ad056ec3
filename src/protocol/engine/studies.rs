//! The commands that study bots, and leave the game in play alone.

use super::{config::Config, roster::Roster};
use crate::{
    base::{
        Cause, Error, ErrorCode, Level, Player, PlayerOpt, Seed, Settings, given_or_fresh_seed,
        limits::STACK, text::quote, watch::Watch,
    },
    games::{
        Listed,
        own_studies::{Asked, SteadyBot, StudyRequest},
    },
    play::{
        bot::Bot,
        outside_player::{Scope, WhyPlayed, is_out_of_time},
    },
    study::{
        entrant::{Conditions, Entrant},
        grade::Grade,
        league::LeagueTable,
        matches::PlayedMatch,
        options::{GAME_COUNT, GRADED, PLAY_SEED, RIVALS, SHEETS, StudyKind, TURNS},
        outside::{OutsideBot, Programs},
        report::{Figures, GradedBot, Note, Origin, SheetWriter, Sheets, StudyReport},
        sheet::{Author, Sheet},
        words::{out_of_time, returns_none, why_played},
    },
};

/// A spreadsheet keeps 15 digits of a number, so the fresh seed of a match has no more.
fn short_seed(config: &Config) -> u64 {
    (config.fresh)() % 10_u64.pow(15)
}

/// One such command, with its options checked.
pub(super) struct Study<'a, G: Listed> {
    pub conditions: Conditions<G>,
    /// The start of the first game.
    start: G,
    pub settings: &'a Settings<'a>,
    pub programs: &'a Programs,
    pub roster: Roster<'a, G>,
    pub watch: &'a dyn Watch,
    sheet_writer: Option<&'a dyn SheetWriter>,
}

impl<'a, G: Listed> Study<'a, G> {
    pub fn run(
        game: G,
        kind: StudyKind,
        settings: &'a Settings,
        config: &'a Config,
    ) -> Result<StudyReport, Error> {
        let options = kind
            .options(game.position())
            .ok_or_else(|| Cause::NoStudy {
                games: kind.game_names(),
                study: kind.as_str(),
            })?;
        settings.check(&options.all(), [kind.as_str(), G::INFO.name])?;
        let programs = &*config.programs;
        let seed = match kind {
            StudyKind::Match => given_or_fresh_seed(settings, &|| short_seed(config))?,
            _ => Seed(settings.get(&PLAY_SEED)?),
        };
        let games = settings.get(&GAME_COUNT)?;
        let [odd, even] = settings.get(&TURNS)?.map(|turn| G::set_up(settings, turn));
        let starts = [odd?, even?];
        let study = Self {
            conditions: Conditions { starts, seed },
            start: starts[0],
            settings,
            programs,
            roster: Roster::new(programs, starts[0]),
            watch: &*config.watch,
            sheet_writer: config.sheet_writer.as_deref(),
        };
        match kind {
            StudyKind::Match => study.play(games),
            StudyKind::Odds => study.odds(),
            StudyKind::Grade => study.grade(),
            StudyKind::League => study.league(),
            _ => study.own(kind, config),
        }
    }

    pub(super) fn report(&self, figures: Figures, notes: Vec<Note>) -> StudyReport {
        let origin = |bot: &OutsideBot| {
            let origin = Origin {
                name: bot.display_name().into(),
                file: bot.file.clone()?,
                caveat: self.caveat(&bot.name, "It"),
            };
            Some((bot.name.clone(), origin))
        };
        StudyReport {
            figures,
            notes,
            sheets: Sheets::Enclosed(Vec::new()),
            origins: self.programs.bots.iter().filter_map(origin).collect(),
            csv: None,
            has_sheet_parts: false,
        }
    }

    fn rivals(&self) -> Result<[Bot<G>; 2], Error> {
        let [one, two] = RIVALS
            .each_ref()
            .map(|option| self.roster.of_option(option, self.settings));
        Ok([one?, two?])
    }

    fn examine(&self, bot: &Bot<G>, scope: Scope) -> Result<Entrant<G>, Error> {
        Entrant::examine(bot, &self.conditions.starts, scope, self.watch)
    }

    fn play(&self, games: u64) -> Result<StudyReport, Error> {
        let [one, two] = self.rivals()?;
        let seed = self.conditions.seed;
        let pairing = self.conditions.pairing(&one, &two);
        let tally = if one.program().is_none() && two.program().is_none() {
            pairing.play_on_all_cores(games, seed, STACK, self.watch)?
        } else {
            pairing.play_in_order(games, seed, self.watch)?
        };
        let mut notes = Vec::new();
        for bot in [one, two] {
            if bot.failure().as_ref().is_some_and(is_out_of_time) {
                notes.push(Note::on_bot(bot.name(), out_of_time(bot.name())));
            } else if tally.games() == games {
                bot.dismiss()?;
            }
            let warnings = self.warnings(&bot, &format!("Bot {bot}"));
            notes.extend(warnings.map(|text| Note::on_bot(bot.name(), text)));
        }
        let played = PlayedMatch {
            seed: seed.0,
            tally,
            is_partial: tally.games() < games,
        };
        Ok(self.report(Figures::Match(played), notes))
    }

    fn odds(&self) -> Result<StudyReport, Error> {
        let [first, second] = self.rivals()?;
        let is_same_program = first.name() == second.name()
            && first.program().is_some()
            && second.program().is_some();
        let one = self.examine(&first, Scope::Reachable)?;
        let two = match &one.why_played {
            None if is_same_program => one.clone(),
            // Each seat needs a process of its own.
            Some(why) if is_same_program => Entrant {
                bot: second,
                why_played: Some(why.clone()),
            },
            _ => self.examine(&second, Scope::Reachable)?,
        };
        let odds = one.odds_against(&two, &self.conditions, self.watch)?;
        let mut notes = self.notes(&one);
        if !is_same_program {
            notes.extend(self.notes(&two));
        }
        Ok(self.report(Figures::Odds(odds), notes))
    }

    fn grade(&self) -> Result<StudyReport, Error> {
        let bot = match (self.settings.text(&GRADED), &*self.programs.bots) {
            (None, [only]) => self.roster.bot(GRADED.name, &only.name)?,
            _ => self.roster.of_option(&GRADED, self.settings)?,
        };
        let author = self.author(bot.name());
        let wants_sheet = self.wants_sheets()?;
        let graded = self.examine(&bot, Scope::Reachable).and_then(|entrant| {
            let grade = entrant.grade(&self.conditions, self.watch)?;
            Ok((entrant, grade))
        });
        let (entrant, grade) = match graded {
            Err(error) if wants_sheet && error.bot_failure.is_some() => {
                let remarks = Vec::from_iter(self.caveat(bot.name(), &author.who()));
                self.hand_out(vec![author.sheet_of_failure(&error, &remarks)], None)?;
                return Err(error);
            }
            graded => graded?,
        };
        let graded = GradedBot {
            bot: bot.to_string(),
            level: self.level(self.settings.text(&GRADED).unwrap_or_default()),
            grade: grade.clone().map(G::position),
        };
        let mut report = self.report(Figures::Grade(Box::new(graded)), self.notes(&entrant));
        if wants_sheet {
            let remarks = self.remarks(&entrant, &author.who());
            report.sheets =
                self.hand_out(vec![self.sheet(&entrant, grade, None, remarks)?], None)?;
        }
        Ok(report)
    }

    /// The level that `word` names, unless an outside bot hides it.
    pub(super) fn level(&self, word: &str) -> Option<&'static str> {
        let level = Level::named(word).map(Level::as_str);
        level.filter(|_| self.programs.named(word).is_none())
    }

    fn notes(&self, entrant: &Entrant<G>) -> Vec<Note> {
        let bot = entrant.bot.name();
        let remarks = self.remarks(entrant, &format!("Bot {bot}")).into_iter();
        remarks.map(|text| Note::on_bot(bot, text)).collect()
    }

    /// What a reader must know about how a bot was judged. The sentences call it `who`.
    pub(super) fn remarks(&self, entrant: &Entrant<G>, who: &str) -> Vec<String> {
        let why = entrant.why_played.iter().map(|why| why_played(who, why));
        why.chain(self.warnings(&entrant.bot, who)).collect()
    }

    fn warnings(&self, bot: &Bot<G>, who: &str) -> impl Iterator<Item = String> + use<G> {
        let warnings = bot.program().map(|program| program.warnings());
        let has_overshot = warnings.is_some_and(|it| it.rolls_past_the_last_question);
        let overshoot = self.start.rolls_past_the_last_question(who);
        let overshoot = overshoot.filter(|_| has_overshot).into_iter();
        overshoot.chain(self.caveat(bot.name(), who))
    }

    pub(super) fn caveat(&self, bot: &str, who: &str) -> Option<String> {
        let caveats = self.programs.named(bot)?.caveats.join(", and ");
        (!caveats.is_empty()).then(|| format!("{who} {}.", quote::printable(&caveats)))
    }

    /// If they are to be files, their folder is tried now, and not after the work.
    pub(super) fn wants_sheets(&self) -> Result<bool, Error> {
        match self.sheet_writer {
            Some(writer) => writer.prepare().map(|()| true),
            None => Ok(self.settings.get(&SHEETS)?.is_some()),
        }
    }

    pub(super) fn author<'b>(&'b self, bot: &'b str) -> Author<'b, G> {
        Author {
            bot,
            rules: &self.start,
            programs: self.programs,
        }
    }

    pub(super) fn sheet(
        &self,
        entrant: &Entrant<G>,
        grade: Grade<G>,
        league: Option<&LeagueTable>,
        mut remarks: Vec<String>,
    ) -> Result<Sheet, Error> {
        let mut bot = entrant.bot.clone();
        let first_none = bot.program().and_then(|it| it.warnings().first_none);
        remarks.extend(first_none.as_ref().map(returns_none));
        let has_map = entrant.is_exact() && !bot.chooses_evenly();
        let map = if has_map {
            self.start.map_of(&mut bot)?
        } else {
            Vec::new()
        };
        let author = self.author(bot.name());
        Ok(author.sheet_of_results(&grade.map(G::position), league, map, &remarks))
    }

    pub(super) fn hand_out(
        &self,
        sheets: Vec<Sheet>,
        spreadsheet: Option<&str>,
    ) -> Result<Sheets, Error> {
        match self.sheet_writer {
            Some(writer) => writer.write(&sheets, spreadsheet).map(Sheets::Written),
            None => Ok(Sheets::Enclosed(sheets)),
        }
    }

    /// A study that the game has of its own.
    fn own(&self, kind: StudyKind, config: &Config) -> Result<StudyReport, Error> {
        let study = G::own_study(kind.as_str()).expect("it has options for this game");
        let findings = (study.run)(&StudyRequest {
            start: self.start,
            settings: self.settings,
            fresh_seed: &|| short_seed(config),
            steady_bot: &|option, asked| self.steady_bot(option, asked),
            watch: self.watch,
        })?;
        let figures = Figures::Findings {
            lines: findings.lines,
            row_kind: study.rows,
            picture: findings.picture,
        };
        Ok(self.report(figures, Vec::new()))
    }

    /// The bot that an option names, if its choice follows from the position alone.
    fn steady_bot(&self, option: &PlayerOpt, asked: Option<Asked>) -> Result<SteadyBot<G>, Error> {
        let Some(asked) = asked else {
            // Whether a program counts its rolls shows only once it has been asked everywhere.
            return match self.steady_bot(option, Some(Asked::Everywhere)) {
                Err(error) if error.code() == ErrorCode::BadOption => {
                    self.steady_bot(option, Some(Asked::WhereItGets))
                }
                found => found,
            };
        };
        let bot = self.roster.of_option(option, self.settings)?;
        let refuse = |takes| Err(Cause::bad_value(option.name, takes, bot.name()));
        if bot.chooses_evenly() {
            return refuse("a bot that always makes the same choice");
        }
        let outside = self.programs.named(bot.name());
        let scope = match asked {
            Asked::WhereItGets => Scope::Reachable,
            Asked::Everywhere if bot.counts_rolls(&self.start) => {
                return refuse("a bot that does not count its rolls");
            }
            Asked::Everywhere if outside.and_then(OutsideBot::strategy).is_some() => {
                return refuse(
                    "a bot that can be asked about every position, which a strategy cannot",
                );
            }
            Asked::Everywhere => Scope::Everything,
        };
        let entrant = self.examine(&bot, scope)?;
        match entrant.why_played {
            None => Ok((Box::new(entrant.bot), asked)),
            Some(WhyPlayed::Broke(error) | WhyPlayed::TooSlow(error)) => Err(error),
            Some(_) => Err(Cause::Unsteady(bot.to_string()).into()),
        }
    }
}
