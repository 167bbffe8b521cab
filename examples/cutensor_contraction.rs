//! Contracts `C[m,u,n] = A[m,h,k] B[u,k,n,h]` with cuTENSOR, and checks it against the CPU.
//! This example is compiled by CI, and has not been run on a GPU.
//!
//! `cargo run --example cutensor_contraction --features cutensor,cudart,dynamic-loading`

mod support;

use std::ptr::{null, null_mut};

use gpu_linalg_sys::cutensor::*;
use support::cuda::Buffer;
use support::{Outcome, check, values};

const M: usize = 24;
const U: usize = 6;
const N: usize = 10;
const H: usize = 8;
const K: usize = 12;
/// What `cudaMalloc` gives.
const ALIGNMENT: u32 = 256;

/// A dense tensor whose first mode varies fastest.
fn describe(handle: cutensorHandle_t, extents: &[usize]) -> Result<cutensorTensorDescriptor_t, CutensorError> {
    let (extents, mut tensor) = (extents.iter().map(|&extent| extent as i64).collect::<Vec<_>>(), null_mut());
    // SAFETY: there is one extent for each mode, and the strides may be left out.
    unsafe {
        cutensorCreateTensorDescriptor(
            handle,
            &mut tensor,
            extents.len() as u32,
            extents.as_ptr(),
            null(),
            CUTENSOR_R_32F,
            ALIGNMENT,
        )
    }
    .result()?;
    Ok(tensor)
}

fn contract(a: &[f32], b: &[f32]) -> Outcome<Vec<f32>> {
    let (a, b, c) = (Buffer::new(a)?, Buffer::new(b)?, Buffer::new(&[0.0f32; M * U * N])?);
    let modes = ["mhk", "uknh", "mun"].map(|modes| modes.bytes().map(i32::from).collect::<Vec<_>>());
    let [a_modes, b_modes, c_modes] = modes.each_ref().map(|modes| modes.as_ptr());
    let (mut handle, mut operation, mut preference, mut plan) = (null_mut(), null_mut(), null_mut(), null_mut());
    let (alpha, beta, same, mut workspace_size) = (1.0f32, 0.0f32, CUTENSOR_OP_IDENTITY, 0);
    // SAFETY: each buffer is as large as its descriptor says, and the read waits for the result.
    unsafe {
        cutensorCreate(&mut handle).result()?;
        let tensors = [describe(handle, &[M, H, K])?, describe(handle, &[U, K, N, H])?, describe(handle, &[M, U, N])?];
        let [a_tensor, b_tensor, c_tensor] = tensors;
        cutensorCreateContraction(
            handle,
            &mut operation,
            a_tensor,
            a_modes,
            same,
            b_tensor,
            b_modes,
            same,
            c_tensor,
            c_modes,
            same,
            c_tensor,
            c_modes,
            CUTENSOR_COMPUTE_DESC_32F(),
        )
        .result()?;
        cutensorCreatePlanPreference(handle, &mut preference, CUTENSOR_ALGO_DEFAULT, CUTENSOR_JIT_MODE_NONE)
            .result()?;
        cutensorEstimateWorkspaceSize(handle, operation, preference, CUTENSOR_WORKSPACE_DEFAULT, &mut workspace_size)
            .result()?;
        cutensorCreatePlan(handle, &mut plan, operation, preference, workspace_size).result()?;

        let workspace = Buffer::new(&vec![0u8; workspace_size.max(1) as usize])?;
        let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
        cutensorContract(
            handle,
            plan,
            alpha,
            a.raw(),
            b.raw(),
            beta,
            c.raw(),
            c.raw(),
            workspace.raw(),
            workspace_size,
            null_mut(),
        )
        .result()?;
        let result = c.read()?;

        cutensorDestroyPlan(plan).result()?;
        cutensorDestroyPlanPreference(preference).result()?;
        cutensorDestroyOperationDescriptor(operation).result()?;
        for tensor in tensors {
            cutensorDestroyTensorDescriptor(tensor).result()?;
        }
        cutensorDestroy(handle).result()?;
        Ok(result)
    }
}

fn main() -> Outcome {
    let (a, b) = (values(M * H * K, 1), values(U * K * N * H, 2));
    let element = |index: usize| {
        let (m, u, n) = (index % M, index / M % U, index / (M * U));
        let term = |h: usize, k: usize| f64::from(a[m + M * (h + H * k)]) * f64::from(b[u + U * (k + K * (n + N * h))]);
        (0..H * K).map(|pair| term(pair % H, pair / H)).sum()
    };
    let expected: Vec<f64> = (0..M * U * N).map(element).collect();
    check("contraction", &contract(&a, &b)?, &expected, 1e-4)
}
