//! Multiplies two bf16 matrices with hipBLASLt, and checks the product against the CPU's.
//! This example is compiled by CI, and has not been run on a GPU.
//!
//! `cargo run --example hipblaslt_matmul --features hipblaslt,hip,rocm-version-from-build-system,dynamic-loading`

mod support;

use std::ptr::null_mut;

use gpu_linalg_sys::hipblaslt::*;
use support::hip::Buffer;
use support::{Outcome, check, from_bf16, product, to_bf16, values};

const M: usize = 96;
const N: usize = 40;
const K: usize = 136;
const WORKSPACE: usize = 32 << 20;

fn layout(rows: usize, columns: usize) -> Result<hipblasLtMatrixLayout_t, HipblasError> {
    let mut layout = null_mut();
    // SAFETY: the only pointer is to room for the result.
    unsafe { hipblasLtMatrixLayoutCreate(&mut layout, HIP_R_16BF, rows as u64, columns as u64, rows as i64) }
        .result()?;
    Ok(layout)
}

fn multiply(a: &[u16], b: &[u16]) -> Outcome<Vec<u16>> {
    // These fail without a GPU, where `hipblasLtCreate` would end the process.
    let (a, b, d) = (Buffer::new(a)?, Buffer::new(b)?, Buffer::new(&[0u16; M * N])?);
    let (workspace, limit) = (Buffer::new(&vec![0u8; WORKSPACE])?, WORKSPACE as u64);
    let layouts @ [a_layout, b_layout, d_layout] = [layout(M, K)?, layout(K, N)?, layout(M, N)?];
    let (mut handle, mut matmul, mut preference) = (null_mut(), null_mut(), null_mut());
    let (mut best, mut count, alpha, beta) = (hipblasLtMatmulHeuristicResult_t::default(), 0, 1.0f32, 0.0f32);
    // SAFETY: each buffer is as large as its layout says, and the read waits for the product.
    unsafe {
        hipblasLtCreate(&mut handle).result()?;
        hipblasLtMatmulDescCreate(&mut matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F).result()?;
        hipblasLtMatmulPreferenceCreate(&mut preference).result()?;
        let attribute = HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
        hipblasLtMatmulPreferenceSetAttribute(preference, attribute, (&raw const limit).cast(), size_of_val(&limit))
            .result()?;
        hipblasLtMatmulAlgoGetHeuristic(
            handle, matmul, a_layout, b_layout, d_layout, d_layout, preference, 1, &mut best, &mut count,
        )
        .result()?;
        if count == 0 {
            return Err("this GPU has no algorithm for the matmul".into());
        }
        let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
        hipblasLtMatmul(
            handle,
            matmul,
            alpha,
            a.raw(),
            a_layout,
            b.raw(),
            b_layout,
            beta,
            d.raw(),
            d_layout,
            d.raw(),
            d_layout,
            &best.algo,
            workspace.raw(),
            WORKSPACE,
            null_mut(),
        )
        .result()?;
        let result = d.read()?;

        for layout in layouts {
            hipblasLtMatrixLayoutDestroy(layout).result()?;
        }
        hipblasLtMatmulPreferenceDestroy(preference).result()?;
        hipblasLtMatmulDescDestroy(matmul).result()?;
        hipblasLtDestroy(handle).result()?;
        Ok(result)
    }
}

fn main() -> Outcome {
    let (a, b) = (to_bf16(&values(M * K, 1)), to_bf16(&values(K * N, 2)));
    let expected = product(&from_bf16(&a), &from_bf16(&b), M, N);
    check("hipblasLtMatmul in bf16", &from_bf16(&multiply(&a, &b)?), &expected, 1e-2)
}
