//! hipBLAS: `hipblas.h`.
//!
//! ROCm 6 is bound as `HIPBLAS_V2` makes it, so one source builds for ROCm 6 and 7. The two give the same symbols
//! different signatures, so each build refuses the other's library.
//!
//! ```no_run
//! use gpu_linalg_sys::hipblas::*;
//!
//! /// Doubles the `n` floats at the device address `x`.
//! unsafe fn double(x: *mut f32, n: i32) -> Result<(), HipblasError> {
//!     let mut handle = std::ptr::null_mut();
//!     unsafe {
//!         hipblasCreate(&mut handle).result()?;
//!         let scaled = hipblasSscal(handle, n, &2.0, x, 1).result();
//!         hipblasDestroy(handle).result().and(scaled)
//!     }
//! }
//! ```

include!("generated/hipblas/exports.rs");

library!(HIPBLAS, is_rocmlib_present, rocmlib);
