// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. On Windows, CUDA 13's runtime only forwards to the driver, and without one this gives zeros. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    fn cudaCreateChannelDesc(x: c_int, y: c_int, z: c_int, w: c_int, f: cudaChannelFormatKind) -> cudaChannelFormatDesc;
    takes_5 at 13
}

function! {
    /// CUDA 11.2 and later. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaCreateTextureObject"))]
    fn cudaCreateTextureObject(pTexObject: *mut cudaTextureObject_t, pResDesc: *const cudaResourceDesc, pTexDesc: *const cudaTextureDesc, pResViewDesc: *const cudaResourceViewDesc) -> cudaError_t;
    takes_4 at 15
}

#[cfg(all(cuda_since = "11.8", not(cuda_since = "12.0")))]
function! {
    /// CUDA 11.8. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaCreateTextureObject_v2"))]
    fn cudaCreateTextureObject_v2(pTexObject: *mut cudaTextureObject_t, pResDesc: *const cudaResourceDesc, pTexDesc: *const cudaTextureDesc_v2, pResViewDesc: *const cudaResourceViewDesc) -> cudaError_t;
    takes_4 at 285
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    fn cudaDestroyTextureObject(texObject: cudaTextureObject_t) -> cudaError_t;
    takes_1 at 20
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    fn cudaGetChannelDesc(desc: *mut cudaChannelFormatDesc, array: cudaArray_const_t) -> cudaError_t;
    takes_2 at 61
}

function! {
    /// CUDA 11.2 and later. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaGetTextureObjectResourceDesc"))]
    fn cudaGetTextureObjectResourceDesc(pResDesc: *mut cudaResourceDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    takes_2 at 74
}

function! {
    /// CUDA 11.2 and later. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaGetTextureObjectResourceViewDesc"))]
    fn cudaGetTextureObjectResourceViewDesc(pResViewDesc: *mut cudaResourceViewDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    takes_2 at 75
}

function! {
    /// CUDA 11.2 and later. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaGetTextureObjectTextureDesc"))]
    fn cudaGetTextureObjectTextureDesc(pTexDesc: *mut cudaTextureDesc, texObject: cudaTextureObject_t) -> cudaError_t;
    takes_2 at 76
}

#[cfg(all(cuda_since = "11.8", not(cuda_since = "12.0")))]
function! {
    /// CUDA 11.8. This is a split item: a call only reaches a library that has the same signature and structs. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__TEXTURE__OBJECT.html)
    #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!("GPU_LINALG_SYMBOL_cudaGetTextureObjectTextureDesc_v2"))]
    fn cudaGetTextureObjectTextureDesc_v2(pTexDesc: *mut cudaTextureDesc_v2, texObject: cudaTextureObject_t) -> cudaError_t;
    takes_2 at 286
}
