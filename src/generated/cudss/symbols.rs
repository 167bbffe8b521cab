// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::loader::slot::{At, Slot};
use crate::loader::symbols::{Group, Symbols};
use crate::cudss::LIBRARY;

arity!(takes_0());
arity!(takes_1(A0));
arity!(takes_2(A0, A1));
arity!(takes_3(A0, A1, A2));
arity!(takes_4(A0, A1, A2, A3));
arity!(takes_5(A0, A1, A2, A3, A4));
arity!(takes_6(A0, A1, A2, A3, A4, A5));
arity!(takes_7(A0, A1, A2, A3, A4, A5, A6));
arity!(takes_9(A0, A1, A2, A3, A4, A5, A6, A7, A8));
arity!(takes_14(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13));
arity!(takes_15(A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12, A13, A14));

static SLOTS: [Slot; 44] = [const { Slot::empty() }; 44];

pub(crate) const SYMBOLS: Symbols = Symbols {
    library: &LIBRARY,
    names: NAMES,
    groups: &[
        Group { slots: 0..44, is_removed: false, is_unexported: false },
    ],
    aliases: &[
    ],
};

const NAMES: &[&str] = &[
    "cudssConfigCreate",
    "cudssConfigDestroy",
    "cudssConfigGet",
    "cudssConfigSet",
    "cudssCreate",
    "cudssCreateMg",
    "cudssDataCreate",
    "cudssDataDestroy",
    "cudssDataGet",
    "cudssDataSet",
    "cudssDestroy",
    "cudssExecute",
    "cudssGetDeviceMemHandler",
    "cudssGetPinnedMemHandler",
    "cudssGetProperty",
    "cudssLoggerForceDisable",
    "cudssLoggerOpenFile",
    "cudssLoggerSetCallback",
    "cudssLoggerSetFile",
    "cudssLoggerSetLevel",
    "cudssLoggerSetMask",
    "cudssMatrixCreateBatchCsr",
    "cudssMatrixCreateBatchDn",
    "cudssMatrixCreateCsr",
    "cudssMatrixCreateDn",
    "cudssMatrixDestroy",
    "cudssMatrixGetBatchCsr",
    "cudssMatrixGetBatchDn",
    "cudssMatrixGetCsr",
    "cudssMatrixGetDistributionRow1d",
    "cudssMatrixGetDn",
    "cudssMatrixGetFormat",
    "cudssMatrixSetBatchCsrPointers",
    "cudssMatrixSetBatchValues",
    "cudssMatrixSetCsrPointers",
    "cudssMatrixSetDistributionRow1d",
    "cudssMatrixSetValues",
    "cudssSetCommLayer",
    "cudssSetDeviceMemHandler",
    "cudssSetJitCacheDir",
    "cudssSetMgStreams",
    "cudssSetPinnedMemHandler",
    "cudssSetStream",
    "cudssSetThreadingLayer",
];
