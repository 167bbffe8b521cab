//! Measures what the crate costs its users, beside cudarc and rocmrc, and prints tables for the docs.

mod builds;
mod programs;

use std::process::Command;

use anyhow::Result;

use crate::work::scratch;

/// The end of a manifest that optimises this crate for size, as `docs/performance.md` advises.
const SMALL: &str = "[profile.release.package.gpu-linalg-sys]\nopt-level = \"s\"\ncodegen-units = 1\n";

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Table {
    /// Cold builds beside the peers
    Builds,
    /// Cold builds by the number of known releases
    Growth,
    /// Instructions, bytes and the time to load
    Programs,
}

pub fn bench(only: Option<Table>, runs: usize) -> Result<()> {
    for table in only.map_or(vec![Table::Builds, Table::Growth, Table::Programs], |table| vec![table]) {
        match table {
            Table::Builds => builds::beside_peers(runs)?,
            Table::Growth => builds::by_number_of_releases(runs)?,
            Table::Programs => programs::measure()?,
        }
        println!();
    }
    Ok(())
}

/// Cargo, in the crate of the benchmark programs.
pub fn cargo(subcommand: &str) -> Result<Command> {
    let mut command = testkit::cargo(&testkit::root().join("benches"), subcommand);
    command.arg("--locked").env("CARGO_TARGET_DIR", scratch("benches")?);
    Ok(command)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
