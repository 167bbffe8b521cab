#define __HIP_PLATFORM_AMD__
#include <hip/hiprtc.h>
