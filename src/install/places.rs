//! The places in which a library is looked for. It is pure.

use std::path::{Path, PathBuf};

use super::binary::cache;
use super::layouts::{Layouts, gather, name_of, package_directories};
use super::process::Process;
use super::search_path;
use crate::catalog::{Os, Part};

/// Moves the system's own places, for a cross build or a sandbox.
pub const SYSROOT: &str = "GPU_LINALG_SYSROOT";
/// The origin of the directories that the program or this module names for its own libraries.
pub const RUN_PATH: &str = "the run path";

/// The steps of a search, in order. They differ in which names count in them and in how copies are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    Given,
    InProcess,
    Sibling,
    /// What Python's other packages will load too.
    Python,
    /// What a user or a packager has set up.
    Configured,
    /// What the machine happens to have.
    System,
    /// A name that is left to the system loader.
    ByName,
    /// Where a system keeps a library without telling its loader.
    LastResort,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    File(PathBuf),
    Directory(PathBuf),
    /// The system loader's cache under this root.
    Cache(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Place {
    pub step: Step,
    /// The variable or the step that leads here, for people.
    pub origin: &'static str,
    /// What the origin names, for people. An unset variable has none.
    pub roots: Option<Vec<PathBuf>>,
    pub locations: Vec<Location>,
}

impl Layouts<'_> {
    /// The place that the library's own variable names, which is then the only one.
    pub fn given_by_variable(&self) -> Option<Place> {
        Some(self.given(self.spec.variable, Path::new(&self.machine.variable(self.spec.variable)?)))
    }

    /// A file, its directory or the root of its install.
    pub fn given(&self, origin: &'static str, path: &Path) -> Place {
        let mut locations = Vec::new();
        if !path.as_os_str().is_empty() {
            let path = self.machine.absolute(path);
            let below = [self.in_install(&path), self.in_environment(&path), self.in_site_packages(&path)];
            locations = vec![Location::File(path.clone()), Location::Directory(path)];
            locations.extend(below.concat().into_iter().map(Location::Directory));
        }
        Place { step: Step::Given, origin, roots: Some(vec![path.to_owned()]), locations }
    }

    pub fn beside(&self, siblings: &[PathBuf]) -> Place {
        Place::below(Step::Sibling, "beside another library in use", siblings.to_vec(), &|file| self.near(file))
    }

    /// The wheels that Python's other packages will load too.
    pub fn wheels(&self, module: Option<&Path>) -> [Place; 2] {
        let inside = |packages: &Path| self.in_site_packages(packages);
        let beside = module.map(package_directories).unwrap_or_default();
        [
            Place::below(Step::Python, "the wheels beside this module", beside, &inside),
            self.list_variable(Step::Python, "PYTHONPATH", &inside),
        ]
    }

    pub fn environments(&self, step: Step, programs: &[PathBuf]) -> Vec<Place> {
        let inside = |prefix: &Path| self.in_environment(prefix);
        let mut places = Vec::from(["VIRTUAL_ENV", "CONDA_PREFIX"].map(|name| self.variable(step, name, &inside)));
        let mut prefixes: Vec<_> = programs.iter().filter_map(|program| self.environment_of(program)).collect();
        prefixes.dedup();
        places.push(Place::below(step, "the program's environment", prefixes, &inside));
        places
    }

    /// The Python or conda environment whose `bin` holds a program.
    fn environment_of(&self, program: &Path) -> Option<PathBuf> {
        let directory = program.parent()?;
        let prefix = match name_of(directory) {
            "bin" | "Scripts" => directory.parent()?,
            _ if self.target.os == Os::Windows => directory,
            _ => return None,
        };
        let is_marker = |name: &String| name == "pyvenv.cfg" || name == "conda-meta";
        self.machine.names_in(prefix).iter().any(is_marker).then(|| prefix.to_owned())
    }

    pub fn search_paths(&self, process: &Process) -> [Place; 2] {
        let listed = |origin, directories: &[PathBuf]| {
            // An empty entry leads to the current directory, and is nearly always an accident.
            let meant = directories.iter().filter(|path| !path.as_os_str().is_empty() && !self.is_in_windows(path));
            Place::directories(Step::Configured, origin, meant.map(|path| self.machine.absolute(path)).collect())
        };
        let name = search_path::variable(self.target.os);
        let variable = process.library_path.as_ref().map_or(Place::unset(name), |entries| listed(name, entries));
        match self.target.os {
            Os::Linux => [variable, listed(RUN_PATH, &process.run_path)],
            Os::Windows => [listed("the program's directory", &process.run_path), variable],
        }
    }

    /// Whether a path is inside the directory of Windows itself, where drivers put their files.
    fn is_in_windows(&self, path: &Path) -> bool {
        let lower = |path: &std::ffi::OsStr| PathBuf::from(path.to_ascii_lowercase());
        self.target.os == Os::Windows
            && self.machine.variable("SystemRoot").is_some_and(|root| lower(path.as_os_str()).starts_with(lower(&root)))
    }

    pub fn root_variables(&self) -> Vec<Place> {
        let place = |name| self.variable(Step::Configured, name, &|root| self.in_install(root));
        self.spec.axis.root_variables.iter().copied().map(place).collect()
    }

    /// Where the system's own places start.
    fn sysroot(&self) -> Option<PathBuf> {
        let default = match self.target.os {
            Os::Linux => Some("/".into()),
            Os::Windows => self.machine.variable("ProgramFiles"),
        };
        Some(self.machine.absolute(Path::new(&self.machine.variable(SYSROOT).or(default)?)))
    }

    pub fn cache(&self) -> Place {
        let root = self.sysroot().filter(|_| self.target.os == Os::Linux);
        let roots = Some(root.iter().map(|root| root.join(cache::PATH)).collect());
        let locations = root.into_iter().map(Location::Cache).collect();
        Place { step: Step::System, origin: "the system loader's cache", roots, locations }
    }

    pub fn usual(&self) -> Place {
        let Some(root) = self.sysroot() else { return Place::unset("ProgramFiles") };
        let (vendors, distributions): (_, &[&[Part]]) = match self.target.os {
            Os::Linux => (self.spec.axis.linux_roots, &[&[Part::Name("usr")], &[Part::Name("usr/local")]]),
            Os::Windows => (self.spec.axis.windows_roots, &[]),
        };
        let patterns = [vendors, distributions].concat();
        let installs = gather(&patterns, &|pattern| self.expand(&root, pattern));
        let place = Place::below(Step::System, "the usual directories", installs, &|root| self.in_install(root));
        Place { roots: Some(patterns.iter().map(|pattern| spelled(&root, pattern)).collect()), ..place }
    }

    pub fn last_resorts(&self) -> Place {
        let root = self.sysroot().filter(|_| self.target.os == Os::Linux);
        let directories = root.map(|root| gather(self.spec.last_resorts, &|pattern| self.expand(&root, pattern)));
        Place::directories(Step::LastResort, "the directories of GKE and NixOS", directories.unwrap_or_default())
    }

    fn variable(&self, step: Step, name: &'static str, inside: &dyn Fn(&Path) -> Vec<PathBuf>) -> Place {
        match self.machine.variable(name) {
            Some(root) => Place::below(step, name, vec![root.into()], &|root| inside(&self.machine.absolute(root))),
            None => Place::unset(name),
        }
    }

    pub fn list_variable(&self, step: Step, name: &'static str, inside: &dyn Fn(&Path) -> Vec<PathBuf>) -> Place {
        let Some(value) = self.machine.variable(name) else { return Place::unset(name) };
        let entries = std::env::split_paths(&value).filter(|entry| !entry.as_os_str().is_empty());
        Place::below(step, name, entries.map(|entry| self.machine.absolute(&entry)).collect(), inside)
    }
}

/// A pattern as a shell would spell it.
fn spelled(root: &Path, pattern: &[Part]) -> PathBuf {
    pattern.iter().fold(root.to_owned(), |path, part| match part {
        Part::Name(name) => path.join(name),
        Part::Prefix(prefix) => path.join(format!("{prefix}*")),
    })
}

impl Place {
    fn unset(variable: &'static str) -> Self {
        Self { step: Step::Configured, origin: variable, roots: None, locations: Vec::new() }
    }

    pub fn directories(step: Step, origin: &'static str, directories: Vec<PathBuf>) -> Self {
        Self::below(step, origin, directories, &|directory| vec![directory.to_owned()])
    }

    pub fn files(step: Step, origin: &'static str, files: Vec<PathBuf>) -> Self {
        Self { step, origin, locations: files.iter().cloned().map(Location::File).collect(), roots: Some(files) }
    }

    pub fn below(
        step: Step,
        origin: &'static str,
        roots: Vec<PathBuf>,
        inside: &dyn Fn(&Path) -> Vec<PathBuf>,
    ) -> Self {
        let locations = gather(&roots, &|root| inside(root)).into_iter().map(Location::Directory).collect();
        Self { step, origin, roots: Some(roots), locations }
    }
}
