// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::cusparse::*;
#[doc(no_inline)]
pub use crate::attr;

#[cfg(cuda_since = "13.4")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUDA_R_8F_UE5M3,
};

#[cfg(cuda_since = "13.0")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cudaEmulationMantissaControl,
    cudaEmulationMantissaControl_t,
    cudaEmulationSpecialValuesSupport,
    cudaEmulationSpecialValuesSupport_t,
    cudaEmulationStrategy,
    cudaEmulationStrategy_t,
};

#[cfg(cuda_since = "13.0")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUDA_EMULATION_MANTISSA_CONTROL_DYNAMIC,
    CUDA_EMULATION_MANTISSA_CONTROL_FIXED,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_DEFAULT,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_INFINITY,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NAN,
    CUDA_EMULATION_SPECIAL_VALUES_SUPPORT_NONE,
    CUDA_EMULATION_STRATEGY_DEFAULT,
    CUDA_EMULATION_STRATEGY_EAGER,
    CUDA_EMULATION_STRATEGY_PERFORMANT,
};

#[cfg(cuda_since = "12.8")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUDA_R_4F_E2M1,
    CUDA_R_6F_E2M3,
    CUDA_R_6F_E3M2,
    CUDA_R_8F_UE4M3,
    CUDA_R_8F_UE8M0,
};

#[cfg(cuda_since = "11.8")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUDA_R_8F_E4M3,
    CUDA_R_8F_E5M2,
};

#[cfg(cuda_since = "13.5")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseSpMatStorage_t,
    cusparseSymmetryType_t,
};

#[cfg(cuda_since = "13.5")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_GENERAL,
    CUSPARSE_HERMITIAN,
    CUSPARSE_SPMAT_STORAGE,
    CUSPARSE_SPMAT_SYMMETRY_TYPE,
    CUSPARSE_SPSV_ALG1,
    CUSPARSE_SPSV_ALG2,
    CUSPARSE_STORE_FULL,
    CUSPARSE_STORE_LOWER,
    CUSPARSE_STORE_UPPER,
    CUSPARSE_SYMMETRIC,
};

#[cfg(cuda_since = "13.3")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseSpGEAM,
    cusparseSpGEAMAlg_t,
    cusparseSpGEAMDescr,
    cusparseSpGEAMDescr_t,
    cusparseSpGEAM_bufferSize,
    cusparseSpGEAM_createDescr,
    cusparseSpGEAM_destroyDescr,
    cusparseSpGEAM_nnz,
};

#[cfg(cuda_since = "13.3")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_SPGEAM_ALG1,
    CUSPARSE_SPGEAM_ALG_DEFAULT,
};

#[cfg(cuda_since = "13.0")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_SPMV_BSR_ALG1,
};

#[cfg(cuda_since = "12.5")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_SPMM_BSR_ALG1,
};

#[cfg(cuda_since = "12.4")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseSpMV_preprocess,
    cusparseSpSMUpdate_t,
    cusparseSpSM_updateMatrix,
};

#[cfg(cuda_since = "12.4")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_SPSM_UPDATE_DIAGONAL,
    CUSPARSE_SPSM_UPDATE_GENERAL,
};

#[cfg(cuda_since = "12.1")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseBsrSetStridedBatch,
    cusparseCreateBsr,
    cusparseCreateConstBsr,
    cusparseCreateConstSlicedEll,
    cusparseCreateSlicedEll,
    cusparseSpSVUpdate_t,
    cusparseSpSV_updateMatrix,
};

#[cfg(cuda_since = "12.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_FORMAT_BSR,
    CUSPARSE_FORMAT_SLICED_ELLPACK,
    CUSPARSE_SPMV_SELL_ALG1,
    CUSPARSE_SPSV_UPDATE_DIAGONAL,
    CUSPARSE_SPSV_UPDATE_GENERAL,
};

