//! Features, overrides and the macros that library crates adapt with.

use testkit::mocks::{self, install};
use testkit::{Project, assert_mentions, root};

use crate::{failure, project, success};

#[test]
fn a_linking_no_std_library_serves_an_application_that_loads() {
    let main = r#"fn main() { println!("{} {} on CUDA {}", library::mode(), unsafe { library::version() }, gpu_linalg_sys::version::CUDA); }"#;
    let (application, install_root) = project("application", &[], main);
    let dependency =
        Project::dependency(root(), &["cublaslt", "rocblas", "cuda-12080", "half", "num-complex", "bytemuck"]);
    let manifest = format!("[package]\nname = \"library\"\nedition = \"2024\"\n[dependencies]\n{dependency}");
    application.write("library/Cargo.toml", &manifest).unwrap();
    let library = r#"#![no_std]
        use gpu_linalg_sys::{cublaslt::*, rocblas};
        static VERSION: unsafe extern "C-unwind" fn() -> usize = cublasLtGetVersion;
        pub unsafe fn version() -> usize { unsafe { VERSION() } }
        gpu_linalg_sys::if_loading! { { pub fn mode() -> &'static str { gpu_linalg_sys::cublaslt::LIBRARY.name() } } else { pub fn mode() {} } }
        const _: () = gpu_linalg_sys::if_loading! { { () } else { assert!(cfg!(alone)) } };
        pub fn handle() -> Result<rocblas::rocblas_handle, impl core::error::Error> { rocblas::result::create_handle() }
        // This is an error if anything has brought in `std`.
        #[cfg(alone)] #[panic_handler] fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }"#;
    application.write("library/src/lib.rs", library).unwrap();
    let library = "library = { path = \"library\" }\n";

    let check_alone = || {
        let mut command = application.cargo("rustc");
        command.args(["--package=library", "--profile=check", "--", "--cfg=alone"]);
        command
    };
    application.depend_on(library).unwrap();
    success(&mut check_alone());

    application
        .depend_on(&(Project::dependency(root(), &["cuda-12000", "dynamic-loading", "static-linking"]) + library))
        .unwrap();
    let file = install(install_root, "cublaslt12", [12, 8, 4]);
    assert_mentions(
        &success(application.cargo("run").env("GPU_LINALG_CUBLASLT_PATH", file)),
        &["cublaslt 120804 on CUDA 12.8.2"],
    );
}

#[test]
fn an_override_settles_a_dispute_and_reaches_the_macros_and_build_scripts() {
    let main = r#"
    use gpu_linalg_sys::{cublaslt, if_cuda, if_cutensor, if_rocm};
    if_cuda! { >= 12.8 { const NAME: &str = "new"; } else { const NAME: &str = "old"; } }
    if_cuda! { >= 13.0 { compile_error!("too new"); } }
    fn main() {
        println!("{NAME} {} {} {}", if_cutensor! { >= 2.3 { 1 } else { 0 } }, if_rocm! { >= 7.2 { 1 } else { 0 } }, env!("SEEN"));
        println!("{}", unsafe { cublaslt::LIBRARY.load() }.unwrap_err());
    }"#;
    let (project, _) =
        project("dispute", &["cublaslt", "cuda-11080", "cuda-12080", "rocm-07011", "dynamic-loading"], main);
    let script = r#"fn main() {
        let seen = ["CUDA", "CUTENSOR", "ROCM"].map(|axis| std::env::var(format!("DEP_GPU_LINALG_{axis}_VERSION")).unwrap());
        println!("cargo::rustc-env=SEEN={}", seen.join("/"));
    }"#;
    project.write("build.rs", script).unwrap();
    let run = |version: &str| {
        let mut command = project.cargo("run");
        command.arg("--quiet").env("GPU_LINALG_CUDA_VERSION", version);
        command
    };
    // Nothing may rest on a warning being seen.
    assert_mentions(&success(&mut run("")), &["new 1 0 12.8/2.3/7.1", "cuda-12080 over the feature cuda-11080"]);
    assert_mentions(&success(&mut run("11.8")), &["old 1 0 11.8/2.3/7.1", "chosen by GPU_LINALG_CUDA_VERSION=11.8"]);
    assert_mentions(&failure(&mut run("latest")), &["\"latest\" is not a version", "11.7, 11.8"]);
}

#[test]
fn a_macro_refuses_a_version_that_is_not_in_the_table() {
    let (project, _) = project("bad_macro", &[], "gpu_linalg_sys::if_cuda! { >= 12.7 {} }\nfn main() {}");
    assert_mentions(&failure(&mut project.cargo("check")), &["if_cuda! takes one of 11.", "12.6, 12.8"]);
}

#[test]
fn an_item_exists_from_its_release_and_stays_deprecated_in_its_family() {
    let main = r#"
    use gpu_linalg_sys::{cublaslt::*, cudart::*};
    fn main() {
        let _ = (CUBLASLT_MATMUL_DESC_A_SCALE_MODE, cudaDevAttrCooperativeMultiDeviceLaunch);
        unsafe { cudaDeviceSynchronize() };
    }"#;
    let (project, _) = project("gates", &["cublaslt", "cudart", "dynamic-loading"], main);
    let check = |version: &str| {
        let mut command = project.cargo("check");
        command.env("GPU_LINALG_CUDA_VERSION", version);
        command
    };
    assert_mentions(&failure(&mut check("12.6")), &["cannot find value `CUBLASLT_MATMUL_DESC_A_SCALE_MODE`"]);
    assert!(!success(&mut check("12.8")).contains("deprecated"));
    assert_mentions(&success(&mut check("13.0")), &["removed in CUDA 13.0", "must be used"]);
}

#[test]
fn a_loading_build_looks_at_an_install_only_when_asked_to() {
    let main =
        r#"fn main() { println!("CUDA {} ROCm {}", gpu_linalg_sys::version::CUDA, gpu_linalg_sys::version::ROCM); }"#;
    let (project, root) =
        project("detection", &["cublaslt", "rocblas", "dynamic-loading", "rocm-version-from-build-system"], main);
    mocks::write(root.join("lib/libcublasLt.so.12.4.5.8"), &mocks::bytes("cublaslt12", [0; 3]));
    mocks::write(root.join("lib/librocblas.so.4.2.60204"), &mocks::bytes("rocblas4", [0; 3]));
    assert_mentions(
        &success(project.cargo("run").env("CUDA_PATH", &root).env("ROCM_PATH", &root)),
        &["CUDA 13.0.3 ROCm 6.2.4"],
    );
}
