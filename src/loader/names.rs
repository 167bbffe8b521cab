//! The file names to look for, and their order.

use super::arena::{Arena, text};
use super::process::{self, OS};
use crate::install::parts::parts;
use crate::install::{Partial, Spec};

/// Two lists with a colon after each name.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// Those that can fit the bindings, the best first.
    pub fitting: &'a str,
    /// Those that are looked for only so that the error can mention them.
    pub others: &'a str,
}

/// `sibling_major` is that of the CUDA or ROCm that someone else has loaded.
#[inline(never)]
pub fn of<'a>(arena: &'a Arena, spec: &Spec, sibling_major: Option<u32>) -> Names<'a> {
    let (history, (chosen, _), fixed) = (spec.history, process::chosen(spec), process::runtime_major(spec));
    let preferred = fixed.or(sibling_major).or(history.release_major(Some(chosen)));
    let mut names = Names { fitting: "", others: "" };
    let mut all = "";
    let (oldest, newest) = history.majors();
    // One that is too old or too new for the crate is worth a mention too.
    for major in (oldest.saturating_sub(1)..newest + 2).rev() {
        let is_preferred = history.release_major(history.release_of(Partial::major(major))) == preferred;
        let own = text!(arena, "{}:", spec.file_names(OS, major));
        if history.fits(chosen, Partial::major(major)) && (is_preferred || fixed.is_none() || spec.is_amd()) {
            let (first, second) = if is_preferred { (own, names.fitting) } else { (names.fitting, own) };
            names.fitting = merged(arena, first, second, "");
        }
        all = merged(arena, all, own, "");
    }
    names.others = merged(arena, "", all, names.fitting);
    names
}

/// `list`, and then those of `more` that are neither in it nor in `without`. Some DLLs have one name
/// in every major.
#[inline(never)]
fn merged<'a>(arena: &'a Arena, mut list: &'a str, more: &str, without: &str) -> &'a str {
    for name in parts(more).filter(|name| !has(without, name)) {
        if !has(list, name) {
            list = text!(arena, "{list}{name}:");
        }
    }
    list
}

#[inline(never)]
pub fn has(list: &str, name: &str) -> bool {
    parts(list).any(|known| known == name)
}
