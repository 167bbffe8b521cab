//! Places a copy of a library among the releases of its axis, and in an ABI family.

use super::{PartialVersion, Release, Releases, Spec, Version};

/// What can be told about one copy of a library.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Identity {
    pub version: Option<PartialVersion>,
    /// The major of the runtime that it goes with.
    pub runtime: Option<u32>,
}

impl Identity {
    pub fn has_minor(&self) -> bool {
        self.version.is_some_and(|version| version.has_minor())
    }

    /// What holds for both of two copies.
    pub fn common(self, other: Self) -> Self {
        let majors = [self, other].map(|copy| copy.version.map(|found| PartialVersion::major(found.version.major)));
        let version =
            if self.version == other.version { self.version } else { majors[0].filter(|_| majors[0] == majors[1]) };
        Self { version, runtime: self.runtime.filter(|_| self.runtime == other.runtime) }
    }
}

impl Spec {
    /// The releases that a copy may be from. There are none if the crate has no bindings for it.
    pub fn releases_like(&self, copy: Identity) -> Releases {
        let releases = match copy.version {
            Some(found) => self.releases_with(found),
            // Where the soname never changes, only the runtime may show that a copy is too old.
            None if copy.runtime.is_some_and(|major| Some(major) < self.runtime_in(Release(0))) => Releases::NONE,
            None => Releases::up_to(self.newest()),
        };
        // Distributions also build a library against the runtime of another release than its own.
        releases.prefer(&|release| self.runtime_in(release) == copy.runtime)
    }

    fn newest(&self) -> Release {
        Release(self.versions.len() - 1)
    }

    /// Each part of the version that is known narrows the releases down.
    fn releases_with(&self, PartialVersion { version: found, parts }: PartialVersion) -> Releases {
        // Where the soname does not follow the version, a new major is a newer release like any other.
        if !self.is_version_in_name && found.major > self.versions[self.newest()].major {
            return Releases::only(self.newest());
        }
        if parts > 1 && found < self.families[0] {
            return Releases::NONE;
        }
        let mut releases =
            Releases::up_to(self.newest()).filter(&|release| self.versions[release].major == found.major);
        if parts > 2 {
            // A family can start at a patch.
            releases = releases.prefer(&|release| self.family(self.versions[release]) == self.family(found));
        }
        if parts > 1 {
            releases = self.newest_reached(releases, found, |version| Version { patch: 0, ..version });
        }
        if parts > 2 {
            releases = self.newest_reached(releases, found, |version| version);
        }
        releases
    }

    /// A version between two releases counts as the older, and one before them all as the oldest.
    fn newest_reached(&self, releases: Releases, found: Version, rounded: fn(Version) -> Version) -> Releases {
        let of = |release: Release| rounded(self.versions[release]);
        match releases.filter(&|release| of(release) <= rounded(found)).newest() {
            Some(newest) => releases.filter(&|release| of(release) == of(newest)),
            None => releases.oldest().map_or(Releases::NONE, Releases::only),
        }
    }

    /// The newest release whose API a copy is sure to have, if anything can be told about it.
    pub fn release_of(&self, copy: Identity) -> Option<Release> {
        let releases = self.releases_like(copy);
        let oldest = releases.oldest().filter(|_| copy != Identity::default())?;
        releases.filter(&|release| self.versions[release] == self.versions[oldest]).newest()
    }

    /// The major of the runtime in a release, if this library is released with it.
    pub fn runtime_in(&self, release: Release) -> Option<u32> {
        (self.axis.is_toolkit() && !self.is_driver()).then(|| self.toolkit().runtime_major(release))
    }

    pub fn same_family(&self, a: Release, b: Release) -> bool {
        self.family(self.versions[a]) == self.family(self.versions[b])
    }

    fn family(&self, version: Version) -> Option<usize> {
        self.families.iter().rposition(|&first| first <= version)
    }

    /// Whether a copy may be of the ABI family of the `chosen` release. Any driver is.
    pub fn fits(&self, chosen: Release, copy: Identity) -> bool {
        self.is_driver() || !self.releases_like(copy).filter(&|release| self.same_family(release, chosen)).is_empty()
    }

    /// Whether a copy is known to be older than the `chosen` release.
    pub fn is_older(&self, chosen: Release, copy: Identity) -> bool {
        copy.has_minor() && self.releases_like(copy).newest().is_some_and(|release| release < chosen)
    }
}
