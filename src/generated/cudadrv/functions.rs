// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(cuda_since = "13.4")]
function! {
    /// CUDA 13.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointOperationComplete(handle: CUcheckpointOperationHandle) -> CUresult;
    takes_1 at 512
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessCheckpoint(pid: c_int, args: *mut CUcheckpointCheckpointArgs) -> CUresult;
    takes_2 at 450
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessGetRestoreThreadId(pid: c_int, tid: *mut c_int) -> CUresult;
    takes_2 at 451
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessGetState(pid: c_int, state: *mut CUprocessState) -> CUresult;
    takes_2 at 452
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessLock(pid: c_int, args: *mut CUcheckpointLockArgs) -> CUresult;
    takes_2 at 453
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessRestore(pid: c_int, args: *mut CUcheckpointRestoreArgs) -> CUresult;
    takes_2 at 454
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCheckpointProcessUnlock(pid: c_int, args: *mut CUcheckpointUnlockArgs) -> CUresult;
    takes_2 at 455
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpDeregisterCompleteCallback(callback: CUcoredumpCallbackHandle) -> CUresult;
    takes_1 at 487
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpDeregisterStartCallback(callback: CUcoredumpCallbackHandle) -> CUresult;
    takes_1 at 488
}

#[cfg(cuda_since = "12.1")]
function! {
    /// CUDA 12.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpGetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    takes_3 at 393
}

#[cfg(cuda_since = "12.1")]
function! {
    /// CUDA 12.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpGetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    takes_3 at 394
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpRegisterCompleteCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle) -> CUresult;
    takes_3 at 489
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpRegisterStartCallback(callback: CUcoredumpStatusCallback, userData: *mut c_void, callbackOut: *mut CUcoredumpCallbackHandle) -> CUresult;
    takes_3 at 490
}

#[cfg(cuda_since = "12.1")]
function! {
    /// CUDA 12.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpSetAttribute(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    takes_3 at 395
}

#[cfg(cuda_since = "12.1")]
function! {
    /// CUDA 12.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCoredumpSetAttributeGlobal(attrib: CUcoredumpSettings, value: *mut c_void, size: *mut usize) -> CUresult;
    takes_3 at 396
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDestroyExternalMemory(extMem: CUexternalMemory) -> CUresult;
    takes_1 at 49
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDestroyExternalSemaphore(extSem: CUexternalSemaphore) -> CUresult;
    takes_1 at 50
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDriverGetVersion(driverVersion: *mut c_int) -> CUresult;
    takes_1 at 72
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuExternalMemoryGetMappedBuffer(devPtr: *mut CUdeviceptr, extMem: CUexternalMemory, bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC) -> CUresult;
    takes_3 at 79
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuExternalMemoryGetMappedMipmappedArray(mipmap: *mut CUmipmappedArray, extMem: CUexternalMemory, mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC) -> CUresult;
    takes_3 at 80
}

