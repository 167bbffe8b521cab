//! rocSOLVER with a real rocBLAS handle, over a mock of the GPU.

use std::ptr::null_mut;

use gpu_linalg_sys::rocblas::{self, result};
use gpu_linalg_sys::rocsolver::*;

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify --large`"]
fn the_library_is_the_chosen_release() {
    let mut version = [0; 64];
    // SAFETY: the size is the buffer's.
    unsafe { rocsolver_get_version_string(version.as_mut_ptr(), version.len()) }.result().unwrap();
    let expected = format!("{ROCSOLVER_VERSION_MAJOR}.{ROCSOLVER_VERSION_MINOR}.{ROCSOLVER_VERSION_PATCH}");
    assert!(crate::text(version.as_ptr()).starts_with(&expected));
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify --large`"]
fn each_argument_is_checked_in_its_place() {
    let handle = result::create_handle().unwrap();
    let cholesky = |handle, fill, n, leading, matrix: usize| {
        // SAFETY: each call fails or only asks for a size, so none gets to the device's addresses.
        unsafe { rocsolver_dpotrf(handle, fill, n, matrix as _, leading, 0xb000 as _) }
    };
    assert_eq!(cholesky(null_mut(), rocblas_fill_lower, 8, 8, 0xa000), rocblas_status_invalid_handle);
    assert_eq!(cholesky(handle, rocblas_fill_full, 8, 8, 0xa000), rocblas_status_invalid_value);
    assert_eq!(cholesky(handle, rocblas_fill_lower, 8, 7, 0xa000), rocblas_status_invalid_size);
    assert_eq!(cholesky(handle, rocblas_fill_lower, 8, 8, 0), rocblas_status_invalid_pointer);
    // SAFETY: the handle is valid.
    unsafe { rocblas::rocblas_start_device_memory_size_query(handle) }.result().unwrap();
    assert_eq!(cholesky(handle, rocblas_fill_lower, 4096, 4096, 0xa000), rocblas_status_size_increased);
}
