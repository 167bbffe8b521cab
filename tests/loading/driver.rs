//! The CUDA driver, which belongs to the machine.

use std::ptr::null_mut;

use gpu_linalg_sys::{LoadErrorKind, cublaslt, cudadrv, cudart};
use testkit::mocks::install;
use testkit::{assert_mentions, isolated, set_variable};

use crate::{
    LIB, SITE_PACKAGES, assert_loads, failure_kind, is_open, load, load_from, open_elsewhere, panic_text, refusal,
    shown,
};

#[test]
fn no_toolkit_or_environment_supplies_it() {
    isolated(|root| {
        for variable in ["CUDA_HOME", "CONDA_PREFIX", "VIRTUAL_ENV"] {
            set_variable(variable, root);
        }
        let wheel = format!("{SITE_PACKAGES}/nvidia/cu13/{LIB}");
        for directory in [LIB, "compat", "lib/stubs", &wheel, "system/usr/local/cuda/lib64"] {
            install(root.join(directory), "driver", [13, 0, 0]);
        }
        install(root.join(LIB), "cublaslt13", [13, 0, 0]);
        load(&cublaslt::LIBRARY);
        assert_eq!(failure_kind(&cudadrv::LIBRARY), LoadErrorKind::NotFound);
        assert_mentions(&refusal(&cudadrv::LIBRARY), &["Install NVIDIA's driver, or start the container with a GPU"]);
    });
}

#[test]
fn any_release_of_it_serves_and_fixes_no_major() {
    isolated(|root| {
        assert_loads(&cudadrv::LIBRARY, &install(root.join("first"), "driver", [11, 4, 0]));
        assert_loads(&cublaslt::LIBRARY, &install(root.join("first"), "cublaslt13", [13, 0, 0]));
    });
}

#[test]
fn a_stub_is_known_by_its_answer_and_closed_again() {
    isolated(|root| {
        let stub = install(root.join("first"), "driver_stub", [0; 3]);
        assert_mentions(&refusal(&cudadrv::LIBRARY), &[shown(&stub), "stub"]);
        assert!(!is_open(&stub));
        assert_loads(&cudadrv::LIBRARY, &install(root.join("second"), "driver", [13, 0, 0]));
    });
}

#[test]
fn a_process_never_gets_a_second_one() {
    isolated(|root| {
        let [first, other] = ["own", "first"].map(|directory| install(root.join(directory), "driver", [13, 0, 0]));
        open_elsewhere(&first);
        assert_mentions(&load_from(&cudadrv::LIBRARY, &other).unwrap_err(), &[shown(&first)]);
        assert_loads(&cudadrv::LIBRARY, &first);
        assert!(!is_open(&other));
    });
}

/// The minor of the driver that the runtime got by its bare name while it was being opened.
fn driver_under_runtime(root: &std::path::Path) -> i32 {
    install(root.join("second"), "cudart13_driven", [13, 0, 0]);
    let mut version = 0;
    // SAFETY: the pointer is to room for the result.
    unsafe { cudart::cudaDriverGetVersion(&mut version) }.result().unwrap();
    version / 10 % 100
}

#[test]
fn the_runtime_gets_the_one_in_the_variable() {
    isolated(|root| {
        let [named, other] =
            [("named", 4), ("first", 1)].map(|(name, minor)| install(root.join(name), "driver", [13, minor, 0]));
        set_variable("GPU_LINALG_CUDADRV_PATH", &named);
        assert_eq!(driver_under_runtime(root), 4);
        assert_loads(&cudadrv::LIBRARY, &named);
        assert!(!is_open(&other));
    });
}

#[test]
#[cfg(unix)]
fn a_stub_in_the_variable_leaves_the_runtime_the_machines_own() {
    isolated(|root| {
        set_variable("GPU_LINALG_CUDADRV_PATH", install(root, "driver_stub", [0; 3]));
        install(root.join("first"), "driver", [13, 1, 0]);
        assert_eq!(driver_under_runtime(root), 1);
    });
}

