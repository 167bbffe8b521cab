//! hipRTC, which compiles without a GPU if it is given an architecture.

use std::ffi::{CStr, CString};
use std::ptr::null_mut;

use gpu_linalg_sys::hiprtc::*;

/// The machine code for gfx942, or the log.
fn compile(source: &CStr, options: &[CString]) -> Result<Vec<u8>, String> {
    let mut options =
        Vec::from_iter(options.iter().map(|text| text.as_ptr()).chain([c"--offload-arch=gfx942".as_ptr()]));
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the texts end in a zero, and each buffer has the size that hipRTC asks for.
    unsafe {
        hiprtcCreateProgram(&mut program, source.as_ptr(), c"wave".as_ptr(), 0, null_mut(), null_mut())
            .result()
            .unwrap();
        if hiprtcCompileProgram(program, options.len() as i32, options.as_mut_ptr()) != HIPRTC_SUCCESS {
            hiprtcGetProgramLogSize(program, &mut size).result().unwrap();
            let mut log = vec![0u8; size + 1];
            hiprtcGetProgramLog(program, log.as_mut_ptr().cast()).result().unwrap();
            return Err(String::from_utf8_lossy(&log).into());
        }
        hiprtcGetCodeSize(program, &mut size).result().unwrap();
        let mut code = vec![0u8; size];
        hiprtcGetCode(program, code.as_mut_ptr().cast()).result().unwrap();
        hiprtcDestroyProgram(&mut program).result().unwrap();
        Ok(code)
    }
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn a_kernel_becomes_machine_code() {
    // In a process of its own, where no other library has brought comgr.
    testkit::child_output(
        |_, _| {},
        |_| {
            let source = cr#"extern "C" __global__ void wave(float* x) { x[threadIdx.x] = 2 * x[0]; }"#;
            let code = compile(source, &[]).unwrap();
            assert!(code.starts_with(b"\x7fELF") && code.windows(4).any(|name| name == b"wave"));
        },
    );
}

#[test]
#[cfg(feature = "dynamic-loading")]
#[ignore = "needs AMD's library and headers: run `cargo xtask verify`"]
fn a_kernel_finds_its_headers_in_the_compilers_include_dirs() {
    let source = cr#"#include <hip/hip_bf16.h>
        extern "C" __global__ void wave(__hip_bfloat16* x) { *x = __float2bfloat16(2 * __bfloat162float(*x)); }"#;
    let option = |directory: std::path::PathBuf| CString::new(format!("-I{}", directory.display())).unwrap();
    // SAFETY: the search finds AMD's library.
    let options = Vec::from_iter(unsafe { rocmlib() }.include_dirs().into_iter().map(option));
    assert_eq!(options.len(), 1);
    assert!(compile(source, &options).unwrap_or_else(|log| panic!("{log}")).starts_with(b"\x7fELF"));
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn errors_have_the_librarys_names() {
    // SAFETY: any status will do.
    let name = unsafe { hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION) };
    assert_eq!(crate::text(name), format!("{HIPRTC_ERROR_COMPILATION:?}"));
}
