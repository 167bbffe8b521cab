//! `LoadLibraryExW` and its relatives.

use std::ffi::{OsStr, OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::Path;
use std::ptr::NonNull;

use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR, Library};

use crate::install::parts::parts;
use crate::loader::arena::{Arena, text};

const MAX_PATH_LENGTH: u32 = 32_768;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleFileNameW(module: isize, buffer: *mut u16, length: u32) -> u32;
}

/// One reference to an open library.
pub struct Handle(Library);

impl Handle {
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        // SAFETY: only the address is taken.
        NonNull::new(unsafe { self.0.get::<*mut c_void>(name) }.ok()?.as_raw_ptr())
    }
}

/// With any search flag, Windows leaves out the current directory and `PATH`.
fn load(name: &OsStr, flags: u32) -> Result<Library, libloading::Error> {
    // SAFETY: the callers of `Library::load` vouch for what the search finds.
    unsafe { Library::load_with_flags(name, flags | LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) }
}

fn with_path(arena: &Arena, library: Library) -> Option<(Handle, &Path)> {
    let raw = library.into_raw();
    let mut buffer = vec![0; MAX_PATH_LENGTH as usize];
    // SAFETY: `raw` is open and has no other owner, and the buffer has the length given.
    let (handle, length) =
        unsafe { (Handle(Library::from_raw(raw)), GetModuleFileNameW(raw, buffer.as_mut_ptr(), MAX_PATH_LENGTH)) };
    (length != 0).then(|| (handle, arena.path(OsString::from_wide(&buffer[..length as usize]).into())))
}

pub fn open<'a>(arena: &'a Arena, path: &Path, needs: &str) -> Result<Handle, &'a str> {
    // Windows would not say which DLL is missing, and a load that fails can leave the others loaded.
    if let Some(name) = parts(needs).find(|name| !arena.beside(path, name).exists() && load(name.as_ref(), 0).is_err())
    {
        return Err(text!(arena, "it needs {name}, which is neither beside it nor part of Windows"));
    }
    load(path.as_os_str(), LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR).map(Handle).map_err(|error| super::reason(arena, &error))
}

/// The library that the system loader finds under this name. It reports a missing dependency as it
/// does a missing library.
pub fn open_by_name<'a>(arena: &'a Arena, name: &str) -> Result<Option<(Handle, &'a Path)>, &'a str> {
    Ok(load(name.as_ref(), 0).ok().and_then(|library| with_path(arena, library)))
}

/// The library in the process that answers to this name.
pub fn resident<'a>(arena: &'a Arena, name: &str) -> Option<(Handle, &'a Path)> {
    with_path(arena, Library::open_already_loaded(name).ok()?)
}

/// The program, whose directory the system searches.
pub fn own_file(arena: &Arena) -> Option<&Path> {
    Some(arena.path(std::env::current_exe().ok()?))
}

pub fn is_privileged() -> bool {
    false
}
