//! File names, and what they and the headers tell of a copy.

use crate::catalog::Os::{Linux, Windows};
use crate::catalog::descriptors::*;
use crate::catalog::{PartialVersion, Spec};
use crate::form::Form;
use crate::install::identify;
use crate::install::names::Style;

fn shown(version: Option<PartialVersion>) -> String {
    version.map_or(String::new(), |version| version.to_string())
}

#[test]
fn each_library_has_its_vendors_file_names() {
    for (spec, major, linux, windows) in [
        (&CUBLAS, 11, "libcublas.so.11", "cublas64_11.dll"),
        (&CUBLASLT, 13, "libcublasLt.so.13", "cublasLt64_13.dll"),
        (&CUDART, 11, "libcudart.so.11.0", "cudart64_110.dll"),
        (&CUDART, 12, "libcudart.so.12", "cudart64_12.dll"),
        (&CUTENSOR, 2, "libcutensor.so.2", "cutensor.dll"),
        (&ROCBLAS, 5, "librocblas.so.5", "rocblas.dll"),
        (&HIPBLASLT, 0, "libhipblaslt.so.0", "hipblaslt.dll libhipblaslt.dll"),
        (&HIP, 7, "libamdhip64.so.7", "amdhip64_7.dll"),
    ] {
        let release = spec.axis.all().find(|&release| spec.versions[release].major == major).unwrap();
        assert_eq!([Linux, Windows].map(|os| spec.sonames(os, release).join(" ")), [linux, windows]);
    }
}

#[test]
fn every_name_leads_back_to_its_own_library() {
    for (&spec, os) in LIBRARIES.iter().flat_map(|spec| [(spec, Linux), (spec, Windows)]) {
        for name in spec.file_names.iter().flat_map(|names| names.on(os)) {
            let (found, named) = Spec::of_file(os, name).unwrap();
            assert_eq!((found.name, named.style), (spec.name, Style::Soname));
            assert_eq!(spec.toolkit().has_library(name), !spec.is_driver(), "{name}");
        }
    }
    assert!(["libcuda.so.1", "libstdc++.so.6", "c"].iter().all(|name| !CUDA_TOOLKIT.has_library(name)));
}

#[test]
fn a_name_gives_its_style_and_version() {
    for (spec, os, name, style, version, is_renamed) in [
        (&CUBLAS, Linux, "libcublas.so.12", Style::Soname, "12", false),
        (&CUBLAS, Linux, "libcublas.so.12.8.4.1", Style::Full, "12.8.4", false),
        (&CUBLAS, Linux, "libcublas.so", Style::Unversioned, "", false),
        (&CUBLAS, Linux, "libcublas.so.14", Style::Unknown, "14", false),
        (&CUBLAS, Linux, "libcublas-1a2b3c4d.so.12", Style::Soname, "12", true),
        (&CUBLAS, Linux, "libcublas-1a2b3c4d-00ff00ff.so.12.1", Style::Full, "12.1", true),
        (&CUDART, Linux, "libcudart-d0da41ae.so.11.0", Style::Soname, "11", true),
        (&CUDART, Linux, "libcudart.so.11.8.89", Style::Full, "11.8.89", false),
        (&HIP, Linux, "libamdhip64.so.7.15.26333-0000000", Style::Full, "7.15.26333", false),
        (&CUDART, Windows, "CUDART64_110.DLL", Style::Soname, "11", false),
        (&CUBLAS, Windows, "cublas64_14.dll", Style::Unknown, "14", false),
        (&CUBLAS, Windows, "cublas64_12-0123456789abcdef.dll", Style::Soname, "12", true),
        (&ROCBLAS, Windows, "rocblas.dll", Style::Soname, "", false),
        (&CUDART, Windows, "cudart64_102.dll", Style::Unknown, "10", false),
        (&HIP, Windows, "amdhip64_8.dll", Style::Unknown, "8", false),
    ] {
        let found = spec.recognise(os, name).unwrap_or_else(|| panic!("{name}"));
        assert_eq!(
            (found.style, shown(found.version).as_str(), found.is_renamed),
            (style, version, is_renamed),
            "{name}"
        );
    }
}

#[test]
fn names_that_only_look_alike_are_not_recognised() {
    let linux =
        ["libcublasLt.so.12", "libcublas.so.x", "libcublas.sox", "libcublas_static.a", "", "libcublas.so.12.bak"];
    let odd = ["libcublas.so.12-old", "libcublas-abc.so.12", "libcublas-wrappers.so.12", "libcublas.so."];
    for name in linux.into_iter().chain(odd) {
        assert_eq!(CUBLAS.recognise(Linux, name), None, "{name}");
    }
    for name in ["cublasLt64_12.dll", "cublas64_x.dll", "cublas64_12-old.dll", "cublas64_12.lib"] {
        assert_eq!(CUBLAS.recognise(Windows, name), None, "{name}");
    }
}

