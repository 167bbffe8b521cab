//! Builds and starts small programs for Windows as a user would, each of which gets at the real libraries in another way.

use std::{env, fs};

use anyhow::Result;
use testkit::{Project, Run};

use super::wheels::Wheels;
use super::{GNU, MSVC, Windows, asset, wine};
use crate::work::scratch;

pub struct Program {
    pub title: &'static str,
    name: &'static str,
    target: &'static str,
    /// It calls `check` of the asset that is named after each.
    libraries: &'static [&'static str],
    mode: Option<&'static str>,
    /// A variable of the build, and the file of the wheels that it names.
    given: Option<(&'static str, &'static str)>,
}

pub const PROGRAMS: [Program; 5] = [
    Program {
        title: "the runtime and cuTENSOR's data, linked for MSVC",
        name: "import_libraries",
        target: MSVC,
        libraries: &["cudart", "cutensor"],
        mode: None,
        given: None,
    },
    Program {
        title: "the runtime, linked statically for MSVC",
        name: "static_runtime",
        target: MSVC,
        libraries: &["cudart"],
        mode: Some("static-linking"),
        given: None,
    },
    Program {
        title: "cuTENSOR's data, linked for GNU to the DLL",
        name: "data_of_dll",
        target: GNU,
        libraries: &["cutensor"],
        mode: None,
        given: Some(("GPU_LINALG_CUTENSOR_PATH", "cutensor.dll")),
    },
    Program {
        title: "cuTENSOR's data, linked for GNU to the import library",
        name: "data_of_import_library",
        target: GNU,
        libraries: &["cutensor"],
        mode: None,
        given: Some(("GPU_LINALG_CUTENSOR_PATH", "cutensor.lib")),
    },
    Program {
        title: "NVRTC with the headers of its install, loaded for MSVC",
        name: "half_precision",
        target: MSVC,
        libraries: &["nvrtc"],
        mode: Some("dynamic-loading"),
        given: None,
    },
];

const BUILD_SCRIPT: &str = r#"fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    std::fs::write("lib-dirs.txt", std::env::var("DEP_GPU_LINALG_LIB_DIRS").unwrap_or_default()).unwrap();
}"#;

impl Program {
    /// It starts with only the directories of `DEP_GPU_LINALG_LIB_DIRS` on its `PATH`.
    pub fn run(&self, windows: &Windows<'_>, wheels: &Wheels) -> Result<String> {
        let project = self.write(wheels)?;
        let mut build = windows.cargo(&project.directory, "build", self.target)?;
        if let Some((variable, file)) = self.given {
            build.env(variable, wheels.file(file)?);
        }
        build.env("VIRTUAL_ENV", &wheels.root).text()?;

        let directories =
            Vec::from_iter(env::split_paths(&fs::read_to_string(project.directory.join("lib-dirs.txt"))?));
        let program = windows.rust.target_directory()?.join(self.target).join(format!("debug/{}.exe", self.name));
        let mut start = windows.wine.command("wine");
        start.arg(program).env("VIRTUAL_ENV", wine::path(&wheels.root));
        wine::set_search_path(&mut start, &directories).text()?;
        Ok(String::new())
    }

    fn write(&self, wheels: &Wheels) -> Result<Project> {
        let versions = wheels.versions.iter().map(String::as_str);
        let features = Vec::from_iter(self.libraries.iter().copied().chain(self.mode).chain(versions));
        let (mut modules, mut calls) = (String::new(), String::new());
        for library in self.libraries {
            modules += &format!("#[path = {:?}]\nmod {library};\n", asset(&format!("{library}.rs")));
            calls += &format!("{library}::check();\n");
        }
        let project =
            Project::new(&scratch("cross")?, self.name, &features, &format!("{modules}fn main() {{\n{calls}}}"))?;
        project.write("build.rs", BUILD_SCRIPT)?;
        Ok(project)
    }
}
