// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(not(cuda_since = "11.7"))]
/// CUDA 11.2 and later; as shown here in CUDA 11.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 11020;

#[cfg(all(cuda_since = "11.7", not(cuda_since = "11.8")))]
/// CUDA 11.2 and later; as shown here in CUDA 11.7. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 11070;

#[cfg(all(cuda_since = "11.8", not(cuda_since = "12.0")))]
/// CUDA 11.2 and later; as shown here in CUDA 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 11080;

#[cfg(all(cuda_since = "12.0", not(cuda_since = "12.1")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12000;

#[cfg(all(cuda_since = "12.1", not(cuda_since = "12.2")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12010;

#[cfg(all(cuda_since = "12.2", not(cuda_since = "12.3")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12020;

#[cfg(all(cuda_since = "12.3", not(cuda_since = "12.4")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12030;

#[cfg(all(cuda_since = "12.4", not(cuda_since = "12.5")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12040;

#[cfg(all(cuda_since = "12.5", not(cuda_since = "12.6")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.5. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12050;

#[cfg(all(cuda_since = "12.6", not(cuda_since = "12.8")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.6. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12060;

#[cfg(all(cuda_since = "12.8", not(cuda_since = "12.9")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.8. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12080;

#[cfg(all(cuda_since = "12.9", not(cuda_since = "13.0")))]
/// CUDA 11.2 and later; as shown here in CUDA 12.9. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 12090;

#[cfg(all(cuda_since = "13.0", not(cuda_since = "13.1")))]
/// CUDA 11.2 and later; as shown here in CUDA 13.0. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13000;

#[cfg(all(cuda_since = "13.1", not(cuda_since = "13.2")))]
/// CUDA 11.2 and later; as shown here in CUDA 13.1. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13010;

#[cfg(all(cuda_since = "13.2", not(cuda_since = "13.3")))]
/// CUDA 11.2 and later; as shown here in CUDA 13.2. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13020;

#[cfg(all(cuda_since = "13.3", not(cuda_since = "13.4")))]
/// CUDA 11.2 and later; as shown here in CUDA 13.3. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13030;

#[cfg(all(cuda_since = "13.4", not(cuda_since = "13.5")))]
/// CUDA 11.2 and later; as shown here in CUDA 13.4. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13040;

#[cfg(cuda_since = "13.5")]
/// CUDA 11.2 and later; as shown here in CUDA 13.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const CUDART_VERSION: u32 = 13050;

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const cudaEventWaitDefault: u32 = 0;

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const cudaEventWaitExternal: u32 = 1;

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const cudaStreamDefault: u32 = 0;

/// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
pub const cudaStreamNonBlocking: u32 = 1;
