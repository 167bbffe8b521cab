//! Says which versions this build is for, and what it finds of each library. Paste its output into a
//! bug report.
//!
//! Give it the libraries and the version features of your program:
//! `cargo run --example doctor --features dynamic-loading,cublaslt,cudart,cuda-12080`

use std::process::ExitCode;

use gpu_linalg_sys::{Library, libraries, version};

/// Whether the library loads.
fn examine(library: &Library) -> bool {
    println!("\n{}", library.name());
    // SAFETY: the machine's libraries are trusted.
    let loaded = match unsafe { library.load() } {
        Ok(loaded) => loaded,
        Err(error) => {
            println!("  {}", error.to_string().replace('\n', "\n  "));
            return false;
        }
    };
    println!("  file:    {}", loaded.path().display());
    println!("  found:   {}", loaded.found_by());
    println!("  version: {}", loaded.version().map_or("unknown".to_owned(), |version| version.to_string()));
    let chosen = library.choice().release;
    match loaded.version().and(loaded.release()) {
        Some(release) if release >= chosen => println!("  fits:    yes, it has the API of {release}"),
        Some(release) => println!("  fits:    the same ABI, but the API of {release}, older than the chosen {chosen}"),
        None => println!("  fits:    as far as its name tells"),
    }
    let lacking: Vec<_> = loaded.missing_symbols().collect();
    match lacking.len() {
        0 => println!("  lacks:   nothing"),
        count => println!("  lacks:   {count} of {} bound symbols", library.symbols().count()),
    }
    for line in lacking.chunks(4) {
        println!("           {}", line.join(" "));
    }
    for name in loaded.doubtful_values() {
        println!("  beware:  {name} may mean something else to this library");
    }
    true
}

/// Loading a later library can bring another copy of an earlier one, so this is asked last.
fn warn_of_other_copies(library: &Library) {
    // SAFETY: it is loaded already.
    for file in unsafe { library.load() }.iter().flat_map(|loaded| loaded.other_copies()) {
        println!(
            "\nThe process has another copy of {}, whose handles this one cannot take: {}",
            library.name(),
            file.display()
        );
    }
}

fn main() -> ExitCode {
    println!("gpu-linalg-sys {} on {} {}", env!("CARGO_PKG_VERSION"), std::env::consts::ARCH, std::env::consts::OS);
    for choice in version::CHOICES {
        println!("{} {}, chosen by {}", choice.axis, choice.release, choice.chosen_by);
    }
    if libraries().next().is_none() {
        println!("\nNo library's feature is on: add one, such as cublaslt.");
    }
    let (loaded, failed): (Vec<_>, Vec<_>) = libraries().partition(|library| examine(library));
    loaded.into_iter().for_each(warn_of_other_copies);
    ExitCode::from(u8::from(!failed.is_empty()))
}
