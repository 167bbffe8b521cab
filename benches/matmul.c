// The C side of src/bin/gpu_matmul.rs, compiled against NVIDIA's header.
#include <cublasLt.h>
#include <cuda.h>
#include <cuda_runtime_api.h>

struct Problem {
    cublasLtHandle_t handle;
    cublasLtMatmulDesc_t matmul;
    cublasLtMatrixLayout_t layout;
    void *a, *b, *d, *workspace;
    size_t workspace_size;
    cublasLtMatmulAlgo_t algorithm;
    float alpha, beta;
    cudaStream_t stream;
};

cublasStatus_t launch_from_c(const struct Problem* p, unsigned count) {
    cublasStatus_t status = CUBLAS_STATUS_SUCCESS;
    while (count-- && status == CUBLAS_STATUS_SUCCESS)
        status = cublasLtMatmul(p->handle, p->matmul, &p->alpha, p->a, p->layout, p->b, p->layout, &p->beta, p->d,
                                p->layout, p->d, p->layout, &p->algorithm, p->workspace, p->workspace_size, p->stream);
    return status;
}

cudaError_t replay_from_c(cudaGraphExec_t graph, cudaStream_t stream, unsigned count) {
    cudaError_t status = cudaSuccess;
    while (count-- && status == cudaSuccess) status = cudaGraphLaunch(graph, stream);
    return status;
}

CUresult kernels_from_c(CUfunction kernel, CUstream stream, unsigned count) {
    CUresult status = CUDA_SUCCESS;
    while (count-- && status == CUDA_SUCCESS) status = cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, NULL, NULL);
    return status;
}
