//! Judges one file, and opens it together with the rest of its install.

use std::path::Path;

use super::arena::{Arena, text};
use super::image::{self, Image};
use super::process::{self, OS};
use super::system::{self, Handle};
use super::{Loaded, probe, search};
use crate::install::catalog::{LIBRARIES, is_vendor_library};
use crate::install::layouts::is_stub;
use crate::install::parts::parts;
use crate::install::{Id, Partial, Spec, files};

/// No install is this deep, but libraries that need each other would go on for ever.
const MAX_DEPTH: u32 = 8;

/// What a search is for. An error of its methods says why a file was passed over.
#[derive(Clone, Copy)]
pub struct Wanted<'a> {
    pub arena: &'a Arena,
    pub spec: &'static Spec,
    /// Zero for the library behind a module, which must fit the bindings. Of what another library
    /// needs, this many links down, only the name matters.
    pub depth: u32,
}

/// A library that is open and accepted.
pub struct Candidate<'a> {
    pub handle: Handle,
    pub path: &'a Path,
    pub version: Option<Partial>,
    /// The names of the libraries that it depends on, with colons between them.
    pub needs: &'a str,
}

impl<'a> Wanted<'a> {
    /// Opens the file at `path`.
    pub fn open(&self, path: &'a Path) -> Result<Candidate<'a>, &'a str> {
        let real = self.real_file(path)?;
        let version = self.version_in(files::name(real)).or_else(|| self.version_in(files::name(path)));
        self.check_version(version)?;
        let image = image::read(self.arena, real)?;
        let own_name = if image.name.is_empty() { files::name(real) } else { image.name };
        if let Some(other) = Spec::of_file(OS, own_name).filter(|other| other.id != self.spec.id) {
            return Err(text!(self.arena, "it is {}", other.title));
        }
        let version = version.or_else(|| self.version_in(image.name));
        self.check_version(version)?;
        self.check_siblings(path, image.needs)?;
        let handle = self.open_with_dependencies(path, real, &image)?;
        // Another thread may have slipped in a dependency of its own meanwhile.
        self.check_bound_to_own_install(path)?;
        self.accept(handle, path, version, image.needs)
    }

    /// Judges a library that is open already: one in the process, or one that the system loader found.
    pub fn adopt(&self, handle: Handle, path: &'a Path) -> Result<Candidate<'a>, &'a str> {
        // The file may have been deleted or replaced since; the copy in memory is what counts.
        let real = if image::exists(path) { self.real_file(path)? } else { path };
        let image = image::read(self.arena, real).unwrap_or_default();
        self.check_siblings(path, image.needs)?;
        self.accept(
            handle,
            path,
            self.version_in(files::name(real)).or_else(|| self.version_in(image.name)),
            image.needs,
        )
    }

    /// Checks that an open library got the dependencies that lie beside it.
    pub fn check_bound_to_own_install(&self, path: &Path) -> Result<(), &'a str> {
        let real = self.real_file(path)?;
        for name in parts(image::read(self.arena, real)?.needs) {
            if let Some(own) = self.beside(path, real, name) {
                self.check_only_copy(name, own)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn real_file(&self, path: &Path) -> Result<&'a Path, &'a str> {
        match self.arena.real(path) {
            Ok(real) if is_stub(path) || is_stub(real) => Err("a link-time stub"),
            Err(_) if path.is_symlink() => Err("a link that leads to no file"),
            outcome => outcome,
        }
    }

    #[inline(never)]
    fn version_in(&self, file_name: &str) -> Option<Partial> {
        self.spec.recognise(OS, file_name).flatten()
    }

    #[inline(never)]
    fn accept(
        &self,
        handle: Handle,
        path: &'a Path,
        mut version: Option<Partial>,
        needs: &'a str,
    ) -> Result<Candidate<'a>, &'a str> {
        if self.depth == 0 {
            version = probe::version(self.spec.id, &handle, version).or_else(|| self.version_by_runtime(needs));
            self.check_version(version)?;
            if let Some(major) = self.runtime_major(version, needs) {
                process::fix_runtime_major(self.spec, major);
                self.check_runtime(major)?;
            }
        }
        Ok(Candidate { handle, path, version, needs })
    }

    /// The major that AMD ships with the HIP that the library needs, for a name that has no version.
    fn version_by_runtime(&self, needs: &str) -> Option<Partial> {
        let (history, runtime) = (self.spec.history, self.runtime_major(None, needs)?);
        let mut releases = history.axis.releases.iter().zip(history.versions);
        releases.find(|(release, _)| release.major == runtime).map(|(_, own)| Partial::major(own.major))
    }

    /// The major of the runtime that a library goes with. NVIDIA's carry it in their own version; AMD's
    /// are bound to a HIP.
    #[inline(never)]
    fn runtime_major(&self, version: Option<Partial>, needs: &str) -> Option<u32> {
        let runtime = match self.spec.id {
            Id::Rocblas | Id::Hipblaslt => parts(needs).find_map(|name| Id::Hip.spec().recognise(OS, name)?),
            _ => version,
        };
        Some(runtime?.version.major)
    }

    #[inline(never)]
    fn check_version(&self, version: Option<Partial>) -> Result<(), &'a str> {
        let (0, Some(found)) = (self.depth, version) else { return Ok(()) };
        let (history, (chosen, _)) = (self.spec.history, process::chosen(self.spec));
        if !history.fits(chosen, found) {
            return Err(text!(self.arena, "{}", history.misfit(chosen, found)));
        }
        self.runtime_major(version, "").map_or(Ok(()), |major| self.check_runtime(major))
    }

    #[inline(never)]
    fn check_runtime(&self, major: u32) -> Result<(), &'a str> {
        let Some(fixed) = process::runtime_major(self.spec).filter(|&fixed| fixed != major) else { return Ok(()) };
        let first = (0..LIBRARIES.len()).find_map(|index| self.sibling(index));
        let (first, title) =
            (first.map_or(Path::new("another library"), Loaded::path).display(), self.spec.history.axis.title);
        Err(text!(self.arena, "it goes with {title} {major}, but {first} of {title} {fixed} is in use already"))
    }

