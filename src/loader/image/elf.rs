//! 64-bit little-endian ELF, the only kind that the vendors ship.

use std::path::{Path, PathBuf};

use super::{FOREIGN, Image, Reader, Segment, number};
use crate::loader::process::TARGET;

const PROGRAM_HEADER_SIZE: usize = 56;
const ET_DYN: u64 = 3;
const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;

pub fn read(reader: &Reader, path: &Path) -> Result<Image, &'static str> {
    const NOT_A_LIBRARY: &str = "it is not a shared library";
    if !b"\x7fELF".starts_with(&reader.bytes_up_to(0, 4)?) {
        return Err(NOT_A_LIBRARY);
    }
    let header = reader.bytes(0, 64)?;
    if header[4..6] != [2, 1] || number(&header, 18, 2) != u64::from(TARGET.elf_machine()) {
        return Err(FOREIGN);
    }
    if number(&header, 16, 2) != ET_DYN {
        return Err(NOT_A_LIBRARY);
    }

    let (mut segments, mut dynamic) = (Vec::new(), Vec::new());
    let table = reader.bytes(number(&header, 32, 8), number(&header, 56, 2) * PROGRAM_HEADER_SIZE as u64)?;
    for entry in table.chunks_exact(PROGRAM_HEADER_SIZE) {
        let (offset, address, size) = (number(entry, 8, 8), number(entry, 16, 8), number(entry, 32, 8));
        match number(entry, 0, 4) {
            PT_LOAD => {
                // `dlopen` maps what the file lacks, and dies of SIGBUS when it touches it.
                reader.check(offset, size)?;
                segments.push(Segment { offset, size, address });
            }
            PT_DYNAMIC => dynamic = reader.bytes(offset, size)?,
            _ => {}
        }
    }

    let entries = || dynamic.chunks_exact(16).map(|entry| (number(entry, 0, 8), number(entry, 8, 8)));
    let (_, strings) = entries().find(|&(tag, _)| tag == DT_STRTAB).ok_or(super::TRUNCATED)?;
    let mut image = Image::default();
    for (tag, value) in entries() {
        let text = || reader.string(&segments, strings.wrapping_add(value));
        match tag {
            DT_NULL => break,
            DT_NEEDED => image.needs.push(text()?),
            DT_SONAME => image.name = text()?,
            DT_RPATH | DT_RUNPATH => {
                for entry in text()?.split(':') {
                    image.run_paths.extend(run_path(entry, path));
                }
            }
            _ => {}
        }
    }
    Ok(image)
}

/// An entry of a run path as a directory, unless it depends on the current one.
fn run_path(entry: &str, library: &Path) -> Option<PathBuf> {
    match entry.strip_prefix("$ORIGIN/").or(entry.strip_prefix("${ORIGIN}/")) {
        Some(relative) => Some(library.parent()?.join(relative)),
        None => entry.starts_with('/').then(|| entry.into()),
    }
}
