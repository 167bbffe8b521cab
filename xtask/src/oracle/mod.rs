//! Has the C++ compiler compare the crate with the vendor's headers.
//!
//! rustc says what the crate has, and the compiler whether the headers agree. Nothing that the generator has
//! read from a header is taken on trust, so a fault in that reading cannot hide itself.

mod absences;
mod assertions;
mod census;
pub mod items;
pub mod modules;
mod probe;
mod records;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use gpu_linalg_bindgen::config::{Config, Unit, matches};
use gpu_linalg_bindgen::releases::{Axis, Release};
use regex::Regex;
use testkit::{Project, Run, root};

pub use absences::Absences;
use items::Items;
use modules::Module;

/// The crate with some features on, as rustc sees it.
pub struct Bindings<'a> {
    pub modules: Vec<(&'a Module, Items)>,
    /// The structs of the other major, each set with its module and its path.
    bridged: Vec<(&'a Module, String, Items)>,
    facts: probe::Facts,
    features: Vec<String>,
    /// Each module's variable, and the file that it is linked to.
    libraries: Vec<(String, PathBuf)>,
    source: PathBuf,
    project: Project,
}

/// The headers to compare with.
#[derive(Clone, Copy)]
pub struct Headers<'a> {
    pub includes: &'a [PathBuf],
    /// Whether they are those of the feature's very release, not just of its minor.
    pub are_pinned: bool,
    /// Those of the family's other major, to compare the bridged structs with. An SDK has none.
    pub other_major: &'a [PathBuf],
}

/// What is wrong with each name.
pub type Differences = BTreeMap<String, String>;

pub fn compiler(includes: &[PathBuf]) -> Command {
    let mut command = Command::new(env::var_os("CXX").unwrap_or("c++".into()));
    // The real __half keeps its bits in a protected field.
    command.args(["-std=gnu++17", "-w", "-fno-access-control"]).env("LC_ALL", "C");
    for directory in includes.iter().chain([&root().join("xtask/assets")]) {
        command.arg("-I").arg(directory);
    }
    command
}

/// The linker wants a file for each library, though the probe calls nothing. Its name has the version where that
/// decides which symbols are linked. This gives the library's variable too.
fn empty_library(directory: &Path, unit: &Unit, release: &Release) -> Result<(String, PathBuf)> {
    let file = directory.join(match unit.install.as_ref().filter(|_| unit.has_split_items && !unit.keeps_symbols) {
        Some(install) => format!("lib{}.so.{}", install.stem, release.libraries[&unit.library]),
        None => "libempty.so".to_owned(),
    });
    if !file.exists() {
        compiler(&[]).args(["-shared", "-xc", "/dev/null", "-o"]).arg(&file).text()?;
    }
    Ok((format!("GPU_LINALG_{}_PATH", unit.name.to_uppercase()), file))
}

