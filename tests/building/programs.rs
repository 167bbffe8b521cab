//! Loading, where it depends on how the program or the module was built and where it is installed.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use testkit::mocks::{self, install};
use testkit::{Project, assert_mentions, without_settings};

use crate::{project, success};

const REPORT: &str = r#"
fn report() {
    match unsafe { gpu_linalg_sys::cublaslt::LIBRARY.load() } {
        Ok(loaded) => println!("minor {} by {}", loaded.version().unwrap().minor, loaded.found_by()),
        Err(error) => println!("{error}"),
    }
}"#;

fn run(program: &Path) -> Command {
    let mut command = Command::new(program);
    without_settings(&mut command);
    command
}

/// Builds a program with these arguments for the linker, and puts it into the `bin` of an empty directory.
fn program(name: &str, link_arguments: &[&str]) -> (PathBuf, PathBuf) {
    let (project, root) = project(name, &["cublaslt", "dynamic-loading"], &format!("fn main() {{ report() }}{REPORT}"));
    success(project.cargo("rustc").arg("--").args(link_arguments));
    fs::create_dir(root.join("bin")).unwrap();
    // A copy could still be open for writing in a child that another test is starting.
    fs::hard_link(project.program("debug"), root.join("bin/program")).unwrap();
    (root.join("bin/program"), root)
}

#[test]
fn libraries_ship_beside_a_program_through_its_run_path() {
    let (program, root) = program("run_path", &["-Clink-arg=-Wl,-rpath,/nowhere:${ORIGIN}/../$LIB"]);
    install(root.join("bin"), "cublaslt13", [13, 1, 0]);
    assert_mentions(&success(&mut run(&program)), &["found no usable"]);
    let file = install(root.join("lib"), "cublaslt13", [13, 2, 0]);
    assert_mentions(&success(&mut run(&program)), &["minor 2 by the run path"]);
    // The system loader would die of this file.
    mocks::write(file, &mocks::bytes("cublaslt13", [0; 3])[..5000]);
    assert_mentions(&success(&mut run(&program)), &["truncated"]);
}

/// The runtime asks for the driver by name, and does not inherit such a run path.
#[test]
fn the_runtime_gets_a_driver_that_only_the_programs_run_path_leads_to() {
    let main = r#"fn main() {
        let mut version = 0;
        let status = unsafe { gpu_linalg_sys::cudart::cudaDriverGetVersion(&mut version) };
        println!("{status:?} {version}");
    }"#;
    let (project, root) = project("driver_in_run_path", &["cudart", "dynamic-loading"], main);
    let flag = format!("-Clink-arg=-Wl,--enable-new-dtags,-rpath,{}/driver", root.display());
    success(project.cargo("rustc").args(["--", &flag]));
    install(root.join("driver"), "driver", [13, 2, 0]);
    install(root.join("runtime"), "cudart13_driven", [13, 0, 0]);
    let output = success(run(&project.program("debug")).env("LD_LIBRARY_PATH", root.join("runtime")));
    assert_mentions(&output, &["cudaSuccess 13020"]);
}

#[test]
fn an_old_style_program_has_its_run_path_too() {
    let flags = ["-Crelocation-model=static", "-Clink-arg=-Wl,--disable-new-dtags,-rpath,$ORIGIN"];
    let (program, root) = program("fixed_address", &flags);
    install(root.join("bin"), "cublaslt13", [13, 1, 0]);
    assert_mentions(&success(&mut run(&program)), &["minor 1 by the run path"]);
    install(root.join("other"), "cublaslt13", [13, 2, 0]);
    let output = success(run(&program).env("LD_LIBRARY_PATH", "/nowhere;$ORIGIN/../other"));
    assert_mentions(&output, &["minor 2 by LD_LIBRARY_PATH"]);
}

#[test]
fn the_run_path_is_read_from_memory() {
    let main = format!(
        "fn main() {{ std::env::args().skip(1).for_each(|own| std::fs::rename(\"new\", own).unwrap()); report() }}{REPORT}"
    );
    let (project, root) = project("replaced", &["cublaslt", "dynamic-loading"], &main);
    success(project.cargo("rustc").args(["--", "-Clink-arg=-Wl,-rpath,$ORIGIN/lib"]));
    let program = root.join("program");
    fs::hard_link(project.program("debug"), &program).unwrap();
    install(root.join("lib"), "cublaslt13", [13, 2, 0]);
    install(root.join("system/usr/lib"), "cublaslt13", [13, 99, 0]);

    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let mut through_loader = run(maps.split_whitespace().find(|word| word.contains("/ld-")).unwrap().as_ref());
    mocks::write(root.join("new"), b"an update");
    for command in [&mut through_loader, &mut run(&program)] {
        command.arg(&program).current_dir(&root).env("GPU_LINALG_SYSROOT", root.join("system"));
        assert_mentions(&success(command), &["minor 2 by the run path"]);
    }
    assert_eq!(fs::read(program).unwrap(), b"an update");
}

