//! Writes the table of releases as Cargo features and as a page of the manual.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};

use crate::config::Config;
use crate::merge::Model;
use crate::readings::Origin;
use crate::releases::Axis;

const FEATURES_START: &str = "# From here to the blank line, `cargo xtask generate` writes the features.\n";

/// `manifest` with its block of generated features replaced.
pub fn manifest(config: &Config, manifest: &str) -> Result<String> {
    let split = || {
        let (before, rest) = manifest.split_once(FEATURES_START)?;
        Some((before, rest.split_once("\n\n")?.1))
    };
    let (before, after) = split().with_context(|| format!("Cargo.toml lacks the line {FEATURES_START:?}"))?;
    let mut text = format!("{before}{FEATURES_START}");
    for library in config.libraries() {
        writeln!(text, "{} = []", library.name)?;
    }
    for feature in config.axes.values().flat_map(|axis| axis.features()) {
        writeln!(text, "{feature} = []")?;
    }
    Ok(format!("{text}\n{after}"))
}

/// The macro of each axis that picks code by its version.
pub fn macros(config: &Config) -> Result<String> {
    let mut text = String::new();
    for axis @ Axis { name, title, .. } in config.axes.values() {
        let [major, minor, _] = axis.releases[axis.index(&axis.default)?].version.0;
        let constant = name.to_uppercase();
        text += &format!(
            r#"
/// Keeps one of two pieces of code, by the major and minor of the {title} release that the crate is built for.
///
/// Each piece is a list of items or one expression, and `else` is optional. The version must be one
/// of the crate's table.
///
/// ```
/// use gpu_linalg_sys::{{if_{name}, version}};
///
/// let is_recent = if_{name}! {{ >= {major}.{minor} {{ true }} else {{ false }} }};
/// assert_eq!(is_recent, version::{constant} >= version::Version::new({major}, {minor}, 0));
/// ```
#[macro_export]
macro_rules! if_{name} {{
    (>= $version:tt {{ $($newer:tt)* }} $(else {{ $($older:tt)* }})?) => {{
        $crate::__since! {{ {name} $version {{ $($newer)* }} {{ $($($older)*)? }} }}
    }};
}}
"#
        );
    }
    Ok(text)
}

pub fn page(config: &Config, model: &Model<'_>) -> Result<String> {
    let mut text = "# Releases\n\n\
        <!-- Written by `cargo xtask generate` from bindgen/releases.toml and the API data. -->\n\n\
        Each feature, the library versions that it stands for, and where its API comes from. A module\n\
        under \"Checked against headers\" goes through the compiler check of [Proof][proof.md].\n\
        A feature that is not listed gives the API of the row before it.\n\n\
        [proof.md]: proof.md\n"
        .to_owned();
    for axis in config.axes.values() {
        let libraries: Vec<_> = axis.families.keys().map(String::as_str).collect();
        writeln!(text, "\n## {}\n\nThe default is {}.\n", axis.title, axis.default)?;
        writeln!(
            text,
            "| Feature | Release | {} | Checked against headers | Source of the other modules |",
            libraries.join(" | ")
        )?;
        writeln!(text, "|{}", "---|".repeat(libraries.len() + 4))?;
        for (index, release) in axis.releases.iter().enumerate() {
            let versions: Vec<_> =
                release.libraries.iter().map(|(library, &version)| axis.spell(library, version)).collect();
            let read = config.libraries().filter(|unit| unit.axis == axis.name && release.reads(&unit.name));
            writeln!(
                text,
                "| `{}` | {} | {} | {} | {} |",
                axis.feature(release.version),
                release.version,
                versions.join(" | "),
                read.map(|unit| unit.name.as_str()).collect::<Vec<_>>().join(", "),
                other_sources(model, axis, index)
            )?;
        }
    }
    Ok(text)
}

/// A sentence for each source of the modules that a release does not read from packages.
fn other_sources(model: &Model<'_>, axis: &Axis, index: usize) -> String {
    let mut modules = BTreeMap::<String, Vec<&str>>::new();
    for (&name, merged) in model.0.iter().filter(|(_, merged)| merged.axis.name == axis.name && !merged.unit.shared) {
        let source = match &merged.origins[index] {
            Origin::Packages if axis.releases[index].reads(name) => continue,
            Origin::Packages => "read from packages that the table no longer names".to_owned(),
            Origin::Sdk { .. } => "read from a contributor's SDK".to_owned(),
            Origin::Copy { of } => format!("copied from {of}, since the headers that were read lacked them"),
            Origin::Derived { note } => format!("derived from {note}"),
        };
        modules.entry(source).or_default().push(name);
    }
    let mut sentences =
        Vec::from_iter(modules.iter().map(|(source, names)| format!("{}: {source}.", names.join(", "))));
    sentences.sort();
    sentences.join("<br>")
}
