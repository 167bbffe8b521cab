// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::hipblaslt::*;
#[doc(no_inline)]
pub use crate::attr;

#[cfg(rocm_since = "7.0.2")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIP_R_4F_E2M1,
    HIP_R_6F_E2M3,
    HIP_R_6F_E3M2,
    HIP_R_8F_UE8M0,
};

#[cfg(rocm_since = "6.3.3")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIP_R_8F_E4M3,
    HIP_R_8F_E5M2,
};

#[cfg(rocm_since = "7.0.2")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLAS_COMPUTE_32F_FAST_8BF8F_FNUZ,
    HIPBLAS_COMPUTE_32F_FAST_8BF_FNUZ,
    HIPBLAS_COMPUTE_32F_FAST_8F8BF_FNUZ,
    HIPBLAS_COMPUTE_32F_FAST_8F_FNUZ,
};

#[cfg(rocm_since = "10.0.0")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    hipblasLtBatchMode_t,
    hipblasLtCheckNumericsDrain,
    hipblasLtGetSmCountTarget,
    hipblasLtSetSmCountTarget,
    hipblasLtStreamKTileSchedulingMode_t,
};

#[cfg(rocm_since = "10.0.0")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_BATCH_MODE_POINTER_ARRAY,
    HIPBLASLT_BATCH_MODE_STRIDED,
    HIPBLASLT_EPILOGUE_DRELU,
    HIPBLASLT_EPILOGUE_DRELU_BGRAD,
    HIPBLASLT_EPILOGUE_SIGMOID,
    HIPBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE,
    HIPBLASLT_MATMUL_DESC_SM_COUNT_TARGET,
    HIPBLASLT_MATMUL_DESC_STREAMK_TILE_SCHEDULING_EXT,
    HIPBLASLT_MATMUL_MATRIX_SCALE_BLK32_UE8M0_32_8_EXT,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE5M3_EXT,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE8M0_EXT,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE4M3_EXT,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE5M3_EXT,
    HIPBLASLT_MATMUL_PREF_SM_COUNT_TARGET,
    HIPBLASLT_MATRIX_LAYOUT_BATCH_MODE,
    HIPBLASLT_ORDER_COL16_4R32,
    HIPBLASLT_STREAMK_TILE_SCHEDULING_AUTO,
    HIPBLASLT_STREAMK_TILE_SCHEDULING_OFF,
    HIPBLASLT_STREAMK_TILE_SCHEDULING_ON,
};

#[cfg(rocm_since = "7.2.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_EPILOGUE_SIGMOID_BIAS_EXT,
    HIPBLASLT_EPILOGUE_SIGMOID_EXT,
};

#[cfg(rocm_since = "7.1.1")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    hipblasltGetCUs,
    hipblasltGetCuGranularity,
    hipblasltGetMemReadBytes,
    hipblasltGetMemWriteBytesD,
    hipblasltGetTile0Granularity,
    hipblasltGetTile1Granularity,
    hipblasltGetTilesPerCuValue,
    hipblasltGetTotalGranularityValue,
    hipblasltGetWaveGranularity,
    hipblasltSetColdIterationsValue,
    hipblasltSetFlushValue,
    hipblasltSetHotIterationsValue,
    hipblasltSetRotatingBufferSizeValue,
};

#[cfg(rocm_since = "7.1.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_EPILOGUE_CLAMP_AUX_BIAS_EXT,
    HIPBLASLT_EPILOGUE_CLAMP_AUX_EXT,
    HIPBLASLT_EPILOGUE_CLAMP_BIAS_EXT,
    HIPBLASLT_EPILOGUE_CLAMP_EXT,
    HIPBLASLT_EPILOGUE_RELU_AUX,
    HIPBLASLT_EPILOGUE_RELU_AUX_BIAS,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG0_EXT,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_ACT_ARG1_EXT,
};

#[cfg(rocm_since = "7.0.2")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIP_R_4F_E2M1_EXT,
    HIP_R_6F_E2M3_EXT,
    HIP_R_6F_E3M2_EXT,
    hipblasLtMatmulMatrixScale_t,
};

#[cfg(rocm_since = "7.0.2")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT,
    HIPBLASLT_EPILOGUE_SWISH_EXT,
    HIPBLASLT_MATMUL_DESC_A_SCALE_MODE,
    HIPBLASLT_MATMUL_DESC_B_SCALE_MODE,
    HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE,
    HIPBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F,
    HIPBLASLT_MATMUL_MATRIX_SCALE_END,
    HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F,
    HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0,
    HIPBLASLT_ORDER_COL16_4R16,
    HIPBLASLT_ORDER_COL16_4R2,
    HIPBLASLT_ORDER_COL16_4R4,
    HIPBLASLT_ORDER_COL16_4R8,
};

#[cfg(rocm_since = "6.4.3")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_COMPUTE_TYPE_INVALID,
    HIPBLASLT_OPERATION_INVALID,
};

#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER_VEC_EXT,
    HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER_VEC_EXT,
};

#[cfg(rocm_since = "6.3.3")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    hipblaslt_bf8,
    hipblaslt_f8,
};

#[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    hipblasltExtAMaxWithScale,
};

#[cfg(rocm_since = "6.2.4")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER,
    HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT,
    HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_B_EXT,
};

#[cfg(rocm_since = "6.1.5")]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    hipblasltExtAMax,
};

#[cfg(rocm_since = "6.1.5")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hipblaslt::{
    HIPBLASLT_POINTER_MODE_DEVICE,
};
