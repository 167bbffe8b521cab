//! hipRTC, which compiles without a GPU if it is given an architecture.

use std::ptr::null_mut;

use gpu_linalg_sys::hiprtc::*;

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn a_kernel_becomes_machine_code() {
    // In a process of its own, where no other library has brought comgr.
    testkit::child_output(
        |_, _| {},
        |_| {
            let source = cr#"extern "C" __global__ void wave(float* x) { x[threadIdx.x] = 2 * x[0]; }"#;
            let (mut program, mut size, mut options) = (null_mut(), 0, [c"--offload-arch=gfx942".as_ptr()]);
            // SAFETY: the texts end in a zero, and the buffer has the size that hipRTC asks for.
            let code = unsafe {
                hiprtcCreateProgram(&mut program, source.as_ptr(), c"wave".as_ptr(), 0, null_mut(), null_mut())
                    .result()
                    .unwrap();
                hiprtcCompileProgram(program, 1, options.as_mut_ptr()).result().unwrap();
                hiprtcGetCodeSize(program, &mut size).result().unwrap();
                let mut code = vec![0u8; size];
                hiprtcGetCode(program, code.as_mut_ptr().cast()).result().unwrap();
                hiprtcDestroyProgram(&mut program).result().unwrap();
                code
            };
            assert!(code.starts_with(b"\x7fELF") && code.windows(4).any(|name| name == b"wave"));
        },
    );
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn errors_have_the_librarys_names() {
    // SAFETY: any status will do.
    let name = unsafe { hiprtcGetErrorString(HIPRTC_ERROR_COMPILATION) };
    assert_eq!(crate::text(name), format!("{HIPRTC_ERROR_COMPILATION:?}"));
}
