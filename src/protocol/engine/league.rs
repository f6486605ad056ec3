//! The command `league`.

use super::studies::Study;
use crate::{
    base::{
        CSV, Cause, ENTRANTS, Error, OPTIMAL, PlainLine, items, limits::MAX_LEAGUE,
        watch::each_in_parallel,
    },
    games::Listed,
    play::bot::Bot,
    protocol::{
        reply::{csv::to_csv, line::Line},
        words::{
            sheet::{self, Place},
            studies::{left_out, sheets_missing, stopped_league},
        },
    },
    study::{
        league::{League, Participant, Rank},
        outside::sheet_files::Sheet,
    },
};

impl<G: Listed> Study<'_, G> {
    pub(super) fn league(&self) -> Result<Vec<Line>, Error> {
        let words = self.entrants()?;
        let bots = self.distinct_bots(&words)?;
        let wants_sheets = self.wants_sheets()?;
        let wants_csv = self.settings.get(&CSV)?;
        let mut league = League::of(&bots, &self.conditions(), self.watch)?;
        for standing in &mut league.standings {
            let number = bots.iter().position(|bot| bot.name() == standing.bot);
            standing.level = number.and_then(|number| self.level(words[number]));
        }

        let standings = league.standings.iter().cloned().map(Box::new);
        let mut lines: Vec<Line> = standings.map(Line::Standing).collect();
        lines.extend(league.pairings.iter().map(|(pair, odds)| Line::Pairing {
            bots: pair.map(|number| bots[number].to_string()),
            odds: odds.map(Box::new),
        }));
        for (bot, entry) in bots.iter().zip(&league.entries) {
            if let Participant::Failed(error) = entry {
                lines.extend(failure_lines(bot.name(), error));
            }
        }
        lines.extend(self.notes_on(&league).into_iter().map(Line::Text));
        if wants_csv {
            let rows = to_csv(&lines, |bot| self.programs.named(bot)?.file.clone());
            lines.push(Line::Client(PlainLine::new("csv")));
            lines.extend(rows.lines().map(|row| Line::Text(row.into())));
        }
        if wants_sheets && !league.is_stopped {
            // The league may have taken long, so its figures stand whatever becomes of the sheets.
            let sheets = self.sheets(&league, &bots);
            match sheets.and_then(|sheets| self.hand_out(sheets)) {
                Ok(more) => lines.extend(more),
                Err(error) => {
                    let text = Line::Text(sheets_missing(&error));
                    lines.extend([Line::SheetsMissing(error.into()), text]);
                }
            }
        }
        Ok(lines)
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

    fn notes_on(&self, league: &League<G>) -> Vec<String> {
        let entrants = league.entries.iter().filter_map(Participant::entrant);
        let mut notes: Vec<String> = entrants.flat_map(|entrant| self.notes(entrant)).collect();
        for standing in &league.standings {
            if let Some(Rank::Between { .. }) = standing.rank {
                notes.push(left_out(&standing.bot));
            }
        }
        notes.extend(self.programs.skipped.iter().cloned());
        if league.is_stopped {
            let waiting = league
                .entries
                .iter()
                .filter(|it| matches!(it, Participant::Waiting));
            notes.push(stopped_league(waiting.count()));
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
            let place = standing.map(|standing| Place { standing, ranked });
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

pub(super) fn failure_lines(bot: &str, error: &Error) -> Vec<Line> {
    let failed = error.bot_failure.map(|reason| Line::Failed {
        bot: bot.into(),
        reason,
        cause: error.to_string(),
    });
    let text = [error.to_string()].into_iter().chain(error.last_words());
    failed.into_iter().chain(text.map(Line::Text)).collect()
}
