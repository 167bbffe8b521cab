// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

opaque! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    CUevent_st
}

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub type cudaError_t = cudaError;

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub type cudaEvent_t = *mut CUevent_st;
