//! Learns what it can about a library without running it, since it may be for another machine.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use crate::install::layouts::{Target, is_stub};
use crate::install::{Id, Os, Partial, Spec, files};

/// Why the file cannot be linked.
pub fn objection(file: &Path, target: Target<'_>) -> Option<&'static str> {
    match fs::canonicalize(file) {
        Ok(real) if is_stub(file) || is_stub(&real) => Some("a stub"),
        Ok(real) if !real.is_file() => Some("not a file"),
        Ok(real) if real.metadata().is_ok_and(|data| data.len() == 0) => Some("empty"),
        Ok(_) if file.to_str().is_none_or(|path| path.contains('\n')) => Some("Cargo cannot pass on this path"),
        Ok(real) => {
            elf_machine(&real).filter(|&machine| machine != target.elf_machine()).map(|_| "for another architecture")
        }
        Err(_) => Some("no such file"),
    }
}

/// That of a shared library, or of an archive's first object.
fn elf_machine(path: &Path) -> Option<u16> {
    let mut file = File::open(path).ok()?;
    let mut read = |offset: u64| {
        let mut bytes = [0; 60];
        file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(&mut bytes)).ok().map(|()| bytes)
    };
    let mut start = read(0)?;
    if start.starts_with(b"!<arch>\n") {
        // The index and the table of names come before the objects.
        let mut member = 8;
        for _ in 0..3 {
            start = read(member + 60)?;
            if start.starts_with(b"\x7fELF") {
                break;
            }
            let size: u64 = str::from_utf8(&read(member)?[48..58]).ok()?.trim().parse().ok()?;
            member += 60 + size.next_multiple_of(2);
        }
    }
    start.starts_with(b"\x7fELF").then(|| u16::from_le_bytes([start[18], start[19]]))
}

/// From the real file's name, else from the install's header, else from its other shared libraries.
pub fn version(spec: &Spec, os: Os, file: &Path) -> Option<Partial> {
    let in_name = |path: &Path| {
        let named = |path: &Path| spec.recognise(os, files::name(path)).flatten();
        named(&fs::canonicalize(path).ok()?).or(named(path))
    };
    let named = in_name(file);
    if named.is_some_and(|named| named.parts > 1) {
        return named;
    }
    let agrees = |other: &Partial| named.is_none_or(|named| named.version.major == other.version.major);
    let directory = file.parent()?;
    let in_neighbour = || {
        let versions = super::names_in(directory).into_iter().filter_map(|name| in_name(&directory.join(name)));
        versions.max_by_key(|found| (found.parts > 1, found.version))
    };
    in_header(spec, directory).filter(agrees).or(named).or_else(in_neighbour)
}

fn in_header(spec: &Spec, directory: &Path) -> Option<Partial> {
    let (header, prefix) = match spec.id {
        Id::Cublas | Id::Cublaslt => ("cublas_api.h", "CUBLAS_VER_"),
        Id::Cudart => ("cuda_runtime_api.h", "CUDART_"),
        Id::Cutensor => ("cutensor.h", "CUTENSOR_"),
        Id::Hip => ("hip/hip_version.h", "HIP_VERSION_"),
        Id::Hipblaslt => ("hipblaslt/hipblaslt-version.h", "HIPBLASLT_VERSION_"),
        Id::Rocblas => ("rocblas/internal/rocblas-version.h", "ROCBLAS_VERSION_"),
    };
    let read = |install: &Path| fs::read_to_string(install.join("include").join(header)).ok();
    let text = directory.ancestors().skip(1).take(2).find_map(read)?;
    let define = |suffix: &str| {
        text.lines().find_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["#define", name, value, ..] if name.strip_prefix(prefix) == Some(suffix) => value.parse::<u32>().ok(),
            _ => None,
        })
    };
    let (major, minor) = match spec.id {
        Id::Cudart => define("VERSION").map(|number| (number / 1000, number % 1000 / 10))?,
        _ => (define("MAJOR")?, define("MINOR")?),
    };
    Some(Partial { version: crate::Version::new(major, minor, 0), parts: 2 })
}
