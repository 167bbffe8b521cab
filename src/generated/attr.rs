// Written by `cargo xtask generate` from bindgen/. Do not edit.

#[cfg(feature = "cublaslt")]
include!("cublaslt/attr.rs");

#[cfg(feature = "cudadrv")]
include!("cudadrv/attr.rs");

#[cfg(feature = "cudart")]
include!("cudart/attr.rs");

#[cfg(feature = "cudss")]
include!("cudss/attr.rs");

#[cfg(feature = "cusparse")]
include!("cusparse/attr.rs");

#[cfg(feature = "cusparselt")]
include!("cusparselt/attr.rs");

#[cfg(feature = "cutensor")]
include!("cutensor/attr.rs");

#[cfg(feature = "hip")]
include!("hip/attr.rs");

#[cfg(feature = "hipblaslt")]
include!("hipblaslt/attr.rs");

#[cfg(feature = "rocsparse")]
include!("rocsparse/attr.rs");
