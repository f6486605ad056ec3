//! People's names.

use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};

use super::kinds::{Domain, Kind, MAX_NAME, items};
use crate::base::{
    error::{Cause, Error},
    fields::{SPACE, Value},
    text::quote,
};

/// What a name may have besides letters, accents and digits. Phones type the curly apostrophes.
const PUNCTUATION: &str = " _-.'’‘";

/// A name for each player.
pub(crate) struct Names;

impl Names {
    /// The name without the spaces round it. Nothing in a name can end a field, steer a
    /// terminal or attach itself to what stands before it.
    pub fn check(name: &str) -> Result<String, Error> {
        let name = name.trim_matches(' ');
        let Some(flaw) = flaw(name) else {
            return Ok(name.into());
        };
        Err(Cause::BadName {
            name: quote::text(name),
            flaw,
            form: format!(
                "1 to {MAX_NAME} letters, digits or any of _ - . ' and {SPACE} for a space"
            ),
        }
        .into())
    }
}

fn flaw(name: &str) -> Option<String> {
    if let Some(refused) = name.chars().find(|&c| !is_allowed(c)) {
        Some(format!("has {}", quote::text(&refused.to_string())))
    } else if name.is_empty() {
        Some("is empty".into())
    } else if name.starts_with(is_accent) {
        Some("begins with an accent".into())
    } else if name.chars().count() > MAX_NAME {
        Some(format!("has more than {MAX_NAME} characters"))
    } else {
        None
    }
}

fn is_allowed(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Letter
        || c.general_category() == GeneralCategory::DecimalNumber
        || is_accent(c)
        || PUNCTUATION.contains(c)
}

fn is_accent(c: char) -> bool {
    c.general_category_group() == GeneralCategoryGroup::Mark
}

impl Kind for Names {
    type Value = [String; 2];

    fn read(&self, text: &str) -> Result<Option<[String; 2]>, Error> {
        let names = items(text).map(|item| Self::check(&item.replace(SPACE, " ")));
        let names: Vec<String> = names.collect::<Result<_, _>>()?;
        Ok(names.try_into().ok())
    }

    fn show(&self, names: [String; 2]) -> Value {
        Value::List(names.map(Value::Spaced).into())
    }

    fn domain(&self) -> Domain {
        Domain::Names
    }
}
