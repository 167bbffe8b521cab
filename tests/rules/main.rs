//! The pure decisions that the build script and the loader share, tested on any host.

#[allow(dead_code, reason = "the build script uses the rest")]
#[path = "../../build/choose.rs"]
mod choose;
#[allow(dead_code, unused_imports, reason = "the loader uses the rest")]
#[path = "../../src/install/mod.rs"]
mod install;

mod layouts;
mod versions;

use gpu_linalg_sys::Version;
