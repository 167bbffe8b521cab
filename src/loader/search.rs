//! Goes through the places where a library may be, in order, and notes what it meets.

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
use crate::install::parts::{cut, parts};
use crate::install::{Id, Os, Partial, Spec, files};

const SYSTEM_PATH: &str = if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" };

/// Each of its steps breaks off once a library is `found`.
struct Search<'a> {
    wanted: Wanted<'a>,
    arena: &'a Arena,
    names: Names<'a>,
    found: Option<Candidate<'a>>,
    refused: Vec<&'a Path>,
    report: Report,
}

/// The library behind a module: at the path `given` to `load_from`, or by the whole search order.
pub fn find(spec: &'static Spec, given: Option<&Path>) -> Result<Loaded, LoadError> {
    if !system::SUPPORTED {
        return Err(LoadError::unsupported(spec));
    }
    let arena = &Arena::default();
    let mut search = Search::new(Wanted { arena, spec, depth: 0 }, names::of(arena, spec, None));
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
            Ok(Loaded { spec, handle, path: path.into(), version, needs: needs.into() })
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
        // An entry that depends on the current directory is not followed.
        for entry in parts(run_paths) {
            match cut(entry, b'/') {
                ("$ORIGIN" | "${ORIGIN}", relative) => search.directory(arena.beside(real, relative), name)?,
                ("", _) => search.directory(Path::new(entry), name)?,
                _ => {}
            }
        }
        search.near(dependent)?;
        search.everywhere()
    };
    let _ = run();
    search.found.take().map(|found| found.handle).ok_or_else(|| {
        let (variable, refusals) = (spec.variable, &search.report.refusals);
        text!(arena, "it needs {name}, and no usable one was found; install it or set {variable}{refusals}")
    })
}

impl<'a> Search<'a> {
    fn new(wanted: Wanted<'a>, names: Names<'a>) -> Self {
        Self { wanted, arena: wanted.arena, names, found: None, refused: Vec::new(), report: Report::default() }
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
            } else if let Some((major, resident)) = process::any_resident(arena, other) {
                *path = Some(resident);
                release_major =
                    release_major.or(other.history.release_major(other.history.release_of(Partial::major(major))));
            }
        }
        self.names = names::of(arena, spec, release_major.filter(|_| runtime == spec.runtime));
        self.in_process()?;
        for sibling in siblings.iter().flatten() {
            self.near(sibling)?;
        }
        self.everywhere()
    }

    #[inline(never)]
    fn in_process(&mut self) -> Step {
        let Wanted { arena, spec, .. } = self.wanted;
        self.report.place("this process", Path::new("the libraries loaded already"), "");
        // PyTorch for ROCm loads its copies under the unversioned names.
        let names = if spec.is_amd() { given_names(arena, spec, self.names) } else { self.all_names() };
        for name in parts(names) {
            if let Some((handle, path)) = process::resident(arena, spec, name) {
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
    fn near(&mut self, file: &Path) -> Step {
        let directory = file.parent().unwrap_or(file);
        self.report.place("beside a library in the process", directory, "");
        let is_wheel = |name: &str| names::has("nvidia:cutensor", name) || name.starts_with("_rocm_sdk_");
        let site_packages = file.ancestors().take(5).find(|path| is_wheel(files::name(path))).and_then(Path::parent);
        for name in parts(self.all_names()) {
            self.directory(directory, name)?;
            if let Some(site_packages) = site_packages {
                self.walk(site_packages, layouts::wheels(OS), name, None)?;
            }
        }
        Continue(())
    }

    /// The system loader's places and the installs, all of them for one name before the next.
    #[inline(never)]
    fn everywhere(&mut self) -> Step {
        let spec = self.wanted.spec;
        for name in parts(self.all_names()) {
            self.system(name)?;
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

    /// Walks the system loader's variable with our own checks. Then it leaves the name to that loader,
    /// which also knows run paths and its cache.
    #[inline(never)]
    fn system(&mut self, name: &str) -> Step {
        let arena = self.arena;
        if let Some(directory) = system::program_directory(arena) {
            self.directory(directory, name)?;
        }
        // The system loader would take a file on its path that has just been passed over.
        let mut may_ask = names::has(self.names.fitting, name);
        match process::variable(arena, SYSTEM_PATH) {
            None => self.report.unset(SYSTEM_PATH),
            Some(value) => {
                for entry in std::env::split_paths(value) {
                    let entry = arena.path(entry);
                    self.report.place(SYSTEM_PATH, entry, "");
                    self.directory(arena.absolute(entry), name)?;
                    may_ask = may_ask && !image::is_taken_by_system(arena, arena.join(entry, name));
                }
            }
        }
        if may_ask { self.ask_system(name) } else { self.cached(name) }
    }

    #[inline(never)]
    fn ask_system(&mut self, name: &str) -> Step {
        self.report.place("the system loader", Path::new("run paths and its cache"), "");
        match system::open_by_name(self.arena, name) {
            Ok(None) => Continue(()),
            Ok(Some((handle, path))) if self.wanted.check_bound_to_own_install(path).is_ok() => {
                self.judge(path, self.wanted.adopt(handle, path))
            }
            Ok(Some((handle, path))) => {
                drop(handle);
                self.file(path)
            }
            Err(reason) => {
                // By path it may load after all, with dependencies that only our search finds.
                let refused = self.refused.len();
                self.cached(name)?;
                if self.refused.len() == refused {
                    self.report.refuse(self.wanted.depth, Path::new(name), reason);
                }
                Continue(())
            }
        }
    }

    #[inline(never)]
    fn cached(&mut self, name: &str) -> Step {
        let cache = if OS == Os::Linux { image::whole(self.arena, Path::new(files::LOADER_CACHE)) } else { &[] };
        layouts::cached_paths(cache, name).try_for_each(|path| self.directory(self.arena.beside(path, ""), name))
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
