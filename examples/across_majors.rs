//! One binary that runs on the runtimes of both CUDA 12 and 13, whichever it was built for. It captures a kernel
//! into a graph, and shows what becomes of the functions that differ between the two.
//!
//! `cargo run --example across_majors --features cudart,dynamic-loading`

mod support;

use std::ptr::null_mut;

use gpu_linalg_sys::cudart::*;
use gpu_linalg_sys::{if_cuda, if_loading, version};
use support::cuda::Buffer;
use support::kernel::SquaredRelu;
use support::{Outcome, check, squared_relu, values, widen};

if_cuda! { >= 12.8 {} else { compile_error!("loading PTX needs cuda-12080 or later"); } }

const COUNT: usize = 1000;

/// The function with edge data has a suffix in 12 and none in 13. Either spelling reaches it in either runtime.
fn count_edges(graph: cudaGraph_t) -> Result<usize, CudaError> {
    let get_edges = if_cuda! { >= 13.0 { cudaGraphGetEdges } else { cudaGraphGetEdges_v2 } };
    let mut count = 0;
    // SAFETY: without arrays it only writes the count.
    unsafe { get_edges(graph, null_mut(), null_mut(), null_mut(), &mut count) }.result()?;
    Ok(count)
}

if_cuda! { >= 13.0 {
    /// CUDA 13 has only appended to `cudaResourceDesc`, so a program for 13 may hand it to either runtime.
    fn describe_as_texture(buffer: &Buffer<f32>) -> Result<(), CudaError> {
        let mut given = cudaResourceDesc { resType: cudaResourceTypeLinear, ..Default::default() };
        let (mut texture, mut found) = (0, cudaResourceDesc::default());
        // SAFETY: the buffer has that size, and both unions hold linear memory.
        unsafe {
            given.res.linear.devPtr = buffer.raw();
            given.res.linear.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
            given.res.linear.sizeInBytes = COUNT * size_of::<f32>();
            cudaCreateTextureObject(&mut texture, &given, &Default::default(), null_mut()).result()?;
            cudaGetTextureObjectResourceDesc(&mut found, texture).result()?;
            assert_eq!(found.res.linear, given.res.linear);
            cudaDestroyTextureObject(texture).result()
        }
    }
} }

fn main() -> Outcome {
    let (mut runtime, mut properties) = (0, cudaDeviceProp::default());
    // SAFETY: the pointers are to room for the results.
    unsafe {
        cudaRuntimeGetVersion(&mut runtime).result()?;
        // The struct differs between the majors, but this call is bridged.
        cudaGetDeviceProperties(&mut properties, 0).result()?;
    }
    let (major, minor, processors) = (runtime as u32 / 1000, runtime % 1000 / 10, properties.multiProcessorCount);
    println!("built for CUDA {}, running on {major}.{minor}, with {processors} multiprocessors", version::CUDA);
    if_loading! { {
        // SAFETY: the library is loaded.
        let can_choose = unsafe { culib() }.provides("cudaChooseDevice");
        println!("cudaChooseDevice {} be called", if can_choose { "can" } else { "cannot" });
        assert_eq!(can_choose, major == version::CUDA.major);
    } }

    let (input, kernel) = (values(COUNT, 1), SquaredRelu::load()?);
    let buffer = Buffer::new(&input)?;
    if_cuda! { >= 13.0 { describe_as_texture(&buffer)?; } }
    let (mut stream, mut graph, mut executable) = (null_mut(), null_mut(), null_mut());
    // SAFETY: the buffer has that many values, and outlives the work.
    unsafe {
        cudaStreamCreate(&mut stream).result()?;
        cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal).result()?;
        kernel.enqueue(buffer.raw(), COUNT, stream)?;
        kernel.enqueue(buffer.raw(), COUNT, stream)?;
        cudaStreamEndCapture(stream, &mut graph).result()?;
        assert_eq!(count_edges(graph)?, 1);
        cudaGraphInstantiate(&mut executable, graph, 0).result()?;
        cudaGraphLaunch(executable, stream).result()?;
        cudaStreamSynchronize(stream).result()?;
        cudaGraphExecDestroy(executable).result()?;
        cudaGraphDestroy(graph).result()?;
        cudaStreamDestroy(stream).result()?;
    }
    let expected = Vec::from_iter(widen(&input).into_iter().map(squared_relu).map(squared_relu));
    check("a graph of two kernels", &buffer.read()?, &expected, 1e-6)
}
