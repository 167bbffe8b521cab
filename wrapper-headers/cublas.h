#include <cublas_v2.h>
#include <cublasXt.h>
