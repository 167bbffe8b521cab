//! The readers of binary files, beside the `object` crate and `ldconfig`.

use std::io::Cursor;

use object::LittleEndian as LE;
use object::read::elf::{Dyn, ElfFile64, ProgramHeader};
use object::read::pe::PeFile64;
use testkit::{Random, images};

use crate::install::binary::{
    Binary, Fault, LARGEST_TABLE, LONGEST_NAME, LONGEST_RUN_PATH, MOST_NEEDS, Reader, elf, pe,
};
use crate::{LINUX, WINDOWS};

const NEEDED: usize = 1;
const SONAME: usize = 14;
const RPATH: usize = 15;
const RUNPATH: usize = 29;

fn read_elf(bytes: &[u8]) -> Result<Binary, Fault> {
    elf::read(&mut Reader::new(&mut Cursor::new(bytes))?, LINUX.machine())
}

fn read_pe(bytes: &[u8]) -> Result<Binary, Fault> {
    pe::read(&mut Reader::new(&mut Cursor::new(bytes))?, WINDOWS.machine())
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// What `object` reads through the program headers, as the system loader does.
fn elf_by_object(bytes: &[u8]) -> Option<Binary> {
    let file = ElfFile64::<LE>::parse(bytes).ok()?;
    let headers = file.elf_program_headers();
    let dynamic = headers.iter().rev().find_map(|header| header.dynamic(LE, bytes).ok()?)?;
    let entries: Vec<_> =
        dynamic.iter().map(|entry| (entry.d_tag(LE), entry.d_val(LE))).take_while(|e| e.0 != 0).collect();
    let table = entries.iter().rfind(|entry| entry.0 == 5)?.1;
    let mut loaded = headers.iter().filter(|header| header.p_type(LE) == 1);
    let segment =
        loaded.find(|header| table.checked_sub(header.p_vaddr(LE)).is_some_and(|at| at < header.p_filesz(LE)))?;
    let start = segment.p_offset(LE).checked_add(table - segment.p_vaddr(LE))?;
    let strings = object::StringTable::new(bytes, start, bytes.len() as u64);
    let all = |tag: usize| -> Option<Vec<String>> {
        let offsets = entries.iter().filter(|entry| entry.0 == tag as u64);
        offsets.map(|entry| Some(text(strings.get(entry.1.try_into().ok()?).ok()?))).collect()
    };
    let run_path = all(RUNPATH)?.pop().or(all(RPATH)?.pop()).unwrap_or_default();
    Some(Binary { soname: all(SONAME)?.pop(), needs: all(NEEDED)?, run_path, ..Binary::default() })
}

fn pe_by_object(bytes: &[u8]) -> Option<Binary> {
    let (table, mut image) = (PeFile64::parse(bytes).ok()?.import_table().ok()??, Binary::default());
    let mut imports = table.descriptors().ok()?;
    while let Some(import) = imports.next().ok()?.filter(|import| import.name.get(LE) != 0) {
        image.needs.push(text(table.name(import.name.get(LE)).ok()?));
    }
    Some(image)
}

/// Reads a file whole, cut short, and with bytes changed. Whatever both readers take, they must read alike.
fn compare(
    random: &mut Random,
    bytes: &[u8],
    ours: fn(&[u8]) -> Result<Binary, Fault>,
    theirs: fn(&[u8]) -> Option<Binary>,
) {
    assert_eq!(ours(bytes).unwrap(), theirs(bytes).unwrap());
    assert_eq!(ours(&bytes[..1 + random.below(bytes.len() - 1)]), Err(Fault::Damaged));
    for _ in 0..30 {
        let mut changed = bytes.to_vec();
        for _ in 0..=random.below(3) {
            changed[random.below(bytes.len())] = [0, 1, 0x7f, 0xff][random.below(4)];
        }
        if let (Ok(ours), Some(theirs)) = (ours(&changed), theirs(&changed)) {
            assert_eq!(ours, theirs, "{changed:?}");
        }
    }
}

#[test]
fn random_elf_files_read_as_with_the_object_crate() {
    let mut random = Random::new(2);
    for _ in 0..200 {
        let words: Vec<_> = (0..random.below(12)).map(|_| random.word(40)).collect();
        let tags = [NEEDED, NEEDED, NEEDED, SONAME, RPATH, RUNPATH];
        let entries: Vec<_> = words.iter().map(|word| (tags[random.below(tags.len())], word.as_str())).collect();
        compare(&mut random, &images::elf(62, &entries), read_elf, elf_by_object);
    }
}

#[test]
fn random_pe_files_read_as_with_the_object_crate() {
    let mut random = Random::new(3);
    for _ in 0..200 {
        let words: Vec<_> = (0..random.below(12)).map(|_| random.word(40)).collect();
        let bytes = images::pe(0x8664, &Vec::from_iter(words.iter().map(String::as_str)));
        compare(&mut random, &bytes, read_pe, pe_by_object);
    }
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn the_machines_own_libraries_read_as_with_the_object_crate() {
    let listing = testkit::ldconfig::listing("/".as_ref());
    let small = listing.iter().filter(|(_, file)| std::fs::metadata(file).is_ok_and(|data| data.len() < 4 << 20));
    let mut count = 0;
    for (_, file) in small.take(200) {
        let bytes = std::fs::read(file).unwrap();
        if let Some(expected) = elf_by_object(&bytes).filter(|_| bytes[18] == 62) {
            assert_eq!(read_elf(&bytes), Ok(expected), "{file}");
            assert_eq!(read_elf(&bytes[..bytes.len() / 2]), Err(Fault::Damaged), "{file}");
            count += 1;
        }
    }
    assert!(count > 5, "only {count} libraries were compared");
}

#[test]
fn a_file_for_another_machine_or_of_another_kind_is_told_apart() {
    let changed = |mut bytes: Vec<u8>, offset: usize, value| {
        bytes[offset] = value;
        bytes
    };
    let elf = |offset, value| read_elf(&changed(images::elf(62, &[]), offset, value)).map(drop);
    assert_eq!([elf(18, 183), elf(4, 1), elf(5, 2)], [Err(Fault::Foreign); 3]);
    assert_eq!([elf(16, 2), elf(16, 1), elf(0, b'#')], [Err(Fault::NotALibrary); 3]);
    // A table of sections that the file does not have.
    assert_eq!(elf(60, 4), Err(Fault::Damaged));
    assert_eq!(read_pe(&images::pe(0xaa64, &[])), Err(Fault::Foreign));
    assert_eq!(
        [0, 64].map(|at| read_pe(&changed(images::pe(0x8664, &[]), at, 0)).err()),
        [Some(Fault::NotALibrary); 2]
    );
    assert_eq!(read_elf(b""), Err(Fault::Empty));
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let [longest, too_long] = [0, 1].map(|extra| "n".repeat(LONGEST_NAME as usize + extra));
    for (name, count, expected) in [
        (&longest, MOST_NEEDS, Ok(MOST_NEEDS)),
        (&longest, 1000, Err(Fault::PastLimit(MOST_NEEDS as u64, "dependencies"))),
        (&too_long, 1, Err(Fault::PastLimit(LONGEST_NAME, "bytes in a name"))),
    ] {
        let images = [
            read_elf(&images::elf(62, &vec![(NEEDED, &**name); count])),
            read_pe(&images::pe(0x8664, &vec![&**name; count])),
        ];
        assert_eq!(images.map(|image| image.map(|image| image.needs.len())), [expected; 2]);
    }
    let with_run_path = |length| read_elf(&images::elf(62, &[(RUNPATH, &"n".repeat(length as usize))])).map(drop);
    let lengths = [LONGEST_RUN_PATH, LONGEST_RUN_PATH + 1];
    assert_eq!(lengths.map(with_run_path), [Ok(()), Err(Fault::PastLimit(LONGEST_RUN_PATH, "bytes in a name"))]);
    let too_large = Err(Fault::PastLimit(LARGEST_TABLE, "bytes in a table"));
    assert_eq!(read_elf(&images::elf(62, &vec![(SONAME, "n"); 70_000])), too_large);
}

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn random_caches_read_as_ldconfig_lists_them() {
    use crate::install::binary::cache;
    use testkit::{ldconfig, mocks};

    let entries =
        |bytes: &[u8]| Vec::from_iter(cache::entries(bytes).map(|(name, file)| (name.to_owned(), file.to_owned())));
    let mut random = Random::new(4);
    for (round, format) in ["new", "compat", "old"].into_iter().cycle().take(12).enumerate() {
        let root = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cache-{round}"));
        std::fs::remove_dir_all(&root).ok();
        let directories: Vec<_> = (0..=random.below(4)).map(|_| format!("/{}", random.word(9))).collect();
        for directory in &directories {
            for _ in 0..=random.below(4) {
                let mock = ["cublaslt12", "cublaslt13", "hip7", "helper"][random.below(4)];
                mocks::install(root.join(&directory[1..]), mock, [0; 3]);
            }
        }
        if format == "new" {
            mocks::install(root.join(&directories[0][1..]).join("glibc-hwcaps/x86-64-v3"), "hip6", [0; 3]);
        }
        ldconfig::write_cache(&root, &Vec::from_iter(directories.iter().map(String::as_str)), format);
        let mut bytes = std::fs::read(root.join(cache::PATH)).unwrap();
        assert!(!entries(&bytes).is_empty());
        assert_eq!(entries(&bytes), ldconfig::listing(&root), "{format}");
        // No damage makes the reader panic or invent entries.
        for _ in 0..200 {
            let (at, end) = (random.below(bytes.len()), random.below(bytes.len()));
            bytes[at] = random.below(256) as u8;
            assert!(entries(&bytes[..end]).len() <= end / 12);
        }
    }
}

#[test]
fn a_name_that_the_file_ends_in_is_damage_and_not_too_long() {
    for length in [1, LONGEST_NAME as usize] {
        let mut bytes = images::elf(62, &[(NEEDED, &"n".repeat(length + 1))]);
        // The segment that holds the names gets shorter with the file.
        bytes.truncate(bytes.len() - 2);
        let size = (bytes.len() as u64).to_le_bytes();
        bytes[96..104].copy_from_slice(&size);
        assert_eq!(read_elf(&bytes), Err(Fault::Damaged));
    }
}

#[test]
fn each_processor_has_the_number_that_the_object_crate_gives_it() {
    use object::{elf, pe};
    for (target, arch, number) in [
        (LINUX, "aarch64", elf::EM_AARCH64),
        (LINUX, "powerpc64", elf::EM_PPC64),
        (LINUX, "riscv64", elf::EM_RISCV),
        (LINUX, "loongarch64", elf::EM_LOONGARCH),
        (WINDOWS, "aarch64", pe::IMAGE_FILE_MACHINE_ARM64),
    ] {
        assert_eq!(crate::Target { arch, ..target }.machine(), Some(number), "{arch}");
    }
}
