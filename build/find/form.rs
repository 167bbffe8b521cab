//! The forms in which the linker takes a library, and where an install keeps them. It is pure.

use std::path::Path;

use crate::catalog::{Os, Spec};
use crate::install::Target;
use crate::install::layouts::name_of;
use crate::install::names::is_same_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Shared,
    /// The stand-in for a DLL that Microsoft's linker needs.
    Import,
    Archive,
}

impl Form {
    /// The form that a file of this name holds, if it is one of this library's.
    pub fn named(spec: &Spec, os: Os, file_name: &str) -> Option<Self> {
        let is_one_of = |names: &[String]| names.iter().any(|name| is_same_name(os, name, file_name));
        if spec.recognise(os, file_name).is_some() {
            Some(Self::Shared)
        } else if os == Os::Windows && is_one_of(&[format!("{}.lib", spec.stem), format!("lib{}.dll.a", spec.stem)]) {
            Some(Self::Import)
        } else {
            is_one_of(&[archive_name(os, spec.archive.stem)]).then_some(Self::Archive)
        }
    }

    /// A file that the user names may have any name, and then its extension decides.
    pub fn of(spec: &Spec, os: Os, path: &Path) -> Self {
        Self::named(spec, os, name_of(path)).unwrap_or(
            match path.extension().and_then(|extension| extension.to_str()) {
                Some("a") if os == Os::Linux => Self::Archive,
                Some("a" | "lib") => Self::Import,
                _ => Self::Shared,
            },
        )
    }
}

pub fn archive_name(os: Os, stem: &str) -> String {
    match os {
        Os::Linux => format!("lib{stem}.a"),
        Os::Windows => format!("{stem}.lib"),
    }
}

/// The root of the install that a directory of libraries, or of their stubs, is in.
pub fn root_of<'a>(target: Target<'_>, directory: &'a Path) -> &'a Path {
    let directory = directory.parent().filter(|_| name_of(directory) == "stubs").unwrap_or(directory);
    let names = target.library_directories();
    let depths = names.iter().filter(|name| directory.ends_with(name)).map(|name| Path::new(name).iter().count());
    directory.ancestors().nth(depths.max().unwrap_or(0)).unwrap_or(directory)
}
