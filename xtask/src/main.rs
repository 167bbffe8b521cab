//! The project's chores, run as `cargo xtask`.

mod fetch;
mod oracle;
mod report;
mod update;
mod vendor;
mod verify;
mod work;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Chore {
    /// Write the bindings, features and generated docs from the committed data
    Generate,
    /// Read the headers of each new row of bindgen/releases.toml, then generate
    Update {
        /// Read every row again, as a change to what is bound needs
        #[arg(long)]
        all: bool,
    },
    /// Prove the bindings against the vendors' headers and libraries
    Verify {
        /// An installed ROCm, CUDA or cuTENSOR to check instead of the pinned packages
        sdk: Vec<PathBuf>,
        #[arg(long, conflicts_with = "sdk")]
        only: Option<verify::Stage>,
    },
}

fn main() -> ExitCode {
    let outcome = match Chore::parse() {
        Chore::Generate => update::generate(),
        Chore::Update { all } => update::update(all),
        Chore::Verify { sdk, only } => verify::verify(&sdk, only),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
