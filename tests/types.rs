//! What the types promise, none of which needs a library.

use std::collections::HashSet;

use gpu_linalg_sys::cublaslt::*;
use gpu_linalg_sys::{
    Error, LoadError, Status, cublas, cudadrv, cudart, cudss, cusolver, cusparse, cusparselt, cutensor, hip, hipblaslt,
    hiprtc, nvrtc, rocblas, rocsolver, rocsparse,
};

#[test]
fn an_enum_holds_values_that_no_header_lists() {
    assert_eq!(format!("{:?} {:?}", cublasStatus_t(7), cublasStatus_t(255)), "CUBLAS_STATUS_INVALID_VALUE 255");
    assert_eq!(format!("{:?}", cublasGemmAlgo_t(-2)), "-2");
    assert!(CUBLAS_OP_N < CUBLAS_OP_T);
    assert_eq!(HashSet::from([CUBLAS_OP_C, CUBLAS_OP_HERMITAN]).len(), 1);
}

#[test]
fn a_bare_enumerator_in_a_pattern_is_not_a_binding() {
    let is_success = |status| matches!(status, CUBLAS_STATUS_SUCCESS);
    assert!(is_success(cublasStatus_t::CUBLAS_STATUS_SUCCESS) && !is_success(CUBLAS_STATUS_ALLOC_FAILED));
}

#[test]
fn flags_have_the_bit_operators() {
    let mut epilogue = CUBLASLT_EPILOGUE_GELU | CUBLASLT_EPILOGUE_BIAS;
    assert_eq!(epilogue, CUBLASLT_EPILOGUE_GELU_BIAS);
    epilogue &= !CUBLASLT_EPILOGUE_BIAS;
    assert_eq!(epilogue ^ CUBLASLT_EPILOGUE_GELU, cublasLtEpilogue_t(0));
    assert_eq!((rocblas::rocblas_layer_mode_log_trace | rocblas::rocblas_layer_mode_log_bench).0, 3);
}

#[test]
fn every_status_becomes_a_result_without_a_library() {
    fn text<S: Status>(success: S, failure: S) -> String {
        success.result().unwrap();
        (Box::new(failure.result().unwrap_err()) as Box<dyn std::error::Error + Send + Sync>).to_string()
    }
    let error: CublasError = Error(CUBLAS_STATUS_NOT_SUPPORTED);
    assert_eq!(CUBLAS_STATUS_NOT_SUPPORTED.result(), Err(error));
    assert!(text(cudart::cudaSuccess, cudart::cudaError(2)).ends_with("cudaErrorMemoryAllocation"));
    assert!(text(hip::hipSuccess, hip::hipError_t(100)).ends_with("hipErrorNoDevice"));
    assert!(text(cutensor::CUTENSOR_STATUS_SUCCESS, cutensor::cutensorStatus_t(999)).ends_with("999"));
    assert!(text(rocblas::rocblas_status_success, rocblas::rocblas_status_(4)).ends_with("invalid_size"));
    assert!(text(hipblaslt::HIPBLAS_STATUS_SUCCESS, hipblaslt::hipblasStatus_t(2)).ends_with("ALLOC_FAILED"));
}

#[test]
fn every_status_gives_its_number_to_generic_code() {
    fn assert_keeps_numbers<S: Status + Into<u32>>(status: fn(u32) -> S) {
        for number in [0, 6, 700, u32::MAX] {
            assert_eq!(status(number).into(), number);
        }
    }
    assert_keeps_numbers(cublasStatus_t);
    assert_keeps_numbers(cudadrv::cudaError_enum);
    assert_keeps_numbers(cudart::cudaError);
    assert_keeps_numbers(cudss::cudssStatus_t);
    assert_keeps_numbers(cusolver::cusolverStatus_t);
    assert_keeps_numbers(cusparse::cusparseStatus_t);
    assert_keeps_numbers(cutensor::cutensorStatus_t);
    assert_keeps_numbers(hip::hipError_t);
    assert_keeps_numbers(hipblaslt::hipblasStatus_t);
    assert_keeps_numbers(hiprtc::hiprtcResult);
    assert_keeps_numbers(nvrtc::nvrtcResult);
    assert_keeps_numbers(rocblas::rocblas_status_);
    assert_keeps_numbers(rocsparse::rocsparse_status_);
}

