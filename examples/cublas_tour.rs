//! Calls each part of cuBLAS once, and checks every result against the CPU's.
//!
//! `cargo run --example cublas_tour --features cublas,cublaslt,cudart,dynamic-loading`

mod support;

use std::ffi::{CStr, c_char};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering};

use gpu_linalg_sys::cublas::*;
use gpu_linalg_sys::{cublaslt, cudart};
use support::cuda::Buffer;
use support::{Outcome, check, from_bf16, product, to_bf16, values, widen};

gpu_linalg_sys::if_cuda! { >= 12.0 {} else { compile_error!("the _64 functions need cuda-12000 or later"); } }

// C is M by N, A is M by K and B is K by N.
const M: usize = 72;
const N: usize = 24;
const K: usize = 104;
const SIZES: (i32, i32, i32) = (M as i32, N as i32, K as i32);
const TOLERANCE: f64 = 1e-4;

fn zeros(count: usize) -> Outcome<Buffer<f32>> {
    Ok(Buffer::new(&vec![0.0; count])?)
}

/// The product of complex matrices whose real and imaginary parts alternate.
fn complex_product(a: &[f32], b: &[f32], m: usize, n: usize) -> Vec<f64> {
    let part = |values: &[f32], first| values.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
    let [rr, ii, ri, ir] = [(0, 0), (1, 1), (0, 1), (1, 0)].map(|(i, j)| product(&part(a, i), &part(b, j), m, n));
    (0..m * n).flat_map(|index| [rr[index] - ii[index], ri[index] + ir[index]]).collect()
}

fn real(handle: cublasHandle_t) -> Outcome {
    let ((m, n, k), a, b) = (SIZES, values(M * K, 1), values(K * N, 2));
    let (device_a, device_b, y, c) = (Buffer::new(&a)?, Buffer::new(&b)?, zeros(M)?, zeros(M * N)?);
    let (pa, pb, mut dot) = (device_a.pointer, device_b.pointer, 0.0);
    // SAFETY: each buffer is as large as the sizes say.
    unsafe {
        cublasSdot(handle, k, pa, 1, pb, 1, &mut dot).result()?;
        cublasSgemv(handle, CUBLAS_OP_N, m, k, &1.0, pa, m, pb, 1, &0.0, y.pointer, 1).result()?;
        cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &1.0, pa, m, pb, k, &0.0, c.pointer, m).result()?;
    }
    check("cublasSdot", &[dot], &product(&a[..K], &b, 1, 1), TOLERANCE)?;
    check("cublasSgemv", &y.read()?, &product(&a, &b, M, 1), TOLERANCE)?;
    check("cublasSgemm", &c.read()?, &product(&a, &b, M, N), TOLERANCE)?;

    let (c, [m, n, k]) = (zeros(M * N)?, [m, n, k].map(i64::from));
    // SAFETY: as above.
    unsafe { cublasSgemm_64(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &1.0, pa, m, pb, k, &0.0, c.pointer, m) }
        .result()?;
    check("cublasSgemm_64", &c.read()?, &product(&a, &b, M, N), TOLERANCE)
}

fn complex(handle: cublasHandle_t) -> Outcome {
    let ((m, n, k), a, b) = (SIZES, values(2 * M * K, 3), values(2 * K * N, 4));
    let (device_a, device_b, y, c) = (Buffer::new(&a)?, Buffer::new(&b)?, zeros(2 * M)?, zeros(2 * M * N)?);
    let [pa, pb, py, pc] = [&device_a, &device_b, &y, &c].map(|buffer| buffer.pointer.cast::<cuComplex>());
    let (one, zero, mut dot) = (cuComplex { x: 1.0, y: 0.0 }, cuComplex::default(), cuComplex::default());
    // SAFETY: each buffer is as large as the sizes say.
    unsafe {
        cublasCdotu(handle, k, pa, 1, pb, 1, &mut dot).result()?;
        cublasCgemv(handle, CUBLAS_OP_N, m, k, &one, pa, m, pb, 1, &zero, py, 1).result()?;
        cublasCgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k, &one, pa, m, pb, k, &zero, pc, m).result()?;
    }
    check("cublasCdotu", &[dot.x, dot.y], &complex_product(&a[..2 * K], &b, 1, 1), TOLERANCE)?;
    check("cublasCgemv", &y.read()?, &complex_product(&a, &b, M, 1), TOLERANCE)?;
    check("cublasCgemm", &c.read()?, &complex_product(&a, &b, M, N), TOLERANCE)
}

