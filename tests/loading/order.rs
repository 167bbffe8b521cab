//! The order of the search, and the layouts that it knows.

use std::path::{Path, PathBuf};

use gpu_linalg_sys::{cublaslt, cudart, cutensor, hip, rocblas};
use testkit::mocks::{self, install};
use testkit::{assert_mentions, isolated, set_variable};

use crate::{LIB, SITE_PACKAGES, assert_loads, load, load_from, open_elsewhere, refusal, shown};

const CONDA_LIB: &str = if cfg!(windows) { "Library/bin" } else { "lib" };
const CU13: &str = if cfg!(windows) { "nvidia/cu13/bin/x86_64" } else { "nvidia/cu13/lib" };
const USUAL: &str = if cfg!(windows) { "NVIDIA GPU Computing Toolkit/CUDA/v13.0" } else { "usr/local/cuda" };
const SYSTEM_PATH: &str = if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" };

/// Puts cuBLASLt into each place from the one at `first` on, and expects that one.
fn wins_over_later_places(root: &Path, first: usize, found_by: &str) {
    let places = [
        "given".into(),
        "resident".into(),
        "sibling".into(),
        "first".into(),
        "second".into(),
        format!("venv/{SITE_PACKAGES}/{CU13}"),
        format!("conda/{CONDA_LIB}"),
        format!("conda/{SITE_PACKAGES}/{CU13}"),
        format!("path/{LIB}"),
        format!("home/{LIB}"),
        format!("system/{USUAL}/{LIB}"),
    ];
    let files: Vec<PathBuf> =
        places[first..].iter().map(|place| install(root.join(place), "cublaslt13", [13, 1, 0])).collect();
    for (variable, name) in
        [("VIRTUAL_ENV", "venv"), ("CONDA_PREFIX", "conda"), ("CUDA_PATH", "path"), ("CUDA_HOME", "home")]
    {
        set_variable(variable, root.join(name));
    }
    set_variable("GPU_LINALG_CUBLASLT_PATH", if first == 0 { root.join("given") } else { PathBuf::new() });
    if first == 1 {
        open_elsewhere(&files[0]);
    }
    open_elsewhere(&install(root.join("sibling"), "cudart13", [13, 0, 0]));
    assert_loads(&cublaslt::LIBRARY, &files[0]);
    assert_eq!(load(&cublaslt::LIBRARY).found_by(), found_by);
}

macro_rules! places {
    ($($position:literal $test:ident $found_by:expr;)*) => {$(
        #[test]
        fn $test() {
            isolated(|root| wins_over_later_places(root, $position, $found_by));
        }
    )*};
}

places! {
    0 the_variable_comes_first "GPU_LINALG_CUBLASLT_PATH";
    1 then_a_copy_in_the_process "this process";
    2 then_the_directory_of_a_sibling "beside another library in use";
    3 then_the_system_path SYSTEM_PATH;
    4 then_its_later_entries SYSTEM_PATH;
    5 then_the_python_environment "VIRTUAL_ENV";
    6 then_the_conda_environment "CONDA_PREFIX";
    7 then_its_wheels "CONDA_PREFIX";
    8 then_cuda_path "CUDA_PATH";
    9 then_cuda_home "CUDA_HOME";
    10 then_the_usual_directories "the usual directories";
}

#[test]
fn a_given_path_is_the_only_place_tried() {
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [13, 0, 0]);
        set_variable("GPU_LINALG_CUBLASLT_PATH", root.join("typo"));
        assert_mentions(
            &refusal(&cublaslt::LIBRARY),
            &["GPU_LINALG_CUBLASLT_PATH", shown(&root.join("typo")), "Nothing else"],
        );
        assert_mentions(
            &load_from(&cublaslt::LIBRARY, root.join("second")).unwrap_err(),
            &["load_from", "Nothing else"],
        );
        assert_mentions(&load_from(&cublaslt::LIBRARY, "").unwrap_err(), &["an empty path"]);
        // A bare name is a file here, not a name for the system to search for.
        assert!(load_from(&cublaslt::LIBRARY, mocks::file_name("cublaslt13")).is_err());
    });
}

#[test]
fn a_given_file_may_have_any_name_and_be_relative() {
    isolated(|root| {
        let file = mocks::write(root.join("my build.dll"), &mocks::bytes("cublaslt13", [13, 2, 0]));
        assert_eq!(load_from(&cublaslt::LIBRARY, "my build.dll").unwrap().path(), file);
    });
}

