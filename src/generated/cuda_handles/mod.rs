// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

mod types;
pub use types::*;
#[cfg(feature = "bytemuck")]
mod plain_data;
