//! Asks pkg-config for library directories.
//!
//! The pkg-config crate would be compiled for every user, those who load at run time too, and takes
//! about as long as all of this crate.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::install::Partial;
use crate::variable;

static PACKAGES: LazyLock<String> = LazyLock::new(|| {
    for name in ["PKG_CONFIG_PATH", "PKG_CONFIG_LIBDIR", "PKG_CONFIG_SYSROOT_DIR"] {
        variable(name);
    }
    run(&["--list-all"])
});

/// The directories of the packages `name` and `name-X.Y`, the newest first.
pub fn directories(name: &str) -> Vec<PathBuf> {
    let mut packages = Vec::new();
    for package in PACKAGES.lines().filter_map(|line| line.split_whitespace().next()) {
        match package.strip_prefix(name) {
            Some("") => packages.push((None, package)),
            Some(rest) => {
                let version = rest.strip_prefix('-').and_then(Partial::parse);
                packages.extend(version.map(|found| (Some(std::cmp::Reverse(found.version)), package)));
            }
            None => {}
        }
    }
    packages.sort();
    let mut directories = Vec::new();
    for (_, package) in packages {
        // A space inside a path comes with a backslash before it.
        let flags = run(&["--libs-only-L", package]).replace("\\ ", "\0");
        let paths = flags.split_whitespace().filter_map(|flag| flag.strip_prefix("-L"));
        directories.extend(paths.map(|path| PathBuf::from(path.replace('\0', " "))));
    }
    directories
}

/// What pkg-config prints, or nothing if there is none.
fn run(arguments: &[&str]) -> String {
    let program = variable("PKG_CONFIG").unwrap_or("pkg-config".into());
    let output = Command::new(program).args(arguments).env("PKG_CONFIG_ALLOW_SYSTEM_LIBS", "1").output();
    output.map_or(String::new(), |output| String::from_utf8_lossy(&output.stdout).into_owned())
}
