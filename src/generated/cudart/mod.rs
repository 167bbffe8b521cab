// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::cudart::LIBRARY;

pub use super::cuda_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod functions;
pub use functions::*;
mod types;
pub use types::*;

#[cfg(feature = "dynamic-loading")]
pub(crate) const SYMBOLS: &[&str] = &[
    "cudaDeviceGetAttribute cudaDeviceSynchronize cudaDriverGetVersion cudaEventCreate
    cudaEventDestroy cudaEventElapsedTime cudaEventRecord cudaEventSynchronize
    cudaFree cudaFreeAsync cudaFreeHost cudaGetDevice
    cudaGetDeviceCount cudaGetErrorName cudaGetErrorString cudaGetLastError
    cudaMalloc cudaMallocAsync cudaMallocHost cudaMemGetInfo
    cudaMemcpy cudaMemcpyAsync cudaMemset cudaMemsetAsync
    cudaRuntimeGetVersion cudaSetDevice cudaStreamCreate cudaStreamCreateWithFlags
    cudaStreamDestroy cudaStreamSynchronize cudaStreamWaitEvent",
];
