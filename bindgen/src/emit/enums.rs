//! Writes each enum once, with single enumerators gated, and what goes with it.

use std::fmt::Write;

use anyhow::Result;

use super::gates;
use crate::api::{Key, Kind};
use crate::config::matches;
use crate::merge::{Merged, Timeline};
use crate::syntax;

/// One value of one enumerator.
struct Enumerator<'a> {
    value: i128,
    key: &'a Key,
    timeline: &'a Timeline,
    releases: Vec<usize>,
}

pub fn emit(merged: &Merged<'_>, key: &Key, timeline: &Timeline) -> Result<String> {
    let (unit, axis, name) = (merged.unit, merged.axis, &key.1);
    let releases: Vec<_> = (0..timeline.len()).filter(|&index| timeline[index].is_some()).collect();
    let gate = gates::attribute(axis, |index| releases.contains(&index));
    let status = unit.status.as_ref().filter(|status| status.r#type == *name);
    let enumerators = enumerators(merged, name)?;

    let mut members = String::new();
    let mut sizes = String::new();
    for Enumerator { value, key, timeline, releases: own } in &enumerators {
        let predicate = gates::predicate(axis, |index| own.contains(&index)).filter(|_| *own != releases);
        write!(members, "/// {}", gates::availability(axis, timeline, own))?;
        if let Some(ty) = unit.attributes.get(&key.1) {
            write!(members, " The value is a `{ty}`.")?;
            if !ty.starts_with('[') {
                sizes.extend(predicate.iter().map(|predicate| format!("#[cfg({predicate})]\n")));
                writeln!(sizes, "{}: {ty},", key.1)?;
            }
        }
        let condition = predicate.map_or(String::new(), |predicate| format!(" if {predicate}"));
        writeln!(members, "\n{}{} = {value}{condition},", gates::deprecation(merged, key, timeline, own), key.1)?;
    }

    let body = format!(
        "/// {} {}\n{}{}{name}({}) {{\n{}}}",
        gates::availability(axis, timeline, &releases),
        gates::reference(&unit.reference, name),
        gates::deprecation(merged, key, timeline, &releases),
        if status.is_some() { "#[must_use]\n" } else { "" },
        if enumerators.iter().any(|enumerator| enumerator.value < 0) { "i32" } else { "u32" },
        gates::indent(&members)
    );
    let mut text = format!("\n{gate}c_enum! {{\n{}}}\n", gates::indent(&body));
    if unit.flags.contains(name) {
        writeln!(text, "{gate}flags!({name});")?;
    }
    if let Some(status) = status {
        writeln!(text, "{gate}status!({name}, {}, {});", status.success, status.error)?;
    }
    if matches(&unit.attribute_enums, name) {
        let body = format!("{name} {{\n{}}}", gates::indent(&sizes));
        writeln!(text, "{gate}attributes! {{\n{}}}", gates::indent(&body))?;
    }
    Ok(text)
}

/// By value. Of several names for one value `Debug` prints the first, so markers and removed names
/// come last.
fn enumerators<'a>(merged: &'a Merged<'_>, owner: &str) -> Result<Vec<Enumerator<'a>>> {
    let mut found = Vec::new();
    for (key, timeline) in merged.items.iter().filter(|(key, _)| key.0 == Kind::Enumerator) {
        for (detail, releases) in gates::variants(timeline, |_, item| item.detail.clone()) {
            let (ty, value) = syntax::typed_value(&detail)?;
            if ty == owner {
                found.push(Enumerator { value, key, timeline, releases });
            }
        }
    }
    found.sort_by_key(|Enumerator { value, key, timeline, .. }| {
        let removed = timeline.iter().flatten().any(|item| item.removed_in.is_some());
        (*value, matches(&merged.unit.volatile, &key.1), removed)
    });
    Ok(found)
}
