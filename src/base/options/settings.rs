//! The options of a command as they were typed, and how a declaration reads them.

use super::{
    declared::{Declared, Opt},
    kinds::Kind,
};
use crate::base::{
    error::{Cause, Error},
    text::{alternatives, is_named, number, quote},
};

/// The keys and values of a command, as they were typed.
#[derive(Clone, Default)]
pub(crate) struct Settings<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Settings<'a> {
    /// Refuses a key that is repeated, or is none of the `known` options of `command`.
    pub fn check(&self, known: &[&dyn Declared], command: [&str; 2]) -> Result<(), Error> {
        for (index, &(key, _)) in self.0.iter().enumerate() {
            let Some(option) = known.iter().find(|option| option.is_named(key)) else {
                let is_seat = key
                    .strip_prefix(['p', 'P'])
                    .and_then(number::<u64>)
                    .is_some_and(|seat| seat > 2);
                if is_seat || key.eq_ignore_ascii_case("players") {
                    return Err(Cause::TwoPlayers(quote::word(key)).into());
                }
                return Err(Cause::UnknownOption {
                    word: quote::word(key),
                    command: command.join(" "),
                    options: alternatives(known.iter().map(|option| option.name())),
                }
                .into());
            };
            if self.0[..index].iter().any(|(key, _)| option.is_named(key)) {
                return Err(Cause::RepeatedOption(option.name()).into());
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
        let is_typed = |alias: &&&str| self.0.iter().any(|(key, _)| is_named(key, alias, &[]));
        let name = option.aliases.iter().find(is_typed).unwrap_or(&option.name);
        let bad_value = || Cause::bad_value(name, option.kind.domain(), text);
        option.kind.read(text)?.ok_or_else(bad_value).map(Some)
    }

    /// The option's value or its default. One without a default is required.
    pub fn get<K: Kind>(&self, option: &Opt<K>) -> Result<K::Value, Error> {
        let missing = || Cause::MissingOption {
            name: option.name,
            takes: option.kind.domain().to_string(),
        };
        let value = self.given(option)?.or(option.default.clone());
        Ok(value.ok_or_else(missing)?)
    }
}