#[cfg(cuda_since = "12.0")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseConstBlockedEllGet,
    cusparseConstCooGet,
    cusparseConstCscGet,
    cusparseConstCsrGet,
    cusparseConstDnMatDescr_t,
    cusparseConstDnMatGet,
    cusparseConstDnMatGetValues,
    cusparseConstDnVecDescr_t,
    cusparseConstDnVecGet,
    cusparseConstDnVecGetValues,
    cusparseConstSpMatDescr_t,
    cusparseConstSpMatGetValues,
    cusparseConstSpVecDescr_t,
    cusparseConstSpVecGet,
    cusparseConstSpVecGetValues,
    cusparseCreateConstBlockedEll,
    cusparseCreateConstCoo,
    cusparseCreateConstCsc,
    cusparseCreateConstCsr,
    cusparseCreateConstDnMat,
    cusparseCreateConstDnVec,
    cusparseCreateConstSpVec,
    cusparseSpGEMM_estimateMemory,
    cusparseSpGEMM_getNumProducts,
};

#[cfg(cuda_since = "12.0")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_CSR2CSC_ALG_DEFAULT,
    CUSPARSE_SPGEMM_ALG1,
    CUSPARSE_SPGEMM_ALG2,
    CUSPARSE_SPGEMM_ALG3,
};

#[cfg(cuda_since = "11.7")]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    cusparseCscGet,
    cusparseLoggerCallback_t,
    cusparseLoggerForceDisable,
    cusparseLoggerOpenFile,
    cusparseLoggerSetCallback,
    cusparseLoggerSetFile,
    cusparseLoggerSetLevel,
    cusparseLoggerSetMask,
    cusparseSpGEMMreuse_compute,
    cusparseSpGEMMreuse_copy,
    cusparseSpGEMMreuse_nnz,
    cusparseSpGEMMreuse_workEstimation,
    cusparseSpMMOp,
    cusparseSpMMOpAlg_t,
    cusparseSpMMOpPlan,
    cusparseSpMMOpPlan_t,
    cusparseSpMMOp_createPlan,
    cusparseSpMMOp_destroyPlan,
    cusparseSpMatAttribute_t,
    cusparseSpMatGetAttribute,
    cusparseSpMatSetAttribute,
    cusparseSpSMAlg_t,
    cusparseSpSMDescr,
    cusparseSpSMDescr_t,
    cusparseSpSM_analysis,
    cusparseSpSM_bufferSize,
    cusparseSpSM_createDescr,
    cusparseSpSM_destroyDescr,
    cusparseSpSM_solve,
    cusparseSpSVAlg_t,
    cusparseSpSVDescr,
    cusparseSpSVDescr_t,
    cusparseSpSV_analysis,
    cusparseSpSV_bufferSize,
    cusparseSpSV_createDescr,
    cusparseSpSV_destroyDescr,
    cusparseSpSV_solve,
};

#[cfg(cuda_since = "11.7")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC,
    CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC,
    CUSPARSE_SPMAT_DIAG_TYPE,
    CUSPARSE_SPMAT_FILL_MODE,
    CUSPARSE_SPMM_OP_ALG_DEFAULT,
    CUSPARSE_SPSM_ALG_DEFAULT,
    CUSPARSE_SPSV_ALG_DEFAULT,
};

