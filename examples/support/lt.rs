//! The steps that every cuBLASLt matmul takes.

use std::ffi::c_void;
use std::ptr::null_mut;

use gpu_linalg_sys::cublaslt::*;

use super::Outcome;
use super::cuda::Buffer;

const WORKSPACE: usize = 32 << 20;

/// A matrix on the device, stored by columns without gaps.
pub struct Matrix {
    pub data: *mut c_void,
    pub element: cudaDataType_t,
    pub rows: usize,
    pub columns: usize,
}

/// A descriptor of a matmul that accumulates in f32.
pub struct Matmul(cublasLtMatmulDescOpaque_t);

impl Matmul {
    pub fn new() -> Result<Self, CublasError> {
        let mut matmul = Self(Default::default());
        // SAFETY: the pointer is to room for a descriptor.
        unsafe { cublasLtMatmulDescInit(&mut matmul.0, CUBLAS_COMPUTE_32F, CUDA_R_32F) }.result()?;
        Ok(matmul)
    }

    pub fn set<T>(&mut self, attribute: cublasLtMatmulDescAttributes_t, value: T) -> Result<(), CublasError> {
        assert_eq!(attribute.value_size(), Some(size_of::<T>()), "{attribute:?} takes another type");
        // SAFETY: the value has the size given.
        unsafe { cublasLtMatmulDescSetAttribute(&mut self.0, attribute, (&raw const value).cast(), size_of::<T>()) }
            .result()
    }

    /// Stores the product of `a` and `b` in `d`, by the algorithm that the library expects to be fastest.
    ///
    /// # Safety
    ///
    /// The matrices and the pointers among the attributes must be valid on the device.
    pub unsafe fn run(&mut self, a: Matrix, b: Matrix, d: Matrix) -> Outcome {
        let mut layouts = [cublasLtMatrixLayoutOpaque_t::default(); 3];
        let mut preference = cublasLtMatmulPreferenceOpaque_t::default();
        let (mut handle, mut best, mut count) = (null_mut(), cublasLtMatmulHeuristicResult_t::default(), 0);
        let (workspace, limit) = (Buffer::new(&vec![0u8; WORKSPACE])?, WORKSPACE as u64);
        let (matmul, alpha, beta) = (&raw mut self.0, 1.0f32, 0.0f32);
        // SAFETY: the caller vouches for the device pointers, and the rest are to locals.
        unsafe {
            for (layout, Matrix { element, rows, columns, .. }) in layouts.iter_mut().zip([&a, &b, &d]) {
                cublasLtMatrixLayoutInit(layout, *element, *rows as u64, *columns as u64, *rows as i64).result()?;
            }
            let [a_layout, b_layout, d_layout] = layouts.each_mut().map(std::ptr::from_mut);
            cublasLtCreate(&mut handle).result()?;
            cublasLtMatmulPreferenceInit(&mut preference).result()?;
            let attribute = CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
            cublasLtMatmulPreferenceSetAttribute(
                &mut preference,
                attribute,
                (&raw const limit).cast(),
                size_of_val(&limit),
            )
            .result()?;
            cublasLtMatmulAlgoGetHeuristic(
                handle,
                matmul,
                a_layout,
                b_layout,
                d_layout,
                d_layout,
                &mut preference,
                1,
                &mut best,
                &mut count,
            )
            .result()?;
            if count == 0 {
                return Err("this GPU has no algorithm for the matmul".into());
            }
            let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
            cublasLtMatmul(
                handle,
                matmul,
                alpha,
                a.data,
                a_layout,
                b.data,
                b_layout,
                beta,
                d.data,
                d_layout,
                d.data,
                d_layout,
                &best.algo,
                workspace.raw(),
                WORKSPACE,
                null_mut(),
            )
            .result()?;
            gpu_linalg_sys::cudart::cudaDeviceSynchronize().result()?;
            Ok(cublasLtDestroy(handle).result()?)
        }
    }
}
