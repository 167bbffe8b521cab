//! Asks a library for its version, by calls that need no handle and do not start the GPU.

use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;
use std::path::Path;

use super::os::{self, Handle};
use super::process::{self, OS, TARGET};
use crate::Version;
use crate::catalog::{Identity, PartialVersion, Query, QueryForm, Spec, Weights};
use crate::install::{files, identify};

const TEXT_SIZE: usize = 128;

type GetProperty = extern "C" fn(c_int, &mut u32) -> c_int;
type WriteNumber = extern "C" fn(&mut u32) -> c_int;
type WritePair = extern "C" fn(&mut u32, &mut u32) -> c_int;
type ReturnNumber = extern "C" fn() -> usize;
type WriteText = extern "C" fn(&mut [u8; TEXT_SIZE], usize) -> c_int;

/// What the library's files say, with the version that it tells itself.
///
/// # Safety
///
/// The handle must be that of the library which `spec` describes.
pub unsafe fn identity(spec: &Spec, handle: &Handle, known: Identity) -> Identity {
    // SAFETY: the caller's contract is the same.
    let told = unsafe { version(spec, handle, known.version) };
    Identity { version: told.or(known.version), runtime: known.runtime.or(identify::runtime_by_version(spec, told)) }
}

/// `known` is what the library's files say of its version.
///
/// # Safety
///
/// The handle must be that of the library which `spec` describes.
pub unsafe fn version(spec: &Spec, handle: &Handle, known: Option<PartialVersion>) -> Option<PartialVersion> {
    let query = spec.query.as_ref().filter(|query| query.systems.contains(&OS))?;
    if query.since_major.is_some_and(|since| known.is_none_or(|known| known.version.major < since)) {
        return None;
    }
    let address = handle.symbol(query.symbol)?.as_ptr();
    // SAFETY: the descriptor gives the function its form.
    let told = unsafe {
        match query.form {
            QueryForm::Properties => properties(transmute::<*mut c_void, GetProperty>(address)),
            QueryForm::Written(weights) => written(transmute::<*mut c_void, WriteNumber>(address), weights),
            QueryForm::Pair => pair(transmute::<*mut c_void, WritePair>(address)),
            QueryForm::Returned(weights) => {
                Some(weights.split(transmute::<*mut c_void, ReturnNumber>(address)() as u32))
            }
            QueryForm::Text => text(transmute::<*mut c_void, WriteText>(address)),
        }
    };
    let told = told.filter(|told| told.version != Version::new(0, 0, 0))?;
    // The file's name may have a patch that the answer lacks.
    known.filter(|known| known.parts > told.parts && known.agrees_with(told)).or(Some(told))
}

/// The version of a file of a locked pair. A wheel's names do not tell it, so a copy of the library that is
/// `needed` is opened and asked. The other would only repeat that answer, so it goes by its names.
///
/// # Safety
///
/// As for [`Library::load`](crate::Library::load).
pub unsafe fn version_of_file(needed: &Spec, path: &Path) -> Option<PartialVersion> {
    let binary = process::library(path);
    let (spec, _) = Spec::of_file(OS, binary.own_name())?;
    let named = files::identity(spec, OS, &binary).version;
    // SAFETY: the file has that library's name, and the caller vouches for such files.
    let told = || unsafe {
        let open = || Some(os::open(&files::library(TARGET, path).ok()?.path).ok()?.0);
        version(spec, &os::reopen(path).or_else(open)?, named)
    };
    if spec == needed { told().or(named) } else { named }
}

/// Whether it answers as the vendor's link-time stub does, which has the real soname and may lie anywhere.
///
/// # Safety
///
/// The handle must be that of the library which `spec` describes.
pub unsafe fn is_stub(spec: &Spec, handle: &Handle) -> bool {
    let Some(Query { symbol, stub_status: Some(status), form: QueryForm::Written(_), .. }) = spec.query else {
        return false;
    };
    // SAFETY: the descriptor gives the function its form.
    handle
        .symbol(symbol)
        .is_some_and(|at| unsafe { transmute::<*mut c_void, WriteNumber>(at.as_ptr())(&mut 0) } == status)
}

fn pair(function: WritePair) -> Option<PartialVersion> {
    let (mut major, mut minor) = (0, 0);
    (function(&mut major, &mut minor) == 0).then(|| PartialVersion::of(&[major, minor]))?
}

fn properties(function: GetProperty) -> Option<PartialVersion> {
    let property = |property| {
        let mut number = 0;
        (function(property, &mut number) == 0).then_some(number)
    };
    PartialVersion::of(&[property(0)?, property(1)?, property(2)?])
}

fn written(function: WriteNumber, weights: Weights) -> Option<PartialVersion> {
    let mut number = 0;
    (function(&mut number) == 0).then(|| weights.without_patch(number))
}

fn text(function: WriteText) -> Option<PartialVersion> {
    let mut text = [0; TEXT_SIZE];
    let status = function(&mut text, TEXT_SIZE);
    PartialVersion::parse(CStr::from_bytes_until_nul(&text).ok().filter(|_| status == 0)?.to_str().ok()?)
}
