//! The CUDA driver, which belongs to the machine.

use gpu_linalg_sys::{LoadErrorKind, cublaslt, cudadrv};
use testkit::mocks::install;
use testkit::{assert_mentions, isolated, set_variable};

use crate::{LIB, SITE_PACKAGES, assert_loads, failure_kind, is_open, load, load_from, open_elsewhere, refusal, shown};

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
