//! 64-bit little-endian ELF, the only kind that the vendors ship.

use super::{Binary, Fault, LONGEST_NAME, LONGEST_RUN_PATH, Reader, Segment, number, offset_of};

pub const MAGIC: &[u8] = b"\x7fELF";
pub const HEADER_SIZE: u64 = 64;
const PROGRAM_HEADER_SIZE: usize = 56;
const SECTION_HEADER_SIZE: u64 = 64;
const DYNAMIC_ENTRY_SIZE: usize = 16;
/// `ELFCLASS64` and `ELFDATA2LSB`.
const CLASS_AND_ORDER: [u8; 2] = [2, 1];
const ET_DYN: u64 = 3;
const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
pub const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
pub const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
pub const DT_RPATH: u64 = 15;
pub const DT_RUNPATH: u64 = 29;

/// Fails unless the file with this header is for this processor.
pub fn check_machine(header: &[u8], machine: Option<u16>) -> Result<(), Fault> {
    let is_ours = header[4..6] == CLASS_AND_ORDER && Some(number(header, 18, 2)) == machine.map(u64::from);
    if is_ours { Ok(()) } else { Err(Fault::Foreign) }
}

pub fn read(reader: &mut Reader<'_>, machine: Option<u16>) -> Result<Binary, Fault> {
    if !reader.starts_with(MAGIC)? {
        return Err(Fault::NotALibrary);
    }
    let header = reader.bytes(0, HEADER_SIZE)?;
    check_machine(&header, machine)?;
    if number(&header, 16, 2) != ET_DYN {
        return Err(Fault::NotALibrary);
    }
    // The linker needs the sections, whose table is the last thing in the file.
    reader.check(number(&header, 40, 8), number(&header, 60, 2) * SECTION_HEADER_SIZE)?;

    let table = reader.bytes(number(&header, 32, 8), number(&header, 56, 2) * PROGRAM_HEADER_SIZE as u64)?;
    let loaded = segments(&table, PT_LOAD);
    // `dlopen` maps what the file lacks, and dies of SIGBUS when it touches it.
    loaded.iter().try_for_each(|segment| reader.check(segment.offset, segment.size))?;
    let dynamic = segments(&table, PT_DYNAMIC).pop().ok_or(Fault::Damaged)?;
    let dynamic = reader.bytes(dynamic.offset, dynamic.size)?;

    let entries = dynamic.chunks_exact(DYNAMIC_ENTRY_SIZE).map(|entry| (number(entry, 0, 8), number(entry, 8, 8)));
    let entries = entries.take_while(|&(tag, _)| tag != DT_NULL);
    // Of a tag that is there twice, the system loader takes the last.
    let value_of = |wanted: u64| entries.clone().filter(|&(tag, _)| tag == wanted).last().map(|(_, value)| value);
    let strings = offset_of(&loaded, value_of(DT_STRTAB).ok_or(Fault::Damaged)?)?;
    let mut string = |tag, limit| value_of(tag).map(|at| reader.string(strings.saturating_add(at), limit)).transpose();
    let run_path = string(DT_RUNPATH, LONGEST_RUN_PATH)?.or(string(DT_RPATH, LONGEST_RUN_PATH)?).unwrap_or_default();
    let mut binary = Binary { soname: string(DT_SONAME, LONGEST_NAME)?, run_path, ..Binary::default() };
    for (_, at) in entries.filter(|&(tag, _)| tag == DT_NEEDED) {
        reader.add_need(&mut binary, strings.saturating_add(at))?;
    }
    Ok(binary)
}

fn segments(table: &[u8], kind: u64) -> Vec<Segment> {
    let entries = table.chunks_exact(PROGRAM_HEADER_SIZE).filter(|entry| number(entry, 0, 4) == kind);
    let segment =
        |entry| Segment { offset: number(entry, 8, 8), address: number(entry, 16, 8), size: number(entry, 32, 8) };
    entries.map(segment).collect()
}
