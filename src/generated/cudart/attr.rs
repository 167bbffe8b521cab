// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::generated::cudart::*;

/// CUDA 11.7 and later. It can only be read, with [`cudaDeviceGetGraphMemAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html)
#[cfg(cuda_since = "11.7")]
pub const cudaGraphMemAttrReservedMemCurrent: Key<cudaGraphMemAttributeType, u64> = Key::new(cudaGraphMemAttributeType(2));

/// CUDA 11.7 and later. It is set with [`cudaDeviceSetGraphMemAttribute`] and read with [`cudaDeviceGetGraphMemAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html)
#[cfg(cuda_since = "11.7")]
pub const cudaGraphMemAttrReservedMemHigh: Key<cudaGraphMemAttributeType, u64> = Key::new(cudaGraphMemAttributeType(3));

/// CUDA 11.7 and later. It can only be read, with [`cudaDeviceGetGraphMemAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html)
#[cfg(cuda_since = "11.7")]
pub const cudaGraphMemAttrUsedMemCurrent: Key<cudaGraphMemAttributeType, u64> = Key::new(cudaGraphMemAttributeType(0));

/// CUDA 11.7 and later. It is set with [`cudaDeviceSetGraphMemAttribute`] and read with [`cudaDeviceGetGraphMemAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__GRAPH.html)
#[cfg(cuda_since = "11.7")]
pub const cudaGraphMemAttrUsedMemHigh: Key<cudaGraphMemAttributeType, u64> = Key::new(cudaGraphMemAttributeType(1));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrAllocationType: Key<cudaMemPoolAttr, cudaMemAllocationType> = Key::new(cudaMemPoolAttr(9));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrExportHandleTypes: Key<cudaMemPoolAttr, cudaMemAllocationHandleType> = Key::new(cudaMemPoolAttr(10));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrHwDecompressEnabled: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(14));

/// CUDA 13.4 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.4")]
pub const cudaMemPoolAttrLocalityDomainId: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(15));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrLocationId: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(11));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrLocationType: Key<cudaMemPoolAttr, cudaMemLocationType> = Key::new(cudaMemPoolAttr(12));

/// CUDA 13.2 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "13.2")]
pub const cudaMemPoolAttrMaxPoolSize: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(13));

/// CUDA 11.2 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
pub const cudaMemPoolAttrReleaseThreshold: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(4));

/// CUDA 11.7 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "11.7")]
pub const cudaMemPoolAttrReservedMemCurrent: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(5));

/// CUDA 11.7 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "11.7")]
pub const cudaMemPoolAttrReservedMemHigh: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(6));

/// CUDA 11.7 and later. It can only be read, with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "11.7")]
pub const cudaMemPoolAttrUsedMemCurrent: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(7));

/// CUDA 11.7 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
#[cfg(cuda_since = "11.7")]
pub const cudaMemPoolAttrUsedMemHigh: Key<cudaMemPoolAttr, u64> = Key::new(cudaMemPoolAttr(8));

/// CUDA 11.2 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
pub const cudaMemPoolReuseAllowInternalDependencies: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(3));

/// CUDA 11.2 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
pub const cudaMemPoolReuseAllowOpportunistic: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(2));

/// CUDA 11.2 and later. It is set with [`cudaMemPoolSetAttribute`] and read with [`cudaMemPoolGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY__POOLS.html)
pub const cudaMemPoolReuseFollowEventDependencies: Key<cudaMemPoolAttr, i32> = Key::new(cudaMemPoolAttr(1));

/// CUDA 11.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
pub const cudaMemRangeAttributeAccessedBy: Key<cudaMemRangeAttribute, [i32]> = Key::new(cudaMemRangeAttribute(3));

/// CUDA 11.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
pub const cudaMemRangeAttributeLastPrefetchLocation: Key<cudaMemRangeAttribute, i32> = Key::new(cudaMemRangeAttribute(4));

/// CUDA 12.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
#[cfg(cuda_since = "12.2")]
pub const cudaMemRangeAttributeLastPrefetchLocationId: Key<cudaMemRangeAttribute, i32> = Key::new(cudaMemRangeAttribute(8));

/// CUDA 12.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
#[cfg(cuda_since = "12.2")]
pub const cudaMemRangeAttributeLastPrefetchLocationType: Key<cudaMemRangeAttribute, cudaMemLocationType> = Key::new(cudaMemRangeAttribute(7));

/// CUDA 11.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
pub const cudaMemRangeAttributePreferredLocation: Key<cudaMemRangeAttribute, i32> = Key::new(cudaMemRangeAttribute(2));

/// CUDA 12.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
#[cfg(cuda_since = "12.2")]
pub const cudaMemRangeAttributePreferredLocationId: Key<cudaMemRangeAttribute, i32> = Key::new(cudaMemRangeAttribute(6));

/// CUDA 12.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
#[cfg(cuda_since = "12.2")]
pub const cudaMemRangeAttributePreferredLocationType: Key<cudaMemRangeAttribute, cudaMemLocationType> = Key::new(cudaMemRangeAttribute(5));

/// CUDA 11.2 and later. It can only be read, with [`cudaMemRangeGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/cuda_runtime_api/group__CUDART__MEMORY.html)
pub const cudaMemRangeAttributeReadMostly: Key<cudaMemRangeAttribute, i32> = Key::new(cudaMemRangeAttribute(1));

#[cfg(cuda_since = "11.7")]
getter! {
    cudaGraphMemAttributeType(device: c_int) -> cudaError_t,
    |key, buffer, _, _| cudaDeviceGetGraphMemAttribute(device, key, buffer as _)
}

#[cfg(cuda_since = "11.7")]
setter! {
    cudaGraphMemAttributeType(device: c_int) -> cudaError_t,
    |key, buffer, _| cudaDeviceSetGraphMemAttribute(device, key, buffer as _)
}

getter! {
    cudaMemPoolAttr(memPool: cudaMemPool_t) -> cudaError_t,
    |key, buffer, _, _| cudaMemPoolGetAttribute(memPool, key, buffer as _)
}

setter! {
    cudaMemPoolAttr(memPool: cudaMemPool_t) -> cudaError_t,
    |key, buffer, _| cudaMemPoolSetAttribute(memPool, key, buffer as _)
}

getter! {
    cudaMemRangeAttribute(devPtr: *const c_void, count: usize) -> cudaError_t,
    |key, buffer, size, _| cudaMemRangeGetAttribute(buffer as _, size, key, devPtr, count)
}
slice_getter! {
    cudaMemRangeAttribute(devPtr: *const c_void, count: usize) -> cudaError_t,
    |key, buffer, size, _| cudaMemRangeGetAttribute(buffer as _, size, key, devPtr, count)
}
