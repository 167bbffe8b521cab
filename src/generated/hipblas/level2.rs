// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_14 at 1226
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1227
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1228
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 18
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 812
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1229
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvStridedBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1230
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 19
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmvStridedBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 813
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_14 at 1231
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmv_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_14 at 20
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgbmv_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_14 at 814
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 1247
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1248
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1249
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 30
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 815
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 1250
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1251
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 31
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemvStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 816
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 1252
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemv_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 32
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemv_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 817
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgerc(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1256
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1257
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1258
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 36
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 818
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1259
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1260
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 37
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgercStridedBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 819
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgerc_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1261
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgerc_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 38
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgerc_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 820
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeru(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1262
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1263
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1264
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 39
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 821
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1265
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1266
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 40
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeruStridedBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 822
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeru_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1267
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeru_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 41
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeru_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 823
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 1275
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1276
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1277
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 49
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 824
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 1278
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1279
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 50
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 825
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 1280
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 51
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChbmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 826
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 1287
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1288
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1289
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 55
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 827
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1290
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1291
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 56
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 828
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 1292
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 57
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 829
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 1293
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1294
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1295
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1296
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 58
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 830
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1297
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1298
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 59
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 831
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1299
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 60
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 832
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1306
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1307
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 64
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 833
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1308
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1309
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 65
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 834
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 1310
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 66
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 835
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_10 at 1323
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1324
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1325
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 73
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 836
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1326
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1327
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 74
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 837
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_10 at 1328
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_10 at 75
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_10 at 838
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 1329
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_9 at 1330
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1331
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1332
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 76
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 839
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1333
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1334
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 77
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 840
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_9 at 1335
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_9 at 78
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_9 at 841
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1336
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 1337
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 79
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 842
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1338
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1339
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 80
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChprStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 843
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 1340
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const hipComplex, incx: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 81
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChpr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const hipComplex, incx: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 844
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCspr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 1359
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1360
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 1361
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 91
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 845
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1362
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1363
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 92
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsprStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 846
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCspr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 1364
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCspr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 93
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCspr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, AP: *mut hipComplex) -> hipblasStatus_t;
    takes_7 at 847
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 1389
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1390
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1391
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, beta: *const hipComplex, y: *const *mut hipComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 106
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, beta: *const hipComplex, y: *const *mut hipComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 848
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1392
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1393
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 107
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, beta: *const hipComplex, y: *mut hipComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 849
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 1394
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, beta: *const hipComplex, y: *mut hipComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 108
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, beta: *const hipComplex, y: *mut hipComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 850
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 1395
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1396
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1397
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1398
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, y: *const *const hipComplex, incy: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 109
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, y: *const *const hipComplex, incy: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 851
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1399
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1400
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, y: *const hipComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 110
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, y: *const hipComplex, incy: i64, stridey: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 852
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1401
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, y: *const hipComplex, incy: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 111
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, y: *const hipComplex, incy: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 853
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1408
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1409
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const *const hipComplex, incx: c_int, AP: *const *mut hipComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 115
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const *const hipComplex, incx: i64, AP: *const *mut hipComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 854
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1410
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1411
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 116
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, stridex: hipblasStride, AP: *mut hipComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 855
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 1412
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipComplex, x: *const hipComplex, incx: c_int, AP: *mut hipComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 117
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipComplex, x: *const hipComplex, incx: i64, AP: *mut hipComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 856
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 1425
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1426
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1427
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 124
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 857
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1428
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1429
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 125
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 858
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 1430
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 126
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 859
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 1431
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1432
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1433
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 127
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 860
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1434
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1435
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 128
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 861
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 1436
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 129
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtbsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 862
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 1437
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1438
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1439
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 130
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 863
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1440
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1441
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 131
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 864
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 1442
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 132
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 865
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 1443
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1444
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1445
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 133
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 866
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1446
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1447
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 134
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 867
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 1448
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 135
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtpsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 868
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 1455
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1456
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1457
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 139
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 869
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1458
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1459
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 140
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 870
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 1460
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 141
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 871
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 1467
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1468
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1469
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *mut hipComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 145
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *mut hipComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 872
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1470
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1471
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *mut hipComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 146
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *mut hipComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 873
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 1472
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, x: *mut hipComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 147
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipComplex, lda: i64, x: *mut hipComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 874
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f64, AP: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int) -> hipblasStatus_t;
    takes_14 at 367
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, x: *const *const f64, incx: c_int, beta: *const f64, y: *const *mut f64, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 368
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, AP: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 953
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmvStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 369
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmvStridedBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 954
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgbmv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f64, AP: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> hipblasStatus_t;
    takes_14 at 955
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int) -> hipblasStatus_t;
    takes_12 at 379
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, x: *const *const f64, incx: c_int, beta: *const f64, y: *const *mut f64, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 380
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 956
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemvStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 381
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemvStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 957
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> hipblasStatus_t;
    takes_12 at 958
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDger(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, y: *const f64, incy: c_int, AP: *mut f64, lda: c_int) -> hipblasStatus_t;
    takes_10 at 385
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgerBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f64, x: *const *const f64, incx: c_int, y: *const *const f64, incy: c_int, AP: *const *mut f64, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 386
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgerBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, AP: *const *mut f64, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 959
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgerStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, stridex: hipblasStride, y: *const f64, incy: c_int, stridey: hipblasStride, AP: *mut f64, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 387
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgerStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: hipblasStride, y: *const f64, incy: i64, stridey: hipblasStride, AP: *mut f64, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 960
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDger_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, AP: *mut f64, lda: i64) -> hipblasStatus_t;
    takes_10 at 961
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int) -> hipblasStatus_t;
    takes_12 at 410
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, x: *const *const f64, incx: c_int, beta: *const f64, y: *const *mut f64, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 411
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f64, AP: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 962
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 412
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 963
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> hipblasStatus_t;
    takes_12 at 964
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const f64, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int) -> hipblasStatus_t;
    takes_10 at 416
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const *const f64, x: *const *const f64, incx: c_int, beta: *const f64, y: *const *mut f64, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 417
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const *const f64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 965
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const f64, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 418
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const f64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 966
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const f64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> hipblasStatus_t;
    takes_10 at 967
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, AP: *mut f64) -> hipblasStatus_t;
    takes_7 at 419
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, y: *const f64, incy: c_int, AP: *mut f64) -> hipblasStatus_t;
    takes_9 at 420
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const f64, incx: c_int, y: *const *const f64, incy: c_int, AP: *const *mut f64, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 421
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, AP: *const *mut f64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 968
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, stridex: hipblasStride, y: *const f64, incy: c_int, stridey: hipblasStride, AP: *mut f64, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 422
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: hipblasStride, y: *const f64, incy: i64, stridey: hipblasStride, AP: *mut f64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 969
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, AP: *mut f64) -> hipblasStatus_t;
    takes_9 at 970
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const f64, incx: c_int, AP: *const *mut f64, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 423
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, AP: *const *mut f64, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 971
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, stridex: hipblasStride, AP: *mut f64, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 424
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: hipblasStride, AP: *mut f64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 972
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDspr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, AP: *mut f64) -> hipblasStatus_t;
    takes_7 at 973
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, x: *const f64, incx: c_int, beta: *const f64, y: *mut f64, incy: c_int) -> hipblasStatus_t;
    takes_11 at 431
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, x: *const *const f64, incx: c_int, beta: *const f64, y: *const *mut f64, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 432
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const *const f64, lda: i64, x: *const *const f64, incx: i64, beta: *const f64, y: *const *mut f64, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 974
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 433
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, beta: *const f64, y: *mut f64, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 975
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, AP: *const f64, lda: i64, x: *const f64, incx: i64, beta: *const f64, y: *mut f64, incy: i64) -> hipblasStatus_t;
    takes_11 at 976
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, AP: *mut f64, lda: c_int) -> hipblasStatus_t;
    takes_8 at 434
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, y: *const f64, incy: c_int, AP: *mut f64, lda: c_int) -> hipblasStatus_t;
    takes_10 at 435
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const f64, incx: c_int, y: *const *const f64, incy: c_int, AP: *const *mut f64, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 436
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, y: *const *const f64, incy: i64, AP: *const *mut f64, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 977
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, stridex: hipblasStride, y: *const f64, incy: c_int, stridey: hipblasStride, AP: *mut f64, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 437
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: hipblasStride, y: *const f64, incy: i64, stridey: hipblasStride, AP: *mut f64, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 978
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, y: *const f64, incy: i64, AP: *mut f64, lda: i64) -> hipblasStatus_t;
    takes_10 at 979
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const f64, incx: c_int, AP: *const *mut f64, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 441
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const f64, incx: i64, AP: *const *mut f64, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 980
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const f64, incx: c_int, stridex: hipblasStride, AP: *mut f64, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 442
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, stridex: hipblasStride, AP: *mut f64, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 981
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const f64, incx: i64, AP: *mut f64, lda: i64) -> hipblasStatus_t;
    takes_8 at 982
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f64, lda: c_int, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_10 at 449
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const f64, lda: c_int, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 450
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 983
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 451
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 984
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f64, lda: i64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_10 at 985
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f64, lda: c_int, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_10 at 452
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const f64, lda: c_int, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 453
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 986
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 454
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 987
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtbsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f64, lda: i64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_10 at 988
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_8 at 455
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f64, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 456
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 989
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 457
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 990
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_8 at 991
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_8 at 458
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f64, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 459
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 992
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 460
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 993
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtpsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_8 at 994
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_9 at 464
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f64, lda: c_int, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 465
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 995
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 466
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 996
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, lda: i64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_9 at 997
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, x: *mut f64, incx: c_int) -> hipblasStatus_t;
    takes_9 at 470
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f64, lda: c_int, x: *const *mut f64, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 471
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f64, lda: i64, x: *const *mut f64, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 998
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *mut f64, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 472
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *mut f64, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 999
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f64, lda: i64, x: *mut f64, incx: i64) -> hipblasStatus_t;
    takes_9 at 1000
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f32, AP: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int) -> hipblasStatus_t;
    takes_14 at 526
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, x: *const *const f32, incx: c_int, beta: *const f32, y: *const *mut f32, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 527
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, AP: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1001
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmvStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 528
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmvStridedBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1002
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgbmv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const f32, AP: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> hipblasStatus_t;
    takes_14 at 1003
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int) -> hipblasStatus_t;
    takes_12 at 538
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, x: *const *const f32, incx: c_int, beta: *const f32, y: *const *mut f32, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 539
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1004
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemvStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 540
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemvStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1005
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> hipblasStatus_t;
    takes_12 at 1006
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSger(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, y: *const f32, incy: c_int, AP: *mut f32, lda: c_int) -> hipblasStatus_t;
    takes_10 at 544
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgerBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f32, x: *const *const f32, incx: c_int, y: *const *const f32, incy: c_int, AP: *const *mut f32, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 545
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgerBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, AP: *const *mut f32, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1007
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgerStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, stridex: hipblasStride, y: *const f32, incy: c_int, stridey: hipblasStride, AP: *mut f32, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 546
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgerStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: hipblasStride, y: *const f32, incy: i64, stridey: hipblasStride, AP: *mut f32, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1008
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSger_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, AP: *mut f32, lda: i64) -> hipblasStatus_t;
    takes_10 at 1009
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int) -> hipblasStatus_t;
    takes_12 at 569
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, x: *const *const f32, incx: c_int, beta: *const f32, y: *const *mut f32, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 570
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f32, AP: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1010
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 571
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1011
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> hipblasStatus_t;
    takes_12 at 1012
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const f32, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int) -> hipblasStatus_t;
    takes_10 at 575
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const *const f32, x: *const *const f32, incx: c_int, beta: *const f32, y: *const *mut f32, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 576
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const *const f32, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1013
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const f32, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 577
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const f32, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1014
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const f32, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> hipblasStatus_t;
    takes_10 at 1015
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, AP: *mut f32) -> hipblasStatus_t;
    takes_7 at 578
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, y: *const f32, incy: c_int, AP: *mut f32) -> hipblasStatus_t;
    takes_9 at 579
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const f32, incx: c_int, y: *const *const f32, incy: c_int, AP: *const *mut f32, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 580
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, AP: *const *mut f32, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1016
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, stridex: hipblasStride, y: *const f32, incy: c_int, stridey: hipblasStride, AP: *mut f32, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 581
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: hipblasStride, y: *const f32, incy: i64, stridey: hipblasStride, AP: *mut f32, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1017
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, AP: *mut f32) -> hipblasStatus_t;
    takes_9 at 1018
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const f32, incx: c_int, AP: *const *mut f32, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 582
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, AP: *const *mut f32, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 1019
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, stridex: hipblasStride, AP: *mut f32, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 583
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: hipblasStride, AP: *mut f32, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1020
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSspr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, AP: *mut f32) -> hipblasStatus_t;
    takes_7 at 1021
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, x: *const f32, incx: c_int, beta: *const f32, y: *mut f32, incy: c_int) -> hipblasStatus_t;
    takes_11 at 590
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, x: *const *const f32, incx: c_int, beta: *const f32, y: *const *mut f32, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 591
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const *const f32, lda: i64, x: *const *const f32, incx: i64, beta: *const f32, y: *const *mut f32, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1022
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 592
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, beta: *const f32, y: *mut f32, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1023
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, AP: *const f32, lda: i64, x: *const f32, incx: i64, beta: *const f32, y: *mut f32, incy: i64) -> hipblasStatus_t;
    takes_11 at 1024
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, AP: *mut f32, lda: c_int) -> hipblasStatus_t;
    takes_8 at 593
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, y: *const f32, incy: c_int, AP: *mut f32, lda: c_int) -> hipblasStatus_t;
    takes_10 at 594
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const f32, incx: c_int, y: *const *const f32, incy: c_int, AP: *const *mut f32, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 595
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, y: *const *const f32, incy: i64, AP: *const *mut f32, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1025
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, stridex: hipblasStride, y: *const f32, incy: c_int, stridey: hipblasStride, AP: *mut f32, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 596
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: hipblasStride, y: *const f32, incy: i64, stridey: hipblasStride, AP: *mut f32, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1026
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, y: *const f32, incy: i64, AP: *mut f32, lda: i64) -> hipblasStatus_t;
    takes_10 at 1027
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const *const f32, incx: c_int, AP: *const *mut f32, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 600
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const *const f32, incx: i64, AP: *const *mut f32, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1028
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f32, x: *const f32, incx: c_int, stridex: hipblasStride, AP: *mut f32, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 601
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, stridex: hipblasStride, AP: *mut f32, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1029
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f32, x: *const f32, incx: i64, AP: *mut f32, lda: i64) -> hipblasStatus_t;
    takes_8 at 1030
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f32, lda: c_int, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_10 at 609
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const f32, lda: c_int, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 610
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1031
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 611
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f32, lda: i64, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1032
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f32, lda: i64, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_10 at 1033
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f32, lda: c_int, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_10 at 612
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const f32, lda: c_int, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 613
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1034
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 614
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f32, lda: i64, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1035
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStbsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const f32, lda: i64, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_10 at 1036
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_8 at 615
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f32, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 616
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f32, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1037
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 617
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1038
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_8 at 1039
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_8 at 618
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f32, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 619
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f32, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1040
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 620
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1041
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStpsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_8 at 1042
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_9 at 624
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f32, lda: c_int, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 625
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1043
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 626
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, lda: i64, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1044
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, lda: i64, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_9 at 1045
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, x: *mut f32, incx: c_int) -> hipblasStatus_t;
    takes_9 at 630
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f32, lda: c_int, x: *const *mut f32, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 631
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const f32, lda: i64, x: *const *mut f32, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1046
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *mut f32, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 632
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, lda: i64, strideA: hipblasStride, x: *mut f32, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1047
}

