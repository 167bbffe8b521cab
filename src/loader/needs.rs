//! Opens the files that a plan has chosen for a library, and holds them.

use std::mem;
use std::path::{Path, PathBuf};

use super::os::{self, Handle};
use super::process::{self, IN_USE};
use super::search::{self, Search};
use super::{claims, compatibility, plan, probe};
use crate::catalog::Toolkit;
use crate::install::binary::Binary;
use crate::install::judge::Candidate;
use crate::install::layouts::name_of;
use crate::install::refusal::{PassedOver, Refusal};

/// What is open for one library. Dropping it closes what may be closed.
#[derive(Default)]
pub struct Needs {
    handles: Vec<Handle>,
    claims: Vec<claims::Claim>,
}

/// Opens a file or a bare name. It stays open for good unless the vendor's libraries may be closed.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn open(name: &Path, vendor: &Toolkit) -> Result<(Handle, PathBuf), String> {
    if name.is_relative() && plan::vendor_of(name_of(name)).is_some() {
        search::check_not_hidden(name_of(name))?;
    }
    // SAFETY: the caller's contract is the same.
    let (handle, path) = unsafe { os::open(name) }?;
    if !vendor.may_close {
        mem::forget(os::reopen(&path));
    }
    Ok((handle, path))
}

/// Makes [`compatibility::check`], for which it may open a file to ask for its version.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn check(library: &Candidate, in_use: &[&Candidate], present: &[Binary]) -> Result<(), Refusal> {
    // SAFETY: the caller's contract is the same.
    compatibility::check(library, in_use, present, &|spec, path| unsafe { probe::version_of_file(spec, path) })
}

/// Opens the files that are chosen for the names that a library needs.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn open_all(search: &Search, library: &Candidate) -> Result<Needs, Refusal> {
    // In this order, all that a library in use is bound to is present.
    let (in_use, mut present) = (process::copies(&IN_USE.view()), process::libraries());
    let plan = plan::make(search, library, &present)?;
    present.extend_from_slice(&plan.files);
    // SAFETY: the caller's contract is the same.
    unsafe { check(library, &in_use, &present) }?;

    // SAFETY: as above.
    let open = |path: &Path| unsafe { open(path, plan::vendor_of(name_of(path)).unwrap_or(library.spec.toolkit())) };
    let mut needs = Needs::default();
    for path in &plan.present {
        // Whoever has opened it may close it at any moment, or may just have done so.
        needs.handles.extend(os::reopen(path).or_else(|| Some(open(path).ok()?.0)));
    }
    needs.claims.extend(plan.files.iter().map(|file| claims::claim(&file.path, library.spec)));
    for path in plan.names.iter().chain(plan.files.iter().map(|file| &file.path)) {
        let failure = |message| {
            plan::missing(name_of(path), vec![PassedOver { path: path.clone(), why: Refusal::NotOpened(message) }])
        };
        let from_path = |message| search.on_windows_path(path).map_or(Err(message), |file| open(&file));
        let (handle, _) = open(path).or_else(from_path).map_err(failure)?;
        needs.handles.push(handle);
    }
    Ok(needs)
}
