//! The little of the CUDA runtime that works without a GPU.

use gpu_linalg_sys::cudart::*;

#[test]
#[ignore = "needs NVIDIA's library: run `cargo xtask verify`"]
fn errors_have_the_librarys_names() {
    for status in [cudaSuccess, cudaErrorMemoryAllocation, cudaErrorNoDevice, cudaErrorUnknown] {
        // SAFETY: any status will do.
        assert_eq!(crate::text(unsafe { cudaGetErrorName(status) }), format!("{status:?}"));
    }
}
