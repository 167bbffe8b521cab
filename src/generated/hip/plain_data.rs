// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum HIPaddress_mode_enum);
pod!(enum HIPfilter_mode_enum);
pod!(enum HIPresourceViewFormat_enum);
pod!(enum HIPresourcetype_enum);
pod!(enum hipAccessProperty);
pod!(enum hipArraySparseSubresourceType);
pod!(enum hipArray_Format);
pod!(enum hipChannelFormatKind);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipClusterSchedulingPolicy);
pod!(enum hipComputeMode);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipDevResourceType);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipDevSmResourceGroup_flags);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipDevSmResourceSplitByCount_flags);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipDevWorkqueueConfigScope);
pod!(enum hipDeviceAttribute_t);
pod!(enum hipDeviceP2PAttr);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipDriverEntryPointQueryResult);
#[cfg(rocm_since = "6.2.4")]
pod!(enum hipDriverProcAddressQueryResult);
pod!(enum hipError_t);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipExtDynDataPrefetchTemporal);
pod!(enum hipExternalMemoryHandleType_enum);
pod!(enum hipExternalSemaphoreHandleType_enum);
#[cfg(rocm_since = "6.1.5")]
pod!(enum hipFlushGPUDirectRDMAWritesOptions);
pod!(enum hipFuncAttribute);
pod!(enum hipFuncCache_t);
pod!(enum hipFunction_attribute);
#[cfg(rocm_since = "6.1.5")]
pod!(enum hipGPUDirectRDMAWritesOrdering);
pod!(enum hipGraphDebugDotFlags);
#[cfg(rocm_since = "6.2.4")]
pod!(enum hipGraphDependencyType);
pod!(enum hipGraphExecUpdateResult);
pod!(enum hipGraphInstantiateFlags);
#[cfg(rocm_since = "6.2.4")]
pod!(enum hipGraphInstantiateResult);
pod!(enum hipGraphMemAttributeType);
pod!(enum hipGraphNodeType);
pod!(enum hipGraphicsRegisterFlags);
#[cfg(rocm_since = "6.4.3")]
pod!(enum hipJitCacheMode);
#[cfg(rocm_since = "6.4.3")]
pod!(enum hipJitFallback);
#[cfg(not(rocm_since = "6.2.4"))]
pod!(enum hipKernelNodeAttrID);
#[cfg(rocm_since = "6.2.4")]
pod!(enum hipLaunchAttributeID);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipLaunchMemSyncDomain);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipLibraryOption_e);
pod!(enum hipLimit_t);
pod!(enum hipMemAccessFlags);
pod!(enum hipMemAllocationGranularity_flags);
pod!(enum hipMemAllocationHandleType);
pod!(enum hipMemAllocationType);
pod!(enum hipMemHandleType);
pod!(enum hipMemLocationType);
pod!(enum hipMemOperationType);
pod!(enum hipMemPoolAttr);
pod!(enum hipMemRangeAttribute);
pod!(enum hipMemRangeCoherencyMode);
#[cfg(rocm_since = "7.0.2")]
pod!(enum hipMemRangeFlags);
#[cfg(rocm_since = "7.0.2")]
pod!(enum hipMemRangeHandleType);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipMemcpy3DOperandType);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipMemcpyFlags);
pod!(enum hipMemcpyKind);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipMemcpySrcAccessOrder);
pod!(enum hipMemoryAdvise);
pod!(enum hipMemoryType);
pod!(enum hipPointer_attribute);
pod!(enum hipResourceType);
pod!(enum hipResourceViewFormat);
pod!(enum hipSharedMemConfig);
#[cfg(rocm_since = "6.4.3")]
pod!(enum hipStreamBatchMemOpType);
pod!(enum hipStreamCaptureMode);
pod!(enum hipStreamCaptureStatus);
pod!(enum hipStreamUpdateCaptureDependenciesFlags);
pod!(enum hipSurfaceBoundaryMode);
#[cfg(rocm_since = "7.1.1")]
pod!(enum hipSynchronizationPolicy);
pod!(enum hipTextureAddressMode);
pod!(enum hipTextureFilterMode);
pod!(enum hipTextureReadMode);
pod!(enum hipUserObjectFlags);
pod!(enum hipUserObjectRetainFlags);
zeroable!(HIP_ARRAY3D_DESCRIPTOR);
pod!(struct HIP_ARRAY_DESCRIPTOR { Width, Height, Format, NumChannels });
#[cfg(rocm_since = "7.0.2")]
zeroable!(HIP_LAUNCH_CONFIG_st);
zeroable!(HIP_MEMCPY3D);
#[cfg(rocm_since = "6.1.5")]
zeroable!(HIP_MEMSET_NODE_PARAMS);
zeroable!(HIP_RESOURCE_DESC_st);
zeroable!(HIP_RESOURCE_DESC_st__res__array);
zeroable!(HIP_RESOURCE_DESC_st__res__linear);
zeroable!(HIP_RESOURCE_DESC_st__res__mipmap);
zeroable!(HIP_RESOURCE_DESC_st__res__pitch2D);
pod!(struct HIP_RESOURCE_DESC_st__res__reserved { reserved });
zeroable!(HIP_RESOURCE_VIEW_DESC_st);
pod!(struct HIP_TEXTURE_DESC_st { addressMode, filterMode, flags, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp, borderColor, reserved });
pod!(struct dim3 { x, y, z });
zeroable!(hipAccessPolicyWindow);
zeroable!(hipArrayMapInfo);
zeroable!(hipArrayMapInfo__subresource__miptail);
pod!(struct hipArrayMapInfo__subresource__sparseLevel { level, layer, offsetX, offsetY, offsetZ, extentWidth, extentHeight, extentDepth });
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipArrayMemoryRequirements { alignment, size });
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipBatchMemOpNodeParams);
pod!(struct hipChannelFormatDesc { x, y, z, w, f });
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipChildGraphNodeParams);
#[cfg(rocm_since = "10.0.0")]
zeroable!(hipDevResource_st);
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipDevSmResource { smCount, minSmPartitionSize, smCoscheduledAlignment, flags });
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipDevSmResourceGroupParams_st { smCount, coscheduledSmCount, preferredCoscheduledSmCount, flags, reserved });
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipDevWorkqueueConfigResource { device, wqConcurrencyLimit, sharingScope });
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipDevWorkqueueResource { reserved });
pod!(struct hipDeviceArch_t { bits });
zeroable!(hipDeviceProp_tR0600);
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipEventRecordNodeParams);
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipEventWaitNodeParams);
#[cfg(rocm_since = "10.0.0")]
zeroable!(hipExtDynDataPrefetchConfig);
#[cfg(rocm_since = "10.0.0")]
zeroable!(hipExtDynDataPrefetchRegion);
pod!(struct hipExtent { width, height, depth });
zeroable!(hipExternalMemoryBufferDesc_st);
zeroable!(hipExternalMemoryHandleDesc_st);
zeroable!(hipExternalMemoryHandleDesc_st__handle__win32);
zeroable!(hipExternalMemoryMipmappedArrayDesc_st);
zeroable!(hipExternalSemaphoreHandleDesc_st);
zeroable!(hipExternalSemaphoreHandleDesc_st__handle__win32);
zeroable!(hipExternalSemaphoreSignalNodeParams);
zeroable!(hipExternalSemaphoreSignalParams_st);
zeroable!(hipExternalSemaphoreSignalParams_st__params);
pod!(struct hipExternalSemaphoreSignalParams_st__params__fence { value });
pod!(struct hipExternalSemaphoreSignalParams_st__params__keyedMutex { key });
zeroable!(hipExternalSemaphoreWaitNodeParams);
zeroable!(hipExternalSemaphoreWaitParams_st);
zeroable!(hipExternalSemaphoreWaitParams_st__params);
pod!(struct hipExternalSemaphoreWaitParams_st__params__fence { value });
zeroable!(hipExternalSemaphoreWaitParams_st__params__keyedMutex);
zeroable!(hipFuncAttributes);
zeroable!(hipFunctionLaunchParams_t);
#[cfg(rocm_since = "6.2.4")]
pod!(struct hipGraphEdgeData { from_port, reserved, to_port, type_ });
#[cfg(rocm_since = "6.2.4")]
zeroable!(hipGraphInstantiateParams);
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipGraphNodeParams);
zeroable!(hipHostNodeParams);
pod!(struct hipIpcEventHandle_st { reserved });
pod!(struct hipIpcMemHandle_st { reserved });
zeroable!(hipKernelNodeParams);
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipLaunchAttributeValue__clusterDim { x, y, z });
#[cfg(rocm_since = "7.0.2")]
zeroable!(hipLaunchAttribute_st);
#[cfg(rocm_since = "7.0.2")]
zeroable!(hipLaunchConfig_st);
#[cfg(rocm_since = "7.1.1")]
pod!(struct hipLaunchMemSyncDomainMap { default_, remote });
zeroable!(hipLaunchParams_t);
pod!(struct hipMemAccessDesc { location, flags });
zeroable!(hipMemAllocNodeParams);
zeroable!(hipMemAllocationProp);
pod!(struct hipMemAllocationProp__allocFlags { compressionType, gpuDirectRDMACapable, usage });
#[cfg(rocm_since = "10.0.0")]
pod!(struct hipMemFabricHandle_st { data });
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipMemFreeNodeParams);
pod!(struct hipMemLocation { type_, id });
zeroable!(hipMemPoolProps);
pod!(struct hipMemPoolPtrExportData { reserved });
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DBatchOp);
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DOperand);
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DOperand__op__array);
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DOperand__op__ptr);
zeroable!(hipMemcpy3DParms);
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DPeerParms);
#[cfg(rocm_since = "7.1.1")]
pod!(struct hipMemcpyAttributes { srcAccessOrder, srcLocHint, dstLocHint, flags });
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipMemcpyNodeParams);
zeroable!(hipMemsetParams);
zeroable!(hipMipmappedArray);
#[cfg(rocm_since = "7.1.1")]
pod!(struct hipOffset3D { x, y, z });
zeroable!(hipPitchedPtr);
zeroable!(hipPointerAttribute_t);
pod!(struct hipPos { x, y, z });
zeroable!(hipResourceDesc);
zeroable!(hipResourceDesc__res__array);
zeroable!(hipResourceDesc__res__linear);
zeroable!(hipResourceDesc__res__mipmap);
zeroable!(hipResourceDesc__res__pitch2D);
zeroable!(hipResourceViewDesc);
#[cfg(rocm_since = "6.4.3")]
pod!(struct hipStreamMemOpFlushRemoteWritesParams_t { operation, flags });
#[cfg(rocm_since = "6.4.3")]
pod!(struct hipStreamMemOpMemoryBarrierParams_t { operation, flags });
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipStreamMemOpWaitValueParams_t);
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipStreamMemOpWriteValueParams_t);
pod!(struct hipTextureDesc { addressMode, filterMode, readMode, sRGB, borderColor, normalizedCoords, maxAnisotropy, mipmapFilterMode, mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp });
pod!(struct hipUUID_t { bytes });
zeroable!(hip_Memcpy2D);
zeroable!(surfaceReference);
zeroable!(textureReference);
zeroable!(HIP_RESOURCE_DESC_st__res);
zeroable!(hipArrayMapInfo__memHandle);
zeroable!(hipArrayMapInfo__resource);
zeroable!(hipArrayMapInfo__subresource);
#[cfg(rocm_since = "10.0.0")]
zeroable!(hipDevResource_st__anonymous);
zeroable!(hipExternalMemoryHandleDesc_st__handle);
zeroable!(hipExternalSemaphoreHandleDesc_st__handle);
zeroable!(hipExternalSemaphoreSignalParams_st__params__nvSciSync);
zeroable!(hipExternalSemaphoreWaitParams_st__params__nvSciSync);
#[cfg(rocm_since = "6.1.5")]
zeroable!(hipGraphNodeParams__anonymous);
#[cfg(not(rocm_since = "6.2.4"))]
zeroable!(hipKernelNodeAttrValue);
#[cfg(rocm_since = "6.2.4")]
zeroable!(hipLaunchAttributeValue);
#[cfg(rocm_since = "7.0.2")]
zeroable!(hipLaunchAttribute_st__anonymous);
#[cfg(rocm_since = "7.0.2")]
pod!(union hipMemAllocationProp__anonymous { requestedHandleType, requestedHandleTypes });
#[cfg(rocm_since = "7.1.1")]
zeroable!(hipMemcpy3DOperand__op);
zeroable!(hipResourceDesc__res);
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipStreamBatchMemOpParams_union);
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipStreamMemOpWaitValueParams_t__anonymous);
#[cfg(rocm_since = "6.4.3")]
zeroable!(hipStreamMemOpWriteValueParams_t__anonymous);
