//! Goes through the places where a library may be, in order, and notes what it meets.

use std::ops::ControlFlow::{self, Break, Continue};
use std::path::{self, Path, PathBuf};

use super::candidate::{self, Role};
use super::error::Report;
use super::process::{self, OS, TARGET};
use super::system::{self, Handle};
use super::{LoadError, Loaded, image};
use crate::install::catalog::LIBRARIES;
use crate::install::layouts::{self, Place};
use crate::install::{Id, Os, Partial, Spec, files};

/// The search stops at the first library that it accepts.
type Step = ControlFlow<Loaded>;

const SYSTEM_PATH: &str = if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" };

struct Search {
    spec: &'static Spec,
    role: Role,
    /// The file names to look for, the best first.
    names: Vec<String>,
    /// How many of them can fit. The rest are looked for so that the error can mention them.
    fitting: usize,
    refused: Vec<PathBuf>,
    report: Report,
}

/// The library behind a module, by the whole search order.
pub fn find(spec: &'static Spec) -> Result<Loaded, LoadError> {
    if let Some(path) = process::variable(spec.variable) {
        return find_at(spec, spec.variable, Path::new(&path));
    }
    let (siblings, sibling_major) = resident_siblings(spec);
    let mut search = Search::bound(spec, sibling_major)?;
    search.report.unset(spec.variable);
    let mut run = || {
        search.in_process()?;
        for sibling in &siblings {
            search.near("beside a library in the process", sibling)?;
        }
        search.everywhere()
    };
    run().break_value().ok_or_else(|| {
        search.error(format_args!("Install {}, or set {} to its file or directory.", spec.title, spec.variable))
    })
}

/// The library at the one path that the user gave through `origin`.
pub fn find_at(spec: &'static Spec, origin: &'static str, path: &Path) -> Result<Loaded, LoadError> {
    let mut search = Search::bound(spec, None)?;
    search.at(origin, path).break_value().ok_or_else(|| {
        search.error(format_args!("Nothing else is tried. Give {origin} the library's file or its directory."))
    })
}

/// The files that a path given by the user stands for.
pub fn files_at(spec: &'static Spec, path: &Path) -> Vec<PathBuf> {
    Search::bound(spec, None).map_or(Vec::new(), |search| search.files_at(path))
}

/// The library `name`, which `dependent` needs and does not have beside it.
pub fn find_dependency(
    spec: &'static Spec,
    role: Role,
    name: &str,
    dependent: &Path,
    run_paths: &[PathBuf],
) -> Result<Handle, String> {
    let names = vec![name.to_owned()];
    let mut search = Search { spec, role, names, fitting: 1, refused: Vec::new(), report: Report::default() };
    let mut run = || {
        // The user's choice counts only if it is the major that is needed.
        if let Some(path) = process::variable(spec.variable) {
            let path = Path::new(&path);
            let file = if path.is_dir() { path.join(name) } else { path.with_file_name(name) };
            search.file_if_present(&path::absolute(&file).unwrap_or(file))?;
        }
        for directory in run_paths {
            search.file_if_present(&directory.join(name))?;
        }
        search.near("", dependent)?;
        search.everywhere()
    };
    run().break_value().map(|loaded| loaded.handle).ok_or_else(|| {
        let refusals = search.report.refusals.replace('\n', "\n  ");
        format!("it needs {name}, and no usable one was found; install it or set {}{refusals}", spec.variable)
    })
}

/// The files of the libraries in the process that come in one install with this one, and the major
/// of the release that the first belongs to, if it has the same runtime.
fn resident_siblings(spec: &Spec) -> (Vec<PathBuf>, Option<u32>) {
    let (mut paths, mut release_major) = (Vec::new(), None);
    let runtime = if spec.id == Id::Cutensor { Id::Cudart } else { spec.runtime };
    for other in LIBRARIES.iter().filter(|other| other.runtime == runtime && other.id != spec.id) {
        if let Some(loaded) = process::loaded(other.id) {
            paths.insert(0, loaded.path.clone());
            continue;
        }
        for major in other.majors() {
            if let Some((_, path)) = process::resident(other, major) {
                paths.push(path);
                release_major = release_major.or(major_of_release(other, major));
            }
        }
    }
    (paths, release_major.filter(|_| runtime == spec.runtime))
}

