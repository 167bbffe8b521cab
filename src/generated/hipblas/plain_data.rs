// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;
pod!(enum hipblasAtomicsMode_t);
pod!(enum hipblasDiagType_t);
pod!(enum hipblasFillMode_t);
pod!(enum hipblasGemmAlgo_t);
pod!(enum hipblasGemmFlags_t);
#[cfg(rocm_since = "10.0.0")]
pod!(enum hipblasLibraryProperty_t);
#[cfg(rocm_since = "6.1.5")]
pod!(enum hipblasMath_t);
pod!(enum hipblasPointerMode_t);
pod!(enum hipblasSideMode_t);
pod!(struct hipDoubleComplex { x, y });
pod!(struct hipFloatComplex { x, y });
pod!(struct hipblasBfloat16 { data });
