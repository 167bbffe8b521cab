//! `calls ARGUMENTS COUNT` calls a function of 0 or 16 arguments, through cudarc if that feature is on.

use std::hint::black_box;

#[cfg(feature = "cudarc")]
use cudarc::cublaslt::sys::{cublasLtGetVersion, cublasLtMatmul};
#[cfg(not(feature = "cudarc"))]
use gpu_linalg_sys::cublaslt::{cublasLtGetVersion, cublasLtMatmul};

#[inline(never)]
fn none() {
    // SAFETY: it takes no argument.
    black_box(unsafe { cublasLtGetVersion() });
}

#[inline(never)]
fn sixteen(v: &[usize; 16]) {
    // SAFETY: the library of `empty.c` reads no argument.
    let _ = black_box(unsafe {
        cublasLtMatmul(
            v[0] as _, v[1] as _, v[2] as _, v[3] as _, v[4] as _, v[5] as _, v[6] as _, v[7] as _, v[8] as _,
            v[9] as _, v[10] as _, v[11] as _, v[12] as _, v[13] as _, v[14], v[15] as _,
        )
    });
}

fn main() {
    let numbers: Vec<u32> = std::env::args().skip(1).map(|number| number.parse().unwrap()).collect();
    for _ in 0..numbers[1] {
        if numbers[0] == 0 { none() } else { sixteen(black_box(&[0; 16])) }
    }
}
