//! Small libraries under the vendors' file names, for laying out installs and faults.

use std::fs;
use std::path::{Path, PathBuf};

/// Every mock's run path. Its second entry is room for a test to write another.
pub const RUN_PATH: &str = env!("MOCK_RUN_PATH");

/// The built file of a mock that `mocks/compile.rs` lists.
fn original(name: &str) -> PathBuf {
    let entries = fs::read_dir(Path::new(env!("OUT_DIR")).join(name));
    entries.expect("the mocks need a GNU target").next().expect("one file").unwrap().path()
}

/// The name that the mock's file has on this system.
pub fn file_name(name: &str) -> String {
    original(name).file_name().unwrap().to_str().unwrap().to_owned()
}

/// The mock's bytes, changed to report this version.
pub fn bytes(name: &str, version: [u64; 3]) -> Vec<u8> {
    let mut bytes = fs::read(original(name)).unwrap();
    let numbers = bytes.windows(8).position(|tag| tag == b"SETTINGS").expect("every mock has the tag") + 8;
    bytes[numbers..numbers + 24].copy_from_slice(&version.map(u64::to_le_bytes).concat());
    bytes
}

/// The mock's bytes with another soname, which must be no longer than its own.
pub fn renamed(name: &str, soname: &str) -> Vec<u8> {
    replace(bytes(name, [0; 3]), &file_name(name), soname)
}

/// Replaces a C string with one that is no longer.
pub fn replace(mut bytes: Vec<u8>, old: &str, new: &str) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|text| text == old.as_bytes()).expect("the file has the string");
    bytes[at..][..old.len()].fill(0);
    bytes[at..][..old.len()][..new.len()].copy_from_slice(new.as_bytes());
    bytes
}

/// Writes a file, and any directory that it needs.
pub fn write(path: PathBuf, bytes: &[u8]) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

/// Puts a copy of the mock that reports this version into `directory`, and returns its path.
pub fn install(directory: impl AsRef<Path>, name: &str, version: [u64; 3]) -> PathBuf {
    write(directory.as_ref().join(file_name(name)), &bytes(name, version))
}

/// The same mock, marked as built for a processor that no test runs on.
pub fn foreign(name: &str) -> Vec<u8> {
    let mut bytes = bytes(name, [0; 3]);
    let machine = if cfg!(windows) { usize::from(u16::from_le_bytes([bytes[60], bytes[61]])) + 4 } else { 18 };
    bytes[machine..machine + 2].copy_from_slice(&[22, 0]);
    bytes
}

/// Puts the mock into `directory` as a toolkit does: under its whole version, with its soname as a link.
#[cfg(unix)]
pub fn install_versioned(directory: impl AsRef<Path>, name: &str, version @ [_, minor, patch]: [u64; 3]) -> PathBuf {
    let link = directory.as_ref().join(file_name(name));
    let file = write(format!("{}.{minor}.{patch}.1", link.display()).into(), &bytes(name, version));
    std::os::unix::fs::symlink(file.file_name().unwrap(), &link).unwrap();
    link
}
