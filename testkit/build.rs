//! Builds the mock libraries for the target, so that the tests also run under an emulator.

#[cfg(feature = "mocks")]
#[path = "mocks/compile.rs"]
mod compile;

fn main() {
    println!("cargo::rerun-if-changed=mocks");
    #[cfg(feature = "mocks")]
    compile::all();
}
