//! What this process is built for and has loaded.

use std::path::Path;
use std::ptr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};
use std::sync::atomic::{AtomicPtr, AtomicU32};

use super::arena::{Arena, text};
use super::{Loaded, system};
use crate::install::catalog::LIBRARIES;
use crate::install::layouts::Target;
use crate::install::parts::parts;
use crate::install::{Id, Os, Spec};
use crate::version;

pub const OS: Os = if cfg!(windows) { Os::Windows } else { Os::Linux };
pub const TARGET: Target<'static> = Target { os: OS, arch: std::env::consts::ARCH, cuda: version::CUDA.major };

const COUNT: usize = LIBRARIES.len();
static LOADED: [AtomicPtr<Loaded>; COUNT] = [const { AtomicPtr::new(ptr::null_mut()) }; COUNT];
/// The major that each runtime is fixed to, or zero.
static RUNTIME_MAJORS: [AtomicU32; COUNT] = [const { AtomicU32::new(0) }; COUNT];
static BORROWED_CUBLASLT: AtomicU32 = AtomicU32::new(0);

/// The release that the library's bindings are for, and what chose it.
#[inline(never)]
pub fn chosen(spec: &Spec) -> (usize, &'static str) {
    let (release, reason) = match spec.runtime {
        Id::Cutensor => (version::CUTENSOR, version::CUTENSOR_CHOSEN_BY),
        Id::Hip => (version::ROCM, version::ROCM_CHOSEN_BY),
        _ => (version::CUDA, version::CUDA_CHOSEN_BY),
    };
    (spec.history.axis.releases.iter().take_while(|&&known| known != release).count(), reason)
}

/// An empty variable is unset, and a set-uid process trusts none.
#[inline(never)]
pub fn variable<'a>(arena: &'a Arena, name: &str) -> Option<&'a Path> {
    let value = arena.path(std::env::var_os(name)?.into());
    (!value.as_os_str().is_empty() && !system::is_privileged()).then_some(value)
}

pub fn loaded(id: Id) -> Option<&'static Loaded> {
    // SAFETY: `publish` alone stores here, a box that it leaks.
    unsafe { LOADED[id as usize].load(Acquire).as_ref() }
}

/// The one copy of the library, and whether it is `found` and not another thread's.
pub fn publish(found: Loaded) -> (&'static Loaded, bool) {
    let slot = &LOADED[found.spec.id as usize];
    let ours = Box::into_raw(Box::new(found));
    // SAFETY: a box that is published is never freed, and one that is not has no other owner.
    unsafe {
        match slot.compare_exchange(ptr::null_mut(), ours, AcqRel, Acquire) {
            Ok(_) => (&*ours, true),
            Err(theirs) => {
                drop(Box::from_raw(ours));
                (&*theirs, false)
            }
        }
    }
}

/// The major that an earlier load has fixed for the library's runtime.
pub fn runtime_major(spec: &Spec) -> Option<u32> {
    Some(RUNTIME_MAJORS[spec.runtime as usize].load(Acquire)).filter(|&major| major != 0)
}

/// Fixes the major of the library's runtime, unless one is fixed already.
pub fn fix_runtime_major(spec: &Spec, major: u32) {
    let _ = RUNTIME_MAJORS[spec.runtime as usize].compare_exchange(0, major, AcqRel, Acquire);
}

/// Notes that this major of cuBLASLt is only here because cuTENSOR needs it, so says nothing about
/// which one the program wants.
pub fn borrow_cublaslt(major: u32) {
    BORROWED_CUBLASLT.swap(major, AcqRel);
}

/// Whether a library of this name is that cuBLASLt, and not of the major that is wanted anyway.
#[inline(never)]
pub fn is_borrowed(name: &str) -> bool {
    let spec = Id::Cublaslt.spec();
    let major = spec.recognise(OS, name).flatten().map(|found| found.version.major);
    major == Some(BORROWED_CUBLASLT.load(Acquire)) && major != runtime_major(spec).or(Some(version::CUDA.major))
}

/// The newest major of the library that is in the process, and its file. It is the borrowed copy or
/// any other, as asked.
#[inline(never)]
pub fn any_resident<'a>(arena: &'a Arena, spec: &Spec, borrowed: bool) -> Option<(u32, &'a Path)> {
    let (oldest, newest) = spec.history.majors();
    (oldest..newest + 1).rev().find_map(|major| {
        let mut names =
            parts(text!(arena, "{}", spec.file_names(OS, major))).filter(|name| is_borrowed(name) == borrowed);
        names.find_map(|name| system::resident(arena, name)).map(|(_, path)| (major, path))
    })
}
