//! A system for which no vendor makes these libraries: nothing is ever found.

use std::ffi::c_void;
use std::path::Path;
use std::ptr::NonNull;

use crate::loader::arena::Arena;

pub struct Handle;

/// As on other systems, where dropping a handle closes the library.
impl Drop for Handle {
    fn drop(&mut self) {}
}

impl Handle {
    pub fn symbol(&self, _name: &str) -> Option<NonNull<c_void>> {
        None
    }
}

pub fn open<'a>(_arena: &'a Arena, _path: &Path, _needs: &str) -> Result<Handle, &'a str> {
    Err("this system cannot load it")
}

pub fn open_by_name<'a>(_arena: &'a Arena, _name: &str) -> Result<Option<(Handle, &'a Path)>, &'a str> {
    Ok(None)
}

pub fn resident<'a>(_arena: &'a Arena, _name: &str) -> Option<(Handle, &'a Path)> {
    None
}

pub fn own_file(_arena: &Arena) -> Option<&Path> {
    None
}

pub fn is_privileged() -> bool {
    false
}
