//! Exact win chances, computed when first needed. `docs/solvers.md` has the
//! method and the error bound.

mod pente;
mod pig;
mod recent;
#[cfg(test)]
mod reference;
mod solver;
#[cfg(test)]
mod tests;

pub(crate) use solver::Solvable;
pub use solver::{Rating, Solver};
