// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
#[cfg(rocm_since = "6.4.3")]
pod!(enum hipJitInputType);
pod!(enum hipJitOption);
