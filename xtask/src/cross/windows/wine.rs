//! Keeps a Wine running that can start Rust's programs.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use testkit::Run;

use super::{C_COMPILER, asset};
use crate::work::scratch;

/// The server outlasts a build, which saves a start of Wine for each program, but not an interrupted run for long.
const STAY_IDLE_FOR: &str = "--persistent=300";

/// Dropping it ends the server and all that runs in it.
pub struct Wine {
    prefix: PathBuf,
}

impl Wine {
    pub fn start() -> Result<Self> {
        let wine = Self { prefix: scratch("wine")? };
        wine.stop();
        // The server and the services keep the first programs' output open, so the reader of a pipe would wait for them.
        let log = wine.prefix.join("start.log");
        let output = File::create(&log)?;
        for (program, argument) in [("wineserver", STAY_IDLE_FOR), ("wineboot", "--init")] {
            let outcome =
                wine.command(program).arg(argument).stdout(output.try_clone()?).stderr(output.try_clone()?).run();
            outcome.with_context(|| format!("Wine did not start: see {}", log.display()))?;
        }
        let mut compile = Command::new(C_COMPILER);
        compile.arg("-shared").arg(asset("bcryptprimitives.c")).args(["-ladvapi32", "-o"]);
        compile.arg(wine.prefix.join("drive_c/windows/system32/bcryptprimitives.dll")).text()?;
        Ok(wine)
    }

    /// Makes the `wine` that `command` starts use this one.
    pub fn serve<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("WINEPREFIX", &self.prefix).env_remove("WINEPATH");
        // It would offer to download .NET and a browser. Of its messages, only that of a missing DLL is of use.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml=").env("WINEDEBUG", "-all,err+module")
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        self.serve(testkit::without_settings(&mut command));
        command
    }

    fn stop(&self) {
        for argument in ["--kill", "--wait"] {
            // It fails if there is no server.
            self.command("wineserver").arg(argument).outcome().ok();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.stop();
    }
}

/// What a Windows program calls an absolute path.
pub fn path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// Gives the Windows program that `command` starts these directories on its `PATH`, beside only the system's.
pub fn set_search_path<'a>(command: &'a mut Command, directories: &[PathBuf]) -> &'a mut Command {
    command.env("WINEPATH", Vec::from_iter(directories.iter().map(|directory| path(directory))).join(";"))
}
