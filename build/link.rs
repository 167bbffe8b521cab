//! Picks one copy of each library and tells Cargo how to link it.

use std::env;
use std::path::{Path, PathBuf};

use crate::choose::Choice;
use crate::find::{self, Form, Found};
use crate::install::catalog::LIBRARIES;
use crate::install::layouts::cached_paths;
use crate::install::{Id, Os, Spec, files};
use crate::is_on;

struct Linker<'a> {
    choices: &'a [Choice],
    cuda_major: u32,
    os: Os,
    is_static: bool,
    picked: Vec<(&'static Spec, Found)>,
}

pub fn emit(choices: &[Choice], cuda_major: u32) -> Result<(), String> {
    let is_static = is_on("static-linking");
    let Some(os) = find::target_os() else {
        for spec in LIBRARIES.iter().filter(|spec| is_on(spec.name)) {
            refuse(spec, "exists only for Linux and Windows, so use the feature dynamic-loading");
        }
        return Ok(());
    };
    let mut linker = Linker { choices, cuda_major, os, is_static, picked: Vec::new() };
    for spec in &LIBRARIES {
        // An archive does not bring what it needs, as a shared library does.
        let needed = |user: &Spec| is_static && is_on(user.name) && archive_needs(user.id).contains(&spec.id);
        if is_on(spec.name) || LIBRARIES.iter().any(needed) {
            linker.link(spec)?;
        }
    }
    linker.finish()
}

fn archive_needs(id: Id) -> &'static [Id] {
    match id {
        Id::Cutensor | Id::Cublas => &[Id::Cublaslt, Id::Cudart],
        Id::Cublaslt => &[Id::Cudart],
        Id::Rocblas | Id::Hipblaslt | Id::Cudart | Id::Hip => &[],
    }
}

/// Lets `cargo check` pass and makes linking fail. Cargo hides the warnings of a dependency from a
/// registry, so the reason is also the name of the library that the linker will not find.
fn refuse(spec: &Spec, reason: &str) {
    println!("cargo::warning={} {reason}", spec.title);
    println!("cargo::rustc-link-lib=dylib={}--{}", spec.name, reason.replace(',', "").replace(' ', "-"));
}

impl Linker<'_> {
    fn link(&mut self, spec: &'static Spec) -> Result<(), String> {
        let choice = self
            .choices
            .iter()
            .find(|choice| choice.axis.name == spec.history.axis.name)
            .ok_or("an axis has no choice")?;
        let sibling = self.picked.iter().find(|(other, _)| other.runtime == spec.runtime);
        let findings = find::search(spec, self.cuda_major, sibling.and_then(|(_, copy)| copy.file.parent()));
        let has_dll = findings.copies.iter().any(|copy| copy.form == Form::Dll);
        let takes_dll = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain != "msvc");
        let mut copies = findings.copies;
        copies.retain(|copy| (copy.form == Form::Archive) == self.is_static && (takes_dll || copy.form != Form::Dll));
        if copies.is_empty() {
            self.leave_to_linker(spec, has_dll, &findings.tried);
            return Ok(());
        }

        let wanted = sibling
            .and_then(|(other, copy)| release_major(other, copy))
            .or(spec.history.release_major(Some(choice.release)));
        let sibling = sibling.map(|(_, copy)| copy);
        copies.sort_by_key(|copy| {
            let elsewhere = sibling.is_some_and(|sibling| sibling.file.parent() != copy.file.parent());
            let other_major = copy.version.is_some() && release_major(spec, copy) != wanted;
            (objection(spec, choice, sibling, copy).is_some(), elsewhere, other_major)
        });
        let best = copies.remove(0);
        if let Some(objection) = objection(spec, choice, sibling, &best) {
            return Err(format!(
                "cannot link {}: {objection}. {} was chosen by {}. To link another install, set {}.",
                best.file.display(),
                choice.title(),
                choice.reason,
                spec.variable
            ));
        }
        let release = best.version.filter(|found| found.parts > 1).and_then(|found| spec.history.release_of(found));
        if release.is_some_and(|release| release < choice.release) {
            println!(
                "cargo::warning={} is older than {}: newer functions will not link",
                best.file.display(),
                choice.title()
            );
        }
        // The linker takes a name from the first directory that has it.
        let mut namesakes = self.picked.iter().map(|(_, other)| other.file.with_file_name(exact_name(&best.file)));
        if let Some(other) = namesakes.find(|other| other.exists() && !files::are_same(other, &best.file)) {
            let (ours, theirs) = (best.file.display(), other.display());
            return Err(format!(
                "cannot link {ours}: the linker would take {theirs}. Point the variables at one install."
            ));
        }
        // One file can hold several libraries, and rustc refuses to be told of it twice.
        if self.picked.iter().all(|(_, other)| other.file != best.file) {
            link_file(&best.file, self.is_static);
        }
        self.picked.push((spec, best));
        Ok(())
    }

    fn leave_to_linker(&self, spec: &Spec, has_dll: bool, tried: &[String]) {
        let ships_archive = !spec.is_amd() && (self.os == Os::Linux || spec.id == Id::Cudart);
        if self.is_static && !ships_archive {
            return refuse(spec, "has no static archive from its vendor for this system, so turn off static-linking");
        }
        if has_dll && !self.is_static {
            return refuse(
                spec,
                "was found as a DLL without an import library, so install the SDK or use dynamic-loading",
            );
        }
        // The linker would take any other copy.
        if crate::variable(spec.variable).is_some() {
            println!("cargo::warning=tried {}", tried.join(", "));
            return refuse(spec, &format!("is not where {} says", spec.variable));
        }
        let (what, kind, name) = if self.is_static {
            ("static archive (wheels have none)", "static:-bundle", find::archive_stem(spec))
        } else {
            ("shared library", "dylib", spec.stem.to_owned())
        };
        println!(
            "cargo::warning=found no {what} of {}, so {name} is left to the linker. Set {}, or use the feature dynamic-loading. Tried: {}",
            spec.title,
            spec.variable,
            tried.join(", ")
        );
        println!("cargo::rustc-link-lib={kind}={name}");
    }

    fn finish(&self) -> Result<(), String> {
        let mut directories: Vec<PathBuf> = Vec::new();
        // A shared cuTENSOR needs a cuBLASLt to start, and some of its wheels have no run path to one.
        let needs_cublaslt = !self.is_static && is_on("cutensor") && !is_on("cublaslt");
        let mut needed =
            if needs_cublaslt { find::search(Id::Cublaslt.spec(), self.cuda_major, None).copies } else { Vec::new() };
        needed.retain(|copy| copy.form != Form::Archive);
        needed.dedup_by_key(|copy| copy.version.map(|found| found.version.major));
        for copy in self.picked.iter().map(|(_, copy)| copy).chain(&needed) {
            let directory = copy.file.parent().unwrap_or(Path::new(""));
            if directories.iter().any(|known| known == directory) {
                continue;
            }
            directories.push(directory.to_owned());
            if !self.is_static && self.os == Os::Linux && !is_searched_at_run_time(&copy.file) {
                println!(
                    "cargo::warning=the system loader does not search {}: add it to LD_LIBRARY_PATH, or give the program a run path from DEP_GPU_LINALG_LIB_DIRS",
                    directory.display()
                );
            }
        }
        let joined = env::join_paths(&directories).map_err(|error| format!("cannot list {directories:?}: {error}"))?;
        println!("cargo::metadata=lib_dirs={}", joined.display());

        if self.is_static && self.os == Os::Linux && LIBRARIES.iter().any(|spec| !spec.is_amd() && is_on(spec.name)) {
            if let Some(culibos) =
                directories.iter().map(|directory| directory.join("libculibos.a")).find(|file| file.is_file())
            {
                link_file(&culibos, true);
            }
            for name in ["stdc++", "m", "dl", "rt", "pthread"] {
                println!("cargo::rustc-link-lib=dylib={name}");
            }
        }
        Ok(())
    }
}

