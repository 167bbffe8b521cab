//! Finds the header directories of the install that a copy of a library is in.

use std::path::{Path, PathBuf};

use super::layouts::name_of;
use super::{Target, files};
use crate::catalog::{Identity, Spec};

/// Those that hold the library's header, and for a compiler those that kernels include.
pub fn directories(target: Target<'_>, spec: &Spec, file: &Path, copy: Identity) -> Vec<PathBuf> {
    let mut found = Vec::<PathBuf>::new();
    // An environment may be made of links into its packages, or a system may have a link into an install.
    for file in [file, &files::real_path(file)] {
        let own = in_install(target, spec, target.root_of(file.parent().unwrap_or(file)));
        if !own.iter().any(|directory| is_of_another_major(spec, copy, directory)) {
            for directory in own {
                if !found.iter().any(|known| files::is_same_file(known, &directory)) {
                    found.push(directory);
                }
            }
        }
    }
    found
}

fn in_install(target: Target<'_>, spec: &Spec, root: &Path) -> Vec<PathBuf> {
    let (mut roots, kernels) = (vec![root.to_owned()], spec.kernel_headers.as_ref());
    // conda keeps the headers only under `targets`.
    for name in target.library_directories().iter().filter_map(|name| name.strip_suffix("/lib")) {
        roots.push(root.join(name));
    }
    let wheels = kernels.map_or(&[][..], |kernels| kernels.wheels);
    for wheel in wheels.iter().filter(|_| wheels.contains(&name_of(root))) {
        roots.push(root.with_file_name(wheel));
    }
    let is_wanted = |directory: &Path| {
        spec.header.as_ref().is_some_and(|header| directory.join(header.file).exists())
            || kernels.is_some_and(|kernels| kernels.files.iter().any(|file| directory.join(file).exists()))
    };
    let mut directories = Vec::new();
    for root in roots {
        for below in kernels.map_or(&["include"][..], |kernels| kernels.directories) {
            // Going through the components gives Windows its own separators.
            let directory: PathBuf = root.join(below).components().collect();
            if is_wanted(&directory) {
                directories.push(directory);
            }
        }
    }
    directories
}

/// Two majors can share one prefix, which then has the headers of only one. A compiler has the runtime's version.
fn is_of_another_major(spec: &Spec, copy: Identity, directory: &Path) -> bool {
    let header = spec.header.as_ref().or(spec.toolkit().runtime.header.as_ref());
    let stated = header.and_then(|header| files::version_in(header, directory));
    stated.zip(copy.version).is_some_and(|(stated, own)| stated.version.major != own.version.major)
}
