//! Installs NVIDIA's wheels for Windows.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fetch::{Fetcher, Part};
use gpu_linalg_bindgen::config::Config;
use testkit::{files_under, root};

use crate::vendor;

/// The newest CUDA of one major, and the newest release of each product whose pinned wheel is built for it.
pub struct Wheels {
    pub major: u32,
    /// The Python environment that has them.
    pub root: PathBuf,
    /// The features of the libraries. The driver is in no wheel.
    pub libraries: Vec<String>,
    /// The features of their releases.
    pub versions: Vec<String>,
}

impl Wheels {
    pub fn install(fetcher: &Fetcher, major: u32) -> Result<Self> {
        let config = Config::load(root())?;
        let mut releases = vec![(&config.axes["cuda"], vendor::newest_cuda(&config, major)?)];
        for axis in config.axes.values() {
            if vendor::base(&config, axis)?
                .is_some_and(|(base, built_on)| base.name == "cuda" && built_on.major() == major)
            {
                releases.push((axis, vendor::newest(axis)?));
            }
        }
        let with_sdk = vendor::windows_sdks(&config)?;
        let (mut entries, mut libraries, mut versions) = (Vec::new(), Vec::new(), Vec::new());
        for (axis, release) in releases {
            for package in vendor::packages(release, &Vec::from_iter(config.installed()), Part::Dlls)? {
                entries.push(fetcher.get(&package, Part::Dlls)?);
                if with_sdk.contains(&package) {
                    entries.push(fetcher.get(&package, Part::WindowsSdk)?);
                }
            }
            for unit in config.libraries() {
                if !vendor::packages(release, &[unit], Part::Dlls)?.is_empty() {
                    libraries.push(unit.name.clone());
                }
            }
            versions.push(axis.feature(release.version));
        }
        Ok(Self { major, root: fetcher.install_below("Lib/site-packages", &entries)?, libraries, versions })
    }

    pub fn dll_directories(&self) -> Result<Vec<PathBuf>> {
        let mut dlls = files_under(&self.root)?;
        dlls.retain(|file| file.extension().is_some_and(|extension| extension == "dll"));
        let mut directories = Vec::from_iter(dlls.iter().filter_map(|dll| dll.parent().map(Path::to_owned)));
        directories.dedup();
        Ok(directories)
    }

    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let found = files_under(&self.root)?.into_iter().find(|file| file.ends_with(name));
        found.with_context(|| format!("the wheels have no {name}"))
    }
}
