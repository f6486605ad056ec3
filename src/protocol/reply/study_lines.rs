//! The lines of a study.

use super::{
    csv::csv_rows,
    lines::{About, Lines, ReplySink},
    study_fields::{
        describe_grade, describe_match, describe_odds, describe_pairing, describe_standing, margin,
    },
};
use crate::{
    base::Value,
    games::Position,
    study::{
        block::Block,
        league::{LeagueTable, RankedBy},
        mistakes::Habit,
        report::{Figures, GradedBot, Sheets, StudyReport, Subject},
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
        if let Some(reader) = report.csv {
            self.out.kind("csv");
            self.texts(csv_rows(report, reader), About::Line);
        }
        self.sheets(&report.sheets, report.has_sheet_parts);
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
        if let RankedBy::PerfectPlay { steady, entries } = league.ranked_by {
            self.out.kind("ranking");
            self.out.field("by", "perfect".into());
            self.out.field("steady", Value::count(steady));
            self.out.field("entries", Value::count(entries));
            self.out
                .text(&words::ranking_in_words(steady, entries), About::Line);
        }
        for standing in &league.standings {
            self.out.kind("standing");
            describe_standing(standing, self.out);
            self.out
                .optional("name", standing.name.as_deref().map(Value::spaced));
            self.tell(|_| words::standing_in_words(standing, league.ranked_by));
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

    fn sheets(&mut self, sheets: &Sheets, has_parts: bool) {
        match sheets {
            Sheets::Enclosed(sheets) => {
                for sheet in sheets {
                    self.out.kind("sheet");
                    self.out.field("bot", Value::name(&sheet.bot));
                    self.out.field("name", Value::spaced(&sheet.name));
                    self.texts(sheet.text().lines(), About::Line);
                    if has_parts {
                        sheet.blocks.iter().for_each(|block| self.part(block));
                    }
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

    fn part(&mut self, block: &Block) {
        let (kind, texts) = match block {
            Block::Title(text) => ("title", vec![text.clone()]),
            Block::Facts(lines) => ("facts", lines.clone()),
            Block::Paragraph(text) => ("paragraph", vec![text.clone()]),
            Block::Table { headings, .. } => {
                let plain = headings.iter().map(|it| it.trim_start_matches('>').into());
                ("table", plain.collect())
            }
            Block::Picture(_) => ("picture", block.lines()),
            Block::Code(lines) => ("code", lines.clone()),
        };
        self.out.kind("part");
        self.out.field("kind", kind.into());
        self.texts(texts, About::Line);
        if let Block::Table { rows, .. } = block {
            for cells in rows {
                self.out.kind("row");
                self.texts(cells, About::Line);
            }
        }
    }
}