#[test]
fn a_given_path_may_be_the_root_of_an_install() {
    isolated(|root| {
        let file =
            install(root.join(if cfg!(windows) { "cuda/bin/x64" } else { "cuda/lib64" }), "cublaslt13", [13, 0, 0]);
        set_variable("GPU_LINALG_CUBLASLT_PATH", root.join("cuda"));
        assert_loads(&cublaslt::LIBRARY, &file);
        load_from(&cublaslt::LIBRARY, root.join("cuda")).unwrap();
    });
}

#[test]
#[cfg(unix)]
fn files_under_their_whole_version_alone_are_taken() {
    isolated(|root| {
        let put = |name: &str, mock| mocks::write(root.join("first").join(name), &mocks::bytes(mock, [12, 8, 4]));
        put("libcublasLt.so.12.9.0.1.bak", "cublaslt12");
        let (lt, blas) = (put("libcublasLt.so.12.8.4.1", "cublaslt12"), put("libcublas.so.12.8.4.1", "cublas12"));
        assert_loads(&gpu_linalg_sys::cublas::LIBRARY, &blas);
        assert_loads(&cublaslt::LIBRARY, &lt);
    });
}

#[test]
fn a_copy_that_was_renamed_for_a_wheel_is_used_with_its_siblings() {
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [13, 2, 0]);
        install(root.join("first"), "cublas13", [0; 3]);
        let lt = install(root.join("package.libs"), "renamed_cublaslt", [13, 1, 0]);
        let blas = install(root.join("package.libs"), "renamed_cublas", [0; 3]);
        open_elsewhere(&lt);
        assert_loads(&cublaslt::LIBRARY, &lt);
        assert_loads(&gpu_linalg_sys::cublas::LIBRARY, &blas);
    });
}

#[test]
#[cfg(unix)]
fn a_copy_in_the_process_counts_under_any_file_name_and_after_its_file_is_gone() {
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [13, 2, 0]);
        install(root.join("first"), "cudart13", [13, 2, 0]);
        let custom = mocks::write(root.join("custom.so"), &mocks::bytes("cublaslt13", [13, 1, 0]));
        let deleted = install(root.join("old"), "cudart13", [13, 1, 0]);
        [&custom, &deleted].into_iter().for_each(|file| open_elsewhere(file));
        std::fs::remove_file(&deleted).unwrap();
        assert_eq!([load(&cublaslt::LIBRARY).path(), load(&cudart::LIBRARY).path()], [&custom, &deleted]);
    });
}

#[test]
#[cfg(unix)]
fn the_hpc_sdk_is_one_install_in_two_directories() {
    isolated(|root| {
        let runtime = install(root.join("25.9/cuda/13.0/lib64"), "cudart13", [13, 0, 0]);
        let lt = install(root.join("25.9/math_libs/13.0/lib64"), "cublaslt13", [13, 0, 0]);
        set_variable("CUDA_HOME", root.join("25.9/cuda/13.0"));
        assert_loads(&cublaslt::LIBRARY, &lt);
        install(root.join("first"), "cudart13", [13, 2, 0]);
        assert_loads(&cudart::LIBRARY, &runtime);
    });
}

#[test]
fn the_current_directory_is_not_searched() {
    isolated(|root| {
        install(root, "cublaslt13", [13, 0, 0]);
        let text = refusal(&cublaslt::LIBRARY);
        assert_mentions(&text, &["in the current directory"]);
        let file = install(root.join("second"), "cublaslt13", [13, 1, 0]);
        assert_loads(&cublaslt::LIBRARY, &file);
    });
}

#[test]
#[cfg(unix)]
fn an_unversioned_name_counts_only_when_its_directory_is_given() {
    isolated(|root| {
        let unversioned = mocks::write(root.join("first/libcublasLt.so"), &mocks::bytes("cublaslt13", [13, 0, 0]));
        refusal(&cublaslt::LIBRARY);
        assert_eq!(load_from(&cublaslt::LIBRARY, root.join("first")).unwrap().path(), unversioned);
    });
}

#[test]
#[cfg(unix)]
fn the_soname_wins_over_an_unversioned_name() {
    isolated(|root| {
        mocks::write(root.join("lib/libcublasLt.so"), &mocks::bytes("cublaslt12", [12, 0, 0]));
        let file = install(root.join("lib"), "cublaslt13", [13, 0, 0]);
        assert_eq!(load_from(&cublaslt::LIBRARY, root.join("lib")).unwrap().path(), file);
    });
}