#[cfg(cuda_since = "13.5")]
function! {
    /// CUDA 13.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuFabricCpyBatchAsync(numOps: usize, opList: *mut CUDA_FABRIC_COPY_BATCH_OP, flags: c_ulonglong, hStream: CUstream) -> CUresult;
    takes_4 at 519
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuFlushGPUDirectRDMAWrites(target: CUflushGPUDirectRDMAWritesTarget, scope: CUflushGPUDirectRDMAWritesScope) -> CUresult;
    takes_2 at 337
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGetErrorName(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    takes_2 at 88
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGetErrorString(error: CUresult, pStr: *mut *const c_char) -> CUresult;
    takes_2 at 89
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGetExportTable(ppExportTable: *mut *const c_void, pExportTableId: *const CUuuid) -> CUresult;
    takes_2 at 90
}

#[cfg(all(cuda_since = "11.7", not(cuda_since = "12.0")))]
function! {
    /// CUDA 11.7 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGetProcAddress(symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t) -> CUresult;
    takes_4 at 328
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGetProcAddress_v2(symbol: *const c_char, pfn: *mut *mut c_void, cudaVersion: c_int, flags: cuuint64_t, symbolStatus: *mut CUdriverProcAddressQueryResult) -> CUresult;
    takes_5 at 369
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsMapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream) -> CUresult;
    takes_3 at 137
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray: *mut CUmipmappedArray, resource: CUgraphicsResource) -> CUresult;
    takes_2 at 138
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsResourceGetMappedPointer_v2(pDevPtr: *mut CUdeviceptr, pSize: *mut usize, resource: CUgraphicsResource) -> CUresult;
    takes_3 at 139
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsResourceSetMapFlags_v2(resource: CUgraphicsResource, flags: c_uint) -> CUresult;
    takes_2 at 140
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsSubResourceGetMappedArray(pArray: *mut CUarray, resource: CUgraphicsResource, arrayIndex: c_uint, mipLevel: c_uint) -> CUresult;
    takes_4 at 141
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsUnmapResources(count: c_uint, resources: *mut CUgraphicsResource, hStream: CUstream) -> CUresult;
    takes_3 at 142
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGraphicsUnregisterResource(resource: CUgraphicsResource) -> CUresult;
    takes_1 at 143
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuImportExternalMemory(extMem_out: *mut CUexternalMemory, memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC) -> CUresult;
    takes_2 at 144
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuImportExternalSemaphore(extSem_out: *mut CUexternalSemaphore, semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC) -> CUresult;
    takes_2 at 145
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuInit(Flags: c_uint) -> CUresult;
    takes_1 at 146
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointAddDevice(leId: CUlogicalEndpointId, dev: CUdevice) -> CUresult;
    takes_2 at 499
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointBindAddr(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, ptr: *mut c_void, size: cuuint64_t, flags: c_ulonglong) -> CUresult;
    takes_6 at 500
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointBindMem(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, memHandle: CUmemGenericAllocationHandle, memOffset: cuuint64_t, size: cuuint64_t, flags: c_ulonglong) -> CUresult;
    takes_7 at 501
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointCreate(leId: CUlogicalEndpointId, prop: *const CUlogicalEndpointProp) -> CUresult;
    takes_2 at 502
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointDestroy(leId: CUlogicalEndpointId) -> CUresult;
    takes_1 at 503
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointExport(handle: *mut c_void, leId: CUlogicalEndpointId, handleType: CUlogicalEndpointIpcHandleType) -> CUresult;
    takes_3 at 504
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointGetLimits(bindAlignment: *mut cuuint64_t, maxSize: *mut cuuint64_t, prop: *const CUlogicalEndpointProp) -> CUresult;
    takes_3 at 505
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointIdRelease(baseLeId: CUlogicalEndpointId, count: cuuint32_t) -> CUresult;
    takes_2 at 506
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointIdReserve(baseLeId: *mut CUlogicalEndpointId, count: cuuint32_t) -> CUresult;
    takes_2 at 507
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointImport(leId: CUlogicalEndpointId, handle: *const c_void, handleType: CUlogicalEndpointIpcHandleType) -> CUresult;
    takes_3 at 508
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointQuery(leId: CUlogicalEndpointId, count: cuuint32_t, queryStatus: *mut c_int) -> CUresult;
    takes_3 at 509
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogicalEndpointUnbind(leId: CUlogicalEndpointId, dev: CUdevice, offset: cuuint64_t, size: cuuint64_t) -> CUresult;
    takes_4 at 510
}

#[cfg(cuda_since = "12.9")]
function! {
    /// CUDA 12.9 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogsCurrent(iterator_out: *mut CUlogIterator, flags: c_uint) -> CUresult;
    takes_2 at 460
}

#[cfg(cuda_since = "12.9")]
function! {
    /// CUDA 12.9 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogsDumpToFile(iterator: *mut CUlogIterator, pathToFile: *const c_char, flags: c_uint) -> CUresult;
    takes_3 at 461
}

