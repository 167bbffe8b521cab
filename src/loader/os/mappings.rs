//! Which file Linux has mapped at an address.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::ops::Range;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

/// The kernel's list, in the order of the addresses. It is long and seldom needed, so it is read once, on demand.
#[derive(Default)]
pub struct Mappings(OnceCell<Vec<(Range<usize>, PathBuf)>>);

impl Mappings {
    pub fn file_at(&self, address: usize) -> Option<PathBuf> {
        let all = self.0.get_or_init(|| {
            let text = std::fs::read("/proc/self/maps").unwrap_or_default();
            text.split(|&byte| byte == b'\n').filter_map(mapping).collect()
        });
        let (range, file) = all.get(all.partition_point(|(range, _)| range.end <= address))?;
        range.contains(&address).then(|| file.clone())
    }

    /// The path of the library at an address. A relative one was meant from the directory that was current then.
    pub fn absolute(&self, path: PathBuf, address: usize) -> PathBuf {
        if path.is_absolute() { path } else { self.file_at(address).unwrap_or(path) }
    }
}

fn mapping(line: &[u8]) -> Option<(Range<usize>, PathBuf)> {
    let mut fields = line.splitn(6, |&byte| byte == b' ');
    let (start, end) = str::from_utf8(fields.next()?).ok()?.split_once('-')?;
    let range = usize::from_str_radix(start, 16).ok()?..usize::from_str_radix(end, 16).ok()?;
    Some((range, OsStr::from_bytes(fields.last()?.trim_ascii_start()).into()))
}
