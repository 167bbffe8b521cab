// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaChooseDevice"))]
    fn cudaChooseDevice(device: *mut c_int, prop: *const cudaDeviceProp) -> cudaError_t;
    takes_2 at 12
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceFlushGPUDirectRDMAWrites(target: cudaFlushGPUDirectRDMAWritesTarget, scope: cudaFlushGPUDirectRDMAWritesScope) -> cudaError_t;
    takes_2 at 264
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetAttribute(value: *mut c_int, attr: cudaDeviceAttr, device: c_int) -> cudaError_t;
    takes_3 at 24
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetByPCIBusId(device: *mut c_int, pciBusId: *const c_char) -> cudaError_t;
    takes_2 at 25
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetCacheConfig(pCacheConfig: *mut cudaFuncCache) -> cudaError_t;
    takes_1 at 26
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetDefaultMemPool(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t;
    takes_2 at 27
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetHostAtomicCapabilities(capabilities: *mut c_uint, operations: *const cudaAtomicOperation, count: c_uint, device: c_int) -> cudaError_t;
    takes_4 at 330
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetLimit(pValue: *mut usize, limit: cudaLimit) -> cudaError_t;
    takes_2 at 28
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetMemPool(memPool: *mut cudaMemPool_t, device: c_int) -> cudaError_t;
    takes_2 at 29
}

function! {
    /// CUDA 11.2 and later. The DLL does not export it in CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: *mut c_void, device: c_int, flags: c_int) -> cudaError_t;
    takes_3 at 249
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetP2PAtomicCapabilities(capabilities: *mut c_uint, operations: *const cudaAtomicOperation, count: c_uint, srcDevice: c_int, dstDevice: c_int) -> cudaError_t;
    takes_5 at 331
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetP2PAttribute(value: *mut c_int, attr: cudaDeviceP2PAttr, srcDevice: c_int, dstDevice: c_int) -> cudaError_t;
    takes_4 at 30
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, device: c_int) -> cudaError_t;
    takes_3 at 31
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetStreamPriorityRange(leastPriority: *mut c_int, greatestPriority: *mut c_int) -> cudaError_t;
    takes_2 at 33
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: *mut usize, fmtDesc: *const cudaChannelFormatDesc, device: c_int) -> cudaError_t;
    takes_3 at 34
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceRegisterAsyncNotification(device: c_int, callbackFunc: cudaAsyncCallback, userData: *mut c_void, callback: *mut cudaAsyncCallbackHandle_t) -> cudaError_t;
    takes_4 at 312
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceReset() -> cudaError_t;
    takes_0 at 35
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceSetCacheConfig(cacheConfig: cudaFuncCache) -> cudaError_t;
    takes_1 at 36
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceSetLimit(limit: cudaLimit, value: usize) -> cudaError_t;
    takes_2 at 37
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceSetMemPool(device: c_int, memPool: cudaMemPool_t) -> cudaError_t;
    takes_2 at 38
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceSynchronize() -> cudaError_t;
    takes_0 at 40
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaDeviceUnregisterAsyncNotification(device: c_int, callback: cudaAsyncCallbackHandle_t) -> cudaError_t;
    takes_2 at 313
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaGetDevice(device: *mut c_int) -> cudaError_t;
    takes_1 at 62
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaGetDeviceCount(count: *mut c_int) -> cudaError_t;
    takes_1 at 63
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaGetDeviceFlags(flags: *mut c_uint) -> cudaError_t;
    takes_1 at 64
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8, 13.0 and later; as shown here in CUDA 11.2 to 11.8. Across the majors it asks the runtime for attributes, and an older driver may lack one. If an error is pending then, `cudaGetLastError` gives `cudaErrorInvalidValue` in its place, so take a pending error before this call. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaGetDeviceProperties"))]
    fn cudaGetDeviceProperties(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;
    takes_2 at 261
}

#[cfg(cuda_since = "13.0")]
bridged! {
    /// CUDA 11.2 to 11.8, 13.0 and later; as shown here in CUDA 13.0 and later. This is bridged: a library of the other major fills its own struct, whose members are then copied. Across the majors it asks the runtime for attributes, and an older driver may lack one. If an error is pending then, `cudaGetLastError` gives `cudaErrorInvalidValue` in its place, so take a pending error before this call. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaGetDeviceProperties(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;
    takes_2 at 261
}

#[cfg(cuda_since = "12.0")]
bridged! {
    /// CUDA 12.0 to 12.9. This is bridged: a library of the other major fills its own struct, whose members are then copied. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
    fn cudaGetDeviceProperties_v2(prop: *mut cudaDeviceProp, device: c_int) -> cudaError_t;
    takes_2 at 294
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaInitDevice(device: c_int, deviceFlags: c_uint, flags: c_uint) -> cudaError_t;
    takes_3 at 292
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaIpcCloseMemHandle(devPtr: *mut c_void) -> cudaError_t;
    takes_1 at 157
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaIpcGetEventHandle(handle: *mut cudaIpcEventHandle_t, event: cudaEvent_t) -> cudaError_t;
    takes_2 at 158
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaIpcGetMemHandle(handle: *mut cudaIpcMemHandle_t, devPtr: *mut c_void) -> cudaError_t;
    takes_2 at 159
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaIpcOpenEventHandle(event: *mut cudaEvent_t, handle: cudaIpcEventHandle_t) -> cudaError_t;
    takes_2 at 160
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaIpcOpenMemHandle(devPtr: *mut *mut c_void, handle: cudaIpcMemHandle_t, flags: c_uint) -> cudaError_t;
    takes_3 at 161
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaSetDevice(device: c_int) -> cudaError_t;
    takes_1 at 228
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaSetDeviceFlags(flags: c_uint) -> cudaError_t;
    takes_1 at 229
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__DEVICE.html)
    fn cudaSetValidDevices(device_arr: *mut c_int, len: c_int) -> cudaError_t;
    takes_2 at 230
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
pub use self::cudaGetDeviceProperties_v2 as cudaGetDeviceProperties;
