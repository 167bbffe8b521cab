// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[deprecated = "deprecated by the vendor"]
    fn cuCtxAttach(pctx: *mut CUcontext, flags: c_uint) -> CUresult;
    takes_2 at 28
}

function! {
    /// CUDA 11.2 to 12.9. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
    fn cuCtxCreate_v2(pctx: *mut CUcontext, flags: c_uint, dev: CUdevice) -> CUresult;
    takes_3 at 327
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 to 12.9. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
    fn cuCtxCreate_v3(pctx: *mut CUcontext, paramsArray: *mut CUexecAffinityParam, numParams: c_int, flags: c_uint, dev: CUdevice) -> CUresult;
    takes_5 at 363
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxCreate_v4(pctx: *mut CUcontext, ctxCreateParams: *mut CUctxCreateParams, flags: c_uint, dev: CUdevice) -> CUresult;
    takes_4 at 442
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxDestroy_v2(ctx: CUcontext) -> CUresult;
    takes_1 at 29
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[deprecated = "deprecated by the vendor"]
    fn cuCtxDetach(ctx: CUcontext) -> CUresult;
    takes_1 at 30
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxDisablePeerAccess(peerContext: CUcontext) -> CUresult;
    takes_1 at 31
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxEnablePeerAccess(peerContext: CUcontext, Flags: c_uint) -> CUresult;
    takes_2 at 32
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxFromGreenCtx(pContext: *mut CUcontext, hCtx: CUgreenCtx) -> CUresult;
    takes_2 at 421
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetApiVersion(ctx: CUcontext, version: *mut c_uint) -> CUresult;
    takes_2 at 33
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetCacheConfig(pconfig: *mut CUfunc_cache) -> CUresult;
    takes_1 at 34
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetCurrent(pctx: *mut CUcontext) -> CUresult;
    takes_1 at 35
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetDevResource(hCtx: CUcontext, resource: *mut CUdevResource, type_: CUdevResourceType) -> CUresult;
    takes_3 at 422
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetDevice(device: *mut CUdevice) -> CUresult;
    takes_1 at 36
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetDevice_v2(device: *mut CUdevice, ctx: CUcontext) -> CUresult;
    takes_2 at 465
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetExecAffinity(pExecAffinity: *mut CUexecAffinityParam, type_: CUexecAffinityType) -> CUresult;
    takes_2 at 331
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetFlags(flags: *mut c_uint) -> CUresult;
    takes_1 at 37
}

#[cfg(cuda_since = "12.0")]
function! {
    /// CUDA 12.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetId(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult;
    takes_2 at 368
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetLimit(pvalue: *mut usize, limit: CUlimit) -> CUresult;
    takes_2 at 38
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "12.4", deprecated = "deprecated by the vendor")]
    fn cuCtxGetSharedMemConfig(pConfig: *mut CUsharedconfig) -> CUresult;
    takes_1 at 39
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxGetStreamPriorityRange(leastPriority: *mut c_int, greatestPriority: *mut c_int) -> CUresult;
    takes_2 at 40
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxPopCurrent_v2(pctx: *mut CUcontext) -> CUresult;
    takes_1 at 41
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxPushCurrent_v2(ctx: CUcontext) -> CUresult;
    takes_1 at 42
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxRecordEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;
    takes_2 at 443
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxResetPersistingL2Cache() -> CUresult;
    takes_0 at 43
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSetCacheConfig(config: CUfunc_cache) -> CUresult;
    takes_1 at 44
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSetCurrent(ctx: CUcontext) -> CUresult;
    takes_1 at 45
}

#[cfg(cuda_since = "12.1")]
function! {
    /// CUDA 12.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSetFlags(flags: c_uint) -> CUresult;
    takes_1 at 397
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSetLimit(limit: CUlimit, value: usize) -> CUresult;
    takes_2 at 46
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[cfg_attr(cuda_since = "12.4", deprecated = "deprecated by the vendor")]
    fn cuCtxSetSharedMemConfig(config: CUsharedconfig) -> CUresult;
    takes_1 at 47
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSynchronize() -> CUresult;
    takes_0 at 48
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxSynchronize_v2(ctx: CUcontext) -> CUresult;
    takes_1 at 466
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuCtxWaitEvent(hCtx: CUcontext, hEvent: CUevent) -> CUresult;
    takes_2 at 444
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevResourceGenerateDesc(phDesc: *mut CUdevResourceDesc, resources: *mut CUdevResource, nbResources: c_uint) -> CUresult;
    takes_3 at 423
}

