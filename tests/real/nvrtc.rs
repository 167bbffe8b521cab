//! NVRTC, all of which works without a GPU.

use std::ffi::CStr;
use std::ptr::{null, null_mut};

use gpu_linalg_sys::nvrtc::*;

type Size = unsafe extern "C-unwind" fn(nvrtcProgram, *mut usize) -> nvrtcResult;
type Content = unsafe extern "C-unwind" fn(nvrtcProgram, *mut std::ffi::c_char) -> nvrtcResult;

/// The outcome of compiling, and one of the program's outputs.
fn compile(source: &CStr, size_of: Size, content: Content) -> (nvrtcResult, Vec<u8>) {
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the texts end in a zero, and the buffer has the size that NVRTC asks for.
    unsafe {
        nvrtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null()).result().unwrap();
        let status = nvrtcCompileProgram(program, 1, &c"-arch=sm_80".as_ptr());
        size_of(program, &mut size).result().unwrap();
        let mut output = vec![0u8; size];
        content(program, output.as_mut_ptr().cast()).result().unwrap();
        nvrtcDestroyProgram(&mut program).result().unwrap();
        (status, output)
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn a_kernel_becomes_machine_code() {
    let source = cr#"extern "C" __global__ void wave(float* x) { x[threadIdx.x] = sinf(x[0]); }"#;
    let (status, code) = compile(source, nvrtcGetCUBINSize, nvrtcGetCUBIN);
    assert_eq!(status, NVRTC_SUCCESS);
    assert!(code.starts_with(b"\x7fELF") && code.windows(4).any(|name| name == b"wave"));
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn a_mistake_is_in_the_log() {
    let (status, log) =
        compile(c"__global__ void kernel() { undeclared(); }", nvrtcGetProgramLogSize, nvrtcGetProgramLog);
    assert_eq!(status, NVRTC_ERROR_COMPILATION);
    testkit::assert_mentions(&String::from_utf8_lossy(&log), &["undeclared"]);
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_library_is_of_the_expected_major() {
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the pointers are to room for the results.
    unsafe { nvrtcVersion(&mut major, &mut minor) }.result().unwrap();
    assert_eq!(major.to_string(), std::env::var("EXPECTED_CUDA_MAJOR").unwrap());
}
