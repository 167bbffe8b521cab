//! This crate and cudarc in one program: a matmul on cudarc's stream and buffers, checked against the
//! CPU. With `--no-gpu` it only passes a descriptor from one crate to the other.

use std::error::Error;
use std::ptr::{null, null_mut};

use cudarc::driver::{CudaContext, DevicePtr, DevicePtrMut};
use gpu_linalg_sys::cublaslt::*;

const M: usize = 80;
const N: usize = 56;
const K: usize = 120;

/// A layout that cudarc's bindings make.
fn layout(rows: usize, columns: usize) -> Result<cublasLtMatrixLayout_t, Box<dyn Error>> {
    let element = cudarc::cublaslt::sys::cudaDataType_t::CUDA_R_32F;
    Ok(cudarc::cublaslt::result::create_matrix_layout(element, rows as u64, columns as u64, rows as i64)?.cast())
}

fn multiply(a: &[f32], b: &[f32]) -> Result<Vec<f32>, Box<dyn Error>> {
    let stream = CudaContext::new(0)?.new_stream()?;
    let (a, b, mut c) = (stream.clone_htod(a)?, stream.clone_htod(b)?, stream.alloc_zeros::<f32>(M * N)?);
    let (a_layout, b_layout, c_layout) = (layout(M, K)?, layout(K, N)?, layout(M, N)?);
    let (mut handle, mut matmul, alpha, beta) = (null_mut(), null_mut(), 1.0f32, 0.0f32);
    // SAFETY: each buffer is as large as its layout says, and outlives the stream's work.
    unsafe {
        let ((a, _reading_a), (b, _reading_b), (c, _writing)) =
            (a.device_ptr(&stream), b.device_ptr(&stream), c.device_ptr_mut(&stream));
        cublasLtCreate(&mut handle).result()?;
        cublasLtMatmulDescCreate(&mut matmul, CUBLAS_COMPUTE_32F, CUDA_R_32F).result()?;
        let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
        cublasLtMatmul(
            handle,
            matmul,
            alpha,
            a as _,
            a_layout,
            b as _,
            b_layout,
            beta,
            c as _,
            c_layout,
            c as _,
            c_layout,
            null(),
            null_mut(),
            0,
            stream.cu_stream().cast(),
        )
        .result()?;
    }
    Ok(stream.clone_dtoh(&c)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let (theirs, mut rows) = (layout(M, K)?, 0u64);
    // SAFETY: the value has the attribute's type, and the library is loaded by then.
    let loaded = unsafe {
        cublasLtMatrixLayoutGetAttribute(theirs, CUBLASLT_MATRIX_LAYOUT_ROWS, (&raw mut rows).cast(), 8, &mut 0)
            .result()?;
        culib()
    };
    assert_eq!(rows, M as u64);
    println!("built for CUDA {}, sharing {loaded:?} with cudarc", gpu_linalg_sys::version::CUDA);
    if std::env::args().any(|argument| argument == "--no-gpu") {
        return Ok(());
    }

    let a: Vec<_> = (0..M * K).map(|index| (index as f32 * 0.37).sin()).collect();
    let b: Vec<_> = (0..K * N).map(|index| (index as f32 * 0.11).cos()).collect();
    let exact =
        |index: usize| (0..K).map(|k| f64::from(a[index % M + k * M]) * f64::from(b[k + index / M * K])).sum::<f64>();
    let errors =
        multiply(&a, &b)?.into_iter().enumerate().map(|(index, found)| (f64::from(found) - exact(index)).abs());
    let worst = errors.max_by(f64::total_cmp).unwrap();
    assert!(worst < 1e-4, "the product is off by {worst}");
    println!("f32 matmul on cudarc's stream and buffers, {M} x {K} by {K} x {N}: ok, largest error {worst:.1e}");
    Ok(())
}
