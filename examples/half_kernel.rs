//! A kernel in half precision. It includes `cuda_fp16.h`, which NVRTC does not have built in, so NVRTC is given the
//! header directories of its own install. The result is checked against the CPU's.
//!
//! `cargo run --example half_kernel --features cudadrv,cudart,nvrtc,dynamic-loading`

mod support;

use std::ffi::{CStr, CString};
use std::ptr::{null, null_mut};

use gpu_linalg_sys::cudadrv::{cuLaunchKernel, cuModuleGetFunction, cuModuleLoadData};
use gpu_linalg_sys::cudart::*;
use gpu_linalg_sys::nvrtc::{self, *};
use support::Outcome;
use support::cuda::Buffer;

const COUNT: u32 = 256;
const KERNEL: &CStr = cr#"
#include <cuda_fp16.h>
extern "C" __global__ void add_one(float* x) {
    x[threadIdx.x] = __half2float(__hadd(__float2half(x[threadIdx.x]), __float2half(1.0f)));
}"#;

/// An `-I` for each header directory of the NVRTC in use.
fn include_options() -> Outcome<Vec<String>> {
    // SAFETY: what the search finds under NVRTC's name is NVRTC.
    let compiler = unsafe { nvrtc::LIBRARY.load() }?;
    let directories = compiler.include_dirs();
    if !directories.iter().any(|directory| directory.join("cuda_fp16.h").exists()) {
        let wheels = match compiler.version().map(|version| version.major) {
            Some(major @ ..=12) => format!("nvidia-cuda-runtime-cu{major} nvidia-cuda-cccl-cu{major}"),
            _ => "nvidia-cuda-runtime nvidia-cuda-crt nvidia-cuda-cccl".to_owned(),
        };
        let advice = format!("`pip install {wheels}`, conda's cuda-cudart-dev, or the whole CUDA toolkit");
        return Err(format!("the install of {} has no cuda_fp16.h. Add {advice}.", compiler.path().display()).into());
    }
    Ok(directories.iter().map(|directory| format!("-I{}", directory.display())).collect())
}

fn compile(options: Vec<String>) -> Outcome<Vec<u8>> {
    let options = options.into_iter().map(CString::new).collect::<Result<Vec<_>, _>>()?;
    let pointers = Vec::from_iter(options.iter().map(|option| option.as_ptr()));
    let (mut program, mut size) = (null_mut(), 0);
    // SAFETY: the texts end in a zero, and each buffer has the size that NVRTC asks for.
    unsafe {
        nvrtcCreateProgram(&mut program, KERNEL.as_ptr(), null(), 0, null(), null()).result()?;
        if nvrtcCompileProgram(program, pointers.len().try_into()?, pointers.as_ptr()) != NVRTC_SUCCESS {
            nvrtcGetProgramLogSize(program, &mut size).result()?;
            let mut log = vec![0u8; size];
            nvrtcGetProgramLog(program, log.as_mut_ptr().cast()).result()?;
            return Err(String::from_utf8_lossy(&log).into());
        }
        nvrtcGetCUBINSize(program, &mut size).result()?;
        let mut code = vec![0u8; size];
        nvrtcGetCUBIN(program, code.as_mut_ptr().cast()).result()?;
        nvrtcDestroyProgram(&mut program).result()?;
        Ok(code)
    }
}

fn main() -> Outcome {
    let (mut options, mut properties) = (include_options()?, cudaDeviceProp::default());
    println!("compiling with {}", options.join(" "));
    // SAFETY: the pointer is to room for the result.
    unsafe { cudaGetDeviceProperties(&mut properties, 0) }.result()?;
    options.push(format!("-arch=sm_{}{}", properties.major, properties.minor));
    let code = compile(options)?;

    // From 2048 on, half precision has only even numbers, so the kernel's sums there must be rounded.
    let input = Vec::from_iter((0..COUNT).map(|index| (1800 + 2 * index) as f32));
    let values = Buffer::new(&input)?;
    let (mut module, mut kernel, mut pointer) = (null_mut(), null_mut(), values.raw());
    // SAFETY: the code is a whole object, and the kernel gets one value for each of its threads.
    unsafe {
        cuModuleLoadData(&mut module, code.as_ptr().cast()).result()?;
        cuModuleGetFunction(&mut kernel, module, c"add_one".as_ptr()).result()?;
        let mut arguments = [(&raw mut pointer).cast()];
        cuLaunchKernel(kernel, 1, 1, 1, COUNT, 1, 1, 0, null_mut(), arguments.as_mut_ptr(), null_mut()).result()?;
    }
    let in_half = |sum: f32| if sum <= 2048.0 { sum } else { 2.0 * (sum / 2.0).round_ties_even() };
    assert_eq!(values.read()?, Vec::from_iter(input.iter().map(|value| in_half(value + 1.0))));
    println!("all {COUNT} sums are as half precision rounds them");
    Ok(())
}
