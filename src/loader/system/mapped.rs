//! Looks through the ELF objects in the process.
//!
//! `RTLD_NOLOAD` with a soname would do, but on a miss it opens every file of that name on the search
//! path, which is slow and hangs on a pipe.

use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::loader::arena::Arena;

const PT_DYNAMIC: u32 = 2;
const DT_STRTAB: usize = 5;
const DT_SONAME: usize = 14;

/// The start of `struct dl_phdr_info`.
#[repr(C)]
struct Object {
    base: usize,
    path: *const c_char,
    headers: *const ProgramHeader,
    header_count: u16,
}

#[repr(C)]
struct ProgramHeader {
    kind: u32,
    _flags_and_offset: [u32; 3],
    address: usize,
    _physical_address_and_file_size: [usize; 2],
    size: usize,
    _alignment: usize,
}

pub enum Wanted<'a> {
    Soname(&'a str),
    /// The object that has this address in it.
    Holding(usize),
}

struct Query<'a, 'n> {
    arena: &'a Arena,
    wanted: Wanted<'n>,
    path: Option<&'a Path>,
}

unsafe extern "C" {
    fn dl_iterate_phdr(visit: unsafe extern "C" fn(&Object, usize, *mut c_void) -> c_int, query: *mut c_void) -> c_int;
}

/// The path under which the first such object was opened. The program's own is empty.
pub fn find<'a>(arena: &'a Arena, wanted: Wanted<'_>) -> Option<&'a Path> {
    let mut query = Query { arena, wanted, path: None };
    // SAFETY: `visit` takes a `Query`.
    unsafe { dl_iterate_phdr(visit, (&raw mut query).cast()) };
    query.path
}

/// A copy of a path that the system loader holds.
///
/// # Safety
///
/// `name` must be a C string.
#[inline(never)]
pub unsafe fn path(arena: &Arena, name: *const c_char) -> &Path {
    // SAFETY: the caller says so.
    arena.path(OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes()).into())
}

unsafe extern "C" fn visit(object: &Object, _size: usize, query: *mut c_void) -> c_int {
    // SAFETY: `find` passes the query, and the object stays mapped during this call.
    unsafe {
        let query = &mut *query.cast::<Query<'_, '_>>();
        let headers = std::slice::from_raw_parts(object.headers, object.header_count.into());
        let is_wanted = match query.wanted {
            Wanted::Soname(name) => soname(object, headers).is_some_and(|soname| soname.to_bytes() == name.as_bytes()),
            Wanted::Holding(address) => headers
                .iter()
                .any(|header| address.wrapping_sub(object.base).wrapping_sub(header.address) < header.size),
        };
        if is_wanted {
            query.path = Some(path(query.arena, object.path));
        }
        query.path.is_some().into()
    }
}

unsafe fn soname<'a>(object: &'a Object, headers: &[ProgramHeader]) -> Option<&'a CStr> {
    let (mut strings, mut offset) = (0, None);
    // SAFETY: the system loader has read the same entries, which end with a zero tag.
    unsafe {
        let dynamic = headers.iter().find(|header| header.kind == PT_DYNAMIC)?;
        let mut entry = object.base.wrapping_add(dynamic.address) as *const [usize; 2];
        loop {
            match *entry {
                [0, _] => break,
                [DT_STRTAB, address] => strings = address,
                [DT_SONAME, position] => offset = Some(position),
                _ => {}
            }
            entry = entry.add(1);
        }
        // glibc has added the base, except for the kernel's own object. musl never does.
        if strings < object.base {
            strings += object.base;
        }
        Some(CStr::from_ptr((strings + offset?) as *const c_char))
    }
}
