// Written by `cargo xtask generate` from bindgen/. Do not edit.

pub use crate::generated::rocsparse::*;
#[doc(no_inline)]
pub use crate::attr;

#[cfg(rocm_since = "7.2.1")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    _rocsparse_sptrsm_descr,
    _rocsparse_sptrsv_descr,
    rocsparse_const_sell_get,
    rocsparse_create_const_sell_descr,
    rocsparse_create_sell_descr,
    rocsparse_create_sptrsm_descr,
    rocsparse_create_sptrsv_descr,
    rocsparse_destroy_sptrsm_descr,
    rocsparse_destroy_sptrsv_descr,
    rocsparse_sell_get,
    rocsparse_sptrsm,
    rocsparse_sptrsm_alg,
    rocsparse_sptrsm_alg_,
    rocsparse_sptrsm_buffer_size,
    rocsparse_sptrsm_descr,
    rocsparse_sptrsm_get_output,
    rocsparse_sptrsm_input,
    rocsparse_sptrsm_input_,
    rocsparse_sptrsm_output,
    rocsparse_sptrsm_output_,
    rocsparse_sptrsm_set_input,
    rocsparse_sptrsm_stage,
    rocsparse_sptrsm_stage_,
    rocsparse_sptrsv,
    rocsparse_sptrsv_alg,
    rocsparse_sptrsv_alg_,
    rocsparse_sptrsv_buffer_size,
    rocsparse_sptrsv_descr,
    rocsparse_sptrsv_get_output,
    rocsparse_sptrsv_input,
    rocsparse_sptrsv_input_,
    rocsparse_sptrsv_output,
    rocsparse_sptrsv_output_,
    rocsparse_sptrsv_set_input,
    rocsparse_sptrsv_stage,
    rocsparse_sptrsv_stage_,
};

#[cfg(rocm_since = "7.2.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_format_sell,
    rocsparse_spmv_alg_sell,
    rocsparse_sptrsm_alg_default,
    rocsparse_sptrsm_input_alg,
    rocsparse_sptrsm_input_analysis_policy,
    rocsparse_sptrsm_input_compute_datatype,
    rocsparse_sptrsm_input_operation_A,
    rocsparse_sptrsm_input_operation_X,
    rocsparse_sptrsm_input_scalar_alpha,
    rocsparse_sptrsm_input_scalar_datatype,
    rocsparse_sptrsm_output_zero_pivot_position,
    rocsparse_sptrsm_stage_analysis,
    rocsparse_sptrsm_stage_compute,
    rocsparse_sptrsv_alg_default,
    rocsparse_sptrsv_input_alg,
    rocsparse_sptrsv_input_analysis_policy,
    rocsparse_sptrsv_input_compute_datatype,
    rocsparse_sptrsv_input_operation,
    rocsparse_sptrsv_input_scalar_alpha,
    rocsparse_sptrsv_input_scalar_datatype,
    rocsparse_sptrsv_output_zero_pivot_position,
    rocsparse_sptrsv_stage_analysis,
    rocsparse_sptrsv_stage_compute,
};

#[cfg(rocm_since = "7.1.1")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_bfloat16,
    rocsparse_disable_debug_warnings,
    rocsparse_disable_roctx,
    rocsparse_enable_debug_warnings,
    rocsparse_enable_roctx,
    rocsparse_state_roctx,
};

#[cfg(rocm_since = "7.1.1")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_datatype_bf16_r,
    rocsparse_datatype_f16_r,
    rocsparse_spgeam_stage_numeric_analysis,
    rocsparse_spgeam_stage_numeric_compute,
    rocsparse_spgeam_stage_symbolic_analysis,
    rocsparse_spgeam_stage_symbolic_compute,
    rocsparse_spmv_alg_csr_nnzsplit,
    rocsparse_spmv_alg_csr_rowsplit,
    rocsparse_spmv_input_nnz_use_starting_block_ids,
};

#[cfg(rocm_since = "7.0.2")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    _rocsparse_error,
    _rocsparse_spgeam_descr,
    _rocsparse_spmv_descr,
    rocsparse_create_spgeam_descr,
    rocsparse_create_spmv_descr,
    rocsparse_destroy_error,
    rocsparse_destroy_spgeam_descr,
    rocsparse_destroy_spmv_descr,
    rocsparse_error,
    rocsparse_error_get_message,
    rocsparse_spgeam,
    rocsparse_spgeam_alg,
    rocsparse_spgeam_alg_,
    rocsparse_spgeam_buffer_size,
    rocsparse_spgeam_descr,
    rocsparse_spgeam_get_output,
    rocsparse_spgeam_input,
    rocsparse_spgeam_input_,
    rocsparse_spgeam_output,
    rocsparse_spgeam_output_,
    rocsparse_spgeam_set_input,
    rocsparse_spgeam_stage,
    rocsparse_spgeam_stage_,
    rocsparse_spmv_descr,
    rocsparse_spmv_input,
    rocsparse_spmv_input_,
    rocsparse_spmv_set_input,
    rocsparse_v2_spmv,
    rocsparse_v2_spmv_buffer_size,
    rocsparse_v2_spmv_stage,
    rocsparse_v2_spmv_stage_,
};

