//! Checks that a library goes with those that are in the process.

use std::path::Path;

use super::process::{self, OS, TARGET};
use super::{os, plan, probe};
use crate::catalog::{PartialVersion, Spec};
use crate::install::binary::Binary;
use crate::install::files;
use crate::install::judge::{self, Candidate};
use crate::install::refusal::Refusal;

/// `in_use` are the copies that the other modules use. `present` are the libraries in the process, as it is or as a
/// plan would make it.
pub fn check(library: &Candidate, in_use: &[&Candidate], present: &[Binary]) -> Result<(), Refusal> {
    let mut modules = vec![library];
    for &other in in_use.iter().filter(|other| other.spec.axis == library.spec.axis) {
        judge::has_same_runtime(library.spec, library.identity, other)?;
        modules.push(other);
    }
    if let Some(first) = process::answering(present, library.binary.own_name()).filter(|_| library.spec.is_driver()) {
        is_one_copy(&library.binary.path, &first.path)?;
    }

    let (mut dependents, mut done) = (Vec::from_iter(modules.iter().map(|module| &module.binary)), 0);
    while let Some(&dependent) = dependents.get(done) {
        for name in &dependent.needs {
            let Some(((spec, _), bound)) = Spec::of_file(OS, name).zip(process::answering(present, name)) else {
                continue;
            };
            judge::has_same_runtime(spec, files::identity(spec, OS, bound), library)?;
            let module = modules.iter().find(|module| module.spec == spec).map(|module| &*module.binary.path);
            if plan::is_locked(dependent, name) {
                let own = plan::beside(dependent, name);
                is_one_release(spec, own.as_deref().unwrap_or(&dependent.path), &bound.path)?;
                module.map_or(Ok(()), |module| is_one_release(spec, module, &bound.path))?;
            } else if spec == spec.toolkit().runtime {
                // A second runtime rejects the streams of the first.
                module.map_or(Ok(()), |module| is_one_copy(module, &bound.path))?;
            }
            if dependents.iter().all(|known| known.path != bound.path) {
                dependents.push(bound);
            }
        }
        done += 1;
    }
    Ok(())
}

fn is_one_copy(wanted: &Path, bound: &Path) -> Result<(), Refusal> {
    if files::is_same_file(wanted, bound) {
        return Ok(());
    }
    Err(Refusal::SecondCopy { wanted: wanted.to_owned(), bound: bound.to_owned() })
}

/// Two files whose versions cannot be told count as one release.
fn is_one_release(spec: &Spec, wanted: &Path, bound: &Path) -> Result<(), Refusal> {
    let differ = || version(spec, wanted).zip(version(spec, bound)).is_some_and(|(a, b)| !a.agrees_with(b));
    if files::is_same_file(wanted, bound) || !differ() {
        return Ok(());
    }
    Err(Refusal::BrokenLock { wanted: wanted.to_owned(), bound: bound.to_owned() })
}

/// The version of a file of a locked pair. A wheel's names do not tell it, so a copy of the library that is
/// `needed` is opened and asked. The other would only repeat that answer, so it goes by its names.
fn version(needed: &Spec, path: &Path) -> Option<PartialVersion> {
    let binary = process::library(path);
    let (spec, _) = Spec::of_file(OS, binary.own_name())?;
    let named = files::identity(spec, OS, &binary).version;
    let open = || Some(os::open(&files::library(TARGET, path).ok()?.path).ok()?.0);
    let told = || probe::version(spec, &os::reopen(path).or_else(open)?, named);
    if spec == needed { told().or(named) } else { named }
}
