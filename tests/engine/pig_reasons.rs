//! Every sentence of a reason in Pig, read as a pupil would read it and checked by playing out the rolls.

use std::collections::BTreeSet;

use kyboi::{
    Engine, Solver,
    game::{Action, Die, Finish, Game, Pig, Rules, Seat, Step},
};

use crate::{
    plain_pig::{ALL_RULES, PlainThrow},
    reader::{blanks, median, number, reason, whole_why, word_count},
    support::{Talk, field, fields},
};

const TARGET: usize = 100;

/// Player 1 is to choose.
#[derive(Clone, Copy, Debug)]
struct Moment {
    rules: Rules,
    bust: u8,
    finish: Finish,
    own: usize,
    other: usize,
    total: usize,
}

/// What comes of rolling once for each way in which the dice can fall.
#[derive(Default)]
struct Rolls {
    count: usize,
    gained: usize,
    lost: usize,
    busts: usize,
    wipes: usize,
}

impl Moment {
    fn position(self, target: usize) -> Pig {
        let [target, own, other, total] =
            [target, self.own, self.other, self.total].map(|it| it as u16);
        let position = Pig::with_finish(target, self.finish, Seat::One, [own, other], total);
        let bust = Die::new(self.bust).unwrap();
        position.unwrap().with_rules(self.rules, bust)
    }

    fn rolls(self) -> Rolls {
        let pairs = Die::ALL.map(|first| Die::ALL.map(|second| Step::RollTwo(first, second)));
        let steps = match self.rules {
            Rules::Classic => Die::ALL.map(Step::Roll).to_vec(),
            _ => pairs.concat(),
        };
        let mut rolls = Rolls::default();
        for step in steps {
            let next = self.position(10 * TARGET).after(step, |_| ()).unwrap();
            let [score, total] = [next.score()[0], next.total()].map(usize::from);
            rolls.count += 1;
            rolls.gained += total.saturating_sub(self.total);
            rolls.lost += (self.own + self.total).saturating_sub(score + total);
            rolls.busts += usize::from(total == 0);
            rolls.wipes += usize::from(score < self.own);
        }
        rolls
    }

    /// How much better `action` is than the other, which is negative if it is worse.
    fn advantage(self, action: Action) -> f64 {
        let position = self.position(TARGET);
        let ratings = Solver::new(&position).unwrap().ratings(&position).unwrap();
        let signed = ratings.map(|it| if it.action == action { it.win } else { -it.win });
        signed.sum()
    }

    /// The lowest total from here on at which perfect play holds, short of the target.
    fn next_hold(self) -> Option<usize> {
        let holds = |&total: &usize| Self { total, ..self }.advantage(Action::Hold) > 1e-9;
        (self.total.max(1)..TARGET - self.own).find(holds)
    }

    /// Checks that this `share` of turns can bring what is `left`, and that perfect play tries for it after `planned`.
    fn check_last_turn(self, left: &str, share: &str, planned: &str) {
        assert_eq!(number(left), TARGET - self.own - self.total);
        let throw = PlainThrow::of(self.rules, self.bust.into());
        let mut chances = vec![1.0];
        for needed in 1..=number(left) {
            let gains = throw.gains.iter();
            let ways = gains.map(|&(gain, chance)| chance * chances[needed.saturating_sub(gain)]);
            chances.push(ways.sum());
        }
        assert_eq!(share, format!("{:.1}%", 100.0 * chances[number(left)]));
        let own = TARGET - number(planned);
        assert_eq!(self.next_hold(), Some(own - self.own));
        let total = 0;
        assert_eq!(Self { own, total, ..self }.next_hold(), None);
    }
}

/// Checks the sum, and returns what it says is lost.
fn check_gain<'a>(sum: &'a str, rolls: &Rolls) -> &'a str {
    let pattern = "On average, _ rolls gain _ points and lose _";
    let [count, gained, losses] = blanks(sum, pattern).expect(sum);
    assert_eq!([count, gained].map(number), [rolls.count, rolls.gained]);
    losses
}

fn check_sum_that_decides(sum: &str, moment: Moment, best: Action) {
    let rolls = moment.rolls();
    let losses = check_gain(sum, &rolls);
    let (lost, parts) = losses.split_once(": ").unwrap_or(("", losses));
    let (turn, score) = parts
        .split_once(", and the score of ")
        .unwrap_or((parts, ""));
    let [total, _, busts] = blanks(turn, "player 1's _ _ _").expect(sum);
    let [total, busts] = [total, busts].map(number);
    let [score, wipes] = blanks(score, "_ _").map_or([0, 0], |it| it.map(number));
    assert_eq!(
        [total, busts, wipes],
        [moment.total, rolls.busts, rolls.wipes]
    );
    assert_eq!(total * busts + score * wipes, rolls.lost);
    // The reader is left no sum to do.
    assert_eq!(
        if lost.is_empty() { total } else { number(lost) },
        rolls.lost
    );
    assert_ne!(rolls.gained, rolls.lost);
    assert_eq!(rolls.gained > rolls.lost, best == Action::Roll);
}

