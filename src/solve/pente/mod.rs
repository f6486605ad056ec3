//! Exact values for Pente Grammai.
//!
//! Names and spots do not affect a value, and the sides mirror each other. So
//! a position is two nameless sides, the mover's first, and there are about 66,000.

mod layout;

mod sweep;

use std::sync::Arc;

use super::{SolveGame, recent::Recent};
use crate::{
    error::Error,
    game::{Pente, Variant},
};
use layout::Layout;

static RECENT: Recent<Solution> = Recent::new(4);

pub struct Solution {
    variant: Variant,
    layout: Layout,
    values: sweep::Values,
}

impl Solution {
    fn new(variant: Variant) -> Self {
        let layout = Layout::new(variant);
        let values = sweep::solve(&layout);
        Self {
            variant,
            layout,
            values,
        }
    }
}

impl SolveGame for Pente {
    type Values = Arc<Solution>;

    fn solve(&self) -> Result<Self::Values, Error> {
        let variant = self.variant();
        Ok(RECENT.get(|kept| kept.variant == variant, || Solution::new(variant)))
    }

    #[inline]
    fn is_solved_by(&self, solution: &Self::Values) -> bool {
        solution.variant == self.variant()
    }

    #[inline]
    fn value(&self, solution: &mut Self::Values) -> Option<f64> {
        self.die().is_none().then(|| {
            let (row, lane) = solution.layout.find(self.sides());
            solution.values[row][lane]
        })
    }
}
