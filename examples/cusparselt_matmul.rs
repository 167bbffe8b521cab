//! Prunes a bf16 matrix to 2:4 sparsity, compresses it and multiplies by it with cuSPARSELt. The pruning and the
//! product are checked on the CPU.
//!
//! `cargo run --example cusparselt_matmul --features cusparselt,cudart,dynamic-loading`

mod support;

use std::ptr::null_mut;

use gpu_linalg_sys::cusparselt::*;
use support::cuda::Buffer;
use support::{Outcome, check, from_bf16, product, to_bf16, values};

// All matrices are stored by columns.
const M: usize = 96;
const N: usize = 48;
const K: usize = 128;
const ALIGNMENT: u32 = 16;

/// Fails unless each four neighbours in a row have kept their two largest, and no others.
fn check_pruning(whole: &[f32], pruned: &[f32]) -> Outcome {
    for start in (0..M * K).filter(|index| (index / M).is_multiple_of(4)) {
        let magnitudes = |matrix: &[f32]| {
            let mut group = [0, 1, 2, 3].map(|step| matrix[start + step * M].abs());
            group.sort_by(f32::total_cmp);
            group
        };
        let [_, _, second, largest] = magnitudes(whole);
        if magnitudes(pruned) != [0.0, 0.0, second, largest] {
            return Err(format!("the four values from {start} on were pruned to {:?}", magnitudes(pruned)).into());
        }
    }
    println!("2:4 pruning: ok");
    Ok(())
}

fn main() -> Outcome {
    let (whole, dense) = (to_bf16(&values(M * K, 1)), to_bf16(&values(K * N, 2)));
    let (a, b, d) = (Buffer::new(&whole)?, Buffer::new(&dense)?, Buffer::new(&[0u16; M * N])?);
    // These point to one another, so they stay where they are.
    let (handle, matmul) = (&mut cusparseLtHandle_t::default(), &mut cusparseLtMatmulDescriptor_t::default());
    let (algorithm, plan) = (&mut cusparseLtMatmulAlgSelection_t::default(), &mut cusparseLtMatmulPlan_t::default());
    let [a_layout, b_layout, d_layout] = &mut [cusparseLtMatDescriptor_t::default(); 3];
    let (m, n, k, element, order) = (M as i64, N as i64, K as i64, CUDA_R_16BF, CUSPARSE_ORDER_COL);
    let (plain, half, scalars) = (CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSELT_SPARSITY_50_PERCENT, [1.0f32, 0.0]);
    let [alpha, beta] = scalars.each_ref().map(|scalar| std::ptr::from_ref(scalar).cast());
    // SAFETY: each buffer is as large as its layout or the library says, and the read waits for the product.
    let found = unsafe {
        cusparseLtInit(handle).result()?;
        cusparseLtStructuredDescriptorInit(handle, a_layout, m, k, m, ALIGNMENT, element, order, half).result()?;
        cusparseLtDenseDescriptorInit(handle, b_layout, k, n, k, ALIGNMENT, element, order).result()?;
        cusparseLtDenseDescriptorInit(handle, d_layout, m, n, m, ALIGNMENT, element, order).result()?;
        let compute = CUSPARSE_COMPUTE_32F;
        cusparseLtMatmulDescriptorInit(handle, matmul, plain, plain, a_layout, b_layout, d_layout, d_layout, compute)
            .result()?;
        cusparseLtMatmulAlgSelectionInit(handle, algorithm, matmul, CUSPARSELT_MATMUL_ALG_DEFAULT).result()?;
        cusparseLtMatmulPlanInit(handle, plan, matmul, algorithm).result()?;

        cusparseLtSpMMAPrune(handle, matmul, a.raw(), a.raw(), CUSPARSELT_PRUNE_SPMMA_STRIP, null_mut()).result()?;
        // The library may leave the flag unwritten if the matrix is as it should be, so it starts at that answer.
        let is_unpruned = Buffer::new(&[0i32])?;
        cusparseLtSpMMAPruneCheck(handle, matmul, a.raw(), is_unpruned.raw().cast(), null_mut()).result()?;
        if is_unpruned.read()? != [0] {
            return Err("the library rejects its own pruning".into());
        }
        let (mut compressed, mut scratch, mut workspace) = (0, 0, 0);
        cusparseLtSpMMACompressedSize(handle, plan, &mut compressed, &mut scratch).result()?;
        cusparseLtMatmulGetWorkspace(handle, plan, &mut workspace).result()?;
        let room = |size| Buffer::new(&vec![0u8; size]);
        let (compressed, scratch, workspace) = (room(compressed)?, room(scratch)?, room(workspace)?);
        cusparseLtSpMMACompress(handle, plan, a.raw(), compressed.raw(), scratch.raw(), null_mut()).result()?;
        let (sparse, streams) = (compressed.raw(), null_mut());
        cusparseLtMatmul(handle, plan, alpha, sparse, b.raw(), beta, d.raw(), d.raw(), workspace.raw(), streams, 0)
            .result()?;
        let found = d.read()?;

        cusparseLtMatmulPlanDestroy(plan).result()?;
        cusparseLtMatmulAlgSelectionDestroy(algorithm).result()?;
        [a_layout, b_layout, d_layout]
            .into_iter()
            .try_for_each(|layout| cusparseLtMatDescriptorDestroy(layout).result())?;
        cusparseLtDestroy(handle).result()?;
        found
    };
    let pruned = from_bf16(&a.read()?);
    check_pruning(&from_bf16(&whole), &pruned)?;
    check("2:4 sparse matmul", &from_bf16(&found), &product(&pruned, &from_bf16(&dense), M, N), 1e-2)
}
