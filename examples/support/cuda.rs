//! Memory on an NVIDIA GPU.

use gpu_linalg_sys::cudart::*;

super::buffer!(CudaError, cudaMalloc, cudaMemcpy, cudaFree, cudaMemcpyHostToDevice, cudaMemcpyDeviceToHost);