#[test]
#[ignore = "needs unshare, and the right to make a user namespace"]
fn what_the_machines_own_cache_lists_is_behind_the_sysroot() {
    let (program, root) = program("hidden_driver", &[]);
    install(root.join("both"), "cublaslt12", [12, 8, 4]);
    install(root.join("both"), "cublaslt13", [13, 1, 0]);
    let directory = root.strip_prefix("/").unwrap().with_file_name("machine");
    for (name, version) in [("driver", [12, 8, 0]), ("cublaslt13", [13, 7, 0])] {
        for base in [Path::new("/"), &root] {
            install(base.join(&directory), name, version);
        }
    }
    testkit::ldconfig::write_cache(&root, &[&format!("/{}", directory.display())], "new");
    let mut command = run("unshare".as_ref());
    command.args(["--map-root-user", "--mount", "sh", "-c", r#"mount --bind "$0" /etc/ld.so.cache && "$1""#]);
    command.arg(root.join("etc/ld.so.cache")).arg(program);
    assert_mentions(&success(&mut command), &["found no usable"]);
    assert_mentions(&success(command.env("GPU_LINALG_CUBLASLT_PATH", root.join("both"))), &["minor 1 by"]);
    assert_mentions(&success(command.env_remove("GPU_LINALG_SYSROOT")), &["minor 8 by"]);
}

#[test]
fn a_program_in_an_environment_finds_its_libraries() {
    let (program, root) = program("in_environment", &[]);
    install(root.join("lib"), "cublaslt13", [13, 1, 0]);
    assert_mentions(&success(&mut run(&program)), &["found no usable"]);
    fs::create_dir(root.join("conda-meta")).unwrap();
    assert_mentions(&success(&mut run(&program)), &["minor 1 by the program's environment"]);
}

#[test]
fn loading_cuda_11s_runtime_does_not_start_it() {
    let main = r#"fn main() { unsafe {
        let loaded = gpu_linalg_sys::cudart::culib();
        let times_asked: extern "C" fn() -> i32 = std::mem::transmute(loaded.symbol("times_asked").unwrap());
        println!("asked {} times, release {}", times_asked(), loaded.release().unwrap());
    } }"#;
    let (project, root) = project("cuda_11", &["cudart", "cuda-11080", "dynamic-loading"], main);
    let file = mocks::write(root.join("libcudart.so.11.8.89"), &mocks::bytes("cudart11", [11, 8, 0]));
    let output = success(project.cargo("run").env("GPU_LINALG_CUDART_PATH", file));
    assert_mentions(&output, &["asked 0 times, release 11.8.0"]);
}

/// An extension module, and a host that opens each of its arguments and calls the modules among them.
static EXTENSION: LazyLock<Project> = LazyLock::new(|| {
    let host = r#"fn main() { for path in std::env::args().skip(1) { unsafe {
        let library = Box::leak(Box::new(libloading::Library::new(&path).unwrap()));
        if let Ok(run) = library.get::<extern "C" fn()>("run") { run() }
        if let Ok(version) = library.get::<extern "C" fn() -> usize>("cublasGetCudartVersion") { println!("cuBLAS on {}", version()) }
    } } }"#;
    let (project, _) = project("extension", &[], host);
    let ours = Project::dependency(testkit::root(), &["cublaslt", "dynamic-loading"]);
    project.depend_on(&(ours + "libloading = \"0.9\"\n[lib]\nname = \"module\"\ncrate-type = [\"cdylib\"]\n")).unwrap();
    project.write("src/lib.rs", &format!("#[unsafe(no_mangle)] extern \"C\" fn run() {{ report() }}{REPORT}")).unwrap();
    success(&mut project.cargo("build"));
    project
});

/// An empty directory with a toolkit in it, and a command that runs the host under this name with that
/// toolkit on the system path.
fn host(test: &str, name: &str) -> (PathBuf, Command) {
    let root = EXTENSION.directory.join("an install").join(test);
    install(root.join("toolkit"), "cublaslt13", [13, 1, 0]);
    fs::hard_link(EXTENSION.program("debug"), root.join(name)).unwrap();
    let mut command = run(&root.join(name));
    command.env("LD_LIBRARY_PATH", root.join("toolkit"));
    (root, command)
}

fn module_at(path: PathBuf) -> PathBuf {
    mocks::write(path, &fs::read(EXTENSION.program("debug").with_file_name("libmodule.so")).unwrap())
}

