// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::cublas::LIBRARY;

pub use super::cuda_types::*;
pub use super::cublas_types::*;
mod enums;
pub use enums::*;
mod extensions;
pub use extensions::*;
mod helpers;
pub use helpers::*;
mod level1;
pub use level1::*;
mod level2;
pub use level2::*;
mod level3;
pub use level3::*;
mod types;
pub use types::*;
mod xt;
pub use xt::*;

#[cfg(feature = "dynamic-loading")]
pub(crate) const SYMBOLS: &[&str] = &[
    "cublasAsumEx cublasAxpyEx cublasCaxpy_v2 cublasCcopy_v2
    cublasCdgmm cublasCdotc_v2 cublasCdotu_v2 cublasCgbmv_v2
    cublasCgeam cublasCgelsBatched cublasCgemm3m cublasCgemm3mBatched
    cublasCgemm3mEx cublasCgemm3mStridedBatched cublasCgemmBatched cublasCgemmEx
    cublasCgemmStridedBatched cublasCgemm_v2 cublasCgemv_v2 cublasCgeqrfBatched
    cublasCgerc_v2 cublasCgeru_v2 cublasCgetrfBatched cublasCgetriBatched
    cublasCgetrsBatched cublasChbmv_v2 cublasChemm_v2 cublasChemv_v2
    cublasCher2_v2 cublasCher2k_v2 cublasCher_v2 cublasCherk3mEx
    cublasCherkEx cublasCherk_v2 cublasCherkx cublasChpmv_v2
    cublasChpr2_v2 cublasChpr_v2 cublasCmatinvBatched cublasCopyEx
    cublasCreate_v2 cublasCrot_v2 cublasCrotg_v2 cublasCscal_v2
    cublasCsrot_v2 cublasCsscal_v2 cublasCswap_v2 cublasCsymm_v2
    cublasCsymv_v2 cublasCsyr2_v2 cublasCsyr2k_v2 cublasCsyr_v2
    cublasCsyrk3mEx cublasCsyrkEx cublasCsyrk_v2 cublasCsyrkx
    cublasCtbmv_v2 cublasCtbsv_v2 cublasCtpmv_v2 cublasCtpsv_v2
    cublasCtpttr cublasCtrmm_v2 cublasCtrmv_v2 cublasCtrsmBatched
    cublasCtrsm_v2 cublasCtrsv_v2 cublasCtrttp cublasDasum_v2
    cublasDaxpy_v2 cublasDcopy_v2 cublasDdgmm cublasDdot_v2
    cublasDestroy_v2 cublasDgbmv_v2 cublasDgeam cublasDgelsBatched
    cublasDgemmBatched cublasDgemmStridedBatched cublasDgemm_v2 cublasDgemv_v2
    cublasDgeqrfBatched cublasDger_v2 cublasDgetrfBatched cublasDgetriBatched
    cublasDgetrsBatched cublasDmatinvBatched cublasDnrm2_v2 cublasDotEx
    cublasDotcEx cublasDrot_v2 cublasDrotg_v2 cublasDrotm_v2
    cublasDrotmg_v2 cublasDsbmv_v2 cublasDscal_v2 cublasDspmv_v2
    cublasDspr2_v2 cublasDspr_v2 cublasDswap_v2 cublasDsymm_v2
    cublasDsymv_v2 cublasDsyr2_v2 cublasDsyr2k_v2 cublasDsyr_v2
    cublasDsyrk_v2 cublasDsyrkx cublasDtbmv_v2 cublasDtbsv_v2
    cublasDtpmv_v2 cublasDtpsv_v2 cublasDtpttr cublasDtrmm_v2
    cublasDtrmv_v2 cublasDtrsmBatched cublasDtrsm_v2 cublasDtrsv_v2
    cublasDtrttp cublasDzasum_v2 cublasDznrm2_v2 cublasGemmBatchedEx
    cublasGemmEx cublasGemmStridedBatchedEx cublasGetAtomicsMode cublasGetCudartVersion
    cublasGetLoggerCallback cublasGetMathMode cublasGetMatrix cublasGetMatrixAsync
    cublasGetPointerMode_v2 cublasGetProperty cublasGetStream_v2 cublasGetVector
    cublasGetVectorAsync cublasGetVersion_v2 cublasHgemm cublasHgemmBatched
    cublasHgemmStridedBatched cublasIamaxEx cublasIaminEx cublasIcamax_v2
    cublasIcamin_v2 cublasIdamax_v2 cublasIdamin_v2 cublasIsamax_v2
    cublasIsamin_v2 cublasIzamax_v2 cublasIzamin_v2 cublasLoggerConfigure
    cublasNrm2Ex cublasRotEx cublasRotgEx cublasRotmEx
    cublasRotmgEx cublasSasum_v2 cublasSaxpy_v2 cublasScalEx
    cublasScasum_v2 cublasScnrm2_v2 cublasScopy_v2 cublasSdgmm
    cublasSdot_v2 cublasSetAtomicsMode cublasSetLoggerCallback cublasSetMathMode
    cublasSetMatrix cublasSetMatrixAsync cublasSetPointerMode_v2 cublasSetStream_v2
    cublasSetVector cublasSetVectorAsync cublasSetWorkspace_v2 cublasSgbmv_v2
    cublasSgeam cublasSgelsBatched cublasSgemmBatched cublasSgemmEx
    cublasSgemmStridedBatched cublasSgemm_v2 cublasSgemv_v2 cublasSgeqrfBatched
    cublasSger_v2 cublasSgetrfBatched cublasSgetriBatched cublasSgetrsBatched
    cublasSmatinvBatched cublasSnrm2_v2 cublasSrot_v2 cublasSrotg_v2
    cublasSrotm_v2 cublasSrotmg_v2 cublasSsbmv_v2 cublasSscal_v2
    cublasSspmv_v2 cublasSspr2_v2 cublasSspr_v2 cublasSswap_v2
    cublasSsymm_v2 cublasSsymv_v2 cublasSsyr2_v2 cublasSsyr2k_v2
    cublasSsyr_v2 cublasSsyrk_v2 cublasSsyrkx cublasStbmv_v2
    cublasStbsv_v2 cublasStpmv_v2 cublasStpsv_v2 cublasStpttr
    cublasStrmm_v2 cublasStrmv_v2 cublasStrsmBatched cublasStrsm_v2
    cublasStrsv_v2 cublasStrttp cublasSwapEx cublasUint8gemmBias
    cublasXerbla cublasXtCgemm cublasXtChemm cublasXtCher2k
    cublasXtCherk cublasXtCherkx cublasXtCreate cublasXtCspmm
    cublasXtCsymm cublasXtCsyr2k cublasXtCsyrk cublasXtCsyrkx
    cublasXtCtrmm cublasXtCtrsm cublasXtDestroy cublasXtDeviceSelect
    cublasXtDgemm cublasXtDspmm cublasXtDsymm cublasXtDsyr2k
    cublasXtDsyrk cublasXtDsyrkx cublasXtDtrmm cublasXtDtrsm
    cublasXtGetBlockDim cublasXtGetNumBoards cublasXtGetPinningMemMode cublasXtMaxBoards
    cublasXtSetBlockDim cublasXtSetCpuRatio cublasXtSetCpuRoutine cublasXtSetPinningMemMode
    cublasXtSgemm cublasXtSspmm cublasXtSsymm cublasXtSsyr2k
    cublasXtSsyrk cublasXtSsyrkx cublasXtStrmm cublasXtStrsm
    cublasXtZgemm cublasXtZhemm cublasXtZher2k cublasXtZherk
    cublasXtZherkx cublasXtZspmm cublasXtZsymm cublasXtZsyr2k
    cublasXtZsyrk cublasXtZsyrkx cublasXtZtrmm cublasXtZtrsm
    cublasZaxpy_v2 cublasZcopy_v2 cublasZdgmm cublasZdotc_v2
    cublasZdotu_v2 cublasZdrot_v2 cublasZdscal_v2 cublasZgbmv_v2
    cublasZgeam cublasZgelsBatched cublasZgemm3m cublasZgemmBatched
    cublasZgemmStridedBatched cublasZgemm_v2 cublasZgemv_v2 cublasZgeqrfBatched
    cublasZgerc_v2 cublasZgeru_v2 cublasZgetrfBatched cublasZgetriBatched
    cublasZgetrsBatched cublasZhbmv_v2 cublasZhemm_v2 cublasZhemv_v2
    cublasZher2_v2 cublasZher2k_v2 cublasZher_v2 cublasZherk_v2
    cublasZherkx cublasZhpmv_v2 cublasZhpr2_v2 cublasZhpr_v2
    cublasZmatinvBatched cublasZrot_v2 cublasZrotg_v2 cublasZscal_v2
    cublasZswap_v2 cublasZsymm_v2 cublasZsymv_v2 cublasZsyr2_v2
    cublasZsyr2k_v2 cublasZsyr_v2 cublasZsyrk_v2 cublasZsyrkx
    cublasZtbmv_v2 cublasZtbsv_v2 cublasZtpmv_v2 cublasZtpsv_v2
    cublasZtpttr cublasZtrmm_v2 cublasZtrmv_v2 cublasZtrsmBatched
    cublasZtrsm_v2 cublasZtrsv_v2 cublasZtrttp",
    #[cfg(cuda_since = "11.7")]
    "cublasCgemvBatched cublasCgemvStridedBatched cublasDgemvBatched cublasDgemvStridedBatched
    cublasGetSmCountTarget cublasGetStatusName cublasGetStatusString cublasHSHgemvBatched
    cublasHSHgemvStridedBatched cublasHSSgemvBatched cublasHSSgemvStridedBatched cublasSetSmCountTarget
    cublasSgemvBatched cublasSgemvStridedBatched cublasTSSgemvBatched cublasTSSgemvStridedBatched
    cublasTSTgemvBatched cublasTSTgemvStridedBatched cublasZgemvBatched cublasZgemvStridedBatched",
    #[cfg(cuda_since = "12.0")]
    "cublasAsumEx_64 cublasAxpyEx_64 cublasCaxpy_v2_64 cublasCcopy_v2_64
    cublasCdgmm_64 cublasCdotc_v2_64 cublasCdotu_v2_64 cublasCgbmv_v2_64
    cublasCgeam_64 cublasCgemm3mBatched_64 cublasCgemm3mEx_64 cublasCgemm3mStridedBatched_64
    cublasCgemm3m_64 cublasCgemmBatched_64 cublasCgemmEx_64 cublasCgemmStridedBatched_64
    cublasCgemm_v2_64 cublasCgemvBatched_64 cublasCgemvStridedBatched_64 cublasCgemv_v2_64
    cublasCgerc_v2_64 cublasCgeru_v2_64 cublasChbmv_v2_64 cublasChemm_v2_64
    cublasChemv_v2_64 cublasCher2_v2_64 cublasCher2k_v2_64 cublasCher_v2_64
    cublasCherk3mEx_64 cublasCherkEx_64 cublasCherk_v2_64 cublasCherkx_64
    cublasChpmv_v2_64 cublasChpr2_v2_64 cublasChpr_v2_64 cublasCopyEx_64
    cublasCrot_v2_64 cublasCscal_v2_64 cublasCsrot_v2_64 cublasCsscal_v2_64
    cublasCswap_v2_64 cublasCsymm_v2_64 cublasCsymv_v2_64 cublasCsyr2_v2_64
    cublasCsyr2k_v2_64 cublasCsyr_v2_64 cublasCsyrk3mEx_64 cublasCsyrkEx_64
    cublasCsyrk_v2_64 cublasCsyrkx_64 cublasCtbmv_v2_64 cublasCtbsv_v2_64
    cublasCtpmv_v2_64 cublasCtpsv_v2_64 cublasCtrmm_v2_64 cublasCtrmv_v2_64
    cublasCtrsmBatched_64 cublasCtrsm_v2_64 cublasCtrsv_v2_64 cublasDasum_v2_64
    cublasDaxpy_v2_64 cublasDcopy_v2_64 cublasDdgmm_64 cublasDdot_v2_64
    cublasDgbmv_v2_64 cublasDgeam_64 cublasDgemmBatched_64 cublasDgemmStridedBatched_64
    cublasDgemm_v2_64 cublasDgemvBatched_64 cublasDgemvStridedBatched_64 cublasDgemv_v2_64
    cublasDger_v2_64 cublasDnrm2_v2_64 cublasDotEx_64 cublasDotcEx_64
    cublasDrot_v2_64 cublasDrotm_v2_64 cublasDsbmv_v2_64 cublasDscal_v2_64
    cublasDspmv_v2_64 cublasDspr2_v2_64 cublasDspr_v2_64 cublasDswap_v2_64
    cublasDsymm_v2_64 cublasDsymv_v2_64 cublasDsyr2_v2_64 cublasDsyr2k_v2_64
    cublasDsyr_v2_64 cublasDsyrk_v2_64 cublasDsyrkx_64 cublasDtbmv_v2_64
    cublasDtbsv_v2_64 cublasDtpmv_v2_64 cublasDtpsv_v2_64 cublasDtrmm_v2_64
    cublasDtrmv_v2_64 cublasDtrsmBatched_64 cublasDtrsm_v2_64 cublasDtrsv_v2_64
    cublasDzasum_v2_64 cublasDznrm2_v2_64 cublasGemmBatchedEx_64 cublasGemmEx_64
    cublasGemmStridedBatchedEx_64 cublasGetMatrixAsync_64 cublasGetMatrix_64 cublasGetVectorAsync_64
    cublasGetVector_64 cublasHSHgemvBatched_64 cublasHSHgemvStridedBatched_64 cublasHSSgemvBatched_64
    cublasHSSgemvStridedBatched_64 cublasHgemmBatched_64 cublasHgemmStridedBatched_64 cublasHgemm_64
    cublasIamaxEx_64 cublasIaminEx_64 cublasIcamax_v2_64 cublasIcamin_v2_64
    cublasIdamax_v2_64 cublasIdamin_v2_64 cublasIsamax_v2_64 cublasIsamin_v2_64
    cublasIzamax_v2_64 cublasIzamin_v2_64 cublasNrm2Ex_64 cublasRotEx_64
    cublasRotmEx_64 cublasSasum_v2_64 cublasSaxpy_v2_64 cublasScalEx_64
    cublasScasum_v2_64 cublasScnrm2_v2_64 cublasScopy_v2_64 cublasSdgmm_64
    cublasSdot_v2_64 cublasSetMatrixAsync_64 cublasSetMatrix_64 cublasSetVectorAsync_64
    cublasSetVector_64 cublasSgbmv_v2_64 cublasSgeam_64 cublasSgemmBatched_64
    cublasSgemmEx_64 cublasSgemmStridedBatched_64 cublasSgemm_v2_64 cublasSgemvBatched_64
    cublasSgemvStridedBatched_64 cublasSgemv_v2_64 cublasSger_v2_64 cublasSnrm2_v2_64
    cublasSrot_v2_64 cublasSrotm_v2_64 cublasSsbmv_v2_64 cublasSscal_v2_64
    cublasSspmv_v2_64 cublasSspr2_v2_64 cublasSspr_v2_64 cublasSswap_v2_64
    cublasSsymm_v2_64 cublasSsymv_v2_64 cublasSsyr2_v2_64 cublasSsyr2k_v2_64
    cublasSsyr_v2_64 cublasSsyrk_v2_64 cublasSsyrkx_64 cublasStbmv_v2_64
    cublasStbsv_v2_64 cublasStpmv_v2_64 cublasStpsv_v2_64 cublasStrmm_v2_64
    cublasStrmv_v2_64 cublasStrsmBatched_64 cublasStrsm_v2_64 cublasStrsv_v2_64
    cublasSwapEx_64 cublasTSSgemvBatched_64 cublasTSSgemvStridedBatched_64 cublasTSTgemvBatched_64
    cublasTSTgemvStridedBatched_64 cublasZaxpy_v2_64 cublasZcopy_v2_64 cublasZdgmm_64
    cublasZdotc_v2_64 cublasZdotu_v2_64 cublasZdrot_v2_64 cublasZdscal_v2_64
    cublasZgbmv_v2_64 cublasZgeam_64 cublasZgemm3m_64 cublasZgemmBatched_64
    cublasZgemmStridedBatched_64 cublasZgemm_v2_64 cublasZgemvBatched_64 cublasZgemvStridedBatched_64
    cublasZgemv_v2_64 cublasZgerc_v2_64 cublasZgeru_v2_64 cublasZhbmv_v2_64
    cublasZhemm_v2_64 cublasZhemv_v2_64 cublasZher2_v2_64 cublasZher2k_v2_64
    cublasZher_v2_64 cublasZherk_v2_64 cublasZherkx_64 cublasZhpmv_v2_64
    cublasZhpr2_v2_64 cublasZhpr_v2_64 cublasZrot_v2_64 cublasZscal_v2_64
    cublasZswap_v2_64 cublasZsymm_v2_64 cublasZsymv_v2_64 cublasZsyr2_v2_64
    cublasZsyr2k_v2_64 cublasZsyr_v2_64 cublasZsyrk_v2_64 cublasZsyrkx_64
    cublasZtbmv_v2_64 cublasZtbsv_v2_64 cublasZtpmv_v2_64 cublasZtpsv_v2_64
    cublasZtrmm_v2_64 cublasZtrmv_v2_64 cublasZtrsmBatched_64 cublasZtrsm_v2_64
    cublasZtrsv_v2_64",
    #[cfg(cuda_since = "12.4")]
    "cublasDgemmGroupedBatched cublasDgemmGroupedBatched_64 cublasSgemmGroupedBatched cublasSgemmGroupedBatched_64",
    #[cfg(cuda_since = "12.5")]
    "cublasGemmGroupedBatchedEx cublasGemmGroupedBatchedEx_64",
    #[cfg(cuda_since = "12.9")]
    "cublasGetEmulationStrategy cublasSetEmulationStrategy",
    #[cfg(cuda_since = "13.0")]
    "cublasGetEmulationSpecialValuesSupport cublasGetFixedPointEmulationMantissaBitCountPointer cublasGetFixedPointEmulationMantissaBitOffset cublasGetFixedPointEmulationMantissaControl
    cublasGetFixedPointEmulationMaxMantissaBitCount cublasSetEmulationSpecialValuesSupport cublasSetFixedPointEmulationMantissaBitCountPointer cublasSetFixedPointEmulationMantissaBitOffset
    cublasSetFixedPointEmulationMantissaControl cublasSetFixedPointEmulationMaxMantissaBitCount",
];
