// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgels(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, B: *mut hipComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 1238
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgelsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut hipComplex, lda: c_int, B: *const *mut hipComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1239
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgelsBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut hipComplex, lda: c_int, B: *const *mut hipComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 24
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgelsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, B: *mut hipComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1240
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgelsStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, B: *mut hipComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 25
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgels_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, B: *mut hipComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 26
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrf(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipComplex, lda: c_int, ipiv: *mut hipComplex, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 1253
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrfBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *const *mut hipComplex, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1254
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrfBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *const *mut hipComplex, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 33
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrfStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut hipComplex, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1255
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrfStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut hipComplex, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 34
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeqrf_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipComplex, lda: c_int, ipiv: *mut hipComplex, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 35
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrf(handle: hipblasHandle_t, n: c_int, A: *mut hipComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 1268
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrfBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 1269
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrfBatched_v2(handle: hipblasHandle_t, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 42
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrfStridedBatched(handle: hipblasHandle_t, n: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1270
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrfStridedBatched_v2(handle: hipblasHandle_t, n: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 43
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrf_v2(handle: hipblasHandle_t, n: c_int, A: *mut hipComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 44
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetriBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *mut c_int, C: *const *mut hipComplex, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1271
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetriBatched_v2(handle: hipblasHandle_t, n: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *mut c_int, C: *const *mut hipComplex, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 45
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrs(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, ipiv: *const c_int, B: *mut hipComplex, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 1272
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *const c_int, B: *const *mut hipComplex, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1273
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrsBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut hipComplex, lda: c_int, ipiv: *const c_int, B: *const *mut hipComplex, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 46
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut hipComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1274
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrsStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut hipComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 47
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgetrs_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipComplex, lda: c_int, ipiv: *const c_int, B: *mut hipComplex, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 48
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgels(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut f64, lda: c_int, B: *mut f64, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 373
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgelsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut f64, lda: c_int, B: *const *mut f64, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 374
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgelsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut f64, lda: c_int, strideA: hipblasStride, B: *mut f64, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 375
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeqrf(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, ipiv: *mut f64, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 382
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeqrfBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut f64, lda: c_int, ipiv: *const *mut f64, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 383
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeqrfStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut f64, lda: c_int, strideA: hipblasStride, ipiv: *mut f64, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 384
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrf(handle: hipblasHandle_t, n: c_int, A: *mut f64, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 388
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrfBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut f64, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 389
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrfStridedBatched(handle: hipblasHandle_t, n: c_int, A: *mut f64, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 390
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetriBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut f64, lda: c_int, ipiv: *mut c_int, C: *const *mut f64, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 391
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrs(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut f64, lda: c_int, ipiv: *const c_int, B: *mut f64, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 392
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut f64, lda: c_int, ipiv: *const c_int, B: *const *mut f64, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 393
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgetrsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut f64, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut f64, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 394
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgels(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut f32, lda: c_int, B: *mut f32, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 532
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgelsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut f32, lda: c_int, B: *const *mut f32, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 533
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgelsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut f32, lda: c_int, strideA: hipblasStride, B: *mut f32, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 534
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeqrf(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, ipiv: *mut f32, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 541
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeqrfBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut f32, lda: c_int, ipiv: *const *mut f32, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 542
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeqrfStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut f32, lda: c_int, strideA: hipblasStride, ipiv: *mut f32, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 543
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrf(handle: hipblasHandle_t, n: c_int, A: *mut f32, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 547
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrfBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut f32, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 548
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrfStridedBatched(handle: hipblasHandle_t, n: c_int, A: *mut f32, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 549
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetriBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut f32, lda: c_int, ipiv: *mut c_int, C: *const *mut f32, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 550
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrs(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut f32, lda: c_int, ipiv: *const c_int, B: *mut f32, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 551
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut f32, lda: c_int, ipiv: *const c_int, B: *const *mut f32, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 552
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgetrsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut f32, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut f32, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 553
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgels(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, B: *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 1624
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgelsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut hipDoubleComplex, lda: c_int, B: *const *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1625
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgelsBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *const *mut hipDoubleComplex, lda: c_int, B: *const *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 226
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgelsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, B: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1626
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgelsStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, B: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, deviceInfo: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 227
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgels_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, m: c_int, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, B: *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, deviceInfo: *mut c_int) -> hipblasStatus_t;
    takes_11 at 228
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrf(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *mut hipDoubleComplex, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 1639
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrfBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *const *mut hipDoubleComplex, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 1640
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrfBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *const *mut hipDoubleComplex, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_8 at 235
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrfStridedBatched(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut hipDoubleComplex, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 1641
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrfStridedBatched_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut hipDoubleComplex, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_10 at 236
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeqrf_v2(handle: hipblasHandle_t, m: c_int, n: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *mut hipDoubleComplex, info: *mut c_int) -> hipblasStatus_t;
    takes_7 at 237
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrf(handle: hipblasHandle_t, n: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 1654
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrfBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 1655
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrfBatched_v2(handle: hipblasHandle_t, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_7 at 244
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrfStridedBatched(handle: hipblasHandle_t, n: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1656
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrfStridedBatched_v2(handle: hipblasHandle_t, n: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *mut c_int, strideP: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 245
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrf_v2(handle: hipblasHandle_t, n: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_6 at 246
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetriBatched(handle: hipblasHandle_t, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, C: *const *mut hipDoubleComplex, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1657
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetriBatched_v2(handle: hipblasHandle_t, n: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *mut c_int, C: *const *mut hipDoubleComplex, ldc: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 247
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrs(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *const c_int, B: *mut hipDoubleComplex, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 1658
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrsBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *const c_int, B: *const *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1659
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrsBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *const *mut hipDoubleComplex, lda: c_int, ipiv: *const c_int, B: *const *mut hipDoubleComplex, ldb: c_int, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 248
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrsStridedBatched(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1660
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrsStridedBatched_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, strideA: hipblasStride, ipiv: *const c_int, strideP: hipblasStride, B: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, info: *mut c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 249
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgetrs_v2(handle: hipblasHandle_t, trans: hipblasOperation_t, n: c_int, nrhs: c_int, A: *mut hipDoubleComplex, lda: c_int, ipiv: *const c_int, B: *mut hipDoubleComplex, ldb: c_int, info: *mut c_int) -> hipblasStatus_t;
    takes_10 at 250
}

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgels_v2 as hipblasCgels;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgelsBatched_v2 as hipblasCgelsBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgelsStridedBatched_v2 as hipblasCgelsStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeqrf_v2 as hipblasCgeqrf;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeqrfBatched_v2 as hipblasCgeqrfBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeqrfStridedBatched_v2 as hipblasCgeqrfStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrf_v2 as hipblasCgetrf;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrfBatched_v2 as hipblasCgetrfBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrfStridedBatched_v2 as hipblasCgetrfStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetriBatched_v2 as hipblasCgetriBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrs_v2 as hipblasCgetrs;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrsBatched_v2 as hipblasCgetrsBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgetrsStridedBatched_v2 as hipblasCgetrsStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgels_v2 as hipblasZgels;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgelsBatched_v2 as hipblasZgelsBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgelsStridedBatched_v2 as hipblasZgelsStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeqrf_v2 as hipblasZgeqrf;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeqrfBatched_v2 as hipblasZgeqrfBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeqrfStridedBatched_v2 as hipblasZgeqrfStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrf_v2 as hipblasZgetrf;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrfBatched_v2 as hipblasZgetrfBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrfStridedBatched_v2 as hipblasZgetrfStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetriBatched_v2 as hipblasZgetriBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrs_v2 as hipblasZgetrs;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrsBatched_v2 as hipblasZgetrsBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgetrsStridedBatched_v2 as hipblasZgetrsStridedBatched;
