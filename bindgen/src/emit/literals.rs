//! Spells the values that both the descriptors and the tables of split items hold.

use crate::releases::Version;

pub fn version(Version([major, minor, patch]): &Version) -> String {
    format!("Version::new({major}, {minor}, {patch})")
}

pub fn set(releases: &[usize]) -> String {
    format!("Releases({:#b})", releases.iter().map(|release| 1u64 << release).sum::<u64>())
}

pub fn release(index: &usize) -> String {
    format!("Release({index})")
}
