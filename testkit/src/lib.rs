//! What the tests and `cargo xtask` share.

mod isolated;
#[cfg(feature = "mocks")]
pub mod mocks;
mod project;
mod run;

use std::path::Path;

pub use isolated::{child_output, isolated, set_variable};
pub use project::Project;
pub use run::Run;

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("this crate is in a directory")
}

/// Whether a variable tells the crate which version to take or where to look.
fn steers_the_crate(name: &str) -> bool {
    let roots = ["CUDA_PATH", "CUDA_HOME", "CUTENSOR_ROOT", "ROCM_PATH", "HIP_PATH", "VIRTUAL_ENV", "CONDA_PREFIX"];
    name.starts_with("GPU_LINALG_") || name.starts_with("PKG_CONFIG") || roots.contains(&name)
}

/// Keeps the user's own choice of versions and libraries from a command.
pub fn without_settings(command: &mut std::process::Command) -> &mut std::process::Command {
    for (name, _) in std::env::vars_os().filter(|(name, _)| steers_the_crate(&name.to_string_lossy())) {
        command.env_remove(name);
    }
    command
}

/// Cargo, in `directory`, without those settings.
pub fn cargo(directory: &Path, subcommand: &str) -> std::process::Command {
    let mut command = std::process::Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    without_settings(&mut command).arg(subcommand).current_dir(directory);
    command
}

/// Fails unless `text` has each of `parts`.
#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
