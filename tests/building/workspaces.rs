//! The crate in builds that are larger than one dependent.

use std::fs;
use std::path::Path;
use std::process::Command;

use testkit::{Project, assert_mentions, files_under, root};

use crate::linking::{VERSIONS, toolkit};
use crate::{project, success};

/// Root may write anywhere, so this also shows that no file has come, gone or changed.
#[test]
fn a_read_only_vendored_copy_builds_in_every_mode() {
    let (project, install) = project("vendored", &[], VERSIONS);
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join("vendor");
    let chmod = |mode| Command::new("chmod").args(["-Rf", mode]).arg(&copy).status().unwrap().success();
    chmod("u+w");
    fs::remove_dir_all(&copy).ok();
    let sources = ["src", "build"].map(|name| files_under(&root().join(name)).unwrap()).concat();
    for file in sources.into_iter().chain([root().join("build.rs")]) {
        testkit::mocks::write(copy.join(file.strip_prefix(root()).unwrap()), &fs::read(&file).unwrap());
    }
    let manifest = fs::read_to_string(root().join("Cargo.toml")).unwrap();
    let tables = &manifest[manifest.find("[features]").unwrap()..manifest.find("[dev-dependencies]").unwrap()];
    let package = "[package]\nname = \"gpu-linalg-sys\"\nedition = \"2024\"\nlinks = \"gpu_linalg\"\n[workspace]\n";
    fs::write(copy.join("Cargo.toml"), format!("{package}{tables}")).unwrap();
    assert!(chmod("a-w"));
    let state = || {
        let files = files_under(&copy).unwrap().into_iter();
        Vec::from_iter(files.map(|file| (file.metadata().unwrap().modified().unwrap(), file)))
    };
    let before = state();

    let directory = toolkit(&install.join("lib"), [12, 8, 4]);
    for features in [&["cublaslt"][..], &["cublaslt", "cuda-12080", "dynamic-loading"]] {
        project.depend_on(&Project::dependency(&copy, features)).unwrap();
        let output = success(project.cargo("run").env("CUDA_PATH", &install).env("LD_LIBRARY_PATH", &directory));
        assert_mentions(&output, &["CUDA 12.8 with 120804"]);
    }
    assert_eq!(state(), before);
    assert!(chmod("u+w"));
}

#[test]
fn one_member_of_a_workspace_links_while_another_loads() {
    let (workspace, install) = project("workspace", &[], "fn main() {}");
    workspace.write("Cargo.toml", "[workspace]\nresolver = \"3\"\nmembers = [\"links\", \"loads\"]\n").unwrap();
    let main = VERSIONS.replace(
        "assert!",
        r#"println!("{}", gpu_linalg_sys::if_loading! { { "loaded" } else { "linked" } }); assert!"#,
    );
    for (name, features) in
        [("links", &["cublaslt", "cuda-12000"][..]), ("loads", &["cublaslt", "cuda-12080", "dynamic-loading"])]
    {
        let manifest = format!("[package]\nname = \"{name}\"\nedition = \"2024\"\n[dependencies]\n");
        workspace.write(&format!("{name}/Cargo.toml"), &(manifest + &Project::dependency(root(), features))).unwrap();
        workspace.write(&format!("{name}/src/main.rs"), &main).unwrap();
    }
    let directory = toolkit(&install.join("lib"), [12, 8, 4]);
    let run = |name| {
        success(Command::new(workspace.program("debug").with_file_name(name)).env("LD_LIBRARY_PATH", &directory))
    };

    // Built together they share one build of the crate, which loads, and so needs no SDK.
    success(workspace.cargo("build").arg("--workspace"));
    assert_eq!([run("links"), run("loads")], ["loaded\nCUDA 12.8 with 120804\n"; 2]);
    success(workspace.cargo("build").arg("--package=links").env("CUDA_PATH", &install));
    assert_eq!(run("links"), "linked\nCUDA 12.0 with 120804\n");
}