/// The major of CUDA or ROCm that has this major of the library.
fn major_of_release(spec: &Spec, major: u32) -> Option<u32> {
    Some(spec.history.axis.releases[spec.history.release_of(Partial::major(major))?].major)
}

impl Search {
    fn bound(spec: &'static Spec, sibling_major: Option<u32>) -> Result<Self, LoadError> {
        if !system::SUPPORTED {
            return Err(LoadError::unsupported(spec));
        }
        let (chosen, _) = process::chosen(spec);
        let fixed = process::runtime_major(spec);
        let preferred = fixed.or(sibling_major).unwrap_or(spec.history.axis.releases[chosen].major);
        let mut search = Self {
            spec,
            role: Role::Bound,
            names: Vec::new(),
            fitting: 0,
            refused: Vec::new(),
            report: Report::default(),
        };
        let mut majors = spec.majors();
        // One that is too new for the crate is worth a mention too.
        majors.push(majors[0] + 1);
        for major in majors {
            let is_preferred = major_of_release(spec, major) == Some(preferred);
            let fits =
                spec.history.fits(chosen, Partial::major(major)) && (is_preferred || fixed.is_none() || spec.is_amd());
            for name in spec.file_names(OS, major) {
                if !search.names.contains(&name) {
                    let position = match (fits, is_preferred) {
                        (true, true) => 0,
                        (true, false) => search.fitting,
                        (false, _) => search.names.len(),
                    };
                    search.names.insert(position, name);
                    search.fitting += usize::from(fits);
                } else if fits {
                    // Some DLLs have one name in every major.
                    search.fitting = search.names.len();
                }
            }
        }
        Ok(search)
    }

    fn error(&self, advice: std::fmt::Arguments<'_>) -> LoadError {
        let mut wanted = String::new();
        for name in &self.names[..self.fitting.max(1)] {
            wanted += if wanted.is_empty() { "" } else { " or " };
            wanted += name;
        }
        LoadError::not_found(self.spec, &wanted, &self.report, advice)
    }

    fn unversioned_name(&self) -> Option<String> {
        (OS == Os::Linux).then(|| format!("lib{}.so", self.spec.stem))
    }

    fn files_at(&self, path: &Path) -> Vec<PathBuf> {
        // The system loader would search for a path without a slash, and an empty one is no file.
        let Ok(path) = path::absolute(path) else { return Vec::new() };
        if !path.is_dir() {
            return vec![path];
        }
        let mut files = Vec::new();
        for name in self.names.iter().chain(&self.unversioned_name()) {
            let file = path.join(name);
            if file.symlink_metadata().is_ok() {
                files.push(file);
            }
        }
        files
    }

    fn at(&mut self, origin: &'static str, path: &Path) -> Step {
        let note = if path.as_os_str().is_empty() { "an empty path" } else { "" };
        self.report.place(origin, format_args!("{}{note}", path.display()));
        for file in self.files_at(path) {
            self.file(&file)?;
        }
        Continue(())
    }

    fn in_process(&mut self) -> Step {
        self.report.place("this process", format_args!("the libraries loaded already"));
        let mut copies = Vec::new();
        for major in self.spec.majors() {
            if let Some(copy) = process::resident(self.spec, major) {
                let is_best = self.spec.file_names(OS, major).contains(&self.names[0]);
                copies.insert(if is_best { 0 } else { copies.len() }, copy);
            }
        }
        // PyTorch for ROCm loads its copies under these names.
        if self.spec.is_amd() {
            copies.extend(self.unversioned_name().and_then(|name| system::resident(&name)));
        }
        for (handle, path) in copies {
            self.judge(&path, candidate::adopt(self.spec, self.role, handle, &path))?;
        }
        Continue(())
    }

    /// The directory of `file`, and if that is in a wheel, the wheels installed with it.
    fn near(&mut self, origin: &'static str, file: &Path) -> Step {
        let mut directories = Vec::new();
        if let Some(directory) = file.parent() {
            self.report.place(origin, format_args!("{}", directory.display()));
            directories.push(directory.to_owned());
        }
        let is_wheel = |name: &str| name == "nvidia" || name == "cutensor" || name.starts_with("_rocm_sdk_");
        if let Some(package) = file.ancestors().take(5).find(|directory| is_wheel(files::name(directory))) {
            let site_packages = package.parent().map(Path::to_owned);
            directories.extend(layouts::wheels(self.spec, TARGET, origin, site_packages, "").directories(&files::list));
        }
        for name in self.names.clone() {
            self.directories(&directories, &name)?;
        }
        Continue(())
    }

