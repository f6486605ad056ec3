//! The command `league`.

use super::studies::Study;
use crate::{
    base::{Cause, Error, OPTIMAL, items, limits::MAX_LEAGUE},
    games::Listed,
    play::bot::Bot,
    protocol::csv::excel_file,
    study::{
        league::{League, LeagueTable, Participant, Rank},
        options::{CSV, ENTRANTS, SHEETS, SheetsAs},
        outside::OutsideBot,
        parallel::each_in_parallel,
        report::{Figures, Note, Sheets, StudyReport, Subject},
        sheet::Sheet,
        words::{OUTSIDE_THE_FIELD, may_be_first, stopped_league, too_slow},
    },
};

impl<G: Listed> Study<'_, G> {
    pub(super) fn league(&self) -> Result<StudyReport, Error> {
        let words = self.entrants()?;
        let bots = self.distinct_bots(&words)?;
        let wants_sheets = self.wants_sheets()?;
        let csv = self.settings.get(&CSV)?;
        let has_yardstick = self.settings.text(&ENTRANTS).is_none();
        let league = League::of(&bots, has_yardstick, &self.conditions, self.watch)?;
        let mut table = league.table();
        for standing in &mut table.standings {
            let number = bots.iter().position(|bot| bot.name() == standing.bot);
            standing.level = number.and_then(|number| self.level(words[number]));
            let outside = self.programs.named(&standing.bot);
            let name = outside.map(OutsideBot::display_name);
            standing.name = name.filter(|&name| name != standing.bot).map(String::from);
        }
        let notes = self.notes_on(&league, &bots, &table);
        let mut report = self.report(Figures::League(table.clone()), notes);
        report.csv = csv;
        report.has_sheet_parts = self.settings.get(&SHEETS)? == Some(SheetsAs::Parts);
        if wants_sheets && !league.is_stopped {
            // The league may have taken long, so its figures stand whatever becomes of the sheets.
            let sheets = self.sheets(&league, &bots, &table);
            let handed_out = sheets.and_then(|it| self.hand_out(it, Some(&excel_file(&report))));
            report.sheets = handed_out.unwrap_or_else(Sheets::Missing);
        }
        Ok(report)
    }

    /// The words that name the league's bots.
    fn entrants(&self) -> Result<Vec<&str>, Error> {
        let given = self.settings.text(&ENTRANTS);
        let words: Vec<&str> = match given {
            Some(list) => items(list).collect(),
            None => self.programs.names().collect(),
        };
        // `optimal` meets every bot in any case.
        let is_entrant = |word: &&&str| !word.eq_ignore_ascii_case(OPTIMAL);
        let found = words.iter().filter(is_entrant).count();
        if found > MAX_LEAGUE {
            return Err(Cause::LargeLeague(found).into());
        }
        let name = ENTRANTS.name;
        let takes = ENTRANTS.domain.to_string();
        match given {
            Some(list) if words.len() < 2 => Err(Cause::bad_value(name, takes, list)),
            None if words.is_empty() => Err(Cause::MissingOption { name, takes }.into()),
            _ => Ok(words),
        }
    }

    fn distinct_bots(&self, words: &[&str]) -> Result<Vec<Bot<G>>, Error> {
        let mut bots: Vec<Bot<G>> = Vec::new();
        for word in words {
            let bot = self.roster.bot(ENTRANTS.name, word)?;
            let is_same = |other: &Bot<G>| other.name().eq_ignore_ascii_case(bot.name());
            if bots.iter().any(is_same) {
                return Err(Cause::RepeatedBot(bot.to_string()).into());
            }
            bots.push(bot);
        }
        Ok(bots)
    }

    /// What a reader must know about one bot, which is called `who`.
    fn remarks_on(
        &self,
        participant: &Participant<G>,
        league: &League<G>,
        who: &str,
    ) -> Vec<String> {
        let mut remarks = match participant {
            Participant::Waiting => Vec::new(),
            Participant::Failed(failed) => Vec::from_iter(self.caveat(&failed.bot, who)),
            Participant::Steady(entrant) => self.remarks(entrant, who),
            Participant::Played(played) => self.remarks(&played.entrant, who),
        };
        let without_place = participant.played().filter(|it| !it.has_place);
        let slow = without_place.filter(|_| !league.is_stopped);
        remarks.extend(slow.map(|it| too_slow(who, it.pace)));
        remarks
    }

    fn notes_on(&self, league: &League<G>, bots: &[Bot<G>], table: &LeagueTable) -> Vec<Note> {
        let mut notes = Vec::new();
        for (bot, participant) in bots.iter().zip(league.entries()) {
            for remark in self.remarks_on(participant, league, &format!("Bot {bot}")) {
                notes.push(Note::on_bot(bot.name(), remark));
            }
        }
        notes.extend(self.programs.skipped.iter().map(|text| Note {
            subject: Subject::SkippedFile,
            text: text.clone(),
        }));
        let mut ranks = table.standings.iter().filter_map(|it| it.rank);
        if ranks.any(|rank| matches!(rank, Rank::Between { .. })) {
            notes.push(Note::on_study(OUTSIDE_THE_FIELD.into()));
        }
        notes.extend(table.contenders().map(may_be_first).map(Note::on_study));
        if league.is_stopped {
            let is_waiting = |it: &&Participant<G>| matches!(it, Participant::Waiting);
            let waiting = league.entries().iter().filter(is_waiting).count();
            notes.push(Note::on_study(stopped_league(waiting)));
        }
        notes
    }

    /// One for each outside bot.
    fn sheets(
        &self,
        league: &League<G>,
        bots: &[Bot<G>],
        table: &LeagueTable,
    ) -> Result<Vec<Sheet>, Error> {
        let entries = bots.iter().zip(league.entries());
        let outside: Vec<_> = entries.filter(|(bot, _)| bot.program().is_some()).collect();
        each_in_parallel(
            &outside,
            "sheets",
            self.watch,
            |&(bot, participant), watch| {
                let author = self.author(bot.name());
                let remarks = self.remarks_on(participant, league, &author.who());
                let (entrant, grade) = match participant {
                    Participant::Steady(entrant) => {
                        (entrant, entrant.grade(&self.conditions, watch)?)
                    }
                    Participant::Played(played) => (&played.entrant, played.grade.clone()),
                    Participant::Failed(failed) => {
                        return Ok(author.sheet_of_failure(&failed.error, &remarks));
                    }
                    Participant::Waiting => unreachable!("a league that was stopped has no sheets"),
                };
                self.sheet(entrant, grade, Some(table), remarks)
            },
        )
    }
}
