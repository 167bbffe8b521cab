#define __HIP_PLATFORM_AMD__
// It gives ROCm 6 the source API of ROCm 7.
#define HIPBLAS_V2

// The real complex types are C++ templates. Only their storage matters here; the ABI check compares the two.
#define HIP_INCLUDE_HIP_HIP_COMPLEX_H
struct alignas(8) hipFloatComplex {
    float x, y;
};
struct alignas(16) hipDoubleComplex {
    double x, y;
};
typedef hipFloatComplex hipComplex;

#include <hipblas/hipblas.h>
