//! Places a copy of a library among the releases of its axis, and in an ABI family.

use super::{Partial, Spec, Version};

/// What can be told about one copy of a library.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Identity {
    pub version: Option<Partial>,
    /// The major of the runtime that it goes with.
    pub runtime: Option<u32>,
}

impl Identity {
    pub fn has_minor(&self) -> bool {
        self.version.is_some_and(|version| version.has_minor())
    }
}

impl Spec {
    /// The releases that a copy may be from, oldest first. A version between two releases counts as the
    /// older. There are none if the crate has no bindings for it.
    pub fn releases_like(&self, copy: Identity) -> Vec<usize> {
        let mut releases: Vec<usize> = (0..self.versions.len()).collect();
        // Where the soname does not follow the version, a new major is a newer release like any other.
        let is_beyond = |found: Partial| self.versions.iter().all(|known| known.major < found.version.major);
        if !self.is_version_in_name && copy.version.is_some_and(is_beyond) {
            return vec![self.versions.len() - 1];
        }
        if let Some(found) = copy.version {
            let is_too_old = found.has_minor() && found.version < self.families[0];
            releases.retain(|&release| self.versions[release].major == found.version.major && !is_too_old);
            // A family can start at a patch.
            let is_of_its_family = |&release: &usize| self.family(self.versions[release]) == self.family(found.version);
            if found.parts > 2 && releases.iter().any(is_of_its_family) {
                releases.retain(is_of_its_family);
            }
            if found.has_minor() {
                self.keep_newest_reached(&mut releases, found.version, |version| version.minor);
            }
            if found.parts > 2 {
                // A later minor has passed every patch of this one.
                let is_later = releases.first().is_some_and(|&first| self.versions[first].minor < found.version.minor);
                let patch = if is_later { u32::MAX } else { found.version.patch };
                self.keep_newest_reached(&mut releases, Version { patch, ..found.version }, |version| version.patch);
            }
        }
        // Where the soname never changes, only the runtime may show that a copy is too old.
        if copy.version.is_none() && copy.runtime.is_some_and(|major| Some(major) < self.runtime_in(0)) {
            releases.clear();
        }
        // Distributions also build a library against the runtime of another release than its own.
        let has_its_runtime = |release: &usize| self.runtime_in(*release) == copy.runtime;
        if releases.iter().any(has_its_runtime) {
            releases.retain(has_its_runtime);
        }
        releases
    }

    /// Keeps the releases whose `part` is the highest that `found` has reached, or else the oldest.
    fn keep_newest_reached(&self, releases: &mut Vec<usize>, found: Version, part: fn(Version) -> u32) {
        let parts = releases.iter().map(|&release| part(self.versions[release]));
        match parts.filter(|&known| known <= part(found)).max() {
            Some(newest) => releases.retain(|&release| part(self.versions[release]) == newest),
            None => releases.truncate(1),
        }
    }

    /// The newest release whose API a copy is sure to have, if anything can be told about it.
    pub fn release_of(&self, copy: Identity) -> Option<usize> {
        let releases = self.releases_like(copy);
        let oldest = *releases.first().filter(|_| copy != Identity::default())?;
        releases.into_iter().rfind(|&release| self.versions[release] == self.versions[oldest])
    }

    /// The major of the runtime in a release, if this library is released with the runtime.
    pub fn runtime_in(&self, release: usize) -> Option<u32> {
        (self.axis.is_toolkit() && !self.is_driver()).then(|| self.toolkit().runtime_major(release))
    }

    pub fn same_family(&self, a: usize, b: usize) -> bool {
        self.family(self.versions[a]) == self.family(self.versions[b])
    }

    fn family(&self, version: Version) -> Option<usize> {
        self.families.iter().rposition(|&first| first <= version)
    }

    /// Whether a copy may be of the ABI family of the `chosen` release.
    pub fn fits(&self, chosen: usize, copy: Identity) -> bool {
        self.releases_like(copy).into_iter().any(|release| self.same_family(release, chosen))
    }

    /// Whether a copy is known to be older than the `chosen` release.
    pub fn is_older(&self, chosen: usize, copy: Identity) -> bool {
        copy.has_minor() && self.releases_like(copy).last().is_some_and(|&release| release < chosen)
    }
}
