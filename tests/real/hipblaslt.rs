//! hipBLASLt over a mock of the GPU. Its log shows the arguments that it received.

use std::collections::BTreeSet;
use std::ptr::{null, null_mut};

use gpu_linalg_sys::hipblaslt::*;

use crate::attributes::{assert_sizes, round_trip, sized};

fn layout(element: hipDataType, rows: u64, columns: u64, leading: i64) -> hipblasLtMatrixLayout_t {
    let mut layout = null_mut();
    // SAFETY: the pointer is to room for the result.
    unsafe { hipblasLtMatrixLayoutCreate(&mut layout, element, rows, columns, leading) }.result().unwrap();
    layout
}

fn set_up_and_multiply() {
    let (mut handle, mut matmul, mut version) = (null_mut(), null_mut(), 0);
    let (a, b) = (layout(HIP_R_16F, 101, 102, 103), layout(HIP_R_16F, 104, 105, 106));
    let (c, d) = (layout(HIP_R_32F, 107, 108, 109), layout(HIP_R_32F, 110, 111, 112));
    let (alpha, beta) = (1.5f32, 2.5f32);
    // SAFETY: the library finds no kernel, so the call never gets to the device addresses.
    let status = unsafe {
        hipblasLtCreate(&mut handle).result().unwrap();
        hipblasLtGetVersion(handle, &mut version).result().unwrap();
        hipblasLtMatmulDescCreate(&mut matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F).result().unwrap();
        round_trip!(attr::HIPBLASLT_MATMUL_DESC_TRANSB, [matmul], HIPBLAS_OP_T);
        round_trip!(attr::HIPBLASLT_MATMUL_DESC_EPILOGUE, [matmul], HIPBLASLT_EPILOGUE_GELU);
        let (alpha, beta) = ((&raw const alpha).cast(), (&raw const beta).cast());
        hipblasLtMatmul(
            handle,
            matmul,
            alpha,
            0xa000 as _,
            a,
            0xb000 as _,
            b,
            beta,
            0xc000 as _,
            c,
            0xd000 as _,
            d,
            null(),
            0xe000 as _,
            5 << 32,
            0xf000 as _,
        )
    };
    assert_eq!(version as u32 / 100, HIPBLASLT_VERSION_MAJOR * 1000 + HIPBLASLT_VERSION_MINOR);
    assert!(status.result().is_err());
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn a_matmul_passes_each_argument() {
    let log = testkit::child_output(|command, _| _ = command.env("HIPBLASLT_LOG_MASK", "2"), |_| set_up_and_multiply());
    testkit::assert_mentions(
        &log,
        &[
            "A=0xa000 Adesc=[type=R_16F rows=101 cols=102 ld=103]",
            "B=0xb000 Bdesc=[type=R_16F rows=104 cols=105 ld=106]",
            "C=0xc000 Cdesc=[type=R_32F rows=107 cols=108 ld=109]",
            "D=0xd000 Ddesc=[type=R_32F rows=110 cols=111 ld=112]",
            "computeType=COMPUTE_32F scaleType=R_32F transA=OP_N transB=OP_T epilogue=EPILOGUE_GELU",
            "workSpace=0xe000 workSpaceSizeInBytes=21474836480 alpha=1.5 beta=2.5 stream=0xf000",
        ],
    );
}

/// The library takes any buffer that is large enough, so the smallest that it takes is the size.
macro_rules! assert_accepted_sizes {
    ($attributes:ident, $set:ident($descriptor:expr)) => {
        assert_sizes(sized($attributes, $attributes::value_size), &[], |attribute| {
            let value = [0u64; 2];
            (1..=16).find(|&size| $set($descriptor, attribute, value.as_ptr().cast(), size) == HIPBLAS_STATUS_SUCCESS)
        });
    };
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn attributes_have_the_sizes_that_the_library_accepts() {
    let (mut matmul, mut preference, mut transform) = (null_mut(), null_mut(), null_mut());
    // SAFETY: each buffer is as large as the size given with it.
    unsafe {
        hipblasLtMatmulDescCreate(&mut matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F).result().unwrap();
        hipblasLtMatmulPreferenceCreate(&mut preference).result().unwrap();
        hipblasLtMatrixTransformDescCreate(&mut transform, HIP_R_32F).result().unwrap();
        let layout = layout(HIP_R_32F, 1, 1, 1);
        assert_accepted_sizes!(hipblasLtMatrixLayoutAttribute_t, hipblasLtMatrixLayoutSetAttribute(layout));
        assert_accepted_sizes!(hipblasLtMatmulDescAttributes_t, hipblasLtMatmulDescSetAttribute(matmul));
        assert_accepted_sizes!(
            hipblasLtMatrixTransformDescAttributes_t,
            hipblasLtMatrixTransformDescSetAttribute(transform)
        );
        round_trip!(attr::HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, [layout], 13 << 33);
        round_trip!(attr::HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, [transform], HIPBLAS_OP_T);
        round_trip!(attr::HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, [preference], 3 << 32);
        // A preference takes a buffer of any size, but says how much it wrote.
        assert_sizes(
            sized(hipblasLtMatmulPreferenceAttributes_t, |attribute| attribute.value_size()),
            &[],
            |attribute| {
                let (mut value, mut size) = ([0u64; 2], 0);
                let status = hipblasLtMatmulPreferenceGetAttribute(
                    preference,
                    attribute,
                    value.as_mut_ptr().cast(),
                    16,
                    &mut size,
                );
                status.result().ok().map(|()| size)
            },
        );
    }
}

/// The attributes of a descriptor that the library refuses to read. None of the others may write past its size.
macro_rules! unreadable {
    ($attributes:ident, $get:ident($descriptor:expr)) => {
        sized($attributes, $attributes::value_size).into_iter().filter_map(|(attribute, size)| {
            let mut room = [0xa5u8; 32];
            let status = $get($descriptor, attribute, room.as_mut_ptr().cast(), size, &mut 0);
            assert!(room[size..].iter().all(|&byte| byte == 0xa5), "{attribute:?} writes more than {size} bytes");
            status.result().is_err().then(|| format!("{attribute:?}"))
        })
    };
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn the_keys_that_say_they_can_only_be_set_are_those_that_cannot_be_read() {
    let (mut matmul, mut preference, mut transform) = (null_mut(), null_mut(), null_mut());
    let mut refused = BTreeSet::new();
    // SAFETY: each buffer is larger than the size given with it.
    unsafe {
        hipblasLtMatmulDescCreate(&mut matmul, HIPBLAS_COMPUTE_32F, HIP_R_32F).result().unwrap();
        hipblasLtMatmulPreferenceCreate(&mut preference).result().unwrap();
        hipblasLtMatrixTransformDescCreate(&mut transform, HIP_R_32F).result().unwrap();
        // These have no value to read until they are set.
        #[cfg(rocm_since = "7.0.2")]
        for key in [attr::HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, attr::HIPBLASLT_MATMUL_DESC_B_SCALE_MODE] {
            assert!(key.get(matmul).is_err());
            round_trip!(key, [matmul], HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F);
        }
        let layout = layout(HIP_R_32F, 1, 1, 1);
        refused.extend(unreadable!(hipblasLtMatrixLayoutAttribute_t, hipblasLtMatrixLayoutGetAttribute(layout)));
        refused.extend(unreadable!(hipblasLtMatmulDescAttributes_t, hipblasLtMatmulDescGetAttribute(matmul)));
        refused.extend(unreadable!(
            hipblasLtMatmulPreferenceAttributes_t,
            hipblasLtMatmulPreferenceGetAttribute(preference)
        ));
        refused.extend(unreadable!(
            hipblasLtMatrixTransformDescAttributes_t,
            hipblasLtMatrixTransformDescGetAttribute(transform)
        ));
        round_trip!(attr::HIPBLASLT_MATMUL_DESC_POINTER_MODE, [matmul], HIPBLASLT_POINTER_MODE_DEVICE);
    }
    let keys = include_str!("../../src/generated/hipblaslt/attr.rs").split("\n\n");
    let documented = keys.filter(|key| key.contains("can only be set"));
    let names = documented.map(|key| key.split_once("pub const ").unwrap().1.split(':').next().unwrap().to_owned());
    assert_eq!(refused, names.collect());
}
