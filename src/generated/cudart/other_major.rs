// Written by `cargo xtask generate` from bindgen/. Do not edit.

#![allow(unused_imports, unused_variables, clippy::field_reassign_with_default)]

use super::*;

#[cfg(cuda_since = "13.0")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cudaDeviceProp {
    pub name: [c_char; 256],
    pub uuid: cudaUUID_t,
    pub luid: [c_char; 8],
    pub luidDeviceNodeMask: c_uint,
    pub totalGlobalMem: usize,
    pub sharedMemPerBlock: usize,
    pub regsPerBlock: c_int,
    pub warpSize: c_int,
    pub memPitch: usize,
    pub maxThreadsPerBlock: c_int,
    pub maxThreadsDim: [c_int; 3],
    pub maxGridSize: [c_int; 3],
    pub clockRate: c_int,
    pub totalConstMem: usize,
    pub major: c_int,
    pub minor: c_int,
    pub textureAlignment: usize,
    pub texturePitchAlignment: usize,
    pub deviceOverlap: c_int,
    pub multiProcessorCount: c_int,
    pub kernelExecTimeoutEnabled: c_int,
    pub integrated: c_int,
    pub canMapHostMemory: c_int,
    pub computeMode: c_int,
    pub maxTexture1D: c_int,
    pub maxTexture1DMipmap: c_int,
    pub maxTexture1DLinear: c_int,
    pub maxTexture2D: [c_int; 2],
    pub maxTexture2DMipmap: [c_int; 2],
    pub maxTexture2DLinear: [c_int; 3],
    pub maxTexture2DGather: [c_int; 2],
    pub maxTexture3D: [c_int; 3],
    pub maxTexture3DAlt: [c_int; 3],
    pub maxTextureCubemap: c_int,
    pub maxTexture1DLayered: [c_int; 2],
    pub maxTexture2DLayered: [c_int; 3],
    pub maxTextureCubemapLayered: [c_int; 2],
    pub maxSurface1D: c_int,
    pub maxSurface2D: [c_int; 2],
    pub maxSurface3D: [c_int; 3],
    pub maxSurface1DLayered: [c_int; 2],
    pub maxSurface2DLayered: [c_int; 3],
    pub maxSurfaceCubemap: c_int,
    pub maxSurfaceCubemapLayered: [c_int; 2],
    pub surfaceAlignment: usize,
    pub concurrentKernels: c_int,
    pub ECCEnabled: c_int,
    pub pciBusID: c_int,
    pub pciDeviceID: c_int,
    pub pciDomainID: c_int,
    pub tccDriver: c_int,
    pub asyncEngineCount: c_int,
    pub unifiedAddressing: c_int,
    pub memoryClockRate: c_int,
    pub memoryBusWidth: c_int,
    pub l2CacheSize: c_int,
    pub persistingL2CacheMaxSize: c_int,
    pub maxThreadsPerMultiProcessor: c_int,
    pub streamPrioritiesSupported: c_int,
    pub globalL1CacheSupported: c_int,
    pub localL1CacheSupported: c_int,
    pub sharedMemPerMultiprocessor: usize,
    pub regsPerMultiprocessor: c_int,
    pub managedMemory: c_int,
    pub isMultiGpuBoard: c_int,
    pub multiGpuBoardGroupID: c_int,
    pub hostNativeAtomicSupported: c_int,
    pub singleToDoublePrecisionPerfRatio: c_int,
    pub pageableMemoryAccess: c_int,
    pub concurrentManagedAccess: c_int,
    pub computePreemptionSupported: c_int,
    pub canUseHostPointerForRegisteredMem: c_int,
    pub cooperativeLaunch: c_int,
    pub cooperativeMultiDeviceLaunch: c_int,
    pub sharedMemPerBlockOptin: usize,
    pub pageableMemoryAccessUsesHostPageTables: c_int,
    pub directManagedMemAccessFromHost: c_int,
    pub maxBlocksPerMultiProcessor: c_int,
    pub accessPolicyMaxWindowSize: c_int,
    pub reservedSharedMemPerBlock: usize,
    pub hostRegisterSupported: c_int,
    pub sparseCudaArraySupported: c_int,
    pub hostRegisterReadOnlySupported: c_int,
    pub timelineSemaphoreInteropSupported: c_int,
    pub memoryPoolsSupported: c_int,
    pub gpuDirectRDMASupported: c_int,
    pub gpuDirectRDMAFlushWritesOptions: c_uint,
    pub gpuDirectRDMAWritesOrdering: c_int,
    pub memoryPoolSupportedHandleTypes: c_uint,
    pub deferredMappingCudaArraySupported: c_int,
    pub ipcEventSupported: c_int,
    pub clusterLaunch: c_int,
    pub unifiedFunctionPointers: c_int,
    pub reserved: [c_int; 63],
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cudaDeviceProp {
    pub name: [c_char; 256],
    pub uuid: cudaUUID_t,
    pub luid: [c_char; 8],
    pub luidDeviceNodeMask: c_uint,
    pub totalGlobalMem: usize,
    pub sharedMemPerBlock: usize,
    pub regsPerBlock: c_int,
    pub warpSize: c_int,
    pub memPitch: usize,
    pub maxThreadsPerBlock: c_int,
    pub maxThreadsDim: [c_int; 3],
    pub maxGridSize: [c_int; 3],
    pub totalConstMem: usize,
    pub major: c_int,
    pub minor: c_int,
    pub textureAlignment: usize,
    pub texturePitchAlignment: usize,
    pub multiProcessorCount: c_int,
    pub integrated: c_int,
    pub canMapHostMemory: c_int,
    pub maxTexture1D: c_int,
    pub maxTexture1DMipmap: c_int,
    pub maxTexture2D: [c_int; 2],
    pub maxTexture2DMipmap: [c_int; 2],
    pub maxTexture2DLinear: [c_int; 3],
    pub maxTexture2DGather: [c_int; 2],
    pub maxTexture3D: [c_int; 3],
    pub maxTexture3DAlt: [c_int; 3],
    pub maxTextureCubemap: c_int,
    pub maxTexture1DLayered: [c_int; 2],
    pub maxTexture2DLayered: [c_int; 3],
    pub maxTextureCubemapLayered: [c_int; 2],
    pub maxSurface1D: c_int,
    pub maxSurface2D: [c_int; 2],
    pub maxSurface3D: [c_int; 3],
    pub maxSurface1DLayered: [c_int; 2],
    pub maxSurface2DLayered: [c_int; 3],
    pub maxSurfaceCubemap: c_int,
    pub maxSurfaceCubemapLayered: [c_int; 2],
    pub surfaceAlignment: usize,
    pub concurrentKernels: c_int,
    pub ECCEnabled: c_int,
    pub pciBusID: c_int,
    pub pciDeviceID: c_int,
    pub pciDomainID: c_int,
    pub tccDriver: c_int,
    pub asyncEngineCount: c_int,
    pub unifiedAddressing: c_int,
    pub memoryBusWidth: c_int,
    pub l2CacheSize: c_int,
    pub persistingL2CacheMaxSize: c_int,
    pub maxThreadsPerMultiProcessor: c_int,
    pub streamPrioritiesSupported: c_int,
    pub globalL1CacheSupported: c_int,
    pub localL1CacheSupported: c_int,
    pub sharedMemPerMultiprocessor: usize,
    pub regsPerMultiprocessor: c_int,
    pub managedMemory: c_int,
    pub isMultiGpuBoard: c_int,
    pub multiGpuBoardGroupID: c_int,
    pub hostNativeAtomicSupported: c_int,
    pub pageableMemoryAccess: c_int,
    pub concurrentManagedAccess: c_int,
    pub computePreemptionSupported: c_int,
    pub canUseHostPointerForRegisteredMem: c_int,
    pub cooperativeLaunch: c_int,
    pub sharedMemPerBlockOptin: usize,
    pub pageableMemoryAccessUsesHostPageTables: c_int,
    pub directManagedMemAccessFromHost: c_int,
    pub maxBlocksPerMultiProcessor: c_int,
    pub accessPolicyMaxWindowSize: c_int,
    pub reservedSharedMemPerBlock: usize,
    pub hostRegisterSupported: c_int,
    pub sparseCudaArraySupported: c_int,
    pub hostRegisterReadOnlySupported: c_int,
    pub timelineSemaphoreInteropSupported: c_int,
    pub memoryPoolsSupported: c_int,
    pub gpuDirectRDMASupported: c_int,
    pub gpuDirectRDMAFlushWritesOptions: c_uint,
    pub gpuDirectRDMAWritesOrdering: c_int,
    pub memoryPoolSupportedHandleTypes: c_uint,
    pub deferredMappingCudaArraySupported: c_int,
    pub ipcEventSupported: c_int,
    pub clusterLaunch: c_int,
    pub unifiedFunctionPointers: c_int,
    pub deviceNumaConfig: c_int,
    pub deviceNumaId: c_int,
    pub mpsEnabled: c_int,
    pub hostNumaId: c_int,
    pub gpuPciDeviceID: c_uint,
    pub gpuPciSubsystemID: c_uint,
    pub hostNumaMultinodeIpcSupported: c_int,
    pub reserved: [c_int; 56],
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cudaPointerAttributes {
    pub type_: cudaMemoryType,
    pub device: c_int,
    pub devicePointer: *mut c_void,
    pub hostPointer: *mut c_void,
    pub anonymous: cudaPointerAttributes__anonymous,
    pub reserved: [c_long; 7],
}

#[cfg(cuda_since = "13.0")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct cudaPointerAttributes {
    pub type_: cudaMemoryType,
    pub device: c_int,
    pub devicePointer: *mut c_void,
    pub hostPointer: *mut c_void,
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
#[repr(C)]
#[derive(Clone, Copy)]
pub union cudaPointerAttributes__anonymous {
    pub localityDomainOrdinal: c_int,
    pub unused: c_long,
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.0")))]
impl cudaDeviceProp {
    #[inline]
    pub(crate) fn convert(&self, device: c_int) -> super::cudaDeviceProp {
        let mut ours = super::cudaDeviceProp::default();
        ours.name = self.name;
        ours.uuid = self.uuid;
        ours.luid = self.luid;
        ours.luidDeviceNodeMask = self.luidDeviceNodeMask;
        ours.totalGlobalMem = self.totalGlobalMem;
        ours.sharedMemPerBlock = self.sharedMemPerBlock;
        ours.regsPerBlock = self.regsPerBlock;
        ours.warpSize = self.warpSize;
        ours.memPitch = self.memPitch;
        ours.maxThreadsPerBlock = self.maxThreadsPerBlock;
        ours.maxThreadsDim = self.maxThreadsDim;
        ours.maxGridSize = self.maxGridSize;
        ours.clockRate = crate::cudart::device_attribute(13, device) as _; // cudaDevAttrClockRate
        ours.totalConstMem = self.totalConstMem;
        ours.major = self.major;
        ours.minor = self.minor;
        ours.textureAlignment = self.textureAlignment;
        ours.texturePitchAlignment = self.texturePitchAlignment;
        ours.deviceOverlap = crate::cudart::device_attribute(15, device) as _; // cudaDevAttrGpuOverlap
        ours.multiProcessorCount = self.multiProcessorCount;
        ours.kernelExecTimeoutEnabled = crate::cudart::device_attribute(17, device) as _; // cudaDevAttrKernelExecTimeout
        ours.integrated = self.integrated;
        ours.canMapHostMemory = self.canMapHostMemory;
        ours.computeMode = crate::cudart::device_attribute(20, device) as _; // cudaDevAttrComputeMode
        ours.maxTexture1D = self.maxTexture1D;
        ours.maxTexture1DMipmap = self.maxTexture1DMipmap;
        ours.maxTexture1DLinear = crate::cudart::device_attribute(69, device) as _; // cudaDevAttrMaxTexture1DLinearWidth
        ours.maxTexture2D = self.maxTexture2D;
        ours.maxTexture2DMipmap = self.maxTexture2DMipmap;
        ours.maxTexture2DLinear = self.maxTexture2DLinear;
        ours.maxTexture2DGather = self.maxTexture2DGather;
        ours.maxTexture3D = self.maxTexture3D;
        ours.maxTexture3DAlt = self.maxTexture3DAlt;
        ours.maxTextureCubemap = self.maxTextureCubemap;
        ours.maxTexture1DLayered = self.maxTexture1DLayered;
        ours.maxTexture2DLayered = self.maxTexture2DLayered;
        ours.maxTextureCubemapLayered = self.maxTextureCubemapLayered;
        ours.maxSurface1D = self.maxSurface1D;
        ours.maxSurface2D = self.maxSurface2D;
        ours.maxSurface3D = self.maxSurface3D;
        ours.maxSurface1DLayered = self.maxSurface1DLayered;
        ours.maxSurface2DLayered = self.maxSurface2DLayered;
        ours.maxSurfaceCubemap = self.maxSurfaceCubemap;
        ours.maxSurfaceCubemapLayered = self.maxSurfaceCubemapLayered;
        ours.surfaceAlignment = self.surfaceAlignment;
        ours.concurrentKernels = self.concurrentKernels;
        ours.ECCEnabled = self.ECCEnabled;
        ours.pciBusID = self.pciBusID;
        ours.pciDeviceID = self.pciDeviceID;
        ours.pciDomainID = self.pciDomainID;
        ours.tccDriver = self.tccDriver;
        ours.asyncEngineCount = self.asyncEngineCount;
        ours.unifiedAddressing = self.unifiedAddressing;
        ours.memoryClockRate = crate::cudart::device_attribute(36, device) as _; // cudaDevAttrMemoryClockRate
        ours.memoryBusWidth = self.memoryBusWidth;
        ours.l2CacheSize = self.l2CacheSize;
        ours.persistingL2CacheMaxSize = self.persistingL2CacheMaxSize;
        ours.maxThreadsPerMultiProcessor = self.maxThreadsPerMultiProcessor;
        ours.streamPrioritiesSupported = self.streamPrioritiesSupported;
        ours.globalL1CacheSupported = self.globalL1CacheSupported;
        ours.localL1CacheSupported = self.localL1CacheSupported;
        ours.sharedMemPerMultiprocessor = self.sharedMemPerMultiprocessor;
        ours.regsPerMultiprocessor = self.regsPerMultiprocessor;
        ours.managedMemory = self.managedMemory;
        ours.isMultiGpuBoard = self.isMultiGpuBoard;
        ours.multiGpuBoardGroupID = self.multiGpuBoardGroupID;
        ours.hostNativeAtomicSupported = self.hostNativeAtomicSupported;
        ours.singleToDoublePrecisionPerfRatio = crate::cudart::device_attribute(87, device) as _; // cudaDevAttrSingleToDoublePrecisionPerfRatio
        ours.pageableMemoryAccess = self.pageableMemoryAccess;
        ours.concurrentManagedAccess = self.concurrentManagedAccess;
        ours.computePreemptionSupported = self.computePreemptionSupported;
        ours.canUseHostPointerForRegisteredMem = self.canUseHostPointerForRegisteredMem;
        ours.cooperativeLaunch = self.cooperativeLaunch;
        ours.cooperativeMultiDeviceLaunch = crate::cudart::device_attribute(96, device) as _; // cudaDevAttrCooperativeMultiDeviceLaunch
        ours.sharedMemPerBlockOptin = self.sharedMemPerBlockOptin;
        ours.pageableMemoryAccessUsesHostPageTables = self.pageableMemoryAccessUsesHostPageTables;
        ours.directManagedMemAccessFromHost = self.directManagedMemAccessFromHost;
        ours.maxBlocksPerMultiProcessor = self.maxBlocksPerMultiProcessor;
        ours.accessPolicyMaxWindowSize = self.accessPolicyMaxWindowSize;
        ours.reservedSharedMemPerBlock = self.reservedSharedMemPerBlock;
        ours.hostRegisterSupported = self.hostRegisterSupported;
        ours.sparseCudaArraySupported = self.sparseCudaArraySupported;
        ours.hostRegisterReadOnlySupported = self.hostRegisterReadOnlySupported;
        ours.timelineSemaphoreInteropSupported = self.timelineSemaphoreInteropSupported;
        ours.memoryPoolsSupported = self.memoryPoolsSupported;
        ours.gpuDirectRDMASupported = self.gpuDirectRDMASupported;
        ours.gpuDirectRDMAFlushWritesOptions = self.gpuDirectRDMAFlushWritesOptions;
        ours.gpuDirectRDMAWritesOrdering = self.gpuDirectRDMAWritesOrdering;
        ours.memoryPoolSupportedHandleTypes = self.memoryPoolSupportedHandleTypes;
        ours.deferredMappingCudaArraySupported = self.deferredMappingCudaArraySupported;
        ours.ipcEventSupported = self.ipcEventSupported;
        ours.clusterLaunch = self.clusterLaunch;
        ours.unifiedFunctionPointers = self.unifiedFunctionPointers;
        ours
    }
}

#[cfg(cuda_since = "13.0")]
impl cudaDeviceProp {
    #[inline]
    pub(crate) fn convert(&self, device: c_int) -> super::cudaDeviceProp {
        let mut ours = super::cudaDeviceProp::default();
        ours.name = self.name;
        ours.uuid = self.uuid;
        ours.luid = self.luid;
        ours.luidDeviceNodeMask = self.luidDeviceNodeMask;
        ours.totalGlobalMem = self.totalGlobalMem;
        ours.sharedMemPerBlock = self.sharedMemPerBlock;
        ours.regsPerBlock = self.regsPerBlock;
        ours.warpSize = self.warpSize;
        ours.memPitch = self.memPitch;
        ours.maxThreadsPerBlock = self.maxThreadsPerBlock;
        ours.maxThreadsDim = self.maxThreadsDim;
        ours.maxGridSize = self.maxGridSize;
        ours.totalConstMem = self.totalConstMem;
        ours.major = self.major;
        ours.minor = self.minor;
        ours.textureAlignment = self.textureAlignment;
        ours.texturePitchAlignment = self.texturePitchAlignment;
        ours.multiProcessorCount = self.multiProcessorCount;
        ours.integrated = self.integrated;
        ours.canMapHostMemory = self.canMapHostMemory;
        ours.maxTexture1D = self.maxTexture1D;
        ours.maxTexture1DMipmap = self.maxTexture1DMipmap;
        ours.maxTexture2D = self.maxTexture2D;
        ours.maxTexture2DMipmap = self.maxTexture2DMipmap;
        ours.maxTexture2DLinear = self.maxTexture2DLinear;
        ours.maxTexture2DGather = self.maxTexture2DGather;
        ours.maxTexture3D = self.maxTexture3D;
        ours.maxTexture3DAlt = self.maxTexture3DAlt;
        ours.maxTextureCubemap = self.maxTextureCubemap;
        ours.maxTexture1DLayered = self.maxTexture1DLayered;
        ours.maxTexture2DLayered = self.maxTexture2DLayered;
        ours.maxTextureCubemapLayered = self.maxTextureCubemapLayered;
        ours.maxSurface1D = self.maxSurface1D;
        ours.maxSurface2D = self.maxSurface2D;
        ours.maxSurface3D = self.maxSurface3D;
        ours.maxSurface1DLayered = self.maxSurface1DLayered;
        ours.maxSurface2DLayered = self.maxSurface2DLayered;
        ours.maxSurfaceCubemap = self.maxSurfaceCubemap;
        ours.maxSurfaceCubemapLayered = self.maxSurfaceCubemapLayered;
        ours.surfaceAlignment = self.surfaceAlignment;
        ours.concurrentKernels = self.concurrentKernels;
        ours.ECCEnabled = self.ECCEnabled;
        ours.pciBusID = self.pciBusID;
        ours.pciDeviceID = self.pciDeviceID;
        ours.pciDomainID = self.pciDomainID;
        ours.tccDriver = self.tccDriver;
        ours.asyncEngineCount = self.asyncEngineCount;
        ours.unifiedAddressing = self.unifiedAddressing;
        ours.memoryBusWidth = self.memoryBusWidth;
        ours.l2CacheSize = self.l2CacheSize;
        ours.persistingL2CacheMaxSize = self.persistingL2CacheMaxSize;
        ours.maxThreadsPerMultiProcessor = self.maxThreadsPerMultiProcessor;
        ours.streamPrioritiesSupported = self.streamPrioritiesSupported;
        ours.globalL1CacheSupported = self.globalL1CacheSupported;
        ours.localL1CacheSupported = self.localL1CacheSupported;
        ours.sharedMemPerMultiprocessor = self.sharedMemPerMultiprocessor;
        ours.regsPerMultiprocessor = self.regsPerMultiprocessor;
        ours.managedMemory = self.managedMemory;
        ours.isMultiGpuBoard = self.isMultiGpuBoard;
        ours.multiGpuBoardGroupID = self.multiGpuBoardGroupID;
        ours.hostNativeAtomicSupported = self.hostNativeAtomicSupported;
        ours.pageableMemoryAccess = self.pageableMemoryAccess;
        ours.concurrentManagedAccess = self.concurrentManagedAccess;
        ours.computePreemptionSupported = self.computePreemptionSupported;
        ours.canUseHostPointerForRegisteredMem = self.canUseHostPointerForRegisteredMem;
        ours.cooperativeLaunch = self.cooperativeLaunch;
        ours.sharedMemPerBlockOptin = self.sharedMemPerBlockOptin;
        ours.pageableMemoryAccessUsesHostPageTables = self.pageableMemoryAccessUsesHostPageTables;
        ours.directManagedMemAccessFromHost = self.directManagedMemAccessFromHost;
        ours.maxBlocksPerMultiProcessor = self.maxBlocksPerMultiProcessor;
        ours.accessPolicyMaxWindowSize = self.accessPolicyMaxWindowSize;
        ours.reservedSharedMemPerBlock = self.reservedSharedMemPerBlock;
        ours.hostRegisterSupported = self.hostRegisterSupported;
        ours.sparseCudaArraySupported = self.sparseCudaArraySupported;
        ours.hostRegisterReadOnlySupported = self.hostRegisterReadOnlySupported;
        ours.timelineSemaphoreInteropSupported = self.timelineSemaphoreInteropSupported;
        ours.memoryPoolsSupported = self.memoryPoolsSupported;
        ours.gpuDirectRDMASupported = self.gpuDirectRDMASupported;
        ours.gpuDirectRDMAFlushWritesOptions = self.gpuDirectRDMAFlushWritesOptions;
        ours.gpuDirectRDMAWritesOrdering = self.gpuDirectRDMAWritesOrdering;
        ours.memoryPoolSupportedHandleTypes = self.memoryPoolSupportedHandleTypes;
        ours.deferredMappingCudaArraySupported = self.deferredMappingCudaArraySupported;
        ours.ipcEventSupported = self.ipcEventSupported;
        ours.clusterLaunch = self.clusterLaunch;
        ours.unifiedFunctionPointers = self.unifiedFunctionPointers;
        ours.deviceNumaConfig = crate::cudart::device_attribute(130, device) as _; // cudaDevAttrNumaConfig
        ours.deviceNumaId = crate::cudart::device_attribute(131, device) as _; // cudaDevAttrNumaId
        ours.mpsEnabled = crate::cudart::device_attribute(133, device) as _; // cudaDevAttrMpsEnabled
        ours.hostNumaId = crate::cudart::device_attribute(134, device) as _; // cudaDevAttrHostNumaId
        ours.gpuPciDeviceID = crate::cudart::device_attribute(139, device) as _; // cudaDevAttrGpuPciDeviceId
        ours.gpuPciSubsystemID = crate::cudart::device_attribute(140, device) as _; // cudaDevAttrGpuPciSubsystemId
        ours.hostNumaMultinodeIpcSupported = crate::cudart::device_attribute(143, device) as _; // cudaDevAttrHostNumaMultinodeIpcSupported
        ours
    }
}

#[cfg(all(cuda_since = "12.0", not(cuda_since = "13.4")))]
impl cudaPointerAttributes {
    #[inline]
    pub(crate) fn convert(&self, ptr: *const c_void) -> super::cudaPointerAttributes {
        let mut ours = super::cudaPointerAttributes::default();
        ours.type_ = self.type_;
        ours.device = self.device;
        ours.devicePointer = self.devicePointer;
        ours.hostPointer = self.hostPointer;
        ours
    }
}

#[cfg(cuda_since = "13.4")]
impl cudaPointerAttributes {
    #[inline]
    pub(crate) fn convert(&self, ptr: *const c_void) -> super::cudaPointerAttributes {
        let mut ours = super::cudaPointerAttributes::default();
        ours.type_ = self.type_;
        ours.device = self.device;
        ours.devicePointer = self.devicePointer;
        ours.hostPointer = self.hostPointer;
        ours.anonymous.localityDomainOrdinal = -1;
        ours
    }
}
