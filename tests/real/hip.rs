//! The HIP runtime, of which little works without a GPU.

use gpu_linalg_sys::hip::*;

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn errors_have_the_librarys_names() {
    for status in [hipSuccess, hipErrorInvalidValue, hipErrorNoDevice] {
        // SAFETY: any status will do.
        assert_eq!(crate::text(unsafe { hipGetErrorName(status) }), format!("{status:?}"));
    }
}
