//! The API of releases whose headers cannot be had, from the nearest that was read and `history/`.
//!
//! A history file has lines of API data. An item that it names exists in exactly the releases that
//! its lines give; a line without a text takes the nearest that was read, and `as 6.4.3` takes that
//! release's. Any other item is as in the nearest release that was read.

use std::collections::BTreeSet;
use std::fs;

use anyhow::{Context, Result, bail, ensure};

use crate::api::{Api, Item, Kind};
use crate::config::{Config, Unit};
use crate::readings::{Readings, Row, parse_rows};
use crate::releases::Axis;

/// The unit's API in every release of its axis.
pub fn complete(config: &Config, unit: &Unit) -> Result<Vec<Api>> {
    let axis = config.axis(unit);
    let readings = Readings::load(config, unit)?;
    let wanted = axis.releases.iter().filter(|release| release.reads(&unit.name));
    ensure!(
        !readings.0.is_empty() && wanted.map(|release| &release.label).eq(readings.0.iter().map(|(label, _)| label)),
        "the API data does not have the releases of releases.toml: run `cargo xtask update`"
    );
    let read: Vec<_> = axis.releases.iter().map(|release| readings.get(&release.label)).collect();

    let path = config.root.join(format!("bindgen/history/{}.txt", unit.name));
    let text = if path.exists() { fs::read_to_string(&path)? } else { String::new() };
    let labels: Vec<_> = axis.releases.iter().map(|release| release.label.as_str()).collect();
    let derive_all = || {
        let rows = parse_rows(&text, &labels)?;
        check_against_headers(&rows, &read, &labels)?;
        (0..labels.len()).map(|index| derive(axis, &rows, &read, &labels, index)).collect::<Result<_>>()
    };
    derive_all().with_context(|| format!("in {}", path.display()))
}

fn check_against_headers(rows: &[Row], read: &[Option<&Api>], labels: &[&str]) -> Result<()> {
    let covered = rows.iter().flat_map(|row| &row.releases).max().map_or(0, |last| last + 1);
    // Every item that the file names would count as removed there.
    if let Some(index) = (covered..read.len()).find(|&index| covered > 0 && read[index].is_none()) {
        bail!("{} has no headers, so these lines must cover it: extend the ranges that hold for it", labels[index]);
    }
    for (index, api) in read.iter().enumerate().take(covered) {
        let Some(api) = api else { continue };
        for key in rows.iter().map(|row| &row.key) {
            let stated = rows.iter().find(|row| row.key == *key && row.releases.contains(&index));
            let agrees = match (stated, api.get(key)) {
                (Some(row), Some(item)) => stated_item(row, read, labels)?.is_none_or(|stated| stated == *item),
                (stated, declared) => stated.is_none() && declared.is_none(),
            };
            ensure!(agrees, "the headers of {} disagree about {}", labels[index], key.1);
        }
    }
    Ok(())
}

fn derive(axis: &Axis, rows: &[Row], read: &[Option<&Api>], labels: &[&str], index: usize) -> Result<Api> {
    if let Some(api) = read[index] {
        return Ok(api.clone());
    }
    let [major, minor, _] = axis.releases[index].version.0;
    let mut nearest: Vec<_> = (0..read.len()).filter_map(|at| Some((at, read[at]?))).collect();
    nearest.sort_by_key(|&(at, _)| {
        let version = axis.releases[at].version.0;
        (version[0] != major, version[1] != minor, at.abs_diff(index))
    });
    let named: BTreeSet<_> = rows.iter().map(|row| &row.key).collect();
    let mut api = nearest[0].1.clone();
    // A deprecation is only known to hold from the first header that shows it.
    let seen_earlier = |key: &_| read[..index].iter().flatten().any(|api| api.contains_key(key));
    api.retain(|key, _| !named.contains(key) && (key.0 != Kind::Deprecated || seen_earlier(key)));
    for row in rows.iter().filter(|row| row.releases.contains(&index)) {
        let nearest = || nearest.iter().find_map(|(_, api)| api.get(&row.key)).cloned();
        let item = stated_item(row, read, labels)?.or_else(nearest);
        api.insert(row.key.clone(), item.with_context(|| format!("no header declares {}: give its text", row.key.1))?);
    }
    Ok(api)
}

/// The item that a line spells out or names the release of, unless it leaves that open.
fn stated_item(row: &Row, read: &[Option<&Api>], labels: &[&str]) -> Result<Option<Item>> {
    let item = match row.text.strip_prefix("as ") {
        None if row.text.is_empty() && row.key.0 != Kind::Opaque => return Ok(None),
        None => Item::parse(row.key.0, &row.text),
        Some(label) => {
            let api = labels.iter().position(|&known| known == label).and_then(|index| read[index]);
            api.and_then(|api| api.get(&row.key)).cloned().with_context(|| format!("no header of {label} declares it"))
        }
    };
    item.map(Some).with_context(|| format!("in {}", row.key.1))
}
