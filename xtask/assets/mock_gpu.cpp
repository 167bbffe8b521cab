// Preloaded in front of the real HIP runtime, so that rocBLAS and hipBLASLt see one device and create
// their handles. Its memory is the host's, and it runs no kernel.
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>

#include <cstdlib>
#include <cstring>

hipError_t hipGetDeviceCount(int* count) { return *count = 1, hipSuccess; }
hipError_t hipGetDevice(int* device) { return *device = 0, hipSuccess; }
hipError_t hipSetDevice(int) { return hipSuccess; }
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t, int) { return *value = 64, hipSuccess; }

hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int) {
    *properties = {};
    std::strcpy(properties->gcnArchName, "gfx90a");
    properties->warpSize = properties->multiProcessorCount = 64;
    return hipSuccess;
}

hipError_t hipMalloc(void** memory, size_t size) { return *memory = std::malloc(size), hipSuccess; }
hipError_t hipMallocAsync(void** memory, size_t size, hipStream_t) { return hipMalloc(memory, size); }
hipError_t hipFree(void* memory) { return std::free(memory), hipSuccess; }
hipError_t hipFreeAsync(void* memory, hipStream_t) { return hipFree(memory); }
hipError_t hipMemset(void*, int, size_t) { return hipSuccess; }
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int) { return *pool = nullptr, hipSuccess; }
hipError_t hipMemPoolTrimTo(hipMemPool_t, size_t) { return hipSuccess; }

hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipStreamSynchronize(hipStream_t) { return hipSuccess; }
hipError_t hipStreamQuery(hipStream_t) { return hipSuccess; }
hipError_t hipStreamIsCapturing(hipStream_t, hipStreamCaptureStatus* status) {
    return *status = hipStreamCaptureStatusNone, hipSuccess;
}

// These would start the real runtime, and without a GPU HIP 6 then crashes at exit.
hipError_t hipModuleLoad(hipModule_t*, const char*) { return hipErrorFileNotFound; }
hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipRuntimeGetVersion(int* version) { return *version = HIP_VERSION, hipSuccess; }
