//! A small crate outside the workspace that depends on this one, as a user's does.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::root;

pub struct Project {
    pub directory: PathBuf,
    name: String,
    target: PathBuf,
}

impl Project {
    /// Projects with one `parent` share a target directory, so each needs a name of its own.
    pub fn new(parent: &Path, name: &str, features: &[&str], main: &str) -> Result<Self> {
        let project = Self { directory: parent.join(name), name: name.to_owned(), target: parent.join("target") };
        project.depend_on(&Self::dependency(root(), features))?;
        project.write("src/main.rs", main)?;
        Ok(project)
    }

    /// The line of a manifest that takes the crate from `source`.
    pub fn dependency(source: &Path, features: &[&str]) -> String {
        format!("gpu-linalg-sys = {{ path = {source:?}, features = {features:?} }}\n")
    }

    /// Writes the manifest, whose last part is `[dependencies]` and then `lines`.
    pub fn depend_on(&self, lines: &str) -> Result<()> {
        let package = format!("[package]\nname = \"{}\"\nedition = \"2024\"\n", self.name);
        if !self.directory.join("Cargo.lock").exists() {
            self.write("Cargo.lock", &fs::read_to_string(root().join("Cargo.lock"))?)?;
        }
        self.write("Cargo.toml", &format!("{package}\n[workspace]\n\n[dependencies]\n{lines}"))
    }

    /// Leaves a file alone if it has this text, so that Cargo does not build again.
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.directory.join(name);
        if fs::read_to_string(&path).ok().as_deref() != Some(text) {
            fs::create_dir_all(path.parent().unwrap_or(&self.directory))?;
            fs::write(path, text)?;
        }
        Ok(())
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut command = crate::cargo(&self.directory, subcommand);
        command.env("CARGO_TARGET_DIR", &self.target).env("CARGO_INCREMENTAL", "0").env("CARGO_TERM_COLOR", "never");
        command
    }

    /// The built program. `profile` is `debug` or `release`.
    pub fn program(&self, profile: &str) -> PathBuf {
        self.target.join(profile).join(&self.name)
    }
}