#[test]
fn an_extension_module_takes_the_wheel_beside_it_which_pytorch_then_needs() {
    let layouts = [
        "venv/lib/python3.12/site-packages",
        "venv/lib64/python3.12/site-packages",
        "usr/lib/python3/dist-packages",
        ".local/lib/python3.13t/site-packages",
    ];
    for (index, layout) in layouts.into_iter().enumerate() {
        let (root, mut command) = host(&index.to_string(), "server");
        let wheel = root.join(layout).join("nvidia/cu13/lib");
        install(&wheel, "cublaslt13", [13, 4, 0]);
        command.arg(module_at(root.join(layout).join("package/_native.so"))).arg(install(&wheel, "cublas13", [0; 3]));
        assert_mentions(&success(&mut command), &["minor 4 by the wheels beside this module", "cuBLAS on 130400"]);
    }
}

#[test]
fn the_wheels_may_be_in_a_twin_directory_a_frozen_application_or_on_pythonpath() {
    for (index, (module, wheels, found_by)) in [
        ("lib64/python3.12/site-packages", "lib/python3.12/site-packages", "the wheels beside this module"),
        ("app/_internal", "app/_internal", "the wheels beside this module"),
        ("project", "target", "PYTHONPATH"),
    ]
    .into_iter()
    .enumerate()
    {
        let (root, mut command) = host(&format!("layout {index}"), "python3.12");
        install(root.join(wheels).join("nvidia/cu13/lib"), "cublaslt13", [13, 4, 0]);
        command.arg(module_at(root.join(module).join("package/_native.so"))).env("PYTHONPATH", root.join("target"));
        assert_mentions(&success(&mut command), &[&format!("minor 4 by {found_by}")]);
    }
}

#[test]
fn a_module_under_development_takes_the_wheels_of_its_interpreter() {
    let (root, command) = host("editable", "python3.12");
    install(root.join("venv/lib/python3.12/site-packages/nvidia/cu13/lib"), "cublaslt13", [13, 4, 0]);
    mocks::write(root.join("venv/pyvenv.cfg"), b"");
    fs::create_dir(root.join("venv/bin")).unwrap();
    symlink(command.get_program(), root.join("venv/bin/python")).unwrap();
    let mut python = run(&root.join("venv/bin/python"));
    python.arg(module_at(root.join("project/_native.so"))).env("LD_LIBRARY_PATH", root.join("toolkit"));
    assert_mentions(&success(&mut python), &["minor 4 by the program's environment"]);
}

#[test]
fn outside_python_the_system_path_comes_before_the_wheels() {
    let (root, mut command) = host("plugin", "server");
    install(root.join("venv/lib/python3.12/site-packages/nvidia/cu13/lib"), "cublaslt13", [13, 4, 0]);
    // A second copy of the crate follows the first.
    command.args(["one.so", "two.so"].map(|name| module_at(root.join(name)))).env("VIRTUAL_ENV", root.join("venv"));
    assert_eq!(success(&mut command), "minor 1 by LD_LIBRARY_PATH\nminor 1 by this process\n");
}

#[test]
fn the_runtime_of_11_6_is_guarded_as_that_of_11_7_and_earlier_ones_are_not() {
    let main = r#"fn main() { println!("{}", unsafe { gpu_linalg_sys::cudart::culib() }.provides("cudaCreateTextureObject")) }"#;
    let (project, root) = project("cuda_11_6", &["cudart", "cuda-11020", "dynamic-loading"], main);
    success(&mut project.cargo("build"));
    for (version, expected) in [("11.3.109", true), ("11.5.117", true), ("11.6.55", false), ("11.7.99", false)] {
        let file = mocks::write(root.join(format!("libcudart.so.{version}")), &mocks::bytes("cudart11", [0; 3]));
        let output = success(run(&project.program("debug")).env("GPU_LINALG_CUDART_PATH", file));
        assert_eq!(output.trim(), expected.to_string(), "{version}");
    }
}

#[test]
fn the_named_driver_is_loaded_first_without_its_feature() {
    let main = r#"fn main() {
        let mut version = 0;
        println!("{:?} {version}", unsafe { gpu_linalg_sys::cudart::cudaDriverGetVersion(&mut version) });
    }"#;
    let (project, root) = project("named_driver", &["cudart", "dynamic-loading"], main);
    let mut run = project.cargo("run");
    run.env("GPU_LINALG_CUDART_PATH", install(&root, "cudart13_driven", [13, 0, 0]));
    run.env("GPU_LINALG_CUDADRV_PATH", install(root.join("driver"), "driver", [13, 4, 0]));
    assert_mentions(&success(&mut run), &["cudaSuccess 13040"]);
}
