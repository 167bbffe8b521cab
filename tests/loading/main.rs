//! The loader against mock libraries. Each test has a process of its own.
//!
//! They need a machine on which the system's own search finds none of the vendors' libraries, and a
//! build for CUDA 13 and ROCm 7.

mod calls;
mod families;
mod faults;
mod installs;
mod order;
mod threads;

use std::fs;
use std::path::Path;

use gpu_linalg_sys::{Library, Loaded};

fn load(library: &'static Library) -> &'static Loaded {
    // SAFETY: only mocks are found.
    unsafe { library.load() }.unwrap()
}

/// The text of the error of a search that must fail.
#[track_caller]
fn refusal(library: &Library) -> String {
    // SAFETY: only mocks are found.
    unsafe { library.load() }.unwrap_err().to_string()
}

fn load_from(library: &'static Library, path: impl AsRef<Path>) -> Result<&'static Loaded, String> {
    // SAFETY: the tests give only mocks and files that are no library.
    unsafe { library.load_from(path) }.map_err(|error| error.to_string())
}

#[track_caller]
fn assert_loads(library: &'static Library, file: &Path) {
    assert_eq!(fs::canonicalize(load(library).path()).unwrap(), fs::canonicalize(file).unwrap());
}

/// Opens a library behind the crate's back, as PyTorch would.
fn open_elsewhere(file: &Path) {
    // SAFETY: it is a mock.
    std::mem::forget(unsafe { libloading::Library::new(file) }.unwrap());
}

fn shown(path: &Path) -> &str {
    path.to_str().unwrap()
}

/// Where an install has its shared libraries.
const LIB: &str = if cfg!(windows) { "bin" } else { "lib" };
const SITE_PACKAGES: &str = if cfg!(windows) { "Lib/site-packages" } else { "lib/python3.12/site-packages" };
