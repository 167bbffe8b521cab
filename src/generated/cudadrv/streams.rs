// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventCreate(phEvent: *mut CUevent, Flags: c_uint) -> CUresult;
    takes_2 at 73
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventDestroy_v2(hEvent: CUevent) -> CUresult;
    takes_1 at 74
}

#[cfg(not(cuda_since = "13.0"))]
function! {
    /// CUDA 11.2 to 12.9. This is a split item: releases differ in its symbol. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventElapsedTime(pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent) -> CUresult;
    takes_3 at 13
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventElapsedTime_v2(pMilliseconds: *mut f32, hStart: CUevent, hEnd: CUevent) -> CUresult;
    takes_3 at 456
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventQuery(hEvent: CUevent) -> CUresult;
    takes_1 at 75
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventRecord(hEvent: CUevent, hStream: CUstream) -> CUresult;
    takes_2 at 76
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventRecordWithFlags(hEvent: CUevent, hStream: CUstream, flags: c_uint) -> CUresult;
    takes_3 at 77
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuEventSynchronize(hEvent: CUevent) -> CUresult;
    takes_1 at 78
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamAddCallback(hStream: CUstream, callback: CUstreamCallback, userData: *mut c_void, flags: c_uint) -> CUresult;
    takes_4 at 270
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamAttachMemAsync(hStream: CUstream, dptr: CUdeviceptr, length: usize, flags: c_uint) -> CUresult;
    takes_4 at 271
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBatchMemOp(stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint) -> CUresult;
    takes_4 at 6
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBatchMemOp_v2(stream: CUstream, count: c_uint, paramArray: *mut CUstreamBatchMemOpParams, flags: c_uint) -> CUresult;
    takes_4 at 355
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBeginCaptureToCig(hStream: CUstream, streamCigCaptureParams: *mut CUstreamCigCaptureParams) -> CUresult;
    takes_2 at 497
}

#[cfg(cuda_since = "12.3")]
function! {
    /// CUDA 12.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBeginCaptureToGraph(hStream: CUstream, hGraph: CUgraph, dependencies: *const CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, mode: CUstreamCaptureMode) -> CUresult;
    takes_6 at 418
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBeginCapture_v2(hStream: CUstream, mode: CUstreamCaptureMode) -> CUresult;
    takes_2 at 272
}

