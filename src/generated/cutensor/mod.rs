// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

#[cfg(feature = "dynamic-loading")]
use crate::cutensor::LIBRARY;

pub use super::cuda_types::*;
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
    "CUTENSOR_COMPUTE_DESC_16BF CUTENSOR_COMPUTE_DESC_16F CUTENSOR_COMPUTE_DESC_32F CUTENSOR_COMPUTE_DESC_3XTF32
    CUTENSOR_COMPUTE_DESC_64F CUTENSOR_COMPUTE_DESC_TF32 cutensorContract cutensorCreate
    cutensorCreateContraction cutensorCreateElementwiseBinary cutensorCreateElementwiseTrinary cutensorCreatePermutation
    cutensorCreatePlan cutensorCreatePlanPreference cutensorCreateReduction cutensorCreateTensorDescriptor
    cutensorDestroy cutensorDestroyOperationDescriptor cutensorDestroyPlan cutensorDestroyPlanPreference
    cutensorDestroyTensorDescriptor cutensorElementwiseBinaryExecute cutensorElementwiseTrinaryExecute cutensorEstimateWorkspaceSize
    cutensorGetCudartVersion cutensorGetErrorString cutensorGetVersion cutensorHandleReadPlanCacheFromFile
    cutensorHandleResizePlanCache cutensorHandleWritePlanCacheToFile cutensorLoggerForceDisable cutensorLoggerOpenFile
    cutensorLoggerSetCallback cutensorLoggerSetFile cutensorLoggerSetLevel cutensorLoggerSetMask
    cutensorOperationDescriptorGetAttribute cutensorOperationDescriptorSetAttribute cutensorPermute cutensorPlanGetAttribute
    cutensorPlanPreferenceSetAttribute cutensorReadKernelCacheFromFile cutensorReduce cutensorWriteKernelCacheToFile",
    #[cfg(cutensor_since = "2.2")]
    "cutensorContractTrinary cutensorCreateContractionTrinary",
    #[cfg(cutensor_since = "2.3")]
    "CUTENSOR_COMPUTE_DESC_9X16BF cutensorBlockSparseContract cutensorCreateBlockSparseContraction cutensorCreateBlockSparseTensorDescriptor
    cutensorDestroyBlockSparseTensorDescriptor",
    #[cfg(cutensor_since = "2.4")]
    "CUTENSOR_COMPUTE_DESC_8XINT8 cutensorPlanPreferenceGetAttribute",
    #[cfg(cutensor_since = "2.5")]
    "CUTENSOR_COMPUTE_DESC_4X16F",
    #[cfg(cutensor_since = "2.9")]
    "CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED",
];
