// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::hip::LIBRARY;

pub use super::hip_types::*;
pub use super::hip_data_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod functions;
pub use functions::*;

#[cfg(feature = "dynamic-loading")]
pub(crate) const SYMBOLS: &[&str] = &[
    "hipDeviceGetAttribute hipDeviceSynchronize hipDriverGetVersion hipEventCreate
    hipEventDestroy hipEventElapsedTime hipEventRecord hipEventSynchronize
    hipFree hipFreeAsync hipGetDevice hipGetDeviceCount
    hipGetErrorName hipGetErrorString hipGetLastError hipHostFree
    hipHostMalloc hipMalloc hipMallocAsync hipMemGetInfo
    hipMemcpy hipMemcpyAsync hipMemset hipMemsetAsync
    hipRuntimeGetVersion hipSetDevice hipStreamCreate hipStreamCreateWithFlags
    hipStreamDestroy hipStreamSynchronize hipStreamWaitEvent",
];
