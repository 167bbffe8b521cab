//! Finds the copies of a library and judges them, for the loader and the build script alike.
//!
//! Nothing here names a library or opens one. Only [`files`] and [`headers`] touch the file system.

pub mod binary;
pub mod files;
pub mod headers;
pub mod identify;
pub mod judge;
pub mod layouts;
pub mod names;
pub mod order;
pub mod places;
pub mod process;
pub mod rank;
pub mod refusal;
pub mod search_path;
mod target;
pub mod text;

pub use target::Target;
