//! The files of `api/`, each of which has one unit's API in every release.
//!
//! A line is `RELEASES KIND NAME TEXT`. `RELEASES` lists, with commas, `12.8`, `12.0..12.6`, or
//! `12.8..` for all from that one on. The second line of a file lists the releases that were read.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use crate::api::{Api, Item, KINDS, Key, ranges};
use crate::config::{Config, Unit};

/// One line of API data.
pub(crate) struct Row {
    /// Indices into the labels that it was parsed with.
    pub releases: Vec<usize>,
    pub key: Key,
    pub text: String,
}

/// Parses every line but comments.
pub(crate) fn parse_rows(text: &str, labels: &[&str]) -> Result<Vec<Row>> {
    let is_row = |line: &str| !line.is_empty() && !line.starts_with('#');
    (text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..))
        .filter(|(line, _)| is_row(line))
        .map(|(line, number)| parse_row(line, labels).with_context(|| format!("line {number}")))
        .collect()
}

fn parse_row(line: &str, labels: &[&str]) -> Result<Row> {
    let words: Vec<_> = line.split_whitespace().collect();
    let [ranges, kind, name, text @ ..] = &words[..] else {
        bail!("`{line}` is not RELEASES KIND NAME TEXT");
    };
    let known = KINDS.iter().find(|(_, word)| word == kind);
    let (kind, _) = *known.with_context(|| format!("`{kind}` is not a kind of item"))?;
    let index = |label: &str| {
        let found = labels.iter().position(|&known| known == label);
        found.with_context(|| format!("`{label}` is not one of the releases {labels:?}"))
    };
    let mut releases = Vec::new();
    for range in ranges.split(',') {
        let (first, last) = range.split_once("..").unwrap_or((range, range));
        let (first, end) = (index(first)?, if last.is_empty() { labels.len() } else { index(last)? + 1 });
        ensure!(first < end, "`{range}` runs backwards");
        releases.extend(first..end);
    }
    Ok(Row { releases, key: (kind, (*name).to_owned()), text: text.join(" ") })
}

/// The releases of one unit that have been read, by label, oldest first.
#[derive(Debug, Default, PartialEq)]
pub struct Readings(pub Vec<(String, Api)>);

const RELEASES_LINE: &str = "# Releases: ";

impl Readings {
    pub fn path(unit: &Unit) -> PathBuf {
        format!("bindgen/api/{}.txt", unit.name).into()
    }

    pub fn load(config: &Config, unit: &Unit) -> Result<Self> {
        let path = Self::path(unit);
        let unsaved = config.unsaved.get(&path).cloned();
        match unsaved.map_or_else(|| fs::read_to_string(config.root.join(&path)), Ok) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            text => Self::parse(&text?).with_context(|| format!("in {}", path.display())),
        }
    }

    pub fn get(&self, label: &str) -> Option<&Api> {
        self.0.iter().find(|(known, _)| known == label).map(|(_, api)| api)
    }

    pub fn parse(text: &str) -> Result<Self> {
        let list = text.lines().find_map(|line| line.strip_prefix(RELEASES_LINE));
        let labels: Vec<_> = list.context("no list of releases")?.split_whitespace().collect();
        let mut apis: Vec<_> = labels.iter().map(|&label| (label.to_owned(), Api::new())).collect();
        for row in parse_rows(text, &labels)? {
            let item = Item::parse(row.key.0, &row.text).with_context(|| format!("in {}", row.key.1))?;
            for index in row.releases {
                apis[index].1.insert(row.key.clone(), item.clone());
            }
        }
        Ok(Self(apis))
    }

    /// The same readings always give the same text, in whatever order they were made.
    pub fn to_text(&self) -> Result<String> {
        let labels: Vec<_> = self.0.iter().map(|(label, _)| label.as_str()).collect();
        let mut rows = BTreeMap::<_, Vec<usize>>::new();
        for (index, (_, api)) in self.0.iter().enumerate() {
            for item in api {
                rows.entry(item).or_default().push(index);
            }
        }
        let mut text = "# Written by `cargo xtask update` from the vendor's headers.\n".to_owned();
        writeln!(text, "{RELEASES_LINE}{}", labels.join(" "))?;
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_key(|((key, _), indices)| (*key, indices[0]));
        for (((kind, name), item), indices) in rows {
            let spans: Vec<_> = ranges(labels.len(), |index| indices.contains(&index))
                .into_iter()
                .map(|range| match (labels[range.start], range.len()) {
                    (first, _) if range.end == labels.len() => format!("{first}.."),
                    (first, 1) => first.to_owned(),
                    (first, _) => format!("{first}..{}", labels[range.end - 1]),
                })
                .collect();
            let line = format!("{} {} {name} {item}", spans.join(","), KINDS[*kind as usize].1);
            writeln!(text, "{}", line.trim_end())?;
        }
        Ok(text)
    }
}
