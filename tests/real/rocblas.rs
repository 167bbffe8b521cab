//! rocBLAS over a mock of the GPU. Its trace log shows the arguments that it received.
//!
//! Each call has a size that makes the library return before it would run a kernel.

use std::ptr::null_mut;

use gpu_linalg_sys::Error;
use gpu_linalg_sys::rocblas::*;

const T: rocblas_operation = rocblas_operation_transpose;
const C: rocblas_operation = rocblas_operation_conjugate_transpose;
const INVALID_SIZE: Result<(), RocblasError> = Err(Error(rocblas_status_invalid_size));

#[track_caller]
fn assert_logged(line: &str) {
    let log = std::fs::read_to_string(std::env::var_os("ROCBLAS_LOG_TRACE_PATH").unwrap()).unwrap();
    assert!(
        log.lines().any(|logged| format!("{logged},").starts_with(&format!("{line},"))),
        "no line starts with\n{line}\nin\n{log}"
    );
}

fn with_handle(body: impl FnOnce(rocblas_handle)) {
    let handle = result::create_handle().unwrap();
    body(handle);
    // SAFETY: the handle is live and idle.
    unsafe { result::destroy_handle(handle) }.unwrap();
}

macro_rules! real_helpers {
    ($test:ident, $real:ty, $gemm:ident $batched:ident $gemv:ident $axpy:ident $scal:ident $nrm2:ident $dot:ident $copy:ident) => {
        #[test]
        #[ignore = "needs AMD's library: run `cargo xtask verify`"]
        fn $test() {
            let logged = |name: &str, arguments: &str| assert_logged(&format!("rocblas_{name},{arguments}"));
            // SAFETY: no call gets as far as its device addresses, and `sum` is on the host.
            with_handle(|h| unsafe {
                // The leading dimensions are too small.
                assert_eq!(
                    result::$gemm(h, T, C, 101, 102, 103, &1.5, 0xa000, 4, 0xb000, 5, &2.5, 0xc000, 6),
                    INVALID_SIZE
                );
                logged(stringify!($gemm), "T,C,101,102,103,1.5,0xa000,4,0xb000,5,2.5,0xc000,6");
                let status = result::$batched(
                    h,
                    T,
                    C,
                    101,
                    102,
                    103,
                    &1.5,
                    0xa000,
                    4,
                    7 << 32,
                    0xb000,
                    5,
                    8,
                    &2.5,
                    0xc000,
                    6,
                    9,
                    10,
                );
                assert_eq!(status, INVALID_SIZE);
                logged(stringify!($batched), "T,C,101,102,103,1.5,0xa000,4,30064771072,0xb000,5,8,2.5,0xc000,6,9,10");
                assert_eq!(result::$gemv(h, T, 101, 102, &1.5, 0xa000, 4, 0xb000, 5, &2.5, 0xc000, 6), INVALID_SIZE);
                logged(stringify!($gemv), "T,101,102,1.5,0xa000,4,0xb000,5,2.5,0xc000,6");

                result::$axpy(h, -3, &1.5, 0xa000, 4, 0xb000, 5).unwrap();
                logged(stringify!($axpy), "-3,1.5,0xa000,4,0xb000,5");
                result::$scal(h, -3, &1.5, 0xa000, 4).unwrap();
                logged(stringify!($scal), "-3,1.5,0xa000,4");
                result::$copy(h, -3, 0xa000, 4, 0xb000, 5).unwrap();
                logged(stringify!($copy), "-3,0xa000,4,0xb000,5");
                let mut sums: [$real; 2] = [1.0, 1.0];
                result::$nrm2(h, -3, 0xa000, 4, &raw mut sums[0] as u64).unwrap();
                logged(stringify!($nrm2), "-3,0xa000,4");
                result::$dot(h, -3, 0xa000, 4, 0xb000, 5, &raw mut sums[1] as u64).unwrap();
                logged(stringify!($dot), "-3,0xa000,4,0xb000,5");
                assert_eq!(sums, [0.0, 0.0]);
            });
        }
    };
}

