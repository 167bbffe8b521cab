//! The order in which the loader goes through the places. It is pure.

use std::path::PathBuf;

use super::layouts::Layouts;
use super::places::{Place, Step};
use super::process::Process;

/// Where the loader looks for a library that is not in the process. `siblings` are the files of its toolkit that are.
pub fn to_load(layouts: &Layouts<'_>, process: &Process, siblings: &[PathBuf]) -> Vec<Place> {
    // The driver belongs to the machine, and no toolkit or environment may supply one.
    if layouts.spec.is_driver() {
        let [first, second] = layouts.search_paths(process);
        return vec![first, second, layouts.cache(), layouts.last_resorts()];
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
