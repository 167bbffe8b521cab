//! Times square bf16 matmuls, graphs and kernels from Rust and from C, in turns, with the same descriptors and buffers.

use std::error::Error;
use std::ffi::c_void;
use std::ptr::null_mut;
use std::time::Instant;

use gpu_linalg_sys::cublaslt::*;
use gpu_linalg_sys::cudadrv::*;
use gpu_linalg_sys::cudart::*;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const ROUNDS: usize = 40;
const WORKSPACE: usize = 32 << 20;

/// As in `matmul.c`.
#[repr(C)]
#[derive(Default)]
struct Problem {
    handle: cublasLtHandle_t,
    matmul: cublasLtMatmulDesc_t,
    layout: cublasLtMatrixLayout_t,
    a: *mut c_void,
    b: *mut c_void,
    d: *mut c_void,
    workspace: *mut c_void,
    workspace_size: usize,
    algorithm: cublasLtMatmulAlgo_t,
    alpha: f32,
    beta: f32,
    stream: cudaStream_t,
}

unsafe extern "C" {
    fn launch_from_c(problem: &Problem, count: u32) -> cublasStatus_t;
    fn replay_from_c(graph: cudaGraphExec_t, stream: cudaStream_t, count: u32) -> cudaError_t;
    fn kernels_from_c(kernel: CUfunction, stream: CUstream, count: u32) -> CUresult;
}

unsafe extern "C" fn launch_from_rust(p: &Problem, count: u32) -> cublasStatus_t {
    let (alpha, beta) = ((&raw const p.alpha).cast(), (&raw const p.beta).cast());
    // SAFETY: `prepare` has made the problem.
    let mut statuses = (0..count).map(|_| unsafe {
        cublasLtMatmul(
            p.handle,
            p.matmul,
            alpha,
            p.a,
            p.layout,
            p.b,
            p.layout,
            beta,
            p.d,
            p.layout,
            p.d,
            p.layout,
            &p.algorithm,
            p.workspace,
            p.workspace_size,
            p.stream,
        )
    });
    statuses.find(|&status| status != CUBLAS_STATUS_SUCCESS).unwrap_or(CUBLAS_STATUS_SUCCESS)
}

unsafe extern "C" fn replay_from_rust(graph: cudaGraphExec_t, stream: cudaStream_t, count: u32) -> cudaError_t {
    // SAFETY: the caller has made both.
    let mut statuses = (0..count).map(|_| unsafe { cudaGraphLaunch(graph, stream) });
    statuses.find(|&status| status != cudaSuccess).unwrap_or(cudaSuccess)
}

unsafe extern "C" fn kernels_from_rust(kernel: CUfunction, stream: CUstream, count: u32) -> CUresult {
    // SAFETY: the caller has made both, and the kernel takes no argument.
    let mut statuses =
        (0..count).map(|_| unsafe { cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, null_mut(), null_mut()) });
    statuses.find(|&status| status != CUDA_SUCCESS).unwrap_or(CUDA_SUCCESS)
}

fn prepare(size: usize) -> Outcome<Problem> {
    let mut p = Problem { workspace_size: WORKSPACE, alpha: 1.0, ..Problem::default() };
    // Zeroes would draw less power than real data, and run faster.
    let values: Vec<u16> = (0..size * size).map(|index| ((index as f32 * 0.7).sin().to_bits() >> 16) as u16).collect();
    let (mut preference, mut best) = (Default::default(), cublasLtMatmulHeuristicResult_t::default());
    // SAFETY: each matrix is as large as the layout says.
    unsafe {
        for matrix in [&mut p.a, &mut p.b, &mut p.d] {
            cudaMalloc(matrix, 2 * values.len()).result()?;
            cudaMemcpy(*matrix, values.as_ptr().cast(), 2 * values.len(), cudaMemcpyHostToDevice).result()?;
        }
        cudaMalloc(&mut p.workspace, WORKSPACE).result()?;
        cublasLtCreate(&mut p.handle).result()?;
        cublasLtMatmulDescCreate(&mut p.matmul, CUBLAS_COMPUTE_32F, CUDA_R_32F).result()?;
        cublasLtMatrixLayoutCreate(&mut p.layout, CUDA_R_16BF, size as u64, size as u64, size as i64).result()?;
        cublasLtMatmulPreferenceInit(&mut preference).result()?;
        attr::CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES.set(&mut preference, WORKSPACE as u64)?;
        cudaStreamCreate(&mut p.stream).result()?;
        cublasLtMatmulAlgoGetHeuristic(
            p.handle,
            p.matmul,
            p.layout,
            p.layout,
            p.layout,
            p.layout,
            &mut preference,
            1,
            &mut best,
            &mut 0,
        )
        .result()?;
    }
    Ok(Problem { algorithm: best.algo, ..p })
}

