// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocCoherent: u32 = 1073741824;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocDefault: u32 = 0;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocMapped: u32 = 2;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocNonCoherent: u32 = 2147483648;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocNumaUser: u32 = 536870912;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocPortable: u32 = 1;

#[cfg(rocm_since = "7.0.2")]
/// ROCm 7.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocUncached: u32 = 268435456;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipHostMallocWriteCombined: u32 = 4;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipStreamDefault: u32 = 0;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipStreamLegacy: hipStream_t = 1 as _;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipStreamNonBlocking: u32 = 1;

/// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
pub const hipStreamPerThread: hipStream_t = 2 as _;
