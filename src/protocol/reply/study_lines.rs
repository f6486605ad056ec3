//! The lines of a study.

use super::{
    csv::to_csv,
    lines::{About, Lines, ReplySink},
    study_fields::{
        describe_grade, describe_match, describe_odds, describe_pairing, describe_standing, margin,
    },
};
use crate::{
    base::Value,
    games::Position,
    study::{
        mistakes::Habit,
        report::{Figures, GradedBot, LeagueTable, Sheets, StudyReport, Subject},
        words,
    },
};

impl<S: ReplySink> Lines<'_, S> {
    pub(super) fn study(&mut self, report: &StudyReport) {
        match &report.figures {
            Figures::Match(played) => {
                self.out.kind("result");
                describe_match(played, self.out);
                self.tell(|_| words::match_in_words(played));
            }
            Figures::Odds(odds) => {
                self.out.kind("odds");
                describe_odds(odds, self.out);
                self.tell(|_| words::odds_in_words(odds));
            }
            Figures::Grade(graded) => self.grade(graded),
            Figures::League(league) => self.league(league),
            Figures::Findings { lines, .. } => self.plain_lines(lines),
        }
        for note in &report.notes {
            let about = match &note.subject {
                Subject::Bot(bot) => About::Bot(bot),
                Subject::SkippedFile | Subject::Study => About::Reply,
            };
            self.out.text(&note.text, about);
        }
        if report.has_csv {
            self.out.kind("csv");
            self.texts(to_csv(report).lines(), About::Line);
        }
        self.sheets(&report.sheets);
    }

    fn grade(&mut self, graded: &GradedBot) {
        let grade = &graded.grade;
        self.out.kind("cause");
        self.out.field("name", grade.cause.name.into());
        self.out.text(&grade.cause.sentence(), About::Line);

        self.out.kind("grade");
        describe_grade(graded, self.out);
        self.tell(|_| words::against_perfect_play(graded.called(), grade));

        for tendency in &grade.tendencies {
            self.out.kind("tendency");
            self.out.field("played", Value::Action(tendency.played));
            self.out.field("visits", Value::Figure(tendency.visits));
            self.out.field("loss", Value::Figure(tendency.loss));
            margin(tendency.margin, self.out);
            self.tell(|_| words::tendency_in_words(tendency));
        }
        for theme in &grade.themes {
            self.out.kind("theme");
            self.out.field("name", theme.name.into());
            self.out.field("visits", Value::Figure(theme.visits));
            self.out.field("loss", Value::Figure(theme.loss));
            margin(theme.margin, self.out);
            self.tell(|_| words::theme_in_words(theme));
        }
        grade.habits.iter().for_each(|habit| self.habit(habit));
    }

    fn habit(&mut self, habit: &Habit<Position>) {
        let out = &mut *self.out;
        out.kind("habit");
        habit.position.position_fields(out);
        out.field("played", Value::Action(habit.played));
        out.field("best", Value::Action(habit.best));
        out.field("cost", Value::Probability(habit.cost));
        out.field("visits", Value::Figure(habit.visits));
        out.field("loss", Value::Figure(habit.loss));
        self.tell(|_| words::habit_in_words(habit));
    }

    fn league(&mut self, league: &LeagueTable) {
        for standing in &league.standings {
            self.out.kind("standing");
            describe_standing(standing, self.out);
            self.tell(|_| words::standing_in_words(standing));
        }
        for pairing in &league.pairings {
            self.out.kind("pairing");
            describe_pairing(pairing, self.out);
            self.tell(|_| words::pairing_in_words(pairing));
        }
        for failed in &league.failures {
            let line = failed.line();
            line.describe(self.out);
            self.texts(line.sentence, About::Line);
            self.texts(failed.error.last_words(), About::Line);
        }
    }

    fn sheets(&mut self, sheets: &Sheets) {
        match sheets {
            Sheets::Enclosed(sheets) => {
                for sheet in sheets {
                    self.out.kind("sheet");
                    self.out.field("bot", Value::name(&sheet.bot));
                    self.texts(&sheet.lines, About::Line);
                }
            }
            Sheets::Written(notes) => self.texts(notes, About::Reply),
            Sheets::Missing(error) => {
                self.out.kind("sheets-missing");
                self.out.field("code", error.code().as_str().into());
                self.out.text(&words::sheets_missing(error), About::Line);
            }
        }
    }
}
