//! Every fact in a reason in Pig, against the position and dice that are counted afresh.

use std::collections::BTreeSet;

use kyboi::{Engine, game::Rules};

use crate::{
    plain_pig::{ALL_RULES, PlainThrow},
    support::{Talk, field, fields, number_in_words, reason},
};

const TARGET: usize = 100;

/// Player 1 is to choose.
#[derive(Clone, Copy)]
struct Moment {
    own: usize,
    other: usize,
    total: usize,
}

/// A roll, counted over the ways in which the dice can fall.
struct Ways {
    all: usize,
    losing: usize,
    wiping: usize,
    added: usize,
}

impl Ways {
    fn of(rules: Rules, bust: usize) -> Self {
        let throw = PlainThrow::of(rules, bust);
        let all = if rules == Rules::Classic { 6 } else { 36 };
        let ways = |chance: f64| (chance * all as f64).round() as usize;
        Self {
            all,
            losing: ways(throw.bust + throw.wipe),
            wiping: ways(throw.wipe),
            added: throw
                .gains
                .iter()
                .map(|&(points, chance)| points * ways(chance))
                .sum(),
        }
    }
}

fn check_risk(sentence: &str, ways: &Ways, moment: Moment) {
    let rolls = match ways.losing {
        1 => "one roll in six loses".into(),
        losing => format!("{} rolls in 36 lose", number_in_words(losing)),
    };
    let points = if moment.total == 1 { "point" } else { "points" };
    let mut expected = format!("{rolls} player 1's {} {points}", moment.total);
    if ways.wiping > 0 && moment.own > 0 {
        let some = number_in_words(ways.wiping);
        expected += &format!(
            ", and {some} of them also wipes out player 1's score of {}",
            moment.own
        );
    }
    assert_eq!(sentence.to_lowercase(), expected);
}

/// Returns the verdict with which the sentence ends.
fn check_gain<'a>(sentence: &'a str, ways: &Ways) -> &'a str {
    let adding = ways.all - ways.losing;
    let rest = sentence.strip_prefix(&format!("The other {} add ", number_in_words(adding)));
    let (mean, verdict) = rest
        .and_then(|it| it.split_once(" on average, which "))
        .expect(sentence);
    let (mean, slack) = mean
        .strip_prefix("about ")
        .map_or((mean, 1e-9), |mean| (mean, 0.5));
    let exact = ways.added as f64 / adding as f64;
    assert!(
        (mean.parse::<f64>().unwrap() - exact).abs() <= slack,
        "{sentence}"
    );
    verdict
}

/// Returns which of the true things the clause says.
fn check_race(clause: &str, ways: &Ways, moment: Moment, reply: &str) -> usize {
    let Moment { own, other, total } = moment;
    let best = field(reply, "reason", "best");
    let rolls = best == "roll";
    let is_close = field(reply, "reason", "cost").parse::<f64>().unwrap() <= 0.01;
    let next_hold = fields(reply, "stakes", "change")
        .first()
        .map(|it| it.parse::<usize>().unwrap());
    let goes_for_it = rolls && next_hold.is_none_or(|hold| own + hold >= TARGET);
    let go = "more, so it is time to go for the win";
    let claims = [
        (
            goes_for_it,
            format!("player 1 needs only {} {go}", TARGET - own - total),
        ),
        (
            goes_for_it,
            format!("player 2 needs only {} {go}", TARGET - other),
        ),
        (
            rolls && own < other,
            format!(
                "player 1 trails by {}, so it pays to risk more",
                own.abs_diff(other)
            ),
        ),
        (
            !rolls && own > other,
            format!(
                "player 1 leads by {}, so it pays to play safe",
                own.abs_diff(other)
            ),
        ),
        (
            rolls && ways.wiping > 0 && ways.added > ways.losing * total,
            "a hold would not make the score safe, as the next turn risks it again".into(),
        ),
        (
            is_close,
            format!("the race makes it a little better to {best}"),
        ),
        (!is_close, format!("the race makes it better to {best}")),
    ];
    let found = claims
        .iter()
        .position(|(is_true, claim)| *is_true && claim == clause);
    found.expect(reply)
}

/// Returns what it says of the race, if anything.
fn check(reply: &str, ways: &Ways, moment: Moment) -> Option<usize> {
    let sentences = reason(reply);
    if moment.own + moment.total >= TARGET {
        assert_eq!(sentences[0], "Holding wins the game");
        return None;
    }
    check_risk(sentences[0], ways, moment);
    let verdict = check_gain(sentences[1], ways);
    let lost = ways.losing * moment.total + ways.wiping * moment.own;
    let pays = ways.added > lost;
    let is_overruled = pays != (field(reply, "reason", "best") == "roll");
    let not = if pays { "" } else { "not " };
    let opening = if ways.added == lost {
        assert_eq!(verdict, "just balances the risk");
        "Here "
    } else if is_overruled {
        assert_eq!(verdict, format!("is usually {not}worth the risk"));
        "But here "
    } else {
        assert_eq!(verdict, format!("is {not}worth the risk"));
        assert_eq!(sentences.len(), 2, "{reply}");
        return None;
    };
    let clause = sentences[2].strip_prefix(opening).expect(reply);
    Some(check_race(clause, ways, moment, reply))
}

#[test]
fn reasons_are_true_under_all_the_rules() {
    let mut engine = Engine::new();
    let mut races = BTreeSet::new();
    for (rules, name) in ALL_RULES {
        for (bust, finish, most) in [
            (1, "reach", TARGET),
            (2, "hold", TARGET + 5),
            (6, "reach", TARGET),
        ] {
            let ways = Ways::of(rules, bust);
            for draw in 0..400 {
                let own = draw * 7 % 89;
                let other = draw * 11 % 97;
                let total = 1 + draw % (most - own - 1).min(41);
                engine.ok(&format!(
                    "new pig rules={name} bust={bust} finish={finish} p2=human score={own},{other} total={total}"
                ));
                let reply = engine.ok("why");
                if !fields(&reply, "reason", "other").is_empty() {
                    races.extend(check(&reply, &ways, Moment { own, other, total }));
                }
            }
        }
    }
    // The last kind is rare.
    assert!((0..6).all(|kind| races.contains(&kind)), "{races:?}");
}
