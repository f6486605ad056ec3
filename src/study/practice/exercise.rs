//! One position in which to find the best choice, and the line that records how that went.

use crate::{
    base::{
        Action, BadPosition, Cause, Error, Game, Narrator, Rating, Seat, Settings, Solver, Value,
        text::{alternatives, named_enum, quote},
    },
    games::{Listed, Position, with_game},
    play::{
        reason::{Reason, Why},
        setup::options_of,
    },
};

named_enum! {
    /// The first word of a result. The action and the exercise's command follow it.
    pub(crate) enum Outcome {
        Solved = "solved",
        Missed = "missed",
        Prevented = "prevented",
    }
}

/// A position with a choice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Exercise {
    /// The line that starts a game there.
    pub command: String,
    /// The position.
    pub position: Position,
    /// What the person chose there in a game, if they have been there.
    pub played: Option<Action>,
}

/// How a try at an [`Exercise`] went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attempt {
    /// Whether the action costs nothing.
    pub is_solved: bool,
    /// The verdict and its reason, in sentences.
    pub text: String,
    /// A line to add to the person's results.
    pub result: String,
}

impl Exercise {
    /// The rules that are not the usual ones, in words: `Target: 50`.
    pub fn variant(&self) -> Option<String> {
        self.position.variant_in_words()
    }

    /// Judges an action, which is typed as it would be played.
    ///
    /// # Errors
    /// The code of the rule that it breaks, `syntax` if it is no action, or `limit` if the game is too large to solve.
    pub fn judge(&self, action: &str) -> Result<Attempt, Error> {
        self.attempt(self.action(action)?)
    }

    pub(crate) fn attempt(&self, action: Action) -> Result<Attempt, Error> {
        let action = self.legal(action)?;
        let why = self.why(action)?;
        let explanation = why.in_full();
        let is_solved = why.reason.best.action == action;
        let recall = |played: Action| format!(" In the game, you chose to {}.", played.in_words());
        let recalled = self.played.map(recall);
        let (outcome, verdict) = if is_solved {
            (Outcome::Solved, "Right!")
        } else {
            (Outcome::Missed, "Not quite.")
        };
        Ok(Attempt {
            is_solved,
            text: format!("{verdict} {explanation}{}", recalled.unwrap_or_default()),
            result: self.result(outcome, action),
        })
    }

    /// The line to add to the person's results when a tutor has talked them out of `action`.
    ///
    /// # Errors
    /// The code of the rule that it breaks, or `syntax` if it is no action.
    pub fn prevented(&self, action: &str) -> Result<String, Error> {
        Ok(self.result(Outcome::Prevented, self.action(action)?))
    }

    pub(crate) fn with_choice(position: Position) -> Result<Self, Error> {
        if position.legal().len() < 2 {
            return Err(BadPosition("there is no choice to make in this position".into()).into());
        }
        Ok(Self::new(position, None))
    }

    pub(crate) fn new(position: Position, played: Option<Action>) -> Self {
        let seats = match position.status().seat() {
            Seat::One => "p1=human p2=fair",
            Seat::Two => "p1=fair p2=human",
        };
        Self {
            command: format!("new {} {seats}", options_of(position)),
            position,
            played,
        }
    }

    /// The same with the person as player 1, so that all that play alike are one.
    pub(crate) fn as_player_one(&self) -> Self {
        fn turn<G: Listed>(position: G, played: Option<Action>) -> Exercise {
            let legal = position.seen().legal();
            let played = legal
                .iter()
                .find(|&&action| Some(position.unseen(action)) == played);
            Exercise::new(position.seen().position(), played.copied())
        }
        with_game!(self.position, position => turn(position, self.played))
    }

    /// The best action.
    pub(super) fn answer(&self) -> Result<Action, Error> {
        Ok(self.why(self.position.legal()[0])?.reason.best.action)
    }

    /// How a legal action compares with the best. If it is the best, it is compared with what was played.
    pub(super) fn why(&self, action: Action) -> Result<Why, Error> {
        fn of<G: Listed>(position: &G, action: Action, exercise: &Exercise) -> Result<Why, Error> {
            let solver = &mut Solver::new(position)?;
            let ratings: Vec<Rating> = solver.ratings(position)?.collect();
            let mut reason = Reason::of(position, &ratings, Some(action), solver);
            if reason.best.action == action {
                reason = Reason {
                    best: reason.best,
                    ..Reason::of(position, &ratings, exercise.played, solver)
                };
            }
            Ok(Why::of(position, reason, &exercise.narrator(), solver))
        }
        with_game!(self.position, position => of(&position, action, self))
    }

    /// Whether there is something to learn from the mistake that was played, or if none was, from every mistake.
    pub(super) fn teaches(&self) -> bool {
        let teaches = |&action: &Action| self.why(action).is_ok_and(|why| why.teaches());
        match &self.played {
            Some(played) => teaches(played),
            None => self.position.legal().iter().all(teaches),
        }
    }

    pub(super) fn is_near_copy_of(&self, other: &Self) -> bool {
        let spacing = self.position.info().puzzle_spacing;
        let mut scores = self
            .position
            .score()
            .into_iter()
            .zip(other.position.score());
        self.is_of(other.position) && scores.all(|(own, its)| own.abs_diff(its) < spacing)
    }

    /// The usual start of its game, with those of its rules that a puzzle can have.
    pub(super) fn puzzle_start(&self) -> Position {
        let rules = self.position.unusual(self.position.info().puzzle_options);
        let values: Vec<String> = rules.iter().map(|(_, value)| value.to_string()).collect();
        let keys = rules.iter().map(|(option, _)| option.name());
        let settings = Settings(keys.zip(values.iter().map(String::as_str)).collect());
        let start = self.position.set_up(&settings, Seat::One);
        start.expect("a game takes the rules that it has written")
    }

    pub(super) fn is_of(&self, game: Position) -> bool {
        self.position.info().name == game.info().name
    }

    pub(crate) fn narrator(&self) -> Narrator {
        let you = Some(self.position.status().seat());
        Narrator {
            you,
            ..Narrator::default()
        }
    }

    /// Reads an action that can be taken here, as for `played`.
    ///
    /// # Errors
    /// The code of the rule that it breaks, or `syntax` if it is no action.
    pub fn action(&self, text: &str) -> Result<Action, Error> {
        let action = Action::read(text).ok_or_else(|| Cause::Syntax {
            column: 1,
            expected: "an action",
            found: quote::word(text),
            usage: self.position.legal()[0].to_string(),
        })?;
        self.legal(action)
    }

    /// `action`, unless it breaks a rule here.
    pub(crate) fn legal(&self, action: Action) -> Result<Action, Error> {
        let Some(cause) = with_game!(self.position, it => it.try_action(action).err()) else {
            return Ok(action);
        };
        let advice = alternatives(self.position.legal().iter().map(|it| format!("'{it}'")));
        let message = self.narrator().breach(cause);
        let error = Error::from(Cause::IllegalAction { cause, message });
        Err(error.advising(format!("try {advice}")))
    }

    pub(crate) fn result(&self, outcome: Outcome, action: Action) -> String {
        let action = Value::Action(action);
        let options = options_of(self.position);
        format!("{} {action} new {options}", outcome.as_str())
    }
}
