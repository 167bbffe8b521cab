//! Opens what a library needs: the files that it is linked to, and what it opens later by a bare name.

use std::mem;
use std::path::{Path, PathBuf};

use super::os::{self, Handle};
use super::process::{self, IN_USE, OS};
use super::search::Search;
use super::{brought, company, plan, probe};
use crate::catalog::{Opened, Spec, Toolkit};
use crate::install::binary::Binary;
use crate::install::files;
use crate::install::judge::Candidate;
use crate::install::layouts::name_of;
use crate::install::refusal::{PassedOver, Refusal};

/// What is open for one library. Dropping it closes what may be closed.
#[derive(Default)]
pub struct Needs {
    handles: Vec<Handle>,
    claims: Vec<brought::Claim>,
    companions: Vec<Needs>,
}

/// Opens a file or a bare name. It stays open for good unless the vendor's libraries may be closed.
pub fn open(name: &Path, vendor: &Toolkit) -> Result<(Handle, PathBuf), String> {
    let (handle, path) = os::open(name)?;
    if !vendor.may_close {
        mem::forget(os::reopen(&path));
    }
    Ok((handle, path))
}

/// Opens the files that are chosen for the names that a library is linked to.
pub fn open_linked(search: &Search, library: &Candidate) -> Result<Needs, Refusal> {
    // In this order, all that a library in use is bound to is present.
    let (in_use, mut present) = (Vec::from_iter(IN_USE.view().iter().map(|loaded| &loaded.copy)), process::libraries());
    let plan = plan::make(search, library, &present)?;
    present.extend_from_slice(&plan.files);
    company::check(library, &in_use, &present)?;

    let mut needs = Needs::default();
    needs.claims.extend(plan.files.iter().map(|file| brought::claim(&file.path, library.spec)));
    for path in plan.names.iter().chain(plan.files.iter().map(|file| &file.path)) {
        let vendor = plan::vendor_of(name_of(path)).unwrap_or(library.spec.toolkit());
        let failure = |message| {
            plan::missing(name_of(path), vec![PassedOver { path: path.clone(), why: Refusal::NotOpened(message) }])
        };
        let (handle, found) = open(path, vendor).map_err(failure)?;
        if let Some((spec, _)) = Spec::of_file(OS, name_of(path)).filter(|(spec, _)| !spec.opens.is_empty()) {
            let binary = process::library(&found);
            let identity = probe::identity(spec, &handle, files::identity(spec, OS, &binary));
            // The library may never use the part of its dependency that needs this.
            needs.companions.extend(open_companion(&Candidate { spec, binary, identity, ..*library }));
        }
        needs.handles.push(handle);
    }
    Ok(needs)
}

/// Opens the first that can be had of what a copy may open by a bare name. That name can hold its version.
pub fn open_companion(copy: &Candidate) -> Result<Needs, Refusal> {
    let releases = copy.spec.releases_like(copy.identity);
    let applies = |opened: &&Opened| opened.os == OS && releases.iter().any(|&release| opened.releases.has(release));
    let (mut first_refusal, mut is_required) = (None, true);
    for opened in copy.spec.opens.iter().filter(applies) {
        let mut name = opened.name.to_owned();
        if let Some(version) = copy.identity.version.filter(|known| known.has_minor()).map(|known| known.version) {
            name = name.replace("{major}", &version.major.to_string()).replace("{minor}", &version.minor.to_string());
        } else if name.contains('{') {
            continue;
        }
        let binary = Binary { needs: vec![name], ..copy.binary.clone() };
        match open_linked(&Search::new(copy.spec), &Candidate { binary, ..*copy }) {
            Ok(needs) => return Ok(needs),
            Err(why) => first_refusal = first_refusal.or(Some(why)),
        }
        is_required &= opened.is_required;
    }
    first_refusal.filter(|_| is_required).map_or(Ok(Needs::default()), Err)
}
