//! Finds and opens a library at run time.
//!
//! No lock is held anywhere: a library's constructor may call back into this crate while another
//! thread is loading. Racing threads each search, and compare-and-swap picks the one result.
//!
//! This code runs once and is in every user's program, so it is written for size: hence the many
//! `#[inline(never)]`.

mod arena;
mod candidate;
mod error;
mod image;
mod names;
mod probe;
mod process;
mod race;
mod search;
mod slot;
mod system;

use std::ffi::c_void;
use std::fmt;
use std::path::Path;
use std::ptr::NonNull;

pub use error::LoadError;
#[allow(unused_imports, reason = "only the libraries' modules use it")]
pub(crate) use slot::Slot;

use crate::Version;
use crate::install::{Id, Partial, Spec};

/// One of the vendor libraries, loaded or not. Each module has its own as `LIBRARY`.
///
/// The first call of any function loads it. Use [`load`](Self::load) to get an error where that
/// call would panic.
pub struct Library {
    pub(crate) id: Id,
}

/// A library in use. It is never closed.
pub struct Loaded {
    spec: &'static Spec,
    handle: system::Handle,
    path: Box<Path>,
    version: Option<Partial>,
    /// The names of the libraries that it depends on, with colons between them.
    needs: Box<str>,
    /// Whether someone else opened it, and bound it to another install than its own.
    is_mixed: bool,
}

impl Library {
    /// The library, which is searched for unless it is loaded already. A failure is not remembered.
    ///
    /// The search goes through:
    /// 1. `GPU_LINALG_<LIBRARY>_PATH`, a file or a directory. If it is set, nothing else is tried.
    /// 2. A copy already in the process.
    /// 3. The directory of a sibling library in the process.
    /// 4. `LD_LIBRARY_PATH` or `PATH`, then the system loader's own search.
    /// 5. Wheels under `VIRTUAL_ENV`, then `CONDA_PREFIX` and its wheels.
    /// 6. `CUTENSOR_ROOT`, `CUDA_PATH`, `CUDA_HOME`, `ROCM_PATH` and `HIP_PATH`.
    /// 7. The vendor's usual directories.
    ///
    /// # Safety
    ///
    /// Opening a library runs its initialisers. Each file that the search finds under the
    /// library's name must be the vendor's, or behave as it does.
    pub unsafe fn load(&self) -> Result<&Loaded, LoadError> {
        match process::loaded(self.id) {
            Some(loaded) => Ok(loaded),
            None => {
                race::until_undisturbed(&|| search::find(self.id.spec(), None)).map(|found| process::publish(found).0)
            }
        }
    }

    /// Loads this file, or the library in this directory. Once a copy is loaded, any other is an
    /// error.
    ///
    /// # Safety
    ///
    /// As for [`load`](Self::load).
    pub unsafe fn load_from(&self, path: impl AsRef<Path>) -> Result<&Loaded, LoadError> {
        self.load_path(path.as_ref())
    }

    fn load_path(&self, path: &Path) -> Result<&Loaded, LoadError> {
        let spec = self.id.spec();
        let loaded = match process::loaded(self.id) {
            Some(loaded) => loaded,
            None => match process::publish(race::until_undisturbed(&|| search::find(spec, Some(path)))?) {
                (loaded, true) => return Ok(loaded),
                (other_threads, false) => other_threads,
            },
        };
        if search::leads_to(path, loaded) { Ok(loaded) } else { Err(LoadError::second_copy(loaded, path)) }
    }

    /// # Safety
    ///
    /// As for [`load`](Self::load).
    #[allow(dead_code, reason = "only the libraries' modules use it")]
    pub(crate) unsafe fn load_or_panic(&self) -> &Loaded {
        // SAFETY: the caller's contract is the same.
        match unsafe { self.load() } {
            Ok(loaded) => loaded,
            Err(error) => panic!("{error}"),
        }
    }
}

impl Loaded {
    /// The file in use.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The library's own version, which is not that of CUDA or ROCm, if it can be told.
    pub fn version(&self) -> Option<Version> {
        self.version.filter(|found| found.parts > 1).map(|found| found.version)
    }

    /// The newest release in the crate's table whose API this library has, to compare with the
    /// constants in [`version`](crate::version). If only its major is known, that major's oldest.
    pub fn release(&self) -> Option<Version> {
        let history = self.spec.history;
        Some(history.axis.releases[history.release_of(self.version?)?])
    }

    /// The address of an exported function or variable, if the library has it.
    pub fn symbol(&self, name: &str) -> Option<NonNull<c_void>> {
        self.handle.symbol(name)
    }
}

impl fmt::Debug for Library {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Library").field(&self.id.spec().name).finish()
    }
}

impl fmt::Debug for Loaded {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loaded").field("path", &self.path).field("version", &self.version()).finish()
    }
}