    /// The library at this index of the catalog, if it is loaded and shares this one's runtime.
    #[inline(never)]
    fn sibling(&self, index: usize) -> Option<&'static Loaded> {
        process::loaded(LIBRARIES.get(index).filter(|other| other.runtime == self.spec.runtime)?.id)
    }

    /// Two libraries of which one needs the other must mean the same copy of it.
    #[inline(never)]
    fn check_siblings(&self, path: &Path, needs: &str) -> Result<(), &'a str> {
        if self.depth == 0 {
            if let Some(major) = self.runtime_major(None, needs) {
                self.check_runtime(major)?;
            }
            for sibling in (0..LIBRARIES.len()).filter_map(|index| self.sibling(index)) {
                self.check_needed(&sibling.needs, self.spec, path)?;
                self.check_needed(needs, sibling.spec, &sibling.path)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn check_needed(&self, needs: &str, needed: &Spec, copy: &Path) -> Result<(), &'a str> {
        let Some(name) = parts(needs).find(|name| needed.recognise(OS, name).is_some()) else { return Ok(()) };
        if system::resident(self.arena, name).is_none() {
            return Err(text!(self.arena, "it needs {name}, but {} is in use under another name", copy.display()));
        }
        self.check_only_copy(name, copy)
    }

    /// The system loader gives everyone who asks for a name the first copy that it loaded.
    #[inline(never)]
    fn check_only_copy(&self, name: &str, wanted: &Path) -> Result<(), &'a str> {
        match system::resident(self.arena, name).map(|(_, path)| path) {
            Some(other) if !files::are_same(other, wanted) => Err(text!(
                self.arena,
                "{} is wanted, but {} is in the process already, and the two installs would mix",
                wanted.display(),
                other.display()
            )),
            _ => Ok(()),
        }
    }

    /// The vendor's library of this name in the directory of `path` or of its `real` file.
    #[inline(never)]
    fn beside(&self, path: &Path, real: &Path, name: &str) -> Option<&'a Path> {
        if !is_vendor_library(name) {
            return None;
        }
        let (own, linked) = (self.arena.beside(path, name), self.arena.beside(real, name));
        let best = if image::exists(linked) && !files::are_same(own, linked) { linked } else { own };
        image::exists(best).then_some(best)
    }

    /// Opens the vendor's dependencies first, by full path: the system loader would prefer any copy on
    /// `LD_LIBRARY_PATH`. If this fails they are closed again, or the next candidate would bind to them.
    #[inline(never)]
    fn open_with_dependencies(&self, path: &'a Path, real: &Path, image: &Image<'a>) -> Result<Handle, &'a str> {
        if self.depth == MAX_DEPTH {
            return Err("its dependencies form a cycle");
        }
        let mut dependencies = Vec::new();
        for name in parts(image.needs) {
            if let Some(handle) = self.open_dependency(name, path, real, image.run_paths)? {
                dependencies.push(handle);
            }
        }
        system::open(self.arena, path, image.needs)
    }

    /// Nothing, if `name` is left to the system loader.
    #[inline(never)]
    fn open_dependency(
        &self,
        name: &'a str,
        path: &'a Path,
        real: &Path,
        run_paths: &str,
    ) -> Result<Option<Handle>, &'a str> {
        let (own, known) = (self.beside(path, real, name), Spec::of_file(OS, name));
        match (own, known) {
            (Some(own), _) => self.check_only_copy(name, own)?,
            (None, None) => return Ok(None),
            (None, Some(_)) => {}
        }
        if let Some((handle, _)) = system::resident(self.arena, name) {
            return Ok(Some(handle));
        }
        let inner = Wanted { spec: known.unwrap_or(self.spec), depth: self.depth + 1, ..*self };

        let Some(own) = own else { return search::find_dependency(inner, name, path, real, run_paths).map(Some) };
        let open = || {
            let real = self.real_file(own)?;
            inner.open_with_dependencies(own, real, &image::read(self.arena, real)?)
        };
        open().map(Some).map_err(|reason| text!(self.arena, "it needs {}: {reason}", own.display()))
    }
}
