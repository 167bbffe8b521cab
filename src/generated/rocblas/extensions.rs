// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_batched_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_batched_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *mut c_void, y_type: rocblas_datatype, incy: i64, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *mut c_void, y_type: rocblas_datatype, incy: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, stridex: rocblas_stride, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_axpy_strided_batched_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *const c_void, x_type: rocblas_datatype, incx: i64, stridex: rocblas_stride, y: *mut c_void, y_type: rocblas_datatype, incy: i64, stridey: rocblas_stride, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, C: *mut rocblas_float_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, C: *mut rocblas_float_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, C: *const *mut rocblas_float_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, C: *const *mut rocblas_float_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm_strided_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, C: *mut rocblas_float_complex, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cdgmm_strided_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, C: *mut rocblas_float_complex, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, beta: *const rocblas_float_complex, B: *const rocblas_float_complex, ldb: rocblas_int, C: *mut rocblas_float_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, beta: *const rocblas_float_complex, B: *const rocblas_float_complex, ldb: i64, C: *mut rocblas_float_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, beta: *const rocblas_float_complex, B: *const *const rocblas_float_complex, ldb: rocblas_int, C: *const *mut rocblas_float_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, beta: *const rocblas_float_complex, B: *const *const rocblas_float_complex, ldb: i64, C: *const *mut rocblas_float_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam_strided_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, beta: *const rocblas_float_complex, B: *const rocblas_float_complex, ldb: rocblas_int, stride_B: rocblas_stride, C: *mut rocblas_float_complex, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgeam_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, beta: *const rocblas_float_complex, B: *const rocblas_float_complex, ldb: i64, stride_B: rocblas_stride, C: *mut rocblas_float_complex, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, B: *const rocblas_float_complex, ldb: rocblas_int, beta: *const rocblas_float_complex, C: *mut rocblas_float_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, B: *const rocblas_float_complex, ldb: i64, beta: *const rocblas_float_complex, C: *mut rocblas_float_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, B: *const *const rocblas_float_complex, ldb: rocblas_int, beta: *const rocblas_float_complex, C: *const *mut rocblas_float_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, B: *const *const rocblas_float_complex, ldb: i64, beta: *const rocblas_float_complex, C: *const *mut rocblas_float_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, stride_a: rocblas_stride, B: *const rocblas_float_complex, ldb: rocblas_int, stride_b: rocblas_stride, beta: *const rocblas_float_complex, C: *mut rocblas_float_complex, ldc: rocblas_int, stride_c: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_cgemmt_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, stride_a: rocblas_stride, B: *const rocblas_float_complex, ldb: i64, stride_b: rocblas_stride, beta: *const rocblas_float_complex, C: *mut rocblas_float_complex, ldc: i64, stride_c: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const f64, lda: rocblas_int, x: *const f64, incx: rocblas_int, C: *mut f64, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const f64, lda: i64, x: *const f64, incx: i64, C: *mut f64, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const *const f64, lda: rocblas_int, x: *const *const f64, incx: rocblas_int, C: *const *mut f64, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const *const f64, lda: i64, x: *const *const f64, incx: i64, C: *const *mut f64, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm_strided_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *const f64, incx: rocblas_int, stride_x: rocblas_stride, C: *mut f64, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_ddgmm_strided_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *const f64, incx: i64, stride_x: rocblas_stride, C: *mut f64, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, beta: *const f64, B: *const f64, ldb: rocblas_int, C: *mut f64, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, beta: *const f64, B: *const f64, ldb: i64, C: *mut f64, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, beta: *const f64, B: *const *const f64, ldb: rocblas_int, C: *const *mut f64, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const *const f64, lda: i64, beta: *const f64, B: *const *const f64, ldb: i64, C: *const *mut f64, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam_strided_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, beta: *const f64, B: *const f64, ldb: rocblas_int, stride_B: rocblas_stride, C: *mut f64, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgeam_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, stride_A: rocblas_stride, beta: *const f64, B: *const f64, ldb: i64, stride_B: rocblas_stride, C: *mut f64, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, B: *const f64, ldb: rocblas_int, beta: *const f64, C: *mut f64, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64, beta: *const f64, C: *mut f64, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, B: *const *const f64, ldb: rocblas_int, beta: *const f64, C: *const *mut f64, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f64, A: *const *const f64, lda: i64, B: *const *const f64, ldb: i64, beta: *const f64, C: *const *mut f64, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, stride_a: rocblas_stride, B: *const f64, ldb: rocblas_int, stride_b: rocblas_stride, beta: *const f64, C: *mut f64, ldc: rocblas_int, stride_c: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dgemmt_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, stride_a: rocblas_stride, B: *const f64, ldb: i64, stride_b: rocblas_stride, beta: *const f64, C: *mut f64, ldc: i64, stride_c: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, batch_count: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *const c_void, y_type: rocblas_datatype, incy: i64, batch_count: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *const c_void, y_type: rocblas_datatype, incy: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, stride_x: rocblas_stride, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dot_strided_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, stride_x: rocblas_stride, y: *const c_void, y_type: rocblas_datatype, incy: i64, stride_y: rocblas_stride, batch_count: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, batch_count: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *const c_void, y_type: rocblas_datatype, incy: i64, batch_count: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, y: *const c_void, y_type: rocblas_datatype, incy: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, stride_x: rocblas_stride, y: *const c_void, y_type: rocblas_datatype, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_dotc_strided_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, stride_x: rocblas_stride, y: *const c_void, y_type: rocblas_datatype, incy: i64, stride_y: rocblas_stride, batch_count: i64, result: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_geam_ex(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, k: rocblas_int, alpha: *const c_void, A: *const c_void, a_type: rocblas_datatype, lda: rocblas_int, B: *const c_void, b_type: rocblas_datatype, ldb: rocblas_int, beta: *const c_void, C: *const c_void, c_type: rocblas_datatype, ldc: rocblas_int, D: *mut c_void, d_type: rocblas_datatype, ldd: rocblas_int, compute_type: rocblas_datatype, geam_ex_op: rocblas_geam_ex_operation) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_batched_ex(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, k: rocblas_int, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: rocblas_int, b: *const c_void, b_type: rocblas_datatype, ldb: rocblas_int, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: rocblas_int, d: *mut c_void, d_type: rocblas_datatype, ldd: rocblas_int, batch_count: rocblas_int, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_batched_ex_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, k: i64, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: i64, b: *const c_void, b_type: rocblas_datatype, ldb: i64, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: i64, d: *mut c_void, d_type: rocblas_datatype, ldd: i64, batch_count: i64, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_ex(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, k: rocblas_int, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: rocblas_int, b: *const c_void, b_type: rocblas_datatype, ldb: rocblas_int, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: rocblas_int, d: *mut c_void, d_type: rocblas_datatype, ldd: rocblas_int, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_ex_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, k: i64, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: i64, b: *const c_void, b_type: rocblas_datatype, ldb: i64, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: i64, d: *mut c_void, d_type: rocblas_datatype, ldd: i64, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_strided_batched_ex(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, k: rocblas_int, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: rocblas_int, stride_a: rocblas_stride, b: *const c_void, b_type: rocblas_datatype, ldb: rocblas_int, stride_b: rocblas_stride, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: rocblas_int, stride_c: rocblas_stride, d: *mut c_void, d_type: rocblas_datatype, ldd: rocblas_int, stride_d: rocblas_stride, batch_count: rocblas_int, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_gemm_strided_batched_ex_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, k: i64, alpha: *const c_void, a: *const c_void, a_type: rocblas_datatype, lda: i64, stride_a: rocblas_stride, b: *const c_void, b_type: rocblas_datatype, ldb: i64, stride_b: rocblas_stride, beta: *const c_void, c: *const c_void, c_type: rocblas_datatype, ldc: i64, stride_c: rocblas_stride, d: *mut c_void, d_type: rocblas_datatype, ldd: i64, stride_d: rocblas_stride, batch_count: i64, compute_type: rocblas_datatype, algo: rocblas_gemm_algo, solution_index: i32, flags: u32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, batch_count: rocblas_int, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, batch_count: i64, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *const c_void, x_type: rocblas_datatype, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_nrm2_strided_batched_ex_64(handle: rocblas_handle, n: i64, x: *const c_void, x_type: rocblas_datatype, incx: i64, stride_x: rocblas_stride, batch_count: i64, results: *mut c_void, result_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_batched_ex_64(handle: rocblas_handle, n: i64, x: *mut c_void, x_type: rocblas_datatype, incx: i64, y: *mut c_void, y_type: rocblas_datatype, incy: i64, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_ex(handle: rocblas_handle, n: rocblas_int, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_ex_64(handle: rocblas_handle, n: i64, x: *mut c_void, x_type: rocblas_datatype, incx: i64, y: *mut c_void, y_type: rocblas_datatype, incy: i64, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, stride_x: rocblas_stride, y: *mut c_void, y_type: rocblas_datatype, incy: rocblas_int, stride_y: rocblas_stride, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_rot_strided_batched_ex_64(handle: rocblas_handle, n: i64, x: *mut c_void, x_type: rocblas_datatype, incx: i64, stride_x: rocblas_stride, y: *mut c_void, y_type: rocblas_datatype, incy: i64, stride_y: rocblas_stride, c: *const c_void, s: *const c_void, cs_type: rocblas_datatype, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_batched_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_batched_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: i64, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_strided_batched_ex(handle: rocblas_handle, n: rocblas_int, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_scal_strided_batched_ex_64(handle: rocblas_handle, n: i64, alpha: *const c_void, alpha_type: rocblas_datatype, x: *mut c_void, x_type: rocblas_datatype, incx: i64, stridex: rocblas_stride, batch_count: i64, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const f32, lda: rocblas_int, x: *const f32, incx: rocblas_int, C: *mut f32, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const f32, lda: i64, x: *const f32, incx: i64, C: *mut f32, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const *const f32, lda: rocblas_int, x: *const *const f32, incx: rocblas_int, C: *const *mut f32, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const *const f32, lda: i64, x: *const *const f32, incx: i64, C: *const *mut f32, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm_strided_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *const f32, incx: rocblas_int, stride_x: rocblas_stride, C: *mut f32, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sdgmm_strided_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *const f32, incx: i64, stride_x: rocblas_stride, C: *mut f32, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, beta: *const f32, B: *const f32, ldb: rocblas_int, C: *mut f32, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, beta: *const f32, B: *const f32, ldb: i64, C: *mut f32, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, beta: *const f32, B: *const *const f32, ldb: rocblas_int, C: *const *mut f32, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const f32, lda: i64, beta: *const f32, B: *const *const f32, ldb: i64, C: *const *mut f32, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam_strided_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, beta: *const f32, B: *const f32, ldb: rocblas_int, stride_B: rocblas_stride, C: *mut f32, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgeam_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, stride_A: rocblas_stride, beta: *const f32, B: *const f32, ldb: i64, stride_B: rocblas_stride, C: *mut f32, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, B: *const f32, ldb: rocblas_int, beta: *const f32, C: *mut f32, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64, beta: *const f32, C: *mut f32, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, B: *const *const f32, ldb: rocblas_int, beta: *const f32, C: *const *mut f32, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f32, A: *const *const f32, lda: i64, B: *const *const f32, ldb: i64, beta: *const f32, C: *const *mut f32, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, stride_a: rocblas_stride, B: *const f32, ldb: rocblas_int, stride_b: rocblas_stride, beta: *const f32, C: *mut f32, ldc: rocblas_int, stride_c: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_sgemmt_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, stride_a: rocblas_stride, B: *const f32, ldb: i64, stride_b: rocblas_stride, beta: *const f32, C: *mut f32, ldc: i64, stride_c: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "7.2.1")]
function! {
    /// ROCm 7.2.1 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_syrk_ex(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const c_void, A: *const c_void, a_type: rocblas_datatype, lda: rocblas_int, beta: *const c_void, C: *mut c_void, c_type: rocblas_datatype, ldc: rocblas_int, execution_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_trsm_batched_ex(handle: rocblas_handle, side: rocblas_side, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, m: rocblas_int, n: rocblas_int, alpha: *const c_void, A: *const c_void, lda: rocblas_int, B: *mut c_void, ldb: rocblas_int, batch_count: rocblas_int, invA: *const c_void, invA_size: rocblas_int, compute_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_trsm_ex(handle: rocblas_handle, side: rocblas_side, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, m: rocblas_int, n: rocblas_int, alpha: *const c_void, A: *const c_void, lda: rocblas_int, B: *mut c_void, ldb: rocblas_int, invA: *const c_void, invA_size: rocblas_int, compute_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_trsm_strided_batched_ex(handle: rocblas_handle, side: rocblas_side, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, m: rocblas_int, n: rocblas_int, alpha: *const c_void, A: *const c_void, lda: rocblas_int, stride_A: rocblas_stride, B: *mut c_void, ldb: rocblas_int, stride_B: rocblas_stride, batch_count: rocblas_int, invA: *const c_void, invA_size: rocblas_int, stride_invA: rocblas_stride, compute_type: rocblas_datatype) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, C: *mut rocblas_double_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, C: *mut rocblas_double_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, C: *const *mut rocblas_double_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, C: *const *mut rocblas_double_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm_strided_batched(handle: rocblas_handle, side: rocblas_side, m: rocblas_int, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, C: *mut rocblas_double_complex, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zdgmm_strided_batched_64(handle: rocblas_handle, side: rocblas_side, m: i64, n: i64, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, C: *mut rocblas_double_complex, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, beta: *const rocblas_double_complex, B: *const rocblas_double_complex, ldb: rocblas_int, C: *mut rocblas_double_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, beta: *const rocblas_double_complex, B: *const rocblas_double_complex, ldb: i64, C: *mut rocblas_double_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, beta: *const rocblas_double_complex, B: *const *const rocblas_double_complex, ldb: rocblas_int, C: *const *mut rocblas_double_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, beta: *const rocblas_double_complex, B: *const *const rocblas_double_complex, ldb: i64, C: *const *mut rocblas_double_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam_strided_batched(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, beta: *const rocblas_double_complex, B: *const rocblas_double_complex, ldb: rocblas_int, stride_B: rocblas_stride, C: *mut rocblas_double_complex, ldc: rocblas_int, stride_C: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgeam_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, transB: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, beta: *const rocblas_double_complex, B: *const rocblas_double_complex, ldb: i64, stride_B: rocblas_stride, C: *mut rocblas_double_complex, ldc: i64, stride_C: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, B: *const rocblas_double_complex, ldb: rocblas_int, beta: *const rocblas_double_complex, C: *mut rocblas_double_complex, ldc: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, B: *const rocblas_double_complex, ldb: i64, beta: *const rocblas_double_complex, C: *mut rocblas_double_complex, ldc: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, B: *const *const rocblas_double_complex, ldb: rocblas_int, beta: *const rocblas_double_complex, C: *const *mut rocblas_double_complex, ldc: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, B: *const *const rocblas_double_complex, ldb: i64, beta: *const rocblas_double_complex, C: *const *mut rocblas_double_complex, ldc: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, stride_a: rocblas_stride, B: *const rocblas_double_complex, ldb: rocblas_int, stride_b: rocblas_stride, beta: *const rocblas_double_complex, C: *mut rocblas_double_complex, ldc: rocblas_int, stride_c: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/)
    fn rocblas_zgemmt_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, transB: rocblas_operation, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, stride_a: rocblas_stride, B: *const rocblas_double_complex, ldb: i64, stride_b: rocblas_stride, beta: *const rocblas_double_complex, C: *mut rocblas_double_complex, ldc: i64, stride_c: rocblas_stride, batch_count: i64) -> rocblas_status;
}
