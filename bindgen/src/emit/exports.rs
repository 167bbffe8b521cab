//! Writes what a library's public module re-exports.
//!
//! rustc only says that an item is configured out if the very module that a path names has it under a false cfg. So
//! each item that some release lacks is also re-exported by name.

use std::collections::BTreeMap;

use super::gates;
use crate::api::Kind;
use crate::merge::{Merged, Model};

pub fn rust(model: &Model<'_>, merged: &Merged<'_>) -> String {
    let unit = &merged.unit.name;
    let mut text = format!("\npub use crate::generated::{unit}::*;\n");
    if merged.unit.has_keys() {
        text += "#[doc(no_inline)]\npub use crate::attr;\n";
    }
    for part in merged.unit.uses.iter().map(|used| &model.0[used.as_str()]).chain([merged]) {
        for ((releases, is_enumerator), names) in groups(part) {
            let gate = gates::attribute(part.axis, |index| releases[index]);
            if !gate.is_empty() {
                let hidden = if is_enumerator { "#[cfg_attr(doc, doc(hidden))]\n" } else { "" };
                let lines = gates::indent(&String::from_iter(names.iter().map(|name| format!("{name},\n"))));
                text += &format!(
                    "\n{gate}{hidden}#[allow(deprecated)]\npub use crate::generated::{unit}::{{\n{lines}}};\n"
                );
            }
        }
    }
    text
}

/// The names, by the releases that have them and by whether they are enumerators in the newest.
fn groups<'a>(merged: &'a Merged<'_>) -> BTreeMap<(Vec<bool>, bool), Vec<&'a str>> {
    let mut kinds = BTreeMap::<&str, Vec<Option<Kind>>>::new();
    for ((kind, name), timeline) in &merged.items {
        let by_release = kinds.entry(name).or_insert_with(|| vec![None; timeline.len()]);
        by_release
            .iter_mut()
            .zip(timeline)
            .filter(|(_, item)| item.is_some())
            .for_each(|(slot, _)| *slot = Some(*kind));
    }
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (name, kinds) in kinds {
        let is_enumerator = kinds.iter().flatten().last() == Some(&Kind::Enumerator);
        groups.entry((kinds.iter().map(Option::is_some).collect(), is_enumerator)).or_default().push(name);
    }
    groups
}
