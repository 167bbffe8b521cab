//! Writes the page of what each release of a library added, removed or renumbered.

use std::fmt::Write;

use anyhow::Result;

use crate::api::{Item, Kind, Type};
use crate::config::matches;
use crate::merge::{Merged, Model};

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
        let version = axis.spell(&unit.library, release.libraries[&unit.library]);
        writeln!(text, "\n## {} {} ({} {version})\n", axis.title, release.label, unit.name)?;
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
            Some(before) => found.extend(change(model, part, index, name, [before, after])),
        }
    }
    found
}

fn change(
    model: &Model<'_>,
    part: &Merged<'_>,
    index: usize,
    name: &str,
    items: [&Item; 2],
) -> Option<(usize, String)> {
    let [old, new] = [index - 1, index].map(|index| model.scope(part, index));
    let differs = match items {
        [Item::Record(_), Item::Record(_)] => {
            let [from, to] = [old, new].map(|scope| scope.shape(&Type::named(name)).size());
            let what = if from == to { "its members".to_owned() } else { format!("{from} to {to} bytes") };
            return Some((3, format!("`{name}` ({what})")));
        }
        [Item::Function(a), Item::Function(b)] => old.resolve_signature(a) != new.resolve_signature(b),
        [Item::Type(a), Item::Type(b)] | [Item::Data(a), Item::Data(b)] => old.resolve(a) != new.resolve(b),
        [Item::Alias(_), Item::Alias(_)] => true,
        [a, b] => {
            let (from, to) = a.value().zip(b.value()).filter(|(from, to)| from != to)?;
            return Some((2, format!("`{name}` ({from} to {to})")));
        }
    };
    differs.then(|| (3, format!("`{name}` (`{}` to `{}`)", items[0], items[1])))
}
