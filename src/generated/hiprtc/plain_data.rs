// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
#[cfg(not(rocm_since = "6.4.3"))]
pod!(enum hiprtcJITInputType);
#[cfg(not(rocm_since = "6.4.3"))]
pod!(enum hiprtcJIT_option);
pod!(enum hiprtcResult);
