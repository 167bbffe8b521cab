// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::generated::cublaslt::*;

/// CUDA 12.2 to 12.9. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(cuda_since = "12.2")]
#[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
pub const CUBLASLT_ALGO_CAP_ATOMIC_SYNC: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(20));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, u32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(2));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(10));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(7));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_EPILOGUE_MASK: Key<cublasLtMatmulAlgoCapAttributes_t, cublasLtEpilogue_t> = Key::new(cublasLtMatmulAlgoCapAttributes_t(12));

/// CUDA 12.9 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(cuda_since = "12.9")]
pub const CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(22));

/// CUDA 11.2 to 11.8. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(not(cuda_since = "12.0"))]
#[deprecated = "deprecated by the vendor"]
pub const CUBLASLT_ALGO_CAP_GAUSSIAN_IMPL: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(9));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_LD_NEGATIVE: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(14));

/// CUDA 11.2 to 11.8. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(not(cuda_since = "12.0"))]
#[deprecated = "deprecated by the vendor"]
pub const CUBLASLT_ALGO_CAP_MATHMODE_IMPL: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(8));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES: Key<cublasLtMatmulAlgoCapAttributes_t, u32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(16));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES: Key<cublasLtMatmulAlgoCapAttributes_t, u32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(17));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES: Key<cublasLtMatmulAlgoCapAttributes_t, u32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(18));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES: Key<cublasLtMatmulAlgoCapAttributes_t, u32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(19));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS: Key<cublasLtMatmulAlgoCapAttributes_t, cublasLtNumericalImplFlags_t> = Key::new(cublasLtMatmulAlgoCapAttributes_t(15));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(4));

/// CUDA 12.9 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(cuda_since = "12.9")]
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(21));

/// CUDA 13.1 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_ALGO_CAP_POINTER_ARRAY_GROUPED_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(23));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_POINTER_MODE_MASK: Key<cublasLtMatmulAlgoCapAttributes_t, cublasLtPointerModeMask_t> = Key::new(cublasLtMatmulAlgoCapAttributes_t(11));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK: Key<cublasLtMatmulAlgoCapAttributes_t, cublasLtReductionScheme_t> = Key::new(cublasLtMatmulAlgoCapAttributes_t(1));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_SPLITK_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(0));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_STAGES_IDS: Key<cublasLtMatmulAlgoCapAttributes_t, [cublasLtMatmulStages_t]> = Key::new(cublasLtMatmulAlgoCapAttributes_t(13));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(3));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_TILE_IDS: Key<cublasLtMatmulAlgoCapAttributes_t, [cublasLtMatmulTile_t]> = Key::new(cublasLtMatmulAlgoCapAttributes_t(6));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoCapGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgocapattributes-t)
pub const CUBLASLT_ALGO_CAP_UPLO_SUPPORT: Key<cublasLtMatmulAlgoCapAttributes_t, i32> = Key::new(cublasLtMatmulAlgoCapAttributes_t(5));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID: Key<cublasLtMatmulAlgoConfigAttributes_t, u16> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(8));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING: Key<cublasLtMatmulAlgoConfigAttributes_t, u32> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(4));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION: Key<cublasLtMatmulAlgoConfigAttributes_t, u32> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(5));

/// CUDA 11.2 and later. It can only be read, with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_ID: Key<cublasLtMatmulAlgoConfigAttributes_t, i32> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(0));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID: Key<cublasLtMatmulAlgoConfigAttributes_t, u16> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(7));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME: Key<cublasLtMatmulAlgoConfigAttributes_t, cublasLtReductionScheme_t> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(3));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_SPLITK_NUM: Key<cublasLtMatmulAlgoConfigAttributes_t, i32> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(2));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_STAGES_ID: Key<cublasLtMatmulAlgoConfigAttributes_t, cublasLtMatmulStages_t> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(6));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulAlgoConfigSetAttribute`] and read with [`cublasLtMatmulAlgoConfigGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulalgoconfigattributes-t)
pub const CUBLASLT_ALGO_CONFIG_TILE_ID: Key<cublasLtMatmulAlgoConfigAttributes_t, cublasLtMatmulTile_t> = Key::new(cublasLtMatmulAlgoConfigAttributes_t(1));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_COUNT_POINTER: Key<cublasLtEmulationDescAttributes_t, *mut i32> = Key::new(cublasLtEmulationDescAttributes_t(5));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_BIT_OFFSET: Key<cublasLtEmulationDescAttributes_t, i32> = Key::new(cublasLtEmulationDescAttributes_t(4));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MANTISSA_CONTROL: Key<cublasLtEmulationDescAttributes_t, cudaEmulationMantissaControl_t> = Key::new(cublasLtEmulationDescAttributes_t(2));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_FIXEDPOINT_MAX_MANTISSA_BIT_COUNT: Key<cublasLtEmulationDescAttributes_t, i32> = Key::new(cublasLtEmulationDescAttributes_t(3));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_SPECIAL_VALUES_SUPPORT: Key<cublasLtEmulationDescAttributes_t, cudaEmulationSpecialValuesSupport_t> = Key::new(cublasLtEmulationDescAttributes_t(1));

