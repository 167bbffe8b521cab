#define __HIP_PLATFORM_AMD__
// Templates that overload the C functions.
#define __HIP_DISABLE_CPP_FUNCTIONS__
#include <hip/hip_runtime_api.h>
