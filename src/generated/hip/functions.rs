// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipDeviceGetAttribute(pi: *mut c_int, attr: hipDeviceAttribute_t, deviceId: c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipDeviceSynchronize() -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipDriverGetVersion(driverVersion: *mut c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipEventCreate(event: *mut hipEvent_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipEventDestroy(event: hipEvent_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipEventElapsedTime(ms: *mut f32, start: hipEvent_t, stop: hipEvent_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipEventRecord(event: hipEvent_t, stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipEventSynchronize(event: hipEvent_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipFree(ptr: *mut c_void) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipFreeAsync(dev_ptr: *mut c_void, stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipGetDevice(deviceId: *mut c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipGetDeviceCount(count: *mut c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipGetErrorName(hip_error: hipError_t) -> *const c_char;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipGetErrorString(hipError: hipError_t) -> *const c_char;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipGetLastError() -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipHostFree(ptr: *mut c_void) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipHostMalloc(ptr: *mut *mut c_void, size: usize, flags: c_uint) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMalloc(ptr: *mut *mut c_void, size: usize) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMallocAsync(dev_ptr: *mut *mut c_void, size: usize, stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMemGetInfo(free: *mut usize, total: *mut usize) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMemcpy(dst: *mut c_void, src: *const c_void, sizeBytes: usize, kind: hipMemcpyKind) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMemcpyAsync(dst: *mut c_void, src: *const c_void, sizeBytes: usize, kind: hipMemcpyKind, stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMemset(dst: *mut c_void, value: c_int, sizeBytes: usize) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipMemsetAsync(dst: *mut c_void, value: c_int, sizeBytes: usize, stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipRuntimeGetVersion(runtimeVersion: *mut c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipSetDevice(deviceId: c_int) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipStreamCreate(stream: *mut hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipStreamCreateWithFlags(stream: *mut hipStream_t, flags: c_uint) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipStreamDestroy(stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipStreamSynchronize(stream: hipStream_t) -> hipError_t;
}

function! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    fn hipStreamWaitEvent(stream: hipStream_t, event: hipEvent_t, flags: c_uint) -> hipError_t;
}
