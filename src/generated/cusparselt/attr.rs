// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::generated::cusparselt::*;

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ACTIVATION_GELU: Key<cusparseLtMatmulDescAttribute_t, i32> = Key::new(cusparseLtMatmulDescAttribute_t(3));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ACTIVATION_GELU_SCALING: Key<cusparseLtMatmulDescAttribute_t, f32> = Key::new(cusparseLtMatmulDescAttribute_t(4));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ACTIVATION_RELU: Key<cusparseLtMatmulDescAttribute_t, i32> = Key::new(cusparseLtMatmulDescAttribute_t(0));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ACTIVATION_RELU_THRESHOLD: Key<cusparseLtMatmulDescAttribute_t, f32> = Key::new(cusparseLtMatmulDescAttribute_t(2));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ACTIVATION_RELU_UPPERBOUND: Key<cusparseLtMatmulDescAttribute_t, f32> = Key::new(cusparseLtMatmulDescAttribute_t(1));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulAlgSetAttribute`] and read with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ALG_CONFIG_ID: Key<cusparseLtMatmulAlgAttribute_t, i32> = Key::new(cusparseLtMatmulAlgAttribute_t(0));

/// cuSPARSELt 0.8 and later. It can only be read, with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ALG_CONFIG_MAX_ID: Key<cusparseLtMatmulAlgAttribute_t, i32> = Key::new(cusparseLtMatmulAlgAttribute_t(1));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_ALPHA_VECTOR_SCALING: Key<cusparseLtMatmulDescAttribute_t, i32> = Key::new(cusparseLtMatmulDescAttribute_t(5));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_A_SCALE_MODE: Key<cusparseLtMatmulDescAttribute_t, cusparseLtMatmulMatrixScale_t> = Key::new(cusparseLtMatmulDescAttribute_t(10));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_A_SCALE_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(15));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_BETA_VECTOR_SCALING: Key<cusparseLtMatmulDescAttribute_t, i32> = Key::new(cusparseLtMatmulDescAttribute_t(6));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_BIAS_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(8));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_BIAS_STRIDE: Key<cusparseLtMatmulDescAttribute_t, i64> = Key::new(cusparseLtMatmulDescAttribute_t(7));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_B_SCALE_MODE: Key<cusparseLtMatmulDescAttribute_t, cusparseLtMatmulMatrixScale_t> = Key::new(cusparseLtMatmulDescAttribute_t(11));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_B_SCALE_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(16));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_C_SCALE_MODE: Key<cusparseLtMatmulDescAttribute_t, cusparseLtMatmulMatrixScale_t> = Key::new(cusparseLtMatmulDescAttribute_t(12));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_C_SCALE_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(17));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_D_OUT_SCALE_MODE: Key<cusparseLtMatmulDescAttribute_t, cusparseLtMatmulMatrixScale_t> = Key::new(cusparseLtMatmulDescAttribute_t(14));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_D_OUT_SCALE_POINTER: Key<cusparseLtMatmulDescAttribute_t, *mut c_void> = Key::new(cusparseLtMatmulDescAttribute_t(19));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_D_SCALE_MODE: Key<cusparseLtMatmulDescAttribute_t, cusparseLtMatmulMatrixScale_t> = Key::new(cusparseLtMatmulDescAttribute_t(13));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_D_SCALE_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(18));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulAlgSetAttribute`] and read with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_SEARCH_ITERATIONS: Key<cusparseLtMatmulAlgAttribute_t, i32> = Key::new(cusparseLtMatmulAlgAttribute_t(2));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulDescSetAttribute`] and read with [`cusparseLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_SPARSE_MAT_POINTER: Key<cusparseLtMatmulDescAttribute_t, *const c_void> = Key::new(cusparseLtMatmulDescAttribute_t(9));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulAlgSetAttribute`] and read with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_SPLIT_K: Key<cusparseLtMatmulAlgAttribute_t, i32> = Key::new(cusparseLtMatmulAlgAttribute_t(3));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulAlgSetAttribute`] and read with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_SPLIT_K_BUFFERS: Key<cusparseLtMatmulAlgAttribute_t, i32> = Key::new(cusparseLtMatmulAlgAttribute_t(5));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatmulAlgSetAttribute`] and read with [`cusparseLtMatmulAlgGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MATMUL_SPLIT_K_MODE: Key<cusparseLtMatmulAlgAttribute_t, cusparseLtSplitKMode_t> = Key::new(cusparseLtMatmulAlgAttribute_t(4));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatDescSetAttribute`] and read with [`cusparseLtMatDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MAT_BATCH_STRIDE: Key<cusparseLtMatDescAttribute_t, i64> = Key::new(cusparseLtMatDescAttribute_t(1));

/// cuSPARSELt 0.8 and later. It is set with [`cusparseLtMatDescSetAttribute`] and read with [`cusparseLtMatDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cusparselt/types.html)
pub const CUSPARSELT_MAT_NUM_BATCHES: Key<cusparseLtMatDescAttribute_t, i32> = Key::new(cusparseLtMatDescAttribute_t(0));

getter! {
    cusparseLtMatDescAttribute_t(handle: *const cusparseLtHandle_t, matmulDescr: *const cusparseLtMatDescriptor_t) -> cusparseStatus_t,
    |key, buffer, size, _| cusparseLtMatDescGetAttribute(handle, matmulDescr, key, buffer as _, size)
}

setter! {
    cusparseLtMatDescAttribute_t(handle: *const cusparseLtHandle_t, matmulDescr: *mut cusparseLtMatDescriptor_t) -> cusparseStatus_t,
    |key, buffer, size| cusparseLtMatDescSetAttribute(handle, matmulDescr, key, buffer as _, size)
}

getter! {
    cusparseLtMatmulAlgAttribute_t(handle: *const cusparseLtHandle_t, algSelection: *const cusparseLtMatmulAlgSelection_t) -> cusparseStatus_t,
    |key, buffer, size, _| cusparseLtMatmulAlgGetAttribute(handle, algSelection, key, buffer as _, size)
}

setter! {
    cusparseLtMatmulAlgAttribute_t(handle: *const cusparseLtHandle_t, algSelection: *mut cusparseLtMatmulAlgSelection_t) -> cusparseStatus_t,
    |key, buffer, size| cusparseLtMatmulAlgSetAttribute(handle, algSelection, key, buffer as _, size)
}

getter! {
    cusparseLtMatmulDescAttribute_t(handle: *const cusparseLtHandle_t, matmulDescr: *const cusparseLtMatmulDescriptor_t) -> cusparseStatus_t,
    |key, buffer, size, _| cusparseLtMatmulDescGetAttribute(handle, matmulDescr, key, buffer as _, size)
}

setter! {
    cusparseLtMatmulDescAttribute_t(handle: *const cusparseLtHandle_t, matmulDescr: *mut cusparseLtMatmulDescriptor_t) -> cusparseStatus_t,
    |key, buffer, size| cusparseLtMatmulDescSetAttribute(handle, matmulDescr, key, buffer as _, size)
}
