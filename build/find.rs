//! Lists the copies of a library on the build machine that suit the target.

#[path = "inspect.rs"]
mod inspect;
#[path = "pkg_config.rs"]
mod pkg_config;

use std::env;
use std::ops::ControlFlow::Continue;
use std::path::{self, Path, PathBuf};

use crate::choose::Install;
use crate::install::layouts::{self, Target, Walk};
use crate::install::{Id, Os, Partial, Spec, files};
use crate::{is_on, variable};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// A shared library, or on Windows its import library.
    Shared,
    /// A DLL, which the GNU linker takes and Microsoft's does not.
    Dll,
    Archive,
}

pub struct Found {
    pub file: PathBuf,
    pub form: Form,
    pub version: Option<Partial>,
}

#[derive(Default)]
pub struct Findings {
    /// In the order of the search.
    pub copies: Vec<Found>,
    /// Each place tried, and each file passed over.
    pub tried: Vec<String>,
}

/// The target's system, if the vendors make libraries for it.
pub fn target_os() -> Option<Os> {
    match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => Some(Os::Linux),
        Ok("windows") => Some(Os::Windows),
        _ => None,
    }
}

pub fn names_in(directory: &Path) -> Vec<String> {
    let mut names = Vec::new();
    files::list(directory, &mut |name| names.push(name.to_owned()));
    names
}

/// The name of the library's archive, as the linker takes it.
pub fn archive_stem(spec: &Spec) -> String {
    if spec.is_amd() { spec.stem.to_owned() } else { format!("{}_static", spec.stem) }
}

/// The install that stands for an axis: that of the first library whose minor can be told.
pub fn installed(libraries: &[&'static Spec], cuda_major: u32) -> Option<Install> {
    let wants_archive = is_on("static-linking") && !is_on("dynamic-loading");
    let installs = libraries.iter().filter_map(|&spec| {
        let mut copies = search(spec, cuda_major, None).copies;
        let unknown = |copy: &Found| copy.version.and_then(|version| spec.history.release_of(version)).is_none();
        copies.sort_by_key(|copy| {
            ((copy.form == Form::Archive) != wants_archive, copy.version.is_some() && unknown(copy))
        });
        let first = copies.first()?;
        println!("cargo::rerun-if-changed={}", first.file.display());
        Some(Install { spec, version: first.version?, file: first.file.display().to_string() })
    });
    installs.min_by_key(|install| install.version.parts == 1)
}

/// `sibling` is the directory of a library of the same install that is picked already.
pub fn search(spec: &'static Spec, cuda: u32, sibling: Option<&Path>) -> Findings {
    let mut findings = Findings::default();
    let Some(os) = target_os() else { return findings };
    let arch = env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default();
    let target = Target { os, arch: &arch, cuda };
    if let Some(value) = variable(spec.variable) {
        let path = users_path(&value);
        findings.tried.push(format!("{}={}", spec.variable, value.display()));
        if path.is_dir() {
            findings.directory(spec, target, &path);
        } else {
            let guess =
                if path.extension().is_some_and(|extension| extension == "a") { Form::Archive } else { Form::Shared };
            findings.file(spec, target, &path, form(spec, os, files::name(&path)).unwrap_or(guess));
        }
        return findings;
    }
    if let Some(directory) = sibling {
        findings.directory(spec, target, directory);
    }
    findings.places(spec, target, layouts::roots(spec));
    findings.tried.push("pkg-config".to_owned());
    // NVIDIA describes cuBLASLt in the file for cuBLAS.
    for directory in pkg_config::directories(if spec.id == Id::Cublaslt { Id::Cublas.spec() } else { spec }.name) {
        findings.directory(spec, target, &directory);
    }
    for table in [layouts::environments(os), layouts::usual(spec, os), layouts::distributions(spec, os)] {
        findings.places(spec, target, table);
    }
    findings
}

/// A relative path is meant from where Cargo was started, and this script runs in the crate's directory.
fn users_path(value: &std::ffi::OsStr) -> PathBuf {
    env::var_os("PWD").map_or(PathBuf::new(), PathBuf::from).join(value)
}

fn form(spec: &Spec, os: Os, file_name: &str) -> Option<Form> {
    let (stem, archive) = (spec.stem, archive_stem(spec));
    match os {
        Os::Linux if file_name == format!("lib{archive}.a") => Some(Form::Archive),
        Os::Linux => spec.recognise(os, file_name).map(|_| Form::Shared),
        Os::Windows if [format!("{stem}.lib"), format!("lib{stem}.dll.a")].iter().any(|name| name == file_name) => {
            Some(Form::Shared)
        }
        Os::Windows if file_name == format!("{archive}.lib") => Some(Form::Archive),
        Os::Windows => spec.recognise(os, file_name).map(|_| Form::Dll),
    }
}

impl Findings {
    fn places(&mut self, spec: &Spec, target: Target<'_>, table: &'static str) {
        for place in layouts::places(table) {
            let root = if place.variable.is_empty() { Some("/".into()) } else { variable(place.variable) };
            let note = match (place.variable, &root) {
                ("", _) => format!("/{}", place.installs),
                (name, Some(root)) => format!("{name}={}", root.display()),
                (name, None) => format!("{name} (not set)"),
            };
            if !self.tried.contains(&note) {
                self.tried.push(note);
            }
            let visit = &mut |directory: &Path| {
                self.directory(spec, target, directory);
                Continue(())
            };
            if let Some(root) = root {
                let _ = Walk { spec, target, list: &files::list, visit }.down(&users_path(&root), place.steps);
            }
        }
    }

    fn directory(&mut self, spec: &Spec, target: Target<'_>, directory: &Path) {
        let mut names = names_in(directory);
        // The unversioned link shows which copy the install means. After it, newer sonames first.
        names.retain(|name| form(spec, target.os, name).is_some());
        names.sort_by_key(|name| {
            let named = spec.recognise(target.os, name).flatten();
            (named.map(|named| (std::cmp::Reverse(named.version.major), named.parts)), name.clone())
        });
        for name in names {
            if let Some(form) = form(spec, target.os, &name) {
                self.file(spec, target, &directory.join(name), form);
            }
        }
    }

    fn file(&mut self, spec: &Spec, target: Target<'_>, file: &Path, form: Form) {
        let file = path::absolute(file).unwrap_or(file.to_owned());
        match inspect::objection(&file, target) {
            Some(reason) => self.tried.push(format!("{} ({reason})", file.display())),
            None => self.copies.push(Found { version: inspect::version(spec, target.os, &file), file, form }),
        }
    }
}
