// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

pub use super::hip_jit_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod functions;
pub use functions::*;
mod types;
pub use types::*;
#[cfg(feature = "bytemuck")]
mod plain_data;

#[cfg(feature = "dynamic-loading")]
include!("symbols.rs");