#[test]
fn nvidias_wheels_load_together() {
    isolated(|root| {
        let wheel = |name: &str| root.join(SITE_PACKAGES).join(name).join(LIB);
        let tensor = install(wheel("cutensor"), "cutensor2", [2, 3, 1]);
        let lt = install(wheel("nvidia/cublas"), "cublaslt12", [12, 8, 4]);
        let runtime = install(wheel("nvidia/cuda_runtime"), "cudart12", [12, 8, 0]);
        // No variable names the environment: one wheel leads to the others.
        assert_eq!(load_from(&cutensor::LIBRARY, &tensor).unwrap().path(), tensor);
        assert_loads(&cublaslt::LIBRARY, &lt);
        assert_loads(&cudart::LIBRARY, &runtime);
    });
}

#[test]
fn amds_wheels_load_together() {
    isolated(|root| {
        let wheel = |name: &str| root.join(SITE_PACKAGES).join(name).join(LIB);
        let blas = install(wheel("_rocm_sdk_libraries_gfx94X_dcgpu"), "rocblas5", [5, 2, 0]);
        let runtime = install(wheel("_rocm_sdk_core"), "hip7", [7, 2, 0]);
        set_variable("VIRTUAL_ENV", root);
        assert_loads(&rocblas::LIBRARY, &blas);
        assert_loads(&hip::LIBRARY, &runtime);
    });
}

#[test]
fn the_vendors_root_variables_are_followed() {
    isolated(|root| {
        let tensor = install(root.join("archive").join(LIB).join("12"), "cutensor2", [2, 3, 1]);
        install(root.join("toolkit").join(LIB), "cublaslt12", [12, 8, 4]);
        let blas = install(root.join("rocm").join(LIB), "rocblas5", [5, 2, 0]);
        install(root.join("hip").join(LIB), "hip7", [7, 2, 0]);
        for (variable, name) in
            [("CUTENSOR_ROOT", "archive"), ("CUDA_HOME", "toolkit"), ("ROCM_PATH", "rocm"), ("HIP_PATH", "hip")]
        {
            set_variable(variable, root.join(name));
        }
        assert_loads(&cutensor::LIBRARY, &tensor);
        assert_loads(&rocblas::LIBRARY, &blas);
    });
}

#[test]
#[cfg(unix)]
fn pytorchs_unversioned_copy_of_hip_is_used() {
    isolated(|root| {
        let theirs = install(root.join("torch/lib"), "torch_hip", [7, 0, 0]);
        install(root.join("first"), "hip7", [7, 2, 0]);
        open_elsewhere(&theirs);
        assert_loads(&hip::LIBRARY, &theirs);
    });
}

#[test]
fn paths_need_not_be_unicode() {
    isolated(|root| {
        #[cfg(unix)]
        let name = <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"caf\xe9 \xff");
        // Wine cannot store half a surrogate pair in the host's file system.
        #[cfg(windows)]
        let name = "caf\u{e9} \u{4e2d}";
        let install_root = root.join(name);
        mocks::write(install_root.join(LIB).join(mocks::file_name("cudart13")), b"");
        install(install_root.join(LIB), "cublaslt13", [13, 3, 0]);
        let file = install(install_root.join(LIB), "cublas13", [0; 3]);
        set_variable("CUDA_PATH", &install_root);
        assert_loads(&gpu_linalg_sys::cublas::LIBRARY, &file);
        assert_eq!(load(&cublaslt::LIBRARY).version().unwrap().minor, 3);
        assert_mentions(&refusal(&cudart::LIBRARY), &["caf", "the file is empty"]);
    });
}

#[test]
#[cfg(unix)]
#[ignore = "needs root, to start a set-uid process"]
fn a_set_uid_process_follows_no_variable() {
    use std::os::unix::process::CommandExt;
    unsafe extern "C" {
        safe fn setreuid(real: u32, effective: u32) -> i32;
    }
    let as_if_set_uid = || if setreuid(65_534, 0) == 0 { Ok(()) } else { Err(std::io::Error::last_os_error()) };
    let prepare = |command: &mut std::process::Command, root: &Path| {
        let file = install(root.join(LIB), "cublaslt13", [13, 0, 0]);
        command.env("GPU_LINALG_CUBLASLT_PATH", file).env("CUDA_PATH", root).env("CONDA_PREFIX", root);
        // SAFETY: the closure makes one system call.
        unsafe { command.pre_exec(as_if_set_uid) };
    };
    testkit::child_output(prepare, |root| {
        assert!(std::env::var_os("CUDA_PATH").is_some());
        // The machine's own install may be found, since nothing can hide it from this process.
        // SAFETY: that is the vendor's.
        let outcome = format!("{:?}", unsafe { cublaslt::LIBRARY.load() });
        assert!(!outcome.contains(shown(root)), "{outcome}");
        load_from(&hip::LIBRARY, install(root, "hip7", [7, 2, 0])).unwrap();
    });
}
