//! The release that the build script takes from a toolkit, whichever of its libraries are on.

use std::path::Path;

use testkit::assert_mentions;
use testkit::mocks::{self, install, install_versioned};

use crate::script::{HOST, assert_links, directives};

/// A toolkit's runtime, and the stub of the driver.
fn toolkit(directory: &Path, version @ [major, ..]: [u64; 3]) {
    install_versioned(directory, &format!("cudart{major}"), version);
    mocks::write(directory.join("stubs/libcuda.so"), &mocks::bytes("driver_stub", [0; 3]));
}

#[test]
fn a_program_with_only_the_driver_gets_the_release_of_the_toolkit() {
    let lay_out = |root: &Path| {
        toolkit(&root.join("cuda/lib64"), [12, 4, 127]);
        toolkit(&root.join("conda/lib"), [12, 6, 77]);
        install(root.join("machine"), "driver", [13, 0, 0]);
    };
    for (variables, release) in [
        (&[("CUDA_HOME", "cuda")][..], "12.4"),
        (&[("CONDA_PREFIX", "conda")], "12.6"),
        (&[("CUDA_HOME", "cuda"), ("GPU_LINALG_CUDADRV_PATH", "conda/lib/stubs")], "12.6"),
        (&[("CUDA_HOME", "cuda"), ("GPU_LINALG_CUDADRV_PATH", "machine")], "12.4"),
    ] {
        for mode in ["CUDADRV", "STATIC_LINKING", "CUDA_VERSION_FROM_BUILD_SYSTEM"] {
            let output = directives(HOST, &["CUDADRV", mode], variables, lay_out);
            assert_mentions(&output, &[&format!("cuda_version={release}\n")]);
            assert!(!output.contains("found no install") && !output.contains("=libcudart"), "{output}");
        }
    }
}

#[test]
fn only_the_runtime_of_the_same_install_and_major_tells_a_librarys_release() {
    for (directory, runtime, release) in
        [("own", "cudart13", "13.2"), ("own", "cudart12", "13.0"), ("cuda/lib", "cudart13", "13.0")]
    {
        let variables = [("GPU_LINALG_NVRTC_PATH", "own"), ("CUDA_HOME", "cuda")];
        let output = directives(HOST, &["NVRTC"], &variables, |root| {
            install(root.join("own"), "nvrtc13", [0; 3]);
            install_versioned(root.join(directory), runtime, [0, 2, 86]);
        });
        assert_mentions(&output, &[&format!("cuda_version={release}\n")]);
    }
}

#[test]
fn a_runtime_without_bindings_does_not_break_a_program_that_has_only_the_driver() {
    let output = directives(HOST, &["CUDADRV"], &[("CUDA_HOME", ".")], |root| {
        mocks::write(root.join("lib/libcudart.so.10"), &mocks::renamed("cudart13", "libcudart.so.10"));
        install(root.join("lib"), "driver", [13, 0, 0]);
    });
    assert_mentions(&output, &["cuda_version=13.0\n", "verbatim=libcuda.so.1\n"]);
}

#[test]
#[ignore = "needs pkg-config"]
fn each_library_of_the_toolkit_is_asked_for_under_nvidias_name() {
    for (feature, package, mock, file) in [
        ("CUDADRV", "cuda", "driver_stub", "stubs/libcuda.so"),
        ("CUDART", "cudart", "cudart12", "libcudart.so.12"),
        ("CUBLAS", "cublas", "cublas12", "libcublas.so.12"),
        ("CUBLASLT", "cublas", "cublaslt12", "libcublasLt.so.12"),
        ("CUSOLVER", "cusolver", "cusolver11_for12", "libcusolver.so.11"),
        ("CUSPARSE", "cusparse", "cusparse12", "libcusparse.so.12"),
        ("NVRTC", "nvrtc", "nvrtc13", "libnvrtc.so.13"),
    ] {
        let file = Path::new("lib").join(file);
        let output = directives(HOST, &[feature], &[("PKG_CONFIG_PATH", "."), ("HOST", ""), ("TARGET", "")], |root| {
            mocks::write(root.join(&file), &mocks::bytes(mock, [0; 3]));
            let directory = root.join("lib").to_str().unwrap().replace(' ', "\\ ");
            let description = format!("Name: it\nDescription: mock\nVersion: 12.4\nLibs: -L{directory}\n");
            mocks::write(root.join(format!("{package}-12.4.pc")), description.as_bytes());
        });
        let [directory, name] = [file.parent().unwrap().as_os_str(), file.file_name().unwrap()];
        assert_links(&output, directory.to_str().unwrap(), name.to_str().unwrap());
    }
}

#[test]
fn an_archive_has_only_the_version_that_its_neighbours_agree_on() {
    for (neighbours, expected) in [
        (&[[12, 9]][..], "cuda_version=12.9\n"),
        (&[[12, 9], [12, 4]], "cuda_version=12.0\n"),
        (&[[12, 9], [13, 2]], "libcudart_static.a tells no version, so name its release"),
    ] {
        let output = directives(HOST, &["CUDART", "STATIC_LINKING"], &[("CUDA_HOME", ".")], |root| {
            install(root.join("lib"), "cudart_static", [0; 3]);
            for [major, minor] in neighbours {
                let bytes = mocks::bytes(&format!("cudart{major}"), [0; 3]);
                mocks::write(root.join(format!("lib/libcudart.so.{major}.{minor}.1")), &bytes);
            }
        });
        assert_mentions(&output, &[expected]);
        let is_guarded = output.contains("cudaGetDeviceProperties__needs_a_library_of_known_version");
        assert_eq!(is_guarded, expected.contains("no version"), "{output}");
    }
}

#[test]
fn the_headers_of_the_linked_libraries_are_handed_out_once_each() {
    let output = directives(HOST, &["NVRTC", "CUDART"], &[("CUDA_HOME", "cuda")], |root| {
        toolkit(&root.join("cuda/lib64"), [13, 0, 96]);
        install(root.join("cuda/lib64"), "nvrtc13", [0; 3]);
        for header in ["cuda_runtime_api.h", "cuda_fp16.h", "cccl/nv/target"] {
            mocks::write(root.join("cuda/include").join(header), b"");
        }
    });
    let list = output.lines().find_map(|line| line.strip_prefix("cargo::metadata=include_dirs=")).unwrap();
    let [include, cccl] = Vec::from_iter(list.split(':'))[..] else { panic!("{list}") };
    assert!(include.ends_with("cuda/include") && cccl.ends_with("cuda/include/cccl"), "{list}");
}