impl<'a> Bindings<'a> {
    /// Builds the crate at `source` in `work`, with these modules and releases.
    pub fn build(
        config: &Config,
        absences: &Absences,
        work: &Path,
        source: &Path,
        modules: &[&'a Module],
        releases: &[(&Axis, &Release)],
    ) -> Result<Self> {
        let versions = releases.iter().map(|(axis, release)| axis.feature(release.version));
        let features = modules.iter().map(|module| module.name.clone()).chain(versions).collect();
        let project = Project::new(work, "probe", &[], "")?;
        let library = |module: &&Module| empty_library(&project.directory, &config.units[&module.name], releases[0].1);
        let libraries = modules.iter().map(library).collect::<Result<_>>()?;
        let source = source.to_owned();
        let mut bindings = Self {
            modules: Vec::new(),
            bridged: Vec::new(),
            facts: BTreeMap::new(),
            features,
            libraries,
            source,
            project,
        };

        let mut expand = bindings.cargo("rustc", &[])?;
        expand.args(["--package=gpu-linalg-sys", "--profile=check", "--", "-Zunpretty=expanded"]);
        let expanded = syn::parse_file(&expand.env("RUSTC_BOOTSTRAP", "1").text()?)?;
        for &module in modules {
            let absent = absences.of(config, &config.units[&module.name], releases);
            bindings.modules.push((module, items::of_module(&expanded, &module.name, &absent)?));
            let (path, items) =
                (format!("{}::{}", module.name, items::OTHER_MAJOR), items::of_other_major(&expanded, &module.name)?);
            bindings.bridged.extend((!items.is_empty()).then_some((module, path, items)));
        }
        let mut listed: Vec<_> = bindings.modules.iter().map(|(module, items)| (module.name.as_str(), items)).collect();
        listed.extend(bindings.bridged.iter().map(|(_, path, items)| (path.as_str(), items)));
        bindings.project.write("src/main.rs", &probe::source(&listed)?)?;
        bindings.facts = bindings.probe(&[])?;
        Ok(bindings)
    }

    fn cargo(&self, subcommand: &str, mode: &[&str]) -> Result<Command> {
        let features: Vec<_> = self.features.iter().map(String::as_str).chain(mode.iter().copied()).collect();
        self.project.depend_on(&(Project::dependency(&self.source, &features) + "[profile.dev]\ndebug = false\n"))?;
        let mut command = self.project.cargo(subcommand);
        command.envs(self.libraries.iter().cloned());
        Ok(command)
    }

    fn probe(&self, mode: &[&str]) -> Result<probe::Facts> {
        self.cargo("build", mode)?.text()?;
        probe::parse(
            &Command::new(self.project.program("debug")).env("LD_LIBRARY_PATH", &self.project.directory).text()?,
        )
    }

    /// Fails unless every item is the same with `dynamic-loading`.
    pub fn check_same_when_loaded(&self) -> Result<()> {
        let loaded = self.probe(&["dynamic-loading"])?;
        let different: Vec<_> = self.facts.keys().filter(|&key| self.facts.get(key) != loaded.get(key)).collect();
        ensure!(different.is_empty(), "dynamic-loading changes {different:?}");
        Ok(())
    }

    pub fn compare(&self, headers: Headers<'_>) -> Result<Differences> {
        let mut differences = Differences::new();
        for (module, items) in &self.modules {
            let found = self.compare_module(module, items, headers).with_context(|| format!("in {}", module.name))?;
            differences.extend(found.into_iter().map(|(name, why)| (format!("{}::{name}", module.name), why)));
        }
        for (module, path, items) in self.bridged.iter().filter(|_| headers.are_pinned) {
            let census = self.census(module, headers.other_major).context("in the other major")?;
            let lines = records::Records { module, path, items, facts: &self.facts, census: &census }.lines()?;
            let found = self.failures(module, headers.other_major, &lines)?;
            differences.extend(found.into_iter().map(|(name, why)| (format!("{path}::{name}"), why)));
        }
        Ok(differences)
    }

    /// A compiler for the module's source, followed by these lines.
    fn compiler_for(&self, module: &Module, includes: &[PathBuf], lines: &[(&str, String)]) -> Result<Command> {
        let file = self.project.directory.join("check.cpp");
        let preamble = format!("#include <oracle.hpp>\n{}\n#line 1 \"assertions\"\n", module.source);
        fs::write(&file, lines.iter().fold(preamble, |text, (_, line)| text + line + "\n"))?;
        let mut command = compiler(includes);
        command.arg(file);
        Ok(command)
    }

    fn census(&self, module: &Module, includes: &[PathBuf]) -> Result<census::Census> {
        Ok(census::take(module, &self.compiler_for(module, includes, &[])?.args(["-E", "-dD"]).text()?))
    }

    /// The compiler's first complaint about each name whose line does not compile.
    fn failures(&self, module: &Module, includes: &[PathBuf], lines: &[(&str, String)]) -> Result<Differences> {
        let (agrees, log) = self.compiler_for(module, includes, lines)?.arg("-fsyntax-only").outcome()?;
        let errors = Regex::new(r"(?m)^assertions:(\d+):\d+: +(?:error: |note: (?:in expansion of )|required )(.*)")?;
        let mut failures = Differences::new();
        for error in errors.captures_iter(&log) {
            let (name, _) = lines[error[1].parse::<usize>()? - 1];
            failures.entry(name.to_owned()).or_insert(error[2].to_owned());
        }
        ensure!(agrees || !failures.is_empty(), "the headers do not compile:\n{log}");
        Ok(failures)
    }

    fn compare_module(&self, module: &Module, items: &Items, headers: Headers<'_>) -> Result<Differences> {
        const MISSING: &str = "the headers have it, and the crate does not";
        let census = self.census(module, headers.includes)?;
        ensure!(census.words.values().any(|&is_owned| is_owned), "`owned` matches no header");

        let is_unbound = |name: &&str| !items.contains_key(*name) && module.unbound.get(name).is_none();
        let bound_enums = census.enums.iter().filter(|members| members.iter().any(|name| items.contains_key(name)));
        let wanted = census.macros.iter().chain(bound_enums.flatten()).map(String::as_str);
        let missing: BTreeSet<_> = wanted.filter(is_unbound).collect();
        let mut differences: Differences = missing.iter().map(|&name| (name.to_owned(), MISSING.to_owned())).collect();

        let mut lines =
            records::Records { module, path: &module.name, items, facts: &self.facts, census: &census }.lines()?;
        for (name, item) in items {
            let is_declared = |name: &String| census.words.contains_key(name);
            if item.is_absent && item.shape.is_exported() && is_declared(name) {
                differences.insert(name.clone(), "the crate says that this release lacks it".to_owned());
            }
            if !item.is_absent && item.symbol.is_some() {
                differences.insert(name.clone(), "it is linked to another symbol".to_owned());
            }
            // A removed function that is linked to its successor is held to that one's signature.
            let is_there = !item.is_absent || is_declared(item.symbol.as_ref().unwrap_or(name));
            if is_there && (headers.are_pinned || !matches(&module.patch_macros, name)) {
                let line = assertions::for_item(module, &self.facts, name, item);
                lines.push((name.as_str(), line.with_context(|| format!("for {name}"))?));
            }
        }
        // This finds what the crate lacks. Opening a namespace is an error if the headers declare an item of that
        // name, and is allowed if the word is only a parameter or a field there.
        let first_met_here = census.words.iter().filter(|(_, is_owned)| **is_owned).map(|(name, _)| name.as_str());
        lines.extend(first_met_here.filter(is_unbound).map(|name| (name, format!("namespace {name} {{}}"))));

        for (name, why) in self.failures(module, headers.includes, &lines)? {
            let why = if items.contains_key(&name) { why } else { MISSING.to_owned() };
            differences.entry(name).or_insert(why);
        }
        Ok(differences)
    }

    /// How many items there are, or an error with each that differs from the headers.
    pub fn check(&self, headers: Headers<'_>) -> Result<String> {
        let differences = self.compare(headers)?;
        let list: String = differences.iter().map(|(name, why)| format!("\n{name}: {why}")).collect();
        ensure!(differences.is_empty(), "{} items differ from the headers:{list}", differences.len());
        let counts = self.modules.iter().map(|(module, items)| format!("{} {}", module.name, items.len()));
        let bridged = self.bridged.iter().filter(|_| headers.are_pinned);
        let counts = counts.chain(bridged.map(|(_, _, items)| format!("the other major's structs {}", items.len())));
        Ok(format!("items: {}", counts.collect::<Vec<_>>().join(", ")))
    }
}
