//! Pig as the protocol and people see it: its fields and its words.

use super::{
    coach, draw, limits,
    options::{BUST, FINISH, RULES, SCORE, TARGET, TOTAL},
    policy, reasons,
    rules::{Finish, Pig},
    throws::Effect,
};
use crate::base::{
    Action, Dice, Die, Error, Event, Explanation, Fields, FirstQuestion, Game, GameInfo, HUMAN,
    Integer, Level, Narrator, Opt, Presented, Row, RulesInWords, Scene, Seat, Settings, Situation,
    Solver, ThemeOpt, Verb, player_option,
    text::{counted, rolls_in},
};

impl Presented for Pig {
    const INFO: &GameInfo = &GameInfo {
        name: "pig",
        aliases: &[],
        title: "Pig",
        teaser: "push your luck with the dice",
        verbs: &[Verb::HOLD.name],
        seats: [
            player_option(Seat::One, Some(HUMAN)),
            player_option(Seat::Two, Some(Level::Fair.as_str())),
        ],
        rule_options: &[&TARGET, &FINISH, &RULES, &BUST],
        puzzle_options: &[&RULES, &BUST],
        puzzle_spacing: 6,
        position_options: &[&SCORE, &TOTAL],
        themes: ThemeOpt(coach::THEMES),
        limits: &[
            ("solved-pig-target", limits::MAX_SOLVED_TARGET),
            ("solved-wipe-target", limits::MAX_SOLVED_WIPE_TARGET),
            ("policy-pig-target", policy::MAX_POLICY_TARGET),
            ("pig-total", Pig::MAX_TOTAL),
        ],
        has_board: false,
        first_question: Some(FirstQuestion {
            text: "How many points win",
            option: &TARGET,
            trial_answers: &[
                Pig::MAX_TARGET,
                limits::MAX_SOLVED_TARGET,
                limits::MAX_SOLVED_WIPE_TARGET,
            ],
        }),
    };

    fn set_up(settings: &Settings, turn: Seat) -> Result<Self, Error> {
        let target = settings.get(&TARGET)?;
        let score = settings.get(&SCORE)?;
        let finish = settings.get(&FINISH)?;
        let kind = match finish {
            Finish::Reach => Integer(0, Pig::MAX_TARGET),
            Finish::Hold => TOTAL.kind,
        };
        let total = settings.get(&Opt { kind, ..TOTAL })?;
        let bust = Die::new(settings.get(&BUST)?).expect("the option takes only faces");
        let position = Pig::with_finish(target, finish, turn, score, total)?;
        Ok(position.with_rules(settings.get(&RULES)?, bust))
    }

    fn rule_fields(&self, out: &mut impl Fields) {
        TARGET.write(self.target(), out);
        FINISH.write_unless_default(self.finish(), out);
        RULES.write_unless_default(self.rules(), out);
        BUST.write_unless_default(self.bust().pips(), out);
    }

    fn position_fields(&self, out: &mut impl Fields) {
        SCORE.write(self.score(), out);
        TOTAL.write(self.total(), out);
    }

    fn draw(&self, scene: Scene) -> Vec<Row> {
        draw::draw(self, scene)
    }

    fn rules_in_words(&self) -> RulesInWords {
        let dice = self.dice();
        let bust = self.bust();
        let can_wipe = self.throws().can_wipe();
        let adds = match dice {
            Dice::One => format!("Any face but a {bust} adds to your turn total."),
            Dice::Two => {
                format!("If neither die shows a {bust}, their sum adds to your turn total.")
            }
        };
        let safe = if can_wipe { "" } else { " Your score is safe." };
        let finish = match self.finish() {
            Finish::Reach => {
                "You win the moment your score and turn total together reach the target."
            }
            Finish::Hold => "You win by holding when that brings your score to the target or more.",
        };
        let target = counted(self.target().into(), "point");
        let mut rules = vec![
            format!("A turn begins with a roll. {adds}"),
            "Then you choose: roll again, or hold. Holding banks the turn total, which adds it to \
            your score, and ends your turn."
                .into(),
            format!(
                "{} ends your turn, and the turn total is lost.{safe}",
                a_bust(self)
            ),
        ];
        rules.extend(special_throws(self));
        rules.push(finish.into());
        RulesInWords {
            aim: format!("Two players race to {target} with {dice}."),
            rules,
            example: example(self),
        }
    }

