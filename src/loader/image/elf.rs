//! 64-bit little-endian ELF, the only kind that the vendors ship.

use super::{FOREIGN, Image, NOT_A_LIBRARY, Reader, Segment, TRUNCATED, number, offset_of};
use crate::loader::arena::text;
use crate::loader::process::TARGET;

const PROGRAM_HEADER_SIZE: usize = 56;
const CLASS_AND_ORDER: u64 = 0x0102;
const ET_DYN: u64 = 3;
const PT_LOAD: u64 = 1;
const PT_DYNAMIC: u64 = 2;
const DT_NULL: u64 = 0;
const DT_NEEDED: u64 = 1;
const DT_STRTAB: u64 = 5;
const DT_SONAME: u64 = 14;
const DT_RPATH: u64 = 15;
const DT_RUNPATH: u64 = 29;

pub fn read<'a>(reader: &Reader<'a>) -> Result<Image<'a>, &'a str> {
    if !b"\x7fELF".starts_with(reader.bytes_up_to(0, 4)?) {
        return Err(NOT_A_LIBRARY);
    }
    let header = reader.bytes(0, 64)?;
    if number(header, 4, 2) != CLASS_AND_ORDER || number(header, 18, 2) != u64::from(TARGET.elf_machine()) {
        return Err(FOREIGN);
    }
    if number(header, 16, 2) != ET_DYN {
        return Err(NOT_A_LIBRARY);
    }

    let table = reader.bytes(number(header, 32, 8), number(header, 56, 2) * PROGRAM_HEADER_SIZE as u64)?;
    let segments = |kind: u64| {
        let entries = table.chunks_exact(PROGRAM_HEADER_SIZE).filter(move |entry| number(entry, 0, 4) == kind);
        entries.map(|entry| Segment {
            offset: number(entry, 8, 8),
            address: number(entry, 16, 8),
            size: number(entry, 32, 8),
        })
    };
    // `dlopen` maps what the file lacks, and dies of SIGBUS when it touches it.
    segments(PT_LOAD).try_for_each(|segment| reader.check(segment.offset, segment.size))?;
    let dynamic = segments(PT_DYNAMIC).next().ok_or(TRUNCATED)?;
    let dynamic = reader.bytes(dynamic.offset, dynamic.size)?;

    let entries = || dynamic.chunks_exact(16).map(|entry| (number(entry, 0, 8), number(entry, 8, 8)));
    let (_, strings) = entries().find(|&(tag, _)| tag == DT_STRTAB).ok_or(TRUNCATED)?;
    let (strings, mut image) = (offset_of(segments(PT_LOAD), strings)?, Image::default());
    for (tag, value) in entries().take_while(|&(tag, _)| tag != DT_NULL) {
        if let DT_NEEDED | DT_SONAME | DT_RPATH | DT_RUNPATH = tag {
            let string = reader.string(strings.wrapping_add(value))?;
            match tag {
                DT_NEEDED => image.needs = text!(reader.arena, "{}{string}:", image.needs),
                DT_SONAME => image.name = string,
                _ => image.run_paths = string,
            }
        }
    }
    Ok(image)
}
