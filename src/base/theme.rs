//! The kinds of mistake that a game has.

/// A kind of mistake.
#[derive(Debug, PartialEq)]
pub struct Theme {
    pub(crate) name: &'static str,
    /// The mistake, as a phrase.
    pub(crate) about: &'static str,
    /// What to do about it, in a sentence or two.
    pub(crate) advice: &'static str,
}

impl Theme {
    pub(crate) const OTHER: Self = Self {
        name: "other",
        about: "mistakes of no common kind",
        advice: "",
    };
}
