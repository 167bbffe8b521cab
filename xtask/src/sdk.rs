//! An SDK that is installed on this machine: where its files are, and which versions its headers state.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use gpu_linalg_bindgen::config::Config;
use gpu_linalg_bindgen::releases::{Axis, Release, Version};
use sha2::{Digest, Sha256};
use testkit::Run;

use crate::oracle::compiler;
use crate::oracle::modules::Module;
use crate::work::scratch;

#[derive(Default)]
pub struct Sdk {
    pub includes: Vec<PathBuf>,
    /// The files in its directories of libraries.
    pub libraries: Vec<PathBuf>,
}

impl Sdk {
    /// Several directories count as one SDK, as cuTENSOR's and the CUDA toolkit's do.
    pub fn open(directories: &[PathBuf]) -> Result<Self> {
        let (mut sdk, multiarch) = (Self::default(), format!("lib/{}-linux-gnu", std::env::consts::ARCH));
        for directory in directories {
            ensure!(directory.is_dir(), "`{}` is not a directory", directory.display());
            let directory = directory.canonicalize()?;
            for install in entries(&directory.join("targets")).into_iter().chain([directory]) {
                sdk.includes.push(install.join("include"));
                for name in ["lib64", "lib", "lib/12", "lib/13", &multiarch] {
                    sdk.libraries.extend(entries(&install.join(name)));
                }
            }
        }
        Ok(sdk)
    }

    /// Those of the modules whose header it has. None is an error.
    pub fn modules<'a>(&self, wanted: &[&'a Module]) -> Result<Vec<&'a Module>> {
        let has_header = |module: &&Module| self.includes.iter().any(|include| include.join(&module.header).is_file());
        let found = Vec::from_iter(wanted.iter().copied().filter(has_header));
        ensure!(
            !found.is_empty(),
            "there is no {} in {:?}: give each directory that has an `include` of the SDK in it",
            Vec::from_iter(wanted.iter().map(|module| module.header.as_str())).join(" or "),
            self.includes
        );
        Ok(found)
    }

    /// The version that a module's headers state.
    pub fn version(&self, module: &Module) -> Result<Version> {
        let work = tempfile::tempdir_in(scratch("sdk")?)?;
        let (source, program) = (work.path().join("version.cpp"), work.path().join("version"));
        let format = vec!["%d"; module.version.len()].join(".");
        let main = format!("int main() {{ std::printf(\"{format}\", {}); }}", module.version.join(", "));
        fs::write(&source, format!("#include <oracle.hpp>\n{}\n{main}\n", module.source))?;
        let (compiles, log) = compiler(&self.includes).arg(&source).arg("-o").arg(&program).outcome()?;
        let complaint = log.lines().find(|line| line.contains("error")).unwrap_or(&log);
        ensure!(compiles, "the SDK's headers of {} are incomplete or do not compile: {complaint}", module.name);
        Version::try_from(Command::new(program).text()?).map_err(anyhow::Error::msg)
    }

    /// The newest release whose library is of no later minor than the headers say.
    pub fn release_for<'a>(&self, config: &'a Config, module: &Module) -> Result<(&'a Axis, &'a Release)> {
        let [major, minor, _] = self.version(module)?.0;
        let unit = &config.units[&module.name];
        let axis = config.axis(unit);
        let version = |release: &Release| release.libraries[&unit.library].0;
        let mut of_major = axis.releases.iter().filter(|release| version(release)[0] == major);
        let oldest = of_major.next().with_context(|| format!("{} {major}.{minor} has no bindings", unit.title))?;
        Ok((axis, of_major.rfind(|release| version(release)[1] <= minor).unwrap_or(oldest)))
    }

    /// The hash of those of the headers that are its own. Where it is installed does not count.
    pub fn digest(&self, headers: &[PathBuf]) -> Result<String> {
        let name =
            |file: &Path| self.includes.iter().find_map(|include| Some(file.strip_prefix(include).ok()?.to_owned()));
        let own = BTreeMap::from_iter(headers.iter().filter_map(|file| Some((name(file)?, file))));
        let mut hash = Sha256::new();
        for (name, file) in own {
            let text = fs::read(file)?;
            hash.update(format!("{} {}\n", name.display(), text.len()));
            hash.update(text);
        }
        Ok(format!("{:x}", hash.finalize()))
    }
}

fn entries(directory: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(directory).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
