//! Makes what a link for GNU takes from Rust's own build of the standard library, which conda-forge does not have.

use std::process::Command;

use anyhow::Result;
use testkit::Run;

use super::C_COMPILER;
use crate::work::scratch;

/// Returns the flags with which rustc finds it.
pub fn prepare() -> Result<Vec<String>> {
    let directory = scratch("mingw")?;
    // `-Zbuild-std` does not build these, which the oldest Rust links although only 32-bit x86 has code in them.
    for object in ["rsbegin.o", "rsend.o"] {
        Command::new(C_COMPILER).args(["-c", "-xc", "/dev/null", "-o"]).arg(directory.join(object)).text()?;
    }
    Ok(vec![format!("-L{}", directory.display())])
}
