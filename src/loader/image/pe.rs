//! 64-bit Windows DLLs.

use super::{FOREIGN, Image, NOT_A_LIBRARY, Reader, Segment, number, offset_of};
use crate::loader::arena::text;

const MACHINE: u64 = if cfg!(target_arch = "aarch64") { 0xaa64 } else { 0x8664 };
const FILE_HEADER_SIZE: u64 = 24;
const SECTION_HEADER_SIZE: usize = 40;
const IMPORT_SIZE: u64 = 20;
/// Where the optional header has the address of the import table.
const IMPORTS_OFFSET: u64 = 120;

pub fn read<'a>(reader: &Reader<'a>) -> Result<Image<'a>, &'a str> {
    if !b"MZ".starts_with(reader.bytes_up_to(0, 2)?) {
        return Err(NOT_A_LIBRARY);
    }
    let start = number(reader.bytes(60, 4)?, 0, 4);
    let header = reader.bytes(start, FILE_HEADER_SIZE)?;
    if !header.starts_with(b"PE\0\0") {
        return Err(NOT_A_LIBRARY);
    }
    if number(header, 4, 2) != MACHINE {
        return Err(FOREIGN);
    }

    let optional_header = start + FILE_HEADER_SIZE;
    let table =
        reader.bytes(optional_header + number(header, 20, 2), number(header, 6, 2) * SECTION_HEADER_SIZE as u64)?;
    let segments = || {
        let entries = table.chunks_exact(SECTION_HEADER_SIZE);
        entries.map(|entry| Segment {
            address: number(entry, 12, 4),
            size: number(entry, 16, 4),
            offset: number(entry, 20, 4),
        })
    };
    segments().try_for_each(|segment| reader.check(segment.offset, segment.size))?;

    let mut image = Image::default();
    let mut import = number(reader.bytes(optional_header + IMPORTS_OFFSET, 4)?, 0, 4);
    while import != 0 {
        match number(reader.bytes(offset_of(segments(), import)?, IMPORT_SIZE)?, 12, 4) {
            0 => break,
            name => {
                image.needs = text!(reader.arena, "{}{}:", image.needs, reader.string(offset_of(segments(), name)?)?)
            }
        }
        import += IMPORT_SIZE;
    }
    Ok(image)
}
