//! Where the vendors, Python, conda and the distributions put the libraries.
//!
//! A table has a line for each place, `VARIABLE|INSTALLS|STEP|...`. The variable gives the root, or is
//! empty for that of the file system. Each step down from there lists paths, with colons between them,
//! or is `LIBRARIES` or `WHEELS`. In a path `@` is the architecture and `#` the chosen CUDA major, and a
//! name may end in `*`.

use std::fmt::Write;
use std::ops::ControlFlow::{self, Continue};
use std::path::Path;

use super::parts::{Parts, cut, parts};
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
    #[inline]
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

/// The active Python and conda environments.
#[inline]
pub fn environments(os: Os) -> &'static str {
    match os {
        Os::Linux => {
            "VIRTUAL_ENV|lib/python*/site-packages|WHEELS|lib\n\
             CONDA_PREFIX||lib:targets/sbsa-linux/lib:targets/@-linux/lib\n\
             CONDA_PREFIX|lib/python*/site-packages|WHEELS|lib"
        }
        Os::Windows => {
            "VIRTUAL_ENV|Lib/site-packages|WHEELS|bin:bin/@:lib\n\
             CONDA_PREFIX||Library/bin:Library/lib:bin\n\
             CONDA_PREFIX|Lib/site-packages|WHEELS|bin:bin/@:lib"
        }
    }
}

/// The steps from a `site-packages` to the library.
#[inline]
pub fn wheels(os: Os) -> &'static str {
    if os == Os::Linux { "WHEELS|lib" } else { "WHEELS|bin:bin/@:lib" }
}

/// The installs that the vendor's own variables name.
pub fn roots(spec: &Spec) -> &'static str {
    match spec.runtime {
        Id::Hip => "ROCM_PATH||LIBRARIES\nHIP_PATH||LIBRARIES",
        // The one variable that is about cuTENSOR alone outranks a copy inside the toolkit.
        Id::Cutensor => "CUTENSOR_ROOT||LIBRARIES\nCUDA_PATH||LIBRARIES\nCUDA_HOME||LIBRARIES",
        _ => "CUDA_PATH||LIBRARIES\nCUDA_HOME||LIBRARIES",
    }
}

/// Where installers put the library.
#[inline]
pub fn usual(spec: &Spec, os: Os) -> &'static str {
    match (os, spec.is_amd()) {
        (Os::Linux, false) => "|usr/local/cuda|LIBRARIES\n|usr/local/cuda-*|LIBRARIES\n|opt/cuda|LIBRARIES",
        (Os::Linux, true) => {
            "|opt/rocm|LIBRARIES\n|opt/rocm/core|LIBRARIES\n|opt/rocm/core-*|LIBRARIES\n|opt/rocm-*|LIBRARIES"
        }
        (Os::Windows, false) => {
            "ProgramFiles|NVIDIA GPU Computing Toolkit/CUDA/v*|LIBRARIES\nProgramFiles|NVIDIA cuTENSOR/v*|LIBRARIES"
        }
        (Os::Windows, true) => "ProgramFiles|AMD/ROCm/*|LIBRARIES",
    }
}

/// Where distributions put it.
#[inline]
pub fn distributions(spec: &Spec, os: Os) -> &'static str {
    match (os, spec.id) {
        (Os::Linux, Id::Cutensor) => {
            "|usr|lib/@-linux-gnu/libcutensor/#:lib/@-linux-gnu/libcutensor/1*:lib/@-linux-gnu:lib64:lib:local/lib"
        }
        (Os::Linux, _) => "|usr|lib/@-linux-gnu:lib64:lib:local/lib",
        (Os::Windows, _) => "",
    }
}

/// The directories of a vendor's install that hold libraries.
fn libraries(spec: &Spec, os: Os) -> &'static str {
    match (os, spec.id) {
        (Os::Linux, Id::Cutensor) => "lib64:lib:lib/#:lib/1*:targets/sbsa-linux/lib:targets/@-linux/lib",
        (Os::Linux, _) => "lib64:lib:targets/sbsa-linux/lib:targets/@-linux/lib",
        (Os::Windows, Id::Cutensor) => "bin:bin/#:bin/1*:bin/x64:lib/x64:lib:lib/#:lib/1*",
        (Os::Windows, _) => "bin:bin/x64:lib/x64:lib",
    }
}