    fn moment(&self) -> String {
        format!("with {} at stake", self.total())
    }

    fn event_in_words(&self, event: Event, narrator: &Narrator) -> Option<String> {
        let in_words = |points: u16| counted(points.into(), "point");
        Some(match event {
            Event::Rolled {
                player,
                throw,
                total: Some(total @ 1..),
            } => {
                format!(
                    "{}, for a turn total of {total}.",
                    narrator.rolls(player, throw)
                )
            }
            Event::Busted { lost: 0, .. } => "That ends the turn.".into(),
            Event::Busted { lost, .. } => {
                format!("That ends the turn, and costs {}.", in_words(lost))
            }
            Event::Wiped { player, lost, .. } => {
                let whose = narrator.whose(player);
                format!(
                    "Wiped out! {} whole score goes from {lost} back to 0.",
                    narrator.opening(&whose)
                )
            }
            Event::Held {
                player,
                points,
                score,
            } => {
                let holds = narrator.does(player, "hold");
                format!(
                    "{holds}, banking {}: {}.",
                    in_words(points),
                    narrator.scores(score)
                )
            }
            _ => return None,
        })
    }

    fn remark(&self) -> Option<String> {
        self.has_enough().then(|| "Holding wins the game.".into())
    }

    fn introduction(&self) -> String {
        let mut sentences = vec![
            "Pig: roll as often as you dare, then hold to bank the points.".into(),
            format!(
                "{} ends your turn, and loses what you have not banked.",
                a_bust(self)
            ),
        ];
        sentences.extend(special_throws(self));
        sentences.join(" ")
    }

    fn explain(
        &self,
        best: Action,
        other: Action,
        narrator: &Narrator,
        solver: &mut Solver<Self>,
    ) -> Explanation {
        let comparison = reasons::Comparison {
            position: self,
            best,
            narrator,
        };
        Explanation {
            facts: vec![coach::stakes(self, other, solver)],
            ..comparison.reason(solver)
        }
    }

    fn question(&self) -> String {
        if self.has_enough() {
            "holding wins the game. Roll again or hold (r/h)? ".into()
        } else {
            "roll again or hold (r/h)? ".into()
        }
    }

    fn situation(&self, scene: Scene) -> Option<Situation> {
        Some(draw::situation(self, scene))
    }
}

/// The throws that lose the turn total and no more, at the start of a sentence.
fn a_bust(position: &Pig) -> String {
    let bust = position.bust();
    match (position.dice(), position.rules().scoring().two_bust_faces) {
        (Dice::One, _) => format!("A {bust}"),
        (Dice::Two, Effect::Bust) => format!("A {bust} on either die"),
        (Dice::Two, _) => format!("A single {bust}"),
    }
}

/// A sentence for each kind of double that has a rule of its own.
fn special_throws(position: &Pig) -> Vec<String> {
    let scoring = position.rules().scoring();
    let bust = position.bust();
    let two_bust_faces = match scoring.two_bust_faces {
        Effect::Bust => None,
        Effect::Wipe => Some(format!(
            "Two {bust}s are worse: they also wipe out your whole score."
        )),
        Effect::Add(points) => Some(format!("Two {bust}s are lucky: they add {points}.")),
    };
    let doubles = match scoring.double_times {
        1 => None,
        2 => Some("Any other double adds twice its sum.".into()),
        times => Some(format!("Any other double adds {times} times its sum.")),
    };
    two_bust_faces.into_iter().chain(doubles).collect()
}

fn example(position: &Pig) -> String {
    let bust = position.bust().pips();
    let [first, second] = if bust == 4 || bust == 6 {
        [3, 5]
    } else {
        [4, 6]
    };
    let total = first + second;
    let throws = match position.dice() {
        Dice::One => format!("a {first}, then a {second}"),
        Dice::Two => format!("a {first} and a {second}"),
    };
    let ways = &position.throws().chances().ways;
    format!(
        "Say you roll {throws}: your turn total is {total}. Hold, and you have {total} points. \
        Roll on, and you may add to them, but {} would lose all {total}.",
        rolls_in(ways.losing, position.dice().ways())
    )
}
