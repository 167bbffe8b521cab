// Written by `cargo xtask generate` from bindgen/. Do not edit.

#[cfg(feature = "cublas")]
pub mod cublas;

#[cfg(any(feature = "cublas", feature = "cublaslt"))]
pub mod cublas_types;

#[cfg(feature = "cublaslt")]
pub mod cublaslt;

#[cfg(any(feature = "cublas", feature = "cublaslt", feature = "cudart", feature = "cutensor"))]
pub mod cuda_types;

#[cfg(feature = "cudart")]
pub mod cudart;

#[cfg(feature = "cutensor")]
pub mod cutensor;

#[cfg(feature = "hip")]
pub mod hip;

#[cfg(any(feature = "hip", feature = "hipblaslt"))]
pub mod hip_data_types;

#[cfg(any(feature = "hip", feature = "hipblaslt", feature = "rocblas"))]
pub mod hip_types;

#[cfg(feature = "hipblaslt")]
pub mod hipblaslt;

#[cfg(feature = "rocblas")]
pub mod rocblas;
