//! The libraries that a vendor's code opens later by a bare name.

use std::path::Path;

use gpu_linalg_sys::{Library, cudss, cusparse, nvrtc};
use testkit::mocks::{self, install};
use testkit::{assert_mentions, isolated};

use crate::{assert_loads, is_open, load_from};

#[test]
fn nvrtc_comes_with_the_builtins_of_its_own_minor() {
    isolated(|root| {
        let compiler = install(root.join("wheel"), "nvrtc13", [13, 0, 0]);
        let error = load_from(&nvrtc::LIBRARY, &compiler).unwrap_err();
        assert_mentions(&error, &[&mocks::file_name("builtins130")]);
        assert!(!is_open(&compiler));

        let builtins = install(root.join("wheel"), "builtins130", [0; 3]);
        let newer = install(root.join("newer"), "nvrtc13", [13, 1, 0]);
        install(root.join("newer"), "builtins130", [0; 3]);
        load_from(&nvrtc::LIBRARY, newer).unwrap_err();
        load_from(&nvrtc::LIBRARY, &compiler).unwrap();
        assert!(is_open(&builtins));
    });
}

#[test]
#[cfg(unix)]
fn hiprtc_is_refused_without_comgr_since_it_would_crash() {
    isolated(|root| {
        let library = &gpu_linalg_sys::hiprtc::LIBRARY;
        mocks::install_versioned(root.join("lib"), "hiprtc7", [7, 2, 0]);
        assert_mentions(&load_from(library, root).unwrap_err(), &["libamd_comgr.so.3"]);
        let comgr = install(root.join("lib"), "comgr", [0; 3]);
        load_from(library, root).unwrap();
        assert!(is_open(&comgr));
    });
}

#[test]
fn cusparse_gets_the_nvjitlink_beside_it() {
    isolated(|root| {
        let linker = install(root.join("wheel"), "nvjitlink13", [0; 3]);
        load_from(&cusparse::LIBRARY, install(root.join("wheel"), "cusparse12", [12, 9, 8])).unwrap();
        assert!(is_open(&linker));
    });
}

#[test]
fn cusparse_loads_without_nvjitlink_since_most_of_it_works() {
    isolated(|root| assert_loads(&cusparse::LIBRARY, &install(root.join("first"), "cusparse12", [12, 9, 8])));
}

/// Another thread, or other code, has the first mocks open while the last is loaded, and then closes them.
fn assert_holds(root: &Path, library: &'static Library, theirs: &[(&str, [u64; 3])], own: (&str, [u64; 3])) {
    let files = Vec::from_iter(theirs.iter().map(|&(name, version)| install(root, name, version)));
    // SAFETY: these are mocks.
    let handles = Vec::from_iter(files.iter().map(|file| unsafe { libloading::Library::new(file) }.unwrap()));
    load_from(library, install(root, own.0, own.1)).unwrap();
    drop(handles);
    files.iter().for_each(|file| assert!(is_open(file), "{file:?}"));
}

#[test]
fn nvrtc_holds_builtins_that_another_has_opened() {
    isolated(|root| assert_holds(root, &nvrtc::LIBRARY, &[("builtins130", [0; 3])], ("nvrtc13", [13, 0, 0])));
}

#[test]
fn cusparse_holds_an_nvjitlink_that_another_has_opened() {
    isolated(|root| assert_holds(root, &cusparse::LIBRARY, &[("nvjitlink13", [0; 3])], ("cusparse12", [12, 9, 8])));
}

#[test]
#[cfg(unix)]
fn hiprtc_holds_a_comgr_that_another_has_opened() {
    let library = &gpu_linalg_sys::hiprtc::LIBRARY;
    isolated(|root| assert_holds(root, library, &[("comgr", [0; 3])], ("hiprtc7", [0; 3])));
}

#[test]
fn the_runtime_holds_a_driver_that_another_has_opened() {
    let library = &gpu_linalg_sys::cudart::LIBRARY;
    isolated(|root| assert_holds(root, library, &[("driver", [13, 0, 0])], ("cudart13", [13, 0, 0])));
}

#[test]
fn a_library_holds_what_its_dependency_opens_though_another_has_opened_both() {
    let theirs = [("cublaslt13", [13, 1, 0]), ("builtins130", [0; 3]), ("nvrtc13", [13, 0, 0])];
    isolated(|root| assert_holds(root, &cudss::LIBRARY, &theirs, ("cudss_nvrtc", [1, 0, 0])));
}
