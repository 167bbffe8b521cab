// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_bfloat16, incx: rocblas_int, y: *const rocblas_bfloat16, incy: rocblas_int, result: *mut rocblas_bfloat16) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot_64(handle: rocblas_handle, n: i64, x: *const rocblas_bfloat16, incx: i64, y: *const rocblas_bfloat16, incy: i64, result: *mut rocblas_bfloat16) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_bfloat16, incx: rocblas_int, y: *const *const rocblas_bfloat16, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_bfloat16) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_bfloat16, incx: i64, y: *const *const rocblas_bfloat16, incy: i64, batch_count: i64, result: *mut rocblas_bfloat16) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_bfloat16, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_bfloat16, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_bfloat16) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_bfdot_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_bfloat16, incx: i64, stridex: rocblas_stride, y: *const rocblas_bfloat16, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_bfloat16) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *const *const rocblas_float_complex, incx: i64, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_caxpy_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ccopy_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, batch_count: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotc_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, y: *const rocblas_float_complex, incy: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, y: *const rocblas_float_complex, incy: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, y: *const *const rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, y: *const *const rocblas_float_complex, incy: i64, batch_count: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cdotu_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, y: *mut rocblas_float_complex, incy: rocblas_int, c: *const f32, s: *const rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, y: *mut rocblas_float_complex, incy: i64, c: *const f32, s: *const rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, y: *const *mut rocblas_float_complex, incy: rocblas_int, c: *const f32, s: *const rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_float_complex, incx: i64, y: *const *mut rocblas_float_complex, incy: i64, c: *const f32, s: *const rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, c: *const f32, s: *const rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, c: *const f32, s: *const rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg(handle: rocblas_handle, a: *mut rocblas_float_complex, b: *mut rocblas_float_complex, c: *mut f32, s: *mut rocblas_float_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg_64(handle: rocblas_handle, a: *mut rocblas_float_complex, b: *mut rocblas_float_complex, c: *mut f32, s: *mut rocblas_float_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg_batched(handle: rocblas_handle, a: *const *mut rocblas_float_complex, b: *const *mut rocblas_float_complex, c: *const *mut f32, s: *const *mut rocblas_float_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg_batched_64(handle: rocblas_handle, a: *const *mut rocblas_float_complex, b: *const *mut rocblas_float_complex, c: *const *mut f32, s: *const *mut rocblas_float_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg_strided_batched(handle: rocblas_handle, a: *mut rocblas_float_complex, stride_a: rocblas_stride, b: *mut rocblas_float_complex, stride_b: rocblas_stride, c: *mut f32, stride_c: rocblas_stride, s: *mut rocblas_float_complex, stride_s: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_crotg_strided_batched_64(handle: rocblas_handle, a: *mut rocblas_float_complex, stride_a: rocblas_stride, b: *mut rocblas_float_complex, stride_b: rocblas_stride, c: *mut f32, stride_c: rocblas_stride, s: *mut rocblas_float_complex, stride_s: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_float_complex, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, y: *mut rocblas_float_complex, incy: rocblas_int, c: *const f32, s: *const f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, y: *mut rocblas_float_complex, incy: i64, c: *const f32, s: *const f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, y: *const *mut rocblas_float_complex, incy: rocblas_int, c: *const f32, s: *const f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_float_complex, incx: i64, y: *const *mut rocblas_float_complex, incy: i64, c: *const f32, s: *const f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *mut rocblas_float_complex, incy: rocblas_int, stride_y: rocblas_stride, c: *const f32, s: *const f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csrot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, y: *mut rocblas_float_complex, incy: i64, stride_y: rocblas_stride, c: *const f32, s: *const f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *mut rocblas_float_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *mut rocblas_float_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *const *mut rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *const *mut rocblas_float_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *mut rocblas_float_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_csscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *mut rocblas_float_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, y: *mut rocblas_float_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, y: *mut rocblas_float_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_float_complex, incx: rocblas_int, y: *const *mut rocblas_float_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_float_complex, incx: i64, y: *const *mut rocblas_float_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_cswap_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_float_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_float_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dasum_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *const *const f64, incx: rocblas_int, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_daxpy_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: rocblas_stride, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dcopy_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, y: *const f64, incy: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, y: *const f64, incy: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, y: *const *const f64, incy: rocblas_int, batch_count: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, batch_count: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, y: *const f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_ddot_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, y: *const f64, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dnrm2_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, y: *mut f64, incy: rocblas_int, c: *const f64, s: *const f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64, c: *const f64, s: *const f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f64, incx: rocblas_int, y: *const *mut f64, incy: rocblas_int, c: *const f64, s: *const f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f64, incx: i64, y: *const *mut f64, incy: i64, c: *const f64, s: *const f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, y: *mut f64, incy: rocblas_int, stride_y: rocblas_stride, c: *const f64, s: *const f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, stride_x: rocblas_stride, y: *mut f64, incy: i64, stride_y: rocblas_stride, c: *const f64, s: *const f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg(handle: rocblas_handle, a: *mut f64, b: *mut f64, c: *mut f64, s: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg_64(handle: rocblas_handle, a: *mut f64, b: *mut f64, c: *mut f64, s: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg_batched(handle: rocblas_handle, a: *const *mut f64, b: *const *mut f64, c: *const *mut f64, s: *const *mut f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg_batched_64(handle: rocblas_handle, a: *const *mut f64, b: *const *mut f64, c: *const *mut f64, s: *const *mut f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg_strided_batched(handle: rocblas_handle, a: *mut f64, stride_a: rocblas_stride, b: *mut f64, stride_b: rocblas_stride, c: *mut f64, stride_c: rocblas_stride, s: *mut f64, stride_s: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotg_strided_batched_64(handle: rocblas_handle, a: *mut f64, stride_a: rocblas_stride, b: *mut f64, stride_b: rocblas_stride, c: *mut f64, stride_c: rocblas_stride, s: *mut f64, stride_s: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, y: *mut f64, incy: rocblas_int, param: *const f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64, param: *const f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f64, incx: rocblas_int, y: *const *mut f64, incy: rocblas_int, param: *const *const f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f64, incx: i64, y: *const *mut f64, incy: i64, param: *const *const f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, y: *mut f64, incy: rocblas_int, stride_y: rocblas_stride, param: *const f64, stride_param: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotm_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, stride_x: rocblas_stride, y: *mut f64, incy: i64, stride_y: rocblas_stride, param: *const f64, stride_param: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg(handle: rocblas_handle, d1: *mut f64, d2: *mut f64, x1: *mut f64, y1: *const f64, param: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg_64(handle: rocblas_handle, d1: *mut f64, d2: *mut f64, x1: *mut f64, y1: *const f64, param: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg_batched(handle: rocblas_handle, d1: *const *mut f64, d2: *const *mut f64, x1: *const *mut f64, y1: *const *const f64, param: *const *mut f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg_batched_64(handle: rocblas_handle, d1: *const *mut f64, d2: *const *mut f64, x1: *const *mut f64, y1: *const *const f64, param: *const *mut f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg_strided_batched(handle: rocblas_handle, d1: *mut f64, stride_d1: rocblas_stride, d2: *mut f64, stride_d2: rocblas_stride, x1: *mut f64, stride_x1: rocblas_stride, y1: *const f64, stride_y1: rocblas_stride, param: *mut f64, stride_param: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_drotmg_strided_batched_64(handle: rocblas_handle, d1: *mut f64, stride_d1: rocblas_stride, d2: *mut f64, stride_d2: rocblas_stride, x1: *mut f64, stride_x1: rocblas_stride, y1: *const f64, stride_y1: rocblas_stride, param: *mut f64, stride_param: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *mut f64, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *mut f64, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *const *mut f64, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *const *mut f64, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *mut f64, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *mut f64, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, y: *mut f64, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, y: *mut f64, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f64, incx: rocblas_int, y: *const *mut f64, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f64, incx: i64, y: *const *mut f64, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f64, incx: rocblas_int, stridex: rocblas_stride, y: *mut f64, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dswap_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f64, incx: i64, stridex: rocblas_stride, y: *mut f64, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dzasum_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, result: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, result: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_dznrm2_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_half, x: *const rocblas_half, incx: rocblas_int, y: *mut rocblas_half, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_half, x: *const rocblas_half, incx: i64, y: *mut rocblas_half, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_half, x: *const *const rocblas_half, incx: rocblas_int, y: *const *mut rocblas_half, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_half, x: *const *const rocblas_half, incx: i64, y: *const *mut rocblas_half, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_half, x: *const rocblas_half, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_half, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_haxpy_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_half, x: *const rocblas_half, incx: i64, stridex: rocblas_stride, y: *mut rocblas_half, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_half, incx: rocblas_int, y: *const rocblas_half, incy: rocblas_int, result: *mut rocblas_half) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot_64(handle: rocblas_handle, n: i64, x: *const rocblas_half, incx: i64, y: *const rocblas_half, incy: i64, result: *mut rocblas_half) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_half, incx: rocblas_int, y: *const *const rocblas_half, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_half) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_half, incx: i64, y: *const *const rocblas_half, incy: i64, batch_count: i64, result: *mut rocblas_half) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_half, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_half, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_half) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_hdot_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_half, incx: i64, stridex: rocblas_stride, y: *const rocblas_half, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_half) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamax_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_icamin_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamax_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f64, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin_batched_64(handle: rocblas_handle, n: i64, x: *const *const f64, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f64, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_idamin_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f64, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamax_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_isamin_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamax_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_izamin_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, result: *mut i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sasum_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *const *const f32, incx: rocblas_int, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_saxpy_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: rocblas_stride, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scasum_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_float_complex, incx: rocblas_int, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_float_complex, incx: i64, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_float_complex, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scnrm2_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_float_complex, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_scopy_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, y: *const f32, incy: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, y: *const f32, incy: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, y: *const *const f32, incy: rocblas_int, batch_count: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, batch_count: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, y: *const f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sdot_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, y: *const f32, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, result: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, result: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const f32, incx: rocblas_int, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2_batched_64(handle: rocblas_handle, n: i64, x: *const *const f32, incx: i64, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const f32, incx: rocblas_int, stridex: rocblas_stride, batch_count: rocblas_int, results: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_snrm2_strided_batched_64(handle: rocblas_handle, n: i64, x: *const f32, incx: i64, stridex: rocblas_stride, batch_count: i64, results: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, y: *mut f32, incy: rocblas_int, c: *const f32, s: *const f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64, c: *const f32, s: *const f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f32, incx: rocblas_int, y: *const *mut f32, incy: rocblas_int, c: *const f32, s: *const f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f32, incx: i64, y: *const *mut f32, incy: i64, c: *const f32, s: *const f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, y: *mut f32, incy: rocblas_int, stride_y: rocblas_stride, c: *const f32, s: *const f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, stride_x: rocblas_stride, y: *mut f32, incy: i64, stride_y: rocblas_stride, c: *const f32, s: *const f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg(handle: rocblas_handle, a: *mut f32, b: *mut f32, c: *mut f32, s: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg_64(handle: rocblas_handle, a: *mut f32, b: *mut f32, c: *mut f32, s: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg_batched(handle: rocblas_handle, a: *const *mut f32, b: *const *mut f32, c: *const *mut f32, s: *const *mut f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg_batched_64(handle: rocblas_handle, a: *const *mut f32, b: *const *mut f32, c: *const *mut f32, s: *const *mut f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg_strided_batched(handle: rocblas_handle, a: *mut f32, stride_a: rocblas_stride, b: *mut f32, stride_b: rocblas_stride, c: *mut f32, stride_c: rocblas_stride, s: *mut f32, stride_s: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotg_strided_batched_64(handle: rocblas_handle, a: *mut f32, stride_a: rocblas_stride, b: *mut f32, stride_b: rocblas_stride, c: *mut f32, stride_c: rocblas_stride, s: *mut f32, stride_s: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, y: *mut f32, incy: rocblas_int, param: *const f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64, param: *const f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f32, incx: rocblas_int, y: *const *mut f32, incy: rocblas_int, param: *const *const f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f32, incx: i64, y: *const *mut f32, incy: i64, param: *const *const f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, y: *mut f32, incy: rocblas_int, stride_y: rocblas_stride, param: *const f32, stride_param: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotm_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, stride_x: rocblas_stride, y: *mut f32, incy: i64, stride_y: rocblas_stride, param: *const f32, stride_param: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg(handle: rocblas_handle, d1: *mut f32, d2: *mut f32, x1: *mut f32, y1: *const f32, param: *mut f32) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg_64(handle: rocblas_handle, d1: *mut f32, d2: *mut f32, x1: *mut f32, y1: *const f32, param: *mut f32) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg_batched(handle: rocblas_handle, d1: *const *mut f32, d2: *const *mut f32, x1: *const *mut f32, y1: *const *const f32, param: *const *mut f32, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg_batched_64(handle: rocblas_handle, d1: *const *mut f32, d2: *const *mut f32, x1: *const *mut f32, y1: *const *const f32, param: *const *mut f32, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg_strided_batched(handle: rocblas_handle, d1: *mut f32, stride_d1: rocblas_stride, d2: *mut f32, stride_d2: rocblas_stride, x1: *mut f32, stride_x1: rocblas_stride, y1: *const f32, stride_y1: rocblas_stride, param: *mut f32, stride_param: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_srotmg_strided_batched_64(handle: rocblas_handle, d1: *mut f32, stride_d1: rocblas_stride, d2: *mut f32, stride_d2: rocblas_stride, x1: *mut f32, stride_x1: rocblas_stride, y1: *const f32, stride_y1: rocblas_stride, param: *mut f32, stride_param: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *mut f32, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *mut f32, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *const *mut f32, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *const *mut f32, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f32, x: *mut f32, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f32, x: *mut f32, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, y: *mut f32, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, y: *mut f32, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut f32, incx: rocblas_int, y: *const *mut f32, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap_batched_64(handle: rocblas_handle, n: i64, x: *const *mut f32, incx: i64, y: *const *mut f32, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut f32, incx: rocblas_int, stridex: rocblas_stride, y: *mut f32, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_sswap_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut f32, incx: i64, stridex: rocblas_stride, y: *mut f32, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *const *const rocblas_double_complex, incx: i64, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zaxpy_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zcopy_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, batch_count: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotc_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, y: *const rocblas_double_complex, incy: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, y: *const rocblas_double_complex, incy: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu_batched(handle: rocblas_handle, n: rocblas_int, x: *const *const rocblas_double_complex, incx: rocblas_int, y: *const *const rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu_batched_64(handle: rocblas_handle, n: i64, x: *const *const rocblas_double_complex, incx: i64, y: *const *const rocblas_double_complex, incy: i64, batch_count: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *const rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int, result: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdotu_strided_batched_64(handle: rocblas_handle, n: i64, x: *const rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *const rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64, result: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, y: *mut rocblas_double_complex, incy: rocblas_int, c: *const f64, s: *const f64) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, y: *mut rocblas_double_complex, incy: i64, c: *const f64, s: *const f64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, y: *const *mut rocblas_double_complex, incy: rocblas_int, c: *const f64, s: *const f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_double_complex, incx: i64, y: *const *mut rocblas_double_complex, incy: i64, c: *const f64, s: *const f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, c: *const f64, s: *const f64, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdrot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, c: *const f64, s: *const f64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const f64, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zdscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const f64, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, y: *mut rocblas_double_complex, incy: rocblas_int, c: *const f64, s: *const rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, y: *mut rocblas_double_complex, incy: i64, c: *const f64, s: *const rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, y: *const *mut rocblas_double_complex, incy: rocblas_int, c: *const f64, s: *const rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_double_complex, incx: i64, y: *const *mut rocblas_double_complex, incy: i64, c: *const f64, s: *const rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, y: *mut rocblas_double_complex, incy: rocblas_int, stride_y: rocblas_stride, c: *const f64, s: *const rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrot_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, y: *mut rocblas_double_complex, incy: i64, stride_y: rocblas_stride, c: *const f64, s: *const rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg(handle: rocblas_handle, a: *mut rocblas_double_complex, b: *mut rocblas_double_complex, c: *mut f64, s: *mut rocblas_double_complex) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg_64(handle: rocblas_handle, a: *mut rocblas_double_complex, b: *mut rocblas_double_complex, c: *mut f64, s: *mut rocblas_double_complex) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg_batched(handle: rocblas_handle, a: *const *mut rocblas_double_complex, b: *const *mut rocblas_double_complex, c: *const *mut f64, s: *const *mut rocblas_double_complex, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg_batched_64(handle: rocblas_handle, a: *const *mut rocblas_double_complex, b: *const *mut rocblas_double_complex, c: *const *mut f64, s: *const *mut rocblas_double_complex, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg_strided_batched(handle: rocblas_handle, a: *mut rocblas_double_complex, stride_a: rocblas_stride, b: *mut rocblas_double_complex, stride_b: rocblas_stride, c: *mut f64, stride_c: rocblas_stride, s: *mut rocblas_double_complex, stride_s: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zrotg_strided_batched_64(handle: rocblas_handle, a: *mut rocblas_double_complex, stride_a: rocblas_stride, b: *mut rocblas_double_complex, stride_b: rocblas_stride, c: *mut f64, stride_c: rocblas_stride, s: *mut rocblas_double_complex, stride_s: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *const *mut rocblas_double_complex, incx: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal_strided_batched(handle: rocblas_handle, n: rocblas_int, alpha: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: rocblas_int, stride_x: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zscal_strided_batched_64(handle: rocblas_handle, n: i64, alpha: *const rocblas_double_complex, x: *mut rocblas_double_complex, incx: i64, stride_x: rocblas_stride, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, y: *mut rocblas_double_complex, incy: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, y: *mut rocblas_double_complex, incy: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap_batched(handle: rocblas_handle, n: rocblas_int, x: *const *mut rocblas_double_complex, incx: rocblas_int, y: *const *mut rocblas_double_complex, incy: rocblas_int, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap_batched_64(handle: rocblas_handle, n: i64, x: *const *mut rocblas_double_complex, incx: i64, y: *const *mut rocblas_double_complex, incy: i64, batch_count: i64) -> rocblas_status;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap_strided_batched(handle: rocblas_handle, n: rocblas_int, x: *mut rocblas_double_complex, incx: rocblas_int, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: rocblas_int, stridey: rocblas_stride, batch_count: rocblas_int) -> rocblas_status;
}

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/rocBLAS/en/latest/reference/level-1.html)
    fn rocblas_zswap_strided_batched_64(handle: rocblas_handle, n: i64, x: *mut rocblas_double_complex, incx: i64, stridex: rocblas_stride, y: *mut rocblas_double_complex, incy: i64, stridey: rocblas_stride, batch_count: i64) -> rocblas_status;
}
