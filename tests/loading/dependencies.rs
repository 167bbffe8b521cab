//! Which file a library gets for each of the vendors' libraries that it needs.

use gpu_linalg_sys::{cublas, cusolver, cusparse, hip, rocblas};
#[cfg(unix)]
use testkit::mocks;
use testkit::mocks::install;
use testkit::{assert_mentions, isolated, set_variable};

use crate::{LIB, SITE_PACKAGES, assert_loads, is_open, load, load_from, open_elsewhere, refusal, shown};

const JIT_CUSPARSE: [u64; 3] = [12, 5, 8];

#[test]
fn a_drop_in_gets_the_other_vendors_libraries_from_their_own_search() {
    isolated(|root| {
        let needed = [install(root.join(LIB), "rocblas5", [5, 2, 0]), install(root.join(LIB), "hip7", [7, 2, 0])];
        set_variable("ROCM_PATH", root);
        assert_loads(&cublas::LIBRARY, &install(root.join("first"), "drop_in_cublas", [0; 3]));
        assert!(needed.iter().all(|file| is_open(file)));
    });
}

#[test]
fn a_dependency_in_the_process_is_used_as_it_is() {
    for is_open_already in [false, true] {
        let prepare = |command: &mut std::process::Command, _: &_| {
            testkit::without_settings(command).env("IS_OPEN_ALREADY", is_open_already.to_string());
        };
        testkit::child_output(prepare, |root| {
            open_elsewhere(&install(root.join("newer"), "nvjitlink12", [0; 3]));
            let (own, sparse) = (install(root, "nvjitlink12", [0; 3]), install(root, "cusparse12_jit", JIT_CUSPARSE));
            if std::env::var("IS_OPEN_ALREADY").unwrap() == "true" {
                open_elsewhere(&sparse);
            }
            load_from(&cusparse::LIBRARY, &sparse).unwrap();
            assert!(!is_open(&own));
        });
    }
}

#[test]
fn so_is_one_that_the_crate_has_no_descriptor_for() {
    isolated(|root| {
        open_elsewhere(&install(root.join("profiler"), "comgr", [0; 3]));
        let wheel = |name: &str| root.join(SITE_PACKAGES).join(name).join(LIB);
        install(wheel("_rocm_sdk_core"), "comgr", [0; 3]);
        let runtime = install(wheel("_rocm_sdk_core"), "hip7_comgr", [7, 2, 0]);
        set_variable("VIRTUAL_ENV", root);
        assert_loads(&rocblas::LIBRARY, &install(wheel("_rocm_sdk_libraries"), "rocblas5", [5, 2, 0]));
        assert_loads(&hip::LIBRARY, &runtime);
    });
}

#[test]
fn one_without_a_descriptor_is_searched_for_with_the_runtime() {
    isolated(|root| {
        let needed = install(root.join(LIB), "comgr", [0; 3]);
        set_variable("ROCM_PATH", root);
        load_from(&hip::LIBRARY, install(root.join("own"), "hip7_comgr", [7, 2, 0])).unwrap();
        assert!(is_open(&needed));
    });
}

fn both_named_files_load(is_runtime_first: bool) {
    isolated(|root| {
        let (runtime, blas) = (install(root.join("system"), "hip7", [7, 1, 0]), install(root, "rocblas5", [5, 2, 0]));
        let bundled = install(root, "hip7", [7, 2, 0]);
        set_variable("GPU_LINALG_HIP_PATH", &runtime);
        set_variable("GPU_LINALG_ROCBLAS_PATH", &blas);
        if is_runtime_first {
            load(&hip::LIBRARY);
        }
        assert_loads(&rocblas::LIBRARY, &blas);
        assert_loads(&hip::LIBRARY, &runtime);
        assert!(!is_open(&bundled));
    });
}

#[test]
fn a_dependencys_variable_comes_before_the_copy_beside() {
    both_named_files_load(false);
}

#[test]
fn the_same_files_load_with_the_runtime_first() {
    both_named_files_load(true);
}

#[test]
fn the_hip_module_cannot_be_given_another_runtime_than_rocblas_has() {
    isolated(|root| {
        let (own, other) = (install(root, "hip7", [7, 2, 0]), install(root.join("other"), "hip7", [7, 2, 0]));
        load_from(&rocblas::LIBRARY, install(root, "rocblas5", [5, 2, 0])).unwrap();
        assert_mentions(&load_from(&hip::LIBRARY, &other).unwrap_err(), &[shown(&own), "a second copy"]);
        assert!(!is_open(&other));
    });
}

#[test]
fn in_a_locked_pair_the_copy_beside_comes_before_the_variable() {
    isolated(|root| {
        set_variable("GPU_LINALG_CUBLASLT_PATH", install(root.join("named"), "cublaslt13", [13, 2, 0]));
        let own = install(root.join("first"), "cublaslt13", [13, 1, 0]);
        install(root.join("first"), "cublas13", [0; 3]);
        // It needs cuBLASLt before it needs cuBLAS.
        load_from(&cusolver::LIBRARY, install(root, "cusolver12_blas", [12, 0, 4])).unwrap();
        assert!(is_open(&own));
        assert_eq!(load(&cublas::LIBRARY).version().unwrap().minor, 1);
    });
}

