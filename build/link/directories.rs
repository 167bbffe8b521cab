//! Tells dependents and users which directories a linked program needs at run time.

use std::env;
use std::path::{Path, PathBuf};

use super::Linker;
use crate::catalog::{Os, Spec};
use crate::install::files;
use crate::install::search_path;
use crate::install::text::Shown;
use crate::{cargo, find};

impl Linker<'_> {
    /// Hands on the directories that the program needs at run time, and warns of those that it will not search.
    pub(super) fn report_directories(&self) {
        let (mut seen, mut listed) = (Vec::new(), Vec::new());
        // The program must get the driver of the machine that it runs on.
        let shipped = self.picked.iter().filter(|copy| !copy.spec.is_driver());
        for file in shipped.map(|copy| copy.binary.path.clone()).chain(self.needed_to_start()) {
            let directory = file.parent().unwrap_or(&file).to_owned();
            // A program that finds a stub at run time starts, and then every call fails.
            if seen.contains(&directory) || files::is_stub(&file) {
                continue;
            }
            seen.push(directory.clone());
            let shown = Shown(&directory);
            if let Err(error) = env::join_paths([&directory]) {
                cargo::say("warning", &format!("no run path and no DEP_GPU_LINALG_LIB_DIRS can hold {shown}: {error}"));
                continue;
            }
            if !self.is_static && self.target.os == Os::Linux && !self.is_found_at_run_time(&file) {
                let advice = "add it to LD_LIBRARY_PATH, or give the program a run path from DEP_GPU_LINALG_LIB_DIRS";
                cargo::say("warning", &format!("the system loader does not search {shown}: {advice}"));
            }
            listed.push(directory);
        }
        cargo::say("metadata", &format!("lib_dirs={}", env::join_paths(listed).unwrap_or_default().display()));
    }

    /// The known libraries that the picked ones need, and that are not picked themselves.
    fn needed_to_start(&self) -> Vec<PathBuf> {
        let mut needed = Vec::new();
        for copy in &self.picked {
            for name in &copy.binary.needs {
                let is_picked = self.picked.iter().any(|other| other.binary.own_name() == name);
                let Some((spec, _)) =
                    Spec::of_file(self.target.os, name).filter(|(spec, _)| !is_picked && !spec.is_driver())
                else {
                    continue;
                };
                let mut copies =
                    find::search(spec, self.runtime(spec), std::slice::from_ref(&copy.binary.path)).copies.into_iter();
                needed.extend(
                    copies
                        .find(|other| other.binary.own_name() == name && !files::is_stub(&other.binary.path))
                        .map(|other| other.binary.path),
                );
            }
        }
        needed
    }

    fn is_found_at_run_time(&self, file: &Path) -> bool {
        // Not a reason to run again: Cargo and editors change it from one command to the next.
        let value = env::var_os(search_path::variable(self.target.os)).unwrap_or_default();
        let mut directories = search_path::library_path(self.target, &value, None);
        for lib in self.target.lib_names() {
            directories.extend([Path::new("/").join(&lib), Path::new("/usr").join(&lib)]);
        }
        let Ok(binary) = files::library(self.target, file) else { return false };
        let mut known = files::cached(Path::new("/"), &|name| name == binary.own_name());
        known.extend(directories.iter().map(|directory| directory.join(binary.own_name())));
        known.iter().any(|path| files::is_same_file(path, file))
    }
}
