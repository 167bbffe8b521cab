//! Runs the crate as WebAssembly, which stands for every target that the vendors have no libraries for.

use std::process::Command;

use anyhow::{Result, ensure};
use testkit::{Project, Run};

use super::toolchain::Toolchain;
use crate::work::scratch;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// conda-forge's package of the interpreter.
pub const INTERPRETER: &str = "wabt";

const LIBRARY: &str = r#"#[unsafe(no_mangle)] pub extern "C" fn says_why() -> bool {
    unsafe { gpu_linalg_sys::cublas::LIBRARY.load() }.is_err_and(|error| error.kind() == gpu_linalg_sys::LoadErrorKind::Unsupported)
}"#;

pub fn loading_fails(rust: &Toolchain) -> Result<String> {
    let project = Project::new(&scratch("cross")?, "elsewhere", &["cublas", "dynamic-loading"], "fn main() {}")?;
    project.write("src/lib.rs", LIBRARY)?;
    let mut rustc = rust.cargo(&project.directory, "rustc")?;
    rustc.args(["--lib", "--release", "--crate-type=cdylib", "--target", TARGET]).text()?;
    let module = rust.target_directory()?.join(TARGET).join("release/elsewhere.wasm");
    let answer = Command::new(rust.prefix.join("bin/wasm-interp")).arg(module).arg("--run-all-exports").text()?;
    ensure!(answer.contains("says_why() => i32:1"), "it gave {answer}");
    Ok(String::new())
}
