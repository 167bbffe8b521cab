// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipblasLtBatchMode_t);
pod!(enum hipblasLtEpilogue_t);
pod!(enum hipblasLtMatmulDescAttributes_t);
#[cfg(rocm_since = "7.0.2")]
pod!(enum hipblasLtMatmulMatrixScale_t);
pod!(enum hipblasLtMatmulPreferenceAttributes_t);
pod!(enum hipblasLtMatrixLayoutAttribute_t);
pod!(enum hipblasLtMatrixTransformDescAttributes_t);
pod!(enum hipblasLtOrder_t);
pod!(enum hipblasLtPointerMode_t);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipblasLtStreamKTileSchedulingMode_t);
pod!(struct _hipblasLtHalf { data });
pod!(struct _hipblasLtMatmulAlgo_t { data, max_workspace_bytes });
pod!(struct _hipblasLtMatmulHeuristicResult_t { algo, workspaceSize, state, wavesCount, reserved });
pod!(struct hipblasLtMatmulDescOpaque_t { data });
pod!(struct hipblasLtMatmulPreferenceOpaque_t { data });
pod!(struct hipblasLtMatrixLayoutOpaque_t { data });
pod!(struct hipblasLtMatrixTransformDescOpaque_t { data });
#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pod!(struct hipblaslt_bf8 { data });
#[cfg(rocm_since = "7.0.2")]
pod!(struct hipblaslt_bf8 { __x });
#[cfg(not(rocm_since = "7.0.2"))]
pod!(struct hipblaslt_bf8_fnuz { data });
#[cfg(rocm_since = "7.0.2")]
pod!(struct hipblaslt_bf8_fnuz { __x });
#[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
pod!(struct hipblaslt_f8 { data });
#[cfg(rocm_since = "7.0.2")]
pod!(struct hipblaslt_f8 { __x });
#[cfg(not(rocm_since = "7.0.2"))]
pod!(struct hipblaslt_f8_fnuz { data });
#[cfg(rocm_since = "7.0.2")]
pod!(struct hipblaslt_f8_fnuz { __x });
