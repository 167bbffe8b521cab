// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

pub use super::hip_types::*;
pub use super::hip_data_types::*;
pub use super::hip_jit_types::*;
mod constants;
pub use constants::*;
mod contexts;
pub use contexts::*;
mod devices;
pub use devices::*;
mod enums;
pub use enums::*;
mod errors;
pub use errors::*;
mod events;
pub use events::*;
mod functions;
pub use functions::*;
mod graphs;
pub use graphs::*;
mod launches;
pub use launches::*;
mod managed_memory;
pub use managed_memory::*;
mod memory;
pub use memory::*;
mod modules;
pub use modules::*;
mod occupancy;
pub use occupancy::*;
mod peers;
pub use peers::*;
mod pools;
pub use pools::*;
mod stream_memory;
pub use stream_memory::*;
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
