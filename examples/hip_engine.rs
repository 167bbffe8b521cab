//! `engine.rs` for AMD: two hipBLASLt matmuls with a kernel from hipRTC between them, captured into a graph and
//! replayed. It has never run on a GPU. It gave right results on AMD's CPU emulator, as of commit 9bdfb55.
//!
//! `cargo run --example hip_engine --features hipblaslt,hip,hiprtc,rocm-version-from-build-system,dynamic-loading`

mod support;

use std::ffi::{CStr, CString};
use std::ptr::null_mut;

use gpu_linalg_sys::hip::*;
use gpu_linalg_sys::hiprtc::*;
use support::Outcome;
use support::block::{Block, FLOAT, HIDDEN, KERNEL, STRIDE, TOKENS, WIDTH};
use support::hip::Buffer;
use support::hip_lt::{Matmul, Matrix};

/// The name of the device's architecture.
fn examine_device() -> Outcome<String> {
    let mut properties = hipDeviceProp_t::default();
    // SAFETY: the pointer is to room for the result, and the names end in a zero.
    let [name, architecture] = unsafe {
        hipGetDeviceProperties(&mut properties, 0).result()?;
        [&properties.name, &properties.gcnArchName].map(|text| CStr::from_ptr(text.as_ptr()).to_string_lossy())
    };
    println!("{name}: {architecture}, {} compute units", properties.multiProcessorCount);
    if properties.memoryPoolsSupported == 0 {
        Err("this GPU has no memory pools".into())
    } else {
        Ok(architecture.into())
    }
}

fn compile(architecture: &str) -> Outcome<Vec<u8>> {
    let (option, mut program, mut size) = (CString::new(format!("--offload-arch={architecture}"))?, null_mut(), 0);
    // SAFETY: the texts end in a zero, and each buffer has the size that hipRTC asks for.
    unsafe {
        // ROCm 6 takes the arrays as `*mut`, and ROCm 7 takes those too.
        hiprtcCreateProgram(&mut program, KERNEL.as_ptr(), c"kernel".as_ptr(), 0, null_mut(), null_mut()).result()?;
        if hiprtcCompileProgram(program, 1, [option.as_ptr()].as_mut_ptr()) != HIPRTC_SUCCESS {
            hiprtcGetProgramLogSize(program, &mut size).result()?;
            let mut log = vec![0u8; size];
            hiprtcGetProgramLog(program, log.as_mut_ptr().cast()).result()?;
            return Err(String::from_utf8_lossy(&log).into());
        }
        hiprtcGetCodeSize(program, &mut size).result()?;
        let mut code = vec![0u8; size];
        hiprtcGetCode(program, code.as_mut_ptr().cast()).result()?;
        hiprtcDestroyProgram(&mut program).result()?;
        Ok(code)
    }
}

fn load_kernel(code: &'static [u8]) -> Outcome<hipFunction_t> {
    let (mut module, mut kernel) = (null_mut(), null_mut());
    // SAFETY: the code is a whole object, and neither it nor the module is ever freed.
    unsafe {
        hipModuleLoadData(&mut module, code.as_ptr().cast()).result()?;
        hipModuleGetFunction(&mut kernel, module, c"squared_relu".as_ptr()).result()?;
    }
    Ok(kernel)
}

/// A pool that keeps what is freed, so that the next allocation is quick.
fn create_pool() -> Result<hipMemPool_t, HipError> {
    let mut pool = null_mut();
    let location = hipMemLocation { type_: hipMemLocationTypeDevice, ..Default::default() };
    let properties = hipMemPoolProps { allocType: hipMemAllocationTypePinned, location, ..Default::default() };
    // SAFETY: the pointer is to room for the result.
    unsafe {
        hipMemPoolCreate(&mut pool, &properties).result()?;
        attr::hipMemPoolAttrReleaseThreshold.set(pool, u64::MAX)?;
    }
    Ok(pool)
}

fn main() -> Outcome {
    let activation = load_kernel(compile(&examine_device()?)?.leak())?;
    let (block, pool) = (Block::new(), create_pool()?);
    let (up, down) = (Buffer::new(&block.up)?, Buffer::new(&block.down)?);
    let (mut stream, mut graph, mut executable) = (null_mut(), null_mut(), null_mut());
    let (mut host, mut tokens, mut hidden) = (null_mut(), null_mut(), null_mut());
    // SAFETY: each allocation is as large as its uses, and the host's is only touched while the stream is idle.
    unsafe {
        hipStreamCreate(&mut stream).result()?;
        hipHostMalloc(&mut host, TOKENS * STRIDE * FLOAT, hipHostMallocDefault).result()?;
        hipMallocFromPoolAsync(&mut tokens, TOKENS * WIDTH * FLOAT, pool, stream).result()?;
        hipMallocFromPoolAsync(&mut hidden, TOKENS * HIDDEN * FLOAT, pool, stream).result()?;
        let matrix = |data, rows, columns| Matrix { data, element: HIP_R_32F, rows, columns };
        let [x, h] = [(tokens, WIDTH), (hidden, HIDDEN)].map(|(data, rows)| matrix(data, rows, TOKENS));
        let first = Matmul::new([matrix(up.raw(), HIDDEN, WIDTH), x, h])?;
        let second = Matmul::new([matrix(down.raw(), WIDTH, HIDDEN), h, x])?;

        hipStreamBeginCapture(stream, hipStreamCaptureModeThreadLocal).result()?;
        first.enqueue(stream)?;
        let mut arguments = [(&raw mut hidden).cast()];
        let (blocks, threads) = (TOKENS as u32, HIDDEN as u32);
        hipModuleLaunchKernel(activation, blocks, 1, 1, threads, 1, 1, 0, stream, arguments.as_mut_ptr(), null_mut())
            .result()?;
        second.enqueue(stream)?;
        hipStreamEndCapture(stream, &mut graph).result()?;
        hipGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;

        let (bytes, pitch) = (WIDTH * FLOAT, STRIDE * FLOAT);
        for step in 0..3 {
            block.check_step(step, host.cast(), || {
                hipMemcpy2DAsync(tokens, bytes, host, pitch, bytes, TOKENS, hipMemcpyHostToDevice, stream).result()?;
                hipGraphLaunch(executable, stream).result()?;
                hipMemcpy2DAsync(host, pitch, tokens, bytes, bytes, TOKENS, hipMemcpyDeviceToHost, stream).result()?;
                Ok(hipStreamSynchronize(stream).result()?)
            })?;
        }

        hipGraphExecDestroy(executable).result()?;
        hipGraphDestroy(graph).result()?;
        hipFreeAsync(tokens, stream).result()?;
        hipFreeAsync(hidden, stream).result()?;
        hipStreamSynchronize(stream).result()?;
        hipMemPoolDestroy(pool).result()?;
        hipHostFree(host).result()?;
        Ok(hipStreamDestroy(stream).result()?)
    }
}
