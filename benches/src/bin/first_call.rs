//! Prints the nanoseconds that a first call takes: through the `crate`, after a bare `dlopen`, or a
//! search that finds `nothing`.

use std::hint::black_box;
use std::time::Instant;

use gpu_linalg_sys::cublaslt::{LIBRARY, cublasLtGetVersion};

fn main() {
    let way = std::env::args().nth(1).unwrap();
    let start = Instant::now();
    // SAFETY: the library is NVIDIA's, and the function has this signature.
    unsafe {
        match way.as_str() {
            "crate" => _ = black_box(cublasLtGetVersion()),
            "dlopen" => {
                let library = Box::leak(Box::new(libloading::Library::new("libcublasLt.so.13").unwrap()));
                black_box(library.get::<unsafe extern "C" fn() -> usize>("cublasLtGetVersion").unwrap()());
            }
            _ => assert!(LIBRARY.load().is_err(), "this machine has a cuBLASLt"),
        }
    }
    println!("{}", start.elapsed().as_nanos());
}
