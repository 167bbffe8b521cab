//! cuDSS: `cudss.h`, NVIDIA's direct solver for sparse systems. None of its kernels has been run through these bindings.
//!
//! ```no_run
//! use gpu_linalg_sys::cudss::*;
//!
//! let mut config = std::ptr::null_mut();
//! unsafe {
//!     cudssConfigCreate(&mut config).result()?;
//!     attr::CUDSS_CONFIG_PIVOT_EPSILON.set(config, 1e-10)?;
//!     cudssConfigDestroy(config).result()?;
//! }
//! # Ok::<(), CudssError>(())
//! ```

include!("generated/cudss/exports.rs");

library!(CUDSS, is_culib_present, culib);