/// CUDA 13.0 and later. It is set with [`cublasLtEmulationDescSetAttribute`] and read with [`cublasLtEmulationDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltemulationdescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_EMULATION_DESC_STRATEGY: Key<cublasLtEmulationDescAttributes_t, cublasEmulationStrategy_t> = Key::new(cublasLtEmulationDescAttributes_t(0));

/// CUDA 13.1 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_COLS_ARRAY: Key<cublasLtMatrixLayoutAttribute_t, *const c_void> = Key::new(cublasLtMatrixLayoutAttribute_t(10));

/// CUDA 13.1 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY: Key<cublasLtMatrixLayoutAttribute_t, *const c_void> = Key::new(cublasLtMatrixLayoutAttribute_t(11));

/// CUDA 13.1 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_LD_ARRAY_INTEGER_WIDTH: Key<cublasLtMatrixLayoutAttribute_t, cublasLtIntegerWidth_t> = Key::new(cublasLtMatrixLayoutAttribute_t(13));

/// CUDA 13.1 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_ARRAY: Key<cublasLtMatrixLayoutAttribute_t, *const c_void> = Key::new(cublasLtMatrixLayoutAttribute_t(9));

/// CUDA 13.1 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_GROUPED_MATRIX_LAYOUT_ROWS_COLS_ARRAY_INTEGER_WIDTH: Key<cublasLtMatrixLayoutAttribute_t, cublasLtIntegerWidth_t> = Key::new(cublasLtMatrixLayoutAttribute_t(12));

/// CUDA 13.1 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_MATMUL_DESC_ALPHA_BATCH_STRIDE: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(39));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(14));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_AMAX_D_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(21));

/// CUDA 12.2 to 12.9. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.2")]
#[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut i32> = Key::new(cublasLtMatmulDescAttributes_t(29));

/// CUDA 12.2 to 12.9. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.2")]
#[cfg_attr(all(cuda_since = "12.8", not(cuda_since = "13.0")), deprecated = "deprecated by the vendor")]
#[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS: Key<cublasLtMatmulDescAttributes_t, i32> = Key::new(cublasLtMatmulDescAttributes_t(28));

/// CUDA 12.2 to 12.9. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.2")]
#[cfg_attr(all(cuda_since = "12.8", not(cuda_since = "13.0")), deprecated = "deprecated by the vendor")]
#[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS: Key<cublasLtMatmulDescAttributes_t, i32> = Key::new(cublasLtMatmulDescAttributes_t(27));

/// CUDA 12.2 to 12.9. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.2")]
#[cfg_attr(cuda_since = "13.0", deprecated = "removed in CUDA 13.0")]
pub const CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut i32> = Key::new(cublasLtMatmulDescAttributes_t(30));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_A_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(31));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_A_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *const c_void> = Key::new(cublasLtMatmulDescAttributes_t(17));

/// CUDA 13.4 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "13.4")]
pub const CUBLASLT_MATMUL_DESC_BATCH_INVARIANCE_FLAGS: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulBatchInvarianceFlags_t> = Key::new(cublasLtMatmulDescAttributes_t(41));

/// CUDA 13.1 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_MATMUL_DESC_BETA_BATCH_STRIDE: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(40));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(10));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: Key<cublasLtMatmulDescAttributes_t, cudaDataType_t> = Key::new(cublasLtMatmulDescAttributes_t(26));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_BIAS_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(8));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_B_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(32));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_B_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *const c_void> = Key::new(cublasLtMatmulDescAttributes_t(18));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_COMPUTE_TYPE: Key<cublasLtMatmulDescAttributes_t, cublasComputeType_t> = Key::new(cublasLtMatmulDescAttributes_t(0));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_C_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(33));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_C_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *const c_void> = Key::new(cublasLtMatmulDescAttributes_t(19));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(37));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(36));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_D_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(34));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_D_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *const c_void> = Key::new(cublasLtMatmulDescAttributes_t(20));

