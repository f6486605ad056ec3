use super::Place;
use crate::game::{Impossible, Seat};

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
        spots: Place::MAX_SPOTS,
        extra: Extra::Both,
    };

    /// A sacred line holds `spots` pieces, 5 to 10, base included.
    pub fn new(spots: u8, extra: Extra) -> Result<Self, Impossible> {
        if (Self::MIN_SPOTS..=Place::MAX_SPOTS).contains(&spots) {
            Ok(Self { spots, extra })
        } else {
            Err(Impossible::OutOfRange {
                name: "spots",
                min: Self::MIN_SPOTS.into(),
                max: Place::MAX_SPOTS.into(),
            })
        }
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
    #[inline]
    pub(crate) fn earns_extra_turn(self, seat: Seat, square: u8) -> bool {
        match self.extra {
            Extra::Both => Place::is_sacred(square),
            Extra::Goal => square == Place::goal(seat),
            Extra::None => false,
        }
    }
}
