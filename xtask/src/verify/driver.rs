//! Checks the bindings of the CUDA driver against real drivers, which belong to no release of the toolkit.

use std::env;

use anyhow::Result;
use fetch::Part;
use gpu_linalg_bindgen::install::System;
use gpu_linalg_bindgen::releases::Release;

use super::Verifier;
use super::calls::{MODES, tests};
use crate::vendor::{self, DRIVER_STUB, DRIVERS};
use crate::work::tests_passed;

pub const NAME: &str = "cudadrv";

impl Verifier {
    fn cuda(&self, label: &str) -> Result<&Release> {
        let axis = self.config.axis(&self.config.units[NAME]);
        Ok(&axis.releases[axis.index(label)?])
    }

    pub(super) fn driver_exports(&self) {
        for (package, label) in DRIVERS {
            self.report.check(&format!("exports of the driver for CUDA {label}"), || {
                let entry = self.fetcher.get(&package.parse()?, Part::Libraries)?;
                self.check_exports(self.cuda(label)?, &[&self.config.units[NAME]], System::Linux, &[entry])
            });
        }
    }

    /// The program is for the default release. The environment has the toolkit's stub, which only the linker may take.
    pub(super) fn driver_calls(&self) {
        for ((package, label), (mode, feature)) in
            DRIVERS.into_iter().flat_map(|driver| MODES.map(|mode| (driver, mode)))
        {
            self.report.check(&format!("calls into the driver for CUDA {label}, {mode}"), || {
                let driver = vendor::library_in(&self.fetcher, package, "libcuda.so.1")?;
                let toolkit = self.fetcher.get(&DRIVER_STUB.parse()?, Part::Libraries)?;
                let mut command = tests(&[&self.config.units[NAME]], &[feature])?;
                command.env("LD_LIBRARY_PATH", env::join_paths(driver.parent())?).env("EXPECTED_DRIVER", label);
                tests_passed(
                    command.env("DRIVER_STUB", vendor::driver_stub(&self.fetcher)?).env("CONDA_PREFIX", toolkit),
                )
            });
        }
    }
}
