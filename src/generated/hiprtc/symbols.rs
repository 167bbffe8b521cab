// Written by `cargo xtask generate` from bindgen/. Do not edit.

use crate::loader::slot::{At, Slot};
use crate::loader::symbols::{Group, Symbols};
use crate::hiprtc::LIBRARY;

arity!(takes_1(A0));
arity!(takes_2(A0, A1));
arity!(takes_3(A0, A1, A2));
arity!(takes_4(A0, A1, A2, A3));
arity!(takes_6(A0, A1, A2, A3, A4, A5));
arity!(takes_8(A0, A1, A2, A3, A4, A5, A6, A7));

static SLOTS: [Slot; 18] = [const { Slot::empty() }; 18];

pub(crate) const SYMBOLS: Symbols = Symbols {
    library: &LIBRARY,
    names: NAMES,
    groups: &[
        Group { slots: 0..18, is_removed: false, is_unexported: false },
    ],
    aliases: &[
    ],
};

const NAMES: &[&str] = &[
    "hiprtcAddNameExpression",
    "hiprtcCompileProgram",
    "hiprtcCreateProgram",
    "hiprtcDestroyProgram",
    "hiprtcGetBitcode",
    "hiprtcGetBitcodeSize",
    "hiprtcGetCode",
    "hiprtcGetCodeSize",
    "hiprtcGetErrorString",
    "hiprtcGetLoweredName",
    "hiprtcGetProgramLog",
    "hiprtcGetProgramLogSize",
    "hiprtcLinkAddData",
    "hiprtcLinkAddFile",
    "hiprtcLinkComplete",
    "hiprtcLinkCreate",
    "hiprtcLinkDestroy",
    "hiprtcVersion",
];
