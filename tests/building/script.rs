//! Runs the build script by itself, told of targets whose standard library this machine need not have.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, fs};

use testkit::without_settings;

use crate::{project, success};

/// The script as Cargo builds it for a crate that links every library.
static SCRIPT: LazyLock<PathBuf> = LazyLock::new(|| {
    let (project, _) = project("script", &testkit::libraries(), "fn main() {}");
    let messages = success(project.cargo("check").arg("--message-format=json"));
    let is_ours = |text: &&str| text.contains("/build/gpu-linalg-sys-") && text.ends_with("build-script-build");
    messages.split('"').find(is_ours).expect("Cargo names the script").into()
});

/// What the script tells Cargo. Each variable names a path in the directory that `lay_out` fills.
pub fn directives(target: [&str; 3], features: &[&str], variables: &[(&str, &str)], lay_out: impl Fn(&Path)) -> String {
    let directory = {
        // The name has no word that a test could find in a message by mistake.
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(COUNT.fetch_add(1, Relaxed).to_string())
    };
    fs::remove_dir_all(&directory).ok();
    fs::create_dir(&directory).unwrap();
    lay_out(&directory);
    let mut script = Command::new(&*SCRIPT);
    without_settings(&mut script).env("OUT_DIR", &directory).env("PWD", &directory).envs(variables.iter().copied());
    script.current_dir(&directory);
    script.envs(["ARCH", "OS", "ENV"].map(|key| format!("CARGO_CFG_TARGET_{key}")).into_iter().zip(target));
    success(script.envs(features.iter().map(|feature| (format!("CARGO_FEATURE_{feature}"), "1"))))
}

/// The file is linked, and the linker gets no directory of an install but this one.
#[track_caller]
pub fn assert_links(output: &str, directory: &str, file: &str) {
    let mut linked = output.lines().filter_map(|line| line.strip_prefix("cargo::rustc-link-lib=dylib:+verbatim="));
    assert!(linked.any(|name| name == file), "{output}");
    let searched = output.lines().filter_map(|line| line.strip_prefix("cargo::rustc-link-search=native="));
    let installs = Vec::from_iter(searched.map(Path::new));
    assert!(!installs.is_empty() && installs.iter().all(|path| path.ends_with(directory)), "{output}");
}

pub const HOST: [&str; 3] = [env::consts::ARCH, "linux", "gnu"];
