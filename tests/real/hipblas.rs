//! hipBLAS, with a real handle over a mock of the GPU.

use std::ptr::null_mut;

use gpu_linalg_sys::hipblas::*;

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify --large`"]
fn statuses_have_the_librarys_names() {
    // SAFETY: any status will do.
    let name = unsafe { hipblasStatusToString(HIPBLAS_STATUS_NOT_SUPPORTED) };
    assert_eq!(crate::text(name), format!("{HIPBLAS_STATUS_NOT_SUPPORTED:?}"));
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify --large`"]
fn one_source_gives_both_majors_the_types_that_they_expect() {
    let (mut handle, one, plain) = (null_mut(), (&raw const ONE).cast(), HIPBLAS_OP_N);
    static ONE: f32 = 1.0;
    // SAFETY: the pointer is to room for the result.
    unsafe { hipblasCreate(&mut handle) }.result().unwrap();
    let multiply = |handle, element, m, leading| {
        let [a, b, c] = [0xa000, 0xb000, 0xc000].map(|address| address as *mut _);
        let (compute, any) = (HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);
        // SAFETY: each call fails or has nothing to do, so none gets to the device's addresses.
        unsafe {
            hipblasGemmEx(
                handle, plain, plain, m, 8, 8, one, a, element, leading, b, element, 8, one, c, element, 8, compute,
                any,
            )
        }
    };
    assert_eq!(multiply(handle, HIP_R_32F, 0, 8), HIPBLAS_STATUS_SUCCESS);
    assert_eq!(multiply(null_mut(), HIP_R_32F, 0, 8), HIPBLAS_STATUS_NOT_INITIALIZED);
    assert_eq!(multiply(handle, HIP_R_32F, 8, 7), HIPBLAS_STATUS_INVALID_VALUE);
    // Without `HIPBLAS_V2`, ROCm 6 has this number for f32.
    assert_ne!(multiply(handle, hipDataType(151), 0, 8), HIPBLAS_STATUS_SUCCESS);
}
