//! What the loader knows of the running process.

use std::path::PathBuf;

use super::binary::Binary;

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
