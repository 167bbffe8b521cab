//! Calls the runtime of CUDA 12, which answers these without a driver.

use std::ffi::CStr;

use gpu_linalg_sys::cudart::*;

pub fn check() {
    // SAFETY: any status and any numbers will do, and the pointer is to room for the result.
    let (name, format, status) = unsafe {
        let name = cudaGetErrorName(cudaErrorNoDevice);
        assert!(!name.is_null());
        (
            CStr::from_ptr(name),
            cudaCreateChannelDesc(8, 16, 24, 32, cudaChannelFormatKindFloat),
            cudaGetDeviceCount(&mut 0),
        )
    };
    assert_eq!(name, c"cudaErrorNoDevice");
    assert_eq!(format, cudaChannelFormatDesc { x: 8, y: 16, z: 24, w: 32, f: cudaChannelFormatKindFloat });
    assert_eq!(status, cudaErrorInsufficientDriver);
}
