//! Pente Grammai: bring five pieces round a ring and onto your goal line.

mod board;
mod bots;
mod clues;
mod coach;
mod counts;
mod draw;
mod options;
mod reasons;
mod ring;
mod rules;
mod side;
mod solve;
mod terminal;
#[cfg(test)]
mod tests;
mod variant;
mod words;

pub use self::{
    board::Board,
    rules::Pente,
    variant::{Extra, Variant},
};

use crate::{
    base::{
        Action, Error, Event, Explanation, Fields, Game, GameInfo, HUMAN, Landing, Level, Move,
        Narrator, Piece, PlainLine, Presented, Row, RuleBot, RulesInWords, Scene, Seat, Settings,
        Situation, Solvable, Solver, Theme, ThemeOpt, Value, Verb, player_option,
    },
    games::{Examinable, own_studies::OwnStudies},
};

const INFO: GameInfo = GameInfo {
    name: "pente",
    aliases: &["pente-grammai"],
    title: "Pente Grammai",
    teaser: "the ancient Greek race game of five lines",
    verbs: &[Verb::MOVE.name, Verb::PASS.name],
    seats: [
        player_option(Seat::One, Some(HUMAN)),
        player_option(Seat::Two, Some(HUMAN)),
    ],
    rule_options: &[&options::SPOTS, &options::EXTRA],
    puzzle_options: &[],
    puzzle_spacing: 0,
    position_options: &[&options::SCORE, &options::DIE, &options::PIECES],
    themes: ThemeOpt(coach::THEMES),
    limits: &[],
    has_board: true,
    first_question: None,
};

impl Solvable for Pente {
    type Values = solve::Values;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;

    fn level_bot(&self, level: Level) -> String {
        bots::of_level(level).into()
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        Ok(solve::Values::of(self.variant()))
    }

    fn is_solved_by(&self, values: &Self::Values) -> bool {
        values.cover(self)
    }

    fn value(&self, values: &mut Self::Values) -> Option<f64> {
        values.value(self)
    }

    fn theme(&self, best: Action, played: Action, _: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, played)
    }
}

impl Presented for Pente {
    const INFO: &GameInfo = &INFO;

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        options::set_up(settings, turn)
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        options::rule_fields(self, out);
    }

    fn position_fields(&self, out: &mut impl Fields) {
        options::position_fields(self, out);
    }

    fn draw(&self, scene: Scene) -> Vec<Row> {
        draw::draw(self, scene)
    }

    fn rules_in_words(&self) -> RulesInWords {
        words::rules(self)
    }

    fn moment(&self) -> String {
        words::moment(self)
    }

    fn event_in_words(&self, event: Event, narrator: &Narrator) -> Option<String> {
        words::event(self, event, narrator)
    }

    fn remark(&self) -> Option<String> {
        words::remark(self)
    }

    fn introduction(&self) -> String {
        terminal::INTRODUCTION.into()
    }

    fn explain(
        &self,
        best: Action,
        other: Action,
        narrator: &Narrator,
        solver: &mut Solver<Self>,
    ) -> Explanation {
        let best = coach::way(self, best);
        let other = coach::way(self, other);
        let comparison = reasons::Comparison {
            position: self,
            best,
            other,
            narrator,
        };
        let differences = coach::differences(self, best, other);
        Explanation {
            facts: differences.iter().map(coach::Difference::line).collect(),
            ..comparison.reason(&differences, solver)
        }
    }

    fn question(&self) -> String {
        terminal::question(self)
    }

    fn situation(&self, scene: Scene) -> Option<Situation> {
        terminal::situation(self, scene)
    }

    fn legend(&self) -> Option<&'static str> {
        Some(terminal::LEGEND)
    }

    fn landings(&self) -> Option<Vec<Landing>> {
        let landing = |way: Move| {
            let action = Action::Move(way.piece);
            let legal = self.legal();
            let mut earlier = legal.iter().copied().take_while(|&other| other != action);
            Landing {
                way,
                same: earlier.find(|&other| self.come_to_the_same(action, other)),
                course: words::course(way),
            }
        };
        Some(self.moves().map(landing).collect())
    }

    fn capabilities() -> Vec<PlainLine> {
        let side = |seat: Seat| {
            let pieces = Piece::of(seat).iter().copied().map(Value::Piece);
            PlainLine::new("side")
                .with("game", INFO.name)
                .with("player", seat)
                .with("pieces", Value::List(pieces.collect()))
                .with("goal", Value::Number(ring::goal(seat).into()))
        };
        Seat::BOTH.map(side).into()
    }
}

impl Examinable for Pente {}

impl OwnStudies for Pente {}