/// Checks what is said to decide where the sum does not, and returns its kind.
fn check_what_decides(text: &str, moment: Moment, best: Action) -> &'static str {
    let Moment { own, other, .. } = moment;
    let is_close = moment.advantage(best) < 0.01;
    let read = |pattern| blanks::<1>(text, pattern).map(|[blank]| number(blank));
    let last_turn_now =
        "holding leaves _, few enough for one last turn: _ of turns can bring that many";
    let last_turn_later = "holding would leave _ for the last turn, and only _ of turns can bring that many. Aim to leave _";
    let go_for_it = "player _ needs only _ more, so it is time to go for the win";
    let at_level_scores = Moment {
        other: own,
        ..moment
    };
    let gap_helps = || moment.advantage(best) > at_level_scores.advantage(best);
    if let Some([player, needed]) = blanks(text, go_for_it) {
        let has = [own + moment.total, other][number(player) - 1];
        assert_eq!((number(needed), moment.next_hold()), (TARGET - has, None));
        "end"
    } else if let Some(score) =
        read("that counts player 1's score of _, which the next turn risks anyway")
    {
        let rolls = moment.rolls();
        assert!(best == Action::Roll && score == own);
        assert!(rolls.wipes == 1 && rolls.gained > rolls.lost - score);
        "wipe"
    } else if let Some(gap) = read("player 1 trails by _, so it pays to risk more") {
        assert!(best == Action::Roll && own + gap == other && gap_helps());
        "behind"
    } else if let Some(gap) = read("player 1 leads by _, so it pays to play safe") {
        assert!(best == Action::Hold && own == other + gap && gap_helps());
        "ahead"
    } else if let Some([left, share]) = blanks(text, last_turn_now) {
        assert_eq!(best, Action::Hold);
        moment.check_last_turn(left, share, left);
        "last turn now"
    } else if let Some([left, share, planned]) = blanks(text, last_turn_later) {
        assert!(best == Action::Roll && number(planned) < number(left));
        moment.check_last_turn(left, share, planned);
        "last turn later"
    } else if is_close {
        assert_eq!(text, "It is close, and nothing simple decides it");
        "close"
    } else {
        assert_eq!(text, format!("The reason to {best} lies deeper"));
        "deep"
    }
}

/// Checks a reply to `why`, and returns the kind of its reason.
fn check(reply: &str, moment: Moment) -> &'static str {
    let rolls = field(reply, "reason", "best") == "roll";
    let best = if rolls { Action::Roll } else { Action::Hold };
    match reason(reply)[..] {
        ["Holding wins the game", _] => {
            assert!(!rolls && moment.own + moment.total >= TARGET);
            "win"
        }
        [verdict, sum] if verdict.starts_with("A roll is") => {
            assert_eq!(verdict == "A roll is worth the risk", rolls);
            check_sum_that_decides(sum, moment, best);
            "sum"
        }
        [sum, ref rest @ ..] => {
            let played = moment.rolls();
            assert_eq!(number(check_gain(sum, &played)), played.lost);
            let is_even = played.gained == played.lost;
            assert!(is_even || (played.gained > played.lost) != rolls);
            let rest = rest.join(". ");
            let link = if is_even { "Here " } else { "But " };
            check_what_decides(rest.strip_prefix(link).unwrap_or(&rest), moment, best)
        }
        [] => panic!("{reply}"),
    }
}

#[test]
fn reasons_are_true_and_short_under_all_the_rules() {
    let mut engine = Engine::new();
    let mut kinds = BTreeSet::new();
    for (rules, name) in ALL_RULES {
        let mut lengths = Vec::new();
        for (bust, finish, word, most) in [
            (1, Finish::Reach, "reach", TARGET),
            (2, Finish::Hold, "hold", TARGET + 5),
            (6, Finish::Reach, "reach", TARGET),
        ] {
            for draw in 0..800 {
                let own = draw * 7 % 89;
                let other = draw * 11 % 97;
                let total = 1 + draw % (most - own - 1).min(41);
                let new = format!(
                    "new pig rules={name} bust={bust} finish={word} p2=human score={own},{other} total={total}"
                );
                engine.ok(&new);
                let reply = engine.ok("why");
                if fields(&reply, "reason", "other").is_empty() {
                    continue;
                }
                let moment = Moment {
                    rules,
                    bust,
                    finish,
                    own,
                    other,
                    total,
                };
                println!("{new}\n{reply}");
                kinds.insert(check(&reply, moment));
                lengths.push(word_count(whole_why(&reply)));
            }
        }
        assert!(median(lengths) <= 45, "{name}");
    }
    // It is rare that the reason lies deeper.
    kinds.remove("deep");
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

fn why_at(position: &str) -> String {
    let mut engine = Engine::new();
    engine.ok(&format!("new pig {position}"));
    whole_why(&engine.ok("why")).into()
}

#[test]
fn at_level_scores_the_reason_is_what_is_left_for_the_last_turn() {
    let roll = why_at("score=48,48 total=20");
    assert!(roll.contains("would leave 32 for the last turn"), "{roll}");
    assert!(roll.ends_with("Aim to leave 28."), "{roll}");
    let hold = why_at("score=53,53 total=20");
    assert!(hold.contains("holding leaves 27, few enough"), "{hold}");
}

#[test]
fn the_sum_sets_all_the_gains_against_all_the_losses() {
    let one_die = why_at("total=6");
    assert!(one_die.ends_with("six rolls gain 20 points and lose player 1's 6 points once."));
    let two_dice = why_at("rules=two-dice score=40,40 total=6");
    assert!(two_dice.contains("36 rolls gain 200 points and lose 106: "));
}

#[test]
fn a_verdict_has_two_chances_or_one_if_they_would_read_the_same() {
    let apart = why_at("score=41,49 total=30");
    assert!(apart.starts_with("Hold: 69.7% to win, against 68.4% if player 1 rolls. "));
    let near = why_at("score=11,7 total=20");
    assert!(
        near.contains("% to win, and a little less if player 1 holds. "),
        "{near}"
    );
    assert_eq!([apart, near].map(|it| it.matches('%').count()), [2, 1]);
}
