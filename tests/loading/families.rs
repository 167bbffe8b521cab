//! Which versions of a library the bindings accept.

use gpu_linalg_sys::{Version, cublaslt, cudart, hipblaslt, rocblas, version};
use testkit::mocks::{self, install};
use testkit::{assert_mentions, isolated, set_variable};

use crate::{LIB, assert_loads, install_recent_driver, load, load_from, refusal, shown};

#[test]
fn another_family_is_refused_with_the_feature_that_fits() {
    isolated(|root| {
        let file = install(root.join("first"), "cublaslt11", [11, 11, 3]);
        let built_for = format!("CUDA {}.{}", version::CUDA.major, version::CUDA.minor);
        let parts =
            [shown(&file), "version 11", &built_for, "cuda-11020", "GPU_LINALG_CUDA_VERSION", version::CUDA_CHOSEN_BY];
        assert_mentions(&refusal(&cublaslt::LIBRARY), &parts);
        assert_mentions(&load_from(&cublaslt::LIBRARY, &file).unwrap_err(), &parts);
        install(root.join("first"), "cudart11", [11, 8, 0]);
        assert_mentions(&refusal(&cudart::LIBRARY), &["version 11", "another ABI family"]);
    });
}

#[test]
fn a_misnamed_file_is_judged_by_what_it_reports() {
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [11, 10, 3]);
        assert_mentions(&refusal(&cublaslt::LIBRARY), &["version 11.10.3", "cuda-11070"]);
    });
}

#[test]
fn the_chosen_soname_is_preferred_in_every_place() {
    isolated(|root| {
        install_recent_driver(root);
        install(root.join("first"), "cublaslt12", [12, 9, 0]);
        set_variable("CUDA_HOME", root);
        assert_loads(&cublaslt::LIBRARY, &install(root.join(LIB), "cublaslt13", [13, 0, 0]));
    });
}

#[test]
fn the_other_major_of_the_family_serves() {
    isolated(|root| {
        install(root.join("first"), "hip6", [6, 4, 0]);
        assert_loads(&rocblas::LIBRARY, &install(root.join("first"), "rocblas4", [4, 4, 1]));
        assert_loads(&cublaslt::LIBRARY, &install(root.join("first"), "cublaslt12", [12, 0, 2]));
    });
}

#[test]
fn a_newer_release_is_accepted_and_a_newer_soname_is_explained() {
    isolated(|root| {
        let too_new = install(root.join("first"), "cublaslt14", [14, 0, 0]);
        assert_mentions(&refusal(&cublaslt::LIBRARY), &[shown(&too_new), "version 14 has no bindings"]);
        assert_loads(&cublaslt::LIBRARY, &install(root.join("second"), "cublaslt13", [13, 99, 0]));
    });
}

#[test]
fn a_file_whose_version_cannot_be_told_is_accepted() {
    isolated(|root| {
        let file = mocks::write(root.join("custom.dll"), &mocks::bytes("helper", [0; 3]));
        assert_eq!(load_from(&cublaslt::LIBRARY, file).unwrap().version(), None);
    });
}

#[test]
#[cfg(unix)]
fn the_runtime_has_the_patch_of_its_file_name_since_it_reports_none() {
    isolated(|root| {
        mocks::install_versioned(root.join("first"), "cudart13", [13, 1, 80]);
        assert_eq!(load(&cudart::LIBRARY).version(), Some(Version::new(13, 1, 80)));
    });
}

