//! A copy of the generator's input, to add releases to.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gpu_linalg_bindgen::config::{Config, TABLE, Unit};
use gpu_linalg_bindgen::output::{self, Files};
use gpu_linalg_bindgen::readings::{Origin, Readings};
use gpu_linalg_bindgen::releases::{Axis, Release};
use tempfile::TempDir;
use testkit::{files_under, root};

use crate::update::add_release;
use crate::work::scratch;

pub struct Checkout(TempDir);

impl Checkout {
    pub fn new() -> Result<Self> {
        let copy = TempDir::new_in(scratch("sdk")?)?;
        let files = [files_under(&root().join("bindgen"))?, files_under(&root().join("wrapper-headers"))?];
        for file in files.concat().into_iter().chain([root().join("Cargo.toml")]) {
            let path = copy.path().join(file.strip_prefix(root())?);
            fs::create_dir_all(path.parent().unwrap_or(copy.path()))?;
            fs::copy(file, path)?;
        }
        Ok(Self(copy))
    }

    pub fn config(&self) -> Result<Config> {
        Config::load(self.0.path())
    }

    pub fn files(&self) -> Result<Files> {
        let read = |file: PathBuf| Ok((file.strip_prefix(self.0.path())?.to_owned(), fs::read_to_string(file)?));
        files_under(self.0.path())?.into_iter().map(read).collect()
    }

    pub fn edit_table(&self, axis: &str, edit: impl FnOnce(&mut toml_edit::Item)) -> Result<()> {
        let path = self.0.path().join(TABLE);
        let mut document: toml_edit::DocumentMut = fs::read_to_string(&path)?.parse()?;
        edit(&mut document[axis]);
        Ok(fs::write(path, document.to_string())?)
    }

    pub fn edit_readings(&self, unit: &Unit, edit: impl FnOnce(&mut Readings)) -> Result<()> {
        let mut readings = Readings::load(&self.config()?, unit)?;
        edit(&mut readings);
        Ok(fs::write(self.0.path().join(Readings::path(unit)), readings.to_text()?)?)
    }

    /// Takes a release out of the table, the API data and the features.
    pub fn remove(&self, axis: &Axis, release: &Release) -> Result<()> {
        let (config, index) = (self.config()?, axis.index(&release.label)?);
        for unit in config.units.values().filter(|unit| unit.axis == axis.name) {
            self.edit_readings(unit, |readings| drop(readings.0.remove(index)))?;
        }
        let (manifest, feature) = (config.root.join("Cargo.toml"), format!("{} = []\n", axis.feature(release.version)));
        fs::write(&manifest, fs::read_to_string(&manifest)?.replace(&feature, ""))?;
        self.edit_table(&axis.name, |axis| drop(axis["releases"].as_array_mut().map(|rows| rows.remove(index))))
    }

    /// What the command prints. CI must then generate the same files from the data alone.
    pub fn add(&self, directories: &[PathBuf], name: &str) -> Result<String> {
        let mut log = Vec::new();
        add_release(self.0.path(), directories, name, &mut log)?;
        let stale = output::stale(self.0.path(), &gpu_linalg_bindgen::generate(&self.config()?)?)?;
        ensure!(stale.is_empty(), "generating again changes {stale:?}");
        let text = String::from_iter(self.files()?.into_values());
        ensure!(!directories.iter().any(|path| text.contains(&*path.to_string_lossy())), "a path was written down");
        Ok(String::from_utf8(log)?)
    }

    pub fn origin(&self, unit: &str, label: &str) -> Result<Origin> {
        let config = self.config()?;
        Ok(Readings::load(&config, &config.units[unit])?.get(label).context("the row has no data")?.origin.clone())
    }
}
