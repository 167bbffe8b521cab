// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::nvrtc::*;

#[cfg(cuda_since = "13.3")]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE,
    NVRTC_INSTALL_HEADERS_NO_WAIT,
    NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS,
    nvrtcBundledHeadersInfo,
    nvrtcGetBundledHeadersInfo,
    nvrtcInstallBundledHeaders,
    nvrtcRemoveBundledHeaders,
};

#[cfg(cuda_since = "13.3")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    NVRTC_ERROR_BUSY,
};

#[cfg(cuda_since = "13.2")]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    nvrtcGetTileIR,
    nvrtcGetTileIRSize,
};

#[cfg(cuda_since = "13.0")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED,
};

#[cfg(cuda_since = "12.8")]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    nvrtcGetPCHCreateStatus,
    nvrtcGetPCHHeapSize,
    nvrtcGetPCHHeapSizeRequired,
    nvrtcSetFlowCallback,
    nvrtcSetPCHHeapSize,
};

#[cfg(cuda_since = "12.8")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    NVRTC_ERROR_CANCELLED,
    NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED,
    NVRTC_ERROR_PCH_CREATE,
    NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED,
};

#[cfg(cuda_since = "12.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
};

#[cfg(cuda_since = "12.0")]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    nvrtcGetLTOIR,
    nvrtcGetLTOIRSize,
    nvrtcGetOptiXIR,
    nvrtcGetOptiXIRSize,
};

#[cfg(cuda_since = "11.7")]
#[allow(deprecated)]
pub use crate::generated::nvrtc::{
    nvrtcGetNVVM,
    nvrtcGetNVVMSize,
};
