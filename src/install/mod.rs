//! What the loader and the build script know about installs: releases, file names and layouts.
//!
//! All of it is pure but [`files`].

pub mod catalog;
pub mod files;
pub mod history;
pub mod layouts;
pub mod parts;
#[rustfmt::skip]
#[path = "../generated/releases.rs"]
pub mod releases;

pub use catalog::{Id, Os, Spec};
pub use history::{Axis, History, Partial};

use crate::Version;
