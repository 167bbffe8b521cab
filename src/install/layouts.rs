//! Where the vendors, Python, conda and the distributions put the libraries.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{Id, Os, Partial, Spec};

/// The system that the libraries are for.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub os: Os,
    /// As in `target_arch`.
    pub arch: &'a str,
    /// The chosen CUDA major: some installs of cuTENSOR have a directory for each.
    pub cuda: u32,
}

impl Target<'_> {
    /// The `e_machine` of an ELF file for this target.
    pub fn elf_machine(&self) -> u16 {
        match self.arch {
            "x86_64" => 62,
            "aarch64" => 183,
            "powerpc64" => 21,
            "riscv64" => 243,
            "loongarch64" => 258,
            _ => 0,
        }
    }
}

/// The value of a variable, if it is set and not empty.
pub type Environment<'a> = &'a dyn Fn(&str) -> Option<OsString>;

/// The names in a directory, if it is one.
pub type Listing<'a> = &'a dyn Fn(&Path) -> Vec<String>;

/// A place to look.
pub struct Place {
    /// The variable that gave `root`, or [`USUAL`].
    pub origin: &'static str,
    /// `None` if that variable is not set.
    pub root: Option<PathBuf>,
    /// The installs under `root`. In this and `below`, a name may end in `*`.
    pub installs: String,
    /// The directories of an install that can hold the library.
    pub below: Vec<String>,
}

pub const USUAL: &str = "the usual directories";

/// The directories of a vendor's install that hold libraries.
fn install_directories(spec: &Spec, target: Target<'_>) -> Vec<String> {
    let mut below = Vec::new();
    let bases: &[&str] = if target.os == Os::Linux { &["lib64", "lib"] } else { &["bin", "bin/x64", "lib/x64", "lib"] };
    for base in bases {
        below.push((*base).to_owned());
        if spec.id == Id::Cutensor {
            below.push(format!("{base}/{}", target.cuda));
            below.push(format!("{base}/1*"));
        }
    }
    if target.os == Os::Linux && !spec.is_amd() {
        if target.arch == "aarch64" {
            below.push("targets/sbsa-linux/lib".to_owned());
        }
        below.push(format!("targets/{}-linux/lib", target.arch));
    }
    below
}

/// The wheels that hold the library, under `root` and `site_packages`.
pub fn wheels(
    spec: &Spec,
    target: Target<'_>,
    origin: &'static str,
    root: Option<PathBuf>,
    site_packages: &str,
) -> Place {
    let mut below = Vec::new();
    for wheel in spec.wheels {
        if target.os == Os::Windows {
            below.push(format!("{wheel}/bin"));
            below.push(format!("{wheel}/bin/{}", target.arch));
        }
        below.push(format!("{wheel}/lib"));
    }
    Place { origin, root, installs: site_packages.to_owned(), below }
}

/// The active Python and conda environments.
pub fn environments(spec: &Spec, target: Target<'_>, variable: Environment<'_>) -> Vec<Place> {
    let (site_packages, conda): (_, &[&str]) = match target.os {
        Os::Linux => ("lib/python*/site-packages", &["lib"]),
        Os::Windows => ("Lib/site-packages", &["Library/bin", "Library/lib", "bin"]),
    };
    let root = |name| variable(name).map(PathBuf::from);
    let mut below: Vec<_> = conda.iter().map(|&directory| directory.to_owned()).collect();
    if target.os == Os::Linux {
        below.extend(install_directories(spec, target).into_iter().filter(|path| path.starts_with("targets")));
    }
    vec![
        wheels(spec, target, "VIRTUAL_ENV", root("VIRTUAL_ENV"), site_packages),
        Place { origin: "CONDA_PREFIX", root: root("CONDA_PREFIX"), installs: String::new(), below },
        wheels(spec, target, "CONDA_PREFIX", root("CONDA_PREFIX"), site_packages),
    ]
}