/// CUDA 13.0 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "13.0")]
pub const CUBLASLT_MATMUL_DESC_EMULATION_DESCRIPTOR: Key<cublasLtMatmulDescAttributes_t, cublasLtEmulationDesc_t> = Key::new(cublasLtMatmulDescAttributes_t(38));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_EPILOGUE: Key<cublasLtMatmulDescAttributes_t, cublasLtEpilogue_t> = Key::new(cublasLtMatmulDescAttributes_t(7));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(24));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(13));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: Key<cublasLtMatmulDescAttributes_t, cudaDataType_t> = Key::new(cublasLtMatmulDescAttributes_t(22));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD: Key<cublasLtMatmulDescAttributes_t, i64> = Key::new(cublasLtMatmulDescAttributes_t(12));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(11));

/// CUDA 12.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "12.8")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtMatmulMatrixScale_t> = Key::new(cublasLtMatmulDescAttributes_t(35));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER: Key<cublasLtMatmulDescAttributes_t, *mut c_void> = Key::new(cublasLtMatmulDescAttributes_t(23));

/// CUDA 11.8 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.8")]
pub const CUBLASLT_MATMUL_DESC_FAST_ACCUM: Key<cublasLtMatmulDescAttributes_t, i8> = Key::new(cublasLtMatmulDescAttributes_t(25));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_FILL_MODE: Key<cublasLtMatmulDescAttributes_t, cublasFillMode_t> = Key::new(cublasLtMatmulDescAttributes_t(6));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_POINTER_MODE: Key<cublasLtMatmulDescAttributes_t, cublasLtPointerMode_t> = Key::new(cublasLtMatmulDescAttributes_t(2));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_SCALE_TYPE: Key<cublasLtMatmulDescAttributes_t, cudaDataType_t> = Key::new(cublasLtMatmulDescAttributes_t(1));

/// CUDA 11.7 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
#[cfg(cuda_since = "11.7")]
pub const CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET: Key<cublasLtMatmulDescAttributes_t, i32> = Key::new(cublasLtMatmulDescAttributes_t(15));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_TRANSA: Key<cublasLtMatmulDescAttributes_t, cublasOperation_t> = Key::new(cublasLtMatmulDescAttributes_t(3));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_TRANSB: Key<cublasLtMatmulDescAttributes_t, cublasOperation_t> = Key::new(cublasLtMatmulDescAttributes_t(4));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulDescSetAttribute`] and read with [`cublasLtMatmulDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmuldescattributes-t)
pub const CUBLASLT_MATMUL_DESC_TRANSC: Key<cublasLtMatmulDescAttributes_t, cublasOperation_t> = Key::new(cublasLtMatmulDescAttributes_t(5));

/// CUDA 13.5 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(cuda_since = "13.5")]
pub const CUBLASLT_MATMUL_PREF_A_EQUALS_B: Key<cublasLtMatmulPreferenceAttributes_t, i32> = Key::new(cublasLtMatmulPreferenceAttributes_t(16));

/// CUDA 11.2 to 11.8. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(not(cuda_since = "12.0"))]
pub const CUBLASLT_MATMUL_PREF_EPILOGUE_MASK: Key<cublasLtMatmulPreferenceAttributes_t, cublasLtEpilogue_t> = Key::new(cublasLtMatmulPreferenceAttributes_t(11));

/// CUDA 11.2 to 11.8. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(not(cuda_since = "12.0"))]
#[deprecated = "deprecated by the vendor: use cublasLtNumericalImplFlags_t"]
pub const CUBLASLT_MATMUL_PREF_GAUSSIAN_MODE_MASK: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(4));

/// CUDA 13.1 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_MATMUL_PREF_GROUPED_AVERAGE_REDUCTION_DIM: Key<cublasLtMatmulPreferenceAttributes_t, u64> = Key::new(cublasLtMatmulPreferenceAttributes_t(13));

/// CUDA 13.1 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_COLS: Key<cublasLtMatmulPreferenceAttributes_t, u64> = Key::new(cublasLtMatmulPreferenceAttributes_t(15));

