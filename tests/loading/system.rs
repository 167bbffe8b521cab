//! What the machine itself has: glibc's cache, the usual directories, the driver, and a sandbox's kernel.

use std::path::{Path, PathBuf};
use std::process::Command;

use gpu_linalg_sys::{cublas, cublaslt, cudart, cutensor};
use testkit::mocks::{install, install_versioned};
use testkit::{child_output, isolated, ldconfig, set_variable, without_settings};

use crate::{assert_loads, is_open, load, open_elsewhere};

const CACHE: &str = "the system loader's cache";

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "under qemu, the host's ldconfig lists no library of this target")]
fn the_cache_is_followed_in_its_own_order() {
    // The order of the strings in the file is another.
    for (order, format) in [(["/a", "/b"], "new"), (["/b", "/a"], "new"), (["/b", "/a"], "compat")] {
        let prepare = |command: &mut Command, root: &Path| {
            for directory in ["a", "b", "usr/local/cuda/lib64"] {
                install(root.join(directory), "cublaslt13", [13, 1, 0]);
            }
            ldconfig::write_cache(root, &order, format);
            without_settings(command).env("GPU_LINALG_SYSROOT", root).env("FIRST", &order[0][1..]);
        };
        child_output(prepare, |root| {
            assert_loads(&cublaslt::LIBRARY, &root.join(std::env::var("FIRST").unwrap()).join("libcublasLt.so.13"));
            assert_eq!(load(&cublaslt::LIBRARY).found_by(), CACHE);
        });
    }
}

/// An old toolkit that the cache and the `cuda` link lead to, and one of the chosen release beside it.
fn old_and_new(root: &Path) -> [PathBuf; 2] {
    let local = root.join("system/usr/local");
    let old = install_versioned(local.join("cuda-13.0/lib64"), "cublaslt13", [13, 1, 1]);
    let new = install_versioned(local.join("cuda-13.5/lib64"), "cublaslt13", [13, 99, 0]);
    std::os::unix::fs::symlink("cuda-13.0", local.join("cuda")).unwrap();
    ldconfig::write_cache(&root.join("system"), &["/usr/local/cuda-13.0/lib64"], "new");
    [old, new]
}

#[test]
fn an_older_copy_that_the_machine_happens_to_have_comes_after_one_that_is_not() {
    isolated(|root| assert_loads(&cublaslt::LIBRARY, &old_and_new(root)[1]));
}

#[test]
fn an_older_copy_that_the_user_chose_comes_first() {
    isolated(|root| {
        let [old, _] = old_and_new(root);
        set_variable("CUDA_HOME", root.join("system/usr/local/cuda"));
        assert_loads(&cublaslt::LIBRARY, &old);
    });
}

/// Installs both majors and a driver that runs CUDA `major`, and gives the driver's file.
fn both_majors(root: &Path, major: u64) -> PathBuf {
    for (name, version) in [("cublaslt13", [13, 1, 0]), ("cublaslt12", [12, 8, 4]), ("cudart13", [13, 0, 0])] {
        install(root.join("second"), name, version);
    }
    install(root.join("first"), "driver", [major, 8, 0])
}

#[test]
fn a_driver_that_runs_only_the_older_major_makes_that_the_preferred_one() {
    isolated(|root| {
        both_majors(root, 12);
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().major, 12);
    });
}

#[test]
fn a_major_that_others_have_brought_counts_only_if_the_driver_runs_it() {
    isolated(|root| {
        both_majors(root, 12);
        open_elsewhere(&install(root.join("theirs"), "cudart13", [13, 0, 0]));
        assert_loads(&cudart::LIBRARY, &install(root.join("second"), "cudart12", [12, 8, 0]));
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().major, 12);
    });
}

#[test]
fn a_driver_that_runs_both_changes_nothing() {
    isolated(|root| {
        both_majors(root, 13);
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().major, 13);
    });
}

#[test]
fn the_driver_also_picks_among_cutensors_builds() {
    isolated(|root| {
        both_majors(root, 12);
        install(root.join("tensor/lib/13"), "cutensor2_for13", [2, 3, 1]);
        set_variable("CUTENSOR_ROOT", root.join("tensor"));
        assert_loads(&cutensor::LIBRARY, &install(root.join("tensor/lib/12"), "cutensor2", [2, 3, 1]));
    });
}

#[test]
fn the_driver_is_left_alone_when_there_is_no_choice() {
    isolated(|root| {
        let driver = both_majors(root, 12);
        assert_eq!(load(&cudart::LIBRARY).version().unwrap().major, 13);
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().major, 13);
        assert!(!is_open(&driver));
    });
}

/// The system loader would die of this file.
#[test]
fn a_damaged_driver_is_not_asked() {
    isolated(|root| {
        let driver = both_majors(root, 12);
        std::fs::write(&driver, &std::fs::read(&driver).unwrap()[..5000]).unwrap();
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().major, 13);
    });
}

/// gVisor's vDSO is linked at an address that no other object has.
#[test]
#[ignore = "needs gVisor's runsc"]
fn a_load_works_under_gvisor() {
    let prepare = |command: &mut Command, _: &Path| {
        let mut runsc = Command::new("runsc");
        runsc.args(["--network=none", "--rootless", "--ignore-cgroups", "do"]).arg(command.get_program());
        runsc.args(command.get_args()).envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
        without_settings(&mut runsc);
        *command = runsc;
    };
    child_output(prepare, |root| {
        assert!(
            std::fs::read_to_string("/proc/version").unwrap().starts_with("Linux version 4.4.0"),
            "this is not gVisor"
        );
        let blas = install(root.join("toolkit"), "cublas13", [0; 3]);
        open_elsewhere(&install(root.join("toolkit"), "cublaslt13", [13, 1, 0]));
        assert_loads(&cublas::LIBRARY, &blas);
    });
}

#[test]
#[cfg_attr(not(target_arch = "x86_64"), ignore = "an emulator's times say nothing")]
fn libraries_that_came_by_relative_paths_do_not_slow_a_load_by_their_square() {
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        let quickest_look_with_200_more = |directory: &Path| {
            (0..200).for_each(|number| open_elsewhere(&install(directory.join(number.to_string()), "helper", [0; 3])));
            let look = |_| {
                let start = std::time::Instant::now();
                assert!(load(&cublaslt::LIBRARY).other_copies().is_empty());
                start.elapsed()
            };
            (0..20).map(look).min().unwrap()
        };
        let [absolute, relative] = [&root.join("absolute"), Path::new("relative")].map(quickest_look_with_200_more);
        assert!(relative < 10 * absolute, "{relative:?} against {absolute:?}");
    });
}
