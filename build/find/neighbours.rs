//! What the shared libraries of an install tell of its archives and import libraries.

use super::Builder;
use super::form::{self, Form};
use crate::cargo::is_on;
use crate::catalog::{Identity, Os};
use crate::install::binary::Binary;
use crate::install::judge::Candidate;
use crate::install::layouts::{Layouts, gather};
use crate::install::names::{Style, is_same_name};
use crate::install::refusal::Refusal;
use crate::install::{Target, files};

/// The copy with the version that they agree on. GNU's linker gets the DLL in place of Microsoft's objects.
pub fn as_linked(target: Target<'_>, mut copy: Candidate) -> Result<Candidate, Refusal> {
    let (spec, shared) = (copy.spec, of(target, &copy));
    if copy.identity.version.is_none() || copy.binary.soname.is_some() {
        let identities = shared.iter().map(|file| files::identity(spec, target.os, file));
        copy.identity = identities.reduce(Identity::common).unwrap_or(copy.identity);
    }
    let is_lib = copy.binary.path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lib"));
    if is_lib && copy.binary.soname.is_none() && !form::is_msvc() && !is_on("dynamic-loading") {
        let dll = shared.into_iter().next().filter(|_| !form::wants_archive(spec));
        copy.binary = dll.ok_or(Refusal::MicrosoftObjects)?;
    }
    Ok(copy)
}

/// The shared libraries that an archive lies beside, or the DLL of the install that an import library names.
pub fn of(target: Target<'_>, Candidate { spec, binary, identity, .. }: &Candidate) -> Vec<Binary> {
    let (os, mut directories) = (target.os, vec![binary.directory().to_owned()]);
    if Form::of(spec, os, &binary.path) == Form::Shared {
        return Vec::new();
    } else if os == Os::Windows {
        let layouts = Layouts::new(spec, target, identity.runtime.unwrap_or_default(), &Builder);
        directories.extend(layouts.in_install(target.root_of(binary.directory())));
    }
    let is_meant = |name: &str| match &binary.soname {
        Some(dll) => is_same_name(os, dll, name),
        None => spec.recognise(os, name).is_some_and(|name| name.style != Style::Unversioned),
    };
    let paths = gather(&directories, &|directory| files::copies_in(spec, os, directory, &is_meant));
    let copies = paths.iter().filter_map(|path| files::library(target, path).ok());
    copies.take(if binary.soname.is_some() { 1 } else { usize::MAX }).collect()
}
