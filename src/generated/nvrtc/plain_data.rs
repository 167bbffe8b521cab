// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum nvrtcResult);
#[cfg(cuda_since = "13.3")]
zeroable!(nvrtcBundledHeadersInfo);
