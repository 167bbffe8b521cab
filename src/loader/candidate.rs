//! Judges one file, and opens it together with the rest of its install.

use std::fs;
use std::path::{Path, PathBuf};

use super::image::{self, Image};
use super::process::{self, OS};
use super::system::{self, Handle};
use super::{Loaded, probe, search};
use crate::install::catalog::{LIBRARIES, is_vendor_library};
use crate::install::layouts::is_stub;
use crate::install::{Id, Partial, Spec, files};

/// What a search is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The library behind a module, which must fit the bindings.
    Bound,
    /// What another library needs, this many links down. Only its name matters.
    Dependency(u32),
}

/// No install is this deep, but libraries that need each other would go on for ever.
const MAX_DEPTH: u32 = 8;

/// The library that a file of this name is, and what the name tells of its version.
fn identify(file_name: &str) -> Option<(&'static Spec, Option<Partial>)> {
    LIBRARIES.iter().find_map(|spec| Some((spec, spec.recognise(OS, file_name)?)))
}

/// The file behind any links.
fn real_file(path: &Path) -> Result<PathBuf, String> {
    match fs::canonicalize(path) {
        Ok(real) if is_stub(path) || is_stub(&real) => Err("a link-time stub".to_owned()),
        Ok(real) => Ok(real),
        Err(_) if path.is_symlink() => Err("a link that leads to no file".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

/// Opens the file at `path`, or says why it was passed over.
pub fn open(spec: &'static Spec, role: Role, path: &Path) -> Result<Loaded, String> {
    let real = real_file(path)?;
    let mut version = version_in_name(spec, &real).or(version_in_name(spec, path));
    check_version(spec, role, version)?;
    let image = image::read(&real)?;
    version = version.or(spec.recognise(OS, &image.name).flatten());
    check_version(spec, role, version)?;
    check_siblings(spec, role, path, &image)?;
    let handle = open_with_dependencies(spec, role, path, &real, &image)?;
    accept(role, Loaded { spec, handle, path: path.to_owned(), version, needs: image.needs })
}

/// Judges a library that is open already: one in the process, or one that the system loader found.
pub fn adopt(spec: &'static Spec, role: Role, handle: Handle, path: &Path) -> Result<Loaded, String> {
    // The file may have been deleted or replaced since; the copy in memory is what counts.
    let real = if path.exists() { real_file(path)? } else { path.to_owned() };
    let image = image::read(&real).unwrap_or_default();
    let version = version_in_name(spec, &real).or(spec.recognise(OS, &image.name).flatten());
    check_siblings(spec, role, path, &image)?;
    accept(role, Loaded { spec, handle, path: path.to_owned(), version, needs: image.needs })
}

/// Checks that a library which the system loader opened got the dependencies that lie beside it.
pub fn check_bound_to_own_install(path: &Path) -> Result<(), String> {
    let real = real_file(path)?;
    for name in &image::read(&real)?.needs {
        if let Some(own) = beside(path, &real, name) {
            check_only_copy(name, &own)?;
        }
    }
    Ok(())
}

fn version_in_name(spec: &Spec, path: &Path) -> Option<Partial> {
    spec.recognise(OS, files::name(path)).flatten()
}

fn accept(role: Role, mut loaded: Loaded) -> Result<Loaded, String> {
    if role == Role::Bound {
        let spec = loaded.spec;
        loaded.version = probe::version(spec.id, &loaded.handle, loaded.version);
        check_version(spec, role, loaded.version)?;
        if let Some(major) = runtime_major(spec, loaded.version, &loaded.needs) {
            process::fix_runtime_major(spec, major);
            check_runtime(spec, major)?;
        }
    }
    Ok(loaded)
}

/// The major of the runtime that a library goes with. NVIDIA's carry it in their own version; AMD's
/// are bound to a HIP.
fn runtime_major(spec: &Spec, version: Option<Partial>, needs: &[String]) -> Option<u32> {
    let runtime = match spec.id {
        Id::Rocblas | Id::Hipblaslt => needs.iter().find_map(|name| Id::Hip.spec().recognise(OS, name)?),
        _ => version,
    };
    Some(runtime?.version.major)
}

fn check_version(spec: &Spec, role: Role, version: Option<Partial>) -> Result<(), String> {
    let (Role::Bound, Some(found)) = (role, version) else { return Ok(()) };
    let (chosen, _) = process::chosen(spec);
    if !spec.history.fits(chosen, found) {
        return Err(spec.history.misfit(chosen, found));
    }
    runtime_major(spec, version, &[]).map_or(Ok(()), |major| check_runtime(spec, major))
}

fn check_runtime(spec: &Spec, major: u32) -> Result<(), String> {
    let Some(fixed) = process::runtime_major(spec).filter(|&fixed| fixed != major) else {
        return Ok(());
    };
    let first = siblings(spec).next().map_or(Path::new("another library"), |loaded| &loaded.path);
    let title = spec.history.axis.title;
    Err(format!("it goes with {title} {major}, but {} of {title} {fixed} is in use already", first.display()))
}

/// The loaded libraries that share this one's runtime.
fn siblings(spec: &Spec) -> impl Iterator<Item = &'static Loaded> {
    LIBRARIES.iter().filter(|other| other.runtime == spec.runtime).filter_map(|other| process::loaded(other.id))
}

/// Two libraries of which one needs the other must mean the same copy of it.
fn check_siblings(spec: &Spec, role: Role, path: &Path, image: &Image) -> Result<(), String> {
    if role != Role::Bound {
        return Ok(());
    }
    if let Some(major) = runtime_major(spec, None, &image.needs) {
        check_runtime(spec, major)?;
    }
    let check = |needs: &[String], needed: &Spec, copy: &Path| {
        let name = needs.iter().find(|name| needed.recognise(OS, name).is_some());
        name.map_or(Ok(()), |name| check_only_copy(name, copy))
    };
    for sibling in siblings(spec) {
        check(&sibling.needs, spec, path)?;
        check(&image.needs, sibling.spec, &sibling.path)?;
    }
    Ok(())
}

/// The system loader gives everyone who asks for a name the first copy that it loaded.
fn check_only_copy(name: &str, wanted: &Path) -> Result<(), String> {
    match system::resident(name) {
        Some((_, other)) if !files::are_same(&other, wanted) => Err(format!(
            "{} is wanted, but {} is in the process already, and the two installs would mix",
            wanted.display(),
            other.display()
        )),
        _ => Ok(()),
    }
}

/// The vendor's library of this name in the directory of `path` or of its `real` file.
fn beside(path: &Path, real: &Path, name: &str) -> Option<PathBuf> {
    if !is_vendor_library(name) {
        return None;
    }
    let (own, linked) = (path.with_file_name(name), real.with_file_name(name));
    match (own.exists(), linked.exists()) {
        (own_exists, true) if !own_exists || !files::are_same(&own, &linked) => Some(linked),
        (own_exists, _) => own_exists.then_some(own),
    }
}

/// Opens the vendor's dependencies first, by full path: the system loader would prefer any copy on
/// `LD_LIBRARY_PATH`. If this fails they are closed again, or the next candidate would bind to them.
fn open_with_dependencies(spec: &Spec, role: Role, path: &Path, real: &Path, image: &Image) -> Result<Handle, String> {
    let inner = match role {
        Role::Bound => Role::Dependency(1),
        Role::Dependency(MAX_DEPTH) => return Err("its dependencies form a cycle".to_owned()),
        Role::Dependency(depth) => Role::Dependency(depth + 1),
    };
    let mut dependencies = Vec::new();
    for name in &image.needs {
        let (own, known) = (beside(path, real, name), identify(name));
        if let Some(own) = &own {
            check_only_copy(name, own)?;
        } else if known.is_none() {
            continue;
        }
        if let Some((handle, _)) = system::resident(name) {
            dependencies.push(handle);
            continue;
        }
        if let Some((needed, Some(found))) = known.filter(|(needed, _)| needed.runtime != spec.runtime) {
            process::borrow(needed, found.version.major);
        }
        if let Some(own) = own {
            let open = || {
                let real = real_file(&own)?;
                open_with_dependencies(spec, inner, &own, &real, &image::read(&real)?)
            };
            dependencies.push(open().map_err(|reason| format!("it needs {}: {reason}", own.display()))?);
        } else if let Some((needed, _)) = known {
            dependencies.push(search::find_dependency(needed, inner, name, path, &image.run_paths)?);
        }
    }
    system::open(path, &image.needs)
}
