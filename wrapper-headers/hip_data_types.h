#include "hip.h"
#include <hip/library_types.h>
#include <hip/hip_bfloat16.h>
