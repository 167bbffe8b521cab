//! The optional impls for `half`, `num-complex` and `bytemuck`.

use bytemuck::{Pod, Zeroable};
use gpu_linalg_sys::{cublaslt, hipblas, hipblaslt, rocblas, rocsparse};
use half::{bf16, f16};
use num_complex::{Complex32, Complex64};

#[track_caller]
fn assert_same_bytes<Theirs, Ours>(value: Theirs, bytes: &[u8])
where
    Theirs: From<Ours> + Copy + PartialEq + std::fmt::Debug,
    Ours: From<Theirs> + Pod,
{
    assert_eq!(bytemuck::bytes_of(&Ours::from(value)), bytes);
    assert_eq!(Theirs::from(Ours::from(value)), value);
}

#[test]
fn a_half_keeps_its_bits() {
    let (half, brain) = (f16::from_f32(-1.5), bf16::from_f32(-1.5));
    assert_same_bytes::<_, cublaslt::__half>(half, &[0x00, 0xbe]);
    assert_same_bytes::<_, rocblas::rocblas_half>(half, &[0x00, 0xbe]);
    assert_same_bytes::<_, hipblaslt::hipblasLtHalf>(half, &[0x00, 0xbe]);
    assert_same_bytes::<_, cublaslt::__nv_bfloat16>(brain, &[0xc0, 0xbf]);
    assert_same_bytes::<_, rocblas::rocblas_bfloat16>(brain, &[0xc0, 0xbf]);
    assert_same_bytes::<_, hipblaslt::hip_bfloat16>(brain, &[0xc0, 0xbf]);
    assert_same_bytes::<_, rocsparse::rocsparse_bfloat16>(brain, &[0xc0, 0xbf]);
    assert_same_bytes::<_, hipblas::hipblasBfloat16>(brain, &[0xc0, 0xbf]);
}

#[test]
fn a_complex_number_has_its_real_part_first() {
    let (single, bytes) = (Complex32::new(1.0, 2.0), bytemuck::bytes_of(&[1.0f32, 2.0]));
    assert_same_bytes::<_, cublaslt::cuComplex>(single, bytes);
    assert_same_bytes::<_, rocblas::rocblas_float_complex>(single, bytes);
    assert_same_bytes::<_, rocsparse::rocsparse_float_complex>(single, bytes);
    assert_same_bytes::<_, hipblas::hipComplex>(single, bytes);
    let (double, bytes) = (Complex64::new(1.0, 2.0), bytemuck::bytes_of(&[1.0f64, 2.0]));
    assert_same_bytes::<_, cublaslt::cuDoubleComplex>(double, bytes);
    assert_same_bytes::<_, rocblas::rocblas_double_complex>(double, bytes);
    assert_same_bytes::<_, rocsparse::rocsparse_double_complex>(double, bytes);
    assert_same_bytes::<_, hipblas::hipDoubleComplex>(double, bytes);
}

#[test]
fn an_algorithm_can_be_stored_as_bytes() {
    let algorithm = cublaslt::cublasLtMatmulAlgo_t { data: [7; 8] };
    assert_eq!(
        bytemuck::pod_read_unaligned::<cublaslt::cublasLtMatmulAlgo_t>(bytemuck::bytes_of(&algorithm)),
        algorithm
    );
    assert_eq!(cublaslt::cublasStatus_t::zeroed(), cublaslt::CUBLAS_STATUS_SUCCESS);
}