#[cfg(not(cuda_since = "12.0"))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    csrgemm2Info,
    csrgemm2Info_t,
    csrsm2Info,
    csrsm2Info_t,
    csrsv2Info,
    csrsv2Info_t,
    cusparseAlgMode_t,
    cusparseCaxpyi,
    cusparseCcsc2dense,
    cusparseCcsr2dense,
    cusparseCcsrgemm2,
    cusparseCcsrgemm2_bufferSizeExt,
    cusparseCcsrsm2_analysis,
    cusparseCcsrsm2_bufferSizeExt,
    cusparseCcsrsm2_solve,
    cusparseCcsrsv2_analysis,
    cusparseCcsrsv2_bufferSize,
    cusparseCcsrsv2_bufferSizeExt,
    cusparseCcsrsv2_solve,
    cusparseCdense2csc,
    cusparseCdense2csr,
    cusparseCgemmi,
    cusparseCgthr,
    cusparseCgthrz,
    cusparseConstrainedGeMM,
    cusparseConstrainedGeMM_bufferSize,
    cusparseCooAoSGet,
    cusparseCopyMatDescr,
    cusparseCreateCooAoS,
    cusparseCreateCsrgemm2Info,
    cusparseCreateCsrsm2Info,
    cusparseCreateCsrsv2Info,
    cusparseCsctr,
    cusparseCsrmvEx,
    cusparseCsrmvEx_bufferSize,
    cusparseDaxpyi,
    cusparseDcsc2dense,
    cusparseDcsr2dense,
    cusparseDcsrgemm2,
    cusparseDcsrgemm2_bufferSizeExt,
    cusparseDcsrsm2_analysis,
    cusparseDcsrsm2_bufferSizeExt,
    cusparseDcsrsm2_solve,
    cusparseDcsrsv2_analysis,
    cusparseDcsrsv2_bufferSize,
    cusparseDcsrsv2_bufferSizeExt,
    cusparseDcsrsv2_solve,
    cusparseDdense2csc,
    cusparseDdense2csr,
    cusparseDestroyCsrgemm2Info,
    cusparseDestroyCsrsm2Info,
    cusparseDestroyCsrsv2Info,
    cusparseDgemmi,
    cusparseDgthr,
    cusparseDgthrz,
    cusparseDroti,
    cusparseDsctr,
    cusparseSaxpyi,
    cusparseScsc2dense,
    cusparseScsr2dense,
    cusparseScsrgemm2,
    cusparseScsrgemm2_bufferSizeExt,
    cusparseScsrsm2_analysis,
    cusparseScsrsm2_bufferSizeExt,
    cusparseScsrsm2_solve,
    cusparseScsrsv2_analysis,
    cusparseScsrsv2_bufferSize,
    cusparseScsrsv2_bufferSizeExt,
    cusparseScsrsv2_solve,
    cusparseSdense2csc,
    cusparseSdense2csr,
    cusparseSgemmi,
    cusparseSgthr,
    cusparseSgthrz,
    cusparseSideMode_t,
    cusparseSpMatSetStridedBatch,
    cusparseSroti,
    cusparseSsctr,
    cusparseXcsrgemm2Nnz,
    cusparseXcsrsm2_zeroPivot,
    cusparseXcsrsv2_zeroPivot,
    cusparseZaxpyi,
    cusparseZcsc2dense,
    cusparseZcsr2dense,
    cusparseZcsrgemm2,
    cusparseZcsrgemm2_bufferSizeExt,
    cusparseZcsrsm2_analysis,
    cusparseZcsrsm2_bufferSizeExt,
    cusparseZcsrsm2_solve,
    cusparseZcsrsv2_analysis,
    cusparseZcsrsv2_bufferSize,
    cusparseZcsrsv2_bufferSizeExt,
    cusparseZcsrsv2_solve,
    cusparseZdense2csc,
    cusparseZdense2csr,
    cusparseZgemmi,
    cusparseZgthr,
    cusparseZgthrz,
    cusparseZsctr,
};

#[cfg(not(cuda_since = "12.0"))]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cusparse::{
    CUSPARSE_ALG_MERGE_PATH,
    CUSPARSE_COOMM_ALG1,
    CUSPARSE_COOMM_ALG2,
    CUSPARSE_COOMM_ALG3,
    CUSPARSE_COOMV_ALG,
    CUSPARSE_CSR2CSC_ALG2,
    CUSPARSE_CSRMM_ALG1,
    CUSPARSE_CSRMV_ALG1,
    CUSPARSE_CSRMV_ALG2,
    CUSPARSE_FORMAT_COO_AOS,
    CUSPARSE_MM_ALG_DEFAULT,
    CUSPARSE_MV_ALG_DEFAULT,
    CUSPARSE_SIDE_LEFT,
    CUSPARSE_SIDE_RIGHT,
};
