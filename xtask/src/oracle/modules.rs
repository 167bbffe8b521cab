//! What `oracle.toml` holds each module to.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use gpu_linalg_bindgen::config::{Config, Pattern, Rules, Unit, read_toml};
use gpu_linalg_bindgen::releases::Axis;
use serde::Deserialize;

/// That file describes the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Module {
    #[serde(skip)]
    pub name: String,
    pub header: String,
    pub source: String,
    pub version: Vec<String>,
    pub patch_macros: Option<Pattern>,
    pub owned: Pattern,
    #[serde(default)]
    pub unbound: Rules,
    #[serde(default)]
    pub stands_for: BTreeMap<String, String>,
    pub binary: Pattern,
    #[serde(default)]
    pub never_returns: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    shared: BTreeMap<String, String>,
    #[serde(flatten)]
    modules: BTreeMap<String, Module>,
}

/// One for each library.
pub fn load(config: &Config) -> Result<Vec<Module>> {
    let File { shared, mut modules } = read_toml(&testkit::root().join("xtask/oracle.toml"))?;
    let take = |Unit { name, uses, .. }: &Unit| {
        let module = modules.remove(name).with_context(|| format!("xtask/oracle.toml lacks [{name}]"))?;
        let shared = uses.iter().filter_map(|used| shared.get(used));
        let source = shared.fold(module.source, |source, more| source + "\n" + more);
        Ok(Module { name: name.clone(), source, ..module })
    };
    let taken = config.libraries().map(take).collect();
    match modules.keys().next() {
        Some(name) => bail!("xtask/oracle.toml has [{name}], which is no library"),
        None => taken,
    }
}

/// The runtime of the toolkit that an axis is, or is built on.
pub fn runtime(config: &Config, axis: &Axis) -> Result<Module> {
    let toolkit = config.axes.get(axis.toolkit_name()).and_then(|axis| axis.toolkit.as_ref());
    let is_runtime = |module: &Module| toolkit.is_some_and(|toolkit| toolkit.runtime == module.name);
    load(config)?.into_iter().find(is_runtime).with_context(|| format!("no module is the runtime of {}", axis.title))
}
