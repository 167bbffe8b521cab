//! Goes through the places where a library may be, in order, and notes what it meets.

mod system_loader;

use std::ops::ControlFlow::{Break, Continue};
use std::path::Path;

use super::arena::{Arena, text};
use super::candidate::{Candidate, Wanted};
use super::error::Report;
use super::names::{self, Names};
use super::process::{self, OS, TARGET};
use super::system::{self, Handle};
use super::{LoadError, Loaded, image};
use crate::install::catalog::LIBRARIES;
use crate::install::layouts::{self, Step, Walk};
use crate::install::parts::parts;
use crate::install::{Id, Os, Partial, Spec, files};

/// Each of its steps breaks off once a library is `found`.
struct Search<'a> {
    wanted: Wanted<'a>,
    arena: &'a Arena,
    names: Names<'a>,
    found: Option<Candidate<'a>>,
    refused: Vec<&'a Path>,
    /// Whether the system loader's search for the current name would end at a file that was passed over.
    is_system_misled: bool,
    report: Report,
}

/// The library behind a module: at the path `given` to `load_from`, or by the whole search order.
pub fn find(spec: &'static Spec, given: Option<&Path>) -> Result<Loaded, LoadError> {
    if !system::SUPPORTED {
        return Err(LoadError::unsupported(spec));
    }
    let arena = &Arena::default();
    let mut search = Search::new(Wanted { arena, spec, depth: 0 }, names::of(arena, spec, None));
    let cublaslt_before = process::any_resident(arena, Id::Cublaslt.spec(), false).map(|(major, _)| major);
    let origin = if given.is_some() { "load_from" } else { spec.variable };
    let advice = match given.or_else(|| process::variable(arena, origin)) {
        Some(path) => {
            let _ = search.at(origin, path);
            text!(arena, "Nothing else is tried. Give {origin} the library's file or its directory.")
        }
        None => {
            search.report.unset(origin);
            let _ = search.in_order();
            text!(arena, "Install {}, or set {origin} to its file or directory.", spec.title)
        }
    };
    match search.found.take() {
        Some(Candidate { handle, path, version, needs }) => {
            let needed = parts(needs).find_map(|name| Some(Id::Cublaslt.spec().recognise(OS, name)??.version.major));
            if let Some(major) = needed.filter(|_| spec.id == Id::Cutensor && needed != cublaslt_before) {
                process::borrow_cublaslt(major);
            }
            let is_mixed = image::exists(path) && search.wanted.check_bound_to_own_install(path).is_err();
            Ok(Loaded { spec, handle, path: path.into(), version, needs: needs.into(), is_mixed })
        }
        None => Err(LoadError::not_found(spec, search.names.fitting, &search.report, advice)),
    }
}

/// Whether a path given by the user stands for the file that is `loaded`.
pub fn leads_to(path: &Path, loaded: &Loaded) -> bool {
    let arena = &Arena::default();
    let names = parts(given_names(arena, loaded.spec, names::of(arena, loaded.spec, None)));
    names.map(|name| arena.join(path, name)).chain([path]).any(|file| files::are_same(file, &loaded.path))
}

/// The names that count in a directory that the user gave.
#[inline(never)]
fn given_names<'a>(arena: &'a Arena, spec: &Spec, Names { fitting, others }: Names<'_>) -> &'a str {
    match OS {
        Os::Linux => text!(arena, "{fitting}{others}lib{}.so", spec.stem),
        Os::Windows => text!(arena, "{fitting}{others}"),
    }
}

/// The library `name`, which `dependent` needs and does not have beside it or its `real` file.
#[inline(never)]
pub fn find_dependency<'a>(
    wanted: Wanted<'a>,
    name: &'a str,
    dependent: &Path,
    real: &Path,
    run_paths: &str,
) -> Result<Handle, &'a str> {
    let Wanted { arena, spec, .. } = wanted;
    let mut search = Search::new(wanted, Names { fitting: name, others: "" });
    let mut run = || {
        // The user's choice counts only if it is the major that is needed.
        if let Some(path) = process::variable(arena, spec.variable).map(|path| arena.absolute(path)) {
            search.directory(if path.is_dir() { path } else { arena.beside(path, "") }, name)?;
        }
        search.run_paths(real, run_paths, name)?;
        search.near(dependent, name)?;
        search.everywhere(None)
    };
    let _ = run();
    search.found.take().map(|found| found.handle).ok_or_else(|| {
        let (variable, refusals) = (spec.variable, &search.report.refusals);
        text!(arena, "it needs {name}, and no usable one was found; install it or set {variable}{refusals}")
    })
}

impl<'a> Search<'a> {
    fn new(wanted: Wanted<'a>, names: Names<'a>) -> Self {
        Self {
            wanted,
            arena: wanted.arena,
            names,
            found: None,
            refused: Vec::new(),
            is_system_misled: false,
            report: Report::default(),
        }
    }

    #[inline(never)]
    fn at(&mut self, origin: &'static str, given: &'a Path) -> Step {
        if given.as_os_str().is_empty() {
            self.report.place(origin, Path::new("an empty path"), "");
            return Continue(());
        }
        self.report.place(origin, given, "");
        // The system loader would search for a path without a slash.
        let path = self.arena.absolute(given);
        if !path.is_dir() {
            return self.file(path);
        }
        self.directory(path, given_names(self.arena, self.wanted.spec, self.names))
    }

