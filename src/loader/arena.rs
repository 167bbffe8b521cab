//! Holds the texts and paths of one search until it ends.
//!
//! The search then passes only references around. Freeing each value on each way out of each function
//! would be a third of the loader's code, and every program that uses the crate carries that.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{fmt, io};

#[derive(Default)]
pub struct Arena(RefCell<Vec<Vec<u8>>>);

impl Arena {
    #[inline(never)]
    pub fn bytes(&self, bytes: Vec<u8>) -> &[u8] {
        let kept = std::ptr::from_ref(bytes.as_slice());
        self.0.borrow_mut().push(bytes);
        // SAFETY: moving a vector leaves its bytes in place, and nothing changes or frees them before the arena.
        unsafe { &*kept }
    }

    #[inline(never)]
    pub fn text(&self, text: fmt::Arguments<'_>) -> &str {
        // SAFETY: they are the bytes of a string.
        unsafe { str::from_utf8_unchecked(self.bytes(fmt::format(text).into_bytes())) }
    }

    #[inline(never)]
    pub fn path(&self, path: PathBuf) -> &Path {
        // SAFETY: they are the bytes of a path.
        Path::new(unsafe {
            OsStr::from_encoded_bytes_unchecked(self.bytes(path.into_os_string().into_encoded_bytes()))
        })
    }

    #[inline(never)]
    pub fn error(&self, error: io::Error) -> &str {
        self.text(format_args!("{error}"))
    }

    #[inline(never)]
    pub fn join(&self, directory: &Path, name: &str) -> &Path {
        self.path(directory.join(name))
    }

    /// The file of this name in the directory of `file`.
    #[inline(never)]
    pub fn beside(&self, file: &Path, name: &str) -> &Path {
        self.join(file.parent().unwrap_or(file), name)
    }

    /// An empty path stays as it is.
    #[inline(never)]
    pub fn absolute<'a>(&'a self, path: &'a Path) -> &'a Path {
        std::path::absolute(path).map_or(path, |path| self.path(path))
    }

    /// The file behind any links.
    #[inline(never)]
    pub fn real(&self, path: &Path) -> Result<&Path, &str> {
        std::fs::canonicalize(path).map(|real| self.path(real)).map_err(|error| self.error(error))
    }
}

/// `format!`, into an arena.
macro_rules! text {
    ($arena:expr, $($format:tt)*) => {
        $arena.text(format_args!($($format)*))
    };
}

pub(super) use text;
