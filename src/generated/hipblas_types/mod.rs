// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

mod enums;
pub use enums::*;
#[cfg(feature = "bytemuck")]
mod plain_data;
