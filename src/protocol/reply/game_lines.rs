//! The lines about a game in play.

use super::{
    answer::{Hint, State, Story},
    lines::{About, Lines, ReplySink},
};
use crate::{
    base::{Action, DiceMode, HUMAN, Landing, Seat, Value},
    play::{
        reason::Why,
        review::{GameReview, ThemedMistake},
        setup::describe_status,
    },
    protocol::reply::words::coach::rating_in_words,
};

impl<S: ReplySink> Lines<'_, S> {
    pub(super) fn story(&mut self, story: &Story) {
        if let Some(setup) = &story.setup {
            self.out.kind("game");
            self.out.field("name", setup.start.info().name.into());
            setup.start.rule_fields(self.out);
            setup.shared_fields(self.out);
            self.tell(|narrator| narrator.setup(setup));
        }
        for &event in &story.events {
            event.describe(self.out);
            self.tell(|narrator| narrator.event(event, story.state.position));
        }
    }

    pub(super) fn state(&mut self, state: &State) {
        self.out.kind("state");
        describe_status(state.position.status(), self.out);
        state.position.position_fields(self.out);
        let named = (state.dice == DiceMode::Manual).then(|| state.position.dice());
        self.out.field("legal", Value::Legal(state.legal, named));
        self.tell(|narrator| narrator.turn(state));
    }

    pub(super) fn moves(&mut self, landings: &[Landing]) {
        for landing in landings {
            let action = Action::Move(landing.way.piece);
            self.out.kind("move");
            self.out.field("action", Value::Action(action));
            landing.way.describe(self.out);
            self.out.optional("same", landing.same.map(Value::Action));
            self.tell(|_| format!("Piece {} can go {}.", landing.way.piece, landing.course));
        }
    }

    pub(super) fn hint(&mut self, hint: &Hint) {
        for rating in &hint.ratings {
            self.out.kind("hint");
            self.out.field("action", Value::Action(rating.action));
            self.out.field("win", Value::Probability(rating.win));
            self.out.field("cost", Value::Probability(rating.cost));
            self.tell(|_| rating_in_words(hint, rating));
        }
        // The ratings have given the verdict.
        if let Some(why) = &hint.why {
            self.why(why, &why.explanation);
        }
    }

    pub(super) fn why(&mut self, Why { facts, reason, .. }: &Why, text: &str) {
        self.plain_lines(facts);
        let out = &mut *self.out;
        out.kind("reason");
        out.field("best", Value::Action(reason.best.action));
        if let Some(other) = reason.other {
            out.field("other", Value::Action(other.action));
            out.field("cost", Value::Probability(other.cost));
        }
        out.optional("theme", reason.theme.map(Value::from));
        out.optional("warn", reason.warns.then(|| "yes".into()));
        out.text(text, About::Line);
    }

    pub(super) fn review(&mut self, review: &GameReview, with_curve: bool) {
        review.mistakes.iter().for_each(|it| self.mistake(it));
        let chance = &review.chance;
        if with_curve {
            for (number, &win) in chance.curve().iter().enumerate() {
                self.out.kind("point");
                self.out.field("number", Value::count(number));
                self.out.field("win", Value::Probability(win));
            }
        }
        for summary in &review.summaries {
            self.out.kind("summary");
            self.out.field("player", summary.player.into());
            self.out.field("decisions", Value::count(summary.decisions));
            self.out.field("mistakes", Value::count(summary.mistakes));
            self.out.field("cost", Value::Probability(summary.cost));
            self.out.field("luck", Value::Probability(summary.luck));
            self.tell(|narrator| narrator.summary(summary, &review.mistakes));
        }
        self.out.kind("chance");
        self.out.field("player", Seat::One.into());
        self.out.field("start", Value::Probability(chance.start()));
        self.out.field("now", Value::Probability(chance.now()));
        self.tell(|narrator| narrator.chance(chance));
    }

    fn mistake(&mut self, themed: &ThemedMistake) {
        let mistake = &themed.mistake;
        let out = &mut *self.out;
        out.kind("mistake");
        out.field("number", Value::count(mistake.number));
        out.field("player", mistake.player.into());
        out.field("played", Value::Action(mistake.played));
        out.field("best", Value::Action(mistake.best));
        out.field("cost", Value::Probability(mistake.cost));
        themed.position.position_fields(out);
        out.field("theme", themed.theme.into());
        out.field("by", Value::name(themed.by.as_deref().unwrap_or(HUMAN)));
        self.tell(|narrator| narrator.mistake(themed));
    }
}
