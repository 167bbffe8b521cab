// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

pub use super::hip_types::*;
pub use super::hip_data_types::*;
pub use super::hipblas_types::*;
mod constants;
pub use constants::*;
mod enums;
pub use enums::*;
mod extensions;
pub use extensions::*;
mod functions;
pub use functions::*;
mod level1;
pub use level1::*;
mod level2;
pub use level2::*;
mod level3;
pub use level3::*;
mod solvers;
pub use solvers::*;
mod types;
pub use types::*;
#[cfg(any(feature = "half", feature = "num-complex"))]
mod from_neighbours;
#[cfg(feature = "bytemuck")]
mod plain_data;

#[cfg(feature = "dynamic-loading")]
include!("symbols.rs");
