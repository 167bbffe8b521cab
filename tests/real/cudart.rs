//! The CUDA runtime, of which little works without a GPU.

use std::ptr::{null, null_mut};

use gpu_linalg_sys::cudart::*;

use crate::attributes::round_trip;

fn runtime_major() -> u32 {
    std::env::var("EXPECTED_CUDA_MAJOR").unwrap().parse().unwrap()
}

/// From CUDA 13 on, the runtime for Windows passes every call to the driver, and Wine has none.
fn has_nothing_to_answer_with() -> bool {
    cfg!(windows) && runtime_major() >= 13
}

#[test]
#[cfg(windows)]
#[ignore = "needs NVIDIA's library: run `cargo xtask cross`"]
fn only_a_runtime_that_can_answer_tells_its_version() {
    let mut version = 0;
    // SAFETY: the pointer is to room for the result.
    let status = unsafe { cudaRuntimeGetVersion(&mut version) };
    if has_nothing_to_answer_with() {
        assert_eq!((status, version), (cudaErrorInsufficientDriver, 0));
    } else {
        assert_eq!((status, version as u32 / 1000), (cudaSuccess, runtime_major()));
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn errors_have_the_librarys_names() {
    for status in [cudaSuccess, cudaErrorMemoryAllocation, cudaErrorNoDevice, cudaErrorUnknown] {
        // SAFETY: any status will do.
        let (name, description) = unsafe { (cudaGetErrorName(status), cudaGetErrorString(status)) };
        if has_nothing_to_answer_with() {
            assert_eq!((name, description), (null(), null()));
        } else {
            assert_eq!(crate::text(name), format!("{status:?}"));
            assert_ne!(crate::text(description), "");
        }
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn a_struct_comes_back_by_value() {
    // SAFETY: any numbers will do.
    let format = unsafe { cudaCreateChannelDesc(8, 16, 24, 32, cudaChannelFormatKindFloat) };
    if has_nothing_to_answer_with() {
        assert_eq!(format, cudaChannelFormatDesc::default());
    } else {
        assert_eq!(format, cudaChannelFormatDesc { x: 8, y: 16, z: 24, w: 32, f: cudaChannelFormatKindFloat });
    }
}

#[test]
#[cfg(feature = "dynamic-loading")]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn a_runtime_provides_the_split_functions_only_where_they_are_the_same() {
    // SAFETY: the library is NVIDIA's.
    let loaded = unsafe { culib() };
    let major = runtime_major();
    let is_own_major = major == gpu_linalg_sys::version::CUDA.major;
    assert!(loaded.symbol("cudaChooseDevice").is_some());
    assert_eq!(loaded.provides("cudaChooseDevice"), is_own_major);
    for name in
        ["cudaGetDeviceProperties", "cudaPointerGetAttributes", "cudaGraphLaunch", "cudaWaitExternalSemaphoresAsync"]
    {
        assert!(loaded.provides(name), "{name}");
    }
    // CUDA 11's runtime cannot be asked for its minor, and a few functions differ between those.
    assert_eq!(loaded.missing_symbols().next().is_none(), is_own_major && major > 11);
}

#[test]
#[ignore = "needs an NVIDIA GPU: run `cargo xtask gpu-bundle`"]
fn keys_round_trip_on_a_gpu() {
    let (mut pool, mut managed, mut devices) = (null_mut(), null_mut(), [0; 2]);
    // SAFETY: the pool is the device's own, and the range is the allocation.
    unsafe {
        cudaDeviceGetDefaultMemPool(&mut pool, 0).result().unwrap();
        round_trip!(attr::cudaMemPoolAttrReleaseThreshold, [pool], 3 << 32);
        round_trip!(attr::cudaMemPoolReuseAllowOpportunistic, [pool], 0);
        round_trip!(attr::cudaGraphMemAttrUsedMemHigh, [0], 0);
        cudaMallocManaged(&mut managed, 4096, cudaMemAttachGlobal).result().unwrap();
        assert_eq!(attr::cudaMemRangeAttributePreferredLocation.get(managed, 4096), Ok(cudaInvalidDeviceId));
        assert_eq!(attr::cudaMemRangeAttributeAccessedBy.get(managed, 4096, &mut devices), Ok(2));
    }
    assert_eq!(devices, [cudaInvalidDeviceId; 2]);
}
