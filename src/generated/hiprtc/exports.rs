// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::hiprtc::*;

#[cfg(rocm_since = "6.4.3")]
#[allow(deprecated)]
pub use crate::generated::hiprtc::{
    hipJitInputType,
};

#[cfg(rocm_since = "6.4.3")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::hiprtc::{
    hipJitInputCubin,
    hipJitInputFatBinary,
    hipJitInputLLVMArchivesOfBundledBitcode,
    hipJitInputLLVMBitcode,
    hipJitInputLLVMBundledBitcode,
    hipJitInputLibrary,
    hipJitInputNvvm,
    hipJitInputObject,
    hipJitInputPtx,
    hipJitInputSpirv,
    hipJitNumInputTypes,
    hipJitNumLegacyInputTypes,
    hipJitOptionFma,
    hipJitOptionFtz,
    hipJitOptionGlobalSymbolAddresses,
    hipJitOptionGlobalSymbolCount,
    hipJitOptionGlobalSymbolNames,
    hipJitOptionIRtoISAOptCountExt,
    hipJitOptionIRtoISAOptExt,
    hipJitOptionLto,
    hipJitOptionMaxThreadsPerBlock,
    hipJitOptionMinCTAPerSM,
    hipJitOptionOverrideDirectiveValues,
    hipJitOptionPositionIndependentCode,
    hipJitOptionPrecDiv,
    hipJitOptionPrecSqrt,
};

#[cfg(rocm_since = "6.4.3")]
#[allow(deprecated)]
pub use crate::generated::hiprtc::{
    HIPRTC_JIT_INPUT_SPIRV,
    HIPRTC_JIT_MAX_THREADS_PER_BLOCK,
    HIPRTC_JIT_MIN_CTA_PER_SM,
    HIPRTC_JIT_OVERRIDE_DIRECT_VALUES,
    HIPRTC_JIT_POSITION_INDEPENDENT_CODE,
};
