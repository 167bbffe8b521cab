//! Asks an open library for its version, by calls that need no handle and no GPU.

use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute;

use super::system::Handle;
use crate::Version;
use crate::install::{Id, Partial};

type GetProperty = unsafe extern "C" fn(c_int, *mut u32) -> c_int;
type GetNumber = unsafe extern "C" fn(*mut u32) -> c_int;
type GetSize = unsafe extern "C" fn() -> usize;
type GetString = unsafe extern "C" fn(*mut c_char, usize) -> c_int;

/// `named` is what the file's name tells.
pub fn version(id: Id, handle: &Handle, named: Option<Partial>) -> Option<Partial> {
    // Asking HIP starts the GPU runtime, which a program may want to configure or fork before.
    if id == Id::Hip && named.is_some_and(|named| named.parts > 1) {
        return named;
    }
    ask(id, handle).filter(|told| told.version != Version::new(0, 0, 0)).or(named)
}

fn ask(id: Id, handle: &Handle) -> Option<Partial> {
    let name = match id {
        Id::Cublas => "cublasGetProperty",
        Id::Cublaslt => "cublasLtGetProperty",
        Id::Cudart => "cudaRuntimeGetVersion",
        Id::Cutensor => "cutensorGetVersion",
        Id::Hip => "hipRuntimeGetVersion",
        Id::Rocblas => "rocblas_get_version_string",
        // It tells its version only to a handle, and creating one without a GPU ends the process.
        Id::Hipblaslt => return None,
    };
    let function = handle.symbol(name)?.as_ptr();
    let mut numbers = [0; 3];
    let mut text = [0u8; 128];
    // SAFETY: each function has this signature in every release, and gets room for its answer.
    let version = unsafe {
        match id {
            Id::Cublas | Id::Cublaslt => {
                for (property, number) in (0..).zip(&mut numbers) {
                    succeeded(transmute::<*mut c_void, GetProperty>(function)(property, number))?;
                }
                Version::new(numbers[0], numbers[1], numbers[2])
            }
            Id::Cudart | Id::Hip => {
                succeeded(transmute::<*mut c_void, GetNumber>(function)(&mut numbers[0]))?;
                if id == Id::Hip { split(numbers[0], 10_000_000, 100_000) } else { split(numbers[0], 1000, 10) }
            }
            Id::Cutensor => split(transmute::<*mut c_void, GetSize>(function)() as u32, 10_000, 100),
            Id::Rocblas | Id::Hipblaslt => {
                succeeded(transmute::<*mut c_void, GetString>(function)(text.as_mut_ptr().cast(), text.len()))?;
                return Partial::parse(str::from_utf8(&text).ok()?);
            }
        }
    };
    Some(Partial { version, parts: 3 })
}

fn succeeded(status: c_int) -> Option<()> {
    (status == 0).then_some(())
}

fn split(number: u32, major: u32, minor: u32) -> Version {
    Version::new(number / major, number % major / minor, number % minor)
}