#[test]
fn a_lock_holds_for_a_dependency_too() {
    isolated(|root| {
        let theirs = install(root.join("other"), "cublaslt13", [13, 2, 0]);
        open_elsewhere(&theirs);
        let own = install(root.join("first"), "cublaslt13", [13, 1, 0]);
        install(root.join("first"), "cublas13", [0; 3]);
        install(root.join("first"), "cusolver12_blas", [12, 0, 4]);
        assert_mentions(&refusal(&cusolver::LIBRARY), &[shown(&theirs), shown(&own), "would mix"]);
        assert!(!is_open(&own));
    });
}

#[test]
fn another_copy_of_the_same_release_keeps_the_lock() {
    isolated(|root| {
        open_elsewhere(&install(root.join("other"), "cublaslt13", [13, 1, 0]));
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        assert_loads(&cublas::LIBRARY, &install(root.join("first"), "cublas13", [0; 3]));
    });
}

#[test]
#[cfg(unix)]
fn a_cublas_with_no_copy_beside_it_is_locked_by_its_name() {
    isolated(|root| {
        mocks::install_versioned(root.join("first"), "cublas13", [13, 2, 0]);
        let other = install(root.join("second"), "cublaslt13", [13, 1, 0]);
        assert_mentions(&refusal(&cublas::LIBRARY), &[shown(&other), "would mix"]);
        install(root.join("second"), "cublaslt13", [13, 2, 0]);
        load(&cublas::LIBRARY);
    });
}

#[test]
#[cfg(unix)]
fn a_hard_link_is_the_same_file() {
    isolated(|root| {
        let theirs = install(root.join("first"), "hip7", [7, 2, 0]);
        install(root.join("first"), "rocblas5", [5, 2, 0]);
        open_elsewhere(&theirs);
        std::fs::hard_link(&theirs, root.join("libamdhip64.so.7")).unwrap();
        set_variable("GPU_LINALG_HIP_PATH", root.join("libamdhip64.so.7"));
        load(&rocblas::LIBRARY);
        load(&hip::LIBRARY);
        load_from(&hip::LIBRARY, &theirs).unwrap();
    });
}

/// glibc does not look again in a directory that was missing at the start.
#[test]
#[cfg(unix)]
fn a_directory_may_be_made_after_the_start() {
    let prepare = |command: &mut std::process::Command, root: &std::path::Path| {
        testkit::without_settings(command).env("LD_LIBRARY_PATH", root.join("later"));
    };
    testkit::child_output(prepare, |root| {
        install(root.join("later"), "cublaslt13", [13, 1, 0]);
        assert_loads(&cublas::LIBRARY, &install(root.join("later"), "cublas13", [0; 3]));
    });
}

#[test]
#[cfg(unix)]
fn what_was_opened_for_a_copy_that_fails_does_not_spoil_the_next() {
    isolated(|root| {
        let leftover = install(root.join("wheel"), "old_nvjitlink12", [0; 3]);
        install(root.join("wheel"), "cusparse12_jit", JIT_CUSPARSE);
        install(root.join("toolkit"), "nvjitlink12", [0; 3]);
        set_variable("LD_LIBRARY_PATH", std::env::join_paths([root.join("wheel"), root.join("toolkit")]).unwrap());
        assert_loads(&cusparse::LIBRARY, &install(root.join("toolkit"), "cusparse12_jit", JIT_CUSPARSE));
        assert!(!is_open(&leftover));
    });
}

#[test]
#[cfg(unix)]
fn a_file_that_fails_with_the_chosen_dependencies_gets_the_system_loaders() {
    isolated(|root| {
        install(root.join("own"), "old_nvjitlink12", [0; 3]);
        let newer = install(root.join("first"), "nvjitlink12", [0; 3]);
        load_from(&cusparse::LIBRARY, install(root.join("own"), "cusparse12_jit", JIT_CUSPARSE)).unwrap();
        assert!(is_open(&newer));
    });
}

#[test]
#[cfg(unix)]
fn a_library_in_the_process_is_not_lost_when_the_current_directory_changes() {
    isolated(|root| {
        let theirs = install(root.join("lib"), "cublaslt13", [13, 1, 0]);
        let blas = install(root.join("lib"), "cublas13", [0; 3]);
        open_elsewhere("./lib/libcublasLt.so.13".as_ref());
        install(root.join("elsewhere/lib"), "cublaslt13", [13, 2, 0]);
        std::env::set_current_dir("elsewhere").unwrap();
        assert_loads(&cublas::LIBRARY, &blas);
        assert_loads(&gpu_linalg_sys::cublaslt::LIBRARY, &theirs);
    });
}

#[test]
#[cfg(unix)]
fn a_failed_search_leaves_the_libraries_of_others_free_to_close() {
    isolated(|root| {
        let plugin = mocks::write(root.join("librocket.so"), &mocks::renamed("helper", "librocket.so"));
        // SAFETY: it is a mock.
        let theirs = unsafe { libloading::Library::new(&plugin) }.unwrap();
        refusal(&rocblas::LIBRARY);
        theirs.close().unwrap();
        assert!(!is_open(&plugin));
    });
}
