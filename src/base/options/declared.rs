//! The declaration of an option.

use super::kinds::{Domain, Kind};
use crate::base::{
    fields::{Fields, Value},
    text::is_named,
};

/// The declaration of an option.
pub(crate) struct Opt<K: Kind> {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub kind: K,
    pub default: Option<K::Value>,
    pub about: &'static str,
}

impl<K: Kind> Opt<K> {
    pub const fn new(
        name: &'static str,
        kind: K,
        default: Option<K::Value>,
        about: &'static str,
    ) -> Self {
        Self {
            name,
            aliases: &[],
            kind,
            default,
            about,
        }
    }

    /// Writes the field from which this option would read `value` back.
    pub fn write(&self, value: K::Value, out: &mut impl Fields) {
        out.field(self.name, self.kind.show(value));
    }
}

/// The declaration of an option that names players, which only the engine can check.
pub(crate) struct PlayerOpt {
    pub name: &'static str,
    pub domain: Domain,
    /// Without one, the option is required.
    pub default: Option<&'static str>,
    pub about: &'static str,
}

/// An option of any type, for lists.
pub(crate) trait Declared: Sync {
    fn names(&self) -> (&'static str, &'static [&'static str]);
    fn describe(&self) -> Description;

    fn name(&self) -> &'static str {
        self.names().0
    }

    fn is_named(&self, key: &str) -> bool {
        let (name, aliases) = self.names();
        is_named(key, name, aliases)
    }
}

pub(crate) struct Description {
    pub domain: Domain,
    pub default: Option<Value>,
    pub about: &'static str,
}

impl<K: Kind> Declared for Opt<K> {
    fn names(&self) -> (&'static str, &'static [&'static str]) {
        (self.name, self.aliases)
    }

    fn describe(&self) -> Description {
        Description {
            domain: self.kind.domain(),
            default: self.default.clone().map(|value| self.kind.show(value)),
            about: self.about,
        }
    }
}

impl Declared for PlayerOpt {
    fn names(&self) -> (&'static str, &'static [&'static str]) {
        (self.name, &[])
    }

    fn describe(&self) -> Description {
        Description {
            domain: self.domain.clone(),
            default: self.default.map(Value::from),
            about: self.about,
        }
    }
}