/// The installs that the vendor's own variables name.
pub fn roots(spec: &Spec, target: Target<'_>, variable: Environment<'_>) -> Vec<Place> {
    let names: &[&str] = match spec.id {
        _ if spec.is_amd() => &["ROCM_PATH", "HIP_PATH"],
        // The one variable that is about cuTENSOR alone outranks a copy inside the toolkit.
        Id::Cutensor => &["CUTENSOR_ROOT", "CUDA_PATH", "CUDA_HOME"],
        _ => &["CUDA_PATH", "CUDA_HOME"],
    };
    let mut places = Vec::new();
    for &origin in names {
        let root = variable(origin).map(PathBuf::from);
        places.push(Place { origin, root, installs: String::new(), below: install_directories(spec, target) });
    }
    places
}

/// Where installers and distributions put the library.
pub fn usual(spec: &Spec, target: Target<'_>, variable: Environment<'_>) -> Vec<Place> {
    let (root, installs): (_, &[&str]) = match (target.os, spec.is_amd()) {
        (Os::Linux, false) => (Some("/".into()), &["usr/local/cuda", "usr/local/cuda-*", "opt/cuda"]),
        (Os::Linux, true) => (Some("/".into()), &["opt/rocm", "opt/rocm/core", "opt/rocm/core-*", "opt/rocm-*"]),
        (Os::Windows, false) => {
            (variable("ProgramFiles"), &["NVIDIA GPU Computing Toolkit/CUDA/v*", "NVIDIA cuTENSOR/v*"])
        }
        (Os::Windows, true) => (variable("ProgramFiles"), &["AMD/ROCm/*"]),
    };
    let mut places = Vec::new();
    let mut add = |installs: &str, below| {
        let root = root.as_ref().map(PathBuf::from);
        places.push(Place { origin: USUAL, root, installs: installs.to_owned(), below });
    };
    for install in installs {
        add(install, install_directories(spec, target));
    }
    if target.os == Os::Linux {
        let multiarch = format!("lib/{}-linux-gnu", target.arch);
        let mut below = Vec::new();
        if spec.id == Id::Cutensor {
            below.push(format!("{multiarch}/libcutensor/{}", target.cuda));
            below.push(format!("{multiarch}/libcutensor/1*"));
        }
        below.extend([multiarch, "lib64".to_owned(), "lib".to_owned(), "local/lib".to_owned()]);
        add("usr", below);
    }
    places
}

impl Place {
    /// Every directory that this place stands for, the newest install first. Not all need exist.
    pub fn directories(&self, list: Listing<'_>) -> Vec<PathBuf> {
        let (mut installs, mut directories) = (Vec::new(), Vec::new());
        if let Some(root) = &self.root {
            expand(root, &self.installs, list, &mut installs);
        }
        for install in &installs {
            for below in &self.below {
                expand(install, below, list, &mut directories);
            }
        }
        directories
    }
}

fn expand(base: &Path, pattern: &str, list: Listing<'_>, found: &mut Vec<PathBuf>) {
    if pattern.is_empty() {
        return found.push(base.to_owned());
    }
    let (name, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
    let Some(prefix) = name.strip_suffix('*') else {
        return expand(&base.join(name), rest, list, found);
    };
    let newer = |a: &str, b: &str| {
        let version = |name: &str| Partial::parse(&name[prefix.len()..]).map(|found| found.version);
        version(a) > version(b) || version(a) == version(b) && a < b
    };
    // Sorted by insertion: the lists are tiny, and the library's sort is 10 KiB of code.
    let mut names: Vec<String> = Vec::new();
    for name in list(base) {
        if name.starts_with(prefix) {
            names.insert(names.iter().take_while(|known| newer(known, &name)).count(), name);
        }
    }
    for name in &names {
        expand(&base.join(name), rest, list, found);
    }
}

/// Whether the path goes through a directory of link-time dummies.
pub fn is_stub(path: &Path) -> bool {
    path.parent().and_then(Path::file_name).is_some_and(|name| name == "stubs")
}

/// The files of this name in the text of glibc's `ld.so.cache`.
pub fn cached_paths(cache: &[u8], file_name: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in cache.split(|&byte| byte == 0) {
        if entry.starts_with(b"/")
            && entry.strip_suffix(file_name.as_bytes()).is_some_and(|rest| rest.ends_with(b"/"))
            && let Ok(path) = str::from_utf8(entry)
        {
            paths.push(PathBuf::from(path));
        }
    }
    paths
}
