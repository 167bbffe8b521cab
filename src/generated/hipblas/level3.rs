// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmm(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 1208
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1209
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1210
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const hipComplex, lda: c_int, x: *const *const hipComplex, incx: c_int, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 9
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const hipComplex, lda: i64, x: *const *const hipComplex, incx: i64, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1049
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1211
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1212
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, x: *const hipComplex, incx: c_int, stridex: hipblasStride, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 10
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipComplex, lda: i64, strideA: hipblasStride, x: *const hipComplex, incx: i64, stridex: hipblasStride, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1050
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1213
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipComplex, lda: c_int, x: *const hipComplex, incx: c_int, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 11
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCdgmm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipComplex, lda: i64, x: *const hipComplex, incx: i64, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1051
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeam(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, beta: *const hipComplex, BP: *const hipComplex, ldb: c_int, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1232
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, beta: *const hipComplex, BP: *const *const hipComplex, ldb: c_int, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1233
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, beta: *const hipComplex, BP: *const *const hipComplex, ldb: i64, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1234
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, beta: *const hipComplex, BP: *const *const hipComplex, ldb: c_int, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 21
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, beta: *const hipComplex, BP: *const *const hipComplex, ldb: i64, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1052
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const hipComplex, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1235
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const hipComplex, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1236
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const hipComplex, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 22
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeamStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const hipComplex, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1053
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeam_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, beta: *const hipComplex, BP: *const hipComplex, ldb: i64, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1237
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeam_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, beta: *const hipComplex, BP: *const hipComplex, ldb: c_int, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 23
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgeam_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, beta: *const hipComplex, BP: *const hipComplex, ldb: i64, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1054
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemm(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 1241
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1242
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1243
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 27
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1055
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: c_longlong, BP: *const hipComplex, ldb: c_int, strideB: c_longlong, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1244
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: c_longlong, BP: *const hipComplex, ldb: i64, strideB: c_longlong, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1245
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: c_longlong, BP: *const hipComplex, ldb: c_int, strideB: c_longlong, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 28
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemmStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: c_longlong, BP: *const hipComplex, ldb: i64, strideB: c_longlong, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1056
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemm_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1246
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemm_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 29
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCgemm_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1057
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1281
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1282
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1283
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 52
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1058
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1284
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1285
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 53
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1059
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1286
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 54
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasChemm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1060
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1300
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1301
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1302
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 61
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1061
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1303
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1304
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 62
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2kStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1062
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1305
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2k_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 63
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCher2k_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1063
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const hipComplex, lda: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 1311
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const hipComplex, lda: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1312
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const *const hipComplex, lda: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1313
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const hipComplex, lda: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 67
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const *const hipComplex, lda: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1064
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1314
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1315
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 68
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1065
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const hipComplex, lda: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1316
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherk_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const hipComplex, lda: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 69
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherk_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const hipComplex, lda: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1066
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1317
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1318
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1319
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const f32, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 70
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const f32, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1067
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1320
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1321
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 71
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkxStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1068
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1322
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkx_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const f32, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 72
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCherkx_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const f32, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1069
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1383
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1384
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1385
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 103
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1070
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1386
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1387
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 104
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1071
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1388
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 105
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsymm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1072
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1402
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1403
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1404
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 112
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1073
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1405
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1406
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 113
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2kStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1074
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1407
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2k_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 114
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyr2k_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1075
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 1413
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1414
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1415
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 118
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1076
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1416
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1417
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 119
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1077
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1418
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrk_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 120
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrk_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1078
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1419
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1420
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1421
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 121
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1079
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1422
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1423
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *const hipComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 122
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkxStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *const hipComplex, ldb: i64, strideB: hipblasStride, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1080
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1424
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkx_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *const hipComplex, ldb: c_int, beta: *const hipComplex, CP: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 123
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCsyrkx_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *const hipComplex, ldb: i64, beta: *const hipComplex, CP: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1081
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const hipComplex, lda: c_int, B: *const hipComplex, ldb: c_int, C: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 1449
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const *const hipComplex, lda: c_int, B: *const *const hipComplex, ldb: c_int, C: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1450
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const *const hipComplex, lda: i64, B: *const *const hipComplex, ldb: i64, C: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1451
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const *const hipComplex, lda: c_int, B: *const *const hipComplex, ldb: c_int, C: *const *mut hipComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 136
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const *const hipComplex, lda: i64, B: *const *const hipComplex, ldb: i64, C: *const *mut hipComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1082
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const hipComplex, lda: c_int, strideA: hipblasStride, B: *const hipComplex, ldb: c_int, strideB: hipblasStride, C: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1452
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const hipComplex, lda: i64, strideA: hipblasStride, B: *const hipComplex, ldb: i64, strideB: hipblasStride, C: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1453
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const hipComplex, lda: c_int, strideA: hipblasStride, B: *const hipComplex, ldb: c_int, strideB: hipblasStride, C: *mut hipComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 137
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const hipComplex, lda: i64, strideA: hipblasStride, B: *const hipComplex, ldb: i64, strideB: hipblasStride, C: *mut hipComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1083
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const hipComplex, lda: i64, B: *const hipComplex, ldb: i64, C: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1454
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, A: *const hipComplex, lda: c_int, B: *const hipComplex, ldb: c_int, C: *mut hipComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 138
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrmm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, A: *const hipComplex, lda: i64, B: *const hipComplex, ldb: i64, C: *mut hipComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1084
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *mut hipComplex, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 1461
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *mut hipComplex, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1462
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *mut hipComplex, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1463
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const *const hipComplex, lda: c_int, BP: *const *mut hipComplex, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 142
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const *const hipComplex, lda: i64, BP: *const *mut hipComplex, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1085
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *mut hipComplex, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1464
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *mut hipComplex, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1465
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, BP: *mut hipComplex, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 143
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, strideA: hipblasStride, BP: *mut hipComplex, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1086
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *mut hipComplex, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1466
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipComplex, AP: *const hipComplex, lda: c_int, BP: *mut hipComplex, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 144
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrsm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipComplex, AP: *const hipComplex, lda: i64, BP: *mut hipComplex, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1087
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtri(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, invA: *mut hipComplex, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 1473
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtriBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, invA: *mut *mut hipComplex, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1474
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtriBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipComplex, lda: c_int, invA: *mut *mut hipComplex, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 148
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtriStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, invA: *mut hipComplex, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1475
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtriStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, strideA: hipblasStride, invA: *mut hipComplex, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 149
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasCtrtri_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipComplex, lda: c_int, invA: *mut hipComplex, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 150
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmm(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const f64, lda: c_int, x: *const f64, incx: c_int, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 360
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const f64, lda: c_int, x: *const *const f64, incx: c_int, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 361
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const f64, lda: i64, x: *const *const f64, incx: i64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1133
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, x: *const f64, incx: c_int, stridex: hipblasStride, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 362
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const f64, lda: i64, strideA: hipblasStride, x: *const f64, incx: i64, stridex: hipblasStride, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1134
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDdgmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const f64, lda: i64, x: *const f64, incx: i64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1135
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeam(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, beta: *const f64, BP: *const f64, ldb: c_int, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 370
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeamBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, beta: *const f64, BP: *const *const f64, ldb: c_int, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 371
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeamBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const *const f64, lda: i64, beta: *const f64, BP: *const *const f64, ldb: i64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1136
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeamStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, beta: *const f64, BP: *const f64, ldb: c_int, strideB: hipblasStride, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 372
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeamStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, beta: *const f64, BP: *const f64, ldb: i64, strideB: hipblasStride, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1137
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgeam_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, beta: *const f64, BP: *const f64, ldb: i64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1138
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemm(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, BP: *const f64, ldb: c_int, beta: *const f64, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 376
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemmBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, BP: *const *const f64, ldb: c_int, beta: *const f64, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 377
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemmBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f64, AP: *const *const f64, lda: i64, BP: *const *const f64, ldb: i64, beta: *const f64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1139
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemmStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: c_longlong, BP: *const f64, ldb: c_int, strideB: c_longlong, beta: *const f64, CP: *mut f64, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 378
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemmStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: c_longlong, BP: *const f64, ldb: i64, strideB: c_longlong, beta: *const f64, CP: *mut f64, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1140
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDgemm_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, BP: *const f64, ldb: i64, beta: *const f64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1141
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, BP: *const f64, ldb: c_int, beta: *const f64, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 428
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, BP: *const *const f64, ldb: c_int, beta: *const f64, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 429
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f64, AP: *const *const f64, lda: i64, BP: *const *const f64, ldb: i64, beta: *const f64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1142
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, BP: *const f64, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 430
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, BP: *const f64, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1143
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsymm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, BP: *const f64, ldb: i64, beta: *const f64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1144
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, BP: *const f64, ldb: c_int, beta: *const f64, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 438
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, BP: *const *const f64, ldb: c_int, beta: *const f64, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 439
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const *const f64, lda: i64, BP: *const *const f64, ldb: i64, beta: *const f64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1145
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, BP: *const f64, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 440
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, BP: *const f64, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1146
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyr2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, BP: *const f64, ldb: i64, beta: *const f64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1147
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, beta: *const f64, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 443
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, beta: *const f64, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 444
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const *const f64, lda: i64, beta: *const f64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1148
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, beta: *const f64, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 445
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, beta: *const f64, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1149
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, beta: *const f64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1150
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, BP: *const f64, ldb: c_int, beta: *const f64, CP: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 446
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, BP: *const *const f64, ldb: c_int, beta: *const f64, CP: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 447
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const *const f64, lda: i64, BP: *const *const f64, ldb: i64, beta: *const f64, CP: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1151
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, BP: *const f64, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 448
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, BP: *const f64, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1152
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDsyrkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const f64, lda: i64, BP: *const f64, ldb: i64, beta: *const f64, CP: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1153
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, A: *const f64, lda: c_int, B: *const f64, ldb: c_int, C: *mut f64, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 461
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, A: *const *const f64, lda: c_int, B: *const *const f64, ldb: c_int, C: *const *mut f64, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 462
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, A: *const *const f64, lda: i64, B: *const *const f64, ldb: i64, C: *const *mut f64, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1154
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, A: *const f64, lda: c_int, strideA: hipblasStride, B: *const f64, ldb: c_int, strideB: hipblasStride, C: *mut f64, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 463
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, strideA: hipblasStride, B: *const f64, ldb: i64, strideB: hipblasStride, C: *mut f64, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1155
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, A: *const f64, lda: i64, B: *const f64, ldb: i64, C: *mut f64, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1156
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, BP: *mut f64, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 467
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, AP: *const *const f64, lda: c_int, BP: *const *mut f64, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 468
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, AP: *const *const f64, lda: i64, BP: *const *mut f64, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1157
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f64, AP: *const f64, lda: c_int, strideA: hipblasStride, BP: *mut f64, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 469
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, strideA: hipblasStride, BP: *mut f64, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1158
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrsm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f64, AP: *const f64, lda: i64, BP: *mut f64, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1159
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrtri(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, invA: *mut f64, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 473
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrtriBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f64, lda: c_int, invA: *mut *mut f64, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 474
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasDtrtriStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const f64, lda: c_int, strideA: hipblasStride, invA: *mut f64, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 475
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemm(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipblasHalf, AP: *const hipblasHalf, lda: c_int, BP: *const hipblasHalf, ldb: c_int, beta: *const hipblasHalf, CP: *mut hipblasHalf, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 489
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemmBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipblasHalf, AP: *const *const hipblasHalf, lda: c_int, BP: *const *const hipblasHalf, ldb: c_int, beta: *const hipblasHalf, CP: *const *mut hipblasHalf, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 490
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemmBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipblasHalf, AP: *const *const hipblasHalf, lda: i64, BP: *const *const hipblasHalf, ldb: i64, beta: *const hipblasHalf, CP: *const *mut hipblasHalf, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1160
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemmStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipblasHalf, AP: *const hipblasHalf, lda: c_int, strideA: c_longlong, BP: *const hipblasHalf, ldb: c_int, strideB: c_longlong, beta: *const hipblasHalf, CP: *mut hipblasHalf, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 491
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemmStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipblasHalf, AP: *const hipblasHalf, lda: i64, strideA: c_longlong, BP: *const hipblasHalf, ldb: i64, strideB: c_longlong, beta: *const hipblasHalf, CP: *mut hipblasHalf, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1161
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasHgemm_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipblasHalf, AP: *const hipblasHalf, lda: i64, BP: *const hipblasHalf, ldb: i64, beta: *const hipblasHalf, CP: *mut hipblasHalf, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1162
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmm(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const f32, lda: c_int, x: *const f32, incx: c_int, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 513
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const f32, lda: c_int, x: *const *const f32, incx: c_int, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 514
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const f32, lda: i64, x: *const *const f32, incx: i64, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1163
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, x: *const f32, incx: c_int, stridex: hipblasStride, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 515
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const f32, lda: i64, strideA: hipblasStride, x: *const f32, incx: i64, stridex: hipblasStride, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1164
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSdgmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const f32, lda: i64, x: *const f32, incx: i64, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1165
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeam(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, beta: *const f32, BP: *const f32, ldb: c_int, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 529
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeamBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, beta: *const f32, BP: *const *const f32, ldb: c_int, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 530
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeamBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const *const f32, lda: i64, beta: *const f32, BP: *const *const f32, ldb: i64, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1166
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeamStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, beta: *const f32, BP: *const f32, ldb: c_int, strideB: hipblasStride, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 531
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeamStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, beta: *const f32, BP: *const f32, ldb: i64, strideB: hipblasStride, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1167
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgeam_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, beta: *const f32, BP: *const f32, ldb: i64, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1168
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemm(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, BP: *const f32, ldb: c_int, beta: *const f32, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 535
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemmBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, BP: *const *const f32, ldb: c_int, beta: *const f32, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 536
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemmBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f32, AP: *const *const f32, lda: i64, BP: *const *const f32, ldb: i64, beta: *const f32, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1169
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemmStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: c_longlong, BP: *const f32, ldb: c_int, strideB: c_longlong, beta: *const f32, CP: *mut f32, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 537
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemmStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: c_longlong, BP: *const f32, ldb: i64, strideB: c_longlong, beta: *const f32, CP: *mut f32, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1170
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSgemm_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, BP: *const f32, ldb: i64, beta: *const f32, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1171
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, BP: *const f32, ldb: c_int, beta: *const f32, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 587
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, BP: *const *const f32, ldb: c_int, beta: *const f32, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 588
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f32, AP: *const *const f32, lda: i64, BP: *const *const f32, ldb: i64, beta: *const f32, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1172
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, BP: *const f32, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 589
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, BP: *const f32, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1173
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsymm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, BP: *const f32, ldb: i64, beta: *const f32, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1174
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, BP: *const f32, ldb: c_int, beta: *const f32, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 597
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, BP: *const *const f32, ldb: c_int, beta: *const f32, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 598
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const *const f32, lda: i64, BP: *const *const f32, ldb: i64, beta: *const f32, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1175
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, BP: *const f32, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 599
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, BP: *const f32, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1176
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyr2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, BP: *const f32, ldb: i64, beta: *const f32, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1177
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, beta: *const f32, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 602
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, beta: *const f32, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 603
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const *const f32, lda: i64, beta: *const f32, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1178
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, beta: *const f32, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 604
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, beta: *const f32, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1179
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, beta: *const f32, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1180
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, BP: *const f32, ldb: c_int, beta: *const f32, CP: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 605
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, BP: *const *const f32, ldb: c_int, beta: *const f32, CP: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 606
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const *const f32, lda: i64, BP: *const *const f32, ldb: i64, beta: *const f32, CP: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1181
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, BP: *const f32, ldb: c_int, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 607
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, BP: *const f32, ldb: i64, strideB: hipblasStride, beta: *const f32, CP: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1182
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasSsyrkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f32, AP: *const f32, lda: i64, BP: *const f32, ldb: i64, beta: *const f32, CP: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1183
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, A: *const f32, lda: c_int, B: *const f32, ldb: c_int, C: *mut f32, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 621
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, A: *const *const f32, lda: c_int, B: *const *const f32, ldb: c_int, C: *const *mut f32, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 622
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, A: *const *const f32, lda: i64, B: *const *const f32, ldb: i64, C: *const *mut f32, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1184
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, A: *const f32, lda: c_int, strideA: hipblasStride, B: *const f32, ldb: c_int, strideB: hipblasStride, C: *mut f32, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 623
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, strideA: hipblasStride, B: *const f32, ldb: i64, strideB: hipblasStride, C: *mut f32, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1185
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, A: *const f32, lda: i64, B: *const f32, ldb: i64, C: *mut f32, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1186
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, BP: *mut f32, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 627
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, AP: *const *const f32, lda: c_int, BP: *const *mut f32, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 628
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, AP: *const *const f32, lda: i64, BP: *const *mut f32, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1187
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const f32, AP: *const f32, lda: c_int, strideA: hipblasStride, BP: *mut f32, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 629
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, strideA: hipblasStride, BP: *mut f32, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1188
}

#[cfg(rocm_since = "6.3.3")]
function! {
    /// ROCm 6.3.3 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrsm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const f32, AP: *const f32, lda: i64, BP: *mut f32, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1189
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrtri(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, invA: *mut f32, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 633
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrtriBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const f32, lda: c_int, invA: *mut *mut f32, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 634
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasStrtriStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const f32, lda: c_int, strideA: hipblasStride, invA: *mut f32, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 635
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmm(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 1582
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1583
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1584
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, x: *const *const hipDoubleComplex, incx: c_int, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 205
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const *const hipDoubleComplex, lda: i64, x: *const *const hipDoubleComplex, incx: i64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_11 at 1094
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1585
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1586
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, x: *const hipDoubleComplex, incx: c_int, stridex: hipblasStride, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 206
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, x: *const hipDoubleComplex, incx: i64, stridex: hipblasStride, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1095
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1587
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, m: c_int, n: c_int, AP: *const hipDoubleComplex, lda: c_int, x: *const hipDoubleComplex, incx: c_int, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_10 at 207
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZdgmm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, m: i64, n: i64, AP: *const hipDoubleComplex, lda: i64, x: *const hipDoubleComplex, incx: i64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_10 at 1096
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeam(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: c_int, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1618
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, BP: *const *const hipDoubleComplex, ldb: c_int, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1619
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, BP: *const *const hipDoubleComplex, ldb: i64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1620
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, BP: *const *const hipDoubleComplex, ldb: c_int, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 223
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, BP: *const *const hipDoubleComplex, ldb: i64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1097
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1621
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1622
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 224
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeamStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1098
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeam_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: i64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1623
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeam_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: c_int, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 225
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgeam_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, BP: *const hipDoubleComplex, ldb: i64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1099
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemm(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 1627
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1628
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1629
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 229
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1100
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmStridedBatched(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: c_longlong, BP: *const hipDoubleComplex, ldb: c_int, strideB: c_longlong, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1630
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmStridedBatched_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: c_longlong, BP: *const hipDoubleComplex, ldb: i64, strideB: c_longlong, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1631
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmStridedBatched_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: c_longlong, BP: *const hipDoubleComplex, ldb: c_int, strideB: c_longlong, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: c_longlong, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 230
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemmStridedBatched_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: c_longlong, BP: *const hipDoubleComplex, ldb: i64, strideB: c_longlong, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: c_longlong, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1101
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemm_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1632
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemm_v2(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: c_int, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 231
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZgemm_v2_64(handle: hipblasHandle_t, transA: hipblasOperation_t, transB: hipblasOperation_t, m: i64, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1102
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1667
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1668
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1669
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 254
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1103
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1670
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1671
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 255
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1104
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1672
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 256
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZhemm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1105
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1686
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1687
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1688
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 263
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1106
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1689
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1690
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 264
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2kStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1107
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1691
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2k_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 265
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZher2k_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1108
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const hipDoubleComplex, lda: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 1697
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1698
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const *const hipDoubleComplex, lda: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1699
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 269
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const *const hipDoubleComplex, lda: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1109
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1700
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1701
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 270
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1110
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const hipDoubleComplex, lda: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1702
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherk_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const f64, AP: *const hipDoubleComplex, lda: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 271
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherk_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const f64, AP: *const hipDoubleComplex, lda: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1111
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1703
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1704
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1705
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 272
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1112
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1706
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1707
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 273
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkxStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1113
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1708
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkx_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const f64, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 274
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZherkx_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const f64, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1114
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1757
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1758
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1759
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 299
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1115
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1760
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1761
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 300
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1116
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1762
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 301
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsymm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1117
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2k(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1776
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1777
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1778
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 308
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1118
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1779
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1780
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 309
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2kStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1119
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2k_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1781
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2k_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 310
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyr2k_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1120
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrk(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 1787
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 1788
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1789
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_12 at 314
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_12 at 1121
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1790
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1791
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 315
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1122
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrk_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1792
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrk_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_11 at 316
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrk_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_11 at 1123
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkx(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 1793
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 1794
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1795
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_14 at 317
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_14 at 1124
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 1796
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxStridedBatched_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1797
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_17 at 318
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkxStridedBatched_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_17 at 1125
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkx_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1798
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkx_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: c_int, k: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *const hipDoubleComplex, ldb: c_int, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_13 at 319
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZsyrkx_v2_64(handle: hipblasHandle_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, n: i64, k: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *const hipDoubleComplex, ldb: i64, beta: *const hipDoubleComplex, CP: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_13 at 1126
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: c_int, B: *const hipDoubleComplex, ldb: c_int, C: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 1823
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const *const hipDoubleComplex, lda: c_int, B: *const *const hipDoubleComplex, ldb: c_int, C: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1824
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const *const hipDoubleComplex, lda: i64, B: *const *const hipDoubleComplex, ldb: i64, C: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1825
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const *const hipDoubleComplex, lda: c_int, B: *const *const hipDoubleComplex, ldb: c_int, C: *const *mut hipDoubleComplex, ldc: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 332
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const *const hipDoubleComplex, lda: i64, B: *const *const hipDoubleComplex, ldb: i64, C: *const *mut hipDoubleComplex, ldc: i64, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1127
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, B: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, C: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 1826
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, B: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, C: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1827
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, B: *const hipDoubleComplex, ldb: c_int, strideB: hipblasStride, C: *mut hipDoubleComplex, ldc: c_int, strideC: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_18 at 333
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, B: *const hipDoubleComplex, ldb: i64, strideB: hipblasStride, C: *mut hipDoubleComplex, ldc: i64, strideC: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_18 at 1128
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: i64, B: *const hipDoubleComplex, ldb: i64, C: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1828
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: c_int, B: *const hipDoubleComplex, ldb: c_int, C: *mut hipDoubleComplex, ldc: c_int) -> hipblasStatus_t;
    takes_14 at 334
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrmm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, A: *const hipDoubleComplex, lda: i64, B: *const hipDoubleComplex, ldb: i64, C: *mut hipDoubleComplex, ldc: i64) -> hipblasStatus_t;
    takes_14 at 1129
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsm(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *mut hipDoubleComplex, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 1835
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *mut hipDoubleComplex, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 1836
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *mut hipDoubleComplex, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1837
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: c_int, BP: *const *mut hipDoubleComplex, ldb: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_13 at 338
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const *const hipDoubleComplex, lda: i64, BP: *const *mut hipDoubleComplex, ldb: i64, batchCount: i64) -> hipblasStatus_t;
    takes_13 at 1130
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmStridedBatched(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 1838
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmStridedBatched_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *mut hipDoubleComplex, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1839
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmStridedBatched_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, BP: *mut hipDoubleComplex, ldb: c_int, strideB: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_15 at 339
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsmStridedBatched_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, strideA: hipblasStride, BP: *mut hipDoubleComplex, ldb: i64, strideB: hipblasStride, batchCount: i64) -> hipblasStatus_t;
    takes_15 at 1131
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsm_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *mut hipDoubleComplex, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1840
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsm_v2(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: c_int, n: c_int, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: c_int, BP: *mut hipDoubleComplex, ldb: c_int) -> hipblasStatus_t;
    takes_12 at 340
}

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.3.3 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrsm_v2_64(handle: hipblasHandle_t, side: hipblasSideMode_t, uplo: hipblasFillMode_t, transA: hipblasOperation_t, diag: hipblasDiagType_t, m: i64, n: i64, alpha: *const hipDoubleComplex, AP: *const hipDoubleComplex, lda: i64, BP: *mut hipDoubleComplex, ldb: i64) -> hipblasStatus_t;
    takes_12 at 1132
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtri(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, invA: *mut hipDoubleComplex, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 1847
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtriBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, invA: *mut *mut hipDoubleComplex, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 1848
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtriBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const *const hipDoubleComplex, lda: c_int, invA: *mut *mut hipDoubleComplex, ldinvA: c_int, batchCount: c_int) -> hipblasStatus_t;
    takes_9 at 344
}

#[cfg(rocm_since = "7.0.2")]
function! {
    /// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtriStridedBatched(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, invA: *mut hipDoubleComplex, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 1849
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtriStridedBatched_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, strideA: hipblasStride, invA: *mut hipDoubleComplex, ldinvA: c_int, stride_invA: hipblasStride, batchCount: c_int) -> hipblasStatus_t;
    takes_11 at 345
}

#[cfg(not(rocm_since = "7.0.2"))]
function! {
    /// ROCm 6.0.2 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLAS/en/latest/)
    fn hipblasZtrtri_v2(handle: hipblasHandle_t, uplo: hipblasFillMode_t, diag: hipblasDiagType_t, n: c_int, AP: *const hipDoubleComplex, lda: c_int, invA: *mut hipDoubleComplex, ldinvA: c_int) -> hipblasStatus_t;
    takes_8 at 346
}

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCdgmm_v2 as hipblasCdgmm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCdgmmBatched_v2 as hipblasCdgmmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCdgmmBatched_v2_64 as hipblasCdgmmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCdgmmStridedBatched_v2 as hipblasCdgmmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCdgmmStridedBatched_v2_64 as hipblasCdgmmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCdgmm_v2_64 as hipblasCdgmm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeam_v2 as hipblasCgeam;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeamBatched_v2 as hipblasCgeamBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeamBatched_v2_64 as hipblasCgeamBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgeamStridedBatched_v2 as hipblasCgeamStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeamStridedBatched_v2_64 as hipblasCgeamStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgeam_v2_64 as hipblasCgeam_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemm_v2 as hipblasCgemm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemmBatched_v2 as hipblasCgemmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemmBatched_v2_64 as hipblasCgemmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCgemmStridedBatched_v2 as hipblasCgemmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemmStridedBatched_v2_64 as hipblasCgemmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCgemm_v2_64 as hipblasCgemm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemm_v2 as hipblasChemm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemmBatched_v2 as hipblasChemmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemmBatched_v2_64 as hipblasChemmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasChemmStridedBatched_v2 as hipblasChemmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemmStridedBatched_v2_64 as hipblasChemmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasChemm_v2_64 as hipblasChemm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2k_v2 as hipblasCher2k;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2kBatched_v2 as hipblasCher2kBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2kBatched_v2_64 as hipblasCher2kBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCher2kStridedBatched_v2 as hipblasCher2kStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2kStridedBatched_v2_64 as hipblasCher2kStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCher2k_v2_64 as hipblasCher2k_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherk_v2 as hipblasCherk;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherkBatched_v2 as hipblasCherkBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherkBatched_v2_64 as hipblasCherkBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherkStridedBatched_v2 as hipblasCherkStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherkStridedBatched_v2_64 as hipblasCherkStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherk_v2_64 as hipblasCherk_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherkx_v2 as hipblasCherkx;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherkxBatched_v2 as hipblasCherkxBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherkxBatched_v2_64 as hipblasCherkxBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCherkxStridedBatched_v2 as hipblasCherkxStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherkxStridedBatched_v2_64 as hipblasCherkxStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCherkx_v2_64 as hipblasCherkx_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymm_v2 as hipblasCsymm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymmBatched_v2 as hipblasCsymmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymmBatched_v2_64 as hipblasCsymmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsymmStridedBatched_v2 as hipblasCsymmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymmStridedBatched_v2_64 as hipblasCsymmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsymm_v2_64 as hipblasCsymm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2k_v2 as hipblasCsyr2k;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2kBatched_v2 as hipblasCsyr2kBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2kBatched_v2_64 as hipblasCsyr2kBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyr2kStridedBatched_v2 as hipblasCsyr2kStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2kStridedBatched_v2_64 as hipblasCsyr2kStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyr2k_v2_64 as hipblasCsyr2k_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrk_v2 as hipblasCsyrk;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrkBatched_v2 as hipblasCsyrkBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrkBatched_v2_64 as hipblasCsyrkBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrkStridedBatched_v2 as hipblasCsyrkStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrkStridedBatched_v2_64 as hipblasCsyrkStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrk_v2_64 as hipblasCsyrk_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrkx_v2 as hipblasCsyrkx;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrkxBatched_v2 as hipblasCsyrkxBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrkxBatched_v2_64 as hipblasCsyrkxBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCsyrkxStridedBatched_v2 as hipblasCsyrkxStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrkxStridedBatched_v2_64 as hipblasCsyrkxStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCsyrkx_v2_64 as hipblasCsyrkx_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmm_v2 as hipblasCtrmm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmmBatched_v2 as hipblasCtrmmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmmBatched_v2_64 as hipblasCtrmmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrmmStridedBatched_v2 as hipblasCtrmmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmmStridedBatched_v2_64 as hipblasCtrmmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrmm_v2_64 as hipblasCtrmm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsm_v2 as hipblasCtrsm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsmBatched_v2 as hipblasCtrsmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsmBatched_v2_64 as hipblasCtrsmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrsmStridedBatched_v2 as hipblasCtrsmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsmStridedBatched_v2_64 as hipblasCtrsmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasCtrsm_v2_64 as hipblasCtrsm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrtri_v2 as hipblasCtrtri;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrtriBatched_v2 as hipblasCtrtriBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasCtrtriStridedBatched_v2 as hipblasCtrtriStridedBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZdgmm_v2 as hipblasZdgmm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZdgmmBatched_v2 as hipblasZdgmmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZdgmmBatched_v2_64 as hipblasZdgmmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZdgmmStridedBatched_v2 as hipblasZdgmmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZdgmmStridedBatched_v2_64 as hipblasZdgmmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZdgmm_v2_64 as hipblasZdgmm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeam_v2 as hipblasZgeam;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeamBatched_v2 as hipblasZgeamBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeamBatched_v2_64 as hipblasZgeamBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgeamStridedBatched_v2 as hipblasZgeamStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeamStridedBatched_v2_64 as hipblasZgeamStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgeam_v2_64 as hipblasZgeam_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemm_v2 as hipblasZgemm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemmBatched_v2 as hipblasZgemmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemmBatched_v2_64 as hipblasZgemmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZgemmStridedBatched_v2 as hipblasZgemmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemmStridedBatched_v2_64 as hipblasZgemmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZgemm_v2_64 as hipblasZgemm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemm_v2 as hipblasZhemm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemmBatched_v2 as hipblasZhemmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemmBatched_v2_64 as hipblasZhemmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZhemmStridedBatched_v2 as hipblasZhemmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemmStridedBatched_v2_64 as hipblasZhemmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZhemm_v2_64 as hipblasZhemm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2k_v2 as hipblasZher2k;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2kBatched_v2 as hipblasZher2kBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2kBatched_v2_64 as hipblasZher2kBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZher2kStridedBatched_v2 as hipblasZher2kStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2kStridedBatched_v2_64 as hipblasZher2kStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZher2k_v2_64 as hipblasZher2k_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherk_v2 as hipblasZherk;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherkBatched_v2 as hipblasZherkBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherkBatched_v2_64 as hipblasZherkBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherkStridedBatched_v2 as hipblasZherkStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherkStridedBatched_v2_64 as hipblasZherkStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherk_v2_64 as hipblasZherk_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherkx_v2 as hipblasZherkx;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherkxBatched_v2 as hipblasZherkxBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherkxBatched_v2_64 as hipblasZherkxBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZherkxStridedBatched_v2 as hipblasZherkxStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherkxStridedBatched_v2_64 as hipblasZherkxStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZherkx_v2_64 as hipblasZherkx_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymm_v2 as hipblasZsymm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymmBatched_v2 as hipblasZsymmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymmBatched_v2_64 as hipblasZsymmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsymmStridedBatched_v2 as hipblasZsymmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymmStridedBatched_v2_64 as hipblasZsymmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsymm_v2_64 as hipblasZsymm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2k_v2 as hipblasZsyr2k;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2kBatched_v2 as hipblasZsyr2kBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2kBatched_v2_64 as hipblasZsyr2kBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyr2kStridedBatched_v2 as hipblasZsyr2kStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2kStridedBatched_v2_64 as hipblasZsyr2kStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyr2k_v2_64 as hipblasZsyr2k_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrk_v2 as hipblasZsyrk;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrkBatched_v2 as hipblasZsyrkBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrkBatched_v2_64 as hipblasZsyrkBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrkStridedBatched_v2 as hipblasZsyrkStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrkStridedBatched_v2_64 as hipblasZsyrkStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrk_v2_64 as hipblasZsyrk_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrkx_v2 as hipblasZsyrkx;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrkxBatched_v2 as hipblasZsyrkxBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrkxBatched_v2_64 as hipblasZsyrkxBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZsyrkxStridedBatched_v2 as hipblasZsyrkxStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrkxStridedBatched_v2_64 as hipblasZsyrkxStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZsyrkx_v2_64 as hipblasZsyrkx_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmm_v2 as hipblasZtrmm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmmBatched_v2 as hipblasZtrmmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmmBatched_v2_64 as hipblasZtrmmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrmmStridedBatched_v2 as hipblasZtrmmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmmStridedBatched_v2_64 as hipblasZtrmmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrmm_v2_64 as hipblasZtrmm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsm_v2 as hipblasZtrsm;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsmBatched_v2 as hipblasZtrsmBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsmBatched_v2_64 as hipblasZtrsmBatched_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrsmStridedBatched_v2 as hipblasZtrsmStridedBatched;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsmStridedBatched_v2_64 as hipblasZtrsmStridedBatched_64;

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pub use self::hipblasZtrsm_v2_64 as hipblasZtrsm_64;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrtri_v2 as hipblasZtrtri;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrtriBatched_v2 as hipblasZtrtriBatched;

#[cfg(not(rocm_since = "7.0.2"))]
pub use self::hipblasZtrtriStridedBatched_v2 as hipblasZtrtriStridedBatched;
