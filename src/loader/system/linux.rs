//! `dlopen` and its relatives.

#[path = "mapped.rs"]
mod mapped;

use std::ffi::{c_char, c_int, c_ulong, c_void};
use std::path::Path;
use std::ptr::{self, NonNull};

use libloading::os::unix::{Library, RTLD_LAZY, RTLD_LOCAL, RTLD_NOW};

use crate::loader::arena::Arena;
use mapped::Wanted;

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
    #[inline(never)]
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        // SAFETY: only the address is taken.
        NonNull::new(unsafe { self.0.get::<*mut c_void>(name) }.ok()?.into_raw())
    }
}

#[inline(never)]
fn dlopen<'a>(arena: &'a Arena, name: &Path, flags: c_int) -> Result<Handle, &'a str> {
    // SAFETY: the callers of `Library::load` vouch for what the search finds.
    let library = unsafe { Library::open(Some(name.as_os_str()), flags | RTLD_LOCAL) };
    library.map(Handle).map_err(|error| super::reason(arena, &error))
}

#[inline(never)]
fn with_path(arena: &Arena, handle: Handle) -> Option<(Handle, &Path)> {
    let raw = handle.0.into_raw();
    let mut map: *const LinkMap = ptr::null();
    // SAFETY: `raw` is open and has no other owner, and its link map lives as long as it does.
    unsafe {
        let handle = Handle(Library::from_raw(raw));
        if dlinfo(raw, RTLD_DI_LINKMAP, (&raw mut map).cast()) != 0 {
            return None;
        }
        Some((handle, arena.absolute(mapped::path(arena, (*map).name))))
    }
}

/// Binds every import now: lazily, one that is missing would end the process at some later call.
pub fn open<'a>(arena: &'a Arena, path: &Path, _needs: &str) -> Result<Handle, &'a str> {
    dlopen(arena, path, RTLD_NOW)
}

/// The library that the system loader finds under this name, if it finds one.
pub fn open_by_name<'a>(arena: &'a Arena, name: &str) -> Result<Option<(Handle, &'a Path)>, &'a str> {
    match dlopen(arena, Path::new(name), RTLD_NOW) {
        Ok(handle) => Ok(with_path(arena, handle)),
        // A file that it found is named by its path, and a missing dependency by its own name.
        Err(reason) if reason.strip_prefix("Error loading shared library ").unwrap_or(reason).starts_with(name) => {
            Ok(None)
        }
        Err(reason) => Err(reason),
    }
}

/// The library in the process that answers to this name.
#[inline(never)]
pub fn resident<'a>(arena: &'a Arena, name: &str) -> Option<(Handle, &'a Path)> {
    with_path(arena, dlopen(arena, mapped::find(arena, Wanted::Soname(name))?, RTLD_LAZY | RTLD_NOLOAD).ok()?)
}

/// The program or the shared library that this code is in, whose run paths count for `dlopen`.
#[inline(never)]
pub fn own_file(arena: &Arena) -> Option<&Path> {
    let path = mapped::find(arena, Wanted::Holding(own_file as *const () as usize))?;
    arena.real(if path.as_os_str().is_empty() { Path::new("/proc/self/exe") } else { path }).ok()
}

/// Whether the process is set-uid, set-gid or has gained capabilities.
pub fn is_privileged() -> bool {
    getauxval(AT_SECURE) != 0
}
