//! The targets up to which Pig is solved.

use super::rules::Pig;
use crate::base::{Cause, Error};

/// The highest target for which Pig is solved.
pub(super) const MAX_SOLVED_TARGET: u16 = 1000;

/// The same where scores can be wiped, which takes dozens of passes in place of one.
pub(super) const MAX_SOLVED_WIPE_TARGET: u16 = 200;

/// Refuses a target that is too high to solve.
pub(super) fn check_target(position: &Pig) -> Result<(), Error> {
    let (limit, rules) = if position.throws().can_wipe() {
        (MAX_SOLVED_WIPE_TARGET, " under these rules")
    } else {
        (MAX_SOLVED_TARGET, "")
    };
    if position.target() > limit {
        let message = format!(
            "perfect play, the coach and exact figures need a target of at most {limit}{rules}"
        );
        return Err(Cause::GameLimit(message).into());
    }
    Ok(())
}
