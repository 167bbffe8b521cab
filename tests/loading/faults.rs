//! No file can crash the search: each bad one is recorded, and the search goes on.

use std::fs;
use std::path::Path;

use gpu_linalg_sys::{LoadErrorKind, cublas, cublaslt, hip, rocblas};
use testkit::mocks::{self, install};
use testkit::{assert_mentions, isolated, set_variable};

use crate::{LIB, assert_loads, failure_kind, is_open, load, load_from, refusal, shown};

/// `spoil` makes a bad cuBLASLt at the path that it is given, which comes first on the system path.
fn is_passed_over(reason: &str, spoil: impl FnOnce(&Path)) {
    isolated(|root| {
        let bad = root.join("first").join(mocks::file_name("cublaslt13"));
        spoil(&bad);
        let text = refusal(&cublaslt::LIBRARY);
        let line = text.lines().find(|line| line.contains(shown(&bad))).unwrap_or_else(|| panic!("{text}"));
        assert_mentions(&line.replace(shown(root), ""), &[reason]);
        assert_eq!(failure_kind(&cublaslt::LIBRARY), LoadErrorKind::Unusable);
        assert_mentions(&load_from(&cublaslt::LIBRARY, root.join("first")).unwrap_err(), &[line]);
        set_variable("CUDA_PATH", root);
        assert_loads(&cublaslt::LIBRARY, &install(root.join(LIB), "cublaslt13", [13, 1, 0]));
    });
}

#[test]
fn an_empty_file() {
    is_passed_over("empty", |path| fs::write(path, "").unwrap());
}

#[test]
fn a_truncated_file() {
    is_passed_over("truncated", |path| fs::write(path, &mocks::bytes("cublaslt13", [13, 0, 0])[..5000]).unwrap());
}

#[test]
fn a_text_file() {
    is_passed_over("not a shared library", |path| fs::write(path, "version 1 of a pointer to a large file\n").unwrap());
}

#[test]
fn another_architecture() {
    is_passed_over("another architecture", |path| fs::write(path, mocks::foreign("cublaslt13")).unwrap());
}

#[test]
fn a_directory() {
    is_passed_over("directory", |path| fs::create_dir(path).unwrap());
}

#[test]
#[cfg(unix)]
fn another_library_under_the_name() {
    is_passed_over("another library, \"libhelper.so.1\"", |path| {
        fs::write(path, mocks::bytes("helper", [0; 3])).unwrap()
    });
}

#[test]
fn a_missing_dependency_is_named() {
    is_passed_over(&mocks::file_name("helper"), |path| {
        drop(install(path.parent().unwrap(), "needy_cublaslt", [13, 0, 0]))
    });
}

/// Wine puts a stub in place of a missing import, where Windows refuses the DLL.
#[test]
#[cfg(unix)]
fn an_unresolved_import() {
    is_passed_over("undefined symbol: absent", |path| {
        install(path.parent().unwrap(), "needy_cublaslt", [13, 0, 0]);
        install(path.parent().unwrap(), "old_helper", [0; 3]);
    });
}

#[test]
#[cfg(unix)]
fn a_dangling_link() {
    is_passed_over("leads to no file", |path| std::os::unix::fs::symlink("gone", path).unwrap());
}

#[test]
#[cfg(unix)]
fn a_link_to_itself() {
    is_passed_over("leads to no file", |path| std::os::unix::fs::symlink(path, path).unwrap());
}

#[test]
#[cfg(unix)]
fn a_pipe_that_nobody_writes_to() {
    is_passed_over("not a regular file", |path| {
        assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
    });
}

#[test]
#[cfg(unix)]
fn a_directory_of_stubs_on_the_system_path() {
    is_passed_over("stub", |path| {
        let (on_path, stubs) = (path.parent().unwrap(), path.parent().unwrap().with_file_name("stubs"));
        install(&stubs, "cublaslt13", [13, 0, 0]);
        fs::remove_dir(on_path).unwrap();
        std::os::unix::fs::symlink(stubs, on_path).unwrap();
    });
}

#[test]
fn a_file_cut_at_any_length_is_refused_or_works() {
    isolated(|root| {
        let whole = mocks::bytes("cublaslt13", [13, 0, 9]);
        let loads = |&length: &usize| {
            let file =
                mocks::write(root.join(length.to_string()).join(mocks::file_name("cublaslt13")), &whole[..length]);
            load_from(&cublaslt::LIBRARY, file).is_ok()
        };
        let lengths = (0..300).chain((300..whole.len()).step_by(97)).chain([whole.len()]);
        assert!(lengths.into_iter().find(loads).unwrap() > 4096);
        // SAFETY: the mock takes no argument.
        assert_eq!(unsafe { cublaslt::cublasLtGetVersion() }, 130_009);
    });
}

