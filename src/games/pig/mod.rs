//! Pig: roll as often as you dare, then hold to bank the points.

mod bots;
mod coach;
mod diagnosis;
mod draw;
mod heat_map;
mod histogram;
mod odds;
mod options;
mod policy;
mod questions;
mod reasons;
mod rules;
mod solo;
mod solve;
mod stall;
mod thresholds;
mod throws;
mod turn;
mod ways;
mod wipes;
mod words;

pub use rules::{Finish, Pig};
pub use throws::Rules;

use crate::{
    base::{
        Action, Diagnosis, Error, Event, Explanation, Fields, FirstQuestion, Flow, GameInfo, HUMAN,
        Level, Narrator, Odds, Player, Presented, Row, RuleBot, RulesInWords, Scene, Seat,
        Settings, Situation, Solvable, Solver, Tactic, Theme, ThemeOpt, Verb, player_option,
    },
    games::{
        Examinable,
        own_studies::{OwnStudies, OwnStudy},
    },
};

const INFO: GameInfo = GameInfo {
    name: "pig",
    aliases: &[],
    title: "Pig",
    teaser: "push your luck with the dice",
    verbs: &[Verb::HOLD.name],
    seats: [
        player_option(Seat::One, Some(HUMAN)),
        player_option(Seat::Two, Some(Level::Fair.as_str())),
    ],
    rule_options: &[
        &options::TARGET,
        &options::FINISH,
        &options::RULES,
        &options::BUST,
    ],
    puzzle_options: &[&options::RULES, &options::BUST],
    puzzle_spacing: 6,
    position_options: &[&options::SCORE, &options::TOTAL],
    themes: ThemeOpt(coach::THEMES),
    limits: &[
        ("solved-pig-target", solve::MAX_SOLVED_TARGET),
        ("solved-wipe-target", solve::MAX_SOLVED_WIPE_TARGET),
        ("policy-pig-target", policy::MAX_POLICY_TARGET),
        ("pig-total", Pig::MAX_TOTAL),
    ],
    has_board: false,
    first_question: Some(FirstQuestion {
        text: "How many points win",
        option: &options::TARGET,
        trial_answers: &[
            Pig::MAX_TARGET,
            solve::MAX_SOLVED_TARGET,
            solve::MAX_SOLVED_WIPE_TARGET,
        ],
    }),
};

impl Solvable for Pig {
    type Values = solve::Values;

    const BOTS: &[RuleBot<Self>] = bots::BOTS;
    const TACTICS: &[Tactic<Self>] = bots::TACTICS;
    const THEMES: &[Theme] = coach::THEMES;
    const PUZZLE_THEMES: &[Theme] = coach::PUZZLE_THEMES;
    const TENDENCIES: &[(Action, &str)] = coach::TENDENCIES;

    fn level_bot(&self, level: Level) -> String {
        bots::of_level(self, level)
    }

    fn solve(&self) -> Result<Self::Values, Error> {
        solve::Values::of(self)
    }

    fn is_solved_by(&self, values: &Self::Values) -> bool {
        values.cover(self)
    }

    fn value(&self, values: &mut Self::Values) -> Option<f64> {
        values.value(self)
    }

    fn known_best(&self, values: &Self::Values) -> Option<Action> {
        values.best(self)
    }

    fn theme(&self, best: Action, _: Action, solver: &mut Solver<Self>) -> &'static Theme {
        coach::theme(self, best, solver)
    }

    fn is_stalled<E>(&self, choose: impl FnMut(&Self) -> Result<Action, E>) -> Result<bool, E> {
        stall::is_stalled(self, choose)
    }

    fn diagnosis(&self) -> Option<Box<dyn Diagnosis<Self>>> {
        Some(Box::new(diagnosis::Symptoms::new(self)))
    }

    fn own_odds(
        flow: &mut Flow<Self, impl Player<Self>, impl Player<Self>>,
    ) -> Option<Result<Odds, Error>> {
        Some(odds::work_out(flow))
    }
}

impl Presented for Pig {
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
        words::event(event, narrator)
    }

    fn remark(&self) -> Option<String> {
        words::remark(self)
    }

    fn introduction(&self) -> String {
        words::introduction(self)
    }

    fn explain(
        &self,
        best: Action,
        other: Action,
        narrator: &Narrator,
        solver: &mut Solver<Self>,
    ) -> Explanation {
        let stakes = coach::Stakes::of(self, other, solver);
        let choice = reasons::Choice {
            position: self,
            best,
            narrator,
        };
        Explanation {
            facts: vec![stakes.line()],
            ..choice.reason(solver)
        }
    }

    fn question(&self) -> String {
        words::question(self)
    }

    fn situation(&self, scene: Scene) -> Option<Situation> {
        Some(draw::situation(self, scene))
    }
}

impl Examinable for Pig {
    const CALL_NAMES: &[&str] = questions::CALL_NAMES;
    const CALL_MEANINGS: &[&str] = questions::CALL_MEANINGS;

    fn call_values(&self) -> impl Iterator<Item = u16> {
        questions::call_values(self).into_iter()
    }

    fn first_choices(self) -> impl Iterator<Item = Self> {
        questions::first_choices(self)
    }

    fn map_of(&self, bot: &mut impl Player<Self>) -> Result<Vec<Row>, Error> {
        Ok(heat_map::draw(&thresholds::lowest_holds(bot, self)?))
    }

    fn rolls_past_the_last_question(&self, who: &str) -> Option<String> {
        Some(words::rolls_past_the_last_question(self, who))
    }
}

impl OwnStudies for Pig {
    const OWN_STUDIES: &[OwnStudy<Self>] = &[policy::STUDY, solo::STUDY];
}
