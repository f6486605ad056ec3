//! How far to trust a mean that rests on play.

use std::f64::consts::PI;

/// A margin may miss the truth this often.
pub(super) const RISK: f64 = 0.05;

/// The standard deviations that hold 95% of a normal distribution.
pub(super) const Z: f64 = 1.96;

/// One figure, as each of several runs found it. A run is a fresh process of each bot.
///
/// The games of a run need not be independent, as a bot may pick a plan when it starts. The runs are.
#[derive(Clone)]
pub(super) struct RunMeans {
    pub means: Vec<f64>,
    /// How many games the figure is worth in all.
    pub games: u64,
}

impl RunMeans {
    /// The mean of several figures, in each run that all of them have.
    pub fn mean_of(figures: &[Self]) -> Option<Self> {
        let runs = figures.iter().map(|it| it.means.len()).min()?;
        let fewest_games = figures.iter().map(|it| it.games).min()?;
        let of_run = |run: usize| mean(figures.iter().map(|it| it.means[run]));
        Some(Self {
            means: (0..runs).map(of_run).collect(),
            games: fewest_games * figures.len() as u64,
        })
    }

    pub fn mean(&self) -> f64 {
        mean(self.means.iter().copied())
    }

    /// The half-width of an interval that misses the truth with the chance [`RISK`].
    ///
    /// No margin is less than 3 / games: a result with that chance is never seen in one trial of twenty,
    /// so the games cannot rule it out.
    pub fn margin(&self) -> f64 {
        let runs = self.means.len();
        if runs < 2 {
            return 1.0;
        }
        let centre = self.mean();
        let squares: f64 = self.means.iter().map(|it| (it - centre).powi(2)).sum();
        let standard_error = (squares / (runs * (runs - 1)) as f64).sqrt();
        let margin = students_t(RISK, runs - 1) * standard_error;
        margin.max(3.0 / self.games as f64).min(1.0)
    }
}

pub(super) fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}

/// The distance from 0 beyond which Student's t distribution has the chance `risk`, on both sides together.
pub(super) fn students_t(risk: f64, freedom: usize) -> f64 {
    let (mut low, mut high) = (0.0, PI / 2.0);
    for _ in 0..50 {
        let angle = f64::midpoint(low, high);
        if chance_within(angle, freedom) < 1.0 - risk {
            low = angle;
        } else {
            high = angle;
        }
    }
    (freedom as f64).sqrt() * high.tan()
}

/// The chance that t is nearer to 0 than `sqrt(freedom) tan(angle)`, which is a finite series in the cosine.
fn chance_within(angle: f64, freedom: usize) -> f64 {
    let (sine, cosine) = angle.sin_cos();
    let is_odd = freedom % 2 == 1;
    let mut term = if is_odd { cosine } else { 1.0 };
    let mut series = 0.0;
    for power in (freedom % 2..freedom - 1).step_by(2) {
        series += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    if is_odd {
        2.0 / PI * (angle + sine * series)
    } else {
        sine * series
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_agrees_with_printed_tables() {
        for (risk, freedom, printed) in [
            (0.05, 1, 12.706),
            (0.05, 2, 4.303),
            (0.05, 3, 3.182),
            (0.05, 10, 2.228),
            (0.05, 29, 2.045),
            (0.001, 29, 3.659),
        ] {
            assert!(
                (students_t(risk, freedom) - printed).abs() < 1e-3,
                "{freedom}"
            );
        }
    }
}
