//! Copies that only the system loader finds, such as those tuned for a processor.

use std::path::Path;
use std::process::Command;

use gpu_linalg_sys::{cublas, cublaslt, cusparselt};
use testkit::mocks::install;
use testkit::{child_output, isolated, set_variable, without_settings};

use crate::{assert_loads, load, load_from};

/// Only glibc knows which of these directories the processor can use.
const TUNED: &str = "first/glibc-hwcaps/x86-64-v2";

/// glibc does not look again in a directory that was missing at the start.
fn with_tuned_copy(mock: &str, version: [u64; 3], body: impl FnOnce(&Path)) {
    let prepare = |command: &mut Command, root: &Path| {
        install(root.join(TUNED), mock, version);
        without_settings(command).env("LD_LIBRARY_PATH", root.join("first"));
    };
    child_output(prepare, body);
}

#[test]
#[ignore = "needs glibc 2.33"]
fn a_dependency_that_only_the_system_loader_finds_serves() {
    with_tuned_copy("helper", [0; 3], |root| {
        let file = install(root, "needy_cublaslt", [13, 0, 0]);
        assert_eq!(load_from(&cublaslt::LIBRARY, &file).unwrap().path(), file);
    });
}

#[test]
#[ignore = "needs glibc 2.33, and a machine whose system loader knows no cuSPARSELt"]
fn the_system_loaders_own_search_comes_last() {
    with_tuned_copy("cusparselt", [0, 10, 0], |root| {
        assert_loads(&cusparselt::LIBRARY, &root.join(TUNED).join("libcusparseLt.so.0"));
        assert_eq!(load(&cusparselt::LIBRARY).found_by(), "the system loader's own search");
    });
}

#[test]
#[ignore = "needs a machine whose system loader knows no cuSPARSELt"]
fn the_system_path_of_the_start_still_counts_when_it_has_been_changed() {
    isolated(|root| {
        let file = install(root.join("first"), "cusparselt", [0, 10, 0]);
        set_variable("LD_LIBRARY_PATH", root.join("later"));
        assert_loads(&cusparselt::LIBRARY, &file);
    });
}

#[test]
fn a_tuned_copy_in_an_install_does_not_spoil_it() {
    with_tuned_copy("cublaslt13", [13, 1, 0], |root| {
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        assert_loads(&cublas::LIBRARY, &install(root.join("first"), "cublas13", [0; 3]));
    });
}
