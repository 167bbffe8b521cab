// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

c_enum! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    cudaDeviceAttr(u32) {
        /// CUDA 11.2 and later.
        cudaDevAttrMaxThreadsPerBlock = 1,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxBlockDimX = 2,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxBlockDimY = 3,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxBlockDimZ = 4,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxGridDimX = 5,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxGridDimY = 6,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxGridDimZ = 7,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSharedMemoryPerBlock = 8,
        /// CUDA 11.2 and later.
        cudaDevAttrTotalConstantMemory = 9,
        /// CUDA 11.2 and later.
        cudaDevAttrWarpSize = 10,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxPitch = 11,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxRegistersPerBlock = 12,
        /// CUDA 11.2 and later.
        cudaDevAttrClockRate = 13,
        /// CUDA 11.2 and later.
        cudaDevAttrTextureAlignment = 14,
        /// CUDA 11.2 and later.
        cudaDevAttrGpuOverlap = 15,
        /// CUDA 11.2 and later.
        cudaDevAttrMultiProcessorCount = 16,
        /// CUDA 11.2 and later.
        cudaDevAttrKernelExecTimeout = 17,
        /// CUDA 11.2 and later.
        cudaDevAttrIntegrated = 18,
        /// CUDA 11.2 and later.
        cudaDevAttrCanMapHostMemory = 19,
        /// CUDA 11.2 and later.
        cudaDevAttrComputeMode = 20,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture1DWidth = 21,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DWidth = 22,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DHeight = 23,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DWidth = 24,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DHeight = 25,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DDepth = 26,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLayeredWidth = 27,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLayeredHeight = 28,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLayeredLayers = 29,
        /// CUDA 11.2 and later.
        cudaDevAttrSurfaceAlignment = 30,
        /// CUDA 11.2 and later.
        cudaDevAttrConcurrentKernels = 31,
        /// CUDA 11.2 and later.
        cudaDevAttrEccEnabled = 32,
        /// CUDA 11.2 and later.
        cudaDevAttrPciBusId = 33,
        /// CUDA 11.2 and later.
        cudaDevAttrPciDeviceId = 34,
        /// CUDA 11.2 and later.
        cudaDevAttrTccDriver = 35,
        /// CUDA 11.2 and later.
        cudaDevAttrMemoryClockRate = 36,
        /// CUDA 11.2 and later.
        cudaDevAttrGlobalMemoryBusWidth = 37,
        /// CUDA 11.2 and later.
        cudaDevAttrL2CacheSize = 38,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxThreadsPerMultiProcessor = 39,
        /// CUDA 11.2 and later.
        cudaDevAttrAsyncEngineCount = 40,
        /// CUDA 11.2 and later.
        cudaDevAttrUnifiedAddressing = 41,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture1DLayeredWidth = 42,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture1DLayeredLayers = 43,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DGatherWidth = 45,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DGatherHeight = 46,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DWidthAlt = 47,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DHeightAlt = 48,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture3DDepthAlt = 49,
        /// CUDA 11.2 and later.
        cudaDevAttrPciDomainId = 50,
        /// CUDA 11.2 and later.
        cudaDevAttrTexturePitchAlignment = 51,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTextureCubemapWidth = 52,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTextureCubemapLayeredWidth = 53,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTextureCubemapLayeredLayers = 54,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface1DWidth = 55,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface2DWidth = 56,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface2DHeight = 57,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface3DWidth = 58,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface3DHeight = 59,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface3DDepth = 60,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface1DLayeredWidth = 61,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface1DLayeredLayers = 62,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface2DLayeredWidth = 63,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface2DLayeredHeight = 64,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurface2DLayeredLayers = 65,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurfaceCubemapWidth = 66,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurfaceCubemapLayeredWidth = 67,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSurfaceCubemapLayeredLayers = 68,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture1DLinearWidth = 69,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLinearWidth = 70,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLinearHeight = 71,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DLinearPitch = 72,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DMipmappedWidth = 73,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture2DMipmappedHeight = 74,
        /// CUDA 11.2 and later.
        cudaDevAttrComputeCapabilityMajor = 75,
        /// CUDA 11.2 and later.
        cudaDevAttrComputeCapabilityMinor = 76,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxTexture1DMipmappedWidth = 77,
        /// CUDA 11.2 and later.
        cudaDevAttrStreamPrioritiesSupported = 78,
        /// CUDA 11.2 and later.
        cudaDevAttrGlobalL1CacheSupported = 79,
        /// CUDA 11.2 and later.
        cudaDevAttrLocalL1CacheSupported = 80,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSharedMemoryPerMultiprocessor = 81,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxRegistersPerMultiprocessor = 82,
        /// CUDA 11.2 and later.
        cudaDevAttrManagedMemory = 83,
        /// CUDA 11.2 and later.
        cudaDevAttrIsMultiGpuBoard = 84,
        /// CUDA 11.2 and later.
        cudaDevAttrMultiGpuBoardGroupID = 85,
        /// CUDA 11.2 and later.
        cudaDevAttrHostNativeAtomicSupported = 86,
        /// CUDA 11.2 and later.
        cudaDevAttrSingleToDoublePrecisionPerfRatio = 87,
        /// CUDA 11.2 and later.
        cudaDevAttrPageableMemoryAccess = 88,
        /// CUDA 11.2 and later.
        cudaDevAttrConcurrentManagedAccess = 89,
        /// CUDA 11.2 and later.
        cudaDevAttrComputePreemptionSupported = 90,
        /// CUDA 11.2 and later.
        cudaDevAttrCanUseHostPointerForRegisteredMem = 91,
        /// CUDA 11.2 and later.
        cudaDevAttrReserved92 = 92,
        /// CUDA 11.2 and later.
        cudaDevAttrReserved93 = 93,
        /// CUDA 11.2 and later.
        cudaDevAttrReserved94 = 94,
        /// CUDA 11.2 and later.
        cudaDevAttrCooperativeLaunch = 95,
        /// CUDA 11.2 to 12.9.
        #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
        cudaDevAttrCooperativeMultiDeviceLaunch = 96,
        /// CUDA 13.0 and later.
        cudaDevAttrReserved96 = 96 if cuda_since = "13.0",
        /// CUDA 11.2 and later.
        cudaDevAttrMaxSharedMemoryPerBlockOptin = 97,
        /// CUDA 11.2 and later.
        cudaDevAttrCanFlushRemoteWrites = 98,
        /// CUDA 11.2 and later.
        cudaDevAttrHostRegisterSupported = 99,
        /// CUDA 11.2 and later.
        cudaDevAttrPageableMemoryAccessUsesHostPageTables = 100,
        /// CUDA 11.2 and later.
        cudaDevAttrDirectManagedMemAccessFromHost = 101,
        /// CUDA 11.2 and later.
        cudaDevAttrMaxBlocksPerMultiprocessor = 106,
        /// CUDA 11.7 and later.
        cudaDevAttrMaxPersistingL2CacheSize = 108 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaDevAttrMaxAccessPolicyWindowSize = 109 if cuda_since = "11.7",
        /// CUDA 11.2 and later.
        cudaDevAttrReservedSharedMemoryPerBlock = 111,
        /// CUDA 11.2 and later.
        cudaDevAttrSparseCudaArraySupported = 112,
        /// CUDA 11.2 and later.
        cudaDevAttrHostRegisterReadOnlySupported = 113,
        /// CUDA 11.7 and later.
        cudaDevAttrTimelineSemaphoreInteropSupported = 114 if cuda_since = "11.7",
        /// CUDA 11.2 to 12.9.
        #[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
        cudaDevAttrMaxTimelineSemaphoreInteropSupported = 114,
        /// CUDA 11.2 and later.
        cudaDevAttrMemoryPoolsSupported = 115,
        /// CUDA 11.7 and later.
        cudaDevAttrGPUDirectRDMASupported = 116 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaDevAttrGPUDirectRDMAFlushWritesOptions = 117 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaDevAttrGPUDirectRDMAWritesOrdering = 118 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaDevAttrMemoryPoolSupportedHandleTypes = 119 if cuda_since = "11.7",
        /// CUDA 11.8 and later.
        cudaDevAttrClusterLaunch = 120 if cuda_since = "11.8",
        /// CUDA 11.7 and later.
        cudaDevAttrDeferredMappingCudaArraySupported = 121 if cuda_since = "11.7",
        /// CUDA 11.7 and later; as shown here in CUDA 11.7 to 11.8.
        cudaDevAttrMax = 122 if all(cuda_since = "11.7", not(cuda_since = "12.0")),
        /// CUDA 12.0 and later.
        cudaDevAttrReserved122 = 122 if cuda_since = "12.0",
        /// CUDA 12.0 and later.
        cudaDevAttrReserved123 = 123 if cuda_since = "12.0",
        /// CUDA 12.0 and later.
        cudaDevAttrReserved124 = 124 if cuda_since = "12.0",
        /// CUDA 12.0 and later.
        cudaDevAttrIpcEventSupport = 125 if cuda_since = "12.0",
        /// CUDA 12.0 and later.
        cudaDevAttrMemSyncDomainCount = 126 if cuda_since = "12.0",
        /// CUDA 11.7 and later; as shown here in CUDA 12.0.
        cudaDevAttrMax = 127 if all(cuda_since = "12.0", not(cuda_since = "12.1")),
        /// CUDA 12.1 and later.
        cudaDevAttrReserved127 = 127 if cuda_since = "12.1",
        /// CUDA 12.1 and later.
        cudaDevAttrReserved128 = 128 if cuda_since = "12.1",
        /// CUDA 12.1 and later.
        cudaDevAttrReserved129 = 129 if cuda_since = "12.1",
        /// CUDA 12.2 and later.
        cudaDevAttrNumaConfig = 130 if cuda_since = "12.2",
        /// CUDA 12.2 and later.
        cudaDevAttrNumaId = 131 if cuda_since = "12.2",
        /// CUDA 12.1 and later.
        cudaDevAttrReserved132 = 132 if cuda_since = "12.1",
        /// CUDA 12.3 and later.
        cudaDevAttrMpsEnabled = 133 if cuda_since = "12.3",
        /// CUDA 11.7 and later; as shown here in CUDA 12.1.
        cudaDevAttrMax = 133 if all(cuda_since = "12.1", not(cuda_since = "12.2")),
        /// CUDA 12.2 and later.
        cudaDevAttrHostNumaId = 134 if cuda_since = "12.2",
        /// CUDA 12.5 and later.
        cudaDevAttrD3D12CigSupported = 135 if cuda_since = "12.5",
        /// CUDA 11.7 and later; as shown here in CUDA 12.2 to 12.4.
        cudaDevAttrMax = 135 if all(cuda_since = "12.2", not(cuda_since = "12.5")),
        /// CUDA 11.7 and later; as shown here in CUDA 12.5 to 12.6.
        cudaDevAttrMax = 136 if all(cuda_since = "12.5", not(cuda_since = "12.8")),
        /// CUDA 12.9 and later.
        cudaDevAttrVulkanCigSupported = 138 if cuda_since = "12.9",
        /// CUDA 12.8 and later.
        cudaDevAttrGpuPciDeviceId = 139 if cuda_since = "12.8",
        /// CUDA 12.8 and later.
        cudaDevAttrGpuPciSubsystemId = 140 if cuda_since = "12.8",
        /// CUDA 12.9 and later.
        cudaDevAttrReserved141 = 141 if cuda_since = "12.9",
        /// CUDA 12.9 and later.
        cudaDevAttrHostNumaMemoryPoolsSupported = 142 if cuda_since = "12.9",
        /// CUDA 12.8 and later.
        cudaDevAttrHostNumaMultinodeIpcSupported = 143 if cuda_since = "12.8",
        /// CUDA 13.0 and later.
        cudaDevAttrHostMemoryPoolsSupported = 144 if cuda_since = "13.0",
        /// CUDA 11.7 and later; as shown here in CUDA 12.8 to 12.9.
        cudaDevAttrMax = 144 if all(cuda_since = "12.8", not(cuda_since = "13.0")),
        /// CUDA 13.0 and later.
        cudaDevAttrReserved145 = 145 if cuda_since = "13.0",
        /// CUDA 13.0 and later.
        cudaDevAttrOnlyPartialHostNativeAtomicSupported = 147 if cuda_since = "13.0",
        /// CUDA 13.3 and later.
        cudaDevAttrAtomicReductionSupported = 148 if cuda_since = "13.3",
        /// CUDA 11.7 and later; as shown here in CUDA 13.0 to 13.2.
        cudaDevAttrMax = 148 if all(cuda_since = "13.0", not(cuda_since = "13.3")),
        /// CUDA 13.4 and later.
        cudaDevAttrLocalityDomainCount = 149 if cuda_since = "13.4",
        /// CUDA 13.4 and later.
        cudaDevAttrOversizedSharedMemoryPerBlock = 150 if cuda_since = "13.4",
        /// CUDA 13.3 and later.
        cudaDevAttrCigStreamsSupported = 151 if cuda_since = "13.3",
        /// CUDA 11.7 and later; as shown here in CUDA 13.3.
        cudaDevAttrMax = 152 if all(cuda_since = "13.3", not(cuda_since = "13.4")),
        /// CUDA 13.4 and later.
        cudaDevAttrLocalityDomainMultiprocessorCount = 157 if cuda_since = "13.4",
        /// CUDA 11.7 and later; as shown here in CUDA 13.4.
        cudaDevAttrMax = 158 if all(cuda_since = "13.4", not(cuda_since = "13.5")),
        /// CUDA 13.5 and later.
        cudaDevAttrTensorMapLargeTensorMinSize = 160 if cuda_since = "13.5",
        /// CUDA 11.7 and later; as shown here in CUDA 13.5 and later.
        cudaDevAttrMax = 161 if cuda_since = "13.5",
    }
}

