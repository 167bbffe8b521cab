// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(rocm_since = "6.1.5")]
function! {
    /// ROCm 6.1.5 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltExtAMax(datatype: hipDataType, outDatatype: hipDataType, output: *mut c_void, input: *mut c_void, m: u32, n: u32, stream: hipStream_t) -> hipblasStatus_t;
}

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
function! {
    /// ROCm 6.2.4 to 6.4.3. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltExtAMaxWithScale(datatype: hipDataType, outDatatype: hipDataType, scaleDatatype: hipDataType, output: *mut c_void, outputD: *mut c_void, input: *mut c_void, inputScale: *mut c_void, m: u32, n: u32, stream: hipStream_t) -> hipblasStatus_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltExtLayerNorm(datatype: hipDataType, output: *mut c_void, mean: *mut c_void, invvar: *mut c_void, input: *mut c_void, m: u32, n: u32, eps: f32, gamma: *mut c_void, beta: *mut c_void, stream: hipStream_t) -> hipblasStatus_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltExtSoftmax(datatype: hipDataType, m: u32, n: u32, dim: u32, output: *mut c_void, input: *mut c_void, stream: hipStream_t) -> hipblasStatus_t;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetCUs() -> c_int;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetCuGranularity() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetMemReadBytes() -> usize;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetMemWriteBytesD() -> usize;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetTile0Granularity() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetTile1Granularity() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetTilesPerCuValue() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetTotalGranularityValue() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltGetWaveGranularity() -> f64;
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltSetColdIterationsValue(newColdIterations: c_int);
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltSetFlushValue(newFlush: bool);
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltSetHotIterationsValue(newHotIterations: c_int);
}

#[cfg(rocm_since = "7.1.1")]
function! {
    /// ROCm 7.1.1 and later. [Reference](https://rocm.docs.amd.com/projects/hipBLASLt/en/latest/)
    fn hipblasltSetRotatingBufferSizeValue(newrotatingBufferSize: c_int);
}
