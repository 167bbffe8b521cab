//! Memory on an AMD GPU.

use gpu_linalg_sys::hip::*;

super::buffer!(HipError, hipMalloc, hipMemcpy, hipFree, hipMemcpyHostToDevice, hipMemcpyDeviceToHost);