c_enum! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    #[must_use]
    cudaError(u32) {
        /// CUDA 11.2 and later.
        cudaSuccess = 0,
        /// CUDA 11.2 and later.
        cudaErrorInvalidValue = 1,
        /// CUDA 11.2 and later.
        cudaErrorMemoryAllocation = 2,
        /// CUDA 11.2 and later.
        cudaErrorInitializationError = 3,
        /// CUDA 11.2 and later.
        cudaErrorCudartUnloading = 4,
        /// CUDA 11.2 and later.
        cudaErrorProfilerDisabled = 5,
        /// CUDA 11.2 and later.
        cudaErrorProfilerNotInitialized = 6,
        /// CUDA 11.2 and later.
        cudaErrorProfilerAlreadyStarted = 7,
        /// CUDA 11.2 and later.
        cudaErrorProfilerAlreadyStopped = 8,
        /// CUDA 11.2 and later.
        cudaErrorInvalidConfiguration = 9,
        /// CUDA 13.2 and later.
        cudaErrorVersionTranslation = 10 if cuda_since = "13.2",
        /// CUDA 11.2 and later.
        cudaErrorInvalidPitchValue = 12,
        /// CUDA 11.2 and later.
        cudaErrorInvalidSymbol = 13,
        /// CUDA 11.2 and later.
        cudaErrorInvalidHostPointer = 16,
        /// CUDA 11.2 and later.
        cudaErrorInvalidDevicePointer = 17,
        /// CUDA 11.2 and later.
        cudaErrorInvalidTexture = 18,
        /// CUDA 11.2 and later.
        cudaErrorInvalidTextureBinding = 19,
        /// CUDA 11.2 and later.
        cudaErrorInvalidChannelDescriptor = 20,
        /// CUDA 11.2 and later.
        cudaErrorInvalidMemcpyDirection = 21,
        /// CUDA 11.2 and later.
        cudaErrorAddressOfConstant = 22,
        /// CUDA 11.2 and later.
        cudaErrorTextureFetchFailed = 23,
        /// CUDA 11.2 and later.
        cudaErrorTextureNotBound = 24,
        /// CUDA 11.2 and later.
        cudaErrorSynchronizationError = 25,
        /// CUDA 11.2 and later.
        cudaErrorInvalidFilterSetting = 26,
        /// CUDA 11.2 and later.
        cudaErrorInvalidNormSetting = 27,
        /// CUDA 11.2 and later.
        cudaErrorMixedDeviceExecution = 28,
        /// CUDA 11.2 and later.
        cudaErrorNotYetImplemented = 31,
        /// CUDA 11.2 and later.
        cudaErrorMemoryValueTooLarge = 32,
        /// CUDA 11.2 and later.
        cudaErrorStubLibrary = 34,
        /// CUDA 11.2 and later.
        cudaErrorInsufficientDriver = 35,
        /// CUDA 11.2 and later.
        cudaErrorCallRequiresNewerDriver = 36,
        /// CUDA 11.2 and later.
        cudaErrorInvalidSurface = 37,
        /// CUDA 11.2 and later.
        cudaErrorDuplicateVariableName = 43,
        /// CUDA 11.2 and later.
        cudaErrorDuplicateTextureName = 44,
        /// CUDA 11.2 and later.
        cudaErrorDuplicateSurfaceName = 45,
        /// CUDA 11.2 and later.
        cudaErrorDevicesUnavailable = 46,
        /// CUDA 11.2 and later.
        cudaErrorIncompatibleDriverContext = 49,
        /// CUDA 11.2 and later.
        cudaErrorMissingConfiguration = 52,
        /// CUDA 11.2 and later.
        cudaErrorPriorLaunchFailure = 53,
        /// CUDA 11.2 and later.
        cudaErrorLaunchMaxDepthExceeded = 65,
        /// CUDA 11.2 and later.
        cudaErrorLaunchFileScopedTex = 66,
        /// CUDA 11.2 and later.
        cudaErrorLaunchFileScopedSurf = 67,
        /// CUDA 11.2 and later.
        cudaErrorSyncDepthExceeded = 68,
        /// CUDA 11.2 and later.
        cudaErrorLaunchPendingCountExceeded = 69,
        /// CUDA 11.2 and later.
        cudaErrorInvalidDeviceFunction = 98,
        /// CUDA 11.2 and later.
        cudaErrorNoDevice = 100,
        /// CUDA 11.2 and later.
        cudaErrorInvalidDevice = 101,
        /// CUDA 11.2 and later.
        cudaErrorDeviceNotLicensed = 102,
        /// CUDA 11.2 and later.
        cudaErrorSoftwareValidityNotEstablished = 103,
        /// CUDA 11.2 and later.
        cudaErrorStartupFailure = 127,
        /// CUDA 11.2 and later.
        cudaErrorInvalidKernelImage = 200,
        /// CUDA 11.2 and later.
        cudaErrorDeviceUninitialized = 201,
        /// CUDA 11.2 and later.
        cudaErrorMapBufferObjectFailed = 205,
        /// CUDA 11.2 and later.
        cudaErrorUnmapBufferObjectFailed = 206,
        /// CUDA 11.2 and later.
        cudaErrorArrayIsMapped = 207,
        /// CUDA 11.2 and later.
        cudaErrorAlreadyMapped = 208,
        /// CUDA 11.2 and later.
        cudaErrorNoKernelImageForDevice = 209,
        /// CUDA 11.2 and later.
        cudaErrorAlreadyAcquired = 210,
        /// CUDA 11.2 and later.
        cudaErrorNotMapped = 211,
        /// CUDA 11.2 and later.
        cudaErrorNotMappedAsArray = 212,
        /// CUDA 11.2 and later.
        cudaErrorNotMappedAsPointer = 213,
        /// CUDA 11.2 and later.
        cudaErrorECCUncorrectable = 214,
        /// CUDA 11.2 and later.
        cudaErrorUnsupportedLimit = 215,
        /// CUDA 11.2 and later.
        cudaErrorDeviceAlreadyInUse = 216,
        /// CUDA 11.2 and later.
        cudaErrorPeerAccessUnsupported = 217,
        /// CUDA 11.2 and later.
        cudaErrorInvalidPtx = 218,
        /// CUDA 11.2 and later.
        cudaErrorInvalidGraphicsContext = 219,
        /// CUDA 11.2 and later.
        cudaErrorNvlinkUncorrectable = 220,
        /// CUDA 11.2 and later.
        cudaErrorJitCompilerNotFound = 221,
        /// CUDA 11.2 and later.
        cudaErrorUnsupportedPtxVersion = 222,
        /// CUDA 11.2 and later.
        cudaErrorJitCompilationDisabled = 223,
        /// CUDA 11.7 and later.
        cudaErrorUnsupportedExecAffinity = 224 if cuda_since = "11.7",
        /// CUDA 12.1 and later.
        cudaErrorUnsupportedDevSideSync = 225 if cuda_since = "12.1",
        /// CUDA 12.8 and later.
        cudaErrorContained = 226 if cuda_since = "12.8",
        /// CUDA 13.4 and later.
        cudaErrorInsufficientLoaderVersion = 227 if cuda_since = "13.4",
        /// CUDA 11.2 and later.
        cudaErrorInvalidSource = 300,
        /// CUDA 11.2 and later.
        cudaErrorFileNotFound = 301,
        /// CUDA 11.2 and later.
        cudaErrorSharedObjectSymbolNotFound = 302,
        /// CUDA 11.2 and later.
        cudaErrorSharedObjectInitFailed = 303,
        /// CUDA 11.2 and later.
        cudaErrorOperatingSystem = 304,
        /// CUDA 11.2 and later.
        cudaErrorInvalidResourceHandle = 400,
        /// CUDA 11.2 and later.
        cudaErrorIllegalState = 401,
        /// CUDA 12.3 and later.
        cudaErrorLossyQuery = 402 if cuda_since = "12.3",
        /// CUDA 11.2 and later.
        cudaErrorSymbolNotFound = 500,
        /// CUDA 11.2 and later.
        cudaErrorNotReady = 600,
        /// CUDA 11.2 and later.
        cudaErrorIllegalAddress = 700,
        /// CUDA 11.2 and later.
        cudaErrorLaunchOutOfResources = 701,
        /// CUDA 11.2 and later.
        cudaErrorLaunchTimeout = 702,
        /// CUDA 11.2 and later.
        cudaErrorLaunchIncompatibleTexturing = 703,
        /// CUDA 11.2 and later.
        cudaErrorPeerAccessAlreadyEnabled = 704,
        /// CUDA 11.2 and later.
        cudaErrorPeerAccessNotEnabled = 705,
        /// CUDA 11.2 and later.
        cudaErrorSetOnActiveProcess = 708,
        /// CUDA 11.2 and later.
        cudaErrorContextIsDestroyed = 709,
        /// CUDA 11.2 and later.
        cudaErrorAssert = 710,
        /// CUDA 11.2 and later.
        cudaErrorTooManyPeers = 711,
        /// CUDA 11.2 and later.
        cudaErrorHostMemoryAlreadyRegistered = 712,
        /// CUDA 11.2 and later.
        cudaErrorHostMemoryNotRegistered = 713,
        /// CUDA 11.2 and later.
        cudaErrorHardwareStackError = 714,
        /// CUDA 11.2 and later.
        cudaErrorIllegalInstruction = 715,
        /// CUDA 11.2 and later.
        cudaErrorMisalignedAddress = 716,
        /// CUDA 11.2 and later.
        cudaErrorInvalidAddressSpace = 717,
        /// CUDA 11.2 and later.
        cudaErrorInvalidPc = 718,
        /// CUDA 11.2 and later.
        cudaErrorLaunchFailure = 719,
        /// CUDA 11.2 and later.
        cudaErrorCooperativeLaunchTooLarge = 720,
        /// CUDA 12.8 and later.
        cudaErrorTensorMemoryLeak = 721 if cuda_since = "12.8",
        /// CUDA 11.2 and later.
        cudaErrorNotPermitted = 800,
        /// CUDA 11.2 and later.
        cudaErrorNotSupported = 801,
        /// CUDA 11.2 and later.
        cudaErrorSystemNotReady = 802,
        /// CUDA 11.2 and later.
        cudaErrorSystemDriverMismatch = 803,
        /// CUDA 11.2 and later.
        cudaErrorCompatNotSupportedOnDevice = 804,
        /// CUDA 11.7 and later.
        cudaErrorMpsConnectionFailed = 805 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaErrorMpsRpcFailure = 806 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaErrorMpsServerNotReady = 807 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaErrorMpsMaxClientsReached = 808 if cuda_since = "11.7",
        /// CUDA 11.7 and later.
        cudaErrorMpsMaxConnectionsReached = 809 if cuda_since = "11.7",
        /// CUDA 11.8 and later.
        cudaErrorMpsClientTerminated = 810 if cuda_since = "11.8",
        /// CUDA 12.0 and later.
        cudaErrorCdpNotSupported = 811 if cuda_since = "12.0",
        /// CUDA 12.0 and later.
        cudaErrorCdpVersionMismatch = 812 if cuda_since = "12.0",
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureUnsupported = 900,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureInvalidated = 901,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureMerge = 902,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureUnmatched = 903,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureUnjoined = 904,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureIsolation = 905,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureImplicit = 906,
        /// CUDA 11.2 and later.
        cudaErrorCapturedEvent = 907,
        /// CUDA 11.2 and later.
        cudaErrorStreamCaptureWrongThread = 908,
        /// CUDA 11.2 and later.
        cudaErrorTimeout = 909,
        /// CUDA 11.2 and later.
        cudaErrorGraphExecUpdateFailure = 910,
        /// CUDA 11.7 and later.
        cudaErrorExternalDevice = 911 if cuda_since = "11.7",
        /// CUDA 11.8 and later.
        cudaErrorInvalidClusterSize = 912 if cuda_since = "11.8",
        /// CUDA 12.6 and later.
        cudaErrorFunctionNotLoaded = 913 if cuda_since = "12.6",
        /// CUDA 12.6 and later.
        cudaErrorInvalidResourceType = 914 if cuda_since = "12.6",
        /// CUDA 12.6 and later.
        cudaErrorInvalidResourceConfiguration = 915 if cuda_since = "12.6",
        /// CUDA 13.1 and later.
        cudaErrorStreamDetached = 917 if cuda_since = "13.1",
        /// CUDA 13.3 and later.
        cudaErrorGraphRecaptureFailure = 918 if cuda_since = "13.3",
        /// CUDA 13.4 and later.
        cudaErrorFabricNotReady = 919 if cuda_since = "13.4",
        /// CUDA 11.2 and later.
        cudaErrorUnknown = 999,
        /// CUDA 11.2 and later.
        cudaErrorApiFailureBase = 10000,
    }
}
status!(cudaError, cudaSuccess, CudaError);

c_enum! {
    /// CUDA 11.2 and later. [Reference](https://docs.nvidia.com/cuda/cuda-runtime-api/)
    cudaMemcpyKind(u32) {
        /// CUDA 11.2 and later.
        cudaMemcpyHostToHost = 0,
        /// CUDA 11.2 and later.
        cudaMemcpyHostToDevice = 1,
        /// CUDA 11.2 and later.
        cudaMemcpyDeviceToHost = 2,
        /// CUDA 11.2 and later.
        cudaMemcpyDeviceToDevice = 3,
        /// CUDA 11.2 and later.
        cudaMemcpyDefault = 4,
    }
}
