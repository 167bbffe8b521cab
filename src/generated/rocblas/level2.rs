// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv_strided_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgbmv_strided_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, strideA: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgerc_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cgeru_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chemv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const rocblas_float_complex, incx: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stride_y: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const rocblas_float_complex, incx: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const rocblas_float_complex, incx: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const rocblas_float_complex, incx: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cher_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, AP: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, AP: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, AP: *const *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, AP: *const *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, AP: *const rocblas_float_complex, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, AP: *const rocblas_float_complex, stride_A: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const rocblas_float_complex, incx: rocblas_int, AP: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, AP: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, AP: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, AP: *const *mut rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, AP: *const *mut rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stride_y: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const rocblas_float_complex, incx: i64, AP: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const rocblas_float_complex, incx: rocblas_int, AP: *const *mut rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const rocblas_float_complex, incx: i64, AP: *const *mut rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_chpr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, AP: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, AP: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, AP: *const *mut rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, AP: *const *mut rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_cspr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stride_x: rocblas_stride, AP: *mut rocblas_float_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, x: *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const *const rocblas_float_complex, lda: i64, x: *const *const rocblas_float_complex, incx: i64, beta: *const rocblas_float_complex, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csymv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, A: *const rocblas_float_complex, lda: i64, strideA: rocblas_stride, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, beta: *const rocblas_float_complex, y: *mut rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, A: *mut rocblas_float_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, A: *mut rocblas_float_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, A: *const *mut rocblas_float_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, A: *const *mut rocblas_float_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, A: *mut rocblas_float_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_csyr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, A: *mut rocblas_float_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_float_complex, lda: i64, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const rocblas_float_complex, lda: i64, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_float_complex, lda: i64, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const rocblas_float_complex, lda: i64, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctbsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const rocblas_float_complex, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctpsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const rocblas_float_complex, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, lda: i64, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_float_complex, lda: i64, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, lda: i64, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_float_complex, lda: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_float_complex, lda: i64, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_float_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ctrsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_float_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, x: *const f64, incx: rocblas_int, beta: *const f64, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, x: *const *const f64, incx: rocblas_int, beta: *const f64, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, A: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv_strided_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *const f64, incx: rocblas_int, stride_x: rocblas_stride, beta: *const f64, y: *mut f64, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgbmv_strided_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *const f64, incx: i64, stride_x: rocblas_stride, beta: *const f64, y: *mut f64, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, x: *const f64, incx: rocblas_int, beta: *const f64, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, x: *const *const f64, incx: rocblas_int, beta: *const f64, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, strideA: rocblas_stride, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, strideA: rocblas_stride, x: *const f64, incx: i64, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, y: *const f64, incy: rocblas_int, A: *mut f64, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, A: *mut f64, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, y: *const *const f64, incy: rocblas_int, A: *const *mut f64, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, A: *const *mut f64, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, y: *const f64, incy: rocblas_int, stridey: rocblas_stride, A: *mut f64, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dger_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: rocblas_stride, y: *const f64, incy: i64, stridey: rocblas_stride, A: *mut f64, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, x: *const f64, incx: rocblas_int, beta: *const f64, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, x: *const *const f64, incx: rocblas_int, beta: *const f64, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f64, A: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, strideA: rocblas_stride, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f64, A: *const f64, lda: i64, strideA: rocblas_stride, x: *const f64, incx: i64, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const f64, x: *const f64, incx: rocblas_int, beta: *const f64, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const f64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const *const f64, x: *const *const f64, incx: rocblas_int, beta: *const f64, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const *const f64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const f64, strideA: rocblas_stride, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const f64, strideA: rocblas_stride, x: *const f64, incx: i64, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, AP: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, y: *const f64, incy: rocblas_int, AP: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, AP: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, y: *const *const f64, incy: rocblas_int, AP: *const *mut f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, AP: *const *mut f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stride_x: rocblas_stride, y: *const f64, incy: rocblas_int, stride_y: rocblas_stride, AP: *mut f64, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, stride_x: rocblas_stride, y: *const f64, incy: i64, stride_y: rocblas_stride, AP: *mut f64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, AP: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, AP: *const *mut f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, AP: *const *mut f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut f64, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dspr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, stride_x: rocblas_stride, AP: *mut f64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, x: *const f64, incx: rocblas_int, beta: *const f64, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const *const f64, lda: rocblas_int, x: *const *const f64, incx: rocblas_int, beta: *const f64, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, A: *const f64, lda: rocblas_int, strideA: rocblas_stride, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsymv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, A: *const f64, lda: i64, strideA: rocblas_stride, x: *const f64, incx: i64, stridex: rocblas_stride, beta: *const f64, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, A: *mut f64, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, y: *const f64, incy: rocblas_int, A: *mut f64, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, A: *mut f64, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, y: *const *const f64, incy: rocblas_int, A: *const *mut f64, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, A: *const *mut f64, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, y: *const f64, incy: rocblas_int, stridey: rocblas_stride, A: *mut f64, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: rocblas_stride, y: *const f64, incy: i64, stridey: rocblas_stride, A: *mut f64, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, A: *mut f64, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, A: *const *mut f64, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, A: *const *mut f64, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, A: *mut f64, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dsyr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: rocblas_stride, A: *mut f64, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f64, lda: rocblas_int, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const f64, lda: rocblas_int, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f64, lda: rocblas_int, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const f64, lda: rocblas_int, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtbsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f64, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const f64, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const f64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const *const f64, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const *const f64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const f64, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtpsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const f64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, lda: rocblas_int, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f64, lda: rocblas_int, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, lda: rocblas_int, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, lda: i64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f64, lda: rocblas_int, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f64, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_dtrsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f64, lda: i64, stride_A: rocblas_stride, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hshgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const rocblas_half, lda: rocblas_int, x: *const *const rocblas_half, incx: rocblas_int, beta: *const f32, y: *const *mut rocblas_half, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hshgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const rocblas_half, lda: i64, x: *const *const rocblas_half, incx: i64, beta: *const f32, y: *const *mut rocblas_half, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hshgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const rocblas_half, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_half, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut rocblas_half, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hshgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const rocblas_half, lda: i64, strideA: rocblas_stride, x: *const rocblas_half, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut rocblas_half, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hssgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const rocblas_half, lda: rocblas_int, x: *const *const rocblas_half, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hssgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const rocblas_half, lda: i64, x: *const *const rocblas_half, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hssgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const rocblas_half, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_half, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_hssgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const rocblas_half, lda: i64, strideA: rocblas_stride, x: *const rocblas_half, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, x: *const f32, incx: rocblas_int, beta: *const f32, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, x: *const *const f32, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, A: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv_strided_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *const f32, incx: rocblas_int, stride_x: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgbmv_strided_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *const f32, incx: i64, stride_x: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, x: *const f32, incx: rocblas_int, beta: *const f32, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, x: *const *const f32, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, strideA: rocblas_stride, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, strideA: rocblas_stride, x: *const f32, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, y: *const f32, incy: rocblas_int, A: *mut f32, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, A: *mut f32, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, y: *const *const f32, incy: rocblas_int, A: *const *mut f32, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, A: *const *mut f32, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, y: *const f32, incy: rocblas_int, stridey: rocblas_stride, A: *mut f32, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sger_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: rocblas_stride, y: *const f32, incy: i64, stridey: rocblas_stride, A: *mut f32, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, x: *const f32, incx: rocblas_int, beta: *const f32, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, x: *const *const f32, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f32, A: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, strideA: rocblas_stride, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const f32, A: *const f32, lda: i64, strideA: rocblas_stride, x: *const f32, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const f32, x: *const f32, incx: rocblas_int, beta: *const f32, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const f32, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const *const f32, x: *const *const f32, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const *const f32, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const f32, strideA: rocblas_stride, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const f32, strideA: rocblas_stride, x: *const f32, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, AP: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, y: *const f32, incy: rocblas_int, AP: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, AP: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, y: *const *const f32, incy: rocblas_int, AP: *const *mut f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, AP: *const *mut f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stride_x: rocblas_stride, y: *const f32, incy: rocblas_int, stride_y: rocblas_stride, AP: *mut f32, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, stride_x: rocblas_stride, y: *const f32, incy: i64, stride_y: rocblas_stride, AP: *mut f32, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, AP: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, AP: *const *mut f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, AP: *const *mut f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut f32, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_sspr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, stride_x: rocblas_stride, AP: *mut f32, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, x: *const f32, incx: rocblas_int, beta: *const f32, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const *const f32, lda: rocblas_int, x: *const *const f32, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, A: *const f32, lda: rocblas_int, strideA: rocblas_stride, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssymv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, A: *const f32, lda: i64, strideA: rocblas_stride, x: *const f32, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, A: *mut f32, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, y: *const f32, incy: rocblas_int, A: *mut f32, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, A: *mut f32, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, y: *const *const f32, incy: rocblas_int, A: *const *mut f32, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, A: *const *mut f32, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, y: *const f32, incy: rocblas_int, stridey: rocblas_stride, A: *mut f32, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: rocblas_stride, y: *const f32, incy: i64, stridey: rocblas_stride, A: *mut f32, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, A: *mut f32, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, A: *const *mut f32, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, A: *const *mut f32, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, A: *mut f32, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ssyr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: rocblas_stride, A: *mut f32, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f32, lda: rocblas_int, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const f32, lda: rocblas_int, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f32, lda: rocblas_int, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const f32, lda: rocblas_int, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stbsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f32, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f32, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const f32, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const f32, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const *const f32, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const *const f32, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const f32, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_stpsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const f32, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, lda: rocblas_int, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f32, lda: rocblas_int, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, lda: rocblas_int, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, lda: i64, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const f32, lda: rocblas_int, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const f32, lda: rocblas_int, stride_A: rocblas_stride, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_strsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const f32, lda: i64, stride_A: rocblas_stride, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tssgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const rocblas_bfloat16, lda: rocblas_int, x: *const *const rocblas_bfloat16, incx: rocblas_int, beta: *const f32, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tssgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const rocblas_bfloat16, lda: i64, x: *const *const rocblas_bfloat16, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tssgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const rocblas_bfloat16, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_bfloat16, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tssgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const rocblas_bfloat16, lda: i64, strideA: rocblas_stride, x: *const rocblas_bfloat16, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tstgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const *const rocblas_bfloat16, lda: rocblas_int, x: *const *const rocblas_bfloat16, incx: rocblas_int, beta: *const f32, y: *const *mut rocblas_bfloat16, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tstgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const *const rocblas_bfloat16, lda: i64, x: *const *const rocblas_bfloat16, incx: i64, beta: *const f32, y: *const *mut rocblas_bfloat16, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tstgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const f32, A: *const rocblas_bfloat16, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_bfloat16, incx: rocblas_int, stridex: rocblas_stride, beta: *const f32, y: *mut rocblas_bfloat16, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_tstgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const f32, A: *const rocblas_bfloat16, lda: i64, strideA: rocblas_stride, x: *const rocblas_bfloat16, incx: i64, stridex: rocblas_stride, beta: *const f32, y: *mut rocblas_bfloat16, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv_strided_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, kl: rocblas_int, ku: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgbmv_strided_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, kl: i64, ku: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv_batched(handle: rocblas_handle, trans: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv_batched_64(handle: rocblas_handle, trans: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv_strided_batched(handle: rocblas_handle, transA: rocblas_operation, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgemv_strided_batched_64(handle: rocblas_handle, transA: rocblas_operation, m: i64, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, strideA: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgerc_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru_strided_batched(handle: rocblas_handle, m: rocblas_int, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zgeru_strided_batched_64(handle: rocblas_handle, m: i64, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, k: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, k: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhemv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const rocblas_double_complex, incx: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stride_y: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const rocblas_double_complex, incx: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const rocblas_double_complex, incx: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const rocblas_double_complex, incx: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zher_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, AP: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, AP: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, AP: *const *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, AP: *const *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, AP: *const rocblas_double_complex, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, AP: *const rocblas_double_complex, stride_A: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const rocblas_double_complex, incx: rocblas_int, AP: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, AP: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, AP: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, AP: *const *mut rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, AP: *const *mut rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stride_y: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const rocblas_double_complex, incx: i64, AP: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const *const rocblas_double_complex, incx: rocblas_int, AP: *const *mut rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const *const rocblas_double_complex, incx: i64, AP: *const *mut rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const f64, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zhpr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const f64, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, AP: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, AP: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, AP: *const *mut rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, AP: *const *mut rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zspr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stride_x: rocblas_stride, AP: *mut rocblas_double_complex, stride_A: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, x: *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const *const rocblas_double_complex, lda: i64, x: *const *const rocblas_double_complex, incx: i64, beta: *const rocblas_double_complex, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsymv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, A: *const rocblas_double_complex, lda: i64, strideA: rocblas_stride, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, beta: *const rocblas_double_complex, y: *mut rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, A: *mut rocblas_double_complex, lda: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr2_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stridey: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, A: *mut rocblas_double_complex, lda: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, A: *const *mut rocblas_double_complex, lda: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, A: *const *mut rocblas_double_complex, lda: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, A: *mut rocblas_double_complex, lda: rocblas_int, strideA: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_zsyr_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, A: *mut rocblas_double_complex, lda: i64, strideA: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_double_complex, lda: i64, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const rocblas_double_complex, lda: i64, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, trans: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_double_complex, lda: i64, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const *const rocblas_double_complex, lda: i64, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, k: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztbsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, k: i64, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, AP: *const rocblas_double_complex, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztpsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, AP: *const rocblas_double_complex, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, lda: i64, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_double_complex, lda: i64, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrmv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, lda: i64, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const *const rocblas_double_complex, lda: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const *const rocblas_double_complex, lda: i64, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv_strided_batched(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: rocblas_int, A: *const rocblas_double_complex, lda: rocblas_int, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-2.html)
    fn rocblas_ztrsv_strided_batched_64(handle: rocblas_handle, uplo: rocblas_fill, transA: rocblas_operation, diag: rocblas_diagonal, n: i64, A: *const rocblas_double_complex, lda: i64, stride_A: rocblas_stride, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}
