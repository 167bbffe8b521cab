//! Why a library could not be loaded, in words that a user can act on.

use std::fmt::{self, Write};
use std::path::Path;

use super::{Loaded, process};
use crate::install::Spec;

/// What was wanted, each place tried and why it was passed over, and what would fix it.
#[derive(Clone)]
pub struct LoadError(String);

/// The notes of one search.
#[derive(Default)]
pub(super) struct Report {
    /// Where it looked, a line for each origin.
    places: String,
    last_origin: &'static str,
    /// The variables that would have been followed.
    unset: String,
    /// A line for each file that it refused.
    pub refusals: String,
}

impl Report {
    pub fn place(&mut self, origin: &'static str, place: fmt::Arguments<'_>) {
        let _ = if self.last_origin == origin {
            write!(self.places, ", {place}")
        } else {
            write!(self.places, "\n  {origin}: {place}")
        };
        self.last_origin = origin;
    }

    pub fn unset(&mut self, variable: &str) {
        if !self.unset.ends_with(variable) {
            self.unset += if self.unset.is_empty() { "\n  not set: " } else { ", " };
            self.unset += variable;
        }
    }

    pub fn refuse(&mut self, path: &Path, reason: &str) {
        let _ = write!(self.refusals, "\n  {}: {reason}", path.display());
    }
}

/// The release that the bindings are for, and what chose it.
fn built_for(spec: &Spec) -> String {
    let axis = spec.history.axis;
    let (release, reason) = process::chosen(spec);
    format!("{} {}, chosen by {reason}", axis.title, axis.label(release))
}

impl LoadError {
    pub(super) fn not_found(spec: &Spec, wanted: &str, report: &Report, advice: fmt::Arguments<'_>) -> Self {
        let passed_over = if report.refusals.is_empty() { "" } else { "\nPassed over:" };
        Self(format!(
            "cannot load {}: found no usable {wanted}\nThe program is built for {}.{passed_over}{}\nLooked in:{}{}\n{advice}",
            spec.title,
            built_for(spec),
            report.refusals,
            report.places,
            report.unset
        ))
    }

    pub(super) fn unsupported(spec: &Spec) -> Self {
        Self(format!("cannot load {}: it exists only for 64-bit Linux and Windows", spec.title))
    }

    pub(super) fn second_copy(loaded: &Loaded, path: &Path) -> Self {
        Self(format!(
            "cannot load {} from {}: {} is in use already, and a process has one copy. Call load_from before any other function.",
            loaded.spec.title,
            path.display(),
            loaded.path.display()
        ))
    }

    pub(super) fn missing_symbol(loaded: &Loaded, name: &str) -> Self {
        let version = loaded.version.map_or("unknown".to_owned(), |version| version.to_string());
        Self(format!(
            "{name} is not in {} (version {version}).\nThe program is built for {}.\nSet {} to a version of {} that has it.",
            loaded.path.display(),
            built_for(loaded.spec),
            loaded.spec.variable,
            loaded.spec.title
        ))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same text, since `unwrap` and a `main` that returns the error print this form.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for LoadError {}
