//! The lines that an answer comes to: the one source of the text form, of JSON and of its sentences.

use super::answer::{Answer, Help, Table};
use crate::{
    base::{LineSink, Narrator, PlainLine, Row, RulesInWords, Value, text::counted},
    play::setup::describe_status,
    protocol::reply::words::game::table_in_words,
};

/// What a line of free text is about.
#[derive(Clone, Copy)]
pub(super) enum About<'a> {
    Reply,
    /// The latest data line.
    Line,
    Bot(&'a str),
    /// A part of a game's rules: its key, and its words without the marks of a list.
    Rules(&'static str, &'a str),
}

/// Takes the lines of a reply. Each ends where the next begins.
pub(super) trait ReplySink: LineSink {
    fn text(&mut self, text: &str, about: About);
}

/// Gives the lines of an answer to a sink.
pub(super) struct Lines<'a, S> {
    pub out: &'a mut S,
    /// With one, each line is followed by its sentence.
    pub narrator: Option<&'a Narrator>,
}

impl<S: ReplySink> Lines<'_, S> {
    pub fn answer(&mut self, answer: &Answer) {
        self.before_state(answer);
        if let Some(state) = answer.state() {
            self.state(state);
        }
    }

    pub fn before_state(&mut self, answer: &Answer) {
        match answer {
            Answer::Done | Answer::Quit => {}
            Answer::Story(story) => self.story(story),
            Answer::Undone { actions, .. } => self.counting("undone", "Took back", *actions),
            Answer::Moves(landings) => self.moves(landings),
            Answer::Board(rows) => self.drawing(rows),
            Answer::Hint(hint) => self.hint(hint),
            Answer::Why(why) => self.why(why, &why.in_full()),
            Answer::Review { review, is_all } => self.review(review, *is_all),
            Answer::Record(record) => self.texts(record.lines(), About::Reply),
            Answer::Saved { actions } => self.counting("saved", "Saved the game after", *actions),
            Answer::Study(report) => self.study(report),
            Answer::Tables(tables) => tables.iter().for_each(|table| self.table(table)),
            Answer::Help(help) => self.help(help),
            Answer::Version { version, protocol } => {
                self.out.kind("engine");
                self.out.field("name", env!("CARGO_PKG_NAME").into());
                self.out.field("version", (*version).into());
                self.out
                    .field("protocol", Value::Number((*protocol).into()));
                self.tell(|_| format!("This is kyboi {version}, protocol {protocol}."));
            }
            Answer::Capabilities(lines) => self.plain_lines(lines),
            Answer::ForFrontEnd(lines) => {
                for line in lines {
                    line.describe(self.out);
                    self.texts(&line.sentence, About::Line);
                }
            }
        }
    }

    /// Follows the latest line with its sentence, if the reply is in words and the line has one.
    pub fn tell<T: Into<Option<String>>>(&mut self, sentence: impl FnOnce(&Narrator) -> T) {
        if let Some(narrator) = self.narrator {
            self.texts(sentence(narrator).into(), About::Line);
        }
    }

    pub fn texts(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>, about: About) {
        for line in lines {
            self.out.text(line.as_ref(), about);
        }
    }

    pub fn plain_lines(&mut self, lines: &[PlainLine]) {
        for line in lines {
            line.describe(self.out);
            self.tell(|_| line.sentence.clone());
        }
    }

    /// A line that only counts actions.
    fn counting(&mut self, kind: &'static str, opening: &str, actions: usize) {
        self.out.kind(kind);
        self.out.field("actions", Value::count(actions));
        self.tell(|_| format!("{opening} {}.", counted(actions, "action")));
    }

    fn drawing(&mut self, rows: &[Row]) {
        self.texts(rows.iter().map(Row::to_string), About::Reply);
    }

    fn table(&mut self, table: &Table) {
        self.out.kind("table");
        self.out.field("name", Value::name(&table.name));
        self.out.field("game", table.position.info().name.into());
        describe_status(table.position.status(), self.out);
        self.out.field("actions", Value::count(table.actions));
        self.tell(|_| table_in_words(table));
    }

    fn help(&mut self, help: &Help) {
        if let Some((caption, rows)) = &help.picture {
            self.out.text(caption, About::Reply);
            self.drawing(rows);
        }
        match &help.rules {
            Some(rules) => self.rules(rules),
            None => self.texts(&help.lines, About::Reply),
        }
    }

    fn rules(&mut self, words: &RulesInWords) {
        let RulesInWords {
            aim,
            rules,
            example,
        } = words;
        self.out.text(aim, About::Rules("aim", aim));
        for rule in rules {
            self.out
                .text(&RulesInWords::item(rule), About::Rules("rule", rule));
        }
        self.out.text(example, About::Rules("example", example));
    }
}
