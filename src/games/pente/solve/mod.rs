//! Exact values for Pente Grammai.
//!
//! Names and spots do not affect a value, and the sides mirror each other. So
//! a position is two nameless sides, the mover's first, and there are about 66,000.

mod layout;
mod sweep;

use std::sync::Arc;

use layout::Layout;

use crate::games::{
    pente::{rules::Pente, variant::Variant},
    recent::Recent,
};

/// There is room for all 18 variants, so a list of games never solves one twice.
static RECENT: Recent<Solution> = Recent::new(18);

struct Solution {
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

#[derive(Clone)]
pub struct Values(Arc<Solution>);

impl Values {
    pub(super) fn of(variant: Variant) -> Self {
        Self(RECENT.get(|kept| kept.variant == variant, || Solution::new(variant)))
    }

    pub(super) fn cover(&self, position: &Pente) -> bool {
        self.0.variant == position.variant()
    }

    /// Only positions before a roll are stored.
    pub(super) fn value(&self, position: &Pente) -> Option<f64> {
        position.die().is_none().then(|| {
            let (row, lane) = self.0.layout.find(position.sides());
            self.0.values[row][lane]
        })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Weak};

    use super::Values;
    use crate::games::pente::variant::{Extra, Variant};

    /// As in a list of kept games, no solution is in use while the next is asked for.
    #[test]
    fn six_variants_in_turn_are_each_solved_once() {
        let extras = [Extra::Both, Extra::Goal, Extra::None];
        let variants = [5, 10].map(|spots| extras.map(|extra| Variant::new(spots, extra).unwrap()));
        let solution = |&variant: &Variant| Arc::downgrade(&Values::of(variant).0);
        let first: Vec<Weak<_>> = variants.as_flattened().iter().map(solution).collect();
        for (variant, first) in variants.as_flattened().iter().zip(&first) {
            assert!(solution(variant).ptr_eq(first), "{variant:?}");
        }
    }
}
