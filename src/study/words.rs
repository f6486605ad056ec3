//! A study's figures, in sentences.

use super::{
    grade::{Grade, Tendency, ThemeLoss},
    league::{HeadToHead, Pace, Rank, RankedBy, Standing},
    matches::PlayedMatch,
    mistakes::Habit,
};
use crate::{
    base::{
        Error, Estimate, Odds, Seat,
        limits::MAX_QUESTIONS,
        text::{cost, counted},
    },
    games::{Listed, Position, with_game},
    play::{outside_player::WhyPlayed, review::moment},
};

pub(crate) fn match_in_words(played: &PlayedMatch) -> String {
    let stopped = if played.is_partial {
        "The match was stopped, so this is partial. "
    } else {
        ""
    };
    let tally = played.tally;
    let [low, high] = tally.interval().map(|end| 100.0 * end);
    let rate = 100.0 * tally.rate();
    format!(
        "{stopped}Player 1 won {} of {}, which is {rate:.2}%; with 95% confidence, the true chance is {low:.2}% to {high:.2}%. The seed was {}.",
        tally.wins[0],
        counted(tally.games() as usize, "game"),
        played.seed
    )
}

pub(crate) fn odds_in_words(odds: &Odds) -> String {
    let chance = match odds.estimate {
        None => format!("exact chance to win is {:.4}%", 100.0 * odds.win),
        Some(_) => format!("chance to win is {}", played(odds.win, odds.estimate)),
    };
    let length = match odds.actions {
        Some(actions) => format!(
            "A game takes {}{actions:.1} actions on average.",
            about(odds.estimate)
        ),
        None => unfinished("the two", odds),
    };
    format!("Player 1's {chance}. {length}")
}

pub(crate) fn against_perfect_play(bot: &str, grade: &Grade<Position>) -> String {
    let win = played(grade.win, grade.estimate);
    let about = about(grade.estimate);
    let [first, second, loss] =
        [grade.first, grade.second, grade.loss].map(|it| format!("{about}{}", figure(it, None)));
    let mut text = format!(
        "Against perfect play, {bot} wins {win}: {first} going first, and {second} going second."
    );
    if grade.mistakes > 0.0 {
        let mistakes = grade.mistakes;
        text += &format!(
            " It makes {about}{mistakes:.2} mistakes a game, which cost it {loss} of the games."
        );
    }
    text
}

pub(crate) fn tendency_in_words(tendency: &Tendency) -> Option<String> {
    let loss = figure(tendency.loss, tendency.margin);
    (tendency.loss > 0.0).then(|| format!("{} costs it {loss} of the games.", tendency.about))
}

pub(crate) fn theme_in_words(theme: &ThemeLoss) -> Option<String> {
    let loss = figure(theme.loss, theme.margin);
    (theme.loss > 0.0).then(|| format!("It loses {loss} of the games by {}.", theme.about))
}

pub(crate) fn pairing_in_words(pairing: &HeadToHead) -> Option<String> {
    let [one, two] = &pairing.bots;
    match &pairing.odds {
        None => Some(format!(
            "Left out: {one} against {two}, whose games last too long to work out."
        )),
        Some(odds) if odds.actions.is_none() => Some(unfinished(&format!("{one} and {two}"), odds)),
        Some(_) => None,
    }
}

pub(crate) fn habit_in_words(habit: &Habit<Position>) -> String {
    format!(
        "When it is {}, it chooses to {}, but it is better to {}. That costs {}, and comes up {:.1} times in 1000 games.",
        with_game!(habit.position, position => moment(&position, Seat::One)),
        habit.played.in_words(),
        habit.best.in_words(),
        cost(habit.cost),
        1000.0 * habit.visits,
    )
}

pub(crate) fn ranking_in_words(steady: usize, entries: usize) -> String {
    format!(
        "Fewer than half the entries are steady ({steady} of {entries}), so all are ranked by their figure against perfect play."
    )
}

