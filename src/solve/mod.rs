//! Exact win chances, computed when first needed. `docs/solvers.md` has the
//! method and the error bound.

mod pente;
mod pig;
mod recent;
mod solver;

pub use solver::{Rating, Solver};
pub(crate) use solver::{SolveGame, TIE};