#[cfg(cuda_since = "13.3")]
function! {
    /// CUDA 13.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamBeginRecaptureToGraph(hStream: CUstream, mode: CUstreamCaptureMode, hGraph: CUgraph, callbackFunc: CUgraphRecaptureCallback, userData: *mut c_void) -> CUresult;
    takes_5 at 511
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamCopyAttributes(dst: CUstream, src: CUstream) -> CUresult;
    takes_2 at 273
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamCreate(phStream: *mut CUstream, Flags: c_uint) -> CUresult;
    takes_2 at 274
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamCreateWithPriority(phStream: *mut CUstream, flags: c_uint, priority: c_int) -> CUresult;
    takes_3 at 275
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamDestroy_v2(hStream: CUstream) -> CUresult;
    takes_1 at 276
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamEndCapture(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult;
    takes_2 at 277
}

#[cfg(cuda_since = "13.2")]
function! {
    /// CUDA 13.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamEndCaptureToCig(hStream: CUstream) -> CUresult;
    takes_1 at 498
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetAttribute(hStream: CUstream, attr: CUstreamAttrID, value_out: *mut CUstreamAttrValue) -> CUresult;
    takes_3 at 278
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. This is a split item: releases differ in its symbol. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetCaptureInfo(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t) -> CUresult;
    takes_3 at 7
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 to 12.9. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
    fn cuStreamGetCaptureInfo_v2(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, numDependencies_out: *mut usize) -> CUresult;
    takes_6 at 364
}

#[cfg(cuda_since = "12.3")]
function! {
    /// CUDA 12.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetCaptureInfo_v3(hStream: CUstream, captureStatus_out: *mut CUstreamCaptureStatus, id_out: *mut cuuint64_t, graph_out: *mut CUgraph, dependencies_out: *mut *const CUgraphNode, edgeData_out: *mut *const CUgraphEdgeData, numDependencies_out: *mut usize) -> CUresult;
    takes_7 at 419
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetCtx(hStream: CUstream, pctx: *mut CUcontext) -> CUresult;
    takes_2 at 279
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetCtx_v2(hStream: CUstream, pCtx: *mut CUcontext, pGreenCtx: *mut CUgreenCtx) -> CUresult;
    takes_3 at 447
}

#[cfg(cuda_since = "13.1")]
function! {
    /// CUDA 13.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetDevResource(hStream: CUstream, resource: *mut CUdevResource, type_: CUdevResourceType) -> CUresult;
    takes_3 at 486
}

#[cfg(cuda_since = "12.8")]
function! {
    /// CUDA 12.8 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetDevice(hStream: CUstream, device: *mut CUdevice) -> CUresult;
    takes_2 at 458
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetFlags(hStream: CUstream, flags: *mut c_uint) -> CUresult;
    takes_2 at 280
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetGreenCtx(hStream: CUstream, phCtx: *mut CUgreenCtx) -> CUresult;
    takes_2 at 441
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetId(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult;
    takes_2 at 389
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamGetPriority(hStream: CUstream, priority: *mut c_int) -> CUresult;
    takes_2 at 281
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamIsCapturing(hStream: CUstream, captureStatus: *mut CUstreamCaptureStatus) -> CUresult;
    takes_2 at 282
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamQuery(hStream: CUstream) -> CUresult;
    takes_1 at 283
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamSetAttribute(hStream: CUstream, attr: CUstreamAttrID, value: *const CUstreamAttrValue) -> CUresult;
    takes_3 at 284
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamSynchronize(hStream: CUstream) -> CUresult;
    takes_1 at 285
}

#[cfg(all(cuda_since = "11.7", not(cuda_since = "13.0")))]
function! {
    /// CUDA 11.7 to 12.9. This is a split item: releases differ in its symbol. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamUpdateCaptureDependencies(hStream: CUstream, dependencies: *mut CUgraphNode, numDependencies: usize, flags: c_uint) -> CUresult;
    takes_4 at 329
}

#[cfg(cuda_since = "12.3")]
function! {
    /// CUDA 12.3 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamUpdateCaptureDependencies_v2(hStream: CUstream, dependencies: *mut CUgraphNode, dependencyData: *const CUgraphEdgeData, numDependencies: usize, flags: c_uint) -> CUresult;
    takes_5 at 420
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWaitEvent(hStream: CUstream, hEvent: CUevent, Flags: c_uint) -> CUresult;
    takes_3 at 286
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWaitValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    takes_4 at 8
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWaitValue32_v2(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    takes_4 at 356
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWaitValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    takes_4 at 9
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWaitValue64_v2(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    takes_4 at 357
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWriteValue32(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    takes_4 at 10
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWriteValue32_v2(stream: CUstream, addr: CUdeviceptr, value: cuuint32_t, flags: c_uint) -> CUresult;
    takes_4 at 358
}

#[cfg(not(cuda_since = "12.0"))]
function! {
    /// CUDA 11.2 to 11.8. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWriteValue64(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    takes_4 at 11
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuStreamWriteValue64_v2(stream: CUstream, addr: CUdeviceptr, value: cuuint64_t, flags: c_uint) -> CUresult;
    takes_4 at 359
}

pub use self::cuEventDestroy_v2 as cuEventDestroy;

#[cfg(cuda_since = "13.0")]
pub use self::cuEventElapsedTime_v2 as cuEventElapsedTime;

#[cfg(cuda_since = "12.0")]
pub use self::cuStreamBatchMemOp_v2 as cuStreamBatchMemOp;

pub use self::cuStreamBeginCapture_v2 as cuStreamBeginCapture;

pub use self::cuStreamDestroy_v2 as cuStreamDestroy;

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
pub use self::cuStreamGetCaptureInfo_v2 as cuStreamGetCaptureInfo;

#[cfg(cuda_since = "13.0")]
pub use self::cuStreamGetCaptureInfo_v3 as cuStreamGetCaptureInfo;

#[cfg(cuda_since = "13.0")]
pub use self::cuStreamUpdateCaptureDependencies_v2 as cuStreamUpdateCaptureDependencies;

#[cfg(cuda_since = "12.0")]
pub use self::cuStreamWaitValue32_v2 as cuStreamWaitValue32;

#[cfg(cuda_since = "12.0")]
pub use self::cuStreamWaitValue64_v2 as cuStreamWaitValue64;

#[cfg(cuda_since = "12.0")]
pub use self::cuStreamWriteValue32_v2 as cuStreamWriteValue32;

#[cfg(cuda_since = "12.0")]
pub use self::cuStreamWriteValue64_v2 as cuStreamWriteValue64;
