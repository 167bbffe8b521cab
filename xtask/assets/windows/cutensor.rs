//! Holds cuTENSOR's exported data to what the system finds. A wrong read gives the bytes of a jump, which are not null.

use std::ffi::{CStr, c_char, c_void};

use gpu_linalg_sys::cutensor::*;

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetModuleHandleA(name: *const c_char) -> *mut c_void;
    fn GetProcAddress(module: *mut c_void, name: *const c_char) -> *const c_void;
}

fn exported(name: &CStr) -> cutensorComputeDescriptor_t {
    // SAFETY: the names end in a zero, and each export that is asked for is a descriptor.
    unsafe {
        let variable = GetProcAddress(GetModuleHandleA(c"cutensor.dll".as_ptr()), name.as_ptr());
        *variable.cast::<cutensorComputeDescriptor_t>().as_ref().expect("the program has started with the DLL")
    }
}

pub fn check() {
    // SAFETY: they only read variables.
    let (single, double) = unsafe { (CUTENSOR_COMPUTE_DESC_32F(), CUTENSOR_COMPUTE_DESC_64F()) };
    assert_eq!(single, exported(c"CUTENSOR_COMPUTE_DESC_32F"));
    assert_eq!(double, exported(c"CUTENSOR_COMPUTE_DESC_64F"));
    assert_ne!(single, double);
}
