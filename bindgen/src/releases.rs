//! The table of vendor releases, `releases.toml`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::install::{Roots, Toolkit};

/// Major, minor and patch.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct Version(pub [u32; 3]);

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match text.split('.').map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
            Ok(&[major, minor]) => Ok(Self([major, minor, 0])),
            Ok(&[major, minor, patch]) => Ok(Self([major, minor, patch])),
            _ => Err(format!("`{text}` is not a version such as 12.8 or 12.8.1")),
        }
    }
}

impl Version {
    fn without_patch(self) -> String {
        format!("{}.{}", self.0[0], self.0[1])
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.0;
        write!(f, "{major}.{minor}.{patch}")
    }
}

/// One vendor product whose version a user chooses. `releases.toml` describes the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Axis {
    #[serde(skip)]
    pub name: String,
    pub title: String,
    pub weights: [u32; 3],
    pub default: String,
    #[serde(default)]
    pub stand_ins: Vec<Version>,
    pub built_on: Option<(String, String)>,
    pub families: BTreeMap<String, Vec<Version>>,
    pub install: Roots,
    /// An axis has this or is `built_on` one that has.
    pub toolkit: Option<Toolkit>,
    pub releases: Vec<Release>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Release {
    pub version: Version,
    /// How cfgs, docs and API data spell it: `12.8`, or `7.2.4` where features tell patches apart.
    #[serde(skip)]
    pub label: String,
    pub libraries: BTreeMap<String, Version>,
    #[serde(default)]
    pub headers: Vec<String>,
    #[serde(default)]
    pub binaries: Vec<String>,
    #[serde(default)]
    pub archives: Vec<String>,
    reads: Option<Vec<String>>,
}

impl Release {
    /// Whether the unit's API comes from the headers in this release's packages.
    pub fn reads(&self, unit: &str) -> bool {
        !self.headers.is_empty() && self.reads.as_ref().is_none_or(|units| units.iter().any(|name| name == unit))
    }

    pub fn major(&self) -> u32 {
        self.version.0[0]
    }
}

impl Axis {
    pub(crate) fn finish(&mut self, name: &str) -> Result<()> {
        self.name = name.to_owned();
        let labels = Vec::from_iter(self.releases.iter().map(|release| self.label(release.version)));
        for (release, label) in self.releases.iter_mut().zip(labels) {
            release.label = label;
            ensure!(
                release.libraries.keys().eq(self.families.keys()),
                "{name} {}: `libraries` must name exactly {:?}",
                release.label,
                self.families.keys()
            );
        }
        for pair in self.releases.windows(2) {
            ensure!(
                self.feature(pair[0].version) < self.feature(pair[1].version),
                "{name} {} follows {}: rows go oldest first, one for each feature",
                pair[1].version,
                pair[0].version
            );
        }
        ensure!(self.toolkit.is_some() != self.built_on.is_some(), "{name} needs one of `toolkit` and `built_on`");
        Ok(())
    }

    pub fn label(&self, version: Version) -> String {
        if self.weights[2] == 0 { version.without_patch() } else { version.to_string() }
    }

    /// A library's version as the table has it. A runtime has no patch there.
    pub fn spell(&self, library: &str, version: Version) -> String {
        let is_runtime = self.toolkit.as_ref().is_some_and(|toolkit| toolkit.runtime == library);
        if is_runtime { version.without_patch() } else { version.to_string() }
    }

    pub fn index(&self, label: &str) -> Result<usize> {
        let found = self.releases.iter().position(|release| release.label == label);
        found.with_context(|| format!("releases.toml has no {} {label}", self.title))
    }

    /// The name of the axis of the toolkit that this is, or is built on.
    pub fn toolkit_name(&self) -> &str {
        self.built_on.as_ref().map_or(&self.name, |(name, _)| name)
    }

    pub fn feature(&self, version: Version) -> String {
        let number: u32 = version.0.iter().zip(self.weights).map(|(n, weight)| n * weight).sum();
        format!("{}-{number:05}", self.name)
    }

    /// Every version feature, oldest first. A row and a stand-in for it have one.
    pub fn features(&self) -> impl Iterator<Item = String> {
        let versions = self.releases.iter().map(|release| release.version).chain(self.stand_ins.iter().copied());
        BTreeSet::from_iter(versions.map(|version| self.feature(version))).into_iter()
    }

    /// The ABI family of `library` in the release at `index`. Only equality means anything.
    pub fn family(&self, library: &str, index: usize) -> usize {
        let version = self.releases[index].libraries[library];
        self.families[library].iter().filter(|&&first| first <= version).count()
    }
}
