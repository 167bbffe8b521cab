//! Plants faults of many kinds in a copy of the crate, to show that the header check can fail.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Result, ensure};
use gpu_linalg_bindgen::config::read_toml;
use gpu_linalg_bindgen::releases::Axis;
use serde::Deserialize;
use testkit::{files_under, root};

use super::Verifier;
use crate::oracle::Headers;
use crate::vendor;
use crate::work::copy_crate;

/// `xtask/faults.toml` describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fault {
    module: String,
    right: String,
    wrong: String,
    caught: Vec<String>,
}

impl Verifier {
    /// Each axis is a check of its own, so that a package that Debian drops takes only its own axis away.
    pub(super) fn planted_faults(&self) -> Result<()> {
        let faults: BTreeMap<String, Fault> = read_toml(&root().join("xtask/faults.toml"))?;
        for axis in self.config.axes.values() {
            let is_of_axis = |(_, fault): &(&String, &Fault)| self.config.units[&fault.module].axis == axis.name;
            let faults = BTreeMap::from_iter(faults.iter().filter(is_of_axis));
            if !faults.is_empty() {
                let name = format!("the header check of {} catches planted faults", axis.title);
                self.report.check(&name, || self.catches(axis, &faults));
            }
        }
        Ok(())
    }

    fn catches(&self, axis: &Axis, faults: &BTreeMap<&String, &Fault>) -> Result<String> {
        let (copy, mut planted) = (copy_crate("faulty-crate")?, BTreeSet::new());
        for (kind, Fault { module, right, wrong, caught }) in faults {
            let mut count = 0;
            for path in files_under(&copy.join("src/generated").join(module))? {
                let text = fs::read_to_string(&path)?;
                count += text.matches(right).count();
                fs::write(path, text.replace(right, wrong))?;
            }
            ensure!(count > 0, "for {kind}: {module} no longer has `{right}`");
            planted.extend(caught.iter().map(|name| format!("{module}::{name}")));
        }

        let release = &axis.releases[axis.index(&axis.default)?];
        let includes = vendor::includes(&self.config, &self.fetcher, axis, release)?;
        let caught = self.bindings(0, &copy, axis, release)?.compare(Headers {
            includes: &includes,
            are_pinned: true,
            other_major: &self.other_major(axis, release)?,
        })?;
        ensure!(caught.keys().eq(&planted), "planted {planted:#?}, but caught {caught:#?}");
        Ok(Vec::from_iter(faults.keys().map(|kind| kind.as_str())).join(", "))
    }
}
