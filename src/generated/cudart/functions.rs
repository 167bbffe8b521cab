// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaDeviceGetAttribute(value: *mut c_int, attr: cudaDeviceAttr, device: c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaDeviceSynchronize() -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaDriverGetVersion(driverVersion: *mut c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaEventCreate(event: *mut cudaEvent_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaEventDestroy(event: cudaEvent_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaEventElapsedTime(ms: *mut f32, start: cudaEvent_t, end: cudaEvent_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaEventRecord(event: cudaEvent_t, stream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaEventSynchronize(event: cudaEvent_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaFree(devPtr: *mut c_void) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaFreeAsync(devPtr: *mut c_void, hStream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaFreeHost(ptr: *mut c_void) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaGetDevice(device: *mut c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaGetDeviceCount(count: *mut c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaGetErrorName(error: cudaError_t) -> *const c_char;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaGetErrorString(error: cudaError_t) -> *const c_char;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaGetLastError() -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMalloc(devPtr: *mut *mut c_void, size: usize) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMallocAsync(devPtr: *mut *mut c_void, size: usize, hStream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMallocHost(ptr: *mut *mut c_void, size: usize) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMemGetInfo(free: *mut usize, total: *mut usize) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMemcpy(dst: *mut c_void, src: *const c_void, count: usize, kind: cudaMemcpyKind) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMemcpyAsync(dst: *mut c_void, src: *const c_void, count: usize, kind: cudaMemcpyKind, stream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMemset(devPtr: *mut c_void, value: c_int, count: usize) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaMemsetAsync(devPtr: *mut c_void, value: c_int, count: usize, stream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaRuntimeGetVersion(runtimeVersion: *mut c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaSetDevice(device: c_int) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaStreamCreate(pStream: *mut cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaStreamCreateWithFlags(pStream: *mut cudaStream_t, flags: c_uint) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaStreamDestroy(stream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaStreamSynchronize(stream: cudaStream_t) -> cudaError_t;
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    fn cudaStreamWaitEvent(stream: cudaStream_t, event: cudaEvent_t, flags: c_uint) -> cudaError_t;
}
