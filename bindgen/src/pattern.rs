//! Regular expressions for names, as the TOML files spell them.

use std::collections::BTreeMap;

use regex::Regex;
use serde::Deserialize;

/// A regular expression that must match a whole name.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Pattern(Regex);

impl TryFrom<String> for Pattern {
    type Error = regex::Error;

    fn try_from(text: String) -> Result<Self, regex::Error> {
        Regex::new(&format!("^(?:{text})$")).map(Self)
    }
}

impl Pattern {
    pub fn matches(&self, name: &str) -> bool {
        self.0.is_match(name)
    }

    /// `template` with what the groups match in `name`, if that matches.
    pub fn expand(&self, name: &str, template: &str) -> Option<String> {
        let mut text = String::new();
        self.0.captures(name)?.expand(template, &mut text);
        Some(text)
    }
}

/// A table whose keys are patterns.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "BTreeMap<String, String>")]
pub struct Rules(Vec<(Pattern, String)>);

impl TryFrom<BTreeMap<String, String>> for Rules {
    type Error = regex::Error;

    fn try_from(table: BTreeMap<String, String>) -> Result<Self, regex::Error> {
        let rules = table.into_iter().map(|(key, value)| Ok((key.try_into()?, value)));
        rules.collect::<Result<_, _>>().map(Self)
    }
}

impl Rules {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(pattern, _)| pattern.matches(name)).map(|(_, value)| value.as_str())
    }
}

/// Whether an optional pattern is there and matches.
pub fn matches(pattern: &Option<Pattern>, name: &str) -> bool {
    pattern.as_ref().is_some_and(|pattern| pattern.matches(name))
}