/// The mock's `hipblasLtCreate` ends the process, as the real one does.
#[test]
#[cfg(unix)]
fn hipblaslt_is_judged_by_its_real_file_name() {
    isolated(|root| {
        let linked = |name: &str, suffix: &str| {
            let link = root.join("first").join(mocks::file_name(name));
            let file = mocks::write(format!("{}{suffix}", link.display()).into(), &mocks::bytes(name, [0; 3]));
            std::os::unix::fs::symlink(file, link).unwrap();
        };
        install(root.join("first"), "hip6", [6, 4, 0]);
        install(root.join("first"), "hip7", [7, 2, 0]);
        linked("hipblaslt0", ".12.60403");
        assert_mentions(&refusal(&hipblaslt::LIBRARY), &["version 0.12", "rocm-06043"]);
        linked("hipblaslt1", ".2.70204");
        assert_eq!(load(&hipblaslt::LIBRARY).version(), Some(Version::new(1, 2, 70_204)));
    });
}

/// Its DLL has no version in its name, but needs the HIP of its ROCm.
#[test]
#[cfg(windows)]
fn hipblaslt_is_found_under_either_name() {
    isolated(|root| {
        install(root.join("first"), "hip7", [7, 2, 0]);
        let file = mocks::write(root.join("first/libhipblaslt.dll"), &mocks::bytes("hipblaslt1", [0; 3]));
        assert_loads(&hipblaslt::LIBRARY, &file);
        assert_eq!(load(&hipblaslt::LIBRARY).version(), None::<Version>);
    });
}

#[test]
fn hipblaslt_without_a_version_is_judged_by_its_hip() {
    isolated(|root| {
        install(root, "hip6", [6, 4, 0]);
        let name = mocks::file_name("hipblaslt0");
        // Its soname goes too, as in PyTorch's copy.
        let mut bytes = mocks::bytes("hipblaslt0", [0; 3]);
        let soname = bytes.windows(name.len()).position(|text| text == name.as_bytes()).unwrap();
        bytes[soname..][..name.len()].fill(b'x');
        let error = load_from(&hipblaslt::LIBRARY, mocks::write(root.join("custom.dll"), &bytes)).unwrap_err();
        assert_mentions(&error, &["a build for ROCm 6 is of another ABI family"]);
    });
}

#[test]
#[cfg(unix)]
fn a_major_that_is_too_old_is_mentioned_without_false_advice() {
    isolated(|root| {
        mocks::write(root.join("first/libcudart.so.10.2"), &mocks::renamed("cudart11", "libcudart.so.10.2"));
        assert_mentions(&refusal(&cudart::LIBRARY), &["version 10.2 has no bindings"]);
        let file = mocks::write(root.join("libhipblaslt.so.0.3"), &mocks::bytes("hipblaslt0", [0; 3]));
        assert_mentions(&load_from(&hipblaslt::LIBRARY, file).unwrap_err(), &["version 0.3 has no bindings"]);
    });
}

#[test]
fn another_of_the_libraries_is_refused_by_name() {
    isolated(|root| {
        let error = load_from(&cudart::LIBRARY, install(root, "cublaslt13", [13, 0, 0])).unwrap_err();
        assert_mentions(&error, &["it is cuBLASLt"]);
    });
}

#[test]
#[cfg(unix)]
fn a_files_soname_outranks_its_name() {
    isolated(|root| {
        mocks::write(root.join("first/libamdhip64.so.7"), &mocks::bytes("hip6", [6, 4, 0]));
        assert_eq!(load(&gpu_linalg_sys::hip::LIBRARY).release().unwrap().major, 6);
        mocks::write(root.join("first/libcublasLt.so.13.1.0.3"), &mocks::bytes("cublaslt11", [0; 3]));
        assert_mentions(&refusal(&cublaslt::LIBRARY), &["version 11 is of another ABI family"]);
    });
}

#[test]
#[cfg(unix)]
fn the_hipblas_of_rocm_6_is_another_family() {
    isolated(|root| {
        let library = &gpu_linalg_sys::hipblas::LIBRARY;
        let older = install(root.join("first"), "hipblas2", [0; 3]);
        assert_mentions(&refusal(library), &[shown(&older), "another ABI family", "rocm-06002"]);
        assert_loads(library, &install(root.join("second"), "hipblas3", [0; 3]));
    });
}
