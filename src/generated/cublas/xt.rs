// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCgemm(handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtChemm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCher2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const f32, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCherk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f32, A: *const cuComplex, lda: usize, beta: *const f32, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCherkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const f32, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCreate(handle: *mut cublasXtHandle_t) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCspmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuComplex, AP: *const cuComplex, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCsymm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCsyr2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCsyrk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCsyrkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, beta: *const cuComplex, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCtrmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *const cuComplex, ldb: usize, C: *mut cuComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtCtrsm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const cuComplex, A: *const cuComplex, lda: usize, B: *mut cuComplex, ldb: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDestroy(handle: cublasXtHandle_t) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDeviceSelect(handle: cublasXtHandle_t, nbDevices: c_int, deviceId: *mut c_int) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDgemm(handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize, n: usize, k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDspmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const f64, AP: *const f64, B: *const f64, ldb: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDsymm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDsyr2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDsyrk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f64, A: *const f64, lda: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDsyrkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize, beta: *const f64, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDtrmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f64, A: *const f64, lda: usize, B: *const f64, ldb: usize, C: *mut f64, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtDtrsm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f64, A: *const f64, lda: usize, B: *mut f64, ldb: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtGetBlockDim(handle: cublasXtHandle_t, blockDim: *mut c_int) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtGetNumBoards(nbDevices: c_int, deviceId: *mut c_int, nbBoards: *mut c_int) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtGetPinningMemMode(handle: cublasXtHandle_t, mode: *mut cublasXtPinnedMemMode_t) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtMaxBoards(nbGpuBoards: *mut c_int) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSetBlockDim(handle: cublasXtHandle_t, blockDim: c_int) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSetCpuRatio(handle: cublasXtHandle_t, blasOp: cublasXtBlasOp_t, type_: cublasXtOpType_t, ratio: f32) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSetCpuRoutine(handle: cublasXtHandle_t, blasOp: cublasXtBlasOp_t, type_: cublasXtOpType_t, blasFunctor: *mut c_void) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSetPinningMemMode(handle: cublasXtHandle_t, mode: cublasXtPinnedMemMode_t) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSgemm(handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize, n: usize, k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSspmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const f32, AP: *const f32, B: *const f32, ldb: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSsymm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSsyr2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSsyrk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f32, A: *const f32, lda: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtSsyrkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize, beta: *const f32, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtStrmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f32, A: *const f32, lda: usize, B: *const f32, ldb: usize, C: *mut f32, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtStrsm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const f32, A: *const f32, lda: usize, B: *mut f32, ldb: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZgemm(handle: cublasXtHandle_t, transa: cublasOperation_t, transb: cublasOperation_t, m: usize, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZhemm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZher2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const f64, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZherk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const f64, A: *const cuDoubleComplex, lda: usize, beta: *const f64, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZherkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const f64, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZspmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuDoubleComplex, AP: *const cuDoubleComplex, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZsymm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, m: usize, n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZsyr2k(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZsyrk(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZsyrkx(handle: cublasXtHandle_t, uplo: cublasFillMode_t, trans: cublasOperation_t, n: usize, k: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, beta: *const cuDoubleComplex, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZtrmm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *const cuDoubleComplex, ldb: usize, C: *mut cuDoubleComplex, ldc: usize) -> cublasStatus_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cublas/#using-the-cublasxt-api)
    fn cublasXtZtrsm(handle: cublasXtHandle_t, side: cublasSideMode_t, uplo: cublasFillMode_t, trans: cublasOperation_t, diag: cublasDiagType_t, m: usize, n: usize, alpha: *const cuDoubleComplex, A: *const cuDoubleComplex, lda: usize, B: *mut cuDoubleComplex, ldb: usize) -> cublasStatus_t;
}