fn bf16(handle: cublasHandle_t) -> Outcome {
    const BATCH: usize = 3;
    let ((m, n, k), a, b) = (SIZES, to_bf16(&values(BATCH * M * K, 5)), to_bf16(&values(BATCH * K * N, 6)));
    let (device_a, device_b, one, all) = (Buffer::new(&a)?, Buffer::new(&b)?, zeros(M * N)?, zeros(BATCH * M * N)?);
    let (pa, pb, scalars) = (device_a.raw(), device_b.raw(), [1.0f32, 0.0]);
    let [alpha, beta] = scalars.each_ref().map(|scalar| std::ptr::from_ref(scalar).cast());
    let [stride_a, stride_b, stride_c] = [M * K, K * N, M * N].map(|stride| stride as i64);
    let (plain, input, compute, algorithm) = (CUBLAS_OP_N, CUDA_R_16BF, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
    // SAFETY: each buffer is as large as the sizes and strides say.
    unsafe {
        cublasGemmEx(
            handle,
            plain,
            plain,
            m,
            n,
            k,
            alpha,
            pa,
            input,
            m,
            pb,
            input,
            k,
            beta,
            one.raw(),
            CUDA_R_32F,
            m,
            compute,
            algorithm,
        )
        .result()?;
        cublasGemmStridedBatchedEx(
            handle,
            plain,
            plain,
            m,
            n,
            k,
            alpha,
            pa,
            input,
            m,
            stride_a,
            pb,
            input,
            k,
            stride_b,
            beta,
            all.raw(),
            CUDA_R_32F,
            m,
            stride_c,
            BATCH as i32,
            compute,
            algorithm,
        )
        .result()?;
    }
    let pairs = a.chunks(M * K).zip(b.chunks(K * N));
    let expected: Vec<_> = pairs.flat_map(|(a, b)| product(&from_bf16(a), &from_bf16(b), M, N)).collect();
    check("cublasGemmEx in bf16", &one.read()?, &expected[..M * N], TOLERANCE)?;
    check("cublasGemmStridedBatchedEx in bf16", &all.read()?, &expected, TOLERANCE)
}

fn device_scalars_on_a_stream(handle: cublasHandle_t) -> Outcome {
    let (x, y) = (values(K, 7), values(K, 8));
    let (device_x, device_y, alpha) = (Buffer::new(&x)?, Buffer::new(&y)?, Buffer::new(&[2.5f32])?);
    let (mut stream, mut in_use) = (null_mut(), null_mut());
    // SAFETY: the vectors have K elements, and the stream is done before it is destroyed.
    unsafe {
        cudart::cudaStreamCreateWithFlags(&mut stream, cudart::cudaStreamNonBlocking).result()?;
        // This stream would not wait for the uploads.
        cudart::cudaDeviceSynchronize().result()?;
        cublasSetStream(handle, stream).result()?;
        cublasGetStream(handle, &mut in_use).result()?;
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE).result()?;
        cublasSaxpy(handle, K as i32, alpha.pointer, device_x.pointer, 1, device_y.pointer, 1).result()?;
        cudart::cudaStreamSynchronize(stream).result()?;
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST).result()?;
        cublasSetStream(handle, null_mut()).result()?;
        cudart::cudaStreamDestroy(stream).result()?;
    }
    assert_eq!(in_use, stream);
    let expected: Vec<_> = widen(&x).iter().zip(widen(&y)).map(|(x, y)| 2.5 * x + y).collect();
    check("cublasSaxpy with alpha on the device, on a stream", &device_y.read()?, &expected, TOLERANCE)
}

fn xt() -> Outcome {
    let (a, b, mut c, mut handle) = (values(M * K, 9), values(K * N, 10), vec![0.0; M * N], null_mut());
    // SAFETY: cuBLASXt takes matrices on the host, and these are as large as the sizes say.
    unsafe {
        cublasXtCreate(&mut handle).result()?;
        cublasXtDeviceSelect(handle, 1, &mut 0).result()?;
        cublasXtSgemm(
            handle,
            CUBLAS_OP_N,
            CUBLAS_OP_N,
            M,
            N,
            K,
            &1.0,
            a.as_ptr(),
            M,
            b.as_ptr(),
            K,
            &0.0,
            c.as_mut_ptr(),
            M,
        )
        .result()?;
        cublasXtDestroy(handle).result()?;
    }
    check("cublasXtSgemm", &c, &product(&a, &b, M, N), TOLERANCE)
}

fn handle_in_cublaslt(handle: cublasHandle_t) -> Outcome {
    let (mut algorithm, mut count, f32) = (0, 0, CUDA_R_32F);
    // SAFETY: every cuBLAS handle holds a cuBLASLt handle, and there is room for one algorithm.
    unsafe {
        cublaslt::cublasLtMatmulAlgoGetIds(
            handle.cast(),
            CUBLAS_COMPUTE_32F,
            f32,
            f32,
            f32,
            f32,
            f32,
            1,
            &mut algorithm,
            &mut count,
        )
    }
    .result()?;
    assert_eq!(count, 1);
    println!("a cuBLAS handle in cuBLASLt: ok");
    Ok(())
}

fn logger(handle: cublasHandle_t) -> Outcome {
    static HEARD: AtomicBool = AtomicBool::new(false);
    unsafe extern "C" fn listen(message: *const c_char) {
        // SAFETY: cuBLAS passes a C string.
        let message = unsafe { CStr::from_ptr(message) }.to_string_lossy();
        HEARD.fetch_or(message.contains("cublasSscal"), Ordering::Relaxed);
    }
    let x = zeros(K)?;
    // SAFETY: the vector has K elements.
    unsafe {
        cublasLoggerConfigure(1, 0, 0, null()).result()?;
        cublasSetLoggerCallback(Some(listen)).result()?;
        cublasSscal(handle, K as i32, &2.0, x.pointer, 1).result()?;
        cublasLoggerConfigure(0, 0, 0, null()).result()?;
    }
    assert!(HEARD.load(Ordering::Relaxed), "the callback was not told of cublasSscal");
    println!("logger callback: ok");
    Ok(())
}

fn main() -> Outcome {
    let mut handle = null_mut();
    // SAFETY: the pointer is to room for a handle.
    unsafe { cublasCreate(&mut handle) }.result()?;
    for step in [real, complex, bf16, device_scalars_on_a_stream, handle_in_cublaslt, logger] {
        step(handle)?;
    }
    // SAFETY: nothing uses the handle any more.
    unsafe { cublasDestroy(handle) }.result()?;
    xt()
}
