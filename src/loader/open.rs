//! Opens the best copy of a library, and publishes it. Nothing that has been opened is ever closed.

use std::path::Path;

use super::error::{Failure, LoadError};
use super::plan::{Plan, Planner};
use super::process::{self, BROUGHT, Brought, IN_USE, OS, Snapshot, TARGET};
use super::search::{Lead, OWN_SEARCH, Search};
use super::{Loaded, os, probe};
use crate::catalog::Spec;
use crate::install::files::{self, Candidate};
use crate::install::identify;
use crate::install::judge::{self, Facts};
use crate::install::places::Step;
use crate::install::refusal::{PassedOver, Refusal};

/// The copy in use, or else the best one at the `given` path or in the whole search order.
pub fn load(spec: &'static Spec, given: Option<&Path>) -> Result<&'static Loaded, LoadError> {
    if let Some(loaded) = process::loaded(spec) {
        return Ok(loaded);
    }
    if !os::IS_SUPPORTED {
        return Err(LoadError::new(spec, Failure::Unsupported));
    }
    let search = Search::new(spec);
    let places = search.places(given);
    let (mut passed_over, mut messages) = (Vec::new(), Vec::new());
    let mut leads = search.leads(&places, &mut passed_over);
    let driver = if search.driver_matters(&leads) { driver_major(&search) } else { None };
    search.sort(&mut leads, driver);

    for lead in leads {
        let (path, outcome) = match lead {
            Lead::File(candidate, facts) => (candidate.path.clone(), open_file(&search, &candidate, *facts)),
            Lead::Name(name, identity) if !is_worth_asking_for(spec, name, identity.runtime) => continue,
            Lead::Name(name, _) => match os::open_by_name(name) {
                Ok((handle, path)) => (path.clone(), adopt(&search, handle, &path)),
                Err(message) => {
                    messages.push(message);
                    continue;
                }
            },
        };
        // Another thread may have been quicker, and then its copy is the answer.
        match process::loaded(spec).map_or(outcome, Ok) {
            Ok(loaded) => return Ok(loaded),
            Err(why) => passed_over.push(PassedOver { path, why }),
        }
    }
    process::loaded(spec).ok_or_else(|| LoadError::new(spec, Failure::Search { places, passed_over, messages }))
}

pub fn load_from(spec: &'static Spec, given: &Path) -> Result<&'static Loaded, LoadError> {
    let loaded = load(spec, Some(given))?;
    let in_use = &loaded.facts.file;
    let leads_to_it = || {
        let candidates = Search::candidates(spec, &Search::new(spec).places(Some(given)));
        candidates.iter().any(|candidate| files::real_path(&candidate.path) == in_use.real)
    };
    if given == in_use.path || leads_to_it() {
        return Ok(loaded);
    }
    Err(LoadError::new(spec, Failure::SecondCopy { given: given.to_owned(), in_use: in_use.path.clone() }))
}

fn open_file(search: &Search, candidate: &Candidate, facts: Facts) -> Result<&'static Loaded, Refusal> {
    judge::is_the_library(OS, search.spec, &facts.file, candidate.is_named)?;
    judge::fits(OS, process::chosen(search.spec.axis), &facts)?;
    let snapshot = Snapshot::take(search.spec);
    check_company(&facts, &snapshot)?;
    let resident = (candidate.step == Step::InProcess).then(|| os::reopen(&candidate.path)).flatten();
    let (handle, plan) = match resident {
        Some(handle) => (handle, Plan::default()),
        None => {
            let plan = Planner { search, residents: &snapshot.residents, library: &facts }.plan()?;
            (carry_out(&plan, &facts)?, plan)
        }
    };
    publish(search, &plan, Loaded { handle, facts, found_by: candidate.origin })
}

/// Judges a library that the system loader has found and opened by itself.
fn adopt(search: &Search, handle: os::Handle, path: &Path) -> Result<&'static Loaded, Refusal> {
    let facts = files::facts(search.spec, OS, files::library(TARGET, path)?);
    judge::is_the_library(OS, search.spec, &facts.file, false)?;
    publish(search, &Plan::default(), Loaded { handle, facts, found_by: OWN_SEARCH })
}

