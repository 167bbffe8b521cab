// Written by `cargo xtask generate` from bindgen/. Do not edit.

use core::ffi::*;

pub use super::cuda_types::*;
pub use super::cuda_handles::*;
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
mod external;
pub use external::*;
mod functions;
pub use functions::*;
mod graphs;
pub use graphs::*;
mod launches;
pub use launches::*;
mod libraries;
pub use libraries::*;
mod memory;
pub use memory::*;
mod occupancy;
pub use occupancy::*;
mod old_copies;
pub use old_copies::*;
mod peers;
pub use peers::*;
mod pools;
pub use pools::*;
mod streams;
pub use streams::*;
mod textures;
pub use textures::*;
mod types;
pub use types::*;
#[cfg(feature = "bytemuck")]
mod plain_data;
#[doc(hidden)]
#[path = "other_major.rs"]
pub mod __other_major;

#[cfg(feature = "dynamic-loading")]
include!("symbols.rs");
