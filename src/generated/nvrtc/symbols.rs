// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::loader::slot::{At, Slot};
use crate::loader::symbols::{Group, Symbols};
use crate::nvrtc::LIBRARY;

arity!(takes_1(A0));
arity!(takes_2(A0, A1));
arity!(takes_3(A0, A1, A2));
arity!(takes_6(A0, A1, A2, A3, A4, A5));

static SLOTS: [Slot; 31] = [const { Slot::empty() }; 31];

pub(crate) const SYMBOLS: Symbols = Symbols {
    library: &LIBRARY,
    names: NAMES,
    groups: &[
        Group { slots: 0..15, is_removed: false, is_unexported: false },
        #[cfg(cuda_since = "11.7")]
        Group { slots: 15..17, is_removed: cfg!(cuda_since = "13.0"), is_unexported: false },
        #[cfg(cuda_since = "12.0")]
        Group { slots: 17..21, is_removed: false, is_unexported: false },
        #[cfg(cuda_since = "12.8")]
        Group { slots: 21..26, is_removed: false, is_unexported: false },
        #[cfg(cuda_since = "13.2")]
        Group { slots: 26..28, is_removed: false, is_unexported: false },
        #[cfg(cuda_since = "13.3")]
        Group { slots: 28..31, is_removed: false, is_unexported: false },
    ],
    aliases: &[
    ],
};

const NAMES: &[&str] = &[
    "nvrtcAddNameExpression",
    "nvrtcCompileProgram",
    "nvrtcCreateProgram",
    "nvrtcDestroyProgram",
    "nvrtcGetCUBIN",
    "nvrtcGetCUBINSize",
    "nvrtcGetErrorString",
    "nvrtcGetLoweredName",
    "nvrtcGetNumSupportedArchs",
    "nvrtcGetPTX",
    "nvrtcGetPTXSize",
    "nvrtcGetProgramLog",
    "nvrtcGetProgramLogSize",
    "nvrtcGetSupportedArchs",
    "nvrtcVersion",
    "nvrtcGetNVVM",
    "nvrtcGetNVVMSize",
    "nvrtcGetLTOIR",
    "nvrtcGetLTOIRSize",
    "nvrtcGetOptiXIR",
    "nvrtcGetOptiXIRSize",
    "nvrtcGetPCHCreateStatus",
    "nvrtcGetPCHHeapSize",
    "nvrtcGetPCHHeapSizeRequired",
    "nvrtcSetFlowCallback",
    "nvrtcSetPCHHeapSize",
    "nvrtcGetTileIR",
    "nvrtcGetTileIRSize",
    "nvrtcGetBundledHeadersInfo",
    "nvrtcInstallBundledHeaders",
    "nvrtcRemoveBundledHeaders",
];