/// The system loader would only give a copy that is in the process, or one for the wrong runtime.
fn is_worth_asking_for(spec: &Spec, name: &str, runtime: Option<u32>) -> bool {
    let snapshot = Snapshot::take(spec);
    let disagrees = |other: &&Facts| {
        other.spec.axis == spec.axis && other.identity.runtime.zip(runtime).is_some_and(|(a, b)| a != b)
    };
    judge::answering(OS, &snapshot.residents, name).is_none() && !snapshot.facts_in_use().iter().any(disagrees)
}

/// Checks a copy against the libraries that the other modules use.
fn check_company(facts: &Facts, snapshot: &Snapshot) -> Result<(), Refusal> {
    let in_use = snapshot.facts_in_use();
    judge::has_same_runtime(facts, &in_use)?;
    judge::is_bound_alike(OS, facts, &in_use, &snapshot.residents)
}

fn carry_out(plan: &Plan, library: &Facts) -> Result<os::Handle, Refusal> {
    // These go first, since they are the likeliest to fail and a failure leaves nothing behind.
    for need in &plan.unresolved {
        os::open_by_name(&need.name).map_err(|message| Refusal::MissingDependency {
            name: need.name.clone(),
            variable: need.variable,
            passed_over: Vec::new(),
            message: Some(message),
        })?;
    }
    for dependency in &plan.dependencies {
        let file = &dependency.file;
        if !BROUGHT.view().iter().any(|known| known.real == file.real && known.by == library.spec) {
            BROUGHT.push(Brought { real: file.real.clone(), by: library.spec });
        }
        if dependency.is_by_hand {
            let bad = |message| Box::new(PassedOver { path: file.path.clone(), why: Refusal::NotOpened(message) });
            os::open(&file.path).map_err(|message| Refusal::BadDependency(bad(message)))?;
        }
    }
    os::open(&library.file.path).map_err(Refusal::NotOpened)
}

/// Makes an open library the one in use, unless another thread has spoiled its plan or has been quicker.
fn publish(search: &Search, plan: &Plan, mut loaded: Loaded) -> Result<&'static Loaded, Refusal> {
    let spec = search.spec;
    let identity = &mut loaded.facts.identity;
    if let Some(told) = probe::version(spec, &loaded.handle, identity.version) {
        identity.version = Some(told);
        identity.runtime = identity.runtime.or(identify::runtime_by_version(spec, Some(told)));
    }
    judge::fits(OS, process::chosen(spec.axis), &loaded.facts)?;
    // Each further turn means that another library has been published, and there are only so many.
    loop {
        let snapshot = Snapshot::take(spec);
        if let Some(theirs) = snapshot.in_use.iter().find(|other| other.facts.spec == spec) {
            return Ok(theirs);
        }
        for dependency in &plan.dependencies {
            if let Some(resident) = judge::answering(OS, &snapshot.residents, &dependency.name) {
                judge::is_same_copy(&dependency.file, resident)?;
            }
        }
        Planner { search, residents: &snapshot.residents, library: &loaded.facts }.check_bindings()?;
        check_company(&loaded.facts, &snapshot)?;
        match IN_USE.push_onto(snapshot.in_use, loaded) {
            Ok(published) => return Ok(published),
            Err(again) => loaded = again,
        }
    }
}

/// The newest major of the runtime that the driver runs. It opens the file that the runtime would.
fn driver_major(search: &Search) -> Option<u32> {
    let driver = search.spec.toolkit().driver?;
    let name = *driver.all_sonames(OS).first()?;
    if let Some(path) = search.system_choice(name, &search.program.run_paths) {
        if path == Path::new(name) || search.is_behind_sysroot(&path) {
            return None;
        }
        files::library(TARGET, &path).ok()?;
    }
    Some(probe::version(driver, &os::open_by_name(name).ok()?.0, None)?.version.major)
}
