//! cuDSS, whose configuration works without a GPU.

use std::ptr::null_mut;

use gpu_linalg_sys::cudss::*;

use crate::attributes::{assert_sizes, round_trip, sized};

fn config() -> cudssConfig_t {
    let mut config = null_mut();
    // SAFETY: the pointer is to room for the result.
    unsafe { cudssConfigCreate(&mut config) }.result().unwrap();
    config
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_library_is_the_chosen_release() {
    let mut major = 0;
    // SAFETY: the pointer is to room for the result.
    unsafe { cudssGetProperty(MAJOR_VERSION, &mut major) }.result().unwrap();
    assert_eq!(major as u32, CUDSS_VERSION_MAJOR);
}

#[cfg(feature = "dynamic-loading")]
#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_build_is_that_for_the_cuda_major() {
    // SAFETY: the library is NVIDIA's.
    let file = unsafe { culib() }.path();
    let directory = format!("cu{}", std::env::var("EXPECTED_CUDA_MAJOR").unwrap());
    assert!(file.iter().any(|part| *part == *directory), "{} is not in {directory}", file.display());
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn each_config_key_has_the_librarys_size() {
    let (config, keys) = (config(), sized(cudssConfigParam_t, cudssConfigParam_t::value_size));
    // All but the one array, which lists devices and cannot be set without them.
    assert_eq!(keys.len(), 29);
    assert_sizes(keys, &[], |key| {
        let (value, mut written) = (&mut [0u64; 2], 0);
        let mut accepts = |size| {
            // SAFETY: no size is larger than the buffer.
            unsafe { cudssConfigGet(config, key, value.as_mut_ptr().cast(), size, &mut written) }.result().is_ok()
        };
        (1..=16).find(|&size| accepts(size)).filter(|&size| size == written)
    });
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn config_keys_round_trip() {
    let config = config();
    // SAFETY: the configuration is live.
    unsafe {
        round_trip!(attr::CUDSS_CONFIG_PIVOT_EPSILON, [config], 1e-7);
        round_trip!(attr::CUDSS_CONFIG_MAX_LU_NNZ, [config], 5 << 32);
        round_trip!(attr::CUDSS_CONFIG_PIVOT_TYPE, [config], CUDSS_PIVOT_NONE);
        round_trip!(attr::CUDSS_CONFIG_DEVICE_COUNT, [config], 2);
    }
}

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn the_devices_are_read_with_room_for_their_count_and_not_with_an_empty_slice() {
    let (config, mut read) = (config(), [9; 2]);
    // SAFETY: the configuration is live.
    unsafe {
        attr::CUDSS_CONFIG_DEVICE_COUNT.set(config, 2).unwrap();
        let error = attr::CUDSS_CONFIG_DEVICE_INDICES.get(config, &mut []).unwrap_err();
        assert_eq!(error, CUDSS_STATUS_INVALID_VALUE.result().unwrap_err());
        assert_eq!(attr::CUDSS_CONFIG_DEVICE_INDICES.get(config, &mut read), Ok(2));
    }
    assert_eq!(read, [0, 1]);
}
