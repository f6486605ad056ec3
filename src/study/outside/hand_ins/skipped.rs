//! Why a file or folder is no entry.

use super::kind::Kind;
use crate::base::text::{named_enum, quote};

named_enum! {
    pub(crate) enum Skip {
        Document = "document",
        Hidden = "hidden",
        Archive = "archive",
        Language = "language",
        Notebook = "notebook",
        NoFunction = "no-function",
        Empty = "empty",
        Module = "module",
        Earlier = "earlier",
        Second = "second",
        Beside = "beside",
    }
}

impl Skip {
    /// Why a file of this kind cannot be run, given that it cannot.
    pub(super) fn for_kind(kind: Kind) -> Self {
        match kind {
            Kind::Python | Kind::Other => Self::NoFunction,
            Kind::Notebook => Self::Notebook,
            Kind::Hidden => Self::Hidden,
            Kind::OtherLanguage => Self::Language,
            Kind::Archive => Self::Archive,
            Kind::Document | Kind::Receipt | Kind::Litter => Self::Document,
            Kind::Folder => Self::Empty,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Skipped {
    /// As it was listed.
    pub path: String,
    /// Without any folder around the whole class.
    pub file: String,
    pub why: Skip,
}

impl Skipped {
    pub fn sentence(&self) -> String {
        format!("Skipped {}, which {}.", self.quoted(), self.clause())
    }

    /// For a pupil who has handed in nothing else.
    pub(super) fn as_flaw(&self) -> String {
        format!("{} {}.", self.quoted(), self.clause())
    }

    /// A school's names are long, and the pupil's is in the middle, so none is cut short.
    fn quoted(&self) -> String {
        format!("'{}'", quote::printable(&self.file))
    }

    fn clause(&self) -> &'static str {
        match self.why {
            Skip::Document => "is not a program",
            Skip::Hidden => "is hidden; take the dot off the start of its name",
            Skip::Archive => "is an archive; unpack it, and put its files in its place",
            Skip::Language => {
                "is not Python. --functions is for Python; for another language use --bots in a terminal, \
                 as in --bots class=\"java {}\""
            }
            Skip::Notebook => "is a notebook; --functions takes those",
            Skip::NoFunction => "does not define the function",
            Skip::Empty => "is empty",
            Skip::Module => "entries import, and which does not define the function",
            Skip::Earlier => "the same pupil has replaced by a later attempt",
            Skip::Second => "defines the function too; another file of that pupil's counts",
            Skip::Beside => "lies beside the file of that pupil's that counts",
        }
    }
}
