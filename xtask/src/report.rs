//! Prints the outcome of each check, and sums them up.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, ensure};
use fetch::Dropped;
use regex::Regex;

const DROPPED: &str = "xtask/dropped.txt";

pub struct Report {
    /// Only the checks whose names have a match are made.
    filter: Option<Regex>,
    /// The text of the list of checks that may go unmade.
    acknowledged: &'static str,
    passed: AtomicUsize,
    failed: Mutex<Vec<String>>,
    not_run: Mutex<Vec<String>>,
}

impl Default for Report {
    fn default() -> Self {
        let (passed, failed, not_run) = Default::default();
        Self { filter: None, acknowledged: include_str!("../dropped.txt"), passed, failed, not_run }
    }
}

impl Report {
    pub fn of_matching(filter: Option<Regex>) -> Self {
        Self { filter, ..Self::default() }
    }

    /// A check that passes says what it covered. One that needs a package that Debian has dropped fails,
    /// unless it is in the committed list.
    pub fn check(&self, name: &str, check: impl FnOnce() -> Result<String>) {
        if self.filter.as_ref().is_some_and(|filter| !filter.is_match(name)) {
            return;
        }
        let note = |list: &Mutex<Vec<String>>| list.lock().expect("pushing does not panic").push(name.to_owned());
        let outcome = check();
        self.passed.fetch_add(outcome.is_ok().into(), Relaxed);
        match outcome {
            Ok(detail) if detail.is_empty() => println!("ok       {name}"),
            Ok(detail) => println!("ok       {name} ({detail})"),
            Err(error) if error.is::<Dropped>() && !self.acknowledged.lines().any(|line| line.trim() == name) => {
                println!("FAILED   {name}: {error:#}\nMove the pin, or add the line `{name}` to {DROPPED}.");
                note(&self.failed);
            }
            Err(error) if error.is::<Dropped>() => {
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
        ensure!(self.passed.into_inner() > 0, "no check was made");
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_package_fails_the_run_until_its_check_is_listed() {
        let outcome = |acknowledged| {
            let report = Report { acknowledged, ..Report::default() };
            report.check("headers of CUDA 13.0", || Ok(String::new()));
            report.check("headers of ROCm 6.4.3", || Err(Dropped("it is gone".to_owned()).into()));
            report.finish()
        };
        assert!(outcome("# headers of ROCm 6.4.3\nheaders of ROCm 7.2.4\n").is_err());
        assert!(outcome("# A comment\r\nheaders of ROCm 6.4.3 \r\n").is_ok());
    }
}
