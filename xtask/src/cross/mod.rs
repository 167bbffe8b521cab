//! Tests and checks on other targets and on the oldest Rust, from x86-64 Linux.

mod toolchain;
mod wasm;
mod windows;

use std::env;

use anyhow::{Result, ensure};
use testkit::{Run, root};

use crate::report::Report;
use crate::work::tests_passed;
use toolchain::Toolchain;
use windows::{MSVC, Windows};

const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");
/// The tests that need no library but the mocks.
const PORTABLE_TESTS: [&str; 4] = ["--all-features", "--test=loading", "--test=rules", "--test=types"];
const AARCH64: &str = "aarch64-unknown-linux-gnu";
const MACOS: &str = "aarch64-apple-darwin";

pub fn check(is_quick: bool) -> Result<()> {
    require(&["wine", windows::C_COMPILER], "wine64 wine gcc-mingw-w64-x86-64-win32")?;
    if !is_quick {
        require(&["qemu-aarch64", "aarch64-linux-gnu-gcc"], "qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross")?;
    }
    let (oldest, report) = (Toolchain::install(OLDEST_RUST, &[AARCH64, MSVC], &["rust-src"])?, Report::default());
    for target in ["x86_64-unknown-linux-gnu", AARCH64, MSVC] {
        report.check(&format!("Rust {OLDEST_RUST} compiles for {target}"), || oldest.compiles_for(target));
    }
    Windows::start(&oldest)?.check(&report, is_quick)?;
    if !is_quick {
        report.check(&format!("Rust {OLDEST_RUST} compiles the tools and the tests"), || {
            oldest.cargo(root(), "check")?.args(["--workspace", "--all-targets", "--all-features"]).text()?;
            Ok(String::new())
        });
        check_other_targets(&report)?;
    }
    report.finish()
}

fn require(programs: &[&str], debian_packages: &str) -> Result<()> {
    let path = env::var_os("PATH").unwrap_or_default();
    for program in programs {
        let is_installed = env::split_paths(&path).any(|directory| directory.join(program).exists());
        ensure!(is_installed, "{program} is missing. On Debian: apt-get install {debian_packages}");
    }
    Ok(())
}

fn check_other_targets(report: &Report) -> Result<()> {
    let rust = Toolchain::install("1.94.0", &[AARCH64, MACOS, wasm::TARGET], &[wasm::INTERPRETER])?;
    for target in [MACOS, wasm::TARGET] {
        report.check(&format!("{target} compiles"), || rust.compiles_for(target));
    }
    report.check("loading is an error on a target without the libraries", || wasm::loading_fails(&rust));
    report.check("aarch64 Linux under qemu", || test_under_qemu(&rust));
    Ok(())
}

fn test_under_qemu(rust: &Toolchain) -> Result<String> {
    let mut test = rust.cargo(root(), "test")?;
    test.args(PORTABLE_TESTS).args(["--target", AARCH64]);
    for variable in ["CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "TESTKIT_RUNNER"] {
        test.env(variable, "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    }
    tests_passed(test.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc"))
}
