//! Says which versions this build is for, and what it finds of each library. Paste its output into a
//! bug report.
//!
//! Give it the libraries and the version features of your program:
//! `cargo run --example doctor --features dynamic-loading,cublaslt,cudart,cuda-12080`

use std::process::ExitCode;

use gpu_linalg_sys::{Library, Version, version};

/// A library's name, the library, the chosen release of its vendor, and its bound symbols.
type Patient = (&'static str, &'static Library, Version, Vec<&'static str>);

macro_rules! libraries {
    ($($module:ident $feature:literal $chosen:ident,)*) => {
        vec![$(
            #[cfg(feature = $feature)]
            ($feature, &gpu_linalg_sys::$module::LIBRARY, version::$chosen, gpu_linalg_sys::$module::symbols().collect()),
        )*]
    };
}

/// Whether the library loads.
fn examine((name, library, chosen, symbols): &Patient) -> bool {
    println!("\n{name}");
    // SAFETY: the machine's libraries are trusted.
    let loaded = match unsafe { library.load() } {
        Ok(loaded) => loaded,
        Err(error) => {
            println!("  {}", error.to_string().replace('\n', "\n  "));
            return false;
        }
    };
    println!("  file:    {}", loaded.path().display());
    println!("  version: {}", loaded.version().map_or("unknown".to_owned(), |version| version.to_string()));
    match loaded.version().and(loaded.release()) {
        Some(release) if release >= *chosen => {
            println!("  fits:    yes, it has the API of {release}")
        }
        Some(release) => println!("  fits:    the same ABI, but the API of {release}, older than the chosen {chosen}"),
        None => println!("  fits:    as far as its name tells"),
    }
    let lacking: Vec<_> = symbols.iter().copied().filter(|symbol| loaded.symbol(symbol).is_none()).collect();
    println!("  lacks:   {} of {} bound symbols", lacking.len(), symbols.len());
    for line in lacking.chunks(4) {
        println!("           {}", line.join(" "));
    }
    true
}

fn main() -> ExitCode {
    println!("gpu-linalg-sys {} on {} {}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, std::env::consts::OS);
    println!("CUDA {}, chosen by {}", version::CUDA, version::CUDA_CHOSEN_BY);
    println!("cuTENSOR {}, chosen by {}", version::CUTENSOR, version::CUTENSOR_CHOSEN_BY);
    println!("ROCm {}, chosen by {}", version::ROCM, version::ROCM_CHOSEN_BY);
    let libraries: Vec<Patient> = libraries! {
        cublas "cublas" CUDA,
        cublaslt "cublaslt" CUDA,
        cudart "cudart" CUDA,
        cutensor "cutensor" CUTENSOR,
        rocblas "rocblas" ROCM,
        hipblaslt "hipblaslt" ROCM,
        hip "hip" ROCM,
    };
    if libraries.is_empty() {
        println!("\nNo library's feature is on: add one, such as cublaslt.");
    }
    let failures = libraries.iter().filter(|library| !examine(library)).count();
    ExitCode::from(u8::from(failures > 0))
}
