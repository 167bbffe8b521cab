//! Opens the best copy of a library, and publishes it. After a failure, what may be closed is closed again.

use std::mem;
use std::path::Path;

use super::error::{Failure, LoadError};
use super::needs::{self, open};
use super::os::{self, Handle};
use super::process::{self, IN_USE, OS};
use super::search::{self, Search};
use super::{Loaded, late, plan, probe};
use crate::catalog::Spec;
use crate::install::binary::Fault;
use crate::install::files;
use crate::install::judge::{self, Candidate};
use crate::install::layouts::name_of;
use crate::install::rank::Drawbacks;
use crate::install::refusal::{PassedOver, Refusal};

type Outcome = Result<&'static Loaded, Refusal>;

/// The copy in use, or else the best one at the `given` path or in the whole search order.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn load(spec: &'static Spec, given: Option<&Path>) -> Result<&'static Loaded, LoadError> {
    if let Some(loaded) = process::loaded(spec) {
        return Ok(loaded);
    }
    if !os::IS_SUPPORTED {
        return Err(LoadError::new(spec, Failure::Unsupported));
    }
    if let Some(first) = late::to_load_first(spec) {
        // SAFETY: the caller's contract is the same. A library loads without its driver, and says so when it is called.
        let _ = unsafe { load(first, None) };
    }
    let search = Search::new(spec);
    let places = search.places(given);
    let (mut candidates, mut passed_over) = search.candidates(&places);
    // SAFETY: as above.
    let preference = search.preference(&candidates, &|| unsafe { ask_for_major(spec.toolkit().driver?) });

    let (mut messages, mut unopened) = (Vec::new(), Vec::new());
    while let Some(candidate) = preference.take_best(&mut candidates, &|_| Drawbacks::default()) {
        let mut path = candidate.binary.path.clone();
        // SAFETY: as above.
        let outcome = unsafe {
            if path.is_absolute() {
                open_as_planned(&search, &candidate)
            } else if search::may_leave_to_system(name_of(&path), &passed_over) {
                let Ok((handle, found)) = open(&path, spec.toolkit()).map_err(|message| messages.push(message)) else {
                    continue;
                };
                path = found;
                adopt(&candidate, handle, &path)
            } else {
                continue;
            }
        };
        // Another thread may have been quicker, and then its copy is the answer.
        match process::loaded(spec).map_or(outcome, Ok) {
            Ok(loaded) => return Ok(loaded),
            Err(why) => {
                unopened.extend(why.is_failure_to_open().then_some(candidate));
                passed_over.push(PassedOver { path, why });
            }
        }
    }
    // The system loader may know better dependencies for a file than those that were chosen.
    for candidate in &unopened {
        // SAFETY: as above.
        match unsafe { open_alone(&search, candidate) } {
            Ok(loaded) => return Ok(loaded),
            Err(why) if why.is_failure_to_open() => {}
            Err(why) => passed_over.push(PassedOver { path: candidate.binary.path.clone(), why }),
        }
    }
    process::loaded(spec).ok_or_else(|| LoadError::new(spec, Failure::Search { places, passed_over, messages }))
}

/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn load_from(spec: &'static Spec, given: &Path) -> Result<&'static Loaded, LoadError> {
    // SAFETY: the caller's contract is the same.
    let loaded = unsafe { load(spec, Some(given)) }?;
    let leads_to_it = || {
        let search = Search::new(spec);
        let (copies, _) = search.copies(&search.places(Some(given)));
        copies.iter().any(|copy| files::is_same_file(&copy.binary.path, loaded.path()))
    };
    if given == loaded.path() || leads_to_it() {
        return Ok(loaded);
    }
    Err(LoadError::new(spec, Failure::SecondCopy { given: given.to_owned(), in_use: loaded.path().to_owned() }))
}

/// The major that the driver tells. It is closed again, so that a later `load_from` can still choose another.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
unsafe fn ask_for_major(driver: &'static Spec) -> Option<u32> {
    if let Some(loaded) = process::loaded(driver) {
        return Some(loaded.version()?.major);
    }
    let search = Search::new(driver);
    let (candidates, passed_over) = search.candidates(&search.places(None));
    let mut paths = search.in_process;
    for Candidate { binary, .. } in &candidates {
        if binary.path.is_absolute() || search::may_leave_to_system(name_of(&binary.path), &passed_over) {
            paths.push(binary.path.clone());
        }
    }
    // SAFETY: the caller's contract is the same.
    unsafe {
        let told = probe::version(driver, &paths.iter().find_map(|path| os::open(path).ok())?.0, None);
        // A stub tells nothing. The vendor's code would get it by name too, unless the real one is loaded.
        Some(told.map(|told| told.version).or_else(|| load(driver, None).ok()?.version())?.major)
    }
}

/// Opens a file after the dependencies that are chosen for it.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
unsafe fn open_as_planned(search: &Search, library: &Candidate) -> Outcome {
    let Candidate { spec, binary, .. } = library;
    judge::fits(OS, process::chosen(spec.axis), library)?;
    // SAFETY: the caller's contract is the same.
    unsafe {
        if let Some(handle) = os::reopen(&binary.path) {
            return publish(library.clone(), handle);
        }
        let needs = needs::open_all(search, library)?;
        let (handle, _) = open(&binary.path, spec.toolkit()).map_err(Refusal::NotOpened)?;
        publish(library.clone(), handle).inspect(|_| mem::forget(needs))
    }
}

/// Opens a file as a plain `dlopen` would.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
unsafe fn open_alone(search: &Search, library: &Candidate) -> Outcome {
    plan::check_alone(search, &library.binary)?;
    // SAFETY: the caller's contract is the same.
    unsafe {
        let (handle, _) = open(&library.binary.path, library.spec.toolkit()).map_err(Refusal::NotOpened)?;
        publish(library.clone(), handle)
    }
}

/// Judges the file that the system loader has found and opened for a bare name.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
unsafe fn adopt(name: &Candidate, handle: Handle, path: &Path) -> Outcome {
    let binary = process::library(path);
    if files::is_stub(path) {
        return Err(Fault::Stub.into());
    }
    judge::is_the_library(OS, name.spec, &binary, false)?;
    // SAFETY: the caller's contract is the same.
    unsafe { publish(Candidate { identity: files::identity(name.spec, OS, &binary), binary, ..*name }, handle) }
}

/// Makes an open library the one in use, unless it proves unfit or another thread has been quicker.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load), and the handle must be the copy's.
unsafe fn publish(mut copy: Candidate, handle: Handle) -> Outcome {
    let spec = copy.spec;
    // SAFETY: the caller's contract is the same.
    let late = unsafe {
        if probe::is_stub(spec, &handle) {
            return Err(Fault::Stub.into());
        }
        copy.identity = probe::identity(spec, &handle, copy.identity);
        judge::fits(OS, process::chosen(spec.axis), &copy)?;
        late::open_all(&copy)?
    };
    let mut loaded = Loaded { handle, copy };
    // Each further turn means that another library has been published, and there are only so many.
    loop {
        let view = IN_USE.view();
        if let Some(theirs) = view.iter().find(|other| other.copy.spec == spec) {
            return Ok(theirs);
        }
        // Another thread may have opened a dependency since the plan was made.
        let in_use = process::copies(&view);
        // SAFETY: as above.
        unsafe { needs::check(&loaded.copy, &in_use, &process::libraries()) }?;
        match IN_USE.push_onto(view, loaded) {
            Ok(published) => {
                mem::forget(late);
                return Ok(published);
            }
            Err(again) => loaded = again,
        }
    }
}
