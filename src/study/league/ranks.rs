//! The place of one figure among others.

use crate::base::TIE;

/// Where a bot's true figure lies. For an exact figure, that is one point.
#[derive(Clone, Copy)]
pub(super) struct Interval {
    pub centre: f64,
    pub margin: f64,
}

impl Interval {
    /// A figure that could not be worked out comes last.
    pub fn new(figure: Option<f64>, margin: Option<f64>) -> Self {
        Self {
            centre: figure.unwrap_or(-1.0),
            margin: margin.unwrap_or(0.0),
        }
    }

    /// One more than the number of `others` whose figure is better.
    pub fn rank(self, others: &[Self]) -> usize {
        place(others, |other| other.centre > self.centre + TIE)
    }

    /// The best and the worst rank that the margins allow.
    pub fn range(self, others: &[Self]) -> [usize; 2] {
        let lead = |other: &Self| other.centre - self.centre;
        let doubt = |other: &Self| other.margin + self.margin;
        [
            place(others, |other| lead(other) - doubt(other) > TIE),
            place(others, |other| lead(other) + doubt(other) > TIE),
        ]
    }
}

fn place(others: &[Interval], is_ahead: impl Fn(&Interval) -> bool) -> usize {
    1 + others.iter().filter(|other| is_ahead(other)).count()
}

#[cfg(test)]
mod tests {
    use super::Interval;

    #[test]
    fn equal_figures_share_a_rank_and_only_a_margin_gives_a_range() {
        let exact = [0.49, 0.48, 0.48, 0.3].map(|it| Interval::new(Some(it), None));
        assert_eq!(exact.map(|it| it.rank(&exact)), [1, 2, 2, 4]);
        assert_eq!(exact[1].range(&exact), [2, 2]);
        let rough = Interval::new(Some(0.485), Some(0.1));
        assert_eq!((rough.rank(&exact), rough.range(&exact)), (2, [1, 4]));
    }
}
