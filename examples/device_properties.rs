//! Prints each property of the first GPU, and what the runtime says of each kind of memory. One binary does so on the
//! runtimes of both CUDA 12 and 13, since these two calls are bridged.
//!
//! `cargo run --example device_properties --features cudart,cuda-12000,dynamic-loading`

use std::ptr::null_mut;

use gpu_linalg_sys::cudart::*;

fn main() -> Result<(), CudaError> {
    let (mut properties, mut attributes) = (cudaDeviceProp::default(), cudaPointerAttributes::default());
    let (mut device, mut pinned, mut managed) = (null_mut(), null_mut(), null_mut());
    // SAFETY: the pointers are to room for the results.
    unsafe {
        cudaGetDeviceProperties(&mut properties, 0).result()?;
        cudaMalloc(&mut device, 1).result()?;
        cudaMallocHost(&mut pinned, 1).result()?;
        cudaMallocManaged(&mut managed, 1, cudaMemAttachGlobal).result()?;
    }
    // One line for each member.
    println!(
        "{}",
        format!("{properties:#?}").replace("\n        ", " ").replace("\n    ]", " ]").replace("\n    }", " }")
    );
    for (kind, pointer) in
        [("device", device), ("pinned", pinned), ("managed", managed), ("plain", (&raw mut properties).cast())]
    {
        // SAFETY: the first pointer is to room for the result, and any second one will do.
        unsafe { cudaPointerGetAttributes(&mut attributes, pointer) }.result()?;
        let is_usable = [attributes.devicePointer, attributes.hostPointer].map(|address| address == pointer);
        println!(
            "{kind} memory: {:?} of device {}, at its address on the device and the host: {is_usable:?}",
            attributes.type_, attributes.device
        );
    }
    Ok(())
}
