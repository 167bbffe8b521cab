// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(struct CUuuid_st { bytes });
