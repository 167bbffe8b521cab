//! Static archives and import libraries, which share the `ar` format.

use std::path::Path;

use crate::install::binary::{Fault, Reader, elf};
use crate::install::files;

/// The most members that an archive may have.
pub const MOST_MEMBERS: u64 = 1 << 17;
const MAGIC: &[u8] = b"!<arch>\n";
/// An archive whose members are files of their own.
const THIN_MAGIC: &[u8] = b"!<thin>\n";
const MEMBER_HEADER_SIZE: u64 = 60;

/// Whether a file is an archive that finds its members from its own path.
#[allow(dead_code, reason = "only linking asks")]
pub fn is_thin(path: &Path) -> bool {
    files::open(path)
        .is_ok_and(|mut file| Reader::new(&mut file).and_then(|mut start| start.starts_with(THIN_MAGIC)) == Ok(true))
}

/// Fails unless every member is whole, and each that is an ELF object is for this processor.
pub fn check(reader: &mut Reader<'_>, machine: Option<u16>) -> Result<(), Fault> {
    let mut offset = MAGIC.len() as u64;
    if reader.starts_with(THIN_MAGIC)? {
        return reader.check(offset, MEMBER_HEADER_SIZE);
    }
    if !reader.starts_with(MAGIC)? {
        return Err(Fault::NotAnArchive);
    }
    for _ in 0..MOST_MEMBERS {
        let header = reader.bytes(offset, MEMBER_HEADER_SIZE)?;
        let size: u64 = String::from_utf8_lossy(&header[48..58]).trim().parse().map_err(|_| Fault::Damaged)?;
        let start = offset + MEMBER_HEADER_SIZE;
        reader.check(start, size)?;
        if size >= elf::HEADER_SIZE {
            let object = reader.bytes(start, elf::HEADER_SIZE)?;
            if object.starts_with(elf::MAGIC) {
                elf::check_machine(&object, machine)?;
            }
        }
        offset = (start + size).next_multiple_of(2);
        if offset >= reader.length {
            return Ok(());
        }
    }
    Err(Fault::PastLimit(MOST_MEMBERS, "members"))
}
