//! The names that the crate offers in releases which lack them.
//!
//! The generator's word for this is a claim like any other: such a name is checked as soon as the headers have it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use gpu_linalg_bindgen::config::{Config, Unit};
use gpu_linalg_bindgen::merge::Model;
use gpu_linalg_bindgen::releases::{Axis, Release};

/// By unit and by the label of a release.
pub struct Absences(BTreeMap<(String, String), Vec<String>>);

impl Absences {
    pub fn load(config: &Config) -> Result<Self> {
        let mut names = BTreeMap::new();
        for (&unit, merged) in &Model::load(config)?.0 {
            for (index, release) in merged.axis.releases.iter().enumerate() {
                names.insert(
                    (unit.to_owned(), release.label.clone()),
                    merged.absent_in(index).map(str::to_owned).collect(),
                );
            }
        }
        Ok(Self(names))
    }

    /// Those of a library's module, with the shared units that it re-exports.
    pub fn of(&self, config: &Config, library: &Unit, releases: &[(&Axis, &Release)]) -> BTreeSet<&str> {
        let mut names = BTreeSet::new();
        for unit in config.used(library).chain([library]) {
            let chosen = releases.iter().find(|(axis, _)| axis.name == unit.axis);
            let label = chosen.map_or(&config.axis(unit).default, |(_, release)| &release.label);
            names.extend(self.0[&(unit.name.clone(), label.clone())].iter().map(String::as_str));
        }
        names
    }
}
