#include <hipblas-common/hipblas-common.h>
