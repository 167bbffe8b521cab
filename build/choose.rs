//! The rule that picks one release on an axis. It is pure.

use crate::Version;
use crate::install::{Axis, Partial, Spec};

pub struct Inputs<'a> {
    pub override_text: Option<String>,
    /// The number of each version feature that is on.
    pub features: Vec<u32>,
    /// The feature that asks for the install's version, if it is on.
    pub detection: Option<&'a str>,
    /// Whether a library of this axis is linked.
    pub is_linked: bool,
    /// The libraries whose ABI families matter.
    pub libraries: &'a [&'static Spec],
}

/// A library on the build machine whose version can be told.
pub struct Install {
    pub spec: &'static Spec,
    pub version: Partial,
    pub file: String,
}

pub struct Choice {
    pub axis: &'static Axis,
    pub release: usize,
    /// Completes "chosen by", and mentions any dispute.
    pub reason: String,
    pub warnings: Vec<String>,
}

/// `install` is only called if its answer can matter.
pub fn choose(
    axis: &'static Axis,
    inputs: &Inputs<'_>,
    install: &dyn Fn() -> Option<Install>,
) -> Result<Choice, String> {
    let mut choice = Choice { axis, release: axis.default, reason: "default".to_owned(), warnings: Vec::new() };
    if let Some(text) = &inputs.override_text {
        choice.reason = format!("{}={text}", axis.variable);
        let asked = parse(axis, text.trim()).ok_or_else(|| {
            let (example, number) = (axis.releases[axis.default], axis.number(axis.default));
            let forms = format!("{}.{}, {example} or {number:05}", example.major, example.minor);
            refusal(axis, &format!("{}={text:?} is not a version such as {forms}", axis.variable))
        })?;
        choice.release =
            nearest(axis, asked).ok_or_else(|| refusal(axis, &format!("{} has no bindings", choice.reason)))?;
        let found = axis.releases[choice.release];
        let same_patch = axis.weights[2] == 0 || asked.parts == 3 && found.patch == asked.version.patch;
        if found.minor != asked.version.minor || !same_patch {
            choice.warnings.push(format!("{} is not in the table: using {}", choice.reason, choice.title()));
        }
        return Ok(choice);
    }

    let mut votes = Vec::new();
    for &number in &inputs.features {
        if let Some(release) = nearest(axis, from_number(axis, number)) {
            votes.push((release, number, format!("the feature {}-{number:05}", axis.name)));
        }
    }
    if inputs.detection.is_some() || inputs.is_linked && votes.is_empty() {
        match (install(), inputs.detection) {
            (Some(Install { spec, version, file }), _) => {
                let release = spec.history.release_of(version);
                let unknown = || refusal(axis, &format!("{file} is version {version}, which has no bindings"));
                votes.push((release.ok_or_else(unknown)?, 0, format!("the install of {file}")));
            }
            (None, Some(feature)) => choice.warnings.push(format!("{feature} found no install of {}", axis.title)),
            (None, None) => {}
        }
    }
    let (Some(oldest), Some(newest)) = (votes.iter().min(), votes.iter().max()) else {
        return Ok(choice);
    };
    choice.release = newest.0;
    choice.reason = newest.2.clone();
    if inputs.libraries.iter().any(|spec| !spec.history.same_family(oldest.0, newest.0)) {
        choice.reason += &format!(
            " over {}, which is of another ABI family; set {} at build time to settle it",
            oldest.2, axis.variable
        );
        choice.warnings.push(format!("using {}, chosen by {}", choice.title(), choice.reason));
    }
    Ok(choice)
}

impl Choice {
    pub fn title(&self) -> String {
        format!("{} {}", self.axis.title, self.axis.label(self.release))
    }
}

fn refusal(axis: &Axis, problem: &str) -> String {
    let labels: Vec<_> = (0..axis.releases.len()).map(|release| axis.label(release).to_string()).collect();
    format!("{problem}. The choices for {} are {}.", axis.variable, labels.join(", "))
}

/// `12.8`, `12.8.1` or `12080`.
fn parse(axis: &Axis, text: &str) -> Option<Partial> {
    let parts = text.split('.').count();
    if !text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.') {
        None
    } else if parts == 1 {
        Some(from_number(axis, text.parse().ok().filter(|&number| number >= axis.weights[0])?))
    } else {
        Partial::parse(text).filter(|version| version.parts == parts)
    }
}

fn from_number(axis: &Axis, number: u32) -> Partial {
    let [major, minor, _] = axis.weights;
    Partial { version: Version::new(number / major, number % major / minor, number % minor), parts: 3 }
}

/// The nearest release of the same minor, else the newest lower minor of the major, else the
/// major's oldest.
fn nearest(axis: &Axis, asked: Partial) -> Option<usize> {
    let Version { major, minor, patch } = asked.version;
    let distance =
        |release: usize| axis.releases[release].patch.abs_diff(if asked.parts == 3 { patch } else { u32::MAX });
    let mut best: Option<usize> = None;
    for (release, known) in axis.releases.iter().enumerate().filter(|(_, known)| known.major == major) {
        let is_better = |best: usize| {
            known.minor < minor
                || known.minor == minor && (axis.releases[best].minor < minor || distance(release) < distance(best))
        };
        if best.is_none_or(is_better) {
            best = Some(release);
        }
    }
    best
}
