//! 64-bit Windows DLLs.

use std::path::Path;

use super::{FOREIGN, Image, Reader, Segment, number, offset_of};

const MACHINE: u64 = if cfg!(target_arch = "aarch64") { 0xaa64 } else { 0x8664 };
const FILE_HEADER_SIZE: u64 = 24;
const SECTION_HEADER_SIZE: usize = 40;
const IMPORT_SIZE: u64 = 20;
/// Where the optional header has the address of the import table.
const IMPORTS_OFFSET: u64 = 120;

pub fn read(reader: &Reader, _path: &Path) -> Result<Image, &'static str> {
    const NOT_A_LIBRARY: &str = "it is not a shared library";
    if !b"MZ".starts_with(&reader.bytes_up_to(0, 2)?) {
        return Err(NOT_A_LIBRARY);
    }
    let start = number(&reader.bytes(60, 4)?, 0, 4);
    let header = reader.bytes(start, FILE_HEADER_SIZE)?;
    if !header.starts_with(b"PE\0\0") {
        return Err(NOT_A_LIBRARY);
    }
    if number(&header, 4, 2) != MACHINE {
        return Err(FOREIGN);
    }

    let optional_header = start + FILE_HEADER_SIZE;
    let table_size = number(&header, 6, 2) * SECTION_HEADER_SIZE as u64;
    let mut segments = Vec::new();
    for entry in reader.bytes(optional_header + number(&header, 20, 2), table_size)?.chunks_exact(SECTION_HEADER_SIZE) {
        let (address, size, offset) = (number(entry, 12, 4), number(entry, 16, 4), number(entry, 20, 4));
        reader.check(offset, size)?;
        segments.push(Segment { offset, size, address });
    }

    let mut image = Image::default();
    let mut import = number(&reader.bytes(optional_header + IMPORTS_OFFSET, 4)?, 0, 4);
    while import != 0 {
        match number(&reader.bytes(offset_of(&segments, import)?, IMPORT_SIZE)?, 12, 4) {
            0 => break,
            name => image.needs.push(reader.string(&segments, name)?),
        }
        import += IMPORT_SIZE;
    }
    Ok(image)
}
