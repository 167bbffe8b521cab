// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::loader::slot::{At, Slot};
use crate::loader::symbols::{Group, Symbols};
use crate::hipblas::LIBRARY;

arity!(takes_1(A0));
arity!(takes_2(A0, A1));
#[cfg(rocm_since = "7.0.2")]
arity!(takes_3(A0, A1, A2));
arity!(takes_5(A0, A1, A2, A3, A4));
arity!(takes_6(A0, A1, A2, A3, A4, A5));
arity!(takes_7(A0, A1, A2, A3, A4, A5, A6));
arity!(takes_8(A0, A1, A2, A3, A4, A5, A6, A7));
arity!(takes_9(A0, A1, A2, A3, A4, A5, A6, A7, A8));
arity!(takes_10(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9));
arity!(takes_11(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10));
arity!(takes_12(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11));
arity!(takes_13(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12));
arity!(takes_14(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13));
arity!(takes_15(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14));
arity!(takes_16(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15));
arity!(takes_17(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16));
arity!(takes_18(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17));
arity!(takes_19(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18));
arity!(takes_20(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19));
arity!(takes_21(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20));
arity!(takes_23(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22));
arity!(takes_24(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14, A15, A16, A17, A18, A19, A20, A21, A22, A23));

static SLOTS: [Slot; 1858] = [const { Slot::empty() }; 1858];

