//! Tells a copy's version and toolkit from what lies on the disk, without running it. It is pure.

use std::path::Path;

use super::layouts::{WHEEL_DEPTH, name_of};
use crate::catalog::{Header, Identity, Os, PartialVersion, Spec};

/// The most that these names of one file say about its version. A name counts as far as it agrees with those
/// before it.
pub fn version_in_names(spec: &Spec, os: Os, names: &[&str]) -> Option<PartialVersion> {
    let versions = names.iter().filter_map(|name| spec.recognise(os, name)?.version);
    versions.reduce(|known, other| if other.parts > known.parts && known.agrees_with(other) { other } else { known })
}

/// The version that the text of a header defines.
pub fn version_in_header(header: &Header, text: &str) -> Option<PartialVersion> {
    let value = |wanted: &&str| {
        text.lines().find_map(|line| {
            let mut words = line.split_whitespace();
            (words.next() == Some("#define") && words.next() == Some(wanted)).then(|| words.next()?.parse().ok())?
        })
    };
    let numbers = header.macros.iter().map(value).collect::<Option<Vec<u32>>>()?;
    match header.weights {
        Some(weights) => Some(weights.without_patch(*numbers.first()?)),
        None => PartialVersion::of(&numbers),
    }
}

/// The major of the runtime that a copy goes with. One soname can span two toolkits, so after the
/// runtime that it is bound to, this goes by its version, by what else it `needs`, and last by its `directory`.
pub fn runtime(
    spec: &Spec,
    os: Os,
    version: Option<PartialVersion>,
    needs: &[String],
    directory: &Path,
    names_in: &dyn Fn(&Path) -> Vec<String>,
) -> Option<u32> {
    if spec.is_driver() {
        return None;
    }
    let by_names = |names: &[String]| runtime_by_names(spec, os, names);
    let bound_to = needs.iter().find_map(|name| spec.toolkit().runtime.recognise(os, name)?.version);
    (bound_to.map(|runtime| runtime.version.major))
        .or_else(|| runtime_by_version(spec, version))
        .or_else(|| by_names(needs))
        .or_else(|| version.and_then(|_| build_in(spec, directory).or_else(|| by_names(&names_in(directory)))))
}

/// The runtime's major, if all of the toolkit's libraries among these names that tell one agree on it.
fn runtime_by_names(spec: &Spec, os: Os, names: &[String]) -> Option<u32> {
    let mut agreed = None;
    for name in names {
        let Some((other, name)) = Spec::of_file(os, name) else { continue };
        match runtime_by_version(other, name.version).filter(|_| other.axis == spec.toolkit().axis()) {
            Some(major) if agreed.is_some_and(|first| first != major) => return None,
            major => agreed = agreed.or(major),
        }
    }
    agreed
}

/// A product with a build for each runtime keeps them in directories such as `lib/12` and `cu13/lib`.
fn build_in(spec: &Spec, directory: &Path) -> Option<u32> {
    let is_major = |number: &u32| spec.toolkit().runtime.file_names.iter().any(|names| names.major == *number);
    let mut names = directory.ancestors().take(WHEEL_DEPTH - 1).filter(|_| !spec.axis.is_toolkit()).map(name_of);
    names.find_map(|name| name.strip_prefix("cu").unwrap_or(name).parse().ok().filter(is_major))
}

/// The runtime's major, if all releases that may have this version of the library agree on it.
pub fn runtime_by_version(spec: &Spec, version: Option<PartialVersion>) -> Option<u32> {
    let releases = spec.releases_like(Identity { version: Some(version?), runtime: None });
    let (oldest, newest) = (spec.runtime_in(releases.oldest()?), spec.runtime_in(releases.newest()?));
    oldest.filter(|_| oldest == newest)
}
