//! Hints and reviews, in sentences.

use crate::{
    base::{
        Action, Game, Narrator, Presented, Rating, Seat, Solver,
        text::{capitalised, cost, counted, percent, signed_percent},
    },
    games::with_game,
    play::review::{Chance, Summary, ThemedMistake, moment},
    protocol::Hint,
};

/// What one of the ratings of `hint` is worth. Those that come to the same are told with the first of them.
pub(crate) fn rating_in_words(hint: &Hint, rating: &Rating) -> Option<String> {
    let ratings = &hint.ratings;
    let actions = ratings.iter().map(|rating| rating.action);
    let alike: Vec<Action> = actions
        .filter(|&other| with_game!(hint.position, it => it.come_to_the_same(rating.action, other)))
        .collect();
    let actions = Action::any_in_words(&alike);
    let win = percent(rating.win);
    let is_vowel = win.starts_with('8') || win.starts_with("11.") || win.starts_with("18.");
    let chance = format!("{} {win} chance to win", if is_vowel { "an" } else { "a" });
    Some(match rating.action {
        action if action != alike[0] => return None,
        _ if ratings.len() == 1 => {
            format!("The only choice is to {actions}, with {chance}.")
        }
        action if action == ratings[0].action => {
            format!("Best is to {actions}, with {chance}.")
        }
        _ if rating.cost == 0.0 => format!("To {actions} is as good."),
        _ => format!("To {actions} gives {win}."),
    })
}

impl Narrator {
    /// A mistake and its reason.
    pub fn mistake(&self, themed: &ThemedMistake) -> Option<String> {
        let mistake = &themed.mistake;
        let (player, played, best) = (mistake.player, mistake.played, mistake.best);
        // A bot may have made it, whoever has that side now.
        let who = match (&themed.by, self.is_bot(player)) {
            (Some(bot), false) => format!("the bot {bot}, playing {} side,", self.whose(player)),
            (None, true) => format!("a person, playing {} side,", self.whose(player)),
            _ => self.name(player),
        };
        let moment = with_game!(&themed.position, position => moment(position, player));
        let explanation = with_game!(&themed.position, position => {
            position.explain(best, played, self, &mut Solver::new(position).ok()?)
        });
        Some(format!(
            "{}, {who} chose to {}. It was better to {}, by {}. {}",
            capitalised(&moment),
            played.in_words(),
            best.in_words(),
            cost(mistake.cost),
            explanation.text
        ))
    }

    /// A side's part in the game. Some of its `mistakes` may be by others than its present player.
    pub fn summary(&self, summary: &Summary, mistakes: &[ThemedMistake]) -> String {
        let seat = summary.player;
        let its_own = mistakes.iter().filter(|it| it.mistake.player == seat);
        let by_others = its_own
            .filter(|it| it.by.is_some() != self.is_bot(seat))
            .count();
        let decisions = counted(summary.decisions, "decision");
        let skill = match summary.mistakes {
            0 if summary.decisions == 0 => "no decisions".into(),
            0 => format!("no mistakes in {decisions}"),
            mistakes => format!(
                "{} in {decisions}, costing {}",
                counted(mistakes, "mistake"),
                cost(summary.cost)
            ),
        };
        let luck = signed_percent(summary.luck);
        let other = if self.is_bot(seat) { "person" } else { "bot" };
        self.opening(&match by_others {
            0 => format!("{} made {skill}. Luck: {luck}.", self.name(seat)),
            _ => format!(
                "{} side made {skill}; a {other} made {by_others} of them. Luck: {luck}.",
                self.whose(seat)
            ),
        })
    }

    pub fn chance(&self, chance: &Chance) -> String {
        let seat = self.person().unwrap_or(Seat::One);
        let [start, now] =
            [chance.start(), chance.now()].map(|chance| percent(seen_by(seat, chance)));
        let ending = chance
            .resigner
            .map(|seat| format!(", and there {} resigned", self.name(seat)));
        let whose = self.opening(&self.whose(seat));
        let ending = ending.unwrap_or_default();
        format!("{whose} chance to win went from {start} to {now}{ending}.")
    }
}

/// `seat`'s chance, given player 1's.
pub(crate) fn seen_by(seat: Seat, chance: f64) -> f64 {
    match seat {
        Seat::One => chance,
        Seat::Two => 1.0 - chance,
    }
}
