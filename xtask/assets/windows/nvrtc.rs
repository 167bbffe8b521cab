//! Compiles a kernel that includes a header from another wheel than NVRTC's own.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use gpu_linalg_sys::nvrtc::*;

const KERNEL: &CStr = c"#include <cuda_fp16.h>\n__global__ void twice(__half* x) { *x = __hadd(*x, *x); }";

/// The outcome, and the log.
fn compile(options: &[CString]) -> (nvrtcResult, String) {
    let options = Vec::from_iter(options.iter().map(|option| option.as_ptr()));
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the texts end in a zero, and the buffer has the size that NVRTC asks for.
    unsafe {
        nvrtcCreateProgram(&mut program, KERNEL.as_ptr(), null(), 0, null(), null()).result().unwrap();
        let status = nvrtcCompileProgram(program, options.len() as i32, options.as_ptr());
        nvrtcGetProgramLogSize(program, &mut size).result().unwrap();
        let mut log = vec![0u8; size];
        nvrtcGetProgramLog(program, log.as_mut_ptr().cast()).result().unwrap();
        (status, String::from_utf8_lossy(&log).into_owned())
    }
}

pub fn check() {
    assert_eq!(compile(&[]).0, NVRTC_ERROR_COMPILATION, "it needs no directory, so this shows nothing");
    // SAFETY: the library is NVIDIA's.
    let directories = unsafe { culib() }.include_dirs();
    let options = directories.iter().map(|directory| CString::new(format!("-I{}", directory.display())).unwrap());
    let (status, log) = compile(&Vec::from_iter(options));
    assert_eq!(status, NVRTC_SUCCESS, "with {directories:?}:\n{log}");
}
