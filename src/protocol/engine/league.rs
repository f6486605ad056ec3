//! The command `league`.

use super::studies::Study;
use crate::{
    base::{Cause, Error, OPTIMAL, items, limits::MAX_LEAGUE},
    games::Listed,
    play::bot::Bot,
    study::{
        league::{League, Participant, Rank},
        options::{CSV, ENTRANTS},
        parallel::each_in_parallel,
        report::{
            FailedBot, Figures, HeadToHead, LeagueTable, Note, Sheet, Sheets, StudyReport, Subject,
        },
        sheet::{self, Placing},
        words::{left_out, stopped_league},
    },
};

impl<G: Listed> Study<'_, G> {
    pub(super) fn league(&self) -> Result<StudyReport, Error> {
        let words = self.entrants()?;
        let bots = self.distinct_bots(&words)?;
        let wants_sheets = self.wants_sheets()?;
        let wants_csv = self.settings.get(&CSV)?;
        let mut league = League::of(&bots, &self.conditions(), self.watch)?;
        for standing in &mut league.standings {
            let number = bots.iter().position(|bot| bot.name() == standing.bot);
            standing.level = number.and_then(|number| self.level(words[number]));
        }

        let pairings = league.pairings.iter().map(|&(pair, odds)| HeadToHead {
            bots: pair.map(|number| bots[number].to_string()),
            odds,
        });
        let mut failures = Vec::new();
        for (bot, entry) in bots.iter().zip(&league.entries) {
            if let Participant::Failed(error) = entry {
                failures.push(FailedBot::new(bot.name(), error));
            }
        }
        let table = LeagueTable {
            standings: league.standings.clone(),
            pairings: pairings.collect(),
            failures,
        };
        let mut report = self.report(Figures::League(table), self.notes_on(&league));
        report.has_csv = wants_csv;
        if wants_sheets && !league.is_stopped {
            // The league may have taken long, so its figures stand whatever becomes of the sheets.
            let sheets = self.sheets(&league, &bots).and_then(|it| self.hand_out(it));
            report.sheets = sheets.unwrap_or_else(Sheets::Missing);
        }
        Ok(report)
    }

    /// The words that name the league's bots.
    fn entrants(&self) -> Result<Vec<&str>, Error> {
        let given = self.settings.text(&ENTRANTS);
        let words: Vec<&str> = match given {
            Some(list) => items(list).collect(),
            None => self.programs.names().chain([OPTIMAL]).collect(),
        };
        // `optimal` meets every bot in any case.
        let found = words
            .iter()
            .filter(|word| !word.eq_ignore_ascii_case(OPTIMAL))
            .count();
        if found > MAX_LEAGUE {
            return Err(Cause::LargeLeague(found).into());
        }
        let name = ENTRANTS.name;
        let takes = ENTRANTS.domain.to_string();
        match given {
            _ if words.len() > 1 => Ok(words),
            Some(list) => Err(Cause::bad_value(name, takes, list)),
            None => Err(Cause::MissingOption { name, takes }.into()),
        }
    }

    fn distinct_bots(&self, words: &[&str]) -> Result<Vec<Bot<G>>, Error> {
        let mut bots: Vec<Bot<G>> = Vec::new();
        for word in words {
            let bot = self.roster.bot(ENTRANTS.name, word)?;
            if bots
                .iter()
                .any(|other| other.name().eq_ignore_ascii_case(bot.name()))
            {
                return Err(Cause::RepeatedBot(bot.to_string()).into());
            }
            bots.push(bot);
        }
        Ok(bots)
    }

    fn notes_on(&self, league: &League<G>) -> Vec<Note> {
        let entrants = league.entries.iter().filter_map(Participant::entrant);
        let mut notes: Vec<Note> = entrants.flat_map(|entrant| self.notes(entrant)).collect();
        for standing in &league.standings {
            if let Some(Rank::Between { .. }) = standing.rank {
                notes.push(Note::on_bot(&standing.bot, left_out(&standing.bot)));
            }
        }
        notes.extend(self.programs.skipped.iter().map(|text| Note {
            subject: Subject::SkippedFile,
            text: text.clone(),
        }));
        if league.is_stopped {
            let waiting = league
                .entries
                .iter()
                .filter(|it| matches!(it, Participant::Waiting));
            notes.push(Note {
                subject: Subject::Study,
                text: stopped_league(waiting.count()),
            });
        }
        notes
    }

    /// One for each outside bot.
    fn sheets(&self, league: &League<G>, bots: &[Bot<G>]) -> Result<Vec<Sheet>, Error> {
        let outside: Vec<usize> = (0..bots.len())
            .filter(|&it| bots[it].program().is_some())
            .collect();
        let is_ranked = |rank: Option<Rank>| matches!(rank, Some(Rank::At(_)));
        let ranked = league
            .standings
            .iter()
            .filter(|it| is_ranked(it.rank))
            .count();
        each_in_parallel(&outside, "sheets", self.watch, |&number, watch| {
            let name = bots[number].name();
            let standing = league.standings.iter().find(|it| it.bot == name);
            let place = standing.map(|standing| Placing { standing, ranked });
            match &league.entries[number] {
                Participant::Exact(entrant) => {
                    self.sheet(entrant, &entrant.grade(&self.conditions(), watch)?, place)
                }
                Participant::Played { entrant, grade, .. } => self.sheet(entrant, grade, place),
                Participant::Failed(error) => Ok(sheet::of_failure(
                    name,
                    error,
                    &self.starts[0],
                    self.programs,
                )),
                Participant::Waiting => unreachable!("a league that was stopped has no sheets"),
            }
        })
    }
}
