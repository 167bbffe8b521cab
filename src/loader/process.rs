//! What this process is built for and what it has loaded.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::list::{List, View};
use super::{Loaded, os};
use crate::catalog::{Axis, Os, Spec};
use crate::install::binary::Image;
use crate::install::judge::{Facts, File};
use crate::install::layouts::Machine;
use crate::install::names::Form;
use crate::install::{Target, files};
use crate::version::{CHOICES, CHOSEN, Choice};

pub const OS: Os = if cfg!(windows) { Os::Windows } else { Os::Linux };
pub const TARGET: Target<'static> = Target { os: OS, arch: std::env::consts::ARCH };

/// The one copy of each library that the modules use.
pub static IN_USE: List<Loaded> = List::new();
/// The files that came in only because a library needs them. Each is noted before it is opened.
pub static BROUGHT: List<Brought> = List::new();

pub struct Brought {
    pub real: PathBuf,
    pub by: &'static Spec,
}

pub fn choice(axis: &Axis) -> &'static Choice {
    &CHOICES[axis.index]
}

/// The release that the bindings are for.
pub fn chosen(axis: &Axis) -> usize {
    CHOSEN[axis.index]
}

pub fn loaded(spec: &Spec) -> Option<&'static Loaded> {
    IN_USE.view().iter().find(|loaded| loaded.facts.spec == spec)
}

/// The machine that the process runs on.
pub struct Host;

impl Machine for Host {
    /// A set-uid process trusts none.
    fn variable(&self, name: &str) -> Option<OsString> {
        std::env::var_os(name).filter(|value| !value.is_empty() && !os::is_privileged())
    }

    fn names_in(&self, directory: &Path) -> Vec<String> {
        files::names_in(directory)
    }

    /// The system loader would search for a path without a slash.
    fn absolute(&self, path: &Path) -> PathBuf {
        std::path::absolute(path).unwrap_or_else(|_| Path::new(".").join(path))
    }
}

/// The libraries in the process at one moment.
pub struct Snapshot {
    pub in_use: View<Loaded>,
    /// All of them, whoever opened them, oldest first.
    pub residents: Vec<File>,
}

impl Snapshot {
    pub fn take(spec: &Spec) -> Self {
        // In this order, all that a library in use is bound to is among the residents.
        let in_use = IN_USE.view();
        let mut residents: Vec<_> = os::residents().iter().map(|path| resident(path)).collect();
        // The system also lists what another thread is still opening, and may yet fail to open.
        residents.retain(|file| !spec.toolkit().has_library(file.own_name()) || os::reopen(&file.path).is_some());
        Self { in_use, residents }
    }

    pub fn facts_in_use(&self) -> Vec<&'static Facts> {
        self.in_use.iter().map(|loaded| &loaded.facts).collect()
    }
}

/// A library in the process. Its file may have been deleted since, and then its name must do.
pub fn resident(path: &Path) -> File {
    let path = Host.absolute(path);
    files::read(TARGET, &path, Form::Shared).unwrap_or_else(|_| File {
        real: files::real_path(&path),
        path,
        image: Image::default(),
    })
}
