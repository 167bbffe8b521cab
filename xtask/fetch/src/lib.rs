//! Gets vendor files from the package registries into a cache outside the checkout.
//!
//! What is taken from a package is pinned by a hash of those files, since a partial read cannot
//! check the package's own. The hash is checked at every use, and an entry only gets its name once
//! it is whole.

mod apt;
pub mod conda;
mod install;
mod package;
mod pip;
mod remote;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, io};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use testkit::files_under;

pub use install::Environment;
pub use package::{Package, Part, Registry};

use testkit::root;

pub const PINS: &str = "xtask/pins.txt";
const LOCK: &str = "lock";
const PARTIAL: &str = "partial-";

/// A pinned package that Debian no longer has. It is the one reason for which a check may be skipped.
#[derive(Debug)]
pub struct Dropped(pub String);

impl fmt::Display for Dropped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Dropped {}

pub struct Fetcher {
    pub cache: PathBuf,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    pins: BTreeMap<String, String>,
    /// Whether a package without a pin gets one.
    may_pin: bool,
    checked: BTreeSet<PathBuf>,
    pip: pip::Pip,
    apt: apt::Apt,
}

impl Fetcher {
    pub fn new(may_pin: bool) -> Result<Self> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let user_cache = variable("XDG_CACHE_HOME").or(env::home_dir().map(|home| home.join(".cache")));
        let cache = variable("GPU_LINALG_CACHE").or(user_cache.map(|cache| cache.join("gpu-linalg-sys")));
        let cache = std::path::absolute(cache.context("there is no home directory: set GPU_LINALG_CACHE")?)?;
        let text = fs::read_to_string(root().join(PINS)).with_context(|| format!("cannot read {PINS}"))?;
        let rows = text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '));
        let pins = rows.map(|(digest, key)| (key.to_owned(), digest.to_owned())).collect();
        Ok(Self { cache, state: Mutex::new(State { pins, may_pin, ..State::default() }) })
    }

    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.state.lock().expect("no fetch panics")
    }

    /// Held for a whole fetch, so that no other thread or process works on the same entry.
    fn lock_cache(&self) -> Result<File> {
        let lock = || -> Result<File> {
            fs::create_dir_all(&self.cache)?;
            let file = File::create(self.cache.join(LOCK))?;
            fs4::FileExt::lock(&file)?;
            Ok(file)
        };
        lock().with_context(|| format!("cannot use {} as the cache", self.cache.display()))
    }

    /// The one version of a wheel of which this part is pinned.
    pub fn pinned(&self, name: &str, part: Part) -> Result<Package> {
        let package_of =
            |key: &String| key.rsplit_once(' ')?.0.parse().ok().filter(|found: &Package| found.key(part) == *key);
        let found = self.state().pins.keys().filter_map(package_of).find(|package| package.name == name);
        found.with_context(|| format!("{PINS} lacks {name}"))
    }

    /// The directory that holds this part of the package.
    pub fn get(&self, package: &Package, part: Part) -> Result<PathBuf> {
        let state = &mut *self.state();
        let key = package.key(part);
        let directory = self.cache.join(key.replace([' ', '/'], "_"));
        if !state.checked.contains(&directory) {
            let _lock = self.lock_cache()?;
            let pin = state.pins.get(&key).cloned();
            ensure!(pin.is_some() || state.may_pin, "{PINS} has no hash for {key}: run `cargo xtask update`");
            let digest = self.entry(&key, &directory, pin, &mut |into| match &package.registry {
                Registry::Pip => state.pip.fetch(package, part, into),
                Registry::Apt(suite) => state.apt.fetch(&self.cache, suite, package, part, into),
                Registry::Conda => conda::fetch(package, part, into),
            })?;
            state.pins.insert(key, digest);
            state.checked.insert(directory.clone());
        }
        Ok(directory)
    }

    /// The shared libraries of all else that these Debian packages need. Those packages move on with
    /// their suite, so they have no pin: apt checks them against Debian's signed index.
    pub fn dependencies(&self, suite: &str, packages: &[Package]) -> Result<PathBuf> {
        let names: Vec<_> = packages.iter().map(Package::to_string).collect();
        let key = format!("dependencies of {}", names.join(", "));
        let name = format!("dependencies_{suite}_{:.16x}", Sha256::digest(&key));
        let (directory, record) = (self.cache.join(&name), self.cache.join(name + ".sha256"));
        let state = &mut *self.state();
        if !state.checked.contains(&directory) {
            let _lock = self.lock_cache()?;
            if fs::read_to_string(&record).ok() != digest(&directory)? {
                fs::remove_dir_all(&directory).ok();
            }
            let mut fetch = |into: &Path| state.apt.fetch_dependencies(&self.cache, suite, packages, into);
            if !directory.exists() {
                fs::write(record, self.entry(&key, &directory, None, &mut fetch)?)?;
            }
            state.checked.insert(directory.clone());
        }
        Ok(directory)
    }

    /// Makes sure that `directory` is whole, and returns its hash.
    fn entry(
        &self,
        key: &str,
        directory: &Path,
        pin: Option<String>,
        fetch: &mut dyn FnMut(&Path) -> Result<()>,
    ) -> Result<String> {
        match (digest(directory)?, &pin) {
            (Some(found), Some(pin)) if found == *pin => return Ok(found),
            (Some(_), Some(_)) => eprintln!("the cached copy of {key} is damaged"),
            _ => {}
        }
        self.remove_abandoned_downloads();
        let mut attempt = || -> Result<String> {
            eprintln!("fetching {key}");
            let staging = tempfile::Builder::new().prefix(PARTIAL).tempdir_in(&self.cache)?;
            let into = staging.path().join("files");
            fs::create_dir(&into)?;
            fetch(&into)?;
            let found = digest(&into)?.context("it holds no such files")?;
            let pin = pin.as_ref().unwrap_or(&found);
            ensure!(found == *pin, "its files have the hash {found}, but {PINS} has {pin}");
            fs::rename(directory, staging.path().join("damaged")).ok();
            fs::rename(&into, directory)?;
            Ok(found)
        };
        match attempt() {
            Err(error) if !error.is::<Dropped>() => {
                eprintln!("that failed: {error:#}");
                attempt().with_context(|| format!("cannot fetch {key}"))
            }
            outcome => outcome,
        }
    }

    /// Whoever was making these no longer holds the lock.
    fn remove_abandoned_downloads(&self) {
        for entry in fs::read_dir(&self.cache).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(PARTIAL) {
                fs::remove_dir_all(entry.path()).ok();
            }
        }
    }

    /// The text of the pins file with only the keys to keep.
    pub fn pins_text(&self, keeps: impl Fn(&String) -> bool) -> String {
        let mut text =
            "# Written by `cargo xtask update`: the SHA-256 of the files taken from each package.\n".to_owned();
        for (key, digest) in self.state().pins.iter().filter(|(key, _)| keeps(key)) {
            text += &format!("{digest} {key}\n");
        }
        text
    }

    pub fn is_pinned(&self, key: &str) -> bool {
        self.state().pins.contains_key(key)
    }
}

/// The hash of the names and contents of the files under `directory`, if there are any.
fn digest(directory: &Path) -> Result<Option<String>> {
    let files = files_under(directory)?;
    let mut hash = Sha256::new();
    for file in &files {
        let name = file.strip_prefix(directory)?.to_string_lossy().replace('\\', "/");
        match fs::read_link(file) {
            Ok(target) => hash.update(format!("{name} -> {}\n", target.display())),
            Err(_) => {
                hash.update(format!("{name} {}\n", file.metadata()?.len()));
                io::copy(&mut io::BufReader::with_capacity(1 << 20, File::open(file)?), &mut hash)?;
            }
        }
    }
    Ok((!files.is_empty()).then(|| format!("{:x}", hash.finalize())))
}
