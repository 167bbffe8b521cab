//! Where the chores work, and how they use every core.

use std::path::PathBuf;
use std::sync::Mutex;
use std::{env, thread};

use anyhow::Result;
use testkit::root;

/// A directory for one chore's files, which lasts from one run to the next.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let target =
        env::var_os("CARGO_TARGET_DIR").map_or(root().join("target"), |path| root().join(path));
    let directory = target.join("xtask").join(name);
    std::fs::create_dir_all(&directory)?;
    Ok(directory)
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
