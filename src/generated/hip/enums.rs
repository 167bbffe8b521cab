// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

c_enum! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    hipDeviceAttribute_t(u32) {
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeEccEnabled = 0,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCudaCompatibleBegin = 0,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeAccessPolicyMaxWindowSize = 1,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeAsyncEngineCount = 2,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCanMapHostMemory = 3,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCanUseHostPointerForRegisteredMem = 4,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeClockRate = 5,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeComputeMode = 6,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeComputePreemptionSupported = 7,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeConcurrentKernels = 8,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeConcurrentManagedAccess = 9,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeLaunch = 10,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeMultiDeviceLaunch = 11,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeDeviceOverlap = 12,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeDirectManagedMemAccessFromHost = 13,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeGlobalL1CacheSupported = 14,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeHostNativeAtomicSupported = 15,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeIntegrated = 16,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeIsMultiGpuBoard = 17,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeKernelExecTimeout = 18,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeL2CacheSize = 19,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeLocalL1CacheSupported = 20,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeLuid = 21,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeLuidDeviceNodeMask = 22,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeComputeCapabilityMajor = 23,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeManagedMemory = 24,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxBlocksPerMultiProcessor = 25,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxBlockDimX = 26,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxBlockDimY = 27,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxBlockDimZ = 28,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxGridDimX = 29,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxGridDimY = 30,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxGridDimZ = 31,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurface1D = 32,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurface1DLayered = 33,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurface2D = 34,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurface2DLayered = 35,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurface3D = 36,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurfaceCubemap = 37,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSurfaceCubemapLayered = 38,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture1DWidth = 39,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture1DLayered = 40,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture1DLinear = 41,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture1DMipmap = 42,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DWidth = 43,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DHeight = 44,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DGather = 45,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DLayered = 46,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DLinear = 47,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture2DMipmap = 48,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture3DWidth = 49,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture3DHeight = 50,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture3DDepth = 51,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTexture3DAlt = 52,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTextureCubemap = 53,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxTextureCubemapLayered = 54,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxThreadsDim = 55,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxThreadsPerBlock = 56,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxThreadsPerMultiProcessor = 57,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxPitch = 58,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMemoryBusWidth = 59,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMemoryClockRate = 60,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeComputeCapabilityMinor = 61,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMultiGpuBoardGroupID = 62,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMultiprocessorCount = 63,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnused1 = 64,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePageableMemoryAccess = 65,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePageableMemoryAccessUsesHostPageTables = 66,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePciBusId = 67,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePciDeviceId = 68,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePciDomainID = 69,
        /// ROCm 7.0.2 and later.
        hipDeviceAttributePciDomainId = 69 if rocm_since = "7.0.2",
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePersistingL2CacheMaxSize = 70,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxRegistersPerBlock = 71,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxRegistersPerMultiprocessor = 72,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeReservedSharedMemPerBlock = 73,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSharedMemoryPerBlock = 74,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeSharedMemPerBlockOptin = 75,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeSharedMemPerMultiprocessor = 76,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeSingleToDoublePrecisionPerfRatio = 77,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeStreamPrioritiesSupported = 78,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeSurfaceAlignment = 79,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeTccDriver = 80,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeTextureAlignment = 81,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeTexturePitchAlignment = 82,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeTotalConstantMemory = 83,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeTotalGlobalMem = 84,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnifiedAddressing = 85,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnused2 = 86,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeWarpSize = 87,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMemoryPoolsSupported = 88,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeVirtualMemoryManagementSupported = 89,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeHostRegisterSupported = 90,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMemoryPoolSupportedHandleTypes = 91,
        /// ROCm 7.0.2 and later.
        hipDeviceAttributeHostNumaId = 92 if rocm_since = "7.0.2",
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCudaCompatibleEnd = 9999,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeClockInstructionRate = 10000,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeAmdSpecificBegin = 10000,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnused3 = 10001,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeMaxSharedMemoryPerMultiprocessor = 10002,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnused4 = 10003,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeUnused5 = 10004,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeHdpMemFlushCntl = 10005,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeHdpRegFlushCntl = 10006,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedFunc = 10007,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedGridDim = 10008,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedBlockDim = 10009,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCooperativeMultiDeviceUnmatchedSharedMem = 10010,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeIsLargeBar = 10011,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeAsicRevision = 10012,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeCanUseStreamWaitValue = 10013,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeImageSupport = 10014,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributePhysicalMultiProcessorCount = 10015,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeFineGrainSupport = 10016,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeWallClockRate = 10017,
        /// ROCm 7.0.2 and later.
        hipDeviceAttributeNumberOfXccs = 10018 if rocm_since = "7.0.2",
        /// ROCm 7.0.2 and later.
        hipDeviceAttributeMaxAvailableVgprsPerThread = 10019 if rocm_since = "7.0.2",
        /// ROCm 7.0.2 and later.
        hipDeviceAttributePciChipId = 10020 if rocm_since = "7.0.2",
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeAmdSpecificEnd = 19999,
        /// ROCm 6.0.2 and later.
        hipDeviceAttributeVendorSpecificBegin = 20000,
    }
}

