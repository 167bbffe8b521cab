//! What runs a kernel, with the real libraries: each test needs an install of its own, which `cargo xtask verify` makes.

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};
use std::sync::Barrier;
use std::{env, thread};

use gpu_linalg_sys::nvrtc::{self, *};

/// Fails with NVRTC's log unless the source becomes machine code.
fn compile(source: &CStr, options: &[CString]) -> Result<(), String> {
    let pointers = Vec::from_iter(options.iter().map(|option| option.as_ptr()).chain([c"-arch=sm_80".as_ptr()]));
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the texts end in a zero, and the buffer has the size that NVRTC asks for.
    unsafe {
        nvrtcCreateProgram(&mut program, source.as_ptr(), null(), 0, null(), null()).result().unwrap();
        let status = nvrtcCompileProgram(program, pointers.len() as i32, pointers.as_ptr());
        nvrtcGetProgramLogSize(program, &mut size).result().unwrap();
        let mut log = vec![0u8; size];
        nvrtcGetProgramLog(program, log.as_mut_ptr().cast()).result().unwrap();
        nvrtcDestroyProgram(&mut program).result().unwrap();
        status.result().map_err(|error| format!("{error}: {}", String::from_utf8_lossy(&log)))
    }
}

#[test]
#[ignore = "needs NVIDIA's library and headers: run `cargo xtask verify`"]
fn kernels_find_their_headers_in_the_compilers_include_dirs() {
    // SAFETY: the search finds NVIDIA's library.
    let compiler = unsafe { nvrtc::culib() };
    assert_eq!(compiler.version().unwrap().major.to_string(), env::var("EXPECTED_CUDA_MAJOR").unwrap());
    let option = |directory: std::path::PathBuf| CString::new(format!("-I{}", directory.display())).unwrap();
    let options = Vec::from_iter(compiler.include_dirs().into_iter().map(option));
    let sources = [
        c"#include <cuda_fp16.h>
          #include <cuda_bf16.h>
          #include <cuda_fp8.h>
          __global__ void f(__half* x, __nv_bfloat16* y) { *x = __hadd(*x, *x); *y = __hadd(*y, *y); }",
        c"#include <mma.h>
          using namespace nvcuda::wmma;
          __global__ void f(float* x) {
              fragment<accumulator, 16, 16, 16, float> sum;
              fill_fragment(sum, 1.0f);
              store_matrix_sync(x, sum, 16, mem_row_major);
          }",
        c"#include <cooperative_groups.h>
          __global__ void f(int* x) { *x = cooperative_groups::this_thread_block().thread_rank(); }",
    ];
    for source in sources {
        compile(source, &options).unwrap_or_else(|log| panic!("with {options:?}: {log}"));
        testkit::assert_mentions(&compile(source, &[]).unwrap_err(), &["open source file"]);
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn it_compiles_after_eight_threads_have_raced_for_the_first_call() {
    for _ in 0..env::var("RACES").unwrap().parse::<std::num::NonZero<u32>>().unwrap().get() {
        testkit::child_output(
            |_, _| {},
            |_| {
                let start = Barrier::new(8);
                // SAFETY: the pointers are to room for the results.
                let first_call = || (start.wait(), unsafe { nvrtcVersion(&mut 0, &mut 0) }.result().unwrap());
                thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(first_call)));
                compile(c"__global__ void f(float* x) { *x = sinf(*x); }", &[]).unwrap();
            },
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's libraries: run `cargo xtask verify`"]
fn it_loads_before_or_after_a_runtime_of_another_major() {
    let libraries = [&nvrtc::LIBRARY, &gpu_linalg_sys::cudart::LIBRARY];
    for order in ["01", "10"] {
        testkit::child_output(
            |command, _| _ = command.env("ORDER", order),
            |_| {
                for index in env::var("ORDER").unwrap().bytes() {
                    // SAFETY: the search finds NVIDIA's libraries.
                    unsafe { libraries[usize::from(index - b'0')].load() }.unwrap();
                }
                // SAFETY: as above.
                let loaded = libraries.map(|library| unsafe { library.load() }.unwrap());
                assert_eq!(loaded.map(|loaded| loaded.version().unwrap().major), [13, 12]);
                compile(c"__global__ void f() {}", &[]).unwrap();
            },
        );
    }
}

#[test]
#[ignore = "needs NVIDIA's runtime and driver: run `cargo xtask verify`"]
fn the_runtime_gets_a_driver_that_is_off_the_path() {
    let mut version = 0;
    // SAFETY: the pointer is to room for the result.
    unsafe { gpu_linalg_sys::cudart::cudaDriverGetVersion(&mut version) }.result().unwrap();
    assert_eq!(format!("{}.{}", version / 1000, version / 10 % 100), env::var("EXPECTED_DRIVER").unwrap());
}