real_helpers!(f32_helpers_pass_each_argument, f32, sgemm sgemm_strided_batched sgemv saxpy sscal snrm2 sdot scopy);
real_helpers!(f64_helpers_pass_each_argument, f64, dgemm dgemm_strided_batched dgemv daxpy dscal dnrm2 ddot dcopy);

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn mixed_type_helpers_pass_each_argument() {
    let scalars = [1.5f32, 2.5];
    let [alpha, beta] = scalars.each_ref().map(|scalar| std::ptr::from_ref(scalar).cast());
    let [a, b, c, d] = [rocblas_datatype_f16_r, rocblas_datatype_bf16_r, rocblas_datatype_i8_r, rocblas_datatype_f64_r];
    let (compute, algo) = (rocblas_datatype_f32_r, rocblas_gemm_algo_solution_index);
    // SAFETY: the leading dimensions are too small, so neither call gets to its device addresses.
    with_handle(|h| unsafe {
        let status = result::gemm_ex(
            h, T, C, 101, 102, 103, alpha, 0xa000, a, 4, 0xb000, b, 5, beta, 0xc000, c, 6, 0xd000, d, 7, compute, algo,
            13, 2,
        );
        assert_eq!(status, INVALID_SIZE);
        assert_logged(
            "rocblas_gemm_ex,T,C,101,102,103,1.5,0xa000,f16_r,4,0xb000,bf16_r,5,2.5,0xc000,i8_r,6,0xd000,f64_r,7,f32_r,1,13,use_cu_efficiency",
        );
        let status = result::gemm_strided_batched_ex(
            h, T, C, 101, 102, 103, alpha, 0xa000, a, 4, 21, 0xb000, b, 5, 22, beta, 0xc000, c, 6, 23, 0xd000, d, 7,
            24, 25, compute, algo, 13, 2,
        );
        assert_eq!(status, INVALID_SIZE);
        assert_logged(
            "rocblas_gemm_strided_batched_ex,T,C,101,102,103,1.5,0xa000,f16_r,4,21,0xb000,bf16_r,5,22,2.5,\
             0xc000,i8_r,6,23,0xd000,f64_r,7,24,25,f32_r,1,13,use_cu_efficiency",
        );
    });
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn a_handle_keeps_its_stream_and_pointer_mode() {
    let (mut stream, mut mode) = (null_mut(), rocblas_pointer_mode_host);
    // SAFETY: the mock never looks into a stream.
    with_handle(|handle| unsafe {
        result::set_stream(handle, 0x5000 as _).unwrap();
        result::set_pointer_mode(handle, rocblas_pointer_mode_device).unwrap();
        rocblas_get_stream(handle, &mut stream).result().unwrap();
        rocblas_get_pointer_mode(handle, &mut mode).result().unwrap();
    });
    assert_eq!((stream.addr(), mode), (0x5000, rocblas_pointer_mode_device));
    ["rocblas_create_handle", "rocblas_set_stream,0x5000", "rocblas_set_pointer_mode,1", "rocblas_destroy_handle"]
        .into_iter()
        .for_each(assert_logged);
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn a_variadic_function_reads_its_extra_arguments() {
    let mut total = 0;
    // SAFETY: the count is that of the sizes after it.
    with_handle(|handle| unsafe {
        rocblas_start_device_memory_size_query(handle).result().unwrap();
        let status = rocblas_set_optimal_device_memory_size_impl(handle, 2, 1usize << 33, 4096usize);
        assert_eq!(status, rocblas_status_size_increased);
        rocblas_stop_device_memory_size_query(handle, &mut total).result().unwrap();
    });
    assert_eq!(total, (1 << 33) + 4096);
}

#[test]
#[ignore = "needs AMD's library: run `cargo xtask verify`"]
fn the_library_is_the_chosen_release() {
    let mut text = [0u8; 64];
    // SAFETY: the buffer has the length given.
    unsafe { rocblas_get_version_string(text.as_mut_ptr().cast(), text.len()) }.result().unwrap();
    assert!(text.starts_with(format!("{ROCBLAS_VERSION_MAJOR}.{ROCBLAS_VERSION_MINOR}.").as_bytes()));
    // SAFETY: any status will do.
    let name = unsafe { rocblas_status_to_string(rocblas_status_invalid_size) };
    assert_eq!(crate::text(name), "rocblas_status_invalid_size");
}
