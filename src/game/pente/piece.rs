use crate::game::Seat;

/// One of the ten pieces: `1` to `5` are player 1's, `A` to `E` player 2's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(u8);

const NAMES: &[u8; Piece::COUNT] = b"12345ABCDE";

impl Piece {
    pub(crate) const PER_SIDE: usize = 5;
    pub(crate) const COUNT: usize = 2 * Self::PER_SIDE;

    /// Every piece, `1` to `5` and then `A` to `E`.
    pub const ALL: [Self; 10] = {
        let mut all = [Self(0); Self::COUNT];
        let mut index = 0;
        while index < Self::COUNT {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The piece with this name, in either letter case.
    pub fn named(name: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|piece| piece.name().eq_ignore_ascii_case(&name))
    }

    /// One side's pieces, in order.
    #[inline]
    pub fn of(seat: Seat) -> &'static [Self] {
        &Self::ALL[seat.index() * Self::PER_SIDE..][..Self::PER_SIDE]
    }

    /// `'1'` to `'5'` or `'A'` to `'E'`.
    #[inline]
    pub fn name(self) -> char {
        char::from(NAMES[self.index()])
    }

    /// The side that moves it.
    #[inline]
    pub fn owner(self) -> Seat {
        Seat::BOTH[usize::from(self.index() >= Self::PER_SIDE)]
    }

    /// Its place in [`Piece::ALL`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