/// CUDA 13.1 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(cuda_since = "13.1")]
pub const CUBLASLT_MATMUL_PREF_GROUPED_DESC_D_AVERAGE_ROWS: Key<cublasLtMatmulPreferenceAttributes_t, u64> = Key::new(cublasLtMatmulPreferenceAttributes_t(14));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_IMPL_MASK: Key<cublasLtMatmulPreferenceAttributes_t, cublasLtNumericalImplFlags_t> = Key::new(cublasLtMatmulPreferenceAttributes_t(12));

/// CUDA 11.2 to 11.8. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(not(cuda_since = "12.0"))]
#[deprecated = "deprecated by the vendor: use cublasLtNumericalImplFlags_t"]
pub const CUBLASLT_MATMUL_PREF_MATH_MODE_MASK: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(2));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT: Key<cublasLtMatmulPreferenceAttributes_t, f32> = Key::new(cublasLtMatmulPreferenceAttributes_t(9));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES: Key<cublasLtMatmulPreferenceAttributes_t, u64> = Key::new(cublasLtMatmulPreferenceAttributes_t(1));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(5));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(6));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(7));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES: Key<cublasLtMatmulPreferenceAttributes_t, u32> = Key::new(cublasLtMatmulPreferenceAttributes_t(8));

/// CUDA 11.2 to 11.8. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(not(cuda_since = "12.0"))]
pub const CUBLASLT_MATMUL_PREF_POINTER_MODE_MASK: Key<cublasLtMatmulPreferenceAttributes_t, cublasLtPointerModeMask_t> = Key::new(cublasLtMatmulPreferenceAttributes_t(10));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK: Key<cublasLtMatmulPreferenceAttributes_t, cublasLtReductionScheme_t> = Key::new(cublasLtMatmulPreferenceAttributes_t(3));

/// CUDA 11.2 and later. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
pub const CUBLASLT_MATMUL_PREF_SEARCH_MODE: Key<cublasLtMatmulPreferenceAttributes_t, cublasLtMatmulSearch_t> = Key::new(cublasLtMatmulPreferenceAttributes_t(0));

/// CUDA 11.7 to 11.8. It is set with [`cublasLtMatmulPreferenceSetAttribute`] and read with [`cublasLtMatmulPreferenceGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatmulpreferenceattributes-t)
#[cfg(all(cuda_since = "11.7", not(cuda_since = "12.0")))]
#[deprecated = "deprecated by the vendor: use CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET"]
pub const CUBLASLT_MATMUL_PREF_SM_COUNT_TARGET: Key<cublasLtMatmulPreferenceAttributes_t, i32> = Key::new(cublasLtMatmulPreferenceAttributes_t(13));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT: Key<cublasLtMatrixLayoutAttribute_t, i32> = Key::new(cublasLtMatrixLayoutAttribute_t(5));

/// CUDA 12.9 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
#[cfg(cuda_since = "12.9")]
pub const CUBLASLT_MATRIX_LAYOUT_BATCH_MODE: Key<cublasLtMatrixLayoutAttribute_t, cublasLtBatchMode_t> = Key::new(cublasLtMatrixLayoutAttribute_t(8));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_COLS: Key<cublasLtMatrixLayoutAttribute_t, u64> = Key::new(cublasLtMatrixLayoutAttribute_t(3));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_LD: Key<cublasLtMatrixLayoutAttribute_t, i64> = Key::new(cublasLtMatrixLayoutAttribute_t(4));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_ORDER: Key<cublasLtMatrixLayoutAttribute_t, cublasLtOrder_t> = Key::new(cublasLtMatrixLayoutAttribute_t(1));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET: Key<cublasLtMatrixLayoutAttribute_t, i64> = Key::new(cublasLtMatrixLayoutAttribute_t(7));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_ROWS: Key<cublasLtMatrixLayoutAttribute_t, u64> = Key::new(cublasLtMatrixLayoutAttribute_t(2));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET: Key<cublasLtMatrixLayoutAttribute_t, i64> = Key::new(cublasLtMatrixLayoutAttribute_t(6));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixLayoutSetAttribute`] and read with [`cublasLtMatrixLayoutGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixlayoutattribute-t)
pub const CUBLASLT_MATRIX_LAYOUT_TYPE: Key<cublasLtMatrixLayoutAttribute_t, cudaDataType_t> = Key::new(cublasLtMatrixLayoutAttribute_t(0));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixTransformDescSetAttribute`] and read with [`cublasLtMatrixTransformDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixtransformdescattributes-t)
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: Key<cublasLtMatrixTransformDescAttributes_t, cublasLtPointerMode_t> = Key::new(cublasLtMatrixTransformDescAttributes_t(1));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixTransformDescSetAttribute`] and read with [`cublasLtMatrixTransformDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixtransformdescattributes-t)
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: Key<cublasLtMatrixTransformDescAttributes_t, cudaDataType_t> = Key::new(cublasLtMatrixTransformDescAttributes_t(0));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixTransformDescSetAttribute`] and read with [`cublasLtMatrixTransformDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixtransformdescattributes-t)
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: Key<cublasLtMatrixTransformDescAttributes_t, cublasOperation_t> = Key::new(cublasLtMatrixTransformDescAttributes_t(2));

