//! Which vendor packages the project uses, worked out from the table of releases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gpu_linalg_bindgen::config::Config;
use gpu_linalg_bindgen::output::files_under;
use gpu_linalg_bindgen::releases::{Axis, Release};

use crate::fetch::{Fetcher, Package, Part, Registry};

/// A wheel whose run path misses its cuBLASLt.
pub const CUTENSOR_WITH_BROKEN_RUN_PATH: &str = "pip cutensor-cu13 2.3.1";
/// The archives of CUDA 12.8.
pub const ARCHIVES: [&str; 2] = ["conda libcublas-static 12.8.4.1", "conda cuda-cudart-static_linux-64 12.8.90"];

pub fn parse(packages: &[impl AsRef<str>]) -> Result<Vec<Package>> {
    packages.iter().map(|text| text.as_ref().parse()).collect()
}

/// The release of another axis whose headers this axis's headers include.
pub fn base<'a>(config: &'a Config, axis: &Axis) -> Result<Option<(&'a Axis, &'a Release)>> {
    let Some((name, label)) = &axis.built_on else { return Ok(None) };
    let base = config.axes.get(name).ok_or_else(|| anyhow::anyhow!("`built_on` names no axis: {name}"))?;
    Ok(Some((base, &base.releases[base.index(label)?])))
}

/// The include directories of a release.
pub fn includes(config: &Config, fetcher: &Fetcher, axis: &Axis, release: &Release) -> Result<Vec<PathBuf>> {
    let mut packages = parse(&release.headers)?;
    if let Some((_, base)) = base(config, axis)? {
        packages.extend(parse(&base.headers)?);
    }
    packages.iter().map(|package| Ok(fetcher.get(package, Part::Headers)?.join("include"))).collect()
}

/// The newest release of each major.
pub fn newest_of_each_major(axis: &Axis) -> impl Iterator<Item = &Release> {
    axis.releases.chunk_by(|a, b| a.major() == b.major()).filter_map(|major| major.last())
}

/// The wheels of a release that hold libraries. The compiler's is only there for its headers.
pub fn wheels(release: &Release) -> Result<Vec<Package>> {
    let mut packages = parse(&release.headers)?;
    packages.retain(|package| {
        package.registry == Registry::Pip && !package.name.contains("nvcc") && !package.name.contains("crt")
    });
    Ok(packages)
}

/// This part of each of the release's wheels.
pub fn wheel_entries(fetcher: &Fetcher, release: &Release, part: Part) -> Result<Vec<PathBuf>> {
    wheels(release)?.iter().map(|package| fetcher.get(package, part)).collect()
}

/// The newest CUDA release of this major.
pub fn newest_cuda(config: &Config, major: u32) -> Result<&Release> {
    config.axes["cuda"].releases.iter().rfind(|release| release.major() == major).context("no such CUDA")
}

/// A Python environment with some wheels installed.
pub struct Environment {
    pub root: PathBuf,
    /// Those that hold libraries.
    pub directories: Vec<PathBuf>,
}

pub fn python_environment(fetcher: &Fetcher, wheels: &[PathBuf]) -> Result<Environment> {
    let name = wheels[0].file_name().unwrap_or_default().display();
    let site_packages = fetcher.install(&format!("{name}/lib/python3/site-packages"), wheels)?;
    let mut directories: Vec<_> =
        files_under(&site_packages)?.iter().filter_map(|file| file.parent().map(Path::to_owned)).collect();
    directories.dedup();
    Ok(Environment { root: site_packages.ancestors().nth(3).unwrap_or(&site_packages).to_owned(), directories })
}

/// An environment with cuBLAS, cuBLASLt and the runtime of the newest CUDA of this major.
pub fn cuda_environment(fetcher: &Fetcher, major: u32) -> Result<Environment> {
    let config = Config::load(testkit::root())?;
    python_environment(fetcher, &wheel_entries(fetcher, newest_cuda(&config, major)?, Part::Libraries)?)
}

/// The shared libraries of a release that has them in packages of their own.
pub fn binary_entries(fetcher: &Fetcher, release: &Release) -> Result<Vec<PathBuf>> {
    parse(&release.binaries)?.iter().map(|package| fetcher.get(package, Part::Libraries)).collect()
}

/// Everything that needs a pin.
pub fn everything(config: &Config) -> Result<Vec<(Package, Part)>> {
    let mut wanted = Vec::new();
    let mut add = |packages: Vec<Package>, part| wanted.extend(packages.into_iter().map(|package| (package, part)));
    for axis in config.axes.values() {
        for release in &axis.releases {
            add(parse(&release.headers)?, Part::Headers);
            add(parse(&release.binaries)?, Part::Libraries);
        }
        for release in newest_of_each_major(axis) {
            add(wheels(release)?, Part::Libraries);
            add(wheels(release)?, Part::Dlls);
        }
    }
    add(parse(&[CUTENSOR_WITH_BROKEN_RUN_PATH])?, Part::Libraries);
    add(parse(&ARCHIVES)?, Part::Archives);
    Ok(wanted)
}
