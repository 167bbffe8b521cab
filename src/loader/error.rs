//! Why a library could not be loaded, in words that a user can act on.

use std::fmt::{self, Write};
use std::path::Path;

use super::{Loaded, process};
use crate::install::Spec;
use crate::install::parts::parts;

/// What was wanted, each place tried and why it was passed over, and what would fix it.
#[derive(Clone)]
pub struct LoadError {
    text: String,
    /// Whether a file was found and passed over.
    pub(super) has_refusals: bool,
}

/// The notes of one search.
#[derive(Default)]
pub(super) struct Report {
    /// Where it looked, a line for each origin.
    pub places: String,
    /// Whether the search has come back to the same places for another name.
    pub has_all_places: bool,
    last_origin: &'static str,
    /// The variables that would have been followed.
    unset: String,
    /// A line for each file that it refused.
    pub refusals: String,
}

impl Report {
    #[inline(never)]
    pub fn place(&mut self, origin: &'static str, place: &Path, remark: &str) {
        if !self.has_all_places && !place.as_os_str().is_empty() {
            let [line, title, gap] = if self.last_origin == origin { ["", "", ", "] } else { ["\n  ", origin, ": "] };
            let _ = write!(self.places, "{line}{title}{gap}{}{remark}", place.display());
            self.last_origin = origin;
        }
    }

    #[inline(never)]
    pub fn unset(&mut self, variable: &str) {
        if !self.has_all_places && !self.unset.ends_with(variable) {
            let _ = write!(self.unset, "{}{variable}", if self.unset.is_empty() { "\n  not set: " } else { ", " });
        }
    }

    /// A dependency's files go under the library that needs it.
    #[inline(never)]
    pub fn refuse(&mut self, depth: u32, path: &Path, reason: &str) {
        let _ = write!(self.refusals, "\n{}{}: {reason}", if depth == 0 { "  " } else { "    " }, path.display());
    }
}

/// Says which release the bindings are for, and what chose it.
struct BuiltFor<'a>(&'a Spec);

impl fmt::Display for BuiltFor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (axis, (release, reason)) = (self.0.history.axis, process::chosen(self.0));
        write!(f, "The program is built for {} {}, chosen by {reason}.", axis.title, axis.label(release))
    }
}

impl LoadError {
    fn new(text: String) -> Self {
        Self { text, has_refusals: false }
    }
    pub(super) fn not_found(spec: &Spec, names: &str, report: &Report, advice: &str) -> Self {
        let mut text = format!("cannot load {}: found no usable", spec.title);
        for (index, name) in parts(names).enumerate() {
            let _ = write!(text, "{} {name}", if index == 0 { "" } else { " or" });
        }
        let Report { refusals, places, unset, .. } = report;
        let passed_over = if refusals.is_empty() { "" } else { "\nPassed over:" };
        let _ = write!(text, "\n{}{passed_over}{refusals}\nLooked in:{places}{unset}\n{advice}", BuiltFor(spec));
        Self { text, has_refusals: !refusals.is_empty() }
    }

    pub(super) fn unsupported(spec: &Spec) -> Self {
        Self::new(format!("cannot load {}: it exists only for 64-bit Linux and Windows", spec.title))
    }

    pub(super) fn second_copy(loaded: &Loaded, path: &Path) -> Self {
        Self::new(format!(
            "cannot load {} from {}: {} is in use already, and a process has one copy. Call load_from before any other function.",
            loaded.spec.title,
            path.display(),
            loaded.path.display()
        ))
    }

    pub(super) fn missing_symbol(loaded: &Loaded, name: &str) -> Self {
        let version = loaded.version.as_ref().map_or(&"unknown" as &dyn fmt::Display, |version| version);
        let Spec { variable, title, .. } = loaded.spec;
        Self::new(format!(
            "{name} is not in {} (version {version}).\n{}\nSet {variable} to a version of {title} that has it.",
            loaded.path.display(),
            BuiltFor(loaded.spec)
        ))
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The same text, since `unwrap` and a `main` that returns the error print this form.
impl fmt::Debug for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl std::error::Error for LoadError {}
