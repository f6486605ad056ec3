//! The rules that can vary.

use super::ring;
use crate::base::{BadPosition, Seat};

/// Which sacred lines earn another turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Extra {
    /// Either line.
    Both,
    /// Only the mover's goal line.
    Goal,
    /// Neither, as in Ulrich Schädler's reconstruction of 2009.
    None,
}

/// The rules of Pente Grammai that can vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    spots: u8,
    extra: Extra,
}

impl Variant {
    /// A shorter line could not hold a whole side, so nobody could win.
    pub(crate) const MIN_SPOTS: u8 = 5;

    /// Lines that hold ten pieces, both of which earn another turn.
    pub const STANDARD: Self = Self {
        spots: ring::MAX_SPOTS,
        extra: Extra::Both,
    };

    /// A sacred line holds `spots` pieces, 5 to 10, base included.
    pub fn new(spots: u8, extra: Extra) -> Result<Self, BadPosition> {
        BadPosition::check_range(
            "spots",
            spots.into(),
            Self::MIN_SPOTS.into(),
            ring::MAX_SPOTS.into(),
        )?;
        Ok(Self { spots, extra })
    }

    /// How many pieces a sacred line holds, base included.
    pub const fn spots(self) -> u8 {
        self.spots
    }

    /// Which sacred lines earn another turn.
    pub const fn extra(self) -> Extra {
        self.extra
    }

    /// Whether `seat` goes again after landing on `square`.
    pub(crate) fn earns_extra_turn(self, seat: Seat, square: u8) -> bool {
        match self.extra {
            Extra::Both => ring::is_sacred(square),
            Extra::Goal => square == ring::goal(seat),
            Extra::None => false,
        }
    }
}
