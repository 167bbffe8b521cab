//! Lists the copies of a library on the build machine that suit the target.

mod archive;
mod builder;
pub mod form;
mod order;
mod pkg_config;
pub mod watch;

use std::env;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub use builder::Builder;
use form::Form;

use crate::cargo::is_on;
use crate::catalog::{Identity, Os, Spec};
use crate::choose::Detected;
use crate::install::binary::{Binary, Reader};
use crate::install::judge::Candidate;
use crate::install::layouts::{Layouts, name_of};
use crate::install::names::Style;
use crate::install::places::{Location, Place, Step};
use crate::install::refusal::{PassedOver, Refusal};
use crate::install::{Target, files, text};

#[derive(Default)]
pub struct Findings {
    /// In the order of the search.
    pub copies: Vec<Candidate>,
    pub passed_over: Vec<PassedOver>,
    pub places: Vec<Place>,
}

/// The target, if the vendors make libraries for its system.
pub fn target() -> Option<Target<'static>> {
    static ARCH: LazyLock<String> = LazyLock::new(|| env::var("CARGO_CFG_TARGET_ARCH").unwrap_or_default());
    let os = match env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux") => Os::Linux,
        Ok("windows") => Os::Windows,
        _ => return None,
    };
    Some(Target { os, arch: &ARCH })
}

/// The install that stands for an axis: that of the first library whose minor can be told.
pub fn installed(libraries: &[&'static Spec], runtime: u32) -> Option<Detected> {
    let wants_archive = is_on("static-linking") && !is_on("dynamic-loading");
    let (os, mut detected, mut places, mut is_found) = (target()?.os, Vec::new(), Vec::new(), false);
    // A driver's version is not that of any toolkit.
    for &spec in libraries.iter().filter(|spec| !spec.is_driver()) {
        let findings = search(spec, runtime, &[]);
        let best = findings.copies.iter().min_by_key(|Candidate { binary, identity, .. }| {
            let is_archive = Form::of(spec, os, &binary.path) == Form::Archive;
            (is_archive != wants_archive, spec.releases_like(*identity).is_empty(), files::is_stub(&binary.path))
        });
        if let Some(copy @ &Candidate { identity, .. }) = best {
            watch::copy(copy);
            let file = text::Shown(&copy.binary.path).to_string();
            detected.extend((identity != Identity::default()).then_some(Detected { spec, identity, file }));
            is_found = true;
        }
        places.extend(findings.places.into_iter().filter(|_| is_on(spec.name)));
    }
    if !is_found {
        watch::places(&places);
    }
    detected.into_iter().min_by_key(|install| !install.identity.has_minor())
}

/// `siblings` are the files of the same toolkit that are picked already.
pub fn search(spec: &'static Spec, runtime: u32, siblings: &[PathBuf]) -> Findings {
    let Some(target @ Target { os, .. }) = target() else { return Findings::default() };
    let layouts = Layouts { spec, target, runtime, machine: &Builder };
    let mut places = match layouts.given_by_variable() {
        Some(place) => vec![place],
        None => {
            order::to_link(&layouts, siblings, pkg_config::directories(spec), Builder::on_path(spec.toolkit().compiler))
        }
    };
    for place in &mut places {
        let stubs = |location: &Location| match location {
            Location::Directory(directory) => Some(Location::Directory(directory.join("stubs"))),
            _ => None,
        };
        place.locations.extend(Vec::from_iter(place.locations.iter().filter_map(stubs)));
    }
    let is_wanted = |step, name: &str| {
        let is_renamed = spec.recognise(os, name).is_some_and(|name| name.is_renamed);
        Form::named(spec, os, name).is_some() && (step == Step::Given || !is_renamed)
    };
    let (mut copies, passed_over) =
        files::candidates(spec, os, &places, &is_wanted, &|_, path| read(target, path, Form::of(spec, os, path)));
    for directory in copies.chunk_by_mut(|a, b| a.binary.path.parent() == b.binary.path.parent()) {
        // The unversioned link shows which shared copy the install means.
        let link = directory[0].binary.path.with_file_name(format!("lib{}.so", spec.stem));
        if let Some(meant) = directory.iter().position(|copy| files::is_same_file(&copy.binary.path, &link)) {
            directory[..=meant].rotate_right(1);
        }
    }
    for copy in &mut copies {
        if copy.identity.version.is_none() && Form::of(spec, os, &copy.binary.path) != Form::Shared {
            let neighbour = shared_neighbour(spec, target, &copy.binary.path);
            copy.identity = neighbour.map_or(copy.identity, |binary| files::identity(spec, os, &binary));
        }
    }
    Findings { copies, passed_over, places }
}

pub fn read(target: Target<'_>, path: &Path, form: Form) -> Result<Binary, Refusal> {
    let binary = if form == Form::Shared {
        files::read(target, path)?
    } else {
        archive::check(&mut Reader::new(&mut files::open(path)?)?, target.machine())?;
        Binary { path: path.to_owned(), ..Binary::default() }
    };
    let is_printable = path.parent().is_some_and(watch::is_printable) && watch::is_printable(path);
    // A linker script has no way to spell a quote.
    if is_printable && !name_of(path).contains('"') { Ok(binary) } else { Err(Refusal::UnprintablePath) }
}

/// An archive does not tell its version, but the shared library that lies beside it may.
fn shared_neighbour(spec: &Spec, target: Target<'_>, archive: &Path) -> Option<Binary> {
    let is_versioned =
        |name: &str| spec.recognise(target.os, name).is_some_and(|name| name.style != Style::Unversioned);
    let neighbours = files::copies_in(spec, target.os, archive.parent()?, &is_versioned);
    neighbours.iter().find_map(|path| files::library(target, path).ok())
}

#[allow(dead_code, reason = "only linking reports a search")]
impl Findings {
    /// The files that were passed over and the places, on one line.
    pub fn describe(&self) -> String {
        let passed_over = self.passed_over.iter().map(|file| format!("Passed over {file}. "));
        format!("{}Looked in {}.", passed_over.collect::<String>(), text::looked_in(&self.places).join("; "))
    }

    /// A variable with a relative path that leads nowhere, if there is one.
    pub fn unresolved_variable(&self) -> Option<&'static str> {
        let is_lost = |root: &PathBuf| root.is_relative() && !Builder::resolve(root).exists();
        self.places.iter().find(|place| place.roots.iter().flatten().any(is_lost)).map(|place| place.origin)
    }
}

/// The most exact name that the file has in its directory, which is the likeliest to go with an upgrade.
pub fn exact_name(file: &Path) -> String {
    let (mut names, real) = (files::names_in(file.parent().unwrap_or(file)), files::real_path(file));
    let start = name_of(file).split_inclusive('.').next().unwrap_or_default();
    names.retain(|name| name.starts_with(start) && files::real_path(&file.with_file_name(name)) == real);
    names.into_iter().max_by_key(|name| (name.len(), name.clone())).unwrap_or(name_of(file).to_owned())
}
