//! Prints the outcome of each check, and sums them up.

use std::sync::Mutex;

use anyhow::{Result, ensure};

use crate::fetch::Unavailable;

#[derive(Default)]
pub struct Report {
    failed: Mutex<Vec<String>>,
    not_run: Mutex<Vec<String>>,
}

impl Report {
    /// A check that passes says what it covered. One that needs what cannot be had is not run.
    pub fn check(&self, name: &str, check: impl FnOnce() -> Result<String>) {
        let note = |list: &Mutex<Vec<String>>| list.lock().expect("pushing does not panic").push(name.to_owned());
        match check() {
            Ok(detail) if detail.is_empty() => println!("ok       {name}"),
            Ok(detail) => println!("ok       {name} ({detail})"),
            Err(error) if error.is::<Unavailable>() => {
                println!("NOT RUN  {name}: {error:#}");
                note(&self.not_run);
            }
            Err(error) => {
                println!("FAILED   {name}: {error:#}");
                note(&self.failed);
            }
        }
    }

    pub fn finish(self) -> Result<()> {
        let (failed, not_run) = (self.failed.into_inner()?, self.not_run.into_inner()?);
        if !not_run.is_empty() {
            println!("Not run: {}", not_run.join("; "));
        }
        ensure!(failed.is_empty(), "these checks failed: {}", failed.join("; "));
        Ok(())
    }
}