#[test]
fn a_truncated_dependency_beside_the_library() {
    isolated(|root| {
        install(root.join("first"), "cublas13", [0; 3]);
        let lt = root.join("first").join(mocks::file_name("cublaslt13"));
        fs::write(&lt, &mocks::bytes("cublaslt13", [13, 0, 0])[..5000]).unwrap();
        assert_mentions(&refusal(&cublas::LIBRARY), &[shown(&lt), "truncated"]);
    });
}

#[test]
fn a_missing_vendor_dependency_is_named_with_its_variable() {
    isolated(|root| {
        install(root.join("first"), "cublas13", [0; 3]);
        assert_mentions(&refusal(&cublas::LIBRARY), &[&mocks::file_name("cublaslt13"), "GPU_LINALG_CUBLASLT_PATH"]);
    });
}

/// The first install's cuBLAS fails in the way that `spoil` arranges.
fn leaves_nothing_behind(spoil: impl FnOnce(&Path)) {
    isolated(|root| {
        install(root.join("first"), "needy_cublas", [0; 3]);
        let its_dependency = install(root.join("first"), "cublaslt13", [13, 1, 0]);
        spoil(&root.join("first"));
        let good = install(root.join("second"), "cublas13", [0; 3]);
        install(root.join("second"), "cublaslt13", [13, 2, 0]);
        assert_loads(&cublas::LIBRARY, &good);
        assert_eq!(load(&cublas::LIBRARY).version().unwrap().minor, 2);
        assert!(!is_open(&its_dependency));
    });
}

#[test]
fn a_candidate_that_lacks_a_dependency_opens_none_of_the_others() {
    leaves_nothing_behind(|_| {});
}

/// The system loader would die of this file.
#[test]
fn a_candidate_with_a_truncated_system_library_opens_nothing() {
    leaves_nothing_behind(|first| {
        fs::write(first.join(mocks::file_name("helper")), &mocks::bytes("helper", [0; 3])[..5000]).unwrap()
    });
}

#[test]
#[cfg(unix)]
fn a_candidate_that_fails_to_open_leaves_no_dependency_behind() {
    leaves_nothing_behind(|first| drop(install(first, "old_helper", [0; 3])));
}

/// The mock aborts when it is opened after it was closed, as the real one does.
fn hip_survives(spoil: impl FnOnce(&Path)) {
    isolated(|root| {
        // The copy on the system path makes the loader open the other by hand.
        install(root.join("first"), "hip7", [7, 1, 0]);
        let own = install(root.join("rocm"), "hip7", [7, 2, 0]);
        let blas = install(root.join("rocm"), "needy_rocblas", [5, 2, 0]);
        spoil(&root.join("rocm"));
        let first = load_from(&rocblas::LIBRARY, &blas).unwrap_err();
        assert_eq!(load_from(&rocblas::LIBRARY, &blas).unwrap_err(), first);
        load_from(&hip::LIBRARY, own).unwrap();
    });
}

#[test]
fn hip_loads_after_a_rocblas_that_lacks_a_dependency() {
    hip_survives(|_| {});
}

#[test]
#[cfg(unix)]
fn hip_loads_after_a_rocblas_that_failed_to_open() {
    hip_survives(|rocm| drop(install(rocm, "old_helper", [0; 3])));
}

#[test]
fn a_path_as_a_shell_or_an_editor_left_it_is_pointed_at() {
    isolated(|root| {
        install(root.join("cuda"), "cublaslt13", [13, 0, 0]);
        for (value, remark) in [("cuda\r", "white space"), ("\"cuda\"", "quotes"), ("~/cuda", "no shell has expanded")]
        {
            set_variable("GPU_LINALG_CUBLASLT_PATH", value);
            assert_mentions(&refusal(&cublaslt::LIBRARY), &[remark]);
        }
    });
}

#[test]
fn a_name_that_is_given_as_a_path_is_said_to_be_one() {
    isolated(|root| {
        let name = mocks::file_name("cublaslt13");
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        let remark = "a path from the current directory, not a name to search for";
        assert_mentions(&load_from(&cublaslt::LIBRARY, &name).unwrap_err(), &[remark]);
        assert!(!load_from(&cublaslt::LIBRARY, root.join(&name)).unwrap_err().contains(remark));
        testkit::set_variable("GPU_LINALG_CUBLASLT_PATH", name);
        assert_mentions(&refusal(&cublaslt::LIBRARY), &[remark]);
    });
}
