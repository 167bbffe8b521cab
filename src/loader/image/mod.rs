//! Reads a library's file before the system does, which crashes on some faults and misreports others.

#[cfg_attr(not(windows), path = "elf.rs")]
#[cfg_attr(windows, path = "pe.rs")]
mod format;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

const TRUNCATED: &str = "the file is truncated or damaged";
const FOREIGN: &str = "it is built for another architecture";

/// What a shared library says about itself.
#[derive(Default)]
pub struct Image {
    /// Its soname, if it has one.
    pub name: String,
    pub needs: Vec<String>,
    /// Where it wants its dependencies looked for.
    pub run_paths: Vec<PathBuf>,
}

pub fn read(path: &Path) -> Result<Image, String> {
    let metadata = path.metadata().map_err(|error| error.to_string())?;
    // Opening a pipe would hang.
    if !metadata.is_file() {
        return Err(if metadata.is_dir() { "it is a directory" } else { "it is not a regular file" }.to_owned());
    }
    if metadata.len() == 0 {
        return Err("the file is empty".to_owned());
    }
    let file = File::open(path).map_err(|error| error.to_string())?;
    format::read(&Reader { file, length: metadata.len() }, path).map_err(str::to_owned)
}

/// Whether the system loader's search would stop at this path. It skips other architectures.
pub fn is_taken_by_system(path: &Path) -> bool {
    path.exists() && !read(path).is_err_and(|reason| reason == FOREIGN)
}

struct Reader {
    file: File,
    length: u64,
}

/// A part of the file, and the address at which it is mapped.
struct Segment {
    offset: u64,
    size: u64,
    address: u64,
}

impl Reader {
    fn check(&self, offset: u64, size: u64) -> Result<(), &'static str> {
        if offset.checked_add(size).is_some_and(|end| end <= self.length) { Ok(()) } else { Err(TRUNCATED) }
    }

    /// Up to `size` bytes, and no more than the headers of any real library take.
    fn bytes_up_to(&self, offset: u64, size: u64) -> Result<Vec<u8>, &'static str> {
        let mut bytes = vec![0; size.min(self.length.saturating_sub(offset)).min(1 << 22) as usize];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).map_err(|_| TRUNCATED)?;
        Ok(bytes)
    }

    fn bytes(&self, offset: u64, size: u64) -> Result<Vec<u8>, &'static str> {
        self.bytes_up_to(offset, size)
            .and_then(|bytes| if bytes.len() as u64 == size { Ok(bytes) } else { Err(TRUNCATED) })
    }

    /// The C string at a mapped address. One that is not UTF-8 names nothing of ours, and is empty.
    fn string(&self, segments: &[Segment], address: u64) -> Result<String, &'static str> {
        let mut bytes = self.bytes_up_to(offset_of(segments, address)?, 4096)?;
        bytes.truncate(bytes.iter().position(|&byte| byte == 0).unwrap_or(0));
        Ok(String::from_utf8(bytes).unwrap_or_default())
    }
}

fn offset_of(segments: &[Segment], address: u64) -> Result<u64, &'static str> {
    let segment = segments.iter().find(|segment| address.wrapping_sub(segment.address) < segment.size);
    segment.map(|segment| segment.offset + address.wrapping_sub(segment.address)).ok_or(TRUNCATED)
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> u64 {
    let mut number = [0; 8];
    number[..size].copy_from_slice(&bytes[offset..offset + size]);
    u64::from_le_bytes(number)
}
