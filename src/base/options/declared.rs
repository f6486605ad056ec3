//! The declaration of an option.

use super::{
    form::Form,
    kinds::{Domain, Kind},
};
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
    /// `None` if a form for a new game does not ask for it.
    pub form: Option<Form>,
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
            form: None,
        }
    }

    /// The same option, which a form for a new game asks for.
    pub const fn asked(mut self, form: Form) -> Self {
        self.form = Some(form);
        self
    }

    /// Writes the field from which this option would read `value` back.
    pub fn write(&self, value: K::Value, out: &mut impl Fields) {
        out.field(self.name, self.kind.show(value));
    }

    /// The same, for an option that lines name only where it is not as usual.
    pub fn write_unless_default(&self, value: K::Value, out: &mut impl Fields)
    where
        K::Value: PartialEq,
    {
        if self.default.as_ref() != Some(&value) {
            self.write(value, out);
        }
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

    fn form(&self) -> Option<Form> {
        None
    }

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

    fn form(&self) -> Option<Form> {
        self.form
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
