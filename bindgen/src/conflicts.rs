//! Finds what would make a library of one release misread a program built for another.

use std::collections::{BTreeMap, BTreeSet};

use crate::api::Kind;
use crate::config::matches;
use crate::merge::{Merged, Model};
use crate::syntax;

/// Describes each name whose value or resolved type differs between the releases at `old` and
/// `new`, and each number that has passed to another enumerator.
pub fn between(model: &Model<'_>, merged: &Merged<'_>, old: usize, new: usize) -> Vec<String> {
    let stable = |name: &str| !matches(&merged.unit.volatile, name);
    let mut conflicts = Vec::new();
    for (key, before) in merged.apis[old].iter().filter(|(key, _)| stable(&key.1)) {
        let Some(after) = merged.apis[new].get(key).filter(|&after| after != before) else {
            continue;
        };
        if model.resolve(merged, old, before) != model.resolve(merged, new, after) {
            conflicts.push(format!("{} changes from `{before}` to `{after}`", key.1));
        }
    }
    let names_by_number = |index: usize| {
        let mut names = BTreeMap::<_, BTreeSet<&str>>::new();
        for ((kind, name), detail) in &merged.apis[index] {
            if let (Kind::Enumerator, true, Ok(number)) = (kind, stable(name), syntax::typed_value(detail)) {
                names.entry(number).or_default().insert(name);
            }
        }
        names
    };
    let later = names_by_number(new);
    for (number @ (owner, value), before) in names_by_number(old) {
        let Some(after) = later.get(&number).filter(|after| after.is_disjoint(&before)) else {
            continue;
        };
        // A release that has an old and a new name for it shows a mere renaming.
        let has_both = |index| {
            names_by_number(index)
                .get(&number)
                .is_some_and(|names| !names.is_disjoint(&before) && !names.is_disjoint(after))
        };
        if !(old + 1..new).any(has_both) {
            conflicts.push(format!("{owner} {value} passes from {before:?} to {after:?}"));
        }
    }
    conflicts
}
