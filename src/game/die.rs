/// A face of the six-sided die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die(u8);

impl Die {
    /// The faces 1 to 6, in order.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The face with this many pips, if there is one.
    pub const fn new(pips: u8) -> Option<Self> {
        match pips {
            1..=6 => Some(Self(pips)),
            _ => None,
        }
    }

    /// 1 to 6.
    #[inline]
    pub const fn pips(self) -> u8 {
        self.0
    }
}
