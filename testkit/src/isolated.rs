//! Runs a test in a process of its own, since a process loads each library once.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs, thread};

use crate::{Run, assert_mentions, without_settings};

const SANDBOX: &str = "TESTKIT_SANDBOX";
const TIME_LIMIT: Duration = Duration::from_secs(60);

/// A command that runs only the calling test.
pub fn this_test_again() -> Command {
    // A program under an emulator or another system loader needs the same to start its own kind.
    let program = std::path::absolute(env::args_os().next().expect("a program has a name")).unwrap();
    let runner = env::var("TESTKIT_RUNNER").unwrap_or_default();
    let mut words = runner.split_whitespace().map(OsStr::new).chain([program.as_os_str()]);
    let mut command = Command::new(words.next().expect("the program is one"));
    let current = thread::current();
    let test = current.name().expect("a test's thread has its name");
    command.args(words).args([test, "--exact", "--include-ignored", "--nocapture"]);
    command
}

/// In the test's own process, runs the test again with `prepare`'s changes and returns all that it
/// printed. In that second process, runs `body` and exits.
pub fn child_output(prepare: impl FnOnce(&mut Command, &Path), body: impl FnOnce(&Path)) -> String {
    if let Some(sandbox) = env::var_os(SANDBOX) {
        thread::spawn(|| {
            thread::sleep(TIME_LIMIT);
            eprintln!("the test hangs");
            process::abort();
        });
        body(Path::new(&sandbox));
        println!("\nthe body has returned");
        process::exit(0);
    }
    // The name has a space, and no word that a test could find in a message by mistake.
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let sandbox = env::temp_dir().join(format!("gls {}-{}", process::id(), COUNT.fetch_add(1, Relaxed)));
    fs::create_dir_all(&sandbox).unwrap();
    let mut command = this_test_again();
    prepare(command.env(SANDBOX, &sandbox).current_dir(&sandbox), &sandbox);
    let (succeeded, output) = command.outcome().unwrap();
    fs::remove_dir_all(&sandbox).unwrap();
    assert!(succeeded, "{output}");
    assert_mentions(&output, &["the body has returned"]);
    output
}

/// Runs `body` in a new process, in an empty directory that it is given. Of the variables that steer
/// the search only the system loader's is set: to `first` and `second` in that directory, with an
/// empty entry between them. Its `system` stands for the root of the file system.
pub fn isolated(body: impl FnOnce(&Path)) {
    let prepare = |command: &mut Command, sandbox: &Path| {
        let [first, second] = ["first", "second"].map(|name| sandbox.join(name));
        // glibc does not look again in a directory that was missing at the start.
        [&first, &second].into_iter().try_for_each(fs::create_dir).unwrap();
        let path = env::join_paths([first.as_path(), Path::new(""), second.as_path()]).unwrap();
        without_settings(command).env(if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" }, path);
        command.env("GPU_LINALG_SYSROOT", sandbox.join("system"));
    };
    child_output(prepare, body);
}

/// Sets a variable from the body of [`isolated`], before it starts any thread.
pub fn set_variable(name: &str, value: impl AsRef<OsStr>) {
    assert!(env::var_os(SANDBOX).is_some(), "this test is not isolated");
    // SAFETY: the other threads of an isolated test are waiting for it to end.
    unsafe { env::set_var(name, value) }
}
