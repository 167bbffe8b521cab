//! What the build script makes of import libraries and DLLs.

use std::path::Path;

use testkit::{assert_mentions, images, mocks};

use crate::script::{assert_links, directives};

const MSVC: [&str; 3] = ["x86_64", "windows", "msvc"];
const GNU: [&str; 3] = ["x86_64", "windows", "gnu"];
const X64: usize = 0x8664;
const TOOLKIT: &[(&str, &str)] = &[("CUDA_PATH", "cuda")];

fn imports(dll: &str) -> Vec<u8> {
    images::archive(&[images::import(X64, "function", dll)])
}

/// As in a static archive, or in CUDA 13's `cudart.lib`.
fn objects() -> Vec<u8> {
    images::archive(&[images::coff(X64, ".text", "code")])
}

fn dll(needs: &[&str]) -> Vec<u8> {
    images::pe(X64, needs)
}

fn with(target: [&str; 3], features: &[&str], variables: &[(&str, &str)], files: &[(&str, Vec<u8>)]) -> String {
    directives(target, features, variables, |root| {
        files.iter().for_each(|(path, bytes)| _ = mocks::write(root.join(path), bytes));
    })
}

#[track_caller]
fn assert_hands_out(output: &str, expected: &[&str]) {
    let list = output.lines().find_map(|line| line.strip_prefix("cargo::metadata=lib_dirs=")).unwrap();
    let found = Vec::from_iter(list.split_terminator(':').map(Path::new));
    assert!(found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| a.ends_with(b)), "{found:?}");
}

#[test]
fn microsofts_linker_needs_an_import_library_and_most_libraries_have_no_archive() {
    let library = [("cuda/lib/x64/cublasLt.lib", imports("cublasLt64_12.dll"))];
    assert_links(&with(MSVC, &["CUBLASLT"], TOOLKIT, &library), "lib/x64", "cublasLt.lib");
    let output = with(MSVC, &["CUBLASLT"], TOOLKIT, &[("cuda/bin/cublasLt64_12.dll", dll(&[]))]);
    assert_mentions(&output, &["a DLL without an import library"]);
    let output = with(MSVC, &["CUBLASLT", "STATIC_LINKING"], TOOLKIT, &library);
    assert_mentions(&output, &["cuBLASLt has no static archive"]);
}

#[test]
fn windows_on_arm_and_the_runtimes_wheel_are_linked() {
    for (arch, directory) in [("aarch64", "cu13/lib/arm64"), ("x86_64", "cu13/lib/x64")] {
        let file = (&*format!("Lib/site-packages/nvidia/{directory}/cudart.lib"), objects());
        let output = with([arch, "windows", "msvc"], &["CUDART"], &[("VIRTUAL_ENV", ".")], &[file]);
        assert_links(&output, directory, "cudart.lib");
    }
}

#[test]
fn an_import_library_is_judged_by_the_dll_that_it_names() {
    let by_dlltool = images::archive(&[images::coff(X64, ".idata$7", "nvrtc64_112_0.dll")]);
    for (target, name, bytes, refusal) in [
        (MSVC, "nvrtc.lib", imports("nvrtc64_112_0.dll"), "version 11 is of another ABI family"),
        (GNU, "libnvrtc.dll.a", by_dlltool.clone(), "version 11 is of another ABI family"),
        (GNU, "nvrtc.lib", by_dlltool, "version 11 is of another ABI family"),
        (MSVC, "nvrtc.lib", imports("nvrtc64_140_0.dll"), "version 14 has no bindings"),
        (MSVC, "nvrtc.lib", imports("cudart64_13.dll"), "it is the CUDA runtime"),
        (["aarch64", "windows", "msvc"], "nvrtc.lib", imports("nvrtc64_130_0.dll"), "another architecture"),
    ] {
        let output = with(target, &["NVRTC", "CUDA_13000"], TOOLKIT, &[(&format!("cuda/lib/{name}"), bytes)]);
        assert_mentions(&output, &[refusal]);
        assert!(!output.contains("verbatim"), "{output}");
    }
}

#[test]
fn a_lone_import_library_links_for_the_major_that_it_names() {
    let variables = [("GPU_LINALG_CUDART_PATH", "cudart.lib")];
    let output = with(MSVC, &["CUDART"], &variables, &[("cudart.lib", imports("cudart64_12.dll"))]);
    assert_mentions(&output, &["verbatim=cudart.lib\n", "cuda_version=12.0\n"]);
    assert!(!output.contains("needs_a_library_of_known_version__set_GPU_LINALG_CUDART"), "{output}");
    assert_hands_out(&output, &[]);
}

#[test]
fn a_static_loader_names_no_dll_and_goes_by_the_header() {
    let header = b"#define CUDART_VERSION 13020\n".to_vec();
    let files = [("cuda/lib/x64/cudart.lib", objects()), ("cuda/include/cuda_runtime_api.h", header)];
    assert_mentions(&with(MSVC, &["CUDART"], TOOLKIT, &files), &["verbatim=cudart.lib\n", "cuda_version=13.2\n"]);
}

#[test]
fn the_directories_that_are_handed_out_hold_all_the_dlls_that_the_program_needs() {
    let variables = [("CUTENSOR_ROOT", "tensor"), ("VIRTUAL_ENV", ".")];
    let files = [
        ("tensor/lib/12/cutensor.lib", imports("cuTENSOR.dll")),
        ("tensor/bin/13/cutensor.dll", dll(&["cublasLt64_13.dll"])),
        ("tensor/bin/12/cutensor.dll", dll(&["MSVCP140.dll", "cublasLt64_12.dll"])),
        ("Lib/site-packages/nvidia/cublas/bin/cublasLt64_12.dll", dll(&["cudart64_12.dll"])),
        ("Lib/site-packages/nvidia/cuda_runtime/bin/cudart64_12.dll", dll(&[])),
    ];
    let output = with(MSVC, &["CUTENSOR", "CUDA_12090"], &variables, &files);
    assert_hands_out(&output, &["tensor/bin/12", "cublas/bin", "cuda_runtime/bin"]);
}

#[test]
fn gnus_linker_gets_the_dll_in_place_of_microsofts_objects_or_the_reason() {
    let files = [
        ("cuda/lib/x64/cudart.lib", objects()),
        ("cuda/lib/x64/cudart_static.lib", objects()),
        ("cuda/bin/x64/cudart64_13.dll", dll(&[])),
    ];
    for path in ["cuda", "cuda/lib/x64", "cuda/lib/x64/cudart.lib"] {
        let output = with(GNU, &["CUDART"], &[("GPU_LINALG_CUDART_PATH", path)], &files);
        assert_links(&output, "bin/x64", "cudart64_13.dll");
    }
    for (features, files) in [(&["CUDART"][..], &files[..2]), (&["CUDART", "STATIC_LINKING"], &files)] {
        assert_mentions(&with(GNU, features, TOOLKIT, files), &["dylib=cudart--was-found-as-objects-for-MSVC"]);
    }
}

#[test]
fn nvrtcs_archive_brings_the_system_libraries_that_it_needs() {
    let files =
        [("cuda/lib/x64/nvrtc_static.lib", objects()), ("cuda/lib/x64/nvrtc.lib", imports("nvrtc64_120_0.dll"))];
    let output = with(MSVC, &["NVRTC", "STATIC_LINKING"], TOOLKIT, &files);
    assert_mentions(&output, &["nvrtc_static.lib\n", "dylib=user32\n", "dylib=ws2_32\n"]);
    assert!(!with(MSVC, &["NVRTC"], TOOLKIT, &files).contains("user32"));
}