#[cfg(cuda_since = "13.1")]
function! {
    /// CUDA 13.1 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevSmResourceSplit(result: *mut CUdevResource, nbGroups: c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS) -> CUresult;
    takes_6 at 478
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevSmResourceSplitByCount(result: *mut CUdevResource, nbGroups: *mut c_uint, input: *const CUdevResource, remainder: *mut CUdevResource, flags: c_uint, minCount: c_uint) -> CUresult;
    takes_6 at 424
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceCanAccessPeer(canAccessPeer: *mut c_int, dev: CUdevice, peerDev: CUdevice) -> CUresult;
    takes_3 at 51
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[deprecated = "deprecated by the vendor"]
    fn cuDeviceComputeCapability(major: *mut c_int, minor: *mut c_int, dev: CUdevice) -> CUresult;
    takes_3 at 52
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGet(device: *mut CUdevice, ordinal: c_int) -> CUresult;
    takes_2 at 53
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetAttribute(pi: *mut c_int, attrib: CUdevice_attribute, dev: CUdevice) -> CUresult;
    takes_3 at 54
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetByPCIBusId(dev: *mut CUdevice, pciBusId: *const c_char) -> CUresult;
    takes_2 at 55
}

#[cfg(cuda_since = "13.4")]
function! {
    /// CUDA 13.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetCliqueCount(count: *mut usize, dev: CUdevice) -> CUresult;
    takes_2 at 513
}

#[cfg(cuda_since = "13.4")]
function! {
    /// CUDA 13.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetCliqueInfo(cliqueInfo: *mut CUcliqueInfo, count: *mut usize, dev: CUdevice) -> CUresult;
    takes_3 at 514
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetCount(count: *mut c_int) -> CUresult;
    takes_1 at 56
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetDefaultMemPool(pool_out: *mut CUmemoryPool, dev: CUdevice) -> CUresult;
    takes_2 at 57
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetDevResource(device: CUdevice, resource: *mut CUdevResource, type_: CUdevResourceType) -> CUresult;
    takes_3 at 425
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetExecAffinitySupport(pi: *mut c_int, type_: CUexecAffinityType, dev: CUdevice) -> CUresult;
    takes_3 at 332
}

