//! The few looks at the file system that the loader and the build script share.

use std::fs;
use std::path::Path;

/// The names in a directory that are UTF-8, or none if it cannot be read.
pub fn list(directory: &Path) -> Vec<String> {
    let mut names = Vec::new();
    if let Ok(entries) = fs::read_dir(directory) {
        for entry in entries {
            if let Ok(Ok(name)) = entry.map(|entry| entry.file_name().into_string()) {
                names.push(name);
            }
        }
    }
    names
}

/// The last part of a path, or nothing if that is not UTF-8.
pub fn name(path: &Path) -> &str {
    path.file_name().and_then(|name| name.to_str()).unwrap_or("")
}

pub fn are_same(a: &Path, b: &Path) -> bool {
    a.as_os_str() == b.as_os_str()
        || matches!((fs::canonicalize(a), fs::canonicalize(b)), (Ok(a), Ok(b)) if a.as_os_str() == b.as_os_str())
}

/// What glibc's `ldconfig` has recorded, for [`cached_paths`](super::layouts::cached_paths).
pub fn loader_cache() -> Vec<u8> {
    fs::read("/etc/ld.so.cache").unwrap_or_default()
}