/// The median launches per second from Rust and from C. `launch` takes the side's number.
fn rates(launches: u32, launch: impl Fn(usize, u32) -> Outcome) -> Outcome<[f64; 2]> {
    let mut rates = [Vec::new(), Vec::new()];
    // Each side goes first as often as the other, since the GPU's clock drifts.
    for side in [0, 1, 1, 0].into_iter().cycle().take(2 * ROUNDS) {
        let start = Instant::now();
        launch(side, launches)?;
        // SAFETY: it takes no argument.
        unsafe { cudaDeviceSynchronize() }.result()?;
        rates[side].push(f64::from(launches) / start.elapsed().as_secs_f64());
    }
    Ok(rates.map(|mut rates| {
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    }))
}

fn matmul_rates(size: usize, launches: u32) -> Outcome<[f64; 2]> {
    let problem = prepare(size)?;
    // SAFETY: `prepare` has made the problem.
    rates(launches, |side, count| Ok(unsafe { [launch_from_rust, launch_from_c][side](&problem, count) }.result()?))
}

/// Of a graph that holds one small matmul.
fn graph_rates(launches: u32) -> Outcome<[f64; 2]> {
    let (problem, mut graph, mut executable) = (prepare(64)?, null_mut(), null_mut());
    // SAFETY: `prepare` has made the problem, and the rest is made here before it is used.
    unsafe {
        cudaStreamBeginCapture(problem.stream, cudaStreamCaptureModeThreadLocal).result()?;
        launch_from_rust(&problem, 1).result()?;
        cudaStreamEndCapture(problem.stream, &mut graph).result()?;
        cudaGraphInstantiate(&mut executable, graph, 0).result()?;
        rates(launches, |side, count| {
            Ok([replay_from_rust, replay_from_c][side](executable, problem.stream, count).result()?)
        })
    }
}

/// Of a kernel that does nothing, through the driver.
fn kernel_rates(launches: u32) -> Outcome<[f64; 2]> {
    let code = c".version 7.0\n.target sm_75\n.address_size 64\n.visible .entry nothing() { ret; }";
    let (mut stream, mut module, mut kernel) = (null_mut(), null_mut(), null_mut());
    // SAFETY: each is made here before it is used.
    unsafe {
        cudaStreamCreate(&mut stream).result()?;
        cuModuleLoadData(&mut module, code.as_ptr().cast()).result()?;
        cuModuleGetFunction(&mut kernel, module, c"nothing".as_ptr()).result()?;
        rates(launches, |side, count| Ok([kernels_from_rust, kernels_from_c][side](kernel, stream, count).result()?))
    }
}

fn main() -> Outcome {
    println!("| Measure | This crate | C | Ratio |\n|---|---|---|---|");
    let [rust, c] = matmul_rates(8192, 20)?.map(|rate| rate * 2.0 * 8192f64.powi(3) / 1e12);
    println!("| bf16 8192³, TFLOP/s | {rust:.1} | {c:.1} | {:.3} |", rust / c);
    let [rust, c] = matmul_rates(64, 20_000)?;
    println!("| bf16 64³, launches per second | {rust:.0} | {c:.0} | {:.3} |", rust / c);
    let [rust, c] = graph_rates(20_000)?;
    println!("| A graph of that matmul, launches per second | {rust:.0} | {c:.0} | {:.3} |", rust / c);
    let [rust, c] = kernel_rates(20_000)?;
    println!("| An empty kernel through the driver, launches per second | {rust:.0} | {c:.0} | {:.3} |", rust / c);
    Ok(())
}
