//! A release of an axis, and a set of them.

use std::ops::Index;

use super::Version;

/// A release of an axis, by its place among that axis's releases. The older is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release(pub usize);

impl Index<Release> for [Version] {
    type Output = Version;

    fn index(&self, release: Release) -> &Version {
        &self[release.0]
    }
}

/// A set of releases, with one bit for each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Releases(pub u64);

impl Releases {
    pub const NONE: Self = Self(0);

    pub fn only(release: Release) -> Self {
        Self(1 << release.0)
    }

    pub fn up_to(newest: Release) -> Self {
        Self(u64::MAX >> (63 - newest.0))
    }

    pub fn has(self, release: Release) -> bool {
        self.overlaps(Self::only(release))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn oldest(self) -> Option<Release> {
        (!self.is_empty()).then_some(Release(self.0.trailing_zeros() as usize))
    }

    pub fn newest(self) -> Option<Release> {
        Some(Release(self.0.checked_ilog2()? as usize))
    }

    pub fn filter(self, is_wanted: &dyn Fn(Release) -> bool) -> Self {
        let mut kept = Self::NONE;
        for release in (0..u64::BITS as usize).map(Release) {
            if self.has(release) && is_wanted(release) {
                kept.0 |= Self::only(release).0;
            }
        }
        kept
    }

    /// Those that are wanted, or all if none is.
    pub fn prefer(self, is_wanted: &dyn Fn(Release) -> bool) -> Self {
        let wanted = self.filter(is_wanted);
        if wanted.is_empty() { self } else { wanted }
    }
}
