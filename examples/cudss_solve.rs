//! Solves a sparse system with cuDSS, and checks the solution against the one that the system was made from.
//! This example is compiled by CI, and has not been run on a GPU.
//!
//! `cargo run --example cudss_solve --features cudss,cudart,dynamic-loading`

mod support;

use std::ptr::null_mut;

use gpu_linalg_sys::cudss::*;
use support::csr::Csr;
use support::cuda::Buffer;
use support::dense::{N, matrix, narrow};
use support::{Outcome, check, product, values, widen};

fn main() -> Outcome {
    // A band whose diagonal dominates, so that the system is well conditioned.
    let noise = widen(&values(N * N, 1));
    let element = |row: usize, column: usize| match row.abs_diff(column) {
        0 => 8.0,
        1 | 7 => noise[row + column * N],
        _ => 0.0,
    };
    let (a, expected) = (Csr::of(narrow(&matrix(element)), N), widen(&values(N, 2)));
    let (offsets, columns, elements) = (Buffer::new(&a.offsets)?, Buffer::new(&a.columns)?, Buffer::new(&a.values)?);
    let (x, b) = (Buffer::new(&[0f32; N])?, Buffer::new(&narrow(&product(&a.dense, &expected, N, 1)))?);

    let (mut handle, mut config, mut data) = (null_mut(), null_mut(), null_mut());
    let (mut system, mut solution, mut right_side) = (null_mut(), null_mut(), null_mut());
    let (n, count) = (N as i64, a.values.len() as i64);
    // SAFETY: each buffer is as large as its descriptor says, and the read waits for the default stream.
    unsafe {
        cudssCreate(&mut handle).result()?;
        cudssConfigCreate(&mut config).result()?;
        cudssDataCreate(handle, &mut data).result()?;
        attr::CUDSS_CONFIG_IR_N_STEPS.set(config, 1)?;
        cudssMatrixCreateCsr(
            &mut system,
            n,
            n,
            count,
            offsets.raw(),
            null_mut(),
            columns.raw(),
            elements.raw(),
            CUDA_R_32I,
            CUDA_R_32I,
            CUDA_R_32F,
            CUDSS_MTYPE_GENERAL,
            CUDSS_MVIEW_FULL,
            CUDSS_BASE_ZERO,
        )
        .result()?;
        for (vector, buffer) in [(&mut solution, &x), (&mut right_side, &b)] {
            cudssMatrixCreateDn(vector, n, 1, n, buffer.raw(), CUDA_R_32F, CUDSS_LAYOUT_COL_MAJOR).result()?;
        }
        for phase in [CUDSS_PHASE_ANALYSIS, CUDSS_PHASE_FACTORIZATION, CUDSS_PHASE_SOLVE] {
            cudssExecute(handle, phase.0 as i32, config, data, system, solution, right_side).result()?;
        }
        let found = x.read()?;
        // A failure on the device shows only here.
        match attr::CUDSS_DATA_INFO.get(handle, data)? {
            0 => println!("the factors have {} elements", attr::CUDSS_DATA_LU_NNZ.get(handle, data)?),
            info => return Err(format!("the factorisation failed with {info}").into()),
        }
        for matrix in [system, solution, right_side] {
            cudssMatrixDestroy(matrix).result()?;
        }
        cudssDataDestroy(handle, data).result()?;
        cudssConfigDestroy(config).result()?;
        cudssDestroy(handle).result()?;
        check("cudssExecute", &found, &expected, 1e-4)
    }
}
