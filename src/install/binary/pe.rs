//! 64-bit Windows DLLs.

use super::{Binary, Fault, Reader, Segment, number, offset_of};

/// Where the DOS header says where the file header is.
const FILE_HEADER_POINTER: u64 = 60;
const FILE_HEADER_SIZE: u64 = 24;
const SECTION_HEADER_SIZE: usize = 40;
/// Where the optional header has the address of the import table.
const IMPORTS_POINTER: u64 = 120;
const IMPORT_SIZE: u64 = 20;

pub fn read(reader: &mut Reader<'_>, machine: Option<u16>) -> Result<Binary, Fault> {
    if !reader.starts_with(b"MZ")? {
        return Err(Fault::NotALibrary);
    }
    let start = number(&reader.bytes(FILE_HEADER_POINTER, 4)?, 0, 4);
    let header = reader.bytes(start, FILE_HEADER_SIZE)?;
    if !header.starts_with(b"PE\0\0") {
        return Err(Fault::NotALibrary);
    }
    if Some(number(&header, 4, 2)) != machine.map(u64::from) {
        return Err(Fault::Foreign);
    }

    let optional_header = start + FILE_HEADER_SIZE;
    let table_size = number(&header, 6, 2) * SECTION_HEADER_SIZE as u64;
    let table = reader.bytes(optional_header + number(&header, 20, 2), table_size)?;
    let section =
        |entry| Segment { address: number(entry, 12, 4), size: number(entry, 16, 4), offset: number(entry, 20, 4) };
    let sections: Vec<_> = table.chunks_exact(SECTION_HEADER_SIZE).map(section).collect();
    sections.iter().try_for_each(|section| reader.check(section.offset, section.size))?;

    let mut binary = Binary::default();
    let mut import = number(&reader.bytes(optional_header + IMPORTS_POINTER, 4)?, 0, 4);
    while import != 0 {
        match number(&reader.bytes(offset_of(&sections, import)?, IMPORT_SIZE)?, 12, 4) {
            0 => break,
            name => reader.add_need(&mut binary, offset_of(&sections, name)?)?,
        }
        import += IMPORT_SIZE;
    }
    Ok(binary)
}
