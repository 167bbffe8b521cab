//! hipRTC: `hiprtc.h`, which compiles HIP C++ at run time. It needs no GPU if an option names the architecture.
//!
//! ROCm 7 takes the arrays of strings as `*const` and ROCm 6 as `*mut`, so `as_mut_ptr()` serves both.
//!
//! ```no_run
//! use gpu_linalg_sys::hiprtc::*;
//! use std::ptr::{null, null_mut};
//!
//! let source = c"extern \"C\" __global__ void clear(float* x) { x[threadIdx.x] = 0; }";
//! let (mut program, mut size) = (null_mut(), 0);
//! unsafe {
//!     hiprtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null_mut(), null_mut()).result()?;
//!     hiprtcCompileProgram(program, 1, [c"--offload-arch=gfx942".as_ptr()].as_mut_ptr()).result()?;
//!     hiprtcGetCodeSize(program, &mut size).result()?;
//!     let mut code = vec![0; size];
//!     hiprtcGetCode(program, code.as_mut_ptr()).result()?;
//!     hiprtcDestroyProgram(&mut program).result()?;
//! }
//! # Ok::<(), HiprtcError>(())
//! ```

include!("generated/hiprtc/exports.rs");

library!(HIPRTC, is_rocmlib_present, rocmlib);
