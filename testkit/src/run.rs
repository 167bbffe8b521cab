//! Runs other programs, with errors that say which one failed and how.

use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub trait Run {
    /// Runs it with its output shown.
    fn run(&mut self) -> Result<()>;
    /// Its standard output. If it fails, the error has all that it printed.
    fn text(&mut self) -> Result<String>;
    /// Whether it succeeded, and all that it printed.
    fn outcome(&mut self) -> Result<(bool, String)>;
}

fn describe(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

fn capture(command: &mut Command) -> Result<(bool, String, String)> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((output.status.success(), text(&output.stdout), text(&output.stderr)))
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| format!("cannot start {}", self.get_program().display()))?;
        ensure!(status.success(), "`{}` failed with {status}", describe(self));
        Ok(())
    }

    fn text(&mut self) -> Result<String> {
        let (succeeded, output, errors) = capture(self)?;
        ensure!(succeeded, "`{}` failed:\n{output}{errors}", describe(self));
        Ok(output)
    }

    fn outcome(&mut self) -> Result<(bool, String)> {
        capture(self).map(|(succeeded, output, errors)| (succeeded, output + &errors))
    }
}
