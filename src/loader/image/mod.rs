//! Reads a library's file before the system does, which crashes on some faults and misreports others.

#[cfg_attr(not(windows), path = "elf.rs")]
#[cfg_attr(windows, path = "pe.rs")]
mod format;

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use super::arena::Arena;

const TRUNCATED: &str = "the file is truncated or damaged";
const FOREIGN: &str = "it is built for another architecture";
const NOT_A_LIBRARY: &str = "it is not a shared library";
/// More than the headers of any real library take.
const LONGEST_READ: u64 = 1 << 22;

/// What a shared library says about itself. The lists have colons between their entries.
#[derive(Default)]
pub struct Image<'a> {
    /// Its soname, if it has one.
    pub name: &'a str,
    pub needs: &'a str,
    /// Where it wants its dependencies looked for.
    pub run_paths: &'a str,
}

#[inline(never)]
pub fn read<'a>(arena: &'a Arena, path: &Path) -> Result<Image<'a>, &'a str> {
    format::read(&Reader::open(arena, path)?)
}

/// The bytes of a small file, or none.
pub fn whole<'a>(arena: &'a Arena, path: &Path) -> &'a [u8] {
    Reader::open(arena, path).and_then(|reader| reader.bytes_up_to(0, LONGEST_READ)).unwrap_or_default()
}

#[inline(never)]
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether the system loader's search would stop at this path. It skips other architectures.
#[inline(never)]
pub fn is_taken_by_system(arena: &Arena, path: &Path) -> bool {
    exists(path) && read(arena, path).err() != Some(FOREIGN)
}

struct Reader<'a> {
    arena: &'a Arena,
    file: File,
    length: u64,
}

impl<'a> Reader<'a> {
    #[inline(never)]
    fn open(arena: &'a Arena, path: &Path) -> Result<Self, &'a str> {
        let metadata = path.metadata().map_err(|error| arena.error(error))?;
        match metadata.len() {
            _ if metadata.is_dir() => Err("it is a directory"),
            // Opening a pipe would hang.
            _ if !metadata.is_file() => Err("it is not a regular file"),
            0 => Err("the file is empty"),
            length => Ok(Self { arena, file: File::open(path).map_err(|error| arena.error(error))?, length }),
        }
    }

    fn check(&self, offset: u64, size: u64) -> Result<(), &'a str> {
        if offset.checked_add(size).is_some_and(|end| end <= self.length) { Ok(()) } else { Err(TRUNCATED) }
    }

    #[inline(never)]
    fn bytes_up_to(&self, offset: u64, size: u64) -> Result<&'a [u8], &'a str> {
        let mut bytes = vec![0; size.min(self.length.saturating_sub(offset)).min(LONGEST_READ) as usize];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(offset))
            .and_then(|_| file.read_exact(&mut bytes))
            .map_err(|error| self.arena.error(error))?;
        Ok(self.arena.bytes(bytes))
    }

    #[inline(never)]
    fn bytes(&self, offset: u64, size: u64) -> Result<&'a [u8], &'a str> {
        self.check(offset, size)?;
        self.bytes_up_to(offset, size)
            .and_then(|bytes| if bytes.len() as u64 == size { Ok(bytes) } else { Err(TRUNCATED) })
    }

    /// The C string at an offset. One that is not UTF-8 names nothing of ours, and is empty.
    #[inline(never)]
    fn string(&self, offset: u64) -> Result<&'a str, &'a str> {
        let bytes = self.bytes_up_to(offset, 4096)?.split(|&byte| byte == 0).next();
        Ok(str::from_utf8(bytes.unwrap_or_default()).unwrap_or_default())
    }
}

/// A part of the file, and the address at which it is mapped.
struct Segment {
    offset: u64,
    size: u64,
    address: u64,
}

fn offset_of(mut segments: impl Iterator<Item = Segment>, address: u64) -> Result<u64, &'static str> {
    let segment = segments.find(|segment| address.wrapping_sub(segment.address) < segment.size);
    segment.map(|segment| segment.offset + address.wrapping_sub(segment.address)).ok_or(TRUNCATED)
}

/// The little-endian number of `size` bytes at `offset`.
#[inline(never)]
fn number(bytes: &[u8], offset: usize, size: usize) -> u64 {
    let bytes = bytes.get(offset..offset + size).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
