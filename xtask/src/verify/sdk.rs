//! The same checks against an SDK that is installed on this machine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use fetch::Part;
use gpu_linalg_bindgen::install::System;
use gpu_linalg_bindgen::releases::{Axis, Release};
use testkit::{Run, root};

use super::{Verifier, exports};
use crate::oracle::modules::Module;
use crate::oracle::{Bindings, Headers, compiler};
use crate::report::Report;
use crate::vendor;
use crate::work::scratch;

impl Verifier {
    /// Several directories count as one SDK, as cuTENSOR's and the CUDA toolkit's do.
    pub fn sdk(&self, directories: &[PathBuf], report: &Report) -> Result<()> {
        let mut installs = Vec::new();
        for directory in directories {
            ensure!(directory.is_dir(), "{} is not a directory", directory.display());
            let directory = std::path::absolute(directory)?;
            installs.extend(entries(&directory.join("targets")));
            installs.push(directory);
        }
        let includes: Vec<_> = installs.iter().map(|install| install.join("include")).collect();
        let multiarch = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
        let below = |install: &PathBuf| {
            ["lib64", "lib", "lib/12", "lib/13", &multiarch].map(|name| entries(&install.join(name))).concat()
        };
        let libraries: Vec<_> = installs.iter().flat_map(below).collect();

        let has_header = |module: &&Module| includes.iter().any(|include| include.join(&module.header).is_file());
        let modules: Vec<_> = self.modules.iter().filter(has_header).collect();
        let headers: Vec<_> = self.modules.iter().map(|module| module.header.as_str()).collect();
        ensure!(!modules.is_empty(), "none of {headers:?} is in {includes:?}");
        for module in modules {
            report.check(&module.name, || {
                let (axis, release) = self.release_for(module, &includes)?;
                let (feature, mut releases) = (axis.feature(release.version), vec![(axis, release)]);
                // A product that is built on a toolkit has that toolkit's types too.
                if let Some(toolkit) = vendor::base(&self.config, axis)?.and_then(|(base, _)| base.toolkit.as_ref()) {
                    let runtime = self.modules.iter().find(|other| other.name == toolkit.runtime);
                    releases.push(self.release_for(runtime.context("no module is the runtime")?, &includes)?);
                }
                let bindings =
                    Bindings::build(&self.config, &self.absences, &scratch("oracle-0")?, root(), &[module], &releases)?;
                let items = bindings.check(Headers { includes: &includes, are_pinned: false, other_major: &[] });
                let items = items.with_context(|| format!("with {feature}"))?;
                let symbols = match exports::library_among(module, &libraries) {
                    Some(library) => {
                        let unit = &self.config.units[&module.name];
                        let is_unexported = |symbol: &str| unit.is_unexported(symbol, release, System::Linux);
                        format!("{} symbols exported", exports::check(&bindings.modules[0].1, library, is_unexported)?)
                    }
                    None => "exports not checked: the SDK has no shared library".to_owned(),
                };
                Ok(format!("{feature}; {items}; {symbols}"))
            });
        }
        Ok(())
    }

    /// Tries all of the above on pinned packages.
    pub(super) fn newest_rocm_as_sdk(&self) -> Result<String> {
        let axis = &self.config.axes["rocm"];
        let release =
            axis.releases.iter().rfind(|release| !release.binaries.is_empty()).context("no ROCm has binaries")?;
        let includes = vendor::includes(&self.config, &self.fetcher, axis, release)?;
        let mut directories: Vec<_> =
            includes.iter().filter_map(|include| include.parent().map(Path::to_owned)).collect();
        let entries = vendor::entries(&self.fetcher, release, &self.libraries_in(axis, release), Part::Libraries)?;
        directories.extend(entries.iter().map(|entry| entry.join("usr")));
        let report = Report::default();
        self.sdk(&directories, &report)?;
        report.finish().map(|()| format!("the packages of ROCm {}, in the lines above", release.label))
    }

    /// The newest release whose library is no newer than the headers say.
    fn release_for(&self, module: &Module, includes: &[PathBuf]) -> Result<(&Axis, &Release)> {
        let (source, program) = (scratch("sdk")?.join("version.cpp"), scratch("sdk")?.join("version"));
        let [major, minor] = &module.version;
        let main = format!("int main() {{ std::printf(\"%d %d\", {major}, {minor}); }}");
        fs::write(&source, format!("#include <oracle.hpp>\n{}\n{main}\n", module.source))?;
        compiler(includes).arg(&source).arg("-o").arg(&program).text()?;
        let found = Command::new(program).text()?.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;

        let unit = &self.config.units[&module.name];
        let axis = self.config.axis(unit);
        let version = |release: &Release| release.libraries[&unit.library].0;
        let mut of_major = axis.releases.iter().filter(|release| version(release)[0] == found[0]);
        let oldest = of_major.next().with_context(|| format!("version {}.{} has no bindings", found[0], found[1]))?;
        Ok((axis, of_major.rfind(|release| version(release)[1] <= found[1]).unwrap_or(oldest)))
    }
}

fn entries(directory: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
