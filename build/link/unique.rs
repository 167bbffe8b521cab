//! Gives each picked file a name that no other directory on the linker's path can have.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Linker;
use crate::cargo;
use crate::find;
use crate::find::form::Form;
use crate::install::binary::Binary;
use crate::install::text::Shown;

impl Linker<'_> {
    pub(super) fn link_file(&mut self, binary: &Binary, form: Form) -> Result<(), String> {
        let (directory, name) = (binary.path.parent().unwrap_or(&binary.path), find::exact_name(&binary.path));
        // Dependents link the install's other libraries from here, and MSVC finds exported data through it.
        cargo::say("rustc-link-search", &format!("native={}", directory.display()));
        // The linker writes the name of a shared library that has no soname into the program.
        let name = match form == Form::Shared && binary.soname.is_none() {
            true => name,
            false => self.unique_name(directory, &name).map_err(|error| {
                format!("cannot make a name for {} in {}: {error}", Shown(&binary.path), Shown(&self.own_directory))
            })?,
        };
        // Bundling would copy half a gigabyte into this crate's rlib.
        let kind = if form == Form::Archive { "static:-bundle,+verbatim" } else { "dylib:+verbatim" };
        self.add(format!("{kind}={name}"));
        Ok(())
    }

    fn unique_name(&mut self, directory: &Path, name: &str) -> io::Result<String> {
        let known = self.directories.iter().position(|known| known == directory);
        let prefix = format!("gpu-linalg-{}", known.unwrap_or(self.directories.len()));
        self.directories.extend(known.is_none().then(|| directory.to_owned()));
        // rustc would take what follows a colon for another name.
        let unique = format!("{prefix}-{}", name.replace(':', "-"));
        let path = self.own_directory.join(&unique);
        // Through a link to its directory, the linker still finds what the file refers to beside itself. A linker
        // script leads there, since gold searches for no name with a slash.
        #[cfg(unix)]
        if self.target.os == crate::catalog::Os::Linux {
            if known.is_none() {
                std::os::unix::fs::symlink(directory, self.own_directory.join(&prefix))?;
            }
            return fs::write(path, format!("INPUT(\"{prefix}/{name}\")\n")).map(|()| unique);
        }
        // Windows allows links only to some users, and its import libraries are small.
        fs::write(path, fs::read(directory.join(name))?).map(|()| unique)
    }
}

/// An empty directory for those names, on the linker's path.
pub fn own_directory() -> Result<PathBuf, String> {
    let directory = Path::new(&std::env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?).join("link");
    // There is none in the first run.
    fs::remove_dir_all(&directory).ok();
    fs::create_dir(&directory).map_err(|error| format!("cannot make {}: {error}", Shown(&directory)))?;
    cargo::say("rustc-link-search", &format!("native={}", directory.display()));
    Ok(directory)
}