#[cfg(rocm_since = "7.0.2")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_spgeam_alg_default,
    rocsparse_spgeam_input_alg,
    rocsparse_spgeam_input_compute_datatype,
    rocsparse_spgeam_input_operation_A,
    rocsparse_spgeam_input_operation_B,
    rocsparse_spgeam_input_scalar_alpha,
    rocsparse_spgeam_input_scalar_beta,
    rocsparse_spgeam_input_scalar_datatype,
    rocsparse_spgeam_output_nnz,
    rocsparse_spgeam_stage_analysis,
    rocsparse_spgeam_stage_compute,
    rocsparse_spmv_input_alg,
    rocsparse_spmv_input_compute_datatype,
    rocsparse_spmv_input_operation,
    rocsparse_spmv_input_scalar_datatype,
    rocsparse_v2_spmv_stage_analysis,
    rocsparse_v2_spmv_stage_compute,
};

#[cfg(rocm_since = "6.4.3")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_ccsritilu0_compute_ex,
    rocsparse_ccsritsv_solve_ex,
    rocsparse_dcsritilu0_compute_ex,
    rocsparse_dcsritsv_solve_ex,
    rocsparse_scsritilu0_compute_ex,
    rocsparse_scsritsv_solve_ex,
    rocsparse_zcsritilu0_compute_ex,
    rocsparse_zcsritsv_solve_ex,
};

#[cfg(rocm_since = "6.3.3")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    _rocsparse_extract_descr,
    rocsparse_create_extract_descr,
    rocsparse_destroy_extract_descr,
    rocsparse_extract,
    rocsparse_extract_alg,
    rocsparse_extract_alg_,
    rocsparse_extract_buffer_size,
    rocsparse_extract_descr,
    rocsparse_extract_nnz,
    rocsparse_extract_stage,
    rocsparse_extract_stage_,
    rocsparse_spmat_get_nnz,
    rocsparse_spmat_set_nnz,
};

#[cfg(rocm_since = "6.3.3")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_extract_alg_default,
    rocsparse_extract_stage_analysis,
    rocsparse_extract_stage_compute,
};

#[cfg(rocm_since = "6.2.4")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_disable_debug_force_host_assert,
    rocsparse_enable_debug_force_host_assert,
    rocsparse_set_identity_permutation,
    rocsparse_state_debug_force_host_assert,
};

#[cfg(rocm_since = "6.2.4")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_spmm_alg_csr_merge_path,
    rocsparse_spmm_alg_csr_nnz_split,
};

#[cfg(rocm_since = "6.1.5")]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    _rocsparse_sparse_to_sparse_descr,
    rocsparse_bsr_get,
    rocsparse_const_bsr_get,
    rocsparse_const_coo_aos_get,
    rocsparse_const_ell_get,
    rocsparse_create_sparse_to_sparse_descr,
    rocsparse_csc_get,
    rocsparse_csric0_get_tolerance,
    rocsparse_csric0_set_tolerance,
    rocsparse_csric0_singular_pivot,
    rocsparse_csrilu0_get_tolerance,
    rocsparse_csrilu0_set_tolerance,
    rocsparse_csrilu0_singular_pivot,
    rocsparse_destroy_sparse_to_sparse_descr,
    rocsparse_disable_debug_kernel_launch,
    rocsparse_enable_debug_kernel_launch,
    rocsparse_sparse_to_sparse,
    rocsparse_sparse_to_sparse_alg,
    rocsparse_sparse_to_sparse_alg_,
    rocsparse_sparse_to_sparse_buffer_size,
    rocsparse_sparse_to_sparse_descr,
    rocsparse_sparse_to_sparse_permissive,
    rocsparse_sparse_to_sparse_stage,
    rocsparse_sparse_to_sparse_stage_,
    rocsparse_state_debug_kernel_launch,
};

#[cfg(rocm_since = "6.1.5")]
#[cfg_attr(doc, doc(hidden))]
#[allow(deprecated)]
pub use crate::generated::rocsparse::{
    rocsparse_sddmm_alg_dense,
    rocsparse_sparse_to_sparse_alg_default,
    rocsparse_sparse_to_sparse_stage_analysis,
    rocsparse_sparse_to_sparse_stage_compute,
    rocsparse_spmv_alg_csr_lrb,
};