#[cfg(cuda_since = "13.4")]
function! {
    /// CUDA 13.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetFabricClusterUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;
    takes_2 at 515
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetHostAtomicCapabilities(capabilities: *mut c_uint, operations: *const CUatomicOperation, count: c_uint, dev: CUdevice) -> CUresult;
    takes_4 at 467
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetLuid(luid: *mut c_char, deviceNodeMask: *mut c_uint, dev: CUdevice) -> CUresult;
    takes_3 at 58
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetMemPool(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult;
    takes_2 at 59
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetName(name: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;
    takes_3 at 60
}

function! {
    /// CUDA 11.2 and later. The DLL does not export it in CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList: *mut c_void, dev: CUdevice, flags: c_int) -> CUresult;
    takes_3 at 326
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetP2PAtomicCapabilities(capabilities: *mut c_uint, operations: *const CUatomicOperation, count: c_uint, srcDevice: CUdevice, dstDevice: CUdevice) -> CUresult;
    takes_5 at 468
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetP2PAttribute(value: *mut c_int, attrib: CUdevice_P2PAttribute, srcDevice: CUdevice, dstDevice: CUdevice) -> CUresult;
    takes_4 at 61
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetPCIBusId(pciBusId: *mut c_char, len: c_int, dev: CUdevice) -> CUresult;
    takes_3 at 62
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    #[deprecated = "deprecated by the vendor"]
    fn cuDeviceGetProperties(prop: *mut CUdevprop, dev: CUdevice) -> CUresult;
    takes_2 at 63
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements: *mut usize, format: CUarray_format, numChannels: c_uint, dev: CUdevice) -> CUresult;
    takes_4 at 64
}

#[cfg(not(cuda_since = "13.0"))]
function! {
    /// CUDA 11.2 to 12.9. This is a split item: releases differ in its symbol. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetUuid(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;
    takes_2 at 12
}

#[cfg(cuda_since = "11.7")]
function! {
    /// CUDA 11.7 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceGetUuid_v2(uuid: *mut CUuuid, dev: CUdevice) -> CUresult;
    takes_2 at 334
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevicePrimaryCtxGetState(dev: CUdevice, flags: *mut c_uint, active: *mut c_int) -> CUresult;
    takes_3 at 65
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevicePrimaryCtxRelease_v2(dev: CUdevice) -> CUresult;
    takes_1 at 66
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevicePrimaryCtxReset_v2(dev: CUdevice) -> CUresult;
    takes_1 at 67
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevicePrimaryCtxRetain(pctx: *mut CUcontext, dev: CUdevice) -> CUresult;
    takes_2 at 68
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDevicePrimaryCtxSetFlags_v2(dev: CUdevice, flags: c_uint) -> CUresult;
    takes_2 at 69
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceRegisterAsyncNotification(device: CUdevice, callbackFunc: CUasyncCallback, userData: *mut c_void, callback: *mut CUasyncCallbackHandle) -> CUresult;
    takes_4 at 426
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceSetMemPool(dev: CUdevice, pool: CUmemoryPool) -> CUresult;
    takes_2 at 70
}

function! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceTotalMem_v2(bytes: *mut usize, dev: CUdevice) -> CUresult;
    takes_2 at 71
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuDeviceUnregisterAsyncNotification(device: CUdevice, callback: CUasyncCallbackHandle) -> CUresult;
    takes_2 at 427
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxCreate(phCtx: *mut CUgreenCtx, desc: CUdevResourceDesc, dev: CUdevice, flags: c_uint) -> CUresult;
    takes_4 at 431
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxDestroy(hCtx: CUgreenCtx) -> CUresult;
    takes_1 at 432
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxGetDevResource(hCtx: CUgreenCtx, resource: *mut CUdevResource, type_: CUdevResourceType) -> CUresult;
    takes_3 at 433
}

#[cfg(cuda_since = "13.0")]
function! {
    /// CUDA 13.0 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxGetId(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong) -> CUresult;
    takes_2 at 469
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxRecordEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;
    takes_2 at 434
}

#[cfg(cuda_since = "12.5")]
function! {
    /// CUDA 12.5 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxStreamCreate(phStream: *mut CUstream, greenCtx: CUgreenCtx, flags: c_uint, priority: c_int) -> CUresult;
    takes_4 at 445
}

#[cfg(cuda_since = "12.4")]
function! {
    /// CUDA 12.4 and later. [Reference](https://docs.nvidia.com/cuda/cuda-driver-api/)
    fn cuGreenCtxWaitEvent(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult;
    takes_2 at 435
}

#[cfg(not(cuda_since = "13.0"))]
pub use self::cuCtxCreate_v2 as cuCtxCreate;

#[cfg(cuda_since = "13.0")]
pub use self::cuCtxCreate_v4 as cuCtxCreate;

pub use self::cuCtxDestroy_v2 as cuCtxDestroy;

pub use self::cuCtxPopCurrent_v2 as cuCtxPopCurrent;

pub use self::cuCtxPushCurrent_v2 as cuCtxPushCurrent;

#[cfg(cuda_since = "13.0")]
pub use self::cuDeviceGetUuid_v2 as cuDeviceGetUuid;

pub use self::cuDevicePrimaryCtxRelease_v2 as cuDevicePrimaryCtxRelease;

pub use self::cuDevicePrimaryCtxReset_v2 as cuDevicePrimaryCtxReset;

pub use self::cuDevicePrimaryCtxSetFlags_v2 as cuDevicePrimaryCtxSetFlags;

pub use self::cuDeviceTotalMem_v2 as cuDeviceTotalMem;
