// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum rocsparse_action_);
pod!(enum rocsparse_analysis_policy_);
pod!(enum rocsparse_check_spmat_stage_);
pod!(enum rocsparse_data_status_);
pod!(enum rocsparse_datatype_);
pod!(enum rocsparse_dense_to_sparse_alg_);
pod!(enum rocsparse_diag_type_);
pod!(enum rocsparse_direction_);
#[cfg(rocm_since = "6.3.3")]
pod!(enum rocsparse_extract_alg_);
#[cfg(rocm_since = "6.3.3")]
pod!(enum rocsparse_extract_stage_);
pod!(enum rocsparse_fill_mode_);
pod!(enum rocsparse_format_);
pod!(enum rocsparse_gpsv_interleaved_alg_);
pod!(enum rocsparse_gtsv_interleaved_alg_);
pod!(enum rocsparse_hyb_partition_);
pod!(enum rocsparse_index_base_);
pod!(enum rocsparse_indextype_);
pod!(enum rocsparse_itilu0_alg_);
pod!(enum rocsparse_itilu0_option_);
pod!(enum rocsparse_layer_mode);
pod!(enum rocsparse_matrix_type_);
pod!(enum rocsparse_operation_);
pod!(enum rocsparse_order_);
pod!(enum rocsparse_pointer_mode_);
pod!(enum rocsparse_sddmm_alg_);
pod!(enum rocsparse_solve_policy_);
pod!(enum rocsparse_sparse_to_dense_alg_);
#[cfg(rocm_since = "6.1.5")]
pod!(enum rocsparse_sparse_to_sparse_alg_);
#[cfg(rocm_since = "6.1.5")]
pod!(enum rocsparse_sparse_to_sparse_stage_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_spgeam_alg_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_spgeam_input_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_spgeam_output_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_spgeam_stage_);
pod!(enum rocsparse_spgemm_alg_);
pod!(enum rocsparse_spgemm_stage_);
pod!(enum rocsparse_spitsv_alg_);
pod!(enum rocsparse_spitsv_stage_);
pod!(enum rocsparse_spmat_attribute_);
pod!(enum rocsparse_spmm_alg_);
pod!(enum rocsparse_spmm_stage_);
pod!(enum rocsparse_spmv_alg_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_spmv_input_);
pod!(enum rocsparse_spmv_stage_);
pod!(enum rocsparse_spsm_alg_);
pod!(enum rocsparse_spsm_stage_);
pod!(enum rocsparse_spsv_alg_);
pod!(enum rocsparse_spsv_stage_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsm_alg_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsm_input_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsm_output_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsm_stage_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsv_alg_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsv_input_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsv_output_);
#[cfg(rocm_since = "7.2.1")]
pod!(enum rocsparse_sptrsv_stage_);
pod!(enum rocsparse_status_);
pod!(enum rocsparse_storage_mode_);
#[cfg(rocm_since = "7.0.2")]
pod!(enum rocsparse_v2_spmv_stage_);
#[cfg(rocm_since = "7.1.1")]
pod!(struct rocsparse_bfloat16 { data });
pod!(struct rocsparse_double_complex { x, y });
pod!(struct rocsparse_float_complex { x, y });
