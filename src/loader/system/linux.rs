//! `dlopen` and its relatives.

#[path = "mapped.rs"]
mod mapped;

use std::ffi::{CStr, OsStr, c_char, c_int, c_ulong, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{self, Path, PathBuf};
use std::ptr::{self, NonNull};

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};

use crate::install::{files, layouts};

const RTLD_NOLOAD: c_int = 4;
const RTLD_DI_LINKMAP: c_int = 2;
const AT_SECURE: c_ulong = 23;

/// The public start of `struct link_map`.
#[repr(C)]
struct LinkMap {
    base: usize,
    name: *const c_char,
}

unsafe extern "C" {
    fn dlinfo(handle: *mut c_void, request: c_int, answer: *mut c_void) -> c_int;
    safe fn getauxval(key: c_ulong) -> c_ulong;
}

/// One reference to an open library.
pub struct Handle(Library);

impl Handle {
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        // SAFETY: only the address is taken.
        NonNull::new(unsafe { self.0.get::<*mut c_void>(name) }.ok()?.into_raw())
    }
}

fn dlopen(name: &OsStr, flags: c_int) -> Result<Library, String> {
    // SAFETY: the callers of `Library::load` vouch for what the search finds.
    unsafe { Library::open(Some(name), flags | RTLD_LOCAL) }.map_err(|error| super::reason(&error))
}

fn with_path(library: Library) -> Option<(Handle, PathBuf)> {
    let raw = library.into_raw();
    let mut map: *const LinkMap = ptr::null();
    // SAFETY: `raw` is open and has no other owner, and its link map lives as long as it does.
    unsafe {
        let handle = Handle(Library::from_raw(raw));
        if dlinfo(raw, RTLD_DI_LINKMAP, (&raw mut map).cast()) != 0 {
            return None;
        }
        Some((handle, path::absolute(Path::new(OsStr::from_bytes(CStr::from_ptr((*map).name).to_bytes()))).ok()?))
    }
}

/// Binds every import now: lazily, one that is missing would end the process at some later call.
pub fn open(path: &Path, _needs: &[String]) -> Result<Handle, String> {
    dlopen(path.as_os_str(), RTLD_NOW).map(Handle)
}

/// The library that the system loader finds under this name, if it finds one.
pub fn open_by_name(name: &str) -> Result<Option<(Handle, PathBuf)>, String> {
    match dlopen(name.as_ref(), RTLD_NOW) {
        Ok(library) => Ok(with_path(library)),
        // A file that it found is named by its path, and a missing dependency by its own name.
        Err(reason) if reason.strip_prefix("Error loading shared library ").unwrap_or(&reason).starts_with(name) => {
            Ok(None)
        }
        Err(reason) => Err(reason),
    }
}

/// The library in the process that answers to this name.
pub fn resident(name: &str) -> Option<(Handle, PathBuf)> {
    with_path(dlopen(OsStr::from_bytes(&mapped::path_of(name)?), RTLD_LAZY | RTLD_NOLOAD).ok()?)
}

pub fn cached_paths(name: &str) -> Vec<PathBuf> {
    layouts::cached_paths(&files::loader_cache(), name)
}

/// The directories that the system searches for being the program's own.
pub fn program_directories() -> Vec<PathBuf> {
    Vec::new()
}

/// Whether the process is set-uid, set-gid or has gained capabilities.
pub fn is_privileged() -> bool {
    getauxval(AT_SECURE) != 0
}
