//! The order of the places, for the loader and for the build script. It is pure.

use std::path::PathBuf;

use super::binary::Binary;
use super::layouts::Layouts;
use super::places::{Place, Step};

/// What the loader knows of the running process.
#[derive(Default)]
pub struct Process {
    /// The libraries in it, whoever opened them, oldest first.
    pub libraries: Vec<Binary>,
    pub is_python: bool,
    /// The shared library that this code is in, unless it is in the program itself.
    pub module: Option<PathBuf>,
    /// The paths that the program goes by. The one that it was started under may be a link.
    pub programs: Vec<PathBuf>,
    pub library_path: Option<Vec<PathBuf>>,
    /// The module's and the program's.
    pub run_path: Vec<PathBuf>,
}

/// Where the loader looks for a library that is not in the process. `siblings` are the files of its toolkit that are.
pub fn to_load(layouts: &Layouts<'_>, process: &Process, siblings: &[PathBuf]) -> Vec<Place> {
    // The driver belongs to the machine, and no toolkit or environment may supply one.
    if layouts.spec.is_driver() {
        return [&layouts.search_paths(process)[..], &[layouts.cache()]].concat();
    }
    let mut places = vec![layouts.beside(siblings)];
    if process.is_python {
        places.extend(layouts.wheels(process.module.as_deref()));
        places.extend(layouts.environments(Step::Python, &process.programs));
    }
    places.extend(layouts.search_paths(process));
    if !process.is_python {
        places.extend(layouts.environments(Step::Configured, &process.programs));
    }
    places.extend(layouts.root_variables());
    places.extend([layouts.cache(), layouts.usual()]);
    places
}

/// Where the build script looks. `siblings` are the files of the toolkit that it has picked, `described` is
/// pkg-config's answer, and `compilers` are the toolkit's compiler on `PATH` and the file that it links to.
pub fn to_link(
    layouts: &Layouts<'_>,
    siblings: &[PathBuf],
    described: Vec<PathBuf>,
    compilers: Vec<PathBuf>,
) -> Vec<Place> {
    let mut places = vec![layouts.beside(siblings)];
    places.extend(layouts.root_variables());
    places.push(Place::directories(Step::Configured, "pkg-config", described));
    places.extend(layouts.environments(Step::Configured, &[]));
    places.extend([layouts.linker_path(), layouts.compilers(compilers), layouts.usual()]);
    places
}
