// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::cublaslt::LIBRARY;

pub use super::cuda_types::*;
pub use super::cublas_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod functions;
pub use functions::*;
mod types;
pub use types::*;

#[cfg(feature = "dynamic-loading")]
pub(crate) const SYMBOLS: &[&str] = &[
    "cublasLtCreate cublasLtDestroy cublasLtGetCudartVersion cublasLtGetProperty
    cublasLtGetVersion cublasLtLoggerForceDisable cublasLtLoggerOpenFile cublasLtLoggerSetCallback
    cublasLtLoggerSetFile cublasLtLoggerSetLevel cublasLtLoggerSetMask cublasLtMatmul
    cublasLtMatmulAlgoCapGetAttribute cublasLtMatmulAlgoCheck cublasLtMatmulAlgoConfigGetAttribute cublasLtMatmulAlgoConfigSetAttribute
    cublasLtMatmulAlgoGetHeuristic cublasLtMatmulAlgoGetIds cublasLtMatmulAlgoInit cublasLtMatmulDescCreate
    cublasLtMatmulDescDestroy cublasLtMatmulDescGetAttribute cublasLtMatmulDescInit_internal cublasLtMatmulDescSetAttribute
    cublasLtMatmulPreferenceCreate cublasLtMatmulPreferenceDestroy cublasLtMatmulPreferenceGetAttribute cublasLtMatmulPreferenceInit_internal
    cublasLtMatmulPreferenceSetAttribute cublasLtMatrixLayoutCreate cublasLtMatrixLayoutDestroy cublasLtMatrixLayoutGetAttribute
    cublasLtMatrixLayoutInit_internal cublasLtMatrixLayoutSetAttribute cublasLtMatrixTransform cublasLtMatrixTransformDescCreate
    cublasLtMatrixTransformDescDestroy cublasLtMatrixTransformDescGetAttribute cublasLtMatrixTransformDescInit_internal cublasLtMatrixTransformDescSetAttribute",
    #[cfg(cuda_since = "11.7")]
    "cublasLtGetStatusName cublasLtGetStatusString",
    #[cfg(cuda_since = "11.8")]
    "cublasLtHeuristicsCacheGetCapacity cublasLtHeuristicsCacheSetCapacity",
    #[cfg(cuda_since = "12.1")]
    "cublasLtDisableCpuInstructionsSetMask",
    #[cfg(cuda_since = "13.0")]
    "cublasLtEmulationDescCreate cublasLtEmulationDescDestroy cublasLtEmulationDescGetAttribute cublasLtEmulationDescInit_internal
    cublasLtEmulationDescSetAttribute",
    #[cfg(cuda_since = "13.1")]
    "cublasLtGroupedMatrixLayoutCreate cublasLtGroupedMatrixLayoutInit_internal",
    #[cfg(cuda_since = "13.3")]
    "cublasLtMatmulAlgoCheckForStream cublasLtMatmulAlgoGetHeuristicForStream",
];
