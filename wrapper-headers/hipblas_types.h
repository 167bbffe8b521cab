// Up to ROCm 6.2, hipBLAS's own header has these types.
#if __has_include(<hipblas-common/hipblas-common.h>)
#include <hipblas-common/hipblas-common.h>
#else
#include "hipblas.h"
#endif
