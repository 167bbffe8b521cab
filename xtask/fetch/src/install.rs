//! Lays out entries of the cache as if their packages were installed together.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use sha2::{Digest, Sha256};
use testkit::files_under;

use super::{Fetcher, PARTIAL};

const SITE_PACKAGES: &str = "lib/python3/site-packages";

/// A Python environment with some wheels installed.
pub struct Environment {
    pub root: PathBuf,
    /// Those that hold libraries.
    pub directories: Vec<PathBuf>,
}

impl Fetcher {
    /// One tree with the files of all these entries.
    pub fn install(&self, entries: &[PathBuf]) -> Result<PathBuf> {
        self.install_below("", entries)
    }

    pub fn python_environment(&self, wheels: &[PathBuf]) -> Result<Environment> {
        let root = self.install_below(SITE_PACKAGES, wheels)?;
        let mut directories =
            Vec::from_iter(files_under(&root)?.iter().filter_map(|file| file.parent().map(Path::to_owned)));
        directories.dedup();
        Ok(Environment { root, directories })
    }

    /// Another process may be using the tree, so each file is replaced in one step and none is removed.
    pub fn install_below(&self, directory: &str, entries: &[PathBuf]) -> Result<PathBuf> {
        let _lock = self.lock_cache()?;
        let tree =
            self.cache.join("installs").join(format!("{:.16x}", Sha256::digest(format!("{directory}{entries:?}"))));
        let staging = tempfile::Builder::new().prefix(PARTIAL).tempdir_in(&self.cache)?;
        let link = staging.path().join("link");
        // Of two files with one name, the first entry's counts.
        for entry in entries.iter().rev() {
            for file in files_under(entry)? {
                let place = tree.join(directory).join(file.strip_prefix(entry)?);
                fs::create_dir_all(place.parent().unwrap_or(&tree))?;
                fs::hard_link(&file, &link)?;
                fs::rename(&link, place)?;
                // Renaming leaves it if the place has this very file already.
                fs::remove_file(&link).ok();
            }
        }
        Ok(tree)
    }
}