    /// The system loader's places and the installs, all of them for one name before the next.
    fn everywhere(&mut self) -> Step {
        let system_path = self.system_path();
        let mut installs = None;
        for (index, name) in self.names.clone().iter().enumerate() {
            self.directories(&system_path, name)?;
            self.system_loader(name, index < self.fitting, &system_path)?;
            let directories = installs.get_or_insert_with(|| self.install_directories());
            self.directories(directories, name)?;
        }
        Continue(())
    }

    /// The directories on the system loader's variable. An empty one stands for the current directory.
    fn system_path(&mut self) -> Vec<PathBuf> {
        let mut directories = system::program_directories();
        let Some(value) = process::variable(SYSTEM_PATH) else {
            self.report.unset(SYSTEM_PATH);
            return directories;
        };
        for directory in std::env::split_paths(&value) {
            if !directory.as_os_str().is_empty() {
                self.report.place(SYSTEM_PATH, format_args!("{}", directory.display()));
            }
            directories.push(path::absolute(&directory).unwrap_or(directory));
        }
        directories
    }

    /// Leaves the name to the system loader, which also knows run paths and its cache.
    fn system_loader(&mut self, name: &str, fits: bool, system_path: &[PathBuf]) -> Step {
        // Any such file on its path has just been passed over, and it would take that one.
        let would_take = |directory: &PathBuf| image::is_taken_by_system(&directory.join(name));
        if !fits || system_path.iter().any(would_take) {
            for path in system::cached_paths(name) {
                self.file_if_present(&path)?;
            }
            return Continue(());
        }
        self.report.place("the system loader's own search", format_args!("{name}"));
        match system::open_by_name(name) {
            Ok(None) => {}
            Ok(Some((handle, path))) if candidate::check_bound_to_own_install(&path).is_ok() => {
                self.judge(&path, candidate::adopt(self.spec, self.role, handle, &path))?;
            }
            Ok(Some((handle, path))) => {
                drop(handle);
                self.file(&path)?;
            }
            Err(reason) => {
                // By path it may load after all, with dependencies that only our search finds.
                let refused = self.refused.len();
                for path in system::cached_paths(name) {
                    self.file_if_present(&path)?;
                }
                if self.refused.len() == refused {
                    self.report.refuse(Path::new(name), &reason);
                }
            }
        }
        Continue(())
    }

    fn install_directories(&mut self) -> Vec<PathBuf> {
        let mut directories = Vec::new();
        for places in [layouts::environments, layouts::roots, layouts::usual] {
            for place in places(self.spec, TARGET, &process::variable) {
                self.add_place(&place, &mut directories);
            }
        }
        directories
    }

    fn add_place(&mut self, place: &Place, directories: &mut Vec<PathBuf>) {
        let Some(root) = &place.root else { return self.report.unset(place.origin) };
        let before = directories.len();
        for directory in place.directories(&files::list) {
            if directory.is_dir() {
                self.report.place(place.origin, format_args!("{}", directory.display()));
                directories.push(path::absolute(&directory).unwrap_or(directory));
            }
        }
        if directories.len() == before {
            self.report.place(place.origin, format_args!("{} (no install)", root.join(&place.installs).display()));
        }
    }

    fn directories(&mut self, directories: &[PathBuf], name: &str) -> Step {
        for directory in directories {
            self.file_if_present(&directory.join(name))?;
        }
        Continue(())
    }

    fn file_if_present(&mut self, path: &Path) -> Step {
        if path.symlink_metadata().is_ok() { self.file(path) } else { Continue(()) }
    }

    fn file(&mut self, path: &Path) -> Step {
        if self.refused.iter().any(|refused| files::are_same(refused, path)) {
            return Continue(());
        }
        if path.is_relative() {
            let reason = "in the current directory, which only an empty entry of the path points to";
            return self.judge(path, Err(reason.to_owned()));
        }
        self.judge(path, candidate::open(self.spec, self.role, path))
    }

    fn judge(&mut self, path: &Path, outcome: Result<Loaded, String>) -> Step {
        match outcome {
            Ok(loaded) => Break(loaded),
            Err(reason) => {
                self.report.refuse(path, &reason);
                // A file met through the current directory may yet be met on purpose.
                if path.is_absolute() {
                    self.refused.push(path.to_owned());
                }
                Continue(())
            }
        }
    }
}
