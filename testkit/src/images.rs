//! Writes the smallest binary files that say given things. They can be read but not loaded.

/// Stores a little-endian number of `size` bytes.
fn put(bytes: &mut [u8], offset: usize, size: usize, number: usize) {
    bytes[offset..offset + size].copy_from_slice(&(number as u64).to_le_bytes()[..size]);
}

/// The offset of a C string in a table. A string that is there already is shared.
fn intern(strings: &mut Vec<u8>, text: &str) -> usize {
    let bytes = [text.as_bytes(), b"\0"].concat();
    if !strings.ends_with(&bytes) {
        strings.extend(&bytes);
    }
    strings.len() - bytes.len()
}

/// A shared library with these entries in its dynamic section, each a tag and a string.
pub fn elf(machine: usize, entries: &[(usize, &str)]) -> Vec<u8> {
    const ADDRESS: usize = 0x40_0000;
    const DYNAMIC: usize = 64 + 2 * 56;
    let dynamic_size = 16 * (entries.len() + 2);
    let (mut bytes, mut strings) = (vec![0; DYNAMIC + dynamic_size], vec![0]);
    let values = entries.iter().map(|&(tag, text)| (tag, intern(&mut strings, text)));
    for (index, (tag, value)) in values.chain([(5, ADDRESS + DYNAMIC + dynamic_size)]).enumerate() {
        put(&mut bytes, DYNAMIC + 16 * index, 8, tag);
        put(&mut bytes, DYNAMIC + 16 * index + 8, 8, value);
    }
    bytes.extend(strings);
    bytes[..7].copy_from_slice(b"\x7fELF\x02\x01\x01");
    for (offset, size, number) in
        [(16, 2, 3), (18, 2, machine), (20, 4, 1), (32, 8, 64), (52, 2, 64), (54, 2, 56), (56, 2, 2)]
    {
        put(&mut bytes, offset, size, number);
    }
    for (header, kind, offset, size) in [(64, 1, 0, bytes.len()), (120, 2, DYNAMIC, dynamic_size)] {
        for (field, width, number) in
            [(0, 4, kind), (8, 8, offset), (16, 8, ADDRESS + offset), (32, 8, size), (40, 8, size)]
        {
            put(&mut bytes, header + field, width, number);
        }
    }
    bytes
}

/// A DLL that imports from these others.
pub fn pe(machine: usize, needs: &[&str]) -> Vec<u8> {
    const ADDRESS: usize = 0x3000;
    // The first section is empty, so that a reader must get to the second.
    const SECTION_HEADER: usize = 64 + 24 + 240 + 40;
    const SECTION: usize = 512;
    let table_size = 20 * (needs.len() + 1);
    let (mut bytes, mut strings) = (vec![0; SECTION + table_size], Vec::new());
    for (index, name) in needs.iter().enumerate() {
        put(&mut bytes, SECTION + 20 * index + 12, 4, ADDRESS + table_size + intern(&mut strings, name));
    }
    bytes.extend(strings);
    bytes[..2].copy_from_slice(b"MZ");
    bytes[64..66].copy_from_slice(b"PE");
    let size = bytes.len() - SECTION;
    let headers = [(60, 4, 64), (68, 2, machine), (70, 2, 2), (84, 2, 240), (88, 2, 0x20b), (196, 4, 16)];
    let imports = [(208, 4, ADDRESS), (212, 4, table_size)];
    let section =
        [(8, size), (12, ADDRESS), (16, size), (20, SECTION)].map(|(at, number)| (SECTION_HEADER + at, 4, number));
    for (offset, width, number) in headers.into_iter().chain(imports).chain(section) {
        put(&mut bytes, offset, width, number);
    }
    bytes
}

/// The system loader's cache, with these sonames and files.
pub fn cache(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut bytes = vec![0; 48 + 24 * entries.len()];
    bytes[..20].copy_from_slice(b"glibc-ld.so.cache1.1");
    put(&mut bytes, 20, 4, entries.len());
    for (index, (soname, file)) in entries.iter().enumerate() {
        for (field, text) in [(4, soname), (8, file)] {
            let offset = intern(&mut bytes, text);
            put(&mut bytes, 48 + 24 * index + field, 4, offset);
        }
    }
    bytes
}

/// An `ar` archive with these members.
pub fn archive(members: &[Vec<u8>]) -> Vec<u8> {
    members.iter().fold(b"!<arch>\n".to_vec(), |mut bytes, member| {
        bytes.extend(format!("{:48}{:<10}`\n", "a.o/", member.len()).bytes().chain(member.iter().copied()));
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
        bytes
    })
}

/// A member of an import library in Microsoft's format.
pub fn import(machine: usize, symbol: &str, dll: &str) -> Vec<u8> {
    let mut bytes = [&[0; 20], format!("{symbol}\0{dll}\0").as_bytes()].concat();
    for (offset, size, number) in [(2, 2, 0xffff), (6, 2, machine), (12, 4, bytes.len() - 20), (18, 2, 4)] {
        put(&mut bytes, offset, size, number);
    }
    bytes
}

/// A COFF object with one section, whose name has at most eight letters.
pub fn coff(machine: usize, section: &str, content: &str) -> Vec<u8> {
    let mut bytes = [&[0; 60], content.as_bytes(), b"\0"].concat();
    bytes[20..20 + section.len()].copy_from_slice(section.as_bytes());
    for (offset, size, number) in [(0, 2, machine), (2, 2, 1), (36, 4, content.len() + 1), (40, 4, 60)] {
        put(&mut bytes, offset, size, number);
    }
    bytes
}