#[test]
fn an_outside_status_needs_only_result() {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Worded(&'static str);

    impl Status for Worded {
        fn result(self) -> Result<(), Error<Self>> {
            if self.0 == "done" { Ok(()) } else { Err(Error(self)) }
        }
    }
    assert_eq!(Worded("late").result().unwrap_err().to_string(), r#"the call failed with status Worded("late")"#);
}

#[test]
fn an_enums_default_is_zero_even_where_no_enumerator_is() {
    assert_eq!((cublasOperation_t::default(), cublasLtEpilogue_t::default().0), (CUBLAS_OP_N, 0));
}

#[test]
fn shared_types_pass_between_modules_without_a_cast() {
    let _: [cudart::cudaStream_t; 2] = [cublas::cudaStreamLegacy, cutensor::cudaStreamPerThread];
    let _: (hipblaslt::hipStream_t, rocblas::hipStream_t) = (hip::hipStreamPerThread, hip::hipStreamPerThread);
    let _: [cudart::cudaStream_t; 3] =
        [cusolver::cudaStreamLegacy, cusparse::cudaStreamLegacy, cusparselt::cudaStreamLegacy];
    let _: (rocsparse::hipStream_t, rocsolver::rocblas_handle) =
        (hip::hipStreamPerThread, 0 as rocblas::rocblas_handle);
    assert_eq!(cusolver::CUBLAS_FILL_MODE_UPPER, cublas::CUBLAS_FILL_MODE_UPPER);
    assert_eq!(cusparselt::CUSPARSE_STATUS_SUCCESS, cusparse::CUSPARSE_STATUS_SUCCESS);
    assert_eq!(rocsolver::rocblas_fill_upper, rocblas::rocblas_fill_upper);
    assert_eq!(cublas::CUBLAS_OP_T, CUBLAS_OP_T);
    assert_eq!(cutensor::CUTENSOR_R_16BF, CUDA_R_16BF);
    assert_eq!(hip::HIP_R_16F, hipblaslt::HIP_R_16F);
}

#[test]
fn plain_data_starts_zeroed_and_compares() {
    let result = cublasLtMatmulHeuristicResult_t::default();
    assert_eq!((result.algo.data, result.workspaceSize, result.state), ([0; 8], 0, CUBLAS_STATUS_SUCCESS));
    assert_eq!(HashSet::from([result.algo, cublasLtMatmulAlgo_t::default()]).len(), 1);
}

#[test]
fn an_attributes_size_is_a_constant() {
    const SIZE: Option<usize> = CUBLASLT_MATMUL_DESC_FAST_ACCUM.value_size();
    assert_eq!(SIZE, Some(1));
    assert_eq!(CUBLASLT_ALGO_CAP_TILE_IDS.value_size(), None);
    assert_eq!(cublasLtMatmulDescAttributes_t(9999).value_size(), None);
    assert_eq!(cutensor::CUTENSOR_PLAN_REQUIRED_WORKSPACE.value_size(), Some(8));
    assert_eq!(hipblaslt::HIPBLASLT_MATMUL_DESC_MAX.value_size(), None);
}

const _: fn(LoadError) -> Box<dyn std::error::Error + Send + Sync> = |error| Box::new(error);

#[test]
fn a_bit_field_leaves_its_neighbours_alone() {
    let mut features = hip::hipDeviceArch_t { bits: !0 };
    features.set_hasFloatAtomicAdd(2);
    assert_eq!((features.bits, features.hasFloatAtomicAdd(), features.hasDoubles()), (!0b10000, 0, 1));
}
