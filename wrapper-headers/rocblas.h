#define ROCBLAS_BETA_FEATURES_API
#include <rocblas/rocblas.h>
