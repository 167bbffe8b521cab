//! Sees to it that the vendor's code gets the libraries that it opens later by a bare name.

use super::needs::{self, Needs};
use super::process::{self, Binding, OS};
use super::search::{self, Search};
use super::{os, probe};
use crate::catalog::{LateDependency, Need, Spec};
use crate::install::binary::Binary;
use crate::install::files;
use crate::install::judge::Candidate;
use crate::install::places::{RUN_PATH, Step};
use crate::install::refusal::Refusal;

/// The machine's library that must be loaded before this one, since its bare name may not lead to the right copy.
/// On an ordinary machine there is none, and a later `load_from` can still choose it.
pub fn to_load_first(opener: &Spec) -> Option<&'static Spec> {
    let late = opener.late_dependencies.iter().find(|late| late.os == OS && late.need == Need::OfTheMachine)?;
    let search = Search::new(Spec::of_file(OS, late.name)?.0);
    let (copies, passed_over) = search.copies(&search.places(None));
    let best = copies.first()?;
    // The vendor's code does not inherit the run path of this code.
    let is_on_its_path = matches!(best.step, Step::Configured | Step::System) && best.origin != RUN_PATH;
    (!is_on_its_path || search::may_end_at(late.name, &passed_over)).then_some(search.spec)
}

/// Opens and holds what comes with an open library, and with each that it is bound to.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn open_all(copy: &Candidate) -> Result<Vec<Needs>, Refusal> {
    // SAFETY: the caller's contract is the same, and each library that is bound to has the name of its descriptor.
    unsafe {
        let (mut held, present) = (vec![open_first(copy)?], process::libraries());
        for Binding { spec, bound, .. } in process::bindings(&present, vec![&copy.binary]) {
            if let Some(handle) = in_install(spec).next().and_then(|_| os::reopen(&bound.path)) {
                let identity = probe::identity(spec, &handle, files::identity(spec, OS, bound));
                // The library may never use the part of its dependency that needs this.
                held.extend(open_first(&Candidate { spec, binary: bound.clone(), identity, ..*copy }));
            }
        }
        Ok(held)
    }
}

fn in_install(spec: &Spec) -> impl Iterator<Item = &LateDependency> {
    spec.late_dependencies.iter().filter(|late| late.os == OS && late.need != Need::OfTheMachine)
}

/// Opens the first that can be had of what a copy may ask for. That name can hold its version.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
unsafe fn open_first(copy: &Candidate) -> Result<Needs, Refusal> {
    let releases = copy.spec.releases_like(copy.identity);
    let (mut first_refusal, mut is_required) = (None, true);
    for late in in_install(copy.spec).filter(|late| late.releases.overlaps(releases)) {
        let mut name = late.name.to_owned();
        if let Some(version) = copy.identity.version.filter(|known| known.has_minor()).map(|known| known.version) {
            name = name.replace("{major}", &version.major.to_string()).replace("{minor}", &version.minor.to_string());
        } else if name.contains('{') {
            continue;
        }
        let binary = Binary { needs: vec![name], ..copy.binary.clone() };
        // SAFETY: the caller's contract is the same.
        match unsafe { needs::open_all(&Search::new(copy.spec), &Candidate { binary, ..*copy }) } {
            Ok(needs) => return Ok(needs),
            Err(why) => first_refusal = first_refusal.or(Some(why)),
        }
        is_required &= late.need == Need::Required;
    }
    first_refusal.filter(|_| is_required).map_or(Ok(Needs::default()), Err)
}
