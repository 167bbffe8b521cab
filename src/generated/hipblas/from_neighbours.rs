// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::*;

#[cfg(feature = "num-complex")]
complex!(hipDoubleComplex, f64);

#[cfg(feature = "num-complex")]
complex!(hipFloatComplex, f32);

#[cfg(feature = "half")]
same_bits!(hipblasBfloat16.data, half::bf16);
