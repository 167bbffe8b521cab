//! Runs other programs, with errors that say which one failed and how.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, thread};

use anyhow::{Context, Result, ensure};

/// The root of the repository.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in a directory")
}

/// A directory for one chore's files, which lasts from one run to the next.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), |path| root().join(path));
    let directory = target.join("xtask").join(name);
    std::fs::create_dir_all(&directory)?;
    Ok(directory)
}

/// Cargo, at the root of the repository, without the user's choice of versions and libraries.
pub fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.arg(subcommand).current_dir(root());
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("GPU_LINALG_"))
    {
        command.env_remove(name);
    }
    command
}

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
    let output =
        output.with_context(|| format!("cannot start {}", command.get_program().display()))?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((output.status.success(), text(&output.stdout), text(&output.stderr)))
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self
            .status()
            .with_context(|| format!("cannot start {}", self.get_program().display()))?;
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

/// Maps `jobs` on one thread for each core. `work` also gets the number of its thread.
pub fn parallel<J: Sync, R: Send>(jobs: &[J], work: impl Fn(usize, &J) -> R + Sync) -> Vec<R> {
    let queue = Mutex::new(jobs.iter().enumerate());
    let next = || queue.lock().expect("taking a job does not panic").next();
    let threads = thread::available_parallelism().map_or(1, |count| count.get().min(8));
    let mut results: Vec<_> = thread::scope(|scope| {
        let worker = |number| {
            std::iter::from_fn(next)
                .map(|(index, job)| (index, work(number, job)))
                .collect::<Vec<_>>()
        };
        let workers: Vec<_> =
            (0..threads).map(|number| scope.spawn(move || worker(number))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a job panicked")).collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