pub(crate) fn standing_in_words(standing: &Standing, ranked_by: RankedBy) -> Option<String> {
    let place = match standing.rank {
        None => "So far".into(),
        Some(Rank::At(rank)) => format!("In place {rank}"),
        Some(Rank::Likely { rank, .. }) => format!("In about place {rank}"),
        Some(Rank::Between { best, worst }) => {
            format!("In place {} if it joined", places(best, worst))
        }
        Some(Rank::TooSlow) => "With no place".into(),
        Some(Rank::Yardstick) => "As the yardstick".into(),
    };
    let (win, rivals) = match (standing.win, ranked_by) {
        (Some(win), RankedBy::Field) => (figure(win, standing.margin), "the rest"),
        _ => (
            figure(standing.perfect?, standing.perfect_margin),
            "perfect play",
        ),
    };
    Some(format!(
        "{place}, {} wins {win} against {rivals}.",
        standing.called()
    ))
}

/// `2`, or `2 to 4`.
pub(crate) fn places(best: usize, worst: usize) -> String {
    if best == worst {
        best.to_string()
    } else {
        format!("{best} to {worst}")
    }
}

/// A chance, with its margin if it has one.
pub(crate) fn figure(chance: f64, margin: Option<f64>) -> String {
    let margin = margin.map(|margin| format!(" +/- {:.2}", 100.0 * margin));
    format!("{:.2}%{}", 100.0 * chance, margin.unwrap_or_default())
}

fn played(chance: f64, estimate: Option<Estimate>) -> String {
    let games = estimate.map(|it| format!(", by {} games", it.games));
    figure(chance, estimate.map(|it| it.margin())) + &games.unwrap_or_default()
}

fn about(estimate: Option<Estimate>) -> &'static str {
    if estimate.is_some() { "about " } else { "" }
}

fn unfinished(pair: &str, odds: &Odds) -> String {
    let chance = format!("{}{}", about(odds.estimate), figure(odds.unfinished, None));
    format!(
        "In {chance} of their games, {pair} come to scores from which neither can win. Such a game is a win for nobody."
    )
}

pub(crate) fn why_played(who: &str, why: &WhyPlayed) -> String {
    let why = match why {
        WhyPlayed::Asked => "--bot-live asks for that".into(),
        WhyPlayed::Changes => "it does not always give the same answer in the same position".into(),
        WhyPlayed::Differs => "it does not play the same way each time that it is started".into(),
        WhyPlayed::TooSlow(_) => "it is too slow to answer every question within the budget".into(),
        WhyPlayed::TooManyQuestions => {
            format!("exact figures would take over {MAX_QUESTIONS} questions")
        }
        WhyPlayed::Broke(error) => {
            let failure = error.message_about("it");
            format!("in a position that its games did not come to, {failure}")
        }
    };
    format!("{who} was judged by play, since {why}.")
}

pub(crate) fn sheets_missing(error: &Error) -> String {
    format!("Not all sheets were written: {error}.")
}

pub(crate) fn too_slow(who: &str, pace: Pace) -> String {
    let [to_start, to_answer] = [pace.to_start, pace.to_answer].map(duration);
    format!(
        "{who} is too slow for a place: it takes about {to_start} to start, and {to_answer} for each answer. Speed it up, or raise --bot-budget."
    )
}

fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{seconds:.1} s"),
        0.01.. => format!("{:.0} ms", 1000.0 * seconds),
        _ => format!("{:.2} ms", 1000.0 * seconds),
    }
}

pub(crate) const OUTSIDE_THE_FIELD: &str = "A bot that is judged by play has no rank, and counts in no other bot's figures. It is shown with the place that it would have if it joined.";

pub(crate) fn may_be_first(standing: &Standing) -> String {
    let called = standing.called();
    format!("The best bot may be {called}, which has no rank because it was judged by play.")
}

pub(crate) fn returns_none(position: &impl Listed) -> String {
    let moment = moment(position, Seat::One);
    format!(
        "Its function returns None in places, which was taken as a hold. One of them is when it is {moment}."
    )
}

pub(crate) fn out_of_time(bot: &str) -> String {
    format!("Bot {bot} spent its budget, which ended the match. Raise --bot-budget for more games.")
}

pub(crate) fn stopped_league(missing: usize) -> String {
    let missing = counted(missing, "bot");
    format!(
        "The league was stopped, with {missing} not yet examined. These figures are partial, so there are no ranks."
    )
}
