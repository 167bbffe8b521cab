//! Chooses each vendor's version, and when linking finds the install and links it.

// What looks for an install is only compiled when it is needed: users wait for this script.
#[path = "build/choose.rs"]
mod choose;
#[path = "build/constants.rs"]
mod constants;
#[cfg(any(
    not(feature = "dynamic-loading"),
    feature = "cuda-version-from-build-system",
    feature = "rocm-version-from-build-system"
))]
#[path = "build/find.rs"]
mod find;
#[allow(dead_code, unused_imports, reason = "the loader uses the rest")]
#[path = "src/install/mod.rs"]
mod install;
#[cfg(not(feature = "dynamic-loading"))]
#[path = "build/link.rs"]
mod link;
#[path = "src/version/number.rs"]
mod number;

use std::env;
use std::ffi::OsString;

use choose::{Choice, Inputs};
use install::catalog::LIBRARIES;
use install::{Axis, Spec, releases};
use number::Version;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if let Err(error) = run() {
        println!("cargo::error={error}");
    }
}

fn run() -> Result<(), String> {
    let cuda = choice(&releases::CUDA, releases::CUDA.releases[releases::CUDA.default].major)?;
    let cuda_major = releases::CUDA.releases[cuda.release].major;
    let choices = [cuda, choice(&releases::CUTENSOR, cuda_major)?, choice(&releases::ROCM, cuda_major)?];
    constants::emit(&choices)?;
    #[cfg(not(feature = "dynamic-loading"))]
    link::emit(&choices, cuda_major)?;
    Ok(())
}

fn choice(axis: &'static Axis, cuda_major: u32) -> Result<Choice, String> {
    let on_axis = |spec: &&Spec| spec.history.axis.name == axis.name;
    let mut libraries: Vec<_> = LIBRARIES.iter().filter(on_axis).filter(|spec| is_on(spec.name)).collect();
    let is_used = !libraries.is_empty();
    if !is_used {
        libraries.extend(LIBRARIES.iter().filter(on_axis));
    }
    let vendor = if libraries[0].is_amd() { "rocm" } else { "cuda" };
    let detection = format!("{vendor}-version-from-build-system");
    let prefix = format!("CARGO_FEATURE_{}_", axis.name.to_uppercase());
    let feature_number = |(name, _): (OsString, _)| name.to_str()?.strip_prefix(&prefix)?.parse().ok();
    let inputs = Inputs {
        override_text: variable(axis.variable).map(|text| text.to_string_lossy().into_owned()),
        features: env::vars_os().filter_map(feature_number).collect(),
        detection: is_on(&detection).then_some(&detection),
        is_linked: is_used && !is_on("dynamic-loading"),
        libraries: &libraries,
    };
    // An install of something that the build does not use must not break it.
    let matters = |install: &choose::Install| is_used || install.spec.history.release_of(install.version).is_some();
    let choice = choose::choose(axis, &inputs, &|| installed(&libraries, cuda_major).filter(matters))?;
    // One feature covers CUDA and cuTENSOR, and most installs of the first lack the second.
    for warning in choice.warnings.iter().filter(|_| is_used || axis.name == vendor || inputs.override_text.is_some()) {
        println!("cargo::warning={warning}");
    }
    Ok(choice)
}

#[cfg(any(
    not(feature = "dynamic-loading"),
    feature = "cuda-version-from-build-system",
    feature = "rocm-version-from-build-system"
))]
use find::installed;

#[cfg(not(any(
    not(feature = "dynamic-loading"),
    feature = "cuda-version-from-build-system",
    feature = "rocm-version-from-build-system"
)))]
fn installed(_: &[&'static Spec], _: u32) -> Option<choose::Install> {
    None
}

fn is_on(feature: &str) -> bool {
    env::var_os(format!("CARGO_FEATURE_{}", feature.to_uppercase().replace('-', "_"))).is_some()
}

/// A variable that the build depends on. An empty one is unset.
fn variable(name: &str) -> Option<OsString> {
    println!("cargo::rerun-if-env-changed={name}");
    env::var_os(name).filter(|value| !value.is_empty())
}
