//! Vendor releases, the version of each library in them, and ABI families.

use std::fmt;

use crate::Version;

/// A vendor product whose release the user chooses.
pub struct Axis {
    /// As in features and cfgs.
    pub name: &'static str,
    pub title: &'static str,
    /// The build-time override.
    pub variable: &'static str,
    /// What major, minor and patch count for in a feature's number.
    pub weights: [u32; 3],
    pub default: usize,
    /// Oldest first. Elsewhere a release is its index here.
    pub releases: &'static [Version],
}

impl Axis {
    /// `12.8`, or `7.2.4` where features tell patches apart.
    #[inline(never)]
    pub fn label(&self, release: usize) -> Partial {
        Partial { version: self.releases[release], parts: if self.weights[2] == 0 { 2 } else { 3 } }
    }

    /// The number in the release's feature, which has five digits there.
    #[inline(never)]
    pub fn number(&self, release: usize) -> u32 {
        let (Version { major, minor, patch }, [a, b, c]) = (self.releases[release], self.weights);
        major * a + minor * b + patch * c
    }
}

/// A version of which only the first `parts` numbers are known. The rest are zero.
#[derive(Clone, Copy)]
pub struct Partial {
    pub version: Version,
    pub parts: usize,
}

impl Partial {
    pub fn major(major: u32) -> Self {
        Self { version: Version::new(major, 0, 0), parts: 1 }
    }

    /// Reads up to three numbers with dots between them, and ignores what follows.
    #[inline(never)]
    pub fn parse(text: &str) -> Option<Self> {
        let mut numbers = [0u32; 3];
        let (mut part, mut parts) = (0, 0);
        for &byte in text.as_bytes() {
            match byte {
                b'0'..=b'9' => {
                    numbers[part] = numbers[part].checked_mul(10)?.checked_add(u32::from(byte - b'0'))?;
                    parts = part + 1;
                }
                b'.' if parts > part && part < 2 => part += 1,
                _ => break,
            }
        }
        (parts > 0).then_some(Self { version: Version::new(numbers[0], numbers[1], numbers[2]), parts })
    }
}

impl fmt::Display for Partial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.parts {
            1 => write!(f, "{}", self.version.major),
            2 => write!(f, "{}.{}", self.version.major, self.version.minor),
            _ => self.version.fmt(f),
        }
    }
}

/// One library across the releases of its axis.
pub struct History {
    pub axis: &'static Axis,
    /// The library's own version in each release.
    pub versions: &'static [Version],
    /// The first version of each ABI family.
    pub families: &'static [Version],
}

impl History {
    /// The newest release whose API a library of this version has in full, or the oldest of its
    /// major. A major that no release has gives none.
    #[inline(never)]
    pub fn release_of(&self, found: Partial) -> Option<usize> {
        let mut best = None;
        for (release, known) in self.versions.iter().enumerate() {
            let reached = found.parts > 1 && known.minor <= found.version.minor;
            if known.major == found.version.major && (best.is_none() || reached) {
                best = Some(release);
            }
        }
        best
    }

    /// The library's oldest and newest major.
    pub fn majors(&self) -> (u32, u32) {
        (self.versions.first().map_or(0, |first| first.major), self.versions.last().map_or(0, |last| last.major))
    }

    /// The major of a release of the axis.
    pub fn release_major(&self, release: Option<usize>) -> Option<u32> {
        Some(self.axis.releases.get(release?)?.major)
    }

    #[inline(never)]
    fn family(&self, version: Version) -> usize {
        self.families.iter().filter(|&&first| first <= version).count()
    }

    pub fn same_family(&self, a: usize, b: usize) -> bool {
        self.family(self.versions[a]) == self.family(self.versions[b])
    }

    /// Whether a library of this version may be of the ABI family of the `chosen` release.
    #[inline(never)]
    pub fn fits(&self, chosen: usize, found: Partial) -> bool {
        let family = self.family(self.versions[chosen]);
        self.versions.iter().any(|&known| {
            let version = if found.parts > 1 { found.version } else { known };
            known.major == found.version.major && self.family(version) == family
        })
    }

    /// Why a library of this version does not fit the `chosen` release, and what would.
    pub fn misfit(&self, chosen: usize, found: Partial) -> Misfit<'_> {
        Misfit { history: self, chosen, found }
    }
}

pub struct Misfit<'a> {
    history: &'a History,
    chosen: usize,
    found: Partial,
}

impl fmt::Display for Misfit<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { history: history @ History { axis, versions, .. }, chosen, found } = *self;
        let fitting = history.release_of(found).filter(|&release| history.fits(release, found));
        let problem = if fitting.is_some() {
            "is of another ABI family than"
        } else {
            "has no bindings in this crate, and may not fit those for"
        };
        write!(f, "version {found} {problem} {} {} (version {})", axis.title, axis.label(chosen), versions[chosen])?;
        let Some(release) = fitting else { return Ok(()) };
        write!(
            f,
            "; it needs the feature {}-{:05} or {}={}",
            axis.name,
            axis.number(release),
            axis.variable,
            axis.label(release)
        )
    }
}