#[cfg(rocm_since = "6.2.4")]
function! {
    /// ROCm 6.2.4 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const f32, lda: i64, x: *mut f32, incx: i64) -> hipblasStatus_t;
    takes_9 at 1048
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_14 at 1612
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1613
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1614
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 220
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 890
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1615
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvStridedBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1616
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 221
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmvStridedBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 891
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_14 at 1617
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmv_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, kl: c_int, ku: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_14 at 222
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgbmv_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, kl: i64, ku: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_14 at 892
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemv(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 1633
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1634
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvBatched_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1635
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 232
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvBatched_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 893
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 1636
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1637
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 233
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemvStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 894
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemv_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 1638
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemv_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 234
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemv_v2_64(handle: hipblasHandle_t, trans: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 895
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgerc(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1642
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1643
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1644
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 238
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 896
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1645
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1646
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 239
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgercStridedBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 897
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgerc_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1647
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgerc_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 240
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgerc_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 898
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeru(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1648
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1649
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1650
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 241
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 899
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1651
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruStridedBatched_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1652
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 242
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeruStridedBatched_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 900
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeru_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1653
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeru_v2(handle: hipblasHandle_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 243
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeru_v2_64(handle: hipblasHandle_t, m: i64, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 901
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 1661
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1662
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1663
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 251
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 902
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 1664
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 1665
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_16 at 252
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_16 at 903
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 1666
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_12 at 253
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhbmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_12 at 904
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 1673
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1674
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1675
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 257
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 905
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1676
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1677
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 258
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 906
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 1678
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 259
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 907
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 1679
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1680
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1681
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1682
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 260
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 908
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1683
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1684
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 261
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 909
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1685
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 262
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 910
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1692
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1693
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 266
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 911
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1694
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1695
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 267
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 912
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 1696
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 268
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 913
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_10 at 1709
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1710
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1711
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 275
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 914
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1712
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1713
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 276
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 915
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_10 at 1714
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_10 at 277
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_10 at 916
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 1715
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_9 at 1716
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1717
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1718
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 278
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 917
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1719
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1720
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 279
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 918
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_9 at 1721
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_9 at 280
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_9 at 919
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1722
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 1723
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 281
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 920
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1724
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1725
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 282
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhprStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 921
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 1726
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const f64, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 283
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhpr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const f64, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 922
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZspr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 1745
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1746
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 1747
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 293
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, batchCount: i64) -> hipblasStatus_t;
    takes_8 at 923
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1748
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1749
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 294
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsprStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 924
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZspr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 1750
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZspr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 295
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZspr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex) -> hipblasStatus_t;
    takes_7 at 925
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 1763
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1764
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1765
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 302
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *const *mut hipDoubleComplex, incy: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 926
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1766
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1767
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int, stridey: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 303
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64, stridey: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 927
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 1768
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: c_int) -> hipblasStatus_t;
    takes_11 at 304
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, beta: *const hipDoubleComplex, y: *mut hipDoubleComplex, incy: i64) -> hipblasStatus_t;
    takes_11 at 928
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 1769
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 1770
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2Batched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1771
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2Batched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1772
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2Batched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, y: *const *const hipDoubleComplex, incy: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 305
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2Batched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, y: *const *const hipDoubleComplex, incy: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 929
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2StridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1773
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2StridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1774
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2StridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, y: *const hipDoubleComplex, incy: c_int, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 306
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2StridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, y: *const hipDoubleComplex, incy: i64, stridey: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 930
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 1775
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, y: *const hipDoubleComplex, incy: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_10 at 307
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, y: *const hipDoubleComplex, incy: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_10 at 931
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1782
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1783
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: c_int, AP: *const *mut hipDoubleComplex, lda: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 311
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const *const hipDoubleComplex, incx: i64, AP: *const *mut hipDoubleComplex, lda: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 932
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1784
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1785
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 312
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, AP: *mut hipDoubleComplex, lda: i64, strideA: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 933
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 1786
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: c_int, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: c_int, AP: *mut hipDoubleComplex, lda: c_int) -> hipblasStatus_t;
    takes_8 at 313
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, n: i64, alpha: *const hipDoubleComplex, x: *const hipDoubleComplex, incx: i64, AP: *mut hipDoubleComplex, lda: i64) -> hipblasStatus_t;
    takes_8 at 934
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 1799
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1800
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1801
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 320
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 935
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1802
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1803
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 321
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 936
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 1804
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 322
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 937
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 1805
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1806
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1807
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 323
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 938
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1808
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1809
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 324
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 939
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 1810
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, k: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_10 at 325
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtbsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, k: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_10 at 940
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 1811
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1812
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1813
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 326
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 941
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1814
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1815
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 327
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 942
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 1816
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 328
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 943
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 1817
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1818
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 1819
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 329
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_9 at 944
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1820
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1821
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 330
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 945
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 1822
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_8 at 331
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtpsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_8 at 946
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 1829
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1830
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1831
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 335
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 947
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1832
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1833
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 336
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 948
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 1834
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 337
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 949
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsv(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 1841
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1842
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 1843
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *mut hipDoubleComplex, incx: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 341
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *mut hipDoubleComplex, incx: i64, batchCount: i64) -> hipblasStatus_t;
    takes_10 at 950
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1844
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1845
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: c_int, stridex: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 342
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsvStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *mut hipDoubleComplex, incx: i64, stridex: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 951
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsv_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 1846
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsv_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *mut hipDoubleComplex, incx: c_int) -> hipblasStatus_t;
    takes_9 at 343
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsv_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *mut hipDoubleComplex, incx: i64) -> hipblasStatus_t;
    takes_9 at 952
}

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgbmv_v2 as hipblasCgbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgbmvBatched_v2 as hipblasCgbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgbmvBatched_v2_64 as hipblasCgbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgbmvStridedBatched_v2 as hipblasCgbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgbmvStridedBatched_v2_64 as hipblasCgbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgbmv_v2_64 as hipblasCgbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemv_v2 as hipblasCgemv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemvBatched_v2 as hipblasCgemvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemvBatched_v2_64 as hipblasCgemvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemvStridedBatched_v2 as hipblasCgemvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemvStridedBatched_v2_64 as hipblasCgemvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemv_v2_64 as hipblasCgemv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgerc_v2 as hipblasCgerc;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgercBatched_v2 as hipblasCgercBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgercBatched_v2_64 as hipblasCgercBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgercStridedBatched_v2 as hipblasCgercStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgercStridedBatched_v2_64 as hipblasCgercStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgerc_v2_64 as hipblasCgerc_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeru_v2 as hipblasCgeru;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeruBatched_v2 as hipblasCgeruBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeruBatched_v2_64 as hipblasCgeruBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeruStridedBatched_v2 as hipblasCgeruStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeruStridedBatched_v2_64 as hipblasCgeruStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeru_v2_64 as hipblasCgeru_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChbmv_v2 as hipblasChbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChbmvBatched_v2 as hipblasChbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChbmvBatched_v2_64 as hipblasChbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChbmvStridedBatched_v2 as hipblasChbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChbmvStridedBatched_v2_64 as hipblasChbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChbmv_v2_64 as hipblasChbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemv_v2 as hipblasChemv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemvBatched_v2 as hipblasChemvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemvBatched_v2_64 as hipblasChemvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemvStridedBatched_v2 as hipblasChemvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemvStridedBatched_v2_64 as hipblasChemvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemv_v2_64 as hipblasChemv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher_v2 as hipblasCher;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2_v2 as hipblasCher2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2Batched_v2 as hipblasCher2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2Batched_v2_64 as hipblasCher2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2StridedBatched_v2 as hipblasCher2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2StridedBatched_v2_64 as hipblasCher2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2_v2_64 as hipblasCher2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherBatched_v2 as hipblasCherBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherBatched_v2_64 as hipblasCherBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherStridedBatched_v2 as hipblasCherStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherStridedBatched_v2_64 as hipblasCherStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher_v2_64 as hipblasCher_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpmv_v2 as hipblasChpmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpmvBatched_v2 as hipblasChpmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpmvBatched_v2_64 as hipblasChpmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpmvStridedBatched_v2 as hipblasChpmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpmvStridedBatched_v2_64 as hipblasChpmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpmv_v2_64 as hipblasChpmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpr_v2 as hipblasChpr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpr2_v2 as hipblasChpr2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpr2Batched_v2 as hipblasChpr2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpr2Batched_v2_64 as hipblasChpr2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChpr2StridedBatched_v2 as hipblasChpr2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpr2StridedBatched_v2_64 as hipblasChpr2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpr2_v2_64 as hipblasChpr2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChprBatched_v2 as hipblasChprBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChprBatched_v2_64 as hipblasChprBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChprStridedBatched_v2 as hipblasChprStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChprStridedBatched_v2_64 as hipblasChprStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasChpr_v2_64 as hipblasChpr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCspr_v2 as hipblasCspr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsprBatched_v2 as hipblasCsprBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsprBatched_v2_64 as hipblasCsprBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsprStridedBatched_v2 as hipblasCsprStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsprStridedBatched_v2_64 as hipblasCsprStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCspr_v2_64 as hipblasCspr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymv_v2 as hipblasCsymv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymvBatched_v2 as hipblasCsymvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymvBatched_v2_64 as hipblasCsymvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymvStridedBatched_v2 as hipblasCsymvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymvStridedBatched_v2_64 as hipblasCsymvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymv_v2_64 as hipblasCsymv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr_v2 as hipblasCsyr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2_v2 as hipblasCsyr2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2Batched_v2 as hipblasCsyr2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2Batched_v2_64 as hipblasCsyr2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2StridedBatched_v2 as hipblasCsyr2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2StridedBatched_v2_64 as hipblasCsyr2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2_v2_64 as hipblasCsyr2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrBatched_v2 as hipblasCsyrBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrBatched_v2_64 as hipblasCsyrBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrStridedBatched_v2 as hipblasCsyrStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrStridedBatched_v2_64 as hipblasCsyrStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr_v2_64 as hipblasCsyr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbmv_v2 as hipblasCtbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbmvBatched_v2 as hipblasCtbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbmvBatched_v2_64 as hipblasCtbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbmvStridedBatched_v2 as hipblasCtbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbmvStridedBatched_v2_64 as hipblasCtbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbmv_v2_64 as hipblasCtbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbsv_v2 as hipblasCtbsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbsvBatched_v2 as hipblasCtbsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbsvBatched_v2_64 as hipblasCtbsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtbsvStridedBatched_v2 as hipblasCtbsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbsvStridedBatched_v2_64 as hipblasCtbsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtbsv_v2_64 as hipblasCtbsv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpmv_v2 as hipblasCtpmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpmvBatched_v2 as hipblasCtpmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpmvBatched_v2_64 as hipblasCtpmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpmvStridedBatched_v2 as hipblasCtpmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpmvStridedBatched_v2_64 as hipblasCtpmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpmv_v2_64 as hipblasCtpmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpsv_v2 as hipblasCtpsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpsvBatched_v2 as hipblasCtpsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpsvBatched_v2_64 as hipblasCtpsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtpsvStridedBatched_v2 as hipblasCtpsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpsvStridedBatched_v2_64 as hipblasCtpsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtpsv_v2_64 as hipblasCtpsv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmv_v2 as hipblasCtrmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmvBatched_v2 as hipblasCtrmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmvBatched_v2_64 as hipblasCtrmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmvStridedBatched_v2 as hipblasCtrmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmvStridedBatched_v2_64 as hipblasCtrmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmv_v2_64 as hipblasCtrmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsv_v2 as hipblasCtrsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsvBatched_v2 as hipblasCtrsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsvBatched_v2_64 as hipblasCtrsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsvStridedBatched_v2 as hipblasCtrsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsvStridedBatched_v2_64 as hipblasCtrsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsv_v2_64 as hipblasCtrsv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgbmv_v2 as hipblasZgbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgbmvBatched_v2 as hipblasZgbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgbmvBatched_v2_64 as hipblasZgbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgbmvStridedBatched_v2 as hipblasZgbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgbmvStridedBatched_v2_64 as hipblasZgbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgbmv_v2_64 as hipblasZgbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemv_v2 as hipblasZgemv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemvBatched_v2 as hipblasZgemvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemvBatched_v2_64 as hipblasZgemvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemvStridedBatched_v2 as hipblasZgemvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemvStridedBatched_v2_64 as hipblasZgemvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemv_v2_64 as hipblasZgemv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgerc_v2 as hipblasZgerc;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgercBatched_v2 as hipblasZgercBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgercBatched_v2_64 as hipblasZgercBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgercStridedBatched_v2 as hipblasZgercStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgercStridedBatched_v2_64 as hipblasZgercStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgerc_v2_64 as hipblasZgerc_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeru_v2 as hipblasZgeru;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeruBatched_v2 as hipblasZgeruBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeruBatched_v2_64 as hipblasZgeruBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeruStridedBatched_v2 as hipblasZgeruStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeruStridedBatched_v2_64 as hipblasZgeruStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeru_v2_64 as hipblasZgeru_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhbmv_v2 as hipblasZhbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhbmvBatched_v2 as hipblasZhbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhbmvBatched_v2_64 as hipblasZhbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhbmvStridedBatched_v2 as hipblasZhbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhbmvStridedBatched_v2_64 as hipblasZhbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhbmv_v2_64 as hipblasZhbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemv_v2 as hipblasZhemv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemvBatched_v2 as hipblasZhemvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemvBatched_v2_64 as hipblasZhemvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemvStridedBatched_v2 as hipblasZhemvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemvStridedBatched_v2_64 as hipblasZhemvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemv_v2_64 as hipblasZhemv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher_v2 as hipblasZher;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2_v2 as hipblasZher2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2Batched_v2 as hipblasZher2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2Batched_v2_64 as hipblasZher2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2StridedBatched_v2 as hipblasZher2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2StridedBatched_v2_64 as hipblasZher2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2_v2_64 as hipblasZher2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherBatched_v2 as hipblasZherBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherBatched_v2_64 as hipblasZherBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherStridedBatched_v2 as hipblasZherStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherStridedBatched_v2_64 as hipblasZherStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher_v2_64 as hipblasZher_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpmv_v2 as hipblasZhpmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpmvBatched_v2 as hipblasZhpmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpmvBatched_v2_64 as hipblasZhpmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpmvStridedBatched_v2 as hipblasZhpmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpmvStridedBatched_v2_64 as hipblasZhpmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpmv_v2_64 as hipblasZhpmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpr_v2 as hipblasZhpr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpr2_v2 as hipblasZhpr2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpr2Batched_v2 as hipblasZhpr2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpr2Batched_v2_64 as hipblasZhpr2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhpr2StridedBatched_v2 as hipblasZhpr2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpr2StridedBatched_v2_64 as hipblasZhpr2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpr2_v2_64 as hipblasZhpr2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhprBatched_v2 as hipblasZhprBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhprBatched_v2_64 as hipblasZhprBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhprStridedBatched_v2 as hipblasZhprStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhprStridedBatched_v2_64 as hipblasZhprStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhpr_v2_64 as hipblasZhpr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZspr_v2 as hipblasZspr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsprBatched_v2 as hipblasZsprBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsprBatched_v2_64 as hipblasZsprBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsprStridedBatched_v2 as hipblasZsprStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsprStridedBatched_v2_64 as hipblasZsprStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZspr_v2_64 as hipblasZspr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymv_v2 as hipblasZsymv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymvBatched_v2 as hipblasZsymvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymvBatched_v2_64 as hipblasZsymvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymvStridedBatched_v2 as hipblasZsymvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymvStridedBatched_v2_64 as hipblasZsymvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymv_v2_64 as hipblasZsymv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr_v2 as hipblasZsyr;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2_v2 as hipblasZsyr2;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2Batched_v2 as hipblasZsyr2Batched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2Batched_v2_64 as hipblasZsyr2Batched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2StridedBatched_v2 as hipblasZsyr2StridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2StridedBatched_v2_64 as hipblasZsyr2StridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2_v2_64 as hipblasZsyr2_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrBatched_v2 as hipblasZsyrBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrBatched_v2_64 as hipblasZsyrBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrStridedBatched_v2 as hipblasZsyrStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrStridedBatched_v2_64 as hipblasZsyrStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr_v2_64 as hipblasZsyr_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbmv_v2 as hipblasZtbmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbmvBatched_v2 as hipblasZtbmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbmvBatched_v2_64 as hipblasZtbmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbmvStridedBatched_v2 as hipblasZtbmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbmvStridedBatched_v2_64 as hipblasZtbmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbmv_v2_64 as hipblasZtbmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbsv_v2 as hipblasZtbsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbsvBatched_v2 as hipblasZtbsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbsvBatched_v2_64 as hipblasZtbsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtbsvStridedBatched_v2 as hipblasZtbsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbsvStridedBatched_v2_64 as hipblasZtbsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtbsv_v2_64 as hipblasZtbsv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpmv_v2 as hipblasZtpmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpmvBatched_v2 as hipblasZtpmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpmvBatched_v2_64 as hipblasZtpmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpmvStridedBatched_v2 as hipblasZtpmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpmvStridedBatched_v2_64 as hipblasZtpmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpmv_v2_64 as hipblasZtpmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpsv_v2 as hipblasZtpsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpsvBatched_v2 as hipblasZtpsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpsvBatched_v2_64 as hipblasZtpsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtpsvStridedBatched_v2 as hipblasZtpsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpsvStridedBatched_v2_64 as hipblasZtpsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtpsv_v2_64 as hipblasZtpsv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmv_v2 as hipblasZtrmv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmvBatched_v2 as hipblasZtrmvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmvBatched_v2_64 as hipblasZtrmvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmvStridedBatched_v2 as hipblasZtrmvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmvStridedBatched_v2_64 as hipblasZtrmvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmv_v2_64 as hipblasZtrmv_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsv_v2 as hipblasZtrsv;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsvBatched_v2 as hipblasZtrsvBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsvBatched_v2_64 as hipblasZtrsvBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsvStridedBatched_v2 as hipblasZtrsvStridedBatched;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsvStridedBatched_v2_64 as hipblasZtrsvStridedBatched_64;

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsv_v2_64 as hipblasZtrsv_64;