#[test]
fn the_linker_has_three_forms_to_choose_from() {
    for (os, name, form) in [
        (Linux, "libcudart.so", Some(Form::Shared)),
        (Linux, "libcudart_static.a", Some(Form::Archive)),
        (Linux, "cudart.lib", None),
        (Windows, "CUDART.lib", Some(Form::Import)),
        (Windows, "libcudart.dll.a", Some(Form::Import)),
        (Windows, "cudart_static.lib", Some(Form::Archive)),
    ] {
        assert_eq!(Form::named(&CUDART, os, name), form, "{name}");
    }
}

#[test]
fn the_name_that_tells_most_gives_the_version() {
    let version = |names: &[&str]| shown(identify::version_in_names(&CUBLAS, Linux, names));
    assert_eq!(version(&["libcublas.so.12", "libcublas.so.12.8.4.1"]), "12.8.4");
    assert_eq!(version(&["custom.so", "libcublas.so", "libcublas.so.12", "libcublas.so.13"]), "12");
    assert_eq!(version(&["libcublas.so.12", "libcublas.so.13.1.0.3"]), "12", "the soname comes first, and wins");
}

#[test]
fn a_header_gives_the_version() {
    let version = |spec: &Spec, text: &str| shown(identify::version_in_header(spec.header.as_ref().unwrap(), text));
    assert_eq!(
        version(&CUDART, "// CUDART_VERSION 1\n#define CUDART_VERSION_X 2\n#define  CUDART_VERSION\t12080\r\n"),
        "12.8"
    );
    assert_eq!(version(&CUTENSOR, "#define CUTENSOR_MINOR 3 //!< Minor\n#define CUTENSOR_MAJOR 2\n"), "2.3");
    assert_eq!(version(&CUTENSOR, "#define CUTENSOR_MAJOR 2\n"), "");
    assert_eq!(CUDART.header.as_ref().unwrap().weights.unwrap().split(12_083).to_string(), "12.8.3");
}

#[test]
fn a_copys_runtime_is_the_one_it_is_bound_to_or_else_that_of_its_release() {
    let runtime = |spec, version: &str, needs: &[&str]| {
        let needs: Vec<_> = needs.iter().map(|&name| name.to_owned()).collect();
        identify::runtime(spec, Linux, PartialVersion::parse(version), &needs, "/lib".as_ref(), &|_| Vec::new())
    };
    assert_eq!(runtime(&HIPBLASLT, "1.1", &["libm.so.6", "libamdhip64.so.6"]), Some(6));
    assert_eq!(runtime(&HIPBLASLT, "1.1", &["libamdhip64.so"]), Some(7));
    assert_eq!(runtime(&CUBLAS, "12", &[]), Some(12));
    assert_eq!(runtime(&CUTENSOR, "2.3", &["libcublasLt.so.13", "librocblas.so.5"]), Some(13));
    assert_eq!(runtime(&CUTENSOR, "2.3", &["libcublasLt.so.13", "libcublas.so.12"]), None);
    assert_eq!(runtime(&CUBLAS, "", &[]), None);
}

#[test]
fn a_products_directory_tells_which_build_it_is() {
    let runtime = |spec, directory: &str| {
        identify::runtime(spec, Linux, PartialVersion::parse("2"), &[], directory.as_ref(), &|_| Vec::new())
    };
    let directories = ["/p/nvidia/cu13/lib", "/p/nvidia/cu12/bin/x86_64", "/t/lib/12", "/t/lib/7", "/13/a/b/lib"];
    assert_eq!(directories.map(|directory| runtime(&CUTENSOR, directory)), [Some(13), Some(12), Some(12), None, None]);
    assert_eq!(runtime(&CUBLAS, "/t/lib/12"), None);
}

#[test]
#[cfg(all(feature = "hiprtc", feature = "nvrtc", feature = "cusparselt"))]
fn the_release_is_read_from_a_dlls_name() {
    for (spec, name, style, version) in [
        (&HIPRTC, "hiprtc0604.dll", Style::Soname, "6.4"),
        (&HIPRTC, "hiprtc07013.dll", Style::Soname, "7.13"),
        (&HIPRTC, "HIPRTC0714.DLL", Style::Soname, "7.14"),
        (&HIPRTC, "hiprtc0799.dll", Style::Soname, "7.99"),
        (&HIPRTC, "hiprtc0507.dll", Style::Unknown, "5.7"),
        (&NVRTC, "nvrtc64_112_0.dll", Style::Soname, "11"),
        (&NVRTC, "nvrtc64_111_0.dll", Style::Unknown, "11"),
        (&NVRTC, "nvrtc64_140_0.dll", Style::Unknown, "14"),
        (&CUSPARSELT, "cusparseLt_14.dll", Style::Soname, ""),
    ] {
        let (found, named) = Spec::of_file(Windows, name).unwrap_or_else(|| panic!("{name}"));
        assert_eq!((found.name, named.style, shown(named.version).as_str()), (spec.name, style, version), "{name}");
    }
    for name in ["hiprtc-builtins0604.dll", "hiprtc.dll", "nvrtc64_120_0.alt.dll", "nvrtc-builtins64_129.dll"] {
        assert!(Spec::of_file(Windows, name).is_none(), "{name}");
    }
}
