// Written by `cargo xtask generate` from bindgen/. Do not edit.

/// Keeps one of two pieces of code, by the major and minor of the CUDA release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{if_cuda, version};
///
/// let is_recent = if_cuda! { >= 13.0 { true } else { false } };
/// assert_eq!(is_recent, version::CUDA >= version::Version::new(13, 0, 0));
/// ```
#[macro_export]
macro_rules! if_cuda {
    (>= $version:tt { $($newer:tt)* } $(else { $($older:tt)* })?) => {
        $crate::__since! { cuda $version { $($newer)* } { $($($older)*)? } }
    };
}

/// Keeps one of two pieces of code, by the major and minor of the cuDSS release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{if_cudss, version};
///
/// let is_recent = if_cudss! { >= 1.0 { true } else { false } };
/// assert_eq!(is_recent, version::CUDSS >= version::Version::new(1, 0, 0));
/// ```
#[macro_export]
macro_rules! if_cudss {
    (>= $version:tt { $($newer:tt)* } $(else { $($older:tt)* })?) => {
        $crate::__since! { cudss $version { $($newer)* } { $($($older)*)? } }
    };
}

/// Keeps one of two pieces of code, by the major and minor of the cuSPARSELt release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{if_cusparselt, version};
///
/// let is_recent = if_cusparselt! { >= 0.8 { true } else { false } };
/// assert_eq!(is_recent, version::CUSPARSELT >= version::Version::new(0, 8, 0));
/// ```
#[macro_export]
macro_rules! if_cusparselt {
    (>= $version:tt { $($newer:tt)* } $(else { $($older:tt)* })?) => {
        $crate::__since! { cusparselt $version { $($newer)* } { $($($older)*)? } }
    };
}

/// Keeps one of two pieces of code, by the major and minor of the cuTENSOR release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{if_cutensor, version};
///
/// let is_recent = if_cutensor! { >= 2.3 { true } else { false } };
/// assert_eq!(is_recent, version::CUTENSOR >= version::Version::new(2, 3, 0));
/// ```
#[macro_export]
macro_rules! if_cutensor {
    (>= $version:tt { $($newer:tt)* } $(else { $($older:tt)* })?) => {
        $crate::__since! { cutensor $version { $($newer)* } { $($($older)*)? } }
    };
}

/// Keeps one of two pieces of code, by the major and minor of the ROCm release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{if_rocm, version};
///
/// let is_recent = if_rocm! { >= 7.2 { true } else { false } };
/// assert_eq!(is_recent, version::ROCM >= version::Version::new(7, 2, 0));
/// ```
#[macro_export]
macro_rules! if_rocm {
    (>= $version:tt { $($newer:tt)* } $(else { $($older:tt)* })?) => {
        $crate::__since! { rocm $version { $($newer)* } { $($($older)*)? } }
    };
}
