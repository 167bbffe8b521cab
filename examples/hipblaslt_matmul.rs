//! Multiplies two bf16 matrices with hipBLASLt, and checks the product against the CPU's.
//! It has never run on a GPU. It gave right results on AMD's CPU emulator, as of commit 9bdfb55.
//!
//! `cargo run --example hipblaslt_matmul --features hipblaslt,hip,rocm-version-from-build-system,dynamic-loading`

mod support;

use gpu_linalg_sys::hipblaslt::HIP_R_16BF;
use support::hip::Buffer;
use support::hip_lt::{Matmul, Matrix};
use support::{Outcome, check, from_bf16, product, to_bf16, values};

const M: usize = 96;
const N: usize = 40;
const K: usize = 136;

fn main() -> Outcome {
    let (a, b) = (to_bf16(&values(M * K, 1)), to_bf16(&values(K * N, 2)));
    let on_device = [Buffer::new(&a)?, Buffer::new(&b)?, Buffer::new(&[0; M * N])?];
    let matrix =
        |index: usize, rows, columns| Matrix { data: on_device[index].raw(), element: HIP_R_16BF, rows, columns };
    let matmul = Matmul::new([matrix(0, M, K), matrix(1, K, N), matrix(2, M, N)])?;
    // SAFETY: each buffer has the size of its matrix, and the read waits for the product.
    unsafe { matmul.enqueue(std::ptr::null_mut()) }?;
    let expected = product(&from_bf16(&a), &from_bf16(&b), M, N);
    check("hipblasLtMatmul in bf16", &from_bf16(&on_device[2].read()?), &expected, 1e-2)
}
