//! The few looks at the file system that the loader and the build script share.

use std::fs;
use std::path::Path;

/// What glibc's `ldconfig` has recorded, for [`cached_paths`](super::layouts::cached_paths).
pub const LOADER_CACHE: &str = "/etc/ld.so.cache";

/// Gives `visit` the names in a directory that are UTF-8, or none if it cannot be read.
pub fn list(directory: &Path, visit: &mut dyn FnMut(&str)) {
    let Ok(mut entries) = fs::read_dir(directory) else { return };
    while let Some(Ok(entry)) = entries.next() {
        if let Some(name) = entry.file_name().to_str() {
            visit(name);
        }
    }
}

/// The last part of a path, or nothing if that is not UTF-8.
#[inline(never)]
pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or("")
}

#[inline(never)]
pub fn are_same(a: &Path, b: &Path) -> bool {
    let real = |path| fs::canonicalize(path).ok().map(|real| real.into_os_string());
    a.as_os_str() == b.as_os_str() || real(a).is_some_and(|a| Some(a) == real(b))
}
