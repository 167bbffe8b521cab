//! Writes the page of what each release of a library added, removed or renumbered.

use std::fmt::Write;

use anyhow::Result;

use crate::api::Kind;
use crate::config::matches;
use crate::merge::{Merged, Model};
use crate::syntax;

pub fn page(model: &Model<'_>, merged: &Merged<'_>) -> Result<String> {
    let (unit, axis) = (merged.unit, merged.axis);
    let mut text = format!(
        "# Changes in {}\n\n<!-- Written by `cargo xtask generate` from the API data. -->\n\n\
         Each release beside the one before it, newest first. Inside an ABI family the crate keeps what\n\
         was removed, as deprecated. [Releases](../releases.md) says what each release's API rests on.\n",
        unit.title
    );
    let used = unit.uses.iter().map(|name| &model.0[name.as_str()]);
    let parts: Vec<_> = used.filter(|part| part.axis.name == axis.name).chain([merged]).collect();
    for (index, release) in axis.releases.iter().enumerate().skip(1).rev() {
        writeln!(text, "\n## {} {} ({} {})\n", axis.title, release.label, unit.name, release.libraries[&unit.library])?;
        let mut lists = ["Added", "Removed", "Renumbered", "Changed", "Deprecated"].map(|title| (title, Vec::new()));
        for part in &parts {
            for (list, entry) in differences(model, part, index) {
                lists[list].1.push(entry);
            }
        }
        if !merged.same_family(index - 1, index) {
            text.push_str("- Starts a new ABI family.\n");
        } else if lists.iter().all(|(_, entries)| entries.is_empty()) {
            text.push_str("- No change.\n");
        }
        for (title, entries) in lists.iter().filter(|(_, entries)| !entries.is_empty()) {
            writeln!(text, "- {title} ({}):", entries.len())?;
            let lines: Vec<_> = entries.chunks(3).map(|line| line.join(", ")).collect();
            writeln!(text, "  {}", lines.join(",\n  "))?;
        }
    }
    Ok(text)
}

/// Each difference from the release before `index`, with the position of its list on the page.
fn differences(model: &Model<'_>, part: &Merged<'_>, index: usize) -> Vec<(usize, String)> {
    let (old, new) = (&part.apis[index - 1], &part.apis[index]);
    let gone = old.keys().filter(|key| key.0 != Kind::Deprecated && !new.contains_key(key));
    let mut found: Vec<_> = gone.map(|(_, name)| (1, format!("`{name}`"))).collect();
    for (key @ (kind, name), after) in new {
        match old.get(key) {
            None => found.push((if *kind == Kind::Deprecated { 4 } else { 0 }, format!("`{name}`"))),
            // Version macros change in every release.
            Some(_) if *kind == Kind::Const && matches(&part.unit.volatile, name) => {}
            Some(before) if before == after => {}
            Some(before) => match (syntax::typed_value(before), syntax::typed_value(after)) {
                (Ok((_, from)), Ok((_, to))) if from != to => found.push((2, format!("`{name}` ({from} to {to})"))),
                _ if *kind == Kind::Struct
                    || model.resolve(part, index - 1, before) != model.resolve(part, index, after) =>
                {
                    found.push((3, format!("`{name}` (`{before}` to `{after}`)")));
                }
                _ => {}
            },
        }
    }
    found
}
