// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::cudss::*;
#[doc(no_inline)]
pub use crate::attr;

#[cfg(cuda_since = "13.4")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cudss::{
    CUDA_R_8F_UE5M3,
};

#[cfg(cuda_since = "13.0")]
#[allow(deprecated)]
pub use crate::generated::cudss::{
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
pub use crate::generated::cudss::{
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
pub use crate::generated::cudss::{
    CUDA_R_4F_E2M1,
    CUDA_R_6F_E2M3,
    CUDA_R_6F_E3M2,
    CUDA_R_8F_UE4M3,
    CUDA_R_8F_UE8M0,
};

#[cfg(cuda_since = "11.8")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::cudss::{
    CUDA_R_8F_E4M3,
    CUDA_R_8F_E5M2,
};
