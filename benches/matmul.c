// The C side of src/bin/gpu_matmul.rs, compiled against NVIDIA's header.
#include <cublasLt.h>

struct Problem {
    cublasLtHandle_t handle;
    cublasLtMatmulDesc_t matmul;
    cublasLtMatrixLayout_t layout;
    void *a, *b, *d, *workspace;
    size_t workspace_size;
    cublasLtMatmulAlgo_t algorithm;
    float alpha, beta;
};

cublasStatus_t launch_from_c(const struct Problem* p, unsigned count) {
    cublasStatus_t status = CUBLAS_STATUS_SUCCESS;
    while (count-- && status == CUBLAS_STATUS_SUCCESS)
        status = cublasLtMatmul(p->handle, p->matmul, &p->alpha, p->a, p->layout, p->b, p->layout, &p->beta, p->d,
                                p->layout, p->d, p->layout, &p->algorithm, p->workspace, p->workspace_size, 0);
    return status;
}
