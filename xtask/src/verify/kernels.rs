//! Runs `tests/kernels.rs` against the real NVRTC, its headers and the driver, in the installs that users have.

use std::path::PathBuf;
use std::process::Command;
use std::slice;

use anyhow::Result;
use fetch::Part;
use testkit::root;

use super::Verifier;
use crate::vendor::{self, COMPILER_WHEELS, CONDA_COMPILERS, Compiler, DRIVERS};
use crate::work::{scratch, tests_passed};

/// One test, in a build for the oldest release of a major.
fn test(name: &str, major: u32) -> Result<Command> {
    let mut command = testkit::cargo(root(), "test");
    command.args(["--test=kernels", &format!("--features=dynamic-loading,cudart,nvrtc,cuda-{major}000")]);
    command.args(["--", "--ignored", name]).env("EXPECTED_CUDA_MAJOR", major.to_string());
    command.env("CARGO_TARGET_DIR", scratch("real")?).env("CARGO_INCREMENTAL", "0");
    Ok(command)
}

impl Verifier {
    pub(super) fn kernels(&self) {
        for compiler in &COMPILER_WHEELS {
            self.report.check(
                &format!("kernels include headers with {}, beside the other major", compiler.package),
                || {
                    let environment = self.fetcher.python_environment(&self.entries_of(&COMPILER_WHEELS)?)?;
                    tests_passed(test("find_their_headers", compiler.major)?.env("VIRTUAL_ENV", environment.root))
                },
            );
        }
        for compiler in &CONDA_COMPILERS {
            self.report.check(&format!("kernels include headers with {}", compiler.package), || {
                let prefix = self.fetcher.install(&self.entries_of(slice::from_ref(compiler))?)?;
                tests_passed(test("find_their_headers", compiler.major)?.env("CONDA_PREFIX", prefix))
            });
        }
        let races = if self.wants_large { 500 } else { 30 };
        self.report.check(&format!("NVRTC 13.0 compiles after each of {races} races of eight threads"), || {
            tests_passed(
                test("eight_threads", 13)?.env("VIRTUAL_ENV", self.two_majors()?).env("RACES", races.to_string()),
            )
        });
        self.report.check("NVRTC 13.0 loads beside the runtime of CUDA 12", || {
            tests_passed(test("another_major", 13)?.env("VIRTUAL_ENV", self.two_majors()?))
        });
        let (package, label) = DRIVERS[0];
        self.report.check("the runtime gets the driver in its variable, and the one where GKE keeps it", || {
            let driver = vendor::library_in(&self.fetcher, package, "libcuda.so.1")?;
            let system = tempfile::tempdir()?;
            std::fs::create_dir_all(system.path().join("usr/local/nvidia"))?;
            std::os::unix::fs::symlink(driver.with_file_name(""), system.path().join("usr/local/nvidia/lib64"))?;
            for (variable, value) in [("GPU_LINALG_CUDADRV_PATH", &*driver), ("GPU_LINALG_SYSROOT", system.path())] {
                let mut command = test("off_the_path", 13)?;
                command.env("VIRTUAL_ENV", self.two_majors()?).env("EXPECTED_DRIVER", label);
                tests_passed(command.env(variable, value))?;
            }
            Ok(String::new())
        });
    }

    fn entries_of(&self, compilers: &[Compiler]) -> Result<Vec<PathBuf>> {
        let parts = compilers.iter().map(Compiler::parts).collect::<Result<Vec<_>>>()?;
        parts.iter().flatten().map(|(package, part)| self.fetcher.get(package, *part)).collect()
    }

    /// An environment with the wheels of NVRTC 13.0, which has no run path, and of the newest runtime of CUDA 12.
    fn two_majors(&self) -> Result<PathBuf> {
        let wheels =
            |release, name: &str| vendor::entries(&self.fetcher, release, &[&self.config.units[name]], Part::Libraries);
        let entries = [
            wheels(vendor::default_cuda(&self.config)?, "nvrtc")?,
            wheels(vendor::newest_cuda(&self.config, 12)?, "cudart")?,
        ];
        Ok(self.fetcher.python_environment(&entries.concat())?.root)
    }
}
