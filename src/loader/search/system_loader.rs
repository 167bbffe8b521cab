//! The step of the search that follows the system loader.

use std::ops::ControlFlow::Continue;
use std::path::Path;

use super::Search;
use crate::install::layouts::{self, Step};
use crate::install::parts::{cut, parts};
use crate::install::{Os, files};
use crate::loader::process::{self, OS};
use crate::loader::{image, names, system};

const SYSTEM_PATH: &str = if cfg!(windows) { "PATH" } else { "LD_LIBRARY_PATH" };

impl Search<'_> {
    /// Goes through the system loader's places by path, with our own checks, before it is given the name.
    #[inline(never)]
    pub(super) fn system_loader(&mut self, name: &str) -> Step {
        let arena = self.arena;
        self.is_system_misled = false;
        let program = system::own_file(arena);
        if let (Os::Windows, Some(program)) = (OS, program) {
            self.system_directory(arena.beside(program, ""), name)?;
        }
        match process::variable(arena, SYSTEM_PATH) {
            None => self.report.unset(SYSTEM_PATH),
            Some(value) => {
                for entry in std::env::split_paths(value) {
                    let entry = arena.path(entry);
                    self.report.place(SYSTEM_PATH, entry, "");
                    self.system_directory(arena.absolute(entry), name)?;
                }
            }
        }
        self.report.place("the system loader", Path::new("its own places"), "");
        if let (Os::Linux, Some(program)) = (OS, program) {
            self.run_paths(program, image::read(arena, program).unwrap_or_default().run_paths, name)?;
            for path in layouts::cached_paths(image::whole(arena, Path::new(files::LOADER_CACHE)), name) {
                self.system_directory(arena.beside(path, ""), name)?;
            }
        }
        if self.is_system_misled || !names::has(self.names.fitting, name) { Continue(()) } else { self.by_name(name) }
    }

    /// The run paths of `file`. One that depends on the current directory is not followed.
    #[inline(never)]
    pub(super) fn run_paths(&mut self, file: &Path, run_paths: &str, name: &str) -> Step {
        for entry in parts(run_paths) {
            match cut(entry, b'/') {
                // Anyone can link a set-uid program into a directory of their own.
                ("$ORIGIN" | "${ORIGIN}", relative) if !system::is_privileged() => {
                    self.system_directory(self.arena.beside(file, relative), name)?;
                }
                ("", _) => self.system_directory(Path::new(entry), name)?,
                _ => {}
            }
        }
        Continue(())
    }

    #[inline(never)]
    fn system_directory(&mut self, directory: &Path, name: &str) -> Step {
        self.directory(directory, name)?;
        self.is_system_misled |= image::is_taken_by_system(self.arena, self.arena.join(directory, name));
        Continue(())
    }

    #[inline(never)]
    fn by_name(&mut self, name: &str) -> Step {
        match system::open_by_name(self.arena, name) {
            Ok(None) => Continue(()),
            Ok(Some((handle, path))) if self.wanted.check_bound_to_own_install(path).is_ok() => {
                self.judge(path, self.wanted.adopt(handle, path))
            }
            Ok(Some((handle, path))) => {
                drop(handle);
                self.file(path)
            }
            Err(reason) => {
                self.report.refuse(self.wanted.depth, Path::new(name), reason);
                Continue(())
            }
        }
    }
}