c_enum! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    #[must_use]
    hipError_t(u32) {
        /// ROCm 6.0.2 and later.
        hipSuccess = 0,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidValue = 1,
        /// ROCm 6.0.2 and later.
        hipErrorMemoryAllocation = 2,
        /// ROCm 6.0.2 and later.
        hipErrorOutOfMemory = 2,
        /// ROCm 6.0.2 and later.
        hipErrorInitializationError = 3,
        /// ROCm 6.0.2 and later.
        hipErrorNotInitialized = 3,
        /// ROCm 6.0.2 and later.
        hipErrorDeinitialized = 4,
        /// ROCm 6.0.2 and later.
        hipErrorProfilerDisabled = 5,
        /// ROCm 6.0.2 and later.
        hipErrorProfilerNotInitialized = 6,
        /// ROCm 6.0.2 and later.
        hipErrorProfilerAlreadyStarted = 7,
        /// ROCm 6.0.2 and later.
        hipErrorProfilerAlreadyStopped = 8,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidConfiguration = 9,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidPitchValue = 12,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidSymbol = 13,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidDevicePointer = 17,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidMemcpyDirection = 21,
        /// ROCm 6.0.2 and later.
        hipErrorInsufficientDriver = 35,
        /// ROCm 6.0.2 and later.
        hipErrorMissingConfiguration = 52,
        /// ROCm 6.0.2 and later.
        hipErrorPriorLaunchFailure = 53,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidDeviceFunction = 98,
        /// ROCm 6.0.2 and later.
        hipErrorNoDevice = 100,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidDevice = 101,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidImage = 200,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidContext = 201,
        /// ROCm 6.0.2 and later.
        hipErrorContextAlreadyCurrent = 202,
        /// ROCm 6.0.2 and later.
        hipErrorMapBufferObjectFailed = 205,
        /// ROCm 6.0.2 and later.
        hipErrorMapFailed = 205,
        /// ROCm 6.0.2 and later.
        hipErrorUnmapFailed = 206,
        /// ROCm 6.0.2 and later.
        hipErrorArrayIsMapped = 207,
        /// ROCm 6.0.2 and later.
        hipErrorAlreadyMapped = 208,
        /// ROCm 6.0.2 and later.
        hipErrorNoBinaryForGpu = 209,
        /// ROCm 6.0.2 and later.
        hipErrorAlreadyAcquired = 210,
        /// ROCm 6.0.2 and later.
        hipErrorNotMapped = 211,
        /// ROCm 6.0.2 and later.
        hipErrorNotMappedAsArray = 212,
        /// ROCm 6.0.2 and later.
        hipErrorNotMappedAsPointer = 213,
        /// ROCm 6.0.2 and later.
        hipErrorECCNotCorrectable = 214,
        /// ROCm 6.0.2 and later.
        hipErrorUnsupportedLimit = 215,
        /// ROCm 6.0.2 and later.
        hipErrorContextAlreadyInUse = 216,
        /// ROCm 6.0.2 and later.
        hipErrorPeerAccessUnsupported = 217,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidKernelFile = 218,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidGraphicsContext = 219,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidSource = 300,
        /// ROCm 6.0.2 and later.
        hipErrorFileNotFound = 301,
        /// ROCm 6.0.2 and later.
        hipErrorSharedObjectSymbolNotFound = 302,
        /// ROCm 6.0.2 and later.
        hipErrorSharedObjectInitFailed = 303,
        /// ROCm 6.0.2 and later.
        hipErrorOperatingSystem = 304,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidHandle = 400,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidResourceHandle = 400,
        /// ROCm 6.0.2 and later.
        hipErrorIllegalState = 401,
        /// ROCm 6.0.2 and later.
        hipErrorNotFound = 500,
        /// ROCm 6.0.2 and later.
        hipErrorNotReady = 600,
        /// ROCm 6.0.2 and later.
        hipErrorIllegalAddress = 700,
        /// ROCm 6.0.2 and later.
        hipErrorLaunchOutOfResources = 701,
        /// ROCm 6.0.2 and later.
        hipErrorLaunchTimeOut = 702,
        /// ROCm 6.0.2 and later.
        hipErrorPeerAccessAlreadyEnabled = 704,
        /// ROCm 6.0.2 and later.
        hipErrorPeerAccessNotEnabled = 705,
        /// ROCm 6.0.2 and later.
        hipErrorSetOnActiveProcess = 708,
        /// ROCm 6.0.2 and later.
        hipErrorContextIsDestroyed = 709,
        /// ROCm 6.0.2 and later.
        hipErrorAssert = 710,
        /// ROCm 6.0.2 and later.
        hipErrorHostMemoryAlreadyRegistered = 712,
        /// ROCm 6.0.2 and later.
        hipErrorHostMemoryNotRegistered = 713,
        /// ROCm 6.0.2 and later.
        hipErrorLaunchFailure = 719,
        /// ROCm 6.0.2 and later.
        hipErrorCooperativeLaunchTooLarge = 720,
        /// ROCm 6.0.2 and later.
        hipErrorNotSupported = 801,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureUnsupported = 900,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureInvalidated = 901,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureMerge = 902,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureUnmatched = 903,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureUnjoined = 904,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureIsolation = 905,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureImplicit = 906,
        /// ROCm 6.0.2 and later.
        hipErrorCapturedEvent = 907,
        /// ROCm 6.0.2 and later.
        hipErrorStreamCaptureWrongThread = 908,
        /// ROCm 6.0.2 and later.
        hipErrorGraphExecUpdateFailure = 910,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidChannelDescriptor = 911,
        /// ROCm 6.0.2 and later.
        hipErrorInvalidTexture = 912,
        /// ROCm 6.0.2 and later.
        hipErrorUnknown = 999,
        /// ROCm 6.0.2 and later.
        hipErrorRuntimeMemory = 1052,
        /// ROCm 6.0.2 and later.
        hipErrorRuntimeOther = 1053,
        /// ROCm 6.0.2 and later.
        hipErrorTbd = 1054,
    }
}
status!(hipError_t, hipSuccess, HipError);

c_enum! {
    /// ROCm 6.0.2 and later. [Reference](https://rocm.docs.amd.com/projects/HIP/en/latest/)
    hipMemcpyKind(u32) {
        /// ROCm 6.0.2 and later.
        hipMemcpyHostToHost = 0,
        /// ROCm 6.0.2 and later.
        hipMemcpyHostToDevice = 1,
        /// ROCm 6.0.2 and later.
        hipMemcpyDeviceToHost = 2,
        /// ROCm 6.0.2 and later.
        hipMemcpyDeviceToDevice = 3,
        /// ROCm 6.0.2 and later.
        hipMemcpyDefault = 4,
        /// ROCm 6.0.2 and later.
        hipMemcpyDeviceToDeviceNoCU = 1024,
    }
}