/// CUDA 11.2 and later. It is set with [`cublasLtMatrixTransformDescSetAttribute`] and read with [`cublasLtMatrixTransformDescGetAttribute`]. [Reference](https://docs.nvidia.com/cuda/cublas/#cublasltmatrixtransformdescattributes-t)
pub const CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: Key<cublasLtMatrixTransformDescAttributes_t, cublasOperation_t> = Key::new(cublasLtMatrixTransformDescAttributes_t(3));

#[cfg(cuda_since = "13.0")]
getter! {
    cublasLtEmulationDescAttributes_t(emulationDesc: cublasLtEmulationDesc_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtEmulationDescGetAttribute(emulationDesc, key, buffer as _, size, written)
}

#[cfg(cuda_since = "13.0")]
setter! {
    cublasLtEmulationDescAttributes_t(emulationDesc: cublasLtEmulationDesc_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtEmulationDescSetAttribute(emulationDesc, key, buffer as _, size)
}

getter! {
    cublasLtMatmulAlgoCapAttributes_t(algo: *const cublasLtMatmulAlgo_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatmulAlgoCapGetAttribute(algo, key, buffer as _, size, written)
}
slice_getter! {
    cublasLtMatmulAlgoCapAttributes_t(algo: *const cublasLtMatmulAlgo_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatmulAlgoCapGetAttribute(algo, key, buffer as _, size, written)
}

getter! {
    cublasLtMatmulAlgoConfigAttributes_t(algo: *const cublasLtMatmulAlgo_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatmulAlgoConfigGetAttribute(algo, key, buffer as _, size, written)
}

setter! {
    cublasLtMatmulAlgoConfigAttributes_t(algo: *mut cublasLtMatmulAlgo_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtMatmulAlgoConfigSetAttribute(algo, key, buffer as _, size)
}

getter! {
    cublasLtMatmulDescAttributes_t(matmulDesc: cublasLtMatmulDesc_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatmulDescGetAttribute(matmulDesc, key, buffer as _, size, written)
}

setter! {
    cublasLtMatmulDescAttributes_t(matmulDesc: cublasLtMatmulDesc_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtMatmulDescSetAttribute(matmulDesc, key, buffer as _, size)
}

getter! {
    cublasLtMatmulPreferenceAttributes_t(pref: cublasLtMatmulPreference_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatmulPreferenceGetAttribute(pref, key, buffer as _, size, written)
}

setter! {
    cublasLtMatmulPreferenceAttributes_t(pref: cublasLtMatmulPreference_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtMatmulPreferenceSetAttribute(pref, key, buffer as _, size)
}

getter! {
    cublasLtMatrixLayoutAttribute_t(matLayout: cublasLtMatrixLayout_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatrixLayoutGetAttribute(matLayout, key, buffer as _, size, written)
}

setter! {
    cublasLtMatrixLayoutAttribute_t(matLayout: cublasLtMatrixLayout_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtMatrixLayoutSetAttribute(matLayout, key, buffer as _, size)
}

getter! {
    cublasLtMatrixTransformDescAttributes_t(transformDesc: cublasLtMatrixTransformDesc_t) -> cublasStatus_t,
    |key, buffer, size, written| cublasLtMatrixTransformDescGetAttribute(transformDesc, key, buffer as _, size, written)
}

setter! {
    cublasLtMatrixTransformDescAttributes_t(transformDesc: cublasLtMatrixTransformDesc_t) -> cublasStatus_t,
    |key, buffer, size| cublasLtMatrixTransformDescSetAttribute(transformDesc, key, buffer as _, size)
}
