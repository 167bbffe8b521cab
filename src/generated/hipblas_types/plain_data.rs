// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum hipblasComputeType_t);
pod!(enum hipblasOperation_t);
pod!(enum hipblasStatus_t);
