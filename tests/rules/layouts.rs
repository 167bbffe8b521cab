//! File names, and the directories that installers use.

use std::ops::ControlFlow::Continue;
use std::path::Path;

use crate::install::layouts::{Target, Walk, cached_paths, distributions, places, usual};
use crate::install::parts::parts;
use crate::install::{Id, Os, Partial};

/// Those of the `existing` directories that the last step of the search visits, in its order.
fn visited<'a>(id: Id, os: Os, arch: &str, existing: &[&'a str]) -> Vec<&'a str> {
    let list = |directory: &Path, visit: &mut dyn FnMut(&str)| {
        let below = existing.iter().filter_map(|path| Path::new(path).strip_prefix(directory).ok()?.iter().next());
        below.for_each(|name| visit(name.to_str().unwrap()));
    };
    let mut found = Vec::new();
    let visit = &mut |directory: &Path| {
        found.extend(existing.iter().find(|&path| Path::new(path) == directory && !found.contains(path)));
        Continue(())
    };
    let mut walk = Walk { spec: id.spec(), target: Target { os, arch, cuda: 12 }, list: &list, visit };
    for place in places(usual(id.spec(), os)).chain(places(distributions(id.spec(), os))) {
        let _ = walk.down(Path::new(if place.variable == "ProgramFiles" { "/P" } else { "/" }), place.steps);
    }
    found
}

#[track_caller]
fn assert_visits(id: Id, os: Os, arch: &str, wanted: &[&str], unwanted: &[&str]) {
    let mut existing = [wanted, unwanted].concat();
    existing.sort();
    assert_eq!(visited(id, os, arch, &existing), wanted);
}

#[test]
fn cuda_toolkits_newest_first_then_distributions() {
    let wanted = [
        "/usr/local/cuda/lib64",
        "/usr/local/cuda-12.10/targets/x86_64-linux/lib",
        "/usr/local/cuda-12.9/lib",
        "/opt/cuda/lib64",
        "/usr/lib/x86_64-linux-gnu",
        "/usr/lib64",
    ];
    let unwanted = ["/usr/local/cuda/lib64/stubs", "/usr/local/cuda/targets/sbsa-linux/lib", "/opt/rocm/lib"];
    assert_visits(Id::Cublas, Os::Linux, "x86_64", &wanted, &unwanted);
}

#[test]
fn paths_follow_the_target() {
    let wanted =
        ["/opt/cuda/targets/sbsa-linux/lib", "/opt/cuda/targets/aarch64-linux/lib", "/usr/lib/aarch64-linux-gnu"];
    assert_visits(
        Id::Cudart,
        Os::Linux,
        "aarch64",
        &wanted,
        &["/opt/cuda/targets/x86_64-linux/lib", "/usr/lib/x86_64-linux-gnu"],
    );
}

#[test]
fn cutensor_for_the_chosen_cuda_first() {
    let wanted = ["/usr/lib/x86_64-linux-gnu/libcutensor/12", "/usr/lib/x86_64-linux-gnu/libcutensor/13"];
    assert_visits(Id::Cutensor, Os::Linux, "x86_64", &wanted, &[]);
}

#[test]
fn rocm_installs() {
    let wanted = [
        "/opt/rocm/lib",
        "/opt/rocm/core/lib",
        "/opt/rocm/core-7.10/lib",
        "/opt/rocm-7.2.4/lib",
        "/opt/rocm-6.4.3/lib",
        "/usr/lib64",
    ];
    assert_visits(Id::Rocblas, Os::Linux, "x86_64", &wanted, &["/usr/local/cuda/lib64"]);
}

#[test]
fn windows_installs() {
    let toolkits = ["v13.0/bin/x64", "v12.8/bin"].map(|rest| format!("/P/NVIDIA GPU Computing Toolkit/CUDA/{rest}"));
    assert_visits(Id::Cublaslt, Os::Windows, "x86_64", &[&toolkits[0], &toolkits[1]], &["/usr/lib64"]);
    assert_visits(Id::Hip, Os::Windows, "x86_64", &["/P/AMD/ROCm/7.1/bin", "/P/AMD/ROCm/6.4/bin"], &[]);
}

#[test]
fn each_library_has_its_vendors_file_names() {
    for (id, major, linux, windows) in [
        (Id::Cublas, 11, "libcublas.so.11", "cublas64_11.dll"),
        (Id::Cublaslt, 13, "libcublasLt.so.13", "cublasLt64_13.dll"),
        (Id::Cudart, 11, "libcudart.so.11.0", "cudart64_110.dll"),
        (Id::Cudart, 12, "libcudart.so.12", "cudart64_12.dll"),
        (Id::Cutensor, 2, "libcutensor.so.2", "cutensor.dll"),
        (Id::Rocblas, 5, "librocblas.so.5", "rocblas.dll"),
        (Id::Hipblaslt, 0, "libhipblaslt.so.0", "hipblaslt.dll libhipblaslt.dll"),
        (Id::Hip, 7, "libamdhip64.so.7", "amdhip64_7.dll"),
    ] {
        assert_eq!(
            [Os::Linux, Os::Windows]
                .map(|os| Vec::from_iter(parts(&id.spec().file_names(os, major).to_string())).join(" ")),
            [linux, windows]
        );
        assert_eq!(id.spec().recognise(Os::Linux, linux).flatten().unwrap().version.major, major);
        assert!(windows.split(' ').all(|name| id.spec().recognise(Os::Windows, &name.to_uppercase()).is_some()));
    }
    for name in ["libcublasLt.so.12", "libcublas.so.x", "libcublas.sox", "libcublas_static.a", ""] {
        assert!(Id::Cublas.spec().recognise(Os::Linux, name).is_none(), "{name}");
    }
}

#[test]
fn hipblaslt_has_two_families_under_one_soname() {
    let history = Id::Hipblaslt.spec().history;
    let fits = |chosen: usize| {
        ["0.6", "0.7", "0.12.1", "0", "1.0", "2.0"].map(|text| history.fits(chosen, Partial::parse(text).unwrap()))
    };
    assert_eq!(fits(0), [true, false, false, true, false, false]);
    assert_eq!(fits(2), [false, true, true, true, false, false]);
    assert_eq!(fits(5), [false, false, false, false, true, false]);
}

#[test]
fn the_system_loaders_cache_gives_whole_names_only() {
    let cache = b"glibc-ld.so.cache1.1\0libhip.so.7\0/opt/a/libhip.so.7\0/opt/b/xlibhip.so.7\0/opt/c/libhip.so.70\0";
    assert_eq!(Vec::from_iter(cached_paths(cache, "libhip.so.7")), [Path::new("/opt/a/libhip.so.7")]);
}
