//! Makes the libraries that a link for MSVC takes from Microsoft's SDK, out of MinGW's and a test C runtime.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use testkit::Run;

use super::{C_COMPILER, asset};
use crate::work::scratch;

/// In the spellings of Rust's standard library and of NVIDIA's objects, since this file system tells them apart.
const SYSTEM_LIBRARIES: [&str; 10] =
    ["advapi32", "Advapi32", "dbghelp", "kernel32", "ntdll", "shell32", "Shell32", "userenv", "uuid", "ws2_32"];
/// NVIDIA's objects ask for these parts of the C runtime, and find what they need in `msvcrt.lib`.
const EMPTY_LIBRARIES: [&str; 2] = ["LIBCMT", "OLDNAMES"];

/// Returns the flags with which rustc links to them.
pub fn prepare() -> Result<Vec<String>> {
    let directory = scratch("msvc")?;
    let library = |name: &str| directory.join(format!("{name}.lib"));
    for name in SYSTEM_LIBRARIES {
        fs::copy(mingw_library(name)?, library(name))?;
    }
    for name in EMPTY_LIBRARIES {
        fs::write(library(name), "!<arch>\n")?;
    }
    make_c_runtime(&library("msvcrt"))?;
    // MinGW imports none of the maths functions that it has itself, such as `floor`.
    let maths = mingw_library("mingwex")?;
    Ok(vec![
        "-Clinker=rust-lld".to_owned(),
        format!("-Clink-arg=/libpath:{}", directory.display()),
        format!("-Clink-arg={}", maths.display()),
    ])
}

fn mingw_library(name: &str) -> Result<PathBuf> {
    let path = Command::new(C_COMPILER).arg(format!("-print-file-name=lib{}.a", name.to_lowercase())).text()?;
    Ok(path.trim().into())
}

/// The imports of Windows' own C library, and the code that Microsoft's runtime adds to each program.
fn make_c_runtime(library: &Path) -> Result<()> {
    let object = library.with_extension("obj");
    Command::new(C_COMPILER)
        .args(["-Wall", "-Werror", "-c", "-o"])
        .arg(&object)
        .arg(asset("test_c_runtime.c"))
        .text()?;
    fs::copy(mingw_library("ucrtbase")?, library)?;
    Command::new("x86_64-w64-mingw32-ar").arg("qs").arg(library).arg(object).text().map(drop)
}
