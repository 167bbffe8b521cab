//! The cost in a built program: instructions for a call, bytes, and the time to load.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use fetch::Fetcher;
use testkit::{Project, Run, root};

use super::{SMALL, cargo, median};
use crate::vendor;
use crate::work::scratch;

const CALLS: u32 = 100_000;
const STARTS: usize = 201;
/// A long `LD_LIBRARY_PATH` of an everyday machine.
const USUAL_DIRECTORIES: usize = 10;

pub fn measure() -> Result<()> {
    instructions()?;
    println!("\n| Measure | Result |\n|---|---|");
    size()?;
    loading()
}

fn instructions() -> Result<()> {
    let library = scratch("empty")?.join("libcublasLt.so.13");
    let mut compile = Command::new("cc");
    compile.args(["-shared", "-fPIC", "-O2", "-Wl,-soname,libcublasLt.so.13", "-o"]).arg(&library);
    compile.arg(root().join("benches/empty.c")).text()?;
    println!("| Instructions over a linked call | Arguments | This crate | cudarc |\n|---|---|---|---|");
    let small = scratch("empty")?.join("small.toml");
    fs::write(&small, SMALL)?;
    let for_size = format!("--config={}", small.display());
    for (title, flags, directory) in [
        ("release", &["--release"][..], "release"),
        ("release, with this crate optimised for size", &["--release", &for_size], "release"),
        ("debug", &[], "debug"),
    ] {
        let per_call = |features: &str| -> Result<[f64; 2]> {
            let mut build = cargo("build")?;
            build.args(["--bin=calls", "--features", features]).args(flags);
            build.env("GPU_LINALG_CUBLASLT_PATH", &library).text()?;
            let program = scratch("benches")?.join(directory).join("calls");
            // The difference of two counts leaves out starting and loading.
            let slope = |arguments| {
                Ok::<_, anyhow::Error>(
                    (count(&program, arguments, 2 * CALLS)? - count(&program, arguments, CALLS)?) / f64::from(CALLS),
                )
            };
            Ok([slope(0)?, slope(16)?])
        };
        let (linked, ours, theirs) = (per_call("")?, per_call("loaded")?, per_call("loaded,cudarc")?);
        for (index, arguments) in [0, 16].into_iter().enumerate() {
            println!(
                "| {title} | {arguments} | {:.0} | {:.0} |",
                ours[index] - linked[index],
                theirs[index] - linked[index]
            );
        }
    }
    Ok(())
}

fn count(program: &Path, arguments: u32, calls: u32) -> Result<f64> {
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--callgrind-out-file=/dev/null"]).arg(program);
    testkit::without_settings(&mut valgrind).env("LD_LIBRARY_PATH", scratch("empty")?);
    let (succeeded, log) = valgrind.args([arguments.to_string(), calls.to_string()]).outcome()?;
    let total = log.lines().find_map(|line| line.split_once("Collected : ")?.1.trim().parse().ok());
    total.filter(|_| succeeded).with_context(|| format!("callgrind failed:\n{log}"))
}

fn size() -> Result<()> {
    let features = ["cublas", "cublaslt", "cutensor", "rocblas", "hipblaslt", "dynamic-loading"];
    let bytes = |name: &str, values: &str, profile: &str| -> Result<u64> {
        let main = format!(
            "#![allow(unused)]\nuse gpu_linalg_sys::*;\nfn main() {{ unsafe {{ println!(\"{{}} {{}}\", {values}) }} }}"
        );
        let project = Project::new(&scratch("size")?, name, &features, &main)?;
        project.depend_on(&(Project::dependency(root(), &features) + profile))?;
        project.cargo("build").arg("--release").env("CARGO_PROFILE_RELEASE_STRIP", "true").text()?;
        Ok(fs::metadata(project.program("release"))?.len())
    };
    let calls = "cublaslt::cublasLtGetVersion(), rocblas::rocblas_is_device_memory_size_query(0 as _)";
    let without = bytes("without", "std::hint::black_box(0usize), std::hint::black_box(true)", "")?;
    for (title, profile) in [
        ("Added to a stripped program with five libraries and two calls", ""),
        ("The same with this crate optimised for size", SMALL),
    ] {
        println!("| {title} | {:.1} KiB |", (bytes("with", calls, profile)? - without) as f64 / 1024.0);
    }
    Ok(())
}

fn loading() -> Result<()> {
    cargo("build")?.args(["--bin=first_call", "--release", "--features=loaded"]).text()?;
    let program = scratch("benches")?.join("release/first_call");
    // The ways take turns, each in new processes.
    let milliseconds = |ways: [(&str, &std::ffi::OsStr); 2]| -> Result<[f64; 2]> {
        let mut times = [Vec::new(), Vec::new()];
        for index in (0..2).cycle().take(2 * STARTS) {
            let mut command = Command::new(&program);
            testkit::without_settings(&mut command).arg(ways[index].0).env("LD_LIBRARY_PATH", ways[index].1);
            times[index].push(command.text()?.trim().parse::<f64>()? / 1e6);
        }
        Ok(times.map(median))
    };

    let path = std::env::join_paths(vendor::cuda_environment(&Fetcher::new(false)?, 13, &["cublaslt"])?.directories)?;
    let [ours, bare] = milliseconds([("crate", &path), ("dlopen", &path)])?;
    println!(
        "| First call into cuBLASLt 13 | {ours:.2} ms; after a bare `dlopen` {bare:.2} ms; ratio {:.3} |",
        ours / bare
    );

    let directories =
        (0..10 * USUAL_DIRECTORIES).map(|index| scratch(&format!("nothing/{index}"))).collect::<Result<Vec<_>>>()?;
    let (short, long) = (std::env::join_paths(&directories[..USUAL_DIRECTORIES])?, std::env::join_paths(&directories)?);
    let [usual, tenfold] = milliseconds([("nothing", &short), ("nothing", &long)])?;
    println!("| A search that finds nothing, {USUAL_DIRECTORIES} directories on `LD_LIBRARY_PATH` | {usual:.2} ms |");
    println!("| The same with {} | {tenfold:.2} ms |", directories.len());
    Ok(())
}
