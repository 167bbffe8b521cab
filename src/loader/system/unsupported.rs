//! A system for which no vendor makes these libraries: nothing is ever found.

use std::ffi::c_void;
use std::path::{Path, PathBuf};
use std::ptr::NonNull;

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

pub fn open(_path: &Path, _needs: &[String]) -> Result<Handle, String> {
    Err("this system cannot load it".to_owned())
}

pub fn open_by_name(_name: &str) -> Result<Option<(Handle, PathBuf)>, String> {
    Ok(None)
}

pub fn resident(_name: &str) -> Option<(Handle, PathBuf)> {
    None
}

pub fn cached_paths(_name: &str) -> Vec<PathBuf> {
    Vec::new()
}

pub fn program_directories() -> Vec<PathBuf> {
    Vec::new()
}

pub fn is_privileged() -> bool {
    false
}
