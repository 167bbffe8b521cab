// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::hipblaslt::LIBRARY;

pub use super::hip_types::*;
pub use super::hip_data_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod extensions;
pub use extensions::*;
mod functions;
pub use functions::*;
mod types;
pub use types::*;

#[cfg(feature = "dynamic-loading")]
pub(crate) const SYMBOLS: &[&str] = &[
    "hipblasLtCreate hipblasLtDestroy hipblasLtGetArchName hipblasLtGetGitRevision
    hipblasLtGetVersion hipblasLtMatmul hipblasLtMatmulAlgoGetHeuristic hipblasLtMatmulDescCreate
    hipblasLtMatmulDescDestroy hipblasLtMatmulDescGetAttribute hipblasLtMatmulDescSetAttribute hipblasLtMatmulPreferenceCreate
    hipblasLtMatmulPreferenceDestroy hipblasLtMatmulPreferenceGetAttribute hipblasLtMatmulPreferenceSetAttribute hipblasLtMatrixLayoutCreate
    hipblasLtMatrixLayoutDestroy hipblasLtMatrixLayoutGetAttribute hipblasLtMatrixLayoutSetAttribute hipblasLtMatrixTransform
    hipblasLtMatrixTransformDescCreate hipblasLtMatrixTransformDescDestroy hipblasLtMatrixTransformDescGetAttribute hipblasLtMatrixTransformDescSetAttribute
    hipblasltExtLayerNorm hipblasltExtSoftmax",
    #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
    "hipblasltExtAMaxWithScale",
    #[cfg(rocm_since = "6.1.5")]
    "hipblasltExtAMax",
    #[cfg(rocm_since = "7.1.1")]
    "hipblasltGetCUs hipblasltGetCuGranularity hipblasltGetMemReadBytes hipblasltGetMemWriteBytesD
    hipblasltGetTile0Granularity hipblasltGetTile1Granularity hipblasltGetTilesPerCuValue hipblasltGetTotalGranularityValue
    hipblasltGetWaveGranularity hipblasltSetColdIterationsValue hipblasltSetFlushValue hipblasltSetHotIterationsValue
    hipblasltSetRotatingBufferSizeValue",
];