pub(crate) const SYMBOLS: Symbols = Symbols {
    library: &LIBRARY,
    names: NAMES,
    groups: &[
        #[cfg(not(rocm_since = "7.0.2"))]
        Group { slots: 0..347, is_removed: false, is_unexported: false },
        Group { slots: 347..636, is_removed: false, is_unexported: false },
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        Group { slots: 636..720, is_removed: false, is_unexported: false },
        #[cfg(rocm_since = "6.1.5")]
        Group { slots: 720..809, is_removed: false, is_unexported: false },
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        Group { slots: 809..953, is_removed: false, is_unexported: false },
        #[cfg(rocm_since = "6.2.4")]
        Group { slots: 953..1049, is_removed: false, is_unexported: false },
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        Group { slots: 1049..1133, is_removed: false, is_unexported: false },
        #[cfg(rocm_since = "6.3.3")]
        Group { slots: 1133..1190, is_removed: false, is_unexported: false },
        #[cfg(rocm_since = "7.0.2")]
        Group { slots: 1190..1850, is_removed: false, is_unexported: false },
        #[cfg(rocm_since = "10.0.0")]
        Group { slots: 1850..1858, is_removed: false, is_unexported: false },
    ],
    aliases: &[
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasAxpyBatchedEx", "hipblasAxpyBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasAxpyBatchedEx_64", "hipblasAxpyBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasAxpyEx", "hipblasAxpyEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasAxpyEx_64", "hipblasAxpyEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasAxpyStridedBatchedEx", "hipblasAxpyStridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasAxpyStridedBatchedEx_64", "hipblasAxpyStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCaxpy", "hipblasCaxpy_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCaxpyBatched", "hipblasCaxpyBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCaxpyBatched_64", "hipblasCaxpyBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCaxpyStridedBatched", "hipblasCaxpyStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCaxpyStridedBatched_64", "hipblasCaxpyStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCaxpy_64", "hipblasCaxpy_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCcopy", "hipblasCcopy_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCcopyBatched", "hipblasCcopyBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCcopyBatched_64", "hipblasCcopyBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCcopyStridedBatched", "hipblasCcopyStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCcopyStridedBatched_64", "hipblasCcopyStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCcopy_64", "hipblasCcopy_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdgmm", "hipblasCdgmm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdgmmBatched", "hipblasCdgmmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCdgmmBatched_64", "hipblasCdgmmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdgmmStridedBatched", "hipblasCdgmmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCdgmmStridedBatched_64", "hipblasCdgmmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCdgmm_64", "hipblasCdgmm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotc", "hipblasCdotc_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotcBatched", "hipblasCdotcBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotcBatched_64", "hipblasCdotcBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotcStridedBatched", "hipblasCdotcStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotcStridedBatched_64", "hipblasCdotcStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotc_64", "hipblasCdotc_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotu", "hipblasCdotu_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotuBatched", "hipblasCdotuBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotuBatched_64", "hipblasCdotuBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCdotuStridedBatched", "hipblasCdotuStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotuStridedBatched_64", "hipblasCdotuStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCdotu_64", "hipblasCdotu_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgbmv", "hipblasCgbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgbmvBatched", "hipblasCgbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgbmvBatched_64", "hipblasCgbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgbmvStridedBatched", "hipblasCgbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgbmvStridedBatched_64", "hipblasCgbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgbmv_64", "hipblasCgbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeam", "hipblasCgeam_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeamBatched", "hipblasCgeamBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgeamBatched_64", "hipblasCgeamBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeamStridedBatched", "hipblasCgeamStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgeamStridedBatched_64", "hipblasCgeamStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgeam_64", "hipblasCgeam_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgels", "hipblasCgels_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgelsBatched", "hipblasCgelsBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgelsStridedBatched", "hipblasCgelsStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemm", "hipblasCgemm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemmBatched", "hipblasCgemmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgemmBatched_64", "hipblasCgemmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemmStridedBatched", "hipblasCgemmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgemmStridedBatched_64", "hipblasCgemmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCgemm_64", "hipblasCgemm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemv", "hipblasCgemv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemvBatched", "hipblasCgemvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgemvBatched_64", "hipblasCgemvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgemvStridedBatched", "hipblasCgemvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgemvStridedBatched_64", "hipblasCgemvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgemv_64", "hipblasCgemv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeqrf", "hipblasCgeqrf_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeqrfBatched", "hipblasCgeqrfBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeqrfStridedBatched", "hipblasCgeqrfStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgerc", "hipblasCgerc_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgercBatched", "hipblasCgercBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgercBatched_64", "hipblasCgercBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgercStridedBatched", "hipblasCgercStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgercStridedBatched_64", "hipblasCgercStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgerc_64", "hipblasCgerc_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeru", "hipblasCgeru_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeruBatched", "hipblasCgeruBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgeruBatched_64", "hipblasCgeruBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgeruStridedBatched", "hipblasCgeruStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgeruStridedBatched_64", "hipblasCgeruStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCgeru_64", "hipblasCgeru_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrf", "hipblasCgetrf_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrfBatched", "hipblasCgetrfBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrfStridedBatched", "hipblasCgetrfStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetriBatched", "hipblasCgetriBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrs", "hipblasCgetrs_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrsBatched", "hipblasCgetrsBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCgetrsStridedBatched", "hipblasCgetrsStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChbmv", "hipblasChbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChbmvBatched", "hipblasChbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChbmvBatched_64", "hipblasChbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChbmvStridedBatched", "hipblasChbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChbmvStridedBatched_64", "hipblasChbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChbmv_64", "hipblasChbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemm", "hipblasChemm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemmBatched", "hipblasChemmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasChemmBatched_64", "hipblasChemmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemmStridedBatched", "hipblasChemmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasChemmStridedBatched_64", "hipblasChemmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasChemm_64", "hipblasChemm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemv", "hipblasChemv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemvBatched", "hipblasChemvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChemvBatched_64", "hipblasChemvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChemvStridedBatched", "hipblasChemvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChemvStridedBatched_64", "hipblasChemvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChemv_64", "hipblasChemv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher", "hipblasCher_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2", "hipblasCher2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2Batched", "hipblasCher2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCher2Batched_64", "hipblasCher2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2StridedBatched", "hipblasCher2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCher2StridedBatched_64", "hipblasCher2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCher2_64", "hipblasCher2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2k", "hipblasCher2k_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2kBatched", "hipblasCher2kBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCher2kBatched_64", "hipblasCher2kBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCher2kStridedBatched", "hipblasCher2kStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCher2kStridedBatched_64", "hipblasCher2kStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCher2k_64", "hipblasCher2k_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherBatched", "hipblasCherBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCherBatched_64", "hipblasCherBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherStridedBatched", "hipblasCherStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCherStridedBatched_64", "hipblasCherStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCher_64", "hipblasCher_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherk", "hipblasCherk_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherkBatched", "hipblasCherkBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherkBatched_64", "hipblasCherkBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherkStridedBatched", "hipblasCherkStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherkStridedBatched_64", "hipblasCherkStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherk_64", "hipblasCherk_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherkx", "hipblasCherkx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherkxBatched", "hipblasCherkxBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherkxBatched_64", "hipblasCherkxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCherkxStridedBatched", "hipblasCherkxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherkxStridedBatched_64", "hipblasCherkxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCherkx_64", "hipblasCherkx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpmv", "hipblasChpmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpmvBatched", "hipblasChpmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpmvBatched_64", "hipblasChpmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpmvStridedBatched", "hipblasChpmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpmvStridedBatched_64", "hipblasChpmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpmv_64", "hipblasChpmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpr", "hipblasChpr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpr2", "hipblasChpr2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpr2Batched", "hipblasChpr2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpr2Batched_64", "hipblasChpr2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChpr2StridedBatched", "hipblasChpr2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpr2StridedBatched_64", "hipblasChpr2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpr2_64", "hipblasChpr2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChprBatched", "hipblasChprBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChprBatched_64", "hipblasChprBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasChprStridedBatched", "hipblasChprStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChprStridedBatched_64", "hipblasChprStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasChpr_64", "hipblasChpr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrot", "hipblasCrot_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrotBatched", "hipblasCrotBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrotBatched_64", "hipblasCrotBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrotStridedBatched", "hipblasCrotStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrotStridedBatched_64", "hipblasCrotStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrot_64", "hipblasCrot_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrotg", "hipblasCrotg_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrotgBatched", "hipblasCrotgBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrotgBatched_64", "hipblasCrotgBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCrotgStridedBatched", "hipblasCrotgStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrotgStridedBatched_64", "hipblasCrotgStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCrotg_64", "hipblasCrotg_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCscal", "hipblasCscal_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCscalBatched", "hipblasCscalBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCscalBatched_64", "hipblasCscalBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCscalStridedBatched", "hipblasCscalStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCscalStridedBatched_64", "hipblasCscalStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCscal_64", "hipblasCscal_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCspr", "hipblasCspr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsprBatched", "hipblasCsprBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsprBatched_64", "hipblasCsprBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsprStridedBatched", "hipblasCsprStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsprStridedBatched_64", "hipblasCsprStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCspr_64", "hipblasCspr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsrot", "hipblasCsrot_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsrotBatched", "hipblasCsrotBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsrotBatched_64", "hipblasCsrotBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsrotStridedBatched", "hipblasCsrotStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsrotStridedBatched_64", "hipblasCsrotStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsrot_64", "hipblasCsrot_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsscal", "hipblasCsscal_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsscalBatched", "hipblasCsscalBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsscalBatched_64", "hipblasCsscalBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsscalStridedBatched", "hipblasCsscalStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsscalStridedBatched_64", "hipblasCsscalStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCsscal_64", "hipblasCsscal_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCswap", "hipblasCswap_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCswapBatched", "hipblasCswapBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCswapBatched_64", "hipblasCswapBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCswapStridedBatched", "hipblasCswapStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCswapStridedBatched_64", "hipblasCswapStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasCswap_64", "hipblasCswap_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymm", "hipblasCsymm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymmBatched", "hipblasCsymmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsymmBatched_64", "hipblasCsymmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymmStridedBatched", "hipblasCsymmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsymmStridedBatched_64", "hipblasCsymmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsymm_64", "hipblasCsymm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymv", "hipblasCsymv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymvBatched", "hipblasCsymvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsymvBatched_64", "hipblasCsymvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsymvStridedBatched", "hipblasCsymvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsymvStridedBatched_64", "hipblasCsymvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsymv_64", "hipblasCsymv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr", "hipblasCsyr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2", "hipblasCsyr2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2Batched", "hipblasCsyr2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2Batched_64", "hipblasCsyr2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2StridedBatched", "hipblasCsyr2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2StridedBatched_64", "hipblasCsyr2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2_64", "hipblasCsyr2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2k", "hipblasCsyr2k_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2kBatched", "hipblasCsyr2kBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2kBatched_64", "hipblasCsyr2kBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyr2kStridedBatched", "hipblasCsyr2kStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2kStridedBatched_64", "hipblasCsyr2kStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr2k_64", "hipblasCsyr2k_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrBatched", "hipblasCsyrBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrBatched_64", "hipblasCsyrBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrStridedBatched", "hipblasCsyrStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrStridedBatched_64", "hipblasCsyrStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCsyr_64", "hipblasCsyr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrk", "hipblasCsyrk_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrkBatched", "hipblasCsyrkBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrkBatched_64", "hipblasCsyrkBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrkStridedBatched", "hipblasCsyrkStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrkStridedBatched_64", "hipblasCsyrkStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrk_64", "hipblasCsyrk_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrkx", "hipblasCsyrkx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrkxBatched", "hipblasCsyrkxBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrkxBatched_64", "hipblasCsyrkxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCsyrkxStridedBatched", "hipblasCsyrkxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrkxStridedBatched_64", "hipblasCsyrkxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCsyrkx_64", "hipblasCsyrkx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbmv", "hipblasCtbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbmvBatched", "hipblasCtbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbmvBatched_64", "hipblasCtbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbmvStridedBatched", "hipblasCtbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbmvStridedBatched_64", "hipblasCtbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbmv_64", "hipblasCtbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbsv", "hipblasCtbsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbsvBatched", "hipblasCtbsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbsvBatched_64", "hipblasCtbsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtbsvStridedBatched", "hipblasCtbsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbsvStridedBatched_64", "hipblasCtbsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtbsv_64", "hipblasCtbsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpmv", "hipblasCtpmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpmvBatched", "hipblasCtpmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpmvBatched_64", "hipblasCtpmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpmvStridedBatched", "hipblasCtpmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpmvStridedBatched_64", "hipblasCtpmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpmv_64", "hipblasCtpmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpsv", "hipblasCtpsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpsvBatched", "hipblasCtpsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpsvBatched_64", "hipblasCtpsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtpsvStridedBatched", "hipblasCtpsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpsvStridedBatched_64", "hipblasCtpsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtpsv_64", "hipblasCtpsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmm", "hipblasCtrmm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmmBatched", "hipblasCtrmmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmmBatched_64", "hipblasCtrmmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmmStridedBatched", "hipblasCtrmmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmmStridedBatched_64", "hipblasCtrmmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmm_64", "hipblasCtrmm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmv", "hipblasCtrmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmvBatched", "hipblasCtrmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmvBatched_64", "hipblasCtrmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrmvStridedBatched", "hipblasCtrmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmvStridedBatched_64", "hipblasCtrmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrmv_64", "hipblasCtrmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsm", "hipblasCtrsm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsmBatched", "hipblasCtrsmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsmBatched_64", "hipblasCtrsmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsmStridedBatched", "hipblasCtrsmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsmStridedBatched_64", "hipblasCtrsmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsm_64", "hipblasCtrsm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsv", "hipblasCtrsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsvBatched", "hipblasCtrsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsvBatched_64", "hipblasCtrsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrsvStridedBatched", "hipblasCtrsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsvStridedBatched_64", "hipblasCtrsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasCtrsv_64", "hipblasCtrsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrtri", "hipblasCtrtri_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrtriBatched", "hipblasCtrtriBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasCtrtriStridedBatched", "hipblasCtrtriStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotBatchedEx", "hipblasDotBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotBatchedEx_64", "hipblasDotBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotEx", "hipblasDotEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotEx_64", "hipblasDotEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotStridedBatchedEx", "hipblasDotStridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotStridedBatchedEx_64", "hipblasDotStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotcBatchedEx", "hipblasDotcBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotcBatchedEx_64", "hipblasDotcBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotcEx", "hipblasDotcEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotcEx_64", "hipblasDotcEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDotcStridedBatchedEx", "hipblasDotcStridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasDotcStridedBatchedEx_64", "hipblasDotcStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDzasum", "hipblasDzasum_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDzasumBatched", "hipblasDzasumBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDzasumBatched_64", "hipblasDzasumBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDzasumStridedBatched", "hipblasDzasumStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDzasumStridedBatched_64", "hipblasDzasumStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDzasum_64", "hipblasDzasum_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDznrm2", "hipblasDznrm2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDznrm2Batched", "hipblasDznrm2Batched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDznrm2Batched_64", "hipblasDznrm2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasDznrm2StridedBatched", "hipblasDznrm2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDznrm2StridedBatched_64", "hipblasDznrm2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasDznrm2_64", "hipblasDznrm2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmBatchedEx", "hipblasGemmBatchedEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmBatchedExWithFlags", "hipblasGemmBatchedExWithFlags_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmBatchedExWithFlags_64", "hipblasGemmBatchedExWithFlags_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmBatchedEx_64", "hipblasGemmBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmEx", "hipblasGemmEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmExWithFlags", "hipblasGemmExWithFlags_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmExWithFlags_64", "hipblasGemmExWithFlags_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmEx_64", "hipblasGemmEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmStridedBatchedEx", "hipblasGemmStridedBatchedEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasGemmStridedBatchedExWithFlags", "hipblasGemmStridedBatchedExWithFlags_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmStridedBatchedExWithFlags_64", "hipblasGemmStridedBatchedExWithFlags_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasGemmStridedBatchedEx_64", "hipblasGemmStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcamax", "hipblasIcamax_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcamaxBatched", "hipblasIcamaxBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcamaxBatched_64", "hipblasIcamaxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcamaxStridedBatched", "hipblasIcamaxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcamaxStridedBatched_64", "hipblasIcamaxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcamax_64", "hipblasIcamax_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcamin", "hipblasIcamin_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcaminBatched", "hipblasIcaminBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcaminBatched_64", "hipblasIcaminBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIcaminStridedBatched", "hipblasIcaminStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcaminStridedBatched_64", "hipblasIcaminStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIcamin_64", "hipblasIcamin_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzamax", "hipblasIzamax_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzamaxBatched", "hipblasIzamaxBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzamaxBatched_64", "hipblasIzamaxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzamaxStridedBatched", "hipblasIzamaxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzamaxStridedBatched_64", "hipblasIzamaxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzamax_64", "hipblasIzamax_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzamin", "hipblasIzamin_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzaminBatched", "hipblasIzaminBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzaminBatched_64", "hipblasIzaminBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasIzaminStridedBatched", "hipblasIzaminStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzaminStridedBatched_64", "hipblasIzaminStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasIzamin_64", "hipblasIzamin_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasNrm2BatchedEx", "hipblasNrm2BatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasNrm2BatchedEx_64", "hipblasNrm2BatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasNrm2Ex", "hipblasNrm2Ex_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasNrm2Ex_64", "hipblasNrm2Ex_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasNrm2StridedBatchedEx", "hipblasNrm2StridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasNrm2StridedBatchedEx_64", "hipblasNrm2StridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasRotBatchedEx", "hipblasRotBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasRotBatchedEx_64", "hipblasRotBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasRotEx", "hipblasRotEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasRotEx_64", "hipblasRotEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasRotStridedBatchedEx", "hipblasRotStridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasRotStridedBatchedEx_64", "hipblasRotStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScalBatchedEx", "hipblasScalBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasScalBatchedEx_64", "hipblasScalBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScalEx", "hipblasScalEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasScalEx_64", "hipblasScalEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScalStridedBatchedEx", "hipblasScalStridedBatchedEx_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasScalStridedBatchedEx_64", "hipblasScalStridedBatchedEx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScasum", "hipblasScasum_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScasumBatched", "hipblasScasumBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScasumBatched_64", "hipblasScasumBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScasumStridedBatched", "hipblasScasumStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScasumStridedBatched_64", "hipblasScasumStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScasum_64", "hipblasScasum_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScnrm2", "hipblasScnrm2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScnrm2Batched", "hipblasScnrm2Batched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScnrm2Batched_64", "hipblasScnrm2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasScnrm2StridedBatched", "hipblasScnrm2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScnrm2StridedBatched_64", "hipblasScnrm2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasScnrm2_64", "hipblasScnrm2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasTrsmBatchedEx", "hipblasTrsmBatchedEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasTrsmEx", "hipblasTrsmEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasTrsmStridedBatchedEx", "hipblasTrsmStridedBatchedEx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZaxpy", "hipblasZaxpy_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZaxpyBatched", "hipblasZaxpyBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZaxpyBatched_64", "hipblasZaxpyBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZaxpyStridedBatched", "hipblasZaxpyStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZaxpyStridedBatched_64", "hipblasZaxpyStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZaxpy_64", "hipblasZaxpy_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZcopy", "hipblasZcopy_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZcopyBatched", "hipblasZcopyBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZcopyBatched_64", "hipblasZcopyBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZcopyStridedBatched", "hipblasZcopyStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZcopyStridedBatched_64", "hipblasZcopyStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZcopy_64", "hipblasZcopy_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdgmm", "hipblasZdgmm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdgmmBatched", "hipblasZdgmmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZdgmmBatched_64", "hipblasZdgmmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdgmmStridedBatched", "hipblasZdgmmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZdgmmStridedBatched_64", "hipblasZdgmmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZdgmm_64", "hipblasZdgmm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotc", "hipblasZdotc_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotcBatched", "hipblasZdotcBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotcBatched_64", "hipblasZdotcBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotcStridedBatched", "hipblasZdotcStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotcStridedBatched_64", "hipblasZdotcStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotc_64", "hipblasZdotc_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotu", "hipblasZdotu_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotuBatched", "hipblasZdotuBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotuBatched_64", "hipblasZdotuBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdotuStridedBatched", "hipblasZdotuStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotuStridedBatched_64", "hipblasZdotuStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdotu_64", "hipblasZdotu_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdrot", "hipblasZdrot_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdrotBatched", "hipblasZdrotBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdrotBatched_64", "hipblasZdrotBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdrotStridedBatched", "hipblasZdrotStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdrotStridedBatched_64", "hipblasZdrotStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdrot_64", "hipblasZdrot_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdscal", "hipblasZdscal_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdscalBatched", "hipblasZdscalBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdscalBatched_64", "hipblasZdscalBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZdscalStridedBatched", "hipblasZdscalStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdscalStridedBatched_64", "hipblasZdscalStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZdscal_64", "hipblasZdscal_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgbmv", "hipblasZgbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgbmvBatched", "hipblasZgbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgbmvBatched_64", "hipblasZgbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgbmvStridedBatched", "hipblasZgbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgbmvStridedBatched_64", "hipblasZgbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgbmv_64", "hipblasZgbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeam", "hipblasZgeam_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeamBatched", "hipblasZgeamBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgeamBatched_64", "hipblasZgeamBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeamStridedBatched", "hipblasZgeamStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgeamStridedBatched_64", "hipblasZgeamStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgeam_64", "hipblasZgeam_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgels", "hipblasZgels_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgelsBatched", "hipblasZgelsBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgelsStridedBatched", "hipblasZgelsStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemm", "hipblasZgemm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemmBatched", "hipblasZgemmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgemmBatched_64", "hipblasZgemmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemmStridedBatched", "hipblasZgemmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgemmStridedBatched_64", "hipblasZgemmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZgemm_64", "hipblasZgemm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemv", "hipblasZgemv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemvBatched", "hipblasZgemvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgemvBatched_64", "hipblasZgemvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgemvStridedBatched", "hipblasZgemvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgemvStridedBatched_64", "hipblasZgemvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgemv_64", "hipblasZgemv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeqrf", "hipblasZgeqrf_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeqrfBatched", "hipblasZgeqrfBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeqrfStridedBatched", "hipblasZgeqrfStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgerc", "hipblasZgerc_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgercBatched", "hipblasZgercBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgercBatched_64", "hipblasZgercBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgercStridedBatched", "hipblasZgercStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgercStridedBatched_64", "hipblasZgercStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgerc_64", "hipblasZgerc_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeru", "hipblasZgeru_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeruBatched", "hipblasZgeruBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgeruBatched_64", "hipblasZgeruBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgeruStridedBatched", "hipblasZgeruStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgeruStridedBatched_64", "hipblasZgeruStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZgeru_64", "hipblasZgeru_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrf", "hipblasZgetrf_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrfBatched", "hipblasZgetrfBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrfStridedBatched", "hipblasZgetrfStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetriBatched", "hipblasZgetriBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrs", "hipblasZgetrs_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrsBatched", "hipblasZgetrsBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZgetrsStridedBatched", "hipblasZgetrsStridedBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhbmv", "hipblasZhbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhbmvBatched", "hipblasZhbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhbmvBatched_64", "hipblasZhbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhbmvStridedBatched", "hipblasZhbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhbmvStridedBatched_64", "hipblasZhbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhbmv_64", "hipblasZhbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemm", "hipblasZhemm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemmBatched", "hipblasZhemmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZhemmBatched_64", "hipblasZhemmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemmStridedBatched", "hipblasZhemmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZhemmStridedBatched_64", "hipblasZhemmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZhemm_64", "hipblasZhemm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemv", "hipblasZhemv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemvBatched", "hipblasZhemvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhemvBatched_64", "hipblasZhemvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhemvStridedBatched", "hipblasZhemvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhemvStridedBatched_64", "hipblasZhemvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhemv_64", "hipblasZhemv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher", "hipblasZher_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2", "hipblasZher2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2Batched", "hipblasZher2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZher2Batched_64", "hipblasZher2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2StridedBatched", "hipblasZher2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZher2StridedBatched_64", "hipblasZher2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZher2_64", "hipblasZher2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2k", "hipblasZher2k_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2kBatched", "hipblasZher2kBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZher2kBatched_64", "hipblasZher2kBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZher2kStridedBatched", "hipblasZher2kStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZher2kStridedBatched_64", "hipblasZher2kStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZher2k_64", "hipblasZher2k_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherBatched", "hipblasZherBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZherBatched_64", "hipblasZherBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherStridedBatched", "hipblasZherStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZherStridedBatched_64", "hipblasZherStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZher_64", "hipblasZher_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherk", "hipblasZherk_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherkBatched", "hipblasZherkBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherkBatched_64", "hipblasZherkBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherkStridedBatched", "hipblasZherkStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherkStridedBatched_64", "hipblasZherkStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherk_64", "hipblasZherk_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherkx", "hipblasZherkx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherkxBatched", "hipblasZherkxBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherkxBatched_64", "hipblasZherkxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZherkxStridedBatched", "hipblasZherkxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherkxStridedBatched_64", "hipblasZherkxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZherkx_64", "hipblasZherkx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpmv", "hipblasZhpmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpmvBatched", "hipblasZhpmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpmvBatched_64", "hipblasZhpmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpmvStridedBatched", "hipblasZhpmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpmvStridedBatched_64", "hipblasZhpmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpmv_64", "hipblasZhpmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpr", "hipblasZhpr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpr2", "hipblasZhpr2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpr2Batched", "hipblasZhpr2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpr2Batched_64", "hipblasZhpr2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhpr2StridedBatched", "hipblasZhpr2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpr2StridedBatched_64", "hipblasZhpr2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpr2_64", "hipblasZhpr2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhprBatched", "hipblasZhprBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhprBatched_64", "hipblasZhprBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZhprStridedBatched", "hipblasZhprStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhprStridedBatched_64", "hipblasZhprStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZhpr_64", "hipblasZhpr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrot", "hipblasZrot_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrotBatched", "hipblasZrotBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrotBatched_64", "hipblasZrotBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrotStridedBatched", "hipblasZrotStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrotStridedBatched_64", "hipblasZrotStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrot_64", "hipblasZrot_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrotg", "hipblasZrotg_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrotgBatched", "hipblasZrotgBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrotgBatched_64", "hipblasZrotgBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZrotgStridedBatched", "hipblasZrotgStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrotgStridedBatched_64", "hipblasZrotgStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZrotg_64", "hipblasZrotg_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZscal", "hipblasZscal_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZscalBatched", "hipblasZscalBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZscalBatched_64", "hipblasZscalBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZscalStridedBatched", "hipblasZscalStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZscalStridedBatched_64", "hipblasZscalStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZscal_64", "hipblasZscal_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZspr", "hipblasZspr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsprBatched", "hipblasZsprBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsprBatched_64", "hipblasZsprBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsprStridedBatched", "hipblasZsprStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsprStridedBatched_64", "hipblasZsprStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZspr_64", "hipblasZspr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZswap", "hipblasZswap_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZswapBatched", "hipblasZswapBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZswapBatched_64", "hipblasZswapBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZswapStridedBatched", "hipblasZswapStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZswapStridedBatched_64", "hipblasZswapStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.1.5", not(rocm_since = "7.0.2")))]
        ("hipblasZswap_64", "hipblasZswap_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymm", "hipblasZsymm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymmBatched", "hipblasZsymmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsymmBatched_64", "hipblasZsymmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymmStridedBatched", "hipblasZsymmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsymmStridedBatched_64", "hipblasZsymmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsymm_64", "hipblasZsymm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymv", "hipblasZsymv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymvBatched", "hipblasZsymvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsymvBatched_64", "hipblasZsymvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsymvStridedBatched", "hipblasZsymvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsymvStridedBatched_64", "hipblasZsymvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsymv_64", "hipblasZsymv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr", "hipblasZsyr_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2", "hipblasZsyr2_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2Batched", "hipblasZsyr2Batched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2Batched_64", "hipblasZsyr2Batched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2StridedBatched", "hipblasZsyr2StridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2StridedBatched_64", "hipblasZsyr2StridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2_64", "hipblasZsyr2_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2k", "hipblasZsyr2k_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2kBatched", "hipblasZsyr2kBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2kBatched_64", "hipblasZsyr2kBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyr2kStridedBatched", "hipblasZsyr2kStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2kStridedBatched_64", "hipblasZsyr2kStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr2k_64", "hipblasZsyr2k_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrBatched", "hipblasZsyrBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrBatched_64", "hipblasZsyrBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrStridedBatched", "hipblasZsyrStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrStridedBatched_64", "hipblasZsyrStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZsyr_64", "hipblasZsyr_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrk", "hipblasZsyrk_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrkBatched", "hipblasZsyrkBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrkBatched_64", "hipblasZsyrkBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrkStridedBatched", "hipblasZsyrkStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrkStridedBatched_64", "hipblasZsyrkStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrk_64", "hipblasZsyrk_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrkx", "hipblasZsyrkx_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrkxBatched", "hipblasZsyrkxBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrkxBatched_64", "hipblasZsyrkxBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZsyrkxStridedBatched", "hipblasZsyrkxStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrkxStridedBatched_64", "hipblasZsyrkxStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZsyrkx_64", "hipblasZsyrkx_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbmv", "hipblasZtbmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbmvBatched", "hipblasZtbmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbmvBatched_64", "hipblasZtbmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbmvStridedBatched", "hipblasZtbmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbmvStridedBatched_64", "hipblasZtbmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbmv_64", "hipblasZtbmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbsv", "hipblasZtbsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbsvBatched", "hipblasZtbsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbsvBatched_64", "hipblasZtbsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtbsvStridedBatched", "hipblasZtbsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbsvStridedBatched_64", "hipblasZtbsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtbsv_64", "hipblasZtbsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpmv", "hipblasZtpmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpmvBatched", "hipblasZtpmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpmvBatched_64", "hipblasZtpmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpmvStridedBatched", "hipblasZtpmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpmvStridedBatched_64", "hipblasZtpmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpmv_64", "hipblasZtpmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpsv", "hipblasZtpsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpsvBatched", "hipblasZtpsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpsvBatched_64", "hipblasZtpsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtpsvStridedBatched", "hipblasZtpsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpsvStridedBatched_64", "hipblasZtpsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtpsv_64", "hipblasZtpsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmm", "hipblasZtrmm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmmBatched", "hipblasZtrmmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmmBatched_64", "hipblasZtrmmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmmStridedBatched", "hipblasZtrmmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmmStridedBatched_64", "hipblasZtrmmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmm_64", "hipblasZtrmm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmv", "hipblasZtrmv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmvBatched", "hipblasZtrmvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmvBatched_64", "hipblasZtrmvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrmvStridedBatched", "hipblasZtrmvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmvStridedBatched_64", "hipblasZtrmvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrmv_64", "hipblasZtrmv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsm", "hipblasZtrsm_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsmBatched", "hipblasZtrsmBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsmBatched_64", "hipblasZtrsmBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsmStridedBatched", "hipblasZtrsmStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsmStridedBatched_64", "hipblasZtrsmStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.3.3", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsm_64", "hipblasZtrsm_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsv", "hipblasZtrsv_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsvBatched", "hipblasZtrsvBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsvBatched_64", "hipblasZtrsvBatched_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrsvStridedBatched", "hipblasZtrsvStridedBatched_v2"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsvStridedBatched_64", "hipblasZtrsvStridedBatched_v2_64"),
        #[cfg(all(rocm_since = "6.2.4", not(rocm_since = "7.0.2")))]
        ("hipblasZtrsv_64", "hipblasZtrsv_v2_64"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrtri", "hipblasZtrtri_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrtriBatched", "hipblasZtrtriBatched_v2"),
        #[cfg(not(rocm_since = "7.0.2"))]
        ("hipblasZtrtriStridedBatched", "hipblasZtrtriStridedBatched_v2"),
    ],
};

const NAMES: &[&str] = &[
    "hipblasAxpyBatchedEx_v2",
    "hipblasAxpyEx_v2",
    "hipblasAxpyStridedBatchedEx_v2",
    "hipblasCaxpyBatched_v2",
    "hipblasCaxpyStridedBatched_v2",
    "hipblasCaxpy_v2",
    "hipblasCcopyBatched_v2",
    "hipblasCcopyStridedBatched_v2",
    "hipblasCcopy_v2",
    "hipblasCdgmmBatched_v2",
    "hipblasCdgmmStridedBatched_v2",
    "hipblasCdgmm_v2",
    "hipblasCdotcBatched_v2",
    "hipblasCdotcStridedBatched_v2",
    "hipblasCdotc_v2",
    "hipblasCdotuBatched_v2",
    "hipblasCdotuStridedBatched_v2",
    "hipblasCdotu_v2",
    "hipblasCgbmvBatched_v2",
    "hipblasCgbmvStridedBatched_v2",
    "hipblasCgbmv_v2",
    "hipblasCgeamBatched_v2",
    "hipblasCgeamStridedBatched_v2",
    "hipblasCgeam_v2",
    "hipblasCgelsBatched_v2",
    "hipblasCgelsStridedBatched_v2",
    "hipblasCgels_v2",
    "hipblasCgemmBatched_v2",
    "hipblasCgemmStridedBatched_v2",
    "hipblasCgemm_v2",
    "hipblasCgemvBatched_v2",
    "hipblasCgemvStridedBatched_v2",
    "hipblasCgemv_v2",
    "hipblasCgeqrfBatched_v2",
    "hipblasCgeqrfStridedBatched_v2",
    "hipblasCgeqrf_v2",
    "hipblasCgercBatched_v2",
    "hipblasCgercStridedBatched_v2",
    "hipblasCgerc_v2",
    "hipblasCgeruBatched_v2",
    "hipblasCgeruStridedBatched_v2",
    "hipblasCgeru_v2",
    "hipblasCgetrfBatched_v2",
    "hipblasCgetrfStridedBatched_v2",
    "hipblasCgetrf_v2",
    "hipblasCgetriBatched_v2",
    "hipblasCgetrsBatched_v2",
    "hipblasCgetrsStridedBatched_v2",
    "hipblasCgetrs_v2",
    "hipblasChbmvBatched_v2",
    "hipblasChbmvStridedBatched_v2",
    "hipblasChbmv_v2",
    "hipblasChemmBatched_v2",
    "hipblasChemmStridedBatched_v2",
    "hipblasChemm_v2",
    "hipblasChemvBatched_v2",
    "hipblasChemvStridedBatched_v2",
    "hipblasChemv_v2",
    "hipblasCher2Batched_v2",
    "hipblasCher2StridedBatched_v2",
    "hipblasCher2_v2",
    "hipblasCher2kBatched_v2",
    "hipblasCher2kStridedBatched_v2",
    "hipblasCher2k_v2",
    "hipblasCherBatched_v2",
    "hipblasCherStridedBatched_v2",
    "hipblasCher_v2",
    "hipblasCherkBatched_v2",
    "hipblasCherkStridedBatched_v2",
    "hipblasCherk_v2",
    "hipblasCherkxBatched_v2",
    "hipblasCherkxStridedBatched_v2",
    "hipblasCherkx_v2",
    "hipblasChpmvBatched_v2",
    "hipblasChpmvStridedBatched_v2",
    "hipblasChpmv_v2",
    "hipblasChpr2Batched_v2",
    "hipblasChpr2StridedBatched_v2",
    "hipblasChpr2_v2",
    "hipblasChprBatched_v2",
    "hipblasChprStridedBatched_v2",
    "hipblasChpr_v2",
    "hipblasCrotBatched_v2",
    "hipblasCrotStridedBatched_v2",
    "hipblasCrot_v2",
    "hipblasCrotgBatched_v2",
    "hipblasCrotgStridedBatched_v2",
    "hipblasCrotg_v2",
    "hipblasCscalBatched_v2",
    "hipblasCscalStridedBatched_v2",
    "hipblasCscal_v2",
    "hipblasCsprBatched_v2",
    "hipblasCsprStridedBatched_v2",
    "hipblasCspr_v2",
    "hipblasCsrotBatched_v2",
    "hipblasCsrotStridedBatched_v2",
    "hipblasCsrot_v2",
    "hipblasCsscalBatched_v2",
    "hipblasCsscalStridedBatched_v2",
    "hipblasCsscal_v2",
    "hipblasCswapBatched_v2",
    "hipblasCswapStridedBatched_v2",
    "hipblasCswap_v2",
    "hipblasCsymmBatched_v2",
    "hipblasCsymmStridedBatched_v2",
    "hipblasCsymm_v2",
    "hipblasCsymvBatched_v2",
    "hipblasCsymvStridedBatched_v2",
    "hipblasCsymv_v2",
    "hipblasCsyr2Batched_v2",
    "hipblasCsyr2StridedBatched_v2",
    "hipblasCsyr2_v2",
    "hipblasCsyr2kBatched_v2",
    "hipblasCsyr2kStridedBatched_v2",
    "hipblasCsyr2k_v2",
    "hipblasCsyrBatched_v2",
    "hipblasCsyrStridedBatched_v2",
    "hipblasCsyr_v2",
    "hipblasCsyrkBatched_v2",
    "hipblasCsyrkStridedBatched_v2",
    "hipblasCsyrk_v2",
    "hipblasCsyrkxBatched_v2",
    "hipblasCsyrkxStridedBatched_v2",
    "hipblasCsyrkx_v2",
    "hipblasCtbmvBatched_v2",
    "hipblasCtbmvStridedBatched_v2",
    "hipblasCtbmv_v2",
    "hipblasCtbsvBatched_v2",
    "hipblasCtbsvStridedBatched_v2",
    "hipblasCtbsv_v2",
    "hipblasCtpmvBatched_v2",
    "hipblasCtpmvStridedBatched_v2",
    "hipblasCtpmv_v2",
    "hipblasCtpsvBatched_v2",
    "hipblasCtpsvStridedBatched_v2",
    "hipblasCtpsv_v2",
    "hipblasCtrmmBatched_v2",
    "hipblasCtrmmStridedBatched_v2",
    "hipblasCtrmm_v2",
    "hipblasCtrmvBatched_v2",
    "hipblasCtrmvStridedBatched_v2",
    "hipblasCtrmv_v2",
    "hipblasCtrsmBatched_v2",
    "hipblasCtrsmStridedBatched_v2",
    "hipblasCtrsm_v2",
    "hipblasCtrsvBatched_v2",
    "hipblasCtrsvStridedBatched_v2",
    "hipblasCtrsv_v2",
    "hipblasCtrtriBatched_v2",
    "hipblasCtrtriStridedBatched_v2",
    "hipblasCtrtri_v2",
    "hipblasDotBatchedEx_v2",
    "hipblasDotEx_v2",
    "hipblasDotStridedBatchedEx_v2",
    "hipblasDotcBatchedEx_v2",
    "hipblasDotcEx_v2",
    "hipblasDotcStridedBatchedEx_v2",
    "hipblasDzasumBatched_v2",
    "hipblasDzasumStridedBatched_v2",
    "hipblasDzasum_v2",
    "hipblasDznrm2Batched_v2",
    "hipblasDznrm2StridedBatched_v2",
    "hipblasDznrm2_v2",
    "hipblasGemmBatchedExWithFlags_v2",
    "hipblasGemmBatchedEx_v2",
    "hipblasGemmExWithFlags_v2",
    "hipblasGemmEx_v2",
    "hipblasGemmStridedBatchedExWithFlags_v2",
    "hipblasGemmStridedBatchedEx_v2",
    "hipblasIcamaxBatched_v2",
    "hipblasIcamaxStridedBatched_v2",
    "hipblasIcamax_v2",
    "hipblasIcaminBatched_v2",
    "hipblasIcaminStridedBatched_v2",
    "hipblasIcamin_v2",
    "hipblasIzamaxBatched_v2",
    "hipblasIzamaxStridedBatched_v2",
    "hipblasIzamax_v2",
    "hipblasIzaminBatched_v2",
    "hipblasIzaminStridedBatched_v2",
    "hipblasIzamin_v2",
    "hipblasNrm2BatchedEx_v2",
    "hipblasNrm2Ex_v2",
    "hipblasNrm2StridedBatchedEx_v2",
    "hipblasRotBatchedEx_v2",
    "hipblasRotEx_v2",
    "hipblasRotStridedBatchedEx_v2",
    "hipblasScalBatchedEx_v2",
    "hipblasScalEx_v2",
    "hipblasScalStridedBatchedEx_v2",
    "hipblasScasumBatched_v2",
    "hipblasScasumStridedBatched_v2",
    "hipblasScasum_v2",
    "hipblasScnrm2Batched_v2",
    "hipblasScnrm2StridedBatched_v2",
    "hipblasScnrm2_v2",
    "hipblasTrsmBatchedEx_v2",
    "hipblasTrsmEx_v2",
    "hipblasTrsmStridedBatchedEx_v2",
    "hipblasZaxpyBatched_v2",
    "hipblasZaxpyStridedBatched_v2",
    "hipblasZaxpy_v2",
    "hipblasZcopyBatched_v2",
    "hipblasZcopyStridedBatched_v2",
    "hipblasZcopy_v2",
    "hipblasZdgmmBatched_v2",
    "hipblasZdgmmStridedBatched_v2",
    "hipblasZdgmm_v2",
    "hipblasZdotcBatched_v2",
    "hipblasZdotcStridedBatched_v2",
    "hipblasZdotc_v2",
    "hipblasZdotuBatched_v2",
    "hipblasZdotuStridedBatched_v2",
    "hipblasZdotu_v2",
    "hipblasZdrotBatched_v2",
    "hipblasZdrotStridedBatched_v2",
    "hipblasZdrot_v2",
    "hipblasZdscalBatched_v2",
    "hipblasZdscalStridedBatched_v2",
    "hipblasZdscal_v2",
    "hipblasZgbmvBatched_v2",
    "hipblasZgbmvStridedBatched_v2",
    "hipblasZgbmv_v2",
    "hipblasZgeamBatched_v2",
    "hipblasZgeamStridedBatched_v2",
    "hipblasZgeam_v2",
    "hipblasZgelsBatched_v2",
    "hipblasZgelsStridedBatched_v2",
    "hipblasZgels_v2",
    "hipblasZgemmBatched_v2",
    "hipblasZgemmStridedBatched_v2",
    "hipblasZgemm_v2",
    "hipblasZgemvBatched_v2",
    "hipblasZgemvStridedBatched_v2",
    "hipblasZgemv_v2",
    "hipblasZgeqrfBatched_v2",
    "hipblasZgeqrfStridedBatched_v2",
    "hipblasZgeqrf_v2",
    "hipblasZgercBatched_v2",
    "hipblasZgercStridedBatched_v2",
    "hipblasZgerc_v2",
    "hipblasZgeruBatched_v2",
    "hipblasZgeruStridedBatched_v2",
    "hipblasZgeru_v2",
    "hipblasZgetrfBatched_v2",
    "hipblasZgetrfStridedBatched_v2",
    "hipblasZgetrf_v2",
    "hipblasZgetriBatched_v2",
    "hipblasZgetrsBatched_v2",
    "hipblasZgetrsStridedBatched_v2",
    "hipblasZgetrs_v2",
    "hipblasZhbmvBatched_v2",
    "hipblasZhbmvStridedBatched_v2",
    "hipblasZhbmv_v2",
    "hipblasZhemmBatched_v2",
    "hipblasZhemmStridedBatched_v2",
    "hipblasZhemm_v2",
    "hipblasZhemvBatched_v2",
    "hipblasZhemvStridedBatched_v2",
    "hipblasZhemv_v2",
    "hipblasZher2Batched_v2",
    "hipblasZher2StridedBatched_v2",
    "hipblasZher2_v2",
    "hipblasZher2kBatched_v2",
    "hipblasZher2kStridedBatched_v2",
    "hipblasZher2k_v2",
    "hipblasZherBatched_v2",
    "hipblasZherStridedBatched_v2",
    "hipblasZher_v2",
    "hipblasZherkBatched_v2",
    "hipblasZherkStridedBatched_v2",
    "hipblasZherk_v2",
    "hipblasZherkxBatched_v2",
    "hipblasZherkxStridedBatched_v2",
    "hipblasZherkx_v2",
    "hipblasZhpmvBatched_v2",
    "hipblasZhpmvStridedBatched_v2",
    "hipblasZhpmv_v2",
    "hipblasZhpr2Batched_v2",
    "hipblasZhpr2StridedBatched_v2",
    "hipblasZhpr2_v2",
    "hipblasZhprBatched_v2",
    "hipblasZhprStridedBatched_v2",
    "hipblasZhpr_v2",
    "hipblasZrotBatched_v2",
    "hipblasZrotStridedBatched_v2",
    "hipblasZrot_v2",
    "hipblasZrotgBatched_v2",
    "hipblasZrotgStridedBatched_v2",
    "hipblasZrotg_v2",
    "hipblasZscalBatched_v2",
    "hipblasZscalStridedBatched_v2",
    "hipblasZscal_v2",
    "hipblasZsprBatched_v2",
    "hipblasZsprStridedBatched_v2",
    "hipblasZspr_v2",
    "hipblasZswapBatched_v2",
    "hipblasZswapStridedBatched_v2",
    "hipblasZswap_v2",
    "hipblasZsymmBatched_v2",
    "hipblasZsymmStridedBatched_v2",
    "hipblasZsymm_v2",
    "hipblasZsymvBatched_v2",
    "hipblasZsymvStridedBatched_v2",
    "hipblasZsymv_v2",
    "hipblasZsyr2Batched_v2",
    "hipblasZsyr2StridedBatched_v2",
    "hipblasZsyr2_v2",
    "hipblasZsyr2kBatched_v2",
    "hipblasZsyr2kStridedBatched_v2",
    "hipblasZsyr2k_v2",
    "hipblasZsyrBatched_v2",
    "hipblasZsyrStridedBatched_v2",
    "hipblasZsyr_v2",
    "hipblasZsyrkBatched_v2",
    "hipblasZsyrkStridedBatched_v2",
    "hipblasZsyrk_v2",
    "hipblasZsyrkxBatched_v2",
    "hipblasZsyrkxStridedBatched_v2",
    "hipblasZsyrkx_v2",
    "hipblasZtbmvBatched_v2",
    "hipblasZtbmvStridedBatched_v2",
    "hipblasZtbmv_v2",
    "hipblasZtbsvBatched_v2",
    "hipblasZtbsvStridedBatched_v2",
    "hipblasZtbsv_v2",
    "hipblasZtpmvBatched_v2",
    "hipblasZtpmvStridedBatched_v2",
    "hipblasZtpmv_v2",
    "hipblasZtpsvBatched_v2",
    "hipblasZtpsvStridedBatched_v2",
    "hipblasZtpsv_v2",
    "hipblasZtrmmBatched_v2",
    "hipblasZtrmmStridedBatched_v2",
    "hipblasZtrmm_v2",
    "hipblasZtrmvBatched_v2",
    "hipblasZtrmvStridedBatched_v2",
    "hipblasZtrmv_v2",
    "hipblasZtrsmBatched_v2",
    "hipblasZtrsmStridedBatched_v2",
    "hipblasZtrsm_v2",
    "hipblasZtrsvBatched_v2",
    "hipblasZtrsvStridedBatched_v2",
    "hipblasZtrsv_v2",
    "hipblasZtrtriBatched_v2",
    "hipblasZtrtriStridedBatched_v2",
    "hipblasZtrtri_v2",
    "hipblasBfdot",
    "hipblasBfdotBatched",
    "hipblasBfdotStridedBatched",
    "hipblasCreate",
    "hipblasDasum",
    "hipblasDasumBatched",
    "hipblasDasumStridedBatched",
    "hipblasDaxpy",
    "hipblasDaxpyBatched",
    "hipblasDaxpyStridedBatched",
    "hipblasDcopy",
    "hipblasDcopyBatched",
    "hipblasDcopyStridedBatched",
    "hipblasDdgmm",
    "hipblasDdgmmBatched",
    "hipblasDdgmmStridedBatched",
    "hipblasDdot",
    "hipblasDdotBatched",
    "hipblasDdotStridedBatched",
    "hipblasDestroy",
    "hipblasDgbmv",
    "hipblasDgbmvBatched",
    "hipblasDgbmvStridedBatched",
    "hipblasDgeam",
    "hipblasDgeamBatched",
    "hipblasDgeamStridedBatched",
    "hipblasDgels",
    "hipblasDgelsBatched",
    "hipblasDgelsStridedBatched",
    "hipblasDgemm",
    "hipblasDgemmBatched",
    "hipblasDgemmStridedBatched",
    "hipblasDgemv",
    "hipblasDgemvBatched",
    "hipblasDgemvStridedBatched",
    "hipblasDgeqrf",
    "hipblasDgeqrfBatched",
    "hipblasDgeqrfStridedBatched",
    "hipblasDger",
    "hipblasDgerBatched",
    "hipblasDgerStridedBatched",
    "hipblasDgetrf",
    "hipblasDgetrfBatched",
    "hipblasDgetrfStridedBatched",
    "hipblasDgetriBatched",
    "hipblasDgetrs",
    "hipblasDgetrsBatched",
    "hipblasDgetrsStridedBatched",
    "hipblasDnrm2",
    "hipblasDnrm2Batched",
    "hipblasDnrm2StridedBatched",
    "hipblasDrot",
    "hipblasDrotBatched",
    "hipblasDrotStridedBatched",
    "hipblasDrotg",
    "hipblasDrotgBatched",
    "hipblasDrotgStridedBatched",
    "hipblasDrotm",
    "hipblasDrotmBatched",
    "hipblasDrotmStridedBatched",
    "hipblasDrotmg",
    "hipblasDrotmgBatched",
    "hipblasDrotmgStridedBatched",
    "hipblasDsbmv",
    "hipblasDsbmvBatched",
    "hipblasDsbmvStridedBatched",
    "hipblasDscal",
    "hipblasDscalBatched",
    "hipblasDscalStridedBatched",
    "hipblasDspmv",
    "hipblasDspmvBatched",
    "hipblasDspmvStridedBatched",
    "hipblasDspr",
    "hipblasDspr2",
    "hipblasDspr2Batched",
    "hipblasDspr2StridedBatched",
    "hipblasDsprBatched",
    "hipblasDsprStridedBatched",
    "hipblasDswap",
    "hipblasDswapBatched",
    "hipblasDswapStridedBatched",
    "hipblasDsymm",
    "hipblasDsymmBatched",
    "hipblasDsymmStridedBatched",
    "hipblasDsymv",
    "hipblasDsymvBatched",
    "hipblasDsymvStridedBatched",
    "hipblasDsyr",
    "hipblasDsyr2",
    "hipblasDsyr2Batched",
    "hipblasDsyr2StridedBatched",
    "hipblasDsyr2k",
    "hipblasDsyr2kBatched",
    "hipblasDsyr2kStridedBatched",
    "hipblasDsyrBatched",
    "hipblasDsyrStridedBatched",
    "hipblasDsyrk",
    "hipblasDsyrkBatched",
    "hipblasDsyrkStridedBatched",
    "hipblasDsyrkx",
    "hipblasDsyrkxBatched",
    "hipblasDsyrkxStridedBatched",
    "hipblasDtbmv",
    "hipblasDtbmvBatched",
    "hipblasDtbmvStridedBatched",
    "hipblasDtbsv",
    "hipblasDtbsvBatched",
    "hipblasDtbsvStridedBatched",
    "hipblasDtpmv",
    "hipblasDtpmvBatched",
    "hipblasDtpmvStridedBatched",
    "hipblasDtpsv",
    "hipblasDtpsvBatched",
    "hipblasDtpsvStridedBatched",
    "hipblasDtrmm",
    "hipblasDtrmmBatched",
    "hipblasDtrmmStridedBatched",
    "hipblasDtrmv",
    "hipblasDtrmvBatched",
    "hipblasDtrmvStridedBatched",
    "hipblasDtrsm",
    "hipblasDtrsmBatched",
    "hipblasDtrsmStridedBatched",
    "hipblasDtrsv",
    "hipblasDtrsvBatched",
    "hipblasDtrsvStridedBatched",
    "hipblasDtrtri",
    "hipblasDtrtriBatched",
    "hipblasDtrtriStridedBatched",
    "hipblasGetAtomicsMode",
    "hipblasGetMatrix",
    "hipblasGetMatrixAsync",
    "hipblasGetPointerMode",
    "hipblasGetStream",
    "hipblasGetVector",
    "hipblasGetVectorAsync",
    "hipblasHaxpy",
    "hipblasHaxpyBatched",
    "hipblasHaxpyStridedBatched",
    "hipblasHdot",
    "hipblasHdotBatched",
    "hipblasHdotStridedBatched",
    "hipblasHgemm",
    "hipblasHgemmBatched",
    "hipblasHgemmStridedBatched",
    "hipblasIdamax",
    "hipblasIdamaxBatched",
    "hipblasIdamaxStridedBatched",
    "hipblasIdamin",
    "hipblasIdaminBatched",
    "hipblasIdaminStridedBatched",
    "hipblasIsamax",
    "hipblasIsamaxBatched",
    "hipblasIsamaxStridedBatched",
    "hipblasIsamin",
    "hipblasIsaminBatched",
    "hipblasIsaminStridedBatched",
    "hipblasSasum",
    "hipblasSasumBatched",
    "hipblasSasumStridedBatched",
    "hipblasSaxpy",
    "hipblasSaxpyBatched",
    "hipblasSaxpyStridedBatched",
    "hipblasScopy",
    "hipblasScopyBatched",
    "hipblasScopyStridedBatched",
    "hipblasSdgmm",
    "hipblasSdgmmBatched",
    "hipblasSdgmmStridedBatched",
    "hipblasSdot",
    "hipblasSdotBatched",
    "hipblasSdotStridedBatched",
    "hipblasSetAtomicsMode",
    "hipblasSetMatrix",
    "hipblasSetMatrixAsync",
    "hipblasSetPointerMode",
    "hipblasSetStream",
    "hipblasSetVector",
    "hipblasSetVectorAsync",
    "hipblasSgbmv",
    "hipblasSgbmvBatched",
    "hipblasSgbmvStridedBatched",
    "hipblasSgeam",
    "hipblasSgeamBatched",
    "hipblasSgeamStridedBatched",
    "hipblasSgels",
    "hipblasSgelsBatched",
    "hipblasSgelsStridedBatched",
    "hipblasSgemm",
    "hipblasSgemmBatched",
    "hipblasSgemmStridedBatched",
    "hipblasSgemv",
    "hipblasSgemvBatched",
    "hipblasSgemvStridedBatched",
    "hipblasSgeqrf",
    "hipblasSgeqrfBatched",
    "hipblasSgeqrfStridedBatched",
    "hipblasSger",
    "hipblasSgerBatched",
    "hipblasSgerStridedBatched",
    "hipblasSgetrf",
    "hipblasSgetrfBatched",
    "hipblasSgetrfStridedBatched",
    "hipblasSgetriBatched",
    "hipblasSgetrs",
    "hipblasSgetrsBatched",
    "hipblasSgetrsStridedBatched",
    "hipblasSnrm2",
    "hipblasSnrm2Batched",
    "hipblasSnrm2StridedBatched",
    "hipblasSrot",
    "hipblasSrotBatched",
    "hipblasSrotStridedBatched",
    "hipblasSrotg",
    "hipblasSrotgBatched",
    "hipblasSrotgStridedBatched",
    "hipblasSrotm",
    "hipblasSrotmBatched",
    "hipblasSrotmStridedBatched",
    "hipblasSrotmg",
    "hipblasSrotmgBatched",
    "hipblasSrotmgStridedBatched",
    "hipblasSsbmv",
    "hipblasSsbmvBatched",
    "hipblasSsbmvStridedBatched",
    "hipblasSscal",
    "hipblasSscalBatched",
    "hipblasSscalStridedBatched",
    "hipblasSspmv",
    "hipblasSspmvBatched",
    "hipblasSspmvStridedBatched",
    "hipblasSspr",
    "hipblasSspr2",
    "hipblasSspr2Batched",
    "hipblasSspr2StridedBatched",
    "hipblasSsprBatched",
    "hipblasSsprStridedBatched",
    "hipblasSswap",
    "hipblasSswapBatched",
    "hipblasSswapStridedBatched",
    "hipblasSsymm",
    "hipblasSsymmBatched",
    "hipblasSsymmStridedBatched",
    "hipblasSsymv",
    "hipblasSsymvBatched",
    "hipblasSsymvStridedBatched",
    "hipblasSsyr",
    "hipblasSsyr2",
    "hipblasSsyr2Batched",
    "hipblasSsyr2StridedBatched",
    "hipblasSsyr2k",
    "hipblasSsyr2kBatched",
    "hipblasSsyr2kStridedBatched",
    "hipblasSsyrBatched",
    "hipblasSsyrStridedBatched",
    "hipblasSsyrk",
    "hipblasSsyrkBatched",
    "hipblasSsyrkStridedBatched",
    "hipblasSsyrkx",
    "hipblasSsyrkxBatched",
    "hipblasSsyrkxStridedBatched",
    "hipblasStatusToString",
    "hipblasStbmv",
    "hipblasStbmvBatched",
    "hipblasStbmvStridedBatched",
    "hipblasStbsv",
    "hipblasStbsvBatched",
    "hipblasStbsvStridedBatched",
    "hipblasStpmv",
    "hipblasStpmvBatched",
    "hipblasStpmvStridedBatched",
    "hipblasStpsv",
    "hipblasStpsvBatched",
    "hipblasStpsvStridedBatched",
    "hipblasStrmm",
    "hipblasStrmmBatched",
    "hipblasStrmmStridedBatched",
    "hipblasStrmv",
    "hipblasStrmvBatched",
    "hipblasStrmvStridedBatched",
    "hipblasStrsm",
    "hipblasStrsmBatched",
    "hipblasStrsmStridedBatched",
    "hipblasStrsv",
    "hipblasStrsvBatched",
    "hipblasStrsvStridedBatched",
    "hipblasStrtri",
    "hipblasStrtriBatched",
    "hipblasStrtriStridedBatched",
    "hipblasCaxpyBatched_v2_64",
    "hipblasCaxpyStridedBatched_v2_64",
    "hipblasCaxpy_v2_64",
    "hipblasCcopyBatched_v2_64",
    "hipblasCcopyStridedBatched_v2_64",
    "hipblasCcopy_v2_64",
    "hipblasCdotcBatched_v2_64",
    "hipblasCdotcStridedBatched_v2_64",
    "hipblasCdotc_v2_64",
    "hipblasCdotuBatched_v2_64",
    "hipblasCdotuStridedBatched_v2_64",
    "hipblasCdotu_v2_64",
    "hipblasCrotBatched_v2_64",
    "hipblasCrotStridedBatched_v2_64",
    "hipblasCrot_v2_64",
    "hipblasCrotgBatched_v2_64",
    "hipblasCrotgStridedBatched_v2_64",
    "hipblasCrotg_v2_64",
    "hipblasCscalBatched_v2_64",
    "hipblasCscalStridedBatched_v2_64",
    "hipblasCscal_v2_64",
    "hipblasCsrotBatched_v2_64",
    "hipblasCsrotStridedBatched_v2_64",
    "hipblasCsrot_v2_64",
    "hipblasCsscalBatched_v2_64",
    "hipblasCsscalStridedBatched_v2_64",
    "hipblasCsscal_v2_64",
    "hipblasCswapBatched_v2_64",
    "hipblasCswapStridedBatched_v2_64",
    "hipblasCswap_v2_64",
    "hipblasDzasumBatched_v2_64",
    "hipblasDzasumStridedBatched_v2_64",
    "hipblasDzasum_v2_64",
    "hipblasDznrm2Batched_v2_64",
    "hipblasDznrm2StridedBatched_v2_64",
    "hipblasDznrm2_v2_64",
    "hipblasIcamaxBatched_v2_64",
    "hipblasIcamaxStridedBatched_v2_64",
    "hipblasIcamax_v2_64",
    "hipblasIcaminBatched_v2_64",
    "hipblasIcaminStridedBatched_v2_64",
    "hipblasIcamin_v2_64",
    "hipblasIzamaxBatched_v2_64",
    "hipblasIzamaxStridedBatched_v2_64",
    "hipblasIzamax_v2_64",
    "hipblasIzaminBatched_v2_64",
    "hipblasIzaminStridedBatched_v2_64",
    "hipblasIzamin_v2_64",
    "hipblasScasumBatched_v2_64",
    "hipblasScasumStridedBatched_v2_64",
    "hipblasScasum_v2_64",
    "hipblasScnrm2Batched_v2_64",
    "hipblasScnrm2StridedBatched_v2_64",
    "hipblasScnrm2_v2_64",
    "hipblasZaxpyBatched_v2_64",
    "hipblasZaxpyStridedBatched_v2_64",
    "hipblasZaxpy_v2_64",
    "hipblasZcopyBatched_v2_64",
    "hipblasZcopyStridedBatched_v2_64",
    "hipblasZcopy_v2_64",
    "hipblasZdotcBatched_v2_64",
    "hipblasZdotcStridedBatched_v2_64",
    "hipblasZdotc_v2_64",
    "hipblasZdotuBatched_v2_64",
    "hipblasZdotuStridedBatched_v2_64",
    "hipblasZdotu_v2_64",
    "hipblasZdrotBatched_v2_64",
    "hipblasZdrotStridedBatched_v2_64",
    "hipblasZdrot_v2_64",
    "hipblasZdscalBatched_v2_64",
    "hipblasZdscalStridedBatched_v2_64",
    "hipblasZdscal_v2_64",
    "hipblasZrotBatched_v2_64",
    "hipblasZrotStridedBatched_v2_64",
    "hipblasZrot_v2_64",
    "hipblasZrotgBatched_v2_64",
    "hipblasZrotgStridedBatched_v2_64",
    "hipblasZrotg_v2_64",
    "hipblasZscalBatched_v2_64",
    "hipblasZscalStridedBatched_v2_64",
    "hipblasZscal_v2_64",
    "hipblasZswapBatched_v2_64",
    "hipblasZswapStridedBatched_v2_64",
    "hipblasZswap_v2_64",
    "hipblasBfdotBatched_64",
    "hipblasBfdotStridedBatched_64",
    "hipblasBfdot_64",
    "hipblasDasumBatched_64",
    "hipblasDasumStridedBatched_64",
    "hipblasDasum_64",
    "hipblasDaxpyBatched_64",
    "hipblasDaxpyStridedBatched_64",
    "hipblasDaxpy_64",
    "hipblasDcopyBatched_64",
    "hipblasDcopyStridedBatched_64",
    "hipblasDcopy_64",
    "hipblasDdotBatched_64",
    "hipblasDdotStridedBatched_64",
    "hipblasDdot_64",
    "hipblasDnrm2Batched_64",
    "hipblasDnrm2StridedBatched_64",
    "hipblasDnrm2_64",
    "hipblasDrotBatched_64",
    "hipblasDrotStridedBatched_64",
    "hipblasDrot_64",
    "hipblasDrotgBatched_64",
    "hipblasDrotgStridedBatched_64",
    "hipblasDrotg_64",
    "hipblasDrotmBatched_64",
    "hipblasDrotmStridedBatched_64",
    "hipblasDrotm_64",
    "hipblasDrotmgBatched_64",
    "hipblasDrotmgStridedBatched_64",
    "hipblasDrotmg_64",
    "hipblasDscalBatched_64",
    "hipblasDscalStridedBatched_64",
    "hipblasDscal_64",
    "hipblasDswapBatched_64",
    "hipblasDswapStridedBatched_64",
    "hipblasDswap_64",
    "hipblasGetMathMode",
    "hipblasHaxpyBatched_64",
    "hipblasHaxpyStridedBatched_64",
    "hipblasHaxpy_64",
    "hipblasHdotBatched_64",
    "hipblasHdotStridedBatched_64",
    "hipblasHdot_64",
    "hipblasIdamaxBatched_64",
    "hipblasIdamaxStridedBatched_64",
    "hipblasIdamax_64",
    "hipblasIdaminBatched_64",
    "hipblasIdaminStridedBatched_64",
    "hipblasIdamin_64",
    "hipblasIsamaxBatched_64",
    "hipblasIsamaxStridedBatched_64",
    "hipblasIsamax_64",
    "hipblasIsaminBatched_64",
    "hipblasIsaminStridedBatched_64",
    "hipblasIsamin_64",
    "hipblasSasumBatched_64",
    "hipblasSasumStridedBatched_64",
    "hipblasSasum_64",
    "hipblasSaxpyBatched_64",
    "hipblasSaxpyStridedBatched_64",
    "hipblasSaxpy_64",
    "hipblasScopyBatched_64",
    "hipblasScopyStridedBatched_64",
    "hipblasScopy_64",
    "hipblasSdotBatched_64",
    "hipblasSdotStridedBatched_64",
    "hipblasSdot_64",
    "hipblasSetMathMode",
    "hipblasSnrm2Batched_64",
    "hipblasSnrm2StridedBatched_64",
    "hipblasSnrm2_64",
    "hipblasSrotBatched_64",
    "hipblasSrotStridedBatched_64",
    "hipblasSrot_64",
    "hipblasSrotgBatched_64",
    "hipblasSrotgStridedBatched_64",
    "hipblasSrotg_64",
    "hipblasSrotmBatched_64",
    "hipblasSrotmStridedBatched_64",
    "hipblasSrotm_64",
    "hipblasSrotmgBatched_64",
    "hipblasSrotmgStridedBatched_64",
    "hipblasSrotmg_64",
    "hipblasSscalBatched_64",
    "hipblasSscalStridedBatched_64",
    "hipblasSscal_64",
    "hipblasSswapBatched_64",
    "hipblasSswapStridedBatched_64",
    "hipblasSswap_64",
    "hipblasAxpyBatchedEx_v2_64",
    "hipblasAxpyEx_v2_64",
    "hipblasAxpyStridedBatchedEx_v2_64",
    "hipblasCgbmvBatched_v2_64",
    "hipblasCgbmvStridedBatched_v2_64",
    "hipblasCgbmv_v2_64",
    "hipblasCgemvBatched_v2_64",
    "hipblasCgemvStridedBatched_v2_64",
    "hipblasCgemv_v2_64",
    "hipblasCgercBatched_v2_64",
    "hipblasCgercStridedBatched_v2_64",
    "hipblasCgerc_v2_64",
    "hipblasCgeruBatched_v2_64",
    "hipblasCgeruStridedBatched_v2_64",
    "hipblasCgeru_v2_64",
    "hipblasChbmvBatched_v2_64",
    "hipblasChbmvStridedBatched_v2_64",
    "hipblasChbmv_v2_64",
    "hipblasChemvBatched_v2_64",
    "hipblasChemvStridedBatched_v2_64",
    "hipblasChemv_v2_64",
    "hipblasCher2Batched_v2_64",
    "hipblasCher2StridedBatched_v2_64",
    "hipblasCher2_v2_64",
    "hipblasCherBatched_v2_64",
    "hipblasCherStridedBatched_v2_64",
    "hipblasCher_v2_64",
    "hipblasChpmvBatched_v2_64",
    "hipblasChpmvStridedBatched_v2_64",
    "hipblasChpmv_v2_64",
    "hipblasChpr2Batched_v2_64",
    "hipblasChpr2StridedBatched_v2_64",
    "hipblasChpr2_v2_64",
    "hipblasChprBatched_v2_64",
    "hipblasChprStridedBatched_v2_64",
    "hipblasChpr_v2_64",
    "hipblasCsprBatched_v2_64",
    "hipblasCsprStridedBatched_v2_64",
    "hipblasCspr_v2_64",
    "hipblasCsymvBatched_v2_64",
    "hipblasCsymvStridedBatched_v2_64",
    "hipblasCsymv_v2_64",
    "hipblasCsyr2Batched_v2_64",
    "hipblasCsyr2StridedBatched_v2_64",
    "hipblasCsyr2_v2_64",
    "hipblasCsyrBatched_v2_64",
    "hipblasCsyrStridedBatched_v2_64",
    "hipblasCsyr_v2_64",
    "hipblasCtbmvBatched_v2_64",
    "hipblasCtbmvStridedBatched_v2_64",
    "hipblasCtbmv_v2_64",
    "hipblasCtbsvBatched_v2_64",
    "hipblasCtbsvStridedBatched_v2_64",
    "hipblasCtbsv_v2_64",
    "hipblasCtpmvBatched_v2_64",
    "hipblasCtpmvStridedBatched_v2_64",
    "hipblasCtpmv_v2_64",
    "hipblasCtpsvBatched_v2_64",
    "hipblasCtpsvStridedBatched_v2_64",
    "hipblasCtpsv_v2_64",
    "hipblasCtrmvBatched_v2_64",
    "hipblasCtrmvStridedBatched_v2_64",
    "hipblasCtrmv_v2_64",
    "hipblasCtrsvBatched_v2_64",
    "hipblasCtrsvStridedBatched_v2_64",
    "hipblasCtrsv_v2_64",
    "hipblasDotBatchedEx_v2_64",
    "hipblasDotEx_v2_64",
    "hipblasDotStridedBatchedEx_v2_64",
    "hipblasDotcBatchedEx_v2_64",
    "hipblasDotcEx_v2_64",
    "hipblasDotcStridedBatchedEx_v2_64",
    "hipblasNrm2BatchedEx_v2_64",
    "hipblasNrm2Ex_v2_64",
    "hipblasNrm2StridedBatchedEx_v2_64",
    "hipblasRotBatchedEx_v2_64",
    "hipblasRotEx_v2_64",
    "hipblasRotStridedBatchedEx_v2_64",
    "hipblasScalBatchedEx_v2_64",
    "hipblasScalEx_v2_64",
    "hipblasScalStridedBatchedEx_v2_64",
    "hipblasZgbmvBatched_v2_64",
    "hipblasZgbmvStridedBatched_v2_64",
    "hipblasZgbmv_v2_64",
    "hipblasZgemvBatched_v2_64",
    "hipblasZgemvStridedBatched_v2_64",
    "hipblasZgemv_v2_64",
    "hipblasZgercBatched_v2_64",
    "hipblasZgercStridedBatched_v2_64",
    "hipblasZgerc_v2_64",
    "hipblasZgeruBatched_v2_64",
    "hipblasZgeruStridedBatched_v2_64",
    "hipblasZgeru_v2_64",
    "hipblasZhbmvBatched_v2_64",
    "hipblasZhbmvStridedBatched_v2_64",
    "hipblasZhbmv_v2_64",
    "hipblasZhemvBatched_v2_64",
    "hipblasZhemvStridedBatched_v2_64",
    "hipblasZhemv_v2_64",
    "hipblasZher2Batched_v2_64",
    "hipblasZher2StridedBatched_v2_64",
    "hipblasZher2_v2_64",
    "hipblasZherBatched_v2_64",
    "hipblasZherStridedBatched_v2_64",
    "hipblasZher_v2_64",
    "hipblasZhpmvBatched_v2_64",
    "hipblasZhpmvStridedBatched_v2_64",
    "hipblasZhpmv_v2_64",
    "hipblasZhpr2Batched_v2_64",
    "hipblasZhpr2StridedBatched_v2_64",
    "hipblasZhpr2_v2_64",
    "hipblasZhprBatched_v2_64",
    "hipblasZhprStridedBatched_v2_64",
    "hipblasZhpr_v2_64",
    "hipblasZsprBatched_v2_64",
    "hipblasZsprStridedBatched_v2_64",
    "hipblasZspr_v2_64",
    "hipblasZsymvBatched_v2_64",
    "hipblasZsymvStridedBatched_v2_64",
    "hipblasZsymv_v2_64",
    "hipblasZsyr2Batched_v2_64",
    "hipblasZsyr2StridedBatched_v2_64",
    "hipblasZsyr2_v2_64",
    "hipblasZsyrBatched_v2_64",
    "hipblasZsyrStridedBatched_v2_64",
    "hipblasZsyr_v2_64",
    "hipblasZtbmvBatched_v2_64",
    "hipblasZtbmvStridedBatched_v2_64",
    "hipblasZtbmv_v2_64",
    "hipblasZtbsvBatched_v2_64",
    "hipblasZtbsvStridedBatched_v2_64",
    "hipblasZtbsv_v2_64",
    "hipblasZtpmvBatched_v2_64",
    "hipblasZtpmvStridedBatched_v2_64",
    "hipblasZtpmv_v2_64",
    "hipblasZtpsvBatched_v2_64",
    "hipblasZtpsvStridedBatched_v2_64",
    "hipblasZtpsv_v2_64",
    "hipblasZtrmvBatched_v2_64",
    "hipblasZtrmvStridedBatched_v2_64",
    "hipblasZtrmv_v2_64",
    "hipblasZtrsvBatched_v2_64",
    "hipblasZtrsvStridedBatched_v2_64",
    "hipblasZtrsv_v2_64",
    "hipblasDgbmvBatched_64",
    "hipblasDgbmvStridedBatched_64",
    "hipblasDgbmv_64",
    "hipblasDgemvBatched_64",
    "hipblasDgemvStridedBatched_64",
    "hipblasDgemv_64",
    "hipblasDgerBatched_64",
    "hipblasDgerStridedBatched_64",
    "hipblasDger_64",
    "hipblasDsbmvBatched_64",
    "hipblasDsbmvStridedBatched_64",
    "hipblasDsbmv_64",
    "hipblasDspmvBatched_64",
    "hipblasDspmvStridedBatched_64",
    "hipblasDspmv_64",
    "hipblasDspr2Batched_64",
    "hipblasDspr2StridedBatched_64",
    "hipblasDspr2_64",
    "hipblasDsprBatched_64",
    "hipblasDsprStridedBatched_64",
    "hipblasDspr_64",
    "hipblasDsymvBatched_64",
    "hipblasDsymvStridedBatched_64",
    "hipblasDsymv_64",
    "hipblasDsyr2Batched_64",
    "hipblasDsyr2StridedBatched_64",
    "hipblasDsyr2_64",
    "hipblasDsyrBatched_64",
    "hipblasDsyrStridedBatched_64",
    "hipblasDsyr_64",
    "hipblasDtbmvBatched_64",
    "hipblasDtbmvStridedBatched_64",
    "hipblasDtbmv_64",
    "hipblasDtbsvBatched_64",
    "hipblasDtbsvStridedBatched_64",
    "hipblasDtbsv_64",
    "hipblasDtpmvBatched_64",
    "hipblasDtpmvStridedBatched_64",
    "hipblasDtpmv_64",
    "hipblasDtpsvBatched_64",
    "hipblasDtpsvStridedBatched_64",
    "hipblasDtpsv_64",
    "hipblasDtrmvBatched_64",
    "hipblasDtrmvStridedBatched_64",
    "hipblasDtrmv_64",
    "hipblasDtrsvBatched_64",
    "hipblasDtrsvStridedBatched_64",
    "hipblasDtrsv_64",
    "hipblasSgbmvBatched_64",
    "hipblasSgbmvStridedBatched_64",
    "hipblasSgbmv_64",
    "hipblasSgemvBatched_64",
    "hipblasSgemvStridedBatched_64",
    "hipblasSgemv_64",
    "hipblasSgerBatched_64",
    "hipblasSgerStridedBatched_64",
    "hipblasSger_64",
    "hipblasSsbmvBatched_64",
    "hipblasSsbmvStridedBatched_64",
    "hipblasSsbmv_64",
    "hipblasSspmvBatched_64",
    "hipblasSspmvStridedBatched_64",
    "hipblasSspmv_64",
    "hipblasSspr2Batched_64",
    "hipblasSspr2StridedBatched_64",
    "hipblasSspr2_64",
    "hipblasSsprBatched_64",
    "hipblasSsprStridedBatched_64",
    "hipblasSspr_64",
    "hipblasSsymvBatched_64",
    "hipblasSsymvStridedBatched_64",
    "hipblasSsymv_64",
    "hipblasSsyr2Batched_64",
    "hipblasSsyr2StridedBatched_64",
    "hipblasSsyr2_64",
    "hipblasSsyrBatched_64",
    "hipblasSsyrStridedBatched_64",
    "hipblasSsyr_64",
    "hipblasStbmvBatched_64",
    "hipblasStbmvStridedBatched_64",
    "hipblasStbmv_64",
    "hipblasStbsvBatched_64",
    "hipblasStbsvStridedBatched_64",
    "hipblasStbsv_64",
    "hipblasStpmvBatched_64",
    "hipblasStpmvStridedBatched_64",
    "hipblasStpmv_64",
    "hipblasStpsvBatched_64",
    "hipblasStpsvStridedBatched_64",
    "hipblasStpsv_64",
    "hipblasStrmvBatched_64",
    "hipblasStrmvStridedBatched_64",
    "hipblasStrmv_64",
    "hipblasStrsvBatched_64",
    "hipblasStrsvStridedBatched_64",
    "hipblasStrsv_64",
    "hipblasCdgmmBatched_v2_64",
    "hipblasCdgmmStridedBatched_v2_64",
    "hipblasCdgmm_v2_64",
    "hipblasCgeamBatched_v2_64",
    "hipblasCgeamStridedBatched_v2_64",
    "hipblasCgeam_v2_64",
    "hipblasCgemmBatched_v2_64",
    "hipblasCgemmStridedBatched_v2_64",
    "hipblasCgemm_v2_64",
    "hipblasChemmBatched_v2_64",
    "hipblasChemmStridedBatched_v2_64",
    "hipblasChemm_v2_64",
    "hipblasCher2kBatched_v2_64",
    "hipblasCher2kStridedBatched_v2_64",
    "hipblasCher2k_v2_64",
    "hipblasCherkBatched_v2_64",
    "hipblasCherkStridedBatched_v2_64",
    "hipblasCherk_v2_64",
    "hipblasCherkxBatched_v2_64",
    "hipblasCherkxStridedBatched_v2_64",
    "hipblasCherkx_v2_64",
    "hipblasCsymmBatched_v2_64",
    "hipblasCsymmStridedBatched_v2_64",
    "hipblasCsymm_v2_64",
    "hipblasCsyr2kBatched_v2_64",
    "hipblasCsyr2kStridedBatched_v2_64",
    "hipblasCsyr2k_v2_64",
    "hipblasCsyrkBatched_v2_64",
    "hipblasCsyrkStridedBatched_v2_64",
    "hipblasCsyrk_v2_64",
    "hipblasCsyrkxBatched_v2_64",
    "hipblasCsyrkxStridedBatched_v2_64",
    "hipblasCsyrkx_v2_64",
    "hipblasCtrmmBatched_v2_64",
    "hipblasCtrmmStridedBatched_v2_64",
    "hipblasCtrmm_v2_64",
    "hipblasCtrsmBatched_v2_64",
    "hipblasCtrsmStridedBatched_v2_64",
    "hipblasCtrsm_v2_64",
    "hipblasGemmBatchedExWithFlags_v2_64",
    "hipblasGemmBatchedEx_v2_64",
    "hipblasGemmExWithFlags_v2_64",
    "hipblasGemmEx_v2_64",
    "hipblasGemmStridedBatchedExWithFlags_v2_64",
    "hipblasGemmStridedBatchedEx_v2_64",
    "hipblasZdgmmBatched_v2_64",
    "hipblasZdgmmStridedBatched_v2_64",
    "hipblasZdgmm_v2_64",
    "hipblasZgeamBatched_v2_64",
    "hipblasZgeamStridedBatched_v2_64",
    "hipblasZgeam_v2_64",
    "hipblasZgemmBatched_v2_64",
    "hipblasZgemmStridedBatched_v2_64",
    "hipblasZgemm_v2_64",
    "hipblasZhemmBatched_v2_64",
    "hipblasZhemmStridedBatched_v2_64",
    "hipblasZhemm_v2_64",
    "hipblasZher2kBatched_v2_64",
    "hipblasZher2kStridedBatched_v2_64",
    "hipblasZher2k_v2_64",
    "hipblasZherkBatched_v2_64",
    "hipblasZherkStridedBatched_v2_64",
    "hipblasZherk_v2_64",
    "hipblasZherkxBatched_v2_64",
    "hipblasZherkxStridedBatched_v2_64",
    "hipblasZherkx_v2_64",
    "hipblasZsymmBatched_v2_64",
    "hipblasZsymmStridedBatched_v2_64",
    "hipblasZsymm_v2_64",
    "hipblasZsyr2kBatched_v2_64",
    "hipblasZsyr2kStridedBatched_v2_64",
    "hipblasZsyr2k_v2_64",
    "hipblasZsyrkBatched_v2_64",
    "hipblasZsyrkStridedBatched_v2_64",
    "hipblasZsyrk_v2_64",
    "hipblasZsyrkxBatched_v2_64",
    "hipblasZsyrkxStridedBatched_v2_64",
    "hipblasZsyrkx_v2_64",
    "hipblasZtrmmBatched_v2_64",
    "hipblasZtrmmStridedBatched_v2_64",
    "hipblasZtrmm_v2_64",
    "hipblasZtrsmBatched_v2_64",
    "hipblasZtrsmStridedBatched_v2_64",
    "hipblasZtrsm_v2_64",
    "hipblasDdgmmBatched_64",
    "hipblasDdgmmStridedBatched_64",
    "hipblasDdgmm_64",
    "hipblasDgeamBatched_64",
    "hipblasDgeamStridedBatched_64",
    "hipblasDgeam_64",
    "hipblasDgemmBatched_64",
    "hipblasDgemmStridedBatched_64",
    "hipblasDgemm_64",
    "hipblasDsymmBatched_64",
    "hipblasDsymmStridedBatched_64",
    "hipblasDsymm_64",
    "hipblasDsyr2kBatched_64",
    "hipblasDsyr2kStridedBatched_64",
    "hipblasDsyr2k_64",
    "hipblasDsyrkBatched_64",
    "hipblasDsyrkStridedBatched_64",
    "hipblasDsyrk_64",
    "hipblasDsyrkxBatched_64",
    "hipblasDsyrkxStridedBatched_64",
    "hipblasDsyrkx_64",
    "hipblasDtrmmBatched_64",
    "hipblasDtrmmStridedBatched_64",
    "hipblasDtrmm_64",
    "hipblasDtrsmBatched_64",
    "hipblasDtrsmStridedBatched_64",
    "hipblasDtrsm_64",
    "hipblasHgemmBatched_64",
    "hipblasHgemmStridedBatched_64",
    "hipblasHgemm_64",
    "hipblasSdgmmBatched_64",
    "hipblasSdgmmStridedBatched_64",
    "hipblasSdgmm_64",
    "hipblasSgeamBatched_64",
    "hipblasSgeamStridedBatched_64",
    "hipblasSgeam_64",
    "hipblasSgemmBatched_64",
    "hipblasSgemmStridedBatched_64",
    "hipblasSgemm_64",
    "hipblasSsymmBatched_64",
    "hipblasSsymmStridedBatched_64",
    "hipblasSsymm_64",
    "hipblasSsyr2kBatched_64",
    "hipblasSsyr2kStridedBatched_64",
    "hipblasSsyr2k_64",
    "hipblasSsyrkBatched_64",
    "hipblasSsyrkStridedBatched_64",
    "hipblasSsyrk_64",
    "hipblasSsyrkxBatched_64",
    "hipblasSsyrkxStridedBatched_64",
    "hipblasSsyrkx_64",
    "hipblasStrmmBatched_64",
    "hipblasStrmmStridedBatched_64",
    "hipblasStrmm_64",
    "hipblasStrsmBatched_64",
    "hipblasStrsmStridedBatched_64",
    "hipblasStrsm_64",
    "hipblasAxpyBatchedEx",
    "hipblasAxpyBatchedEx_64",
    "hipblasAxpyEx",
    "hipblasAxpyEx_64",
    "hipblasAxpyStridedBatchedEx",
    "hipblasAxpyStridedBatchedEx_64",
    "hipblasCaxpy",
    "hipblasCaxpyBatched",
    "hipblasCaxpyBatched_64",
    "hipblasCaxpyStridedBatched",
    "hipblasCaxpyStridedBatched_64",
    "hipblasCaxpy_64",
    "hipblasCcopy",
    "hipblasCcopyBatched",
    "hipblasCcopyBatched_64",
    "hipblasCcopyStridedBatched",
    "hipblasCcopyStridedBatched_64",
    "hipblasCcopy_64",
    "hipblasCdgmm",
    "hipblasCdgmmBatched",
    "hipblasCdgmmBatched_64",
    "hipblasCdgmmStridedBatched",
    "hipblasCdgmmStridedBatched_64",
    "hipblasCdgmm_64",
    "hipblasCdotc",
    "hipblasCdotcBatched",
    "hipblasCdotcBatched_64",
    "hipblasCdotcStridedBatched",
    "hipblasCdotcStridedBatched_64",
    "hipblasCdotc_64",
    "hipblasCdotu",
    "hipblasCdotuBatched",
    "hipblasCdotuBatched_64",
    "hipblasCdotuStridedBatched",
    "hipblasCdotuStridedBatched_64",
    "hipblasCdotu_64",
    "hipblasCgbmv",
    "hipblasCgbmvBatched",
    "hipblasCgbmvBatched_64",
    "hipblasCgbmvStridedBatched",
    "hipblasCgbmvStridedBatched_64",
    "hipblasCgbmv_64",
    "hipblasCgeam",
    "hipblasCgeamBatched",
    "hipblasCgeamBatched_64",
    "hipblasCgeamStridedBatched",
    "hipblasCgeamStridedBatched_64",
    "hipblasCgeam_64",
    "hipblasCgels",
    "hipblasCgelsBatched",
    "hipblasCgelsStridedBatched",
    "hipblasCgemm",
    "hipblasCgemmBatched",
    "hipblasCgemmBatched_64",
    "hipblasCgemmStridedBatched",
    "hipblasCgemmStridedBatched_64",
    "hipblasCgemm_64",
    "hipblasCgemv",
    "hipblasCgemvBatched",
    "hipblasCgemvBatched_64",
    "hipblasCgemvStridedBatched",
    "hipblasCgemvStridedBatched_64",
    "hipblasCgemv_64",
    "hipblasCgeqrf",
    "hipblasCgeqrfBatched",
    "hipblasCgeqrfStridedBatched",
    "hipblasCgerc",
    "hipblasCgercBatched",
    "hipblasCgercBatched_64",
    "hipblasCgercStridedBatched",
    "hipblasCgercStridedBatched_64",
    "hipblasCgerc_64",
    "hipblasCgeru",
    "hipblasCgeruBatched",
    "hipblasCgeruBatched_64",
    "hipblasCgeruStridedBatched",
    "hipblasCgeruStridedBatched_64",
    "hipblasCgeru_64",
    "hipblasCgetrf",
    "hipblasCgetrfBatched",
    "hipblasCgetrfStridedBatched",
    "hipblasCgetriBatched",
    "hipblasCgetrs",
    "hipblasCgetrsBatched",
    "hipblasCgetrsStridedBatched",
    "hipblasChbmv",
    "hipblasChbmvBatched",
    "hipblasChbmvBatched_64",
    "hipblasChbmvStridedBatched",
    "hipblasChbmvStridedBatched_64",
    "hipblasChbmv_64",
    "hipblasChemm",
    "hipblasChemmBatched",
    "hipblasChemmBatched_64",
    "hipblasChemmStridedBatched",
    "hipblasChemmStridedBatched_64",
    "hipblasChemm_64",
    "hipblasChemv",
    "hipblasChemvBatched",
    "hipblasChemvBatched_64",
    "hipblasChemvStridedBatched",
    "hipblasChemvStridedBatched_64",
    "hipblasChemv_64",
    "hipblasCher",
    "hipblasCher2",
    "hipblasCher2Batched",
    "hipblasCher2Batched_64",
    "hipblasCher2StridedBatched",
    "hipblasCher2StridedBatched_64",
    "hipblasCher2_64",
    "hipblasCher2k",
    "hipblasCher2kBatched",
    "hipblasCher2kBatched_64",
    "hipblasCher2kStridedBatched",
    "hipblasCher2kStridedBatched_64",
    "hipblasCher2k_64",
    "hipblasCherBatched",
    "hipblasCherBatched_64",
    "hipblasCherStridedBatched",
    "hipblasCherStridedBatched_64",
    "hipblasCher_64",
    "hipblasCherk",
    "hipblasCherkBatched",
    "hipblasCherkBatched_64",
    "hipblasCherkStridedBatched",
    "hipblasCherkStridedBatched_64",
    "hipblasCherk_64",
    "hipblasCherkx",
    "hipblasCherkxBatched",
    "hipblasCherkxBatched_64",
    "hipblasCherkxStridedBatched",
    "hipblasCherkxStridedBatched_64",
    "hipblasCherkx_64",
    "hipblasChpmv",
    "hipblasChpmvBatched",
    "hipblasChpmvBatched_64",
    "hipblasChpmvStridedBatched",
    "hipblasChpmvStridedBatched_64",
    "hipblasChpmv_64",
    "hipblasChpr",
    "hipblasChpr2",
    "hipblasChpr2Batched",
    "hipblasChpr2Batched_64",
    "hipblasChpr2StridedBatched",
    "hipblasChpr2StridedBatched_64",
    "hipblasChpr2_64",
    "hipblasChprBatched",
    "hipblasChprBatched_64",
    "hipblasChprStridedBatched",
    "hipblasChprStridedBatched_64",
    "hipblasChpr_64",
    "hipblasCrot",
    "hipblasCrotBatched",
    "hipblasCrotBatched_64",
    "hipblasCrotStridedBatched",
    "hipblasCrotStridedBatched_64",
    "hipblasCrot_64",
    "hipblasCrotg",
    "hipblasCrotgBatched",
    "hipblasCrotgBatched_64",
    "hipblasCrotgStridedBatched",
    "hipblasCrotgStridedBatched_64",
    "hipblasCrotg_64",
    "hipblasCscal",
    "hipblasCscalBatched",
    "hipblasCscalBatched_64",
    "hipblasCscalStridedBatched",
    "hipblasCscalStridedBatched_64",
    "hipblasCscal_64",
    "hipblasCspr",
    "hipblasCsprBatched",
    "hipblasCsprBatched_64",
    "hipblasCsprStridedBatched",
    "hipblasCsprStridedBatched_64",
    "hipblasCspr_64",
    "hipblasCsrot",
    "hipblasCsrotBatched",
    "hipblasCsrotBatched_64",
    "hipblasCsrotStridedBatched",
    "hipblasCsrotStridedBatched_64",
    "hipblasCsrot_64",
    "hipblasCsscal",
    "hipblasCsscalBatched",
    "hipblasCsscalBatched_64",
    "hipblasCsscalStridedBatched",
    "hipblasCsscalStridedBatched_64",
    "hipblasCsscal_64",
    "hipblasCswap",
    "hipblasCswapBatched",
    "hipblasCswapBatched_64",
    "hipblasCswapStridedBatched",
    "hipblasCswapStridedBatched_64",
    "hipblasCswap_64",
    "hipblasCsymm",
    "hipblasCsymmBatched",
    "hipblasCsymmBatched_64",
    "hipblasCsymmStridedBatched",
    "hipblasCsymmStridedBatched_64",
    "hipblasCsymm_64",
    "hipblasCsymv",
    "hipblasCsymvBatched",
    "hipblasCsymvBatched_64",
    "hipblasCsymvStridedBatched",
    "hipblasCsymvStridedBatched_64",
    "hipblasCsymv_64",
    "hipblasCsyr",
    "hipblasCsyr2",
    "hipblasCsyr2Batched",
    "hipblasCsyr2Batched_64",
    "hipblasCsyr2StridedBatched",
    "hipblasCsyr2StridedBatched_64",
    "hipblasCsyr2_64",
    "hipblasCsyr2k",
    "hipblasCsyr2kBatched",
    "hipblasCsyr2kBatched_64",
    "hipblasCsyr2kStridedBatched",
    "hipblasCsyr2kStridedBatched_64",
    "hipblasCsyr2k_64",
    "hipblasCsyrBatched",
    "hipblasCsyrBatched_64",
    "hipblasCsyrStridedBatched",
    "hipblasCsyrStridedBatched_64",
    "hipblasCsyr_64",
    "hipblasCsyrk",
    "hipblasCsyrkBatched",
    "hipblasCsyrkBatched_64",
    "hipblasCsyrkStridedBatched",
    "hipblasCsyrkStridedBatched_64",
    "hipblasCsyrk_64",
    "hipblasCsyrkx",
    "hipblasCsyrkxBatched",
    "hipblasCsyrkxBatched_64",
    "hipblasCsyrkxStridedBatched",
    "hipblasCsyrkxStridedBatched_64",
    "hipblasCsyrkx_64",
    "hipblasCtbmv",
    "hipblasCtbmvBatched",
    "hipblasCtbmvBatched_64",
    "hipblasCtbmvStridedBatched",
    "hipblasCtbmvStridedBatched_64",
    "hipblasCtbmv_64",
    "hipblasCtbsv",
    "hipblasCtbsvBatched",
    "hipblasCtbsvBatched_64",
    "hipblasCtbsvStridedBatched",
    "hipblasCtbsvStridedBatched_64",
    "hipblasCtbsv_64",
    "hipblasCtpmv",
    "hipblasCtpmvBatched",
    "hipblasCtpmvBatched_64",
    "hipblasCtpmvStridedBatched",
    "hipblasCtpmvStridedBatched_64",
    "hipblasCtpmv_64",
    "hipblasCtpsv",
    "hipblasCtpsvBatched",
    "hipblasCtpsvBatched_64",
    "hipblasCtpsvStridedBatched",
    "hipblasCtpsvStridedBatched_64",
    "hipblasCtpsv_64",
    "hipblasCtrmm",
    "hipblasCtrmmBatched",
    "hipblasCtrmmBatched_64",
    "hipblasCtrmmStridedBatched",
    "hipblasCtrmmStridedBatched_64",
    "hipblasCtrmm_64",
    "hipblasCtrmv",
    "hipblasCtrmvBatched",
    "hipblasCtrmvBatched_64",
    "hipblasCtrmvStridedBatched",
    "hipblasCtrmvStridedBatched_64",
    "hipblasCtrmv_64",
    "hipblasCtrsm",
    "hipblasCtrsmBatched",
    "hipblasCtrsmBatched_64",
    "hipblasCtrsmStridedBatched",
    "hipblasCtrsmStridedBatched_64",
    "hipblasCtrsm_64",
    "hipblasCtrsv",
    "hipblasCtrsvBatched",
    "hipblasCtrsvBatched_64",
    "hipblasCtrsvStridedBatched",
    "hipblasCtrsvStridedBatched_64",
    "hipblasCtrsv_64",
    "hipblasCtrtri",
    "hipblasCtrtriBatched",
    "hipblasCtrtriStridedBatched",
    "hipblasDotBatchedEx",
    "hipblasDotBatchedEx_64",
    "hipblasDotEx",
    "hipblasDotEx_64",
    "hipblasDotStridedBatchedEx",
    "hipblasDotStridedBatchedEx_64",
    "hipblasDotcBatchedEx",
    "hipblasDotcBatchedEx_64",
    "hipblasDotcEx",
    "hipblasDotcEx_64",
    "hipblasDotcStridedBatchedEx",
    "hipblasDotcStridedBatchedEx_64",
    "hipblasDzasum",
    "hipblasDzasumBatched",
    "hipblasDzasumBatched_64",
    "hipblasDzasumStridedBatched",
    "hipblasDzasumStridedBatched_64",
    "hipblasDzasum_64",
    "hipblasDznrm2",
    "hipblasDznrm2Batched",
    "hipblasDznrm2Batched_64",
    "hipblasDznrm2StridedBatched",
    "hipblasDznrm2StridedBatched_64",
    "hipblasDznrm2_64",
    "hipblasGemmBatchedEx",
    "hipblasGemmBatchedExWithFlags",
    "hipblasGemmBatchedExWithFlags_64",
    "hipblasGemmBatchedEx_64",
    "hipblasGemmEx",
    "hipblasGemmExWithFlags",
    "hipblasGemmExWithFlags_64",
    "hipblasGemmEx_64",
    "hipblasGemmStridedBatchedEx",
    "hipblasGemmStridedBatchedExWithFlags",
    "hipblasGemmStridedBatchedExWithFlags_64",
    "hipblasGemmStridedBatchedEx_64",
    "hipblasIcamax",
    "hipblasIcamaxBatched",
    "hipblasIcamaxBatched_64",
    "hipblasIcamaxStridedBatched",
    "hipblasIcamaxStridedBatched_64",
    "hipblasIcamax_64",
    "hipblasIcamin",
    "hipblasIcaminBatched",
    "hipblasIcaminBatched_64",
    "hipblasIcaminStridedBatched",
    "hipblasIcaminStridedBatched_64",
    "hipblasIcamin_64",
    "hipblasIzamax",
    "hipblasIzamaxBatched",
    "hipblasIzamaxBatched_64",
    "hipblasIzamaxStridedBatched",
    "hipblasIzamaxStridedBatched_64",
    "hipblasIzamax_64",
    "hipblasIzamin",
    "hipblasIzaminBatched",
    "hipblasIzaminBatched_64",
    "hipblasIzaminStridedBatched",
    "hipblasIzaminStridedBatched_64",
    "hipblasIzamin_64",
    "hipblasNrm2BatchedEx",
    "hipblasNrm2BatchedEx_64",
    "hipblasNrm2Ex",
    "hipblasNrm2Ex_64",
    "hipblasNrm2StridedBatchedEx",
    "hipblasNrm2StridedBatchedEx_64",
    "hipblasRotBatchedEx",
    "hipblasRotBatchedEx_64",
    "hipblasRotEx",
    "hipblasRotEx_64",
    "hipblasRotStridedBatchedEx",
    "hipblasRotStridedBatchedEx_64",
    "hipblasScalBatchedEx",
    "hipblasScalBatchedEx_64",
    "hipblasScalEx",
    "hipblasScalEx_64",
    "hipblasScalStridedBatchedEx",
    "hipblasScalStridedBatchedEx_64",
    "hipblasScasum",
    "hipblasScasumBatched",
    "hipblasScasumBatched_64",
    "hipblasScasumStridedBatched",
    "hipblasScasumStridedBatched_64",
    "hipblasScasum_64",
    "hipblasScnrm2",
    "hipblasScnrm2Batched",
    "hipblasScnrm2Batched_64",
    "hipblasScnrm2StridedBatched",
    "hipblasScnrm2StridedBatched_64",
    "hipblasScnrm2_64",
    "hipblasSetWorkspace",
    "hipblasTrsmBatchedEx",
    "hipblasTrsmEx",
    "hipblasTrsmStridedBatchedEx",
    "hipblasZaxpy",
    "hipblasZaxpyBatched",
    "hipblasZaxpyBatched_64",
    "hipblasZaxpyStridedBatched",
    "hipblasZaxpyStridedBatched_64",
    "hipblasZaxpy_64",
    "hipblasZcopy",
    "hipblasZcopyBatched",
    "hipblasZcopyBatched_64",
    "hipblasZcopyStridedBatched",
    "hipblasZcopyStridedBatched_64",
    "hipblasZcopy_64",
    "hipblasZdgmm",
    "hipblasZdgmmBatched",
    "hipblasZdgmmBatched_64",
    "hipblasZdgmmStridedBatched",
    "hipblasZdgmmStridedBatched_64",
    "hipblasZdgmm_64",
    "hipblasZdotc",
    "hipblasZdotcBatched",
    "hipblasZdotcBatched_64",
    "hipblasZdotcStridedBatched",
    "hipblasZdotcStridedBatched_64",
    "hipblasZdotc_64",
    "hipblasZdotu",
    "hipblasZdotuBatched",
    "hipblasZdotuBatched_64",
    "hipblasZdotuStridedBatched",
    "hipblasZdotuStridedBatched_64",
    "hipblasZdotu_64",
    "hipblasZdrot",
    "hipblasZdrotBatched",
    "hipblasZdrotBatched_64",
    "hipblasZdrotStridedBatched",
    "hipblasZdrotStridedBatched_64",
    "hipblasZdrot_64",
    "hipblasZdscal",
    "hipblasZdscalBatched",
    "hipblasZdscalBatched_64",
    "hipblasZdscalStridedBatched",
    "hipblasZdscalStridedBatched_64",
    "hipblasZdscal_64",
    "hipblasZgbmv",
    "hipblasZgbmvBatched",
    "hipblasZgbmvBatched_64",
    "hipblasZgbmvStridedBatched",
    "hipblasZgbmvStridedBatched_64",
    "hipblasZgbmv_64",
    "hipblasZgeam",
    "hipblasZgeamBatched",
    "hipblasZgeamBatched_64",
    "hipblasZgeamStridedBatched",
    "hipblasZgeamStridedBatched_64",
    "hipblasZgeam_64",
    "hipblasZgels",
    "hipblasZgelsBatched",
    "hipblasZgelsStridedBatched",
    "hipblasZgemm",
    "hipblasZgemmBatched",
    "hipblasZgemmBatched_64",
    "hipblasZgemmStridedBatched",
    "hipblasZgemmStridedBatched_64",
    "hipblasZgemm_64",
    "hipblasZgemv",
    "hipblasZgemvBatched",
    "hipblasZgemvBatched_64",
    "hipblasZgemvStridedBatched",
    "hipblasZgemvStridedBatched_64",
    "hipblasZgemv_64",
    "hipblasZgeqrf",
    "hipblasZgeqrfBatched",
    "hipblasZgeqrfStridedBatched",
    "hipblasZgerc",
    "hipblasZgercBatched",
    "hipblasZgercBatched_64",
    "hipblasZgercStridedBatched",
    "hipblasZgercStridedBatched_64",
    "hipblasZgerc_64",
    "hipblasZgeru",
    "hipblasZgeruBatched",
    "hipblasZgeruBatched_64",
    "hipblasZgeruStridedBatched",
    "hipblasZgeruStridedBatched_64",
    "hipblasZgeru_64",
    "hipblasZgetrf",
    "hipblasZgetrfBatched",
    "hipblasZgetrfStridedBatched",
    "hipblasZgetriBatched",
    "hipblasZgetrs",
    "hipblasZgetrsBatched",
    "hipblasZgetrsStridedBatched",
    "hipblasZhbmv",
    "hipblasZhbmvBatched",
    "hipblasZhbmvBatched_64",
    "hipblasZhbmvStridedBatched",
    "hipblasZhbmvStridedBatched_64",
    "hipblasZhbmv_64",
    "hipblasZhemm",
    "hipblasZhemmBatched",
    "hipblasZhemmBatched_64",
    "hipblasZhemmStridedBatched",
    "hipblasZhemmStridedBatched_64",
    "hipblasZhemm_64",
    "hipblasZhemv",
    "hipblasZhemvBatched",
    "hipblasZhemvBatched_64",
    "hipblasZhemvStridedBatched",
    "hipblasZhemvStridedBatched_64",
    "hipblasZhemv_64",
    "hipblasZher",
    "hipblasZher2",
    "hipblasZher2Batched",
    "hipblasZher2Batched_64",
    "hipblasZher2StridedBatched",
    "hipblasZher2StridedBatched_64",
    "hipblasZher2_64",
    "hipblasZher2k",
    "hipblasZher2kBatched",
    "hipblasZher2kBatched_64",
    "hipblasZher2kStridedBatched",
    "hipblasZher2kStridedBatched_64",
    "hipblasZher2k_64",
    "hipblasZherBatched",
    "hipblasZherBatched_64",
    "hipblasZherStridedBatched",
    "hipblasZherStridedBatched_64",
    "hipblasZher_64",
    "hipblasZherk",
    "hipblasZherkBatched",
    "hipblasZherkBatched_64",
    "hipblasZherkStridedBatched",
    "hipblasZherkStridedBatched_64",
    "hipblasZherk_64",
    "hipblasZherkx",
    "hipblasZherkxBatched",
    "hipblasZherkxBatched_64",
    "hipblasZherkxStridedBatched",
    "hipblasZherkxStridedBatched_64",
    "hipblasZherkx_64",
    "hipblasZhpmv",
    "hipblasZhpmvBatched",
    "hipblasZhpmvBatched_64",
    "hipblasZhpmvStridedBatched",
    "hipblasZhpmvStridedBatched_64",
    "hipblasZhpmv_64",
    "hipblasZhpr",
    "hipblasZhpr2",
    "hipblasZhpr2Batched",
    "hipblasZhpr2Batched_64",
    "hipblasZhpr2StridedBatched",
    "hipblasZhpr2StridedBatched_64",
    "hipblasZhpr2_64",
    "hipblasZhprBatched",
    "hipblasZhprBatched_64",
    "hipblasZhprStridedBatched",
    "hipblasZhprStridedBatched_64",
    "hipblasZhpr_64",
    "hipblasZrot",
    "hipblasZrotBatched",
    "hipblasZrotBatched_64",
    "hipblasZrotStridedBatched",
    "hipblasZrotStridedBatched_64",
    "hipblasZrot_64",
    "hipblasZrotg",
    "hipblasZrotgBatched",
    "hipblasZrotgBatched_64",
    "hipblasZrotgStridedBatched",
    "hipblasZrotgStridedBatched_64",
    "hipblasZrotg_64",
    "hipblasZscal",
    "hipblasZscalBatched",
    "hipblasZscalBatched_64",
    "hipblasZscalStridedBatched",
    "hipblasZscalStridedBatched_64",
    "hipblasZscal_64",
    "hipblasZspr",
    "hipblasZsprBatched",
    "hipblasZsprBatched_64",
    "hipblasZsprStridedBatched",
    "hipblasZsprStridedBatched_64",
    "hipblasZspr_64",
    "hipblasZswap",
    "hipblasZswapBatched",
    "hipblasZswapBatched_64",
    "hipblasZswapStridedBatched",
    "hipblasZswapStridedBatched_64",
    "hipblasZswap_64",
    "hipblasZsymm",
    "hipblasZsymmBatched",
    "hipblasZsymmBatched_64",
    "hipblasZsymmStridedBatched",
    "hipblasZsymmStridedBatched_64",
    "hipblasZsymm_64",
    "hipblasZsymv",
    "hipblasZsymvBatched",
    "hipblasZsymvBatched_64",
    "hipblasZsymvStridedBatched",
    "hipblasZsymvStridedBatched_64",
    "hipblasZsymv_64",
    "hipblasZsyr",
    "hipblasZsyr2",
    "hipblasZsyr2Batched",
    "hipblasZsyr2Batched_64",
    "hipblasZsyr2StridedBatched",
    "hipblasZsyr2StridedBatched_64",
    "hipblasZsyr2_64",
    "hipblasZsyr2k",
    "hipblasZsyr2kBatched",
    "hipblasZsyr2kBatched_64",
    "hipblasZsyr2kStridedBatched",
    "hipblasZsyr2kStridedBatched_64",
    "hipblasZsyr2k_64",
    "hipblasZsyrBatched",
    "hipblasZsyrBatched_64",
    "hipblasZsyrStridedBatched",
    "hipblasZsyrStridedBatched_64",
    "hipblasZsyr_64",
    "hipblasZsyrk",
    "hipblasZsyrkBatched",
    "hipblasZsyrkBatched_64",
    "hipblasZsyrkStridedBatched",
    "hipblasZsyrkStridedBatched_64",
    "hipblasZsyrk_64",
    "hipblasZsyrkx",
    "hipblasZsyrkxBatched",
    "hipblasZsyrkxBatched_64",
    "hipblasZsyrkxStridedBatched",
    "hipblasZsyrkxStridedBatched_64",
    "hipblasZsyrkx_64",
    "hipblasZtbmv",
    "hipblasZtbmvBatched",
    "hipblasZtbmvBatched_64",
    "hipblasZtbmvStridedBatched",
    "hipblasZtbmvStridedBatched_64",
    "hipblasZtbmv_64",
    "hipblasZtbsv",
    "hipblasZtbsvBatched",
    "hipblasZtbsvBatched_64",
    "hipblasZtbsvStridedBatched",
    "hipblasZtbsvStridedBatched_64",
    "hipblasZtbsv_64",
    "hipblasZtpmv",
    "hipblasZtpmvBatched",
    "hipblasZtpmvBatched_64",
    "hipblasZtpmvStridedBatched",
    "hipblasZtpmvStridedBatched_64",
    "hipblasZtpmv_64",
    "hipblasZtpsv",
    "hipblasZtpsvBatched",
    "hipblasZtpsvBatched_64",
    "hipblasZtpsvStridedBatched",
    "hipblasZtpsvStridedBatched_64",
    "hipblasZtpsv_64",
    "hipblasZtrmm",
    "hipblasZtrmmBatched",
    "hipblasZtrmmBatched_64",
    "hipblasZtrmmStridedBatched",
    "hipblasZtrmmStridedBatched_64",
    "hipblasZtrmm_64",
    "hipblasZtrmv",
    "hipblasZtrmvBatched",
    "hipblasZtrmvBatched_64",
    "hipblasZtrmvStridedBatched",
    "hipblasZtrmvStridedBatched_64",
    "hipblasZtrmv_64",
    "hipblasZtrsm",
    "hipblasZtrsmBatched",
    "hipblasZtrsmBatched_64",
    "hipblasZtrsmStridedBatched",
    "hipblasZtrsmStridedBatched_64",
    "hipblasZtrsm_64",
    "hipblasZtrsv",
    "hipblasZtrsvBatched",
    "hipblasZtrsvBatched_64",
    "hipblasZtrsvStridedBatched",
    "hipblasZtrsvStridedBatched_64",
    "hipblasZtrsv_64",
    "hipblasZtrtri",
    "hipblasZtrtriBatched",
    "hipblasZtrtriStridedBatched",
    "hipblasGetBatchAlphaStride",
    "hipblasGetBatchBetaStride",
    "hipblasGetProperty",
    "hipblasGetVersion",
    "hipblasHerkEx",
    "hipblasSetBatchAlphaStride",
    "hipblasSetBatchBetaStride",
    "hipblasSyrkEx",
];
