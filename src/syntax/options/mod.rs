//! `KEY=VALUE` options. Each is declared once, with its type, and that
//! declaration reads it, writes it and describes it.

mod kinds;

pub(crate) use kinds::{Choice, Domain, Integer, Kind, Pair, Seeds};

use crate::{
    error::{Error, Fault},
    game::Seat,
    reply::fields::{Fields, Value},
    text::{
        phrase::alternatives,
        quote,
        word::{is_blank, is_named},
    },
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
    /// Writes the field from which this option would read `value` back.
    #[inline]
    pub fn write(&self, value: K::Value, out: &mut impl Fields) {
        out.field(self.name, self.kind.show(value));
    }
}

/// The declaration of the option that says who plays a side. Its value is a
/// name that only a game can check.
pub(crate) struct SeatOpt {
    pub seat: Seat,
    /// Without one, a bot is required.
    pub default: Option<&'static str>,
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
            default: self.default.map(|value| self.kind.show(value)),
            about: self.about,
        }
    }
}

impl SeatOpt {
    pub const fn both([one, two]: [Option<&'static str>; 2]) -> [Self; 2] {
        [
            Self {
                seat: Seat::One,
                default: one,
            },
            Self {
                seat: Seat::Two,
                default: two,
            },
        ]
    }

    pub const fn key(seat: Seat) -> &'static str {
        ["p1", "p2"][seat.index()]
    }
}

impl Declared for SeatOpt {
    fn names(&self) -> (&'static str, &'static [&'static str]) {
        (Self::key(self.seat), &[])
    }

    fn describe(&self) -> Description {
        Description {
            domain: self.default.map_or(Domain::Bot, |_| Domain::Player),
            default: self.default.map(Value::from),
            about: ["player 1", "player 2"][self.seat.index()],
        }
    }
}

/// The keys and values of a command, as they were typed.
#[derive(Clone)]
pub(crate) struct Settings<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Settings<'a> {
    /// Refuses a key that is repeated, or is none of the `known` options of `command`.
    pub fn check(&self, known: &[&dyn Declared], command: [&str; 2]) -> Result<(), Error> {
        for (index, &(key, _)) in self.0.iter().enumerate() {
            let Some(option) = known.iter().find(|option| option.is_named(key)) else {
                return Err(Fault::UnknownOption {
                    word: quote::word(key),
                    command: command.join(" "),
                    options: alternatives(known.iter().map(|option| option.name())),
                }
                .into());
            };
            if self.0[..index].iter().any(|(key, _)| option.is_named(key)) {
                return Err(Fault::RepeatedOption(option.name()).into());
            }
        }
        Ok(())
    }

    /// The option's value as it was typed.
    pub fn text(&self, option: &dyn Declared) -> Option<&'a str> {
        let setting = self.0.iter().find(|(key, _)| option.is_named(key));
        setting.map(|&(_, text)| text)
    }

    /// The option's value, if it was given.
    pub fn given<K: Kind>(&self, option: &Opt<K>) -> Result<Option<K::Value>, Error> {
        let Some(text) = self.text(option) else {
            return Ok(None);
        };
        let value = option.kind.read(text)?.ok_or_else(|| Fault::BadValue {
            name: option.name,
            takes: option.kind.domain().to_string(),
            word: quote::word(text),
        })?;
        Ok(Some(value))
    }

    /// The option's value or its default. One without a default is required.
    pub fn get<K: Kind>(&self, option: &Opt<K>) -> Result<K::Value, Error> {
        let missing = || Fault::MissingOption {
            name: option.name,
            takes: option.kind.domain().to_string(),
        };
        Ok(self.given(option)?.or(option.default).ok_or_else(missing)?)
    }
}

/// The items of a list value.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(|item| item.trim_matches(is_blank))
}
