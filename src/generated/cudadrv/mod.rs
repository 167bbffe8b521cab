// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

pub use super::cuda_types::*;
pub use super::cuda_handles::*;
mod constants;
pub use constants::*;
mod devices;
pub use devices::*;
mod enums;
pub use enums::*;
mod functions;
pub use functions::*;
mod graphs;
pub use graphs::*;
mod launches;
pub use launches::*;
mod memory;
pub use memory::*;
mod modules;
pub use modules::*;
mod streams;
pub use streams::*;
mod textures;
pub use textures::*;
mod types;
pub use types::*;
#[cfg(feature = "bytemuck")]
mod plain_data;

#[cfg(feature = "dynamic-loading")]
include!("symbols.rs");
