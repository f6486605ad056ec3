//! Adds up a player's mistakes: by action, by theme and by position.

use crate::base::{Action, Diagnosis, MainCause, Seat, Solvable, Solver, Theme};

/// How many habits a grade lists.
const LISTED: usize = 10;

/// A mistake that a player makes whenever it can.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Habit<G> {
    /// Where, with the player as player 1.
    pub position: G,
    /// What it does.
    pub played: Action,
    /// What is best.
    pub best: Action,
    /// The win chance that it gives away each time.
    pub cost: f64,
    /// How often that happens in a game, on average.
    pub visits: f64,
    /// `cost` times `visits`.
    pub loss: f64,
}

impl<G> Habit<G> {
    pub(crate) fn map<H>(self, change: impl FnOnce(G) -> H) -> Habit<H> {
        Habit {
            position: change(self.position),
            played: self.played,
            best: self.best,
            cost: self.cost,
            visits: self.visits,
            loss: self.loss,
        }
    }
}

/// The mistakes of one action, or of one theme.
#[derive(Clone, Copy, Default)]
pub(super) struct Part {
    pub visits: f64,
    pub loss: f64,
    pub margin: Option<f64>,
}

impl Part {
    fn add<G>(&mut self, habit: &Habit<G>) {
        self.visits += habit.visits;
        self.loss += habit.loss;
    }
}

pub(super) struct Mistakes<G: Solvable> {
    solver: Solver<G>,
    diagnosis: Option<Box<dyn Diagnosis<G>>>,
    pub tendencies: Vec<(Action, Part)>,
    /// Every mistake is in one of these.
    pub themes: Vec<(&'static Theme, Part)>,
    /// Those that lose most, in that order.
    pub habits: Vec<Habit<G>>,
}

impl<G: Solvable> Mistakes<G> {
    pub fn new(rules: &G, solver: Solver<G>) -> Self {
        let themes = G::THEMES.iter().chain([&Theme::OTHER]);
        Self {
            solver,
            diagnosis: rules.diagnosis(),
            tendencies: G::TENDENCIES
                .iter()
                .map(|&(action, _)| (action, Part::default()))
                .collect(),
            themes: themes.map(|it| (it, Part::default())).collect(),
            habits: Vec::new(),
        }
    }

    /// Player 1 comes to `position` so many times in a game, and takes each action of `choice` as often as the others.
    pub fn judge(&mut self, position: &G, choice: &[Action], visits: f64) {
        let legal = position.legal();
        if legal.len() == 1 {
            return;
        }
        let visits_of_each = visits / choice.len() as f64;
        let mut ratings = self.solver.rate(position, Seat::One, legal).peekable();
        let Some(best) = ratings.peek().map(|rating| rating.action) else {
            return;
        };
        for rating in ratings.filter(|rating| choice.contains(&rating.action)) {
            let played = rating.action;
            if let Some(diagnosis) = &mut self.diagnosis {
                diagnosis.note(position, played, visits_of_each, rating.cost);
            }
            // Actions that come to the same are one habit, which goes by the first of them.
            let alike = || {
                choice
                    .iter()
                    .filter(|&&other| position.come_to_the_same(played, other))
            };
            if rating.cost > 0.0 && alike().next() == Some(&played) {
                let visits = visits_of_each * alike().count() as f64;
                self.add(Habit {
                    position: *position,
                    played,
                    best,
                    cost: rating.cost,
                    visits,
                    loss: rating.cost * visits,
                });
            }
        }
    }

    fn add(&mut self, habit: Habit<G>) {
        let theme = habit
            .position
            .theme(habit.best, habit.played, &mut self.solver);
        if let Some((_, part)) = self.themes.iter_mut().find(|(it, _)| it.name == theme.name) {
            part.add(&habit);
        }
        if let Some((_, part)) = self
            .tendencies
            .iter_mut()
            .find(|(it, _)| *it == habit.played)
        {
            part.add(&habit);
        }
        let place = self
            .habits
            .partition_point(|listed| listed.loss >= habit.loss);
        if place < LISTED && habit.loss > 0.0 {
            self.habits.insert(place, habit);
            self.habits.truncate(LISTED);
        }
    }

    /// How many are made in a game, on average.
    pub fn count(&self) -> f64 {
        self.themes.iter().map(|(_, part)| part.visits).sum()
    }

    /// Each tendency, and then each theme.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut Part> {
        let tendencies = self.tendencies.iter_mut().map(|(_, part)| part);
        tendencies.chain(self.themes.iter_mut().map(|(_, part)| part))
    }

    /// Makes the losses add up to `true_loss`.
    ///
    /// A tie costs nothing, so where a game drags on for a million turns, the sum of the costs drifts
    /// from the true loss. The drift goes with the visits, and is taken from the part that has most.
    pub fn settle_at(&mut self, true_loss: f64) {
        fn take_from_most_visited<T>(parts: &mut [(T, Part)], drift: f64) {
            let parts = parts.iter_mut().map(|(_, part)| part);
            if let Some(part) = parts.max_by(|a, b| a.visits.total_cmp(&b.visits)) {
                part.loss = (part.loss - drift).max(0.0);
            }
        }
        let drift = self.themes.iter().map(|(_, part)| part.loss).sum::<f64>() - true_loss;
        take_from_most_visited(&mut self.tendencies, drift);
        take_from_most_visited(&mut self.themes, drift);
    }

    /// A theme as a phrase.
    pub fn about(&self, theme: &Theme) -> &'static str {
        match &self.diagnosis {
            Some(diagnosis) if *theme == Theme::OTHER => diagnosis.other_mistakes(),
            _ => theme.about,
        }
    }

    pub fn gross_cause(&self) -> Option<MainCause> {
        self.diagnosis.as_ref()?.main_cause()
    }
}
