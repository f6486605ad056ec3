//! The commands that take a game and its options.

use crate::base::text::named_enum;

/// What a game and its options are named for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    New,
    Puzzle,
    Study(StudyKind),
}

named_enum! {
    /// A command that studies bots.
    pub(crate) enum StudyKind {
        Match = "match",
        Odds = "odds",
        Grade = "grade",
        League = "league",
        Policy = "policy",
        Solo = "solo",
    }
}

impl Purpose {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::New, Self::Puzzle]
            .into_iter()
            .chain(StudyKind::ALL.iter().copied().map(Self::Study))
    }

    pub const fn verb(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Puzzle => "puzzle",
            Self::Study(kind) => kind.as_str(),
        }
    }
}

impl StudyKind {
    /// Whether every game has it. The others are for the games that declare them.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Match | Self::Odds | Self::Grade | Self::League)
    }
}