/// The major of the CUDA or ROCm that a copy belongs to.
fn release_major(spec: &Spec, copy: &Found) -> Option<u32> {
    spec.history.release_major(spec.history.release_of(copy.version?))
}

/// Why this copy cannot go with the chosen release, or with the sibling that is picked already.
fn objection(spec: &Spec, choice: &Choice, sibling: Option<&Found>, copy: &Found) -> Option<String> {
    let found = copy.version?;
    if !spec.history.fits(choice.release, found) {
        return Some(spec.history.misfit(choice.release, found).to_string());
    }
    // Distributions do build AMD's libraries against the HIP of another major.
    let sibling = sibling.filter(|_| !spec.is_amd())?;
    let (ours, theirs) = (found.version.major, sibling.version?.version.major);
    (ours != theirs).then(|| format!("it is of CUDA {ours}, but {} is of CUDA {theirs}", sibling.file.display()))
}

/// The most exact name that the file has in its directory. An unversioned one could match another
/// release in a directory that the linker searches first.
fn exact_name(file: &Path) -> String {
    let mut names = find::names_in(file.parent().unwrap_or(Path::new("")));
    names.retain(|name| name.starts_with(files::name(file)) && files::are_same(&file.with_file_name(name), file));
    names.into_iter().max_by_key(String::len).unwrap_or(files::name(file).to_owned())
}

fn link_file(file: &Path, is_static: bool) {
    let (directory, name) = (file.parent().unwrap_or(Path::new("")), exact_name(file));
    // Bundling would copy half a gigabyte into this crate's rlib.
    let kind = if is_static { "static:-bundle,+verbatim" } else { "dylib:+verbatim" };
    println!("cargo::rustc-link-search=native={}", directory.display());
    println!("cargo::rustc-link-lib={kind}={name}");
    println!("cargo::rerun-if-changed={}", file.display());
}

fn is_searched_at_run_time(file: &Path) -> bool {
    let directory = file.parent().unwrap_or(Path::new(""));
    // Not a reason to run again: Cargo and editors change it from one command to the next.
    let library_path = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let mut searched: Vec<PathBuf> = env::split_paths(&library_path).collect();
    searched.extend(["/usr/lib", "/usr/lib64"].map(PathBuf::from));
    let cache = std::fs::read(files::LOADER_CACHE).unwrap_or_default();
    searched.extend(cached_paths(&cache, files::name(file)).filter_map(Path::parent).map(Path::to_owned));
    searched.iter().any(|known| files::are_same(known, directory))
}