#[cfg(cuda_since = "12.9")]
function! {
    /// CUDA 12.9 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogsDumpToMemory(iterator: *mut CUlogIterator, buffer: *mut c_char, size: *mut usize, flags: c_uint) -> CUresult;
    takes_4 at 462
}

#[cfg(cuda_since = "12.9")]
function! {
    /// CUDA 12.9 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogsRegisterCallback(callbackFunc: CUlogsCallback, userData: *mut c_void, callback_out: *mut CUlogsCallbackHandle) -> CUresult;
    takes_3 at 463
}

#[cfg(cuda_since = "12.9")]
function! {
    /// CUDA 12.9 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuLogsUnregisterCallback(callback: CUlogsCallbackHandle) -> CUresult;
    takes_1 at 464
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuSignalExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS, numExtSems: c_uint, stream: CUstream) -> CUresult;
    takes_4 at 269
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuTensorMapEncodeIm2col(tensorMap: *mut CUtensorMap, tensorDataType: CUtensorMapDataType, tensorRank: cuuint32_t, globalAddress: *mut c_void, globalDim: *const cuuint64_t, globalStrides: *const cuuint64_t, pixelBoxLowerCorner: *const c_int, pixelBoxUpperCorner: *const c_int, channelsPerPixel: cuuint32_t, pixelsPerColumn: cuuint32_t, elementStrides: *const cuuint32_t, interleave: CUtensorMapInterleave, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> CUresult;
    takes_15 at 390
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuTensorMapEncodeIm2colWide(tensorMap: *mut CUtensorMap, tensorDataType: CUtensorMapDataType, tensorRank: cuuint32_t, globalAddress: *mut c_void, globalDim: *const cuuint64_t, globalStrides: *const cuuint64_t, pixelBoxLowerCornerWidth: c_int, pixelBoxUpperCornerWidth: c_int, channelsPerPixel: cuuint32_t, pixelsPerColumn: cuuint32_t, elementStrides: *const cuuint32_t, interleave: CUtensorMapInterleave, mode: CUtensorMapIm2ColWideMode, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> CUresult;
    takes_16 at 459
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuTensorMapEncodeTiled(tensorMap: *mut CUtensorMap, tensorDataType: CUtensorMapDataType, tensorRank: cuuint32_t, globalAddress: *mut c_void, globalDim: *const cuuint64_t, globalStrides: *const cuuint64_t, boxDim: *const cuuint32_t, elementStrides: *const cuuint32_t, interleave: CUtensorMapInterleave, swizzle: CUtensorMapSwizzle, l2Promotion: CUtensorMapL2promotion, oobFill: CUtensorMapFloatOOBfill) -> CUresult;
    takes_12 at 391
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuTensorMapReplaceAddress(tensorMap: *mut CUtensorMap, globalAddress: *mut c_void) -> CUresult;
    takes_2 at 392
}

#[cfg(cuda_since = "13.5")]
function! {
    /// CUDA 13.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuTensorMapSetAllocationClass(tensorMap: *mut CUtensorMap, allocClass: CUtensorMapAllocClass, outAllocClass: *mut CUtensorMapAllocClass) -> CUresult;
    takes_3 at 520
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuThreadExchangeStreamCaptureMode(mode: *mut CUstreamCaptureMode) -> CUresult;
    takes_1 at 324
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuWaitExternalSemaphoresAsync(extSemArray: *const CUexternalSemaphore, paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS, numExtSems: c_uint, stream: CUstream) -> CUresult;
    takes_4 at 325
}

#[cfg(cuda_since = "12.0")]
pub use self::cuGetProcAddress_v2 as cuGetProcAddress;

pub use self::cuGraphicsResourceGetMappedPointer_v2 as cuGraphicsResourceGetMappedPointer;

pub use self::cuGraphicsResourceSetMapFlags_v2 as cuGraphicsResourceSetMapFlags;
