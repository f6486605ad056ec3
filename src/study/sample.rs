//! What some games say about a win chance, once the luck is taken out.
//!
//! Luck averages to zero, so any multiple of it may be taken from a game's result. The multiple
//! is fitted to the earlier games alone, which keeps the mean unbiased however few there are.

use crate::base::{Action, Estimate, Odds};

/// The standard deviations that hold 95% of a normal distribution.
pub(super) const Z: f64 = 1.96;

/// The most that a game's result can vary. The fit begins with one such game that was all luck.
const WIDEST: f64 = 0.25;

/// One game, as player 1 sees it.
pub(super) struct Outcome<G> {
    /// `None` if the game could not end.
    pub has_won: Option<bool>,
    /// The win chance that the dice brought, beyond the average.
    pub luck: f64,
    pub actions: usize,
    /// Each position in which it went wrong, and how.
    pub mistakes: Vec<(G, Action)>,
}

/// Sums over games that take their two starts by turns.
#[derive(Clone, Default)]
pub(super) struct Sample {
    pub games: u64,
    unfinished: u64,
    actions: f64,
    /// Of results, luck, their products and the squares of luck.
    fit: [f64; 4],
    /// Of the results without luck, for each start, and of their squares.
    sums: [f64; 2],
    squares: f64,
}

impl Sample {
    pub fn add<G>(&mut self, game: &Outcome<G>) {
        let result = game.has_won.map_or(0.5, f64::from);
        let luck = game.luck;
        let [results, lucks, products, squares] = self.fit;
        let count = self.games.max(1) as f64;
        let weight = (WIDEST + products - results * lucks / count)
            / (WIDEST + squares - lucks * lucks / count);
        let skill = result - weight * luck;
        self.sums[self.games as usize % 2] += skill;
        self.squares += skill * skill;
        let terms = [result, luck, result * luck, luck * luck];
        self.fit = std::array::from_fn(|at| self.fit[at] + terms[at]);
        self.games += 1;
        self.unfinished += u64::from(game.has_won.is_none());
        self.actions += game.actions as f64;
    }

    /// Player 1's chance from each start.
    pub fn chances(&self) -> [f64; 2] {
        self.sums.map(|sum| 2.0 * sum / self.games as f64)
    }

    pub fn odds(&self) -> Option<Odds> {
        let count = self.games as f64;
        let [odd, even] = self.chances();
        let variance = match self.games {
            0 => return None,
            1 | 2 => WIDEST,
            _ => (self.squares - count * (odd * odd + even * even) / 2.0) / (count - 2.0),
        };
        Some(Odds {
            win: odd.midpoint(even).clamp(0.0, 1.0),
            actions: match self.unfinished {
                0 => self.actions / count,
                _ => f64::INFINITY,
            },
            unfinished: self.unfinished as f64 / count,
            estimate: Some(Estimate::new(variance, self.games)),
        })
    }
}

impl Estimate {
    /// For the mean of a figure that has this `variance` from game to game.
    pub(super) fn new(variance: f64, games: u64) -> Self {
        let variance = variance.max(0.0) / games as f64;
        Self { games, variance }
    }

    /// The half-width of the figure's 95% interval.
    pub fn margin(&self) -> f64 {
        margin([*self], 1).unwrap_or_default()
    }
}

/// That of the mean of `count` figures, if any are `estimates`. What comes up in one game in
/// n / 3 is missed by n games one time in twenty, so no margin is less than that.
pub(super) fn margin(estimates: impl IntoIterator<Item = Estimate>, count: usize) -> Option<f64> {
    let parts = estimates.into_iter().map(|it| (it.variance, it.games));
    let (variance, fewest) = parts.reduce(|a, b| (a.0 + b.0, a.1.min(b.1)))?;
    Some(((Z * variance.sqrt()).max(3.0 / fewest as f64) / count as f64).min(1.0))
}