    #[inline(never)]
    fn in_order(&mut self) -> Step {
        let Wanted { arena, spec, .. } = self.wanted;
        let runtime = if spec.id == Id::Cutensor { Id::Cudart } else { spec.runtime };
        let (mut siblings, mut release_major) = ([None; LIBRARIES.len()], None);
        for (other, path) in
            LIBRARIES.iter().zip(&mut siblings).filter(|(other, _)| other.runtime == runtime && other.id != spec.id)
        {
            if let Some(loaded) = process::loaded(other.id) {
                *path = Some(loaded.path());
            } else if let Some((major, resident)) = process::any_resident(arena, other, false) {
                *path = Some(resident);
                release_major =
                    release_major.or(other.history.release_major(other.history.release_of(Partial::major(major))));
            }
        }
        self.names = names::of(arena, spec, release_major.filter(|_| runtime == spec.runtime));
        self.in_process()?;
        for sibling in siblings.iter().flatten() {
            self.near(sibling, self.all_names())?;
        }
        let borrowed = process::any_resident(arena, Id::Cublaslt.spec(), true).filter(|_| runtime == Id::Cudart);
        self.everywhere(borrowed.map(|(_, path)| path))
    }

    #[inline(never)]
    fn in_process(&mut self) -> Step {
        let Wanted { arena, spec, .. } = self.wanted;
        self.report.place("this process", Path::new("the libraries loaded already"), "");
        // PyTorch for ROCm loads its copies under the unversioned names.
        let names = if spec.is_amd() { given_names(arena, spec, self.names) } else { self.all_names() };
        for name in parts(names).filter(|name| !process::is_borrowed(name)) {
            if let Some((handle, path)) = system::resident(arena, name) {
                self.judge(path, self.wanted.adopt(handle, path))?;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn all_names(&self) -> &'a str {
        text!(self.arena, "{}:{}", self.names.fitting, self.names.others)
    }

    /// The directory of `file`, and if that is in a wheel, the wheels installed with it.
    #[inline(never)]
    fn near(&mut self, file: &Path, names: &str) -> Step {
        let directory = file.parent().unwrap_or(file);
        self.report.place("beside a library in the process", directory, "");
        let is_wheel = |name: &str| names::has("nvidia:cutensor", name) || name.starts_with("_rocm_sdk_");
        let site_packages = file.ancestors().take(5).find(|path| is_wheel(files::name(path))).and_then(Path::parent);
        for name in parts(names) {
            self.directory(directory, name)?;
            if let Some(site_packages) = site_packages {
                self.walk(site_packages, layouts::wheels(OS), name, None)?;
            }
        }
        Continue(())
    }

    /// The system loader's places and the installs, all of them for one name before the next. A
    /// `borrowed` library does not steer the choice of a name, but its install is the first to try.
    #[inline(never)]
    fn everywhere(&mut self, borrowed: Option<&Path>) -> Step {
        let spec = self.wanted.spec;
        for name in parts(self.all_names()) {
            if let Some(borrowed) = borrowed {
                self.near(borrowed, name)?;
            }
            self.system_loader(name)?;
            for table in &[
                layouts::environments(OS),
                layouts::roots(spec),
                layouts::usual(spec, OS),
                layouts::distributions(spec, OS),
            ] {
                self.installs(table, name)?;
            }
            self.report.has_all_places = true;
        }
        Continue(())
    }

    #[inline(never)]
    fn installs(&mut self, table: &'static str, name: &str) -> Step {
        for place in layouts::places(table) {
            let (origin, root) = match place.variable {
                "" => ("the usual directories", Some(Path::new("/"))),
                variable => (variable, process::variable(self.arena, variable)),
            };
            let Some(root) = root else {
                self.report.unset(origin);
                continue;
            };
            let noted = self.report.places.len();
            self.walk(self.arena.absolute(root), place.steps, name, Some(origin))?;
            if self.report.places.len() == noted {
                self.report.place(origin, self.arena.join(root, place.installs), " (no install)");
            }
        }
        Continue(())
    }

    /// Reports each directory that exists under `origin`, if there is one.
    #[inline(never)]
    fn walk(&mut self, root: &Path, steps: &str, name: &str, origin: Option<&'static str>) -> Step {
        let spec = self.wanted.spec;
        let visit = &mut |directory: &Path| {
            if let Some(origin) = origin.filter(|_| !self.report.has_all_places && directory.is_dir()) {
                self.report.place(origin, directory, "");
            }
            self.directory(directory, name)
        };
        Walk { spec, target: TARGET, list: &files::list, visit }.down(root, steps)
    }

    /// Tries each of the `names` that is in the directory.
    #[inline(never)]
    fn directory(&mut self, directory: &Path, names: &str) -> Step {
        for name in parts(names) {
            let path = self.arena.join(directory, name);
            if image::exists(path) || path.is_symlink() {
                self.file(path)?;
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn file(&mut self, path: &'a Path) -> Step {
        if self.refused.iter().any(|refused| files::are_same(refused, path)) {
            Continue(())
        } else if path.is_absolute() {
            self.judge(path, self.wanted.open(path))
        } else {
            // It is not counted as refused, since it may yet be met on purpose.
            self.report.refuse(
                self.wanted.depth,
                path,
                "in the current directory, which only an empty entry of the path points to",
            );
            Continue(())
        }
    }

    #[inline(never)]
    fn judge(&mut self, path: &'a Path, outcome: Result<Candidate<'a>, &str>) -> Step {
        match outcome {
            Ok(candidate) => {
                self.found = Some(candidate);
                Break(())
            }
            Err(reason) => {
                self.report.refuse(self.wanted.depth, path, reason);
                self.refused.push(path);
                Continue(())
            }
        }
    }
}
