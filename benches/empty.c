// A cuBLASLt whose functions do nothing, so that only the way to them is counted.
unsigned long cublasLtGetVersion(void) { return 0; }
int cublasLtMatmul(void) { return 0; }