/// One line of a table.
pub struct Place {
    pub variable: &'static str,
    /// What to call it in a message, after its root.
    pub installs: &'static str,
    /// All the way down, the installs included.
    pub steps: &'static str,
}

pub fn places(table: &'static str) -> impl Iterator<Item = Place> {
    Parts(table, b'\n').map(|line| {
        let (variable, steps) = cut(line, b'|');
        Place { variable, installs: cut(steps, b'|').0, steps }
    })
}

/// Whether to go on to the next directory.
pub type Step = ControlFlow<()>;

/// Gives its second argument each name in a directory, if it is one.
pub type Listing<'a> = &'a dyn Fn(&Path, &mut dyn FnMut(&str));

/// Goes through every directory that a place stands for, the newest install first. Not all need exist.
pub struct Walk<'a> {
    pub spec: &'a Spec,
    pub target: Target<'a>,
    pub list: Listing<'a>,
    pub visit: &'a mut dyn FnMut(&Path) -> Step,
}

impl Walk<'_> {
    #[inline(never)]
    pub fn down(&mut self, root: &Path, steps: &str) -> Step {
        let (step, later) = cut(steps, b'|');
        let paths = match step {
            "" if later.is_empty() => return (self.visit)(root),
            "" => return self.down(root, later),
            "LIBRARIES" => libraries(self.spec, self.target.os),
            "WHEELS" => self.spec.wheels,
            _ => step,
        };
        for path in parts(paths) {
            self.along(root, path, later)?;
        }
        Continue(())
    }

    #[inline(never)]
    fn along(&mut self, base: &Path, path: &str, later: &str) -> Step {
        if path.is_empty() {
            return self.down(base, later);
        }
        let (pattern, rest) = cut(path, b'/');
        for name in parts(&self.names(base, pattern)) {
            self.along(&base.join(name), rest, later)?;
        }
        Continue(())
    }

    /// The names in `base` that a pattern stands for, with colons between them.
    #[inline(never)]
    fn names(&self, base: &Path, pattern: &str) -> String {
        let mut names = String::new();
        let (prefix, _) = cut(pattern, b'*');
        let _ = match pattern.as_bytes() {
            [.., b'*'] => {
                (self.list)(base, &mut |name| insert_by_version(&mut names, prefix, name));
                Ok(())
            }
            [b'@', ..] => write!(names, "{}{}", self.target.arch, cut(pattern, b'@').1),
            b"#" => write!(names, "{}", self.target.cuda),
            // NVIDIA's name for aarch64 servers.
            b"sbsa-linux" if self.target.arch != "aarch64" => Ok(()),
            _ => write!(names, "{pattern}"),
        };
        names
    }
}

/// Adds `name` to a list that has the newest first, if it starts with `prefix`.
fn insert_by_version(names: &mut String, prefix: &str, name: &str) {
    if name.starts_with(prefix) && cut(name, b':').0.len() == name.len() {
        let version = |name: &str| Partial::parse(name.get(prefix.len()..)?).map(|found| found.version);
        let newer = parts(names).take_while(|&known| (version(known), name) > (version(name), known));
        let (before, after) = names.split_at_checked(newer.map(|known| known.len() + 1).sum()).unwrap_or_default();
        *names = format!("{before}{name}:{after}");
    }
}

/// Whether the path goes through a directory of link-time dummies.
#[inline(never)]
pub fn is_stub(path: &Path) -> bool {
    path.parent().and_then(Path::file_name).is_some_and(|name| name == "stubs")
}

/// The files of this name in the bytes of glibc's `ld.so.cache`.
pub fn cached_paths<'a>(cache: &'a [u8], file_name: &'a str) -> impl Iterator<Item = &'a Path> {
    cache.split(|&byte| byte == 0).filter_map(move |entry| match entry.strip_suffix(file_name.as_bytes())? {
        [b'/', .., b'/'] => str::from_utf8(entry).ok().map(Path::new),
        _ => None,
    })
}
