//! The same checks against an SDK that is installed on this machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use fetch::Part;
use gpu_linalg_bindgen::config::Config;
use gpu_linalg_bindgen::install::System;
use gpu_linalg_bindgen::releases::{Axis, Release};
use testkit::root;

use super::{Verifier, exports};
use crate::oracle::modules::{self, Module};
use crate::oracle::{Absences, Bindings, Headers};
use crate::report::Report;
use crate::sdk::Sdk;
use crate::vendor;
use crate::work::scratch;

/// Holds the crate at `source`, which was generated from `config`, to an SDK.
pub struct SdkCheck<'a> {
    pub sdk: &'a Sdk,
    pub config: &'a Config,
    pub absences: &'a Absences,
    pub source: &'a Path,
}

impl SdkCheck<'_> {
    /// The header and export checks of these modules of one release. An error has all that is wrong.
    pub fn run(&self, modules: &[&Module], axis: &Axis, release: &Release) -> Result<String> {
        let Self { sdk, config, absences, source } = *self;
        let (feature, mut releases) = (axis.feature(release.version), vec![(axis, release)]);
        // A product that is built on a toolkit has that toolkit's types too.
        if axis.built_on.is_some() {
            releases.push(sdk.release_for(config, &modules::runtime(config, axis)?)?);
        }
        let bindings = Bindings::build(config, absences, &scratch("oracle-0")?, source, modules, &releases)?;
        let mut outcomes =
            vec![bindings.check(Headers { includes: &sdk.includes, are_pinned: false, other_major: &[] })];
        for (module @ Module { name, .. }, items) in &bindings.modules {
            let is_unexported = |symbol: &str| config.units[name].is_unexported(symbol, release, System::Linux);
            outcomes.push(match exports::library_among(module, &sdk.libraries) {
                Some(file) => exports::check(items, file, is_unexported).map(|n| format!("{name} exports {n} symbols")),
                None => Ok(format!("exports not checked: the SDK has no shared library of {name}")),
            });
        }
        let errors = Vec::from_iter(outcomes.iter().filter_map(|it| Some(format!("{:#}", it.as_ref().err()?))));
        ensure!(errors.is_empty(), "with {feature}: {}", errors.join("\n"));
        Ok(format!("{feature}; {}", Vec::from_iter(outcomes.into_iter().flatten()).join("; ")))
    }
}

impl Verifier {
    pub fn sdk(&self, directories: &[PathBuf], report: &Report) -> Result<()> {
        let sdk = Sdk::open(directories)?;
        let check = SdkCheck { sdk: &sdk, config: &self.config, absences: &self.absences, source: root() };
        for module in sdk.modules(&Vec::from_iter(&self.modules))? {
            report.check(&module.name, || {
                let (axis, release) = sdk.release_for(&self.config, module)?;
                check.run(&[module], axis, release)
            });
        }
        Ok(())
    }

    /// The packages of a release as the directories of an SDK, with those of Debian's libraries that are not large.
    pub(super) fn as_sdk(&self, axis: &Axis, release: &Release) -> Result<Vec<PathBuf>> {
        let includes = vendor::includes(&self.config, &self.fetcher, axis, release)?;
        let mut directories =
            Vec::from_iter(includes.iter().filter_map(|include| include.parent().map(Path::to_owned)));
        if release.binaries.iter().any(|package| package.starts_with("apt/")) {
            let mut libraries = self.libraries_in(axis, release);
            libraries.retain(|unit| !unit.is_large);
            let entries = vendor::entries(&self.fetcher, release, &libraries, Part::Libraries)?;
            directories.extend(entries.iter().map(|entry| entry.join("usr")));
        }
        Ok(directories)
    }

    /// Tries all of the above on pinned packages.
    pub(super) fn newest_rocm_as_sdk(&self) -> Result<String> {
        let axis = &self.config.axes["rocm"];
        let release =
            axis.releases.iter().rfind(|release| !release.binaries.is_empty()).context("no ROCm has binaries")?;
        let report = Report::default();
        self.sdk(&self.as_sdk(axis, release)?, &report)?;
        report.finish().map(|()| format!("the packages of ROCm {}, in the lines above", release.label))
    }
}