#[test]
#[cfg(unix)]
fn the_runtime_gets_the_one_behind_a_directory_of_stubs() {
    isolated(|root| {
        std::os::unix::fs::symlink(install(root.join("stubs"), "driver_stub", [0; 3]), root.join("first/libcuda.so.1"))
            .unwrap();
        install(root.join("second"), "driver", [13, 3, 0]);
        assert_eq!(driver_under_runtime(root), 3);
    });
}

#[test]
#[cfg(unix)]
fn the_one_that_answers_behind_a_stub_is_kept_for_the_runtime() {
    isolated(|root| {
        install(root.join("first"), "driver_stub", [0; 3]);
        install(root.join("second"), "driver", [13, 3, 0]);
        install(root.join("second"), "cudart12", [12, 8, 0]);
        assert_eq!(driver_under_runtime(root), 3);
    });
}

#[test]
fn only_the_one_in_the_process_is_asked_which_major_it_runs() {
    isolated(|root| {
        open_elsewhere(&install(root.join("own"), "driver", [12, 8, 0]));
        set_variable("GPU_LINALG_CUDADRV_PATH", install(root.join("named"), "driver", [13, 0, 0]));
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        assert_loads(&cublaslt::LIBRARY, &install(root.join("first"), "cublaslt12", [12, 8, 4]));
    });
}

#[test]
#[cfg(unix)]
fn the_runtime_gets_the_one_that_gke_keeps_off_the_path() {
    isolated(|root| {
        let driver = install(root.join("system/usr/local/nvidia/lib64"), "driver", [13, 2, 0]);
        assert_eq!(driver_under_runtime(root), 2);
        assert_loads(&cudadrv::LIBRARY, &driver);
    });
}

#[test]
#[cfg(unix)]
fn the_one_that_nixos_keeps_off_the_path_is_found() {
    isolated(|root| {
        assert_mentions(&refusal(&cudadrv::LIBRARY), &["run/opengl-driver/lib"]);
        assert_loads(&cudadrv::LIBRARY, &install(root.join("system/run/opengl-driver/lib"), "driver", [13, 2, 0]));
    });
}

#[test]
fn one_that_its_name_leads_to_is_not_opened_early_so_that_another_can_be_chosen() {
    isolated(|root| {
        let unused =
            ["first", "system/usr/local/nvidia/lib64"].map(|name| install(root.join(name), "driver", [13, 0, 0]));
        // With two majors, the driver is asked which it runs.
        install(root.join("first"), "cublaslt12", [12, 8, 4]);
        assert_loads(&cublaslt::LIBRARY, &install(root.join("first"), "cublaslt13", [13, 1, 0]));
        assert!(!unused.iter().any(|file| is_open(file)));
        load_from(&cudadrv::LIBRARY, install(root.join("own"), "driver", [13, 0, 0])).unwrap();
    });
}

#[test]
fn a_name_that_has_moved_goes_to_the_older_symbol_only_if_that_has_its_signature() {
    isolated(|root| {
        install(root.join("first"), "driver", [12, 2, 0]);
        let mut time = 0.0;
        // SAFETY: the mock only writes the time.
        unsafe { cudadrv::cuEventElapsedTime(&mut time, null_mut(), null_mut()) }.result().unwrap();
        assert_eq!(time, 1.5);
        assert!(load(&cudadrv::LIBRARY).provides("cuEventElapsedTime"));
        // SAFETY: the call reaches no function.
        let message = panic_text(|| unsafe { cudadrv::cuCtxCreate(null_mut(), null_mut(), 0, 0) });
        assert_mentions(&message, &["cuCtxCreate_v4 is not in", "a lower feature, such as cuda-12020"]);
        assert!(!message.contains("GPU_LINALG_CUDADRV_PATH"), "{message}");
    });
}
