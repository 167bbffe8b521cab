//! One GEMM source for cuBLAS and hipBLAS, through a few aliases. It multiplies two bf16 matrices into an f32 one, and
//! checks the product against the CPU's. The form for AMD has never run on a GPU. It gave right results on AMD's CPU
//! emulator, as of commit 9bdfb55.
//!
//! `cargo run --example portable_gemm --features cublas,cudart,dynamic-loading`
//! `cargo run --example portable_gemm --features hipblas,hip,dynamic-loading`

mod support;

use support::Outcome;

/// The code that both vendors share. It uses the aliases of the module that it is expanded in.
#[allow(unused_macros, reason = "no vendor's features may be on")]
macro_rules! multiply {
    () => {
        pub fn multiply(name: &str) -> crate::Outcome {
            use crate::support::{check, from_bf16, product, to_bf16, values};

            let (m, n, k) = (96, 40, 136);
            let (a, b) = (to_bf16(&values(m * k, 1)), to_bf16(&values(k * n, 2)));
            let expected = product(&from_bf16(&a), &from_bf16(&b), m, n);
            let (a, b, c) = (Buffer::new(&a)?, Buffer::new(&b)?, Buffer::new(&vec![0f32; m * n])?);
            let (m, n, k, mut handle) = (m as i32, n as i32, k as i32, std::ptr::null_mut());
            let [alpha, beta] = [&1f32, &0f32].map(|value| std::ptr::from_ref(value).cast());
            // SAFETY: each buffer is as large as the sizes say, and the read waits for the handle's work.
            unsafe {
                create(&mut handle).result()?;
                gemm(
                    handle,
                    PLAIN,
                    PLAIN,
                    m,
                    n,
                    k,
                    alpha,
                    a.raw(),
                    BF16,
                    m,
                    b.raw(),
                    BF16,
                    k,
                    beta,
                    c.raw(),
                    F32,
                    m,
                    IN_F32,
                    ANY,
                )
                .result()?;
                let found = c.read()?;
                destroy(handle).result()?;
                check(name, &found, &expected, 1e-4)
            }
        }
    };
}

#[cfg(all(feature = "cublas", feature = "cudart"))]
mod nvidia {
    use gpu_linalg_sys::cublas::{
        CUBLAS_COMPUTE_32F as IN_F32, CUBLAS_GEMM_DEFAULT as ANY, CUBLAS_OP_N as PLAIN, CUDA_R_16BF as BF16,
        CUDA_R_32F as F32, cublasCreate as create, cublasDestroy as destroy, cublasGemmEx as gemm,
    };

    use crate::support::cuda::Buffer;

    multiply!();
}

#[cfg(all(feature = "hipblas", feature = "hip"))]
mod amd {
    use gpu_linalg_sys::hipblas::{
        HIP_R_16BF as BF16, HIP_R_32F as F32, HIPBLAS_COMPUTE_32F as IN_F32, HIPBLAS_GEMM_DEFAULT as ANY,
        HIPBLAS_OP_N as PLAIN, hipblasCreate as create, hipblasDestroy as destroy, hipblasGemmEx as gemm,
    };

    use crate::support::hip::Buffer;

    multiply!();
}

const VENDORS: &[fn() -> Outcome] = &[
    #[cfg(all(feature = "cublas", feature = "cudart"))]
    || nvidia::multiply("cublasGemmEx"),
    #[cfg(all(feature = "hipblas", feature = "hip"))]
    || amd::multiply("hipblasGemmEx"),
];

fn main() -> Outcome {
    match VENDORS {
        [] => Err("turn on the features cublas and cudart, or hipblas and hip".into()),
        vendors => vendors.iter().try_for_each(|multiply| multiply()),
    }
}
