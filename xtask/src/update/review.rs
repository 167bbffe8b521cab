//! Works out what a contributor has to look at after a release has been read from an SDK.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use gpu_linalg_bindgen::api::{Api, Kind};
use gpu_linalg_bindgen::conflicts::{self, ACCEPTED};
use gpu_linalg_bindgen::merge::Model;

/// The lines of API data that only one of the two has, each marked `-` or `+`.
pub fn differences(old: &Api, new: &Api) -> String {
    let mut text = String::new();
    for key @ (kind, name) in BTreeSet::from_iter(old.keys().chain(new.keys())) {
        if old.get(key) != new.get(key) {
            for (sign, item) in [('-', old.get(key)), ('+', new.get(key))] {
                text.extend(item.map(|item| format!("  {sign} {kind} {name} {item}").trim_end().to_owned() + "\n"));
            }
        }
    }
    text
}

/// The names that `new` adds to `old` and that the `next` release lacks.
pub fn lost_again<'a>(old: &Api, new: &'a Api, next: &Api) -> Vec<&'a str> {
    let lost = new.keys().filter(|key| key.0 != Kind::Deprecated && !old.contains_key(key) && !next.contains_key(key));
    lost.map(|(_, name)| name.as_str()).collect()
}

/// The text of the accepted conflicts for this model. A conflict may move to another release or go, but a new one is
/// an error until someone has accepted it.
pub fn accepted_conflicts(model: &Model<'_>, text: &str) -> Result<String> {
    let (comments, lines): (Vec<_>, Vec<_>) = text.lines().partition(|line| line.starts_with('#'));
    let accepted = BTreeSet::from_iter(lines.iter().map(|line| line.trim().to_owned()));
    let found = conflicts::inside_families(model);
    let but_for_release = |line: &String| {
        Vec::from_iter(line.split(' ').enumerate().filter(|&(at, _)| at != 1).map(|(_, word)| word.to_owned()))
    };
    let gone = Vec::from_iter(accepted.difference(&found).map(but_for_release));
    let is_accepted = |line: &String| {
        let may_split = line.split(' ').next().is_some_and(|unit| model.0[unit].unit.has_split_items);
        may_split && (accepted.contains(line) || gone.contains(&but_for_release(line)))
    };
    let new = String::from_iter(found.iter().filter(|line| !is_accepted(line)).map(|line| format!("\n{line}")));
    ensure!(
        new.is_empty(),
        "these conflicts inside an ABI family are new. Start a family in bindgen/releases.toml, or correct a derived \
         release beside this one, or give the library `has_split_items` and add the lines to {ACCEPTED}:{new}"
    );
    Ok(comments.into_iter().chain(found.iter().map(String::as_str)).map(|line| format!("{line}\n")).collect())
}

#[cfg(test)]
mod tests {
    use gpu_linalg_bindgen::config::Config;
    use gpu_linalg_bindgen::readings::Readings;
    use testkit::{assert_mentions, root};

    use super::*;

    #[test]
    fn every_difference_is_listed_and_what_the_next_release_lacks() {
        let releases = "release old packages\nrelease new packages\nrelease next packages\n";
        let lines = "old.. opaque same\nold opaque gone\nnew opaque lost\nnew.. opaque stays\n\
                     old const N u32 = 1\nnew const N u32 = 2";
        let readings = Readings::parse(&format!("{releases}{lines}")).unwrap();
        let [old, new, next] = ["old", "new", "next"].map(|label| &readings.get(label).unwrap().api);
        let expected = "  - const N u32 = 1\n  + const N u32 = 2\n  - opaque gone\n  + opaque lost\n  + opaque stays\n";
        assert_eq!(differences(old, new), expected);
        assert_eq!(lost_again(old, new, next), ["lost"]);
    }

    #[test]
    fn an_accepted_conflict_may_move_or_go_but_none_may_come() {
        let (config, text) = (Config::load(root()).unwrap(), std::fs::read_to_string(root().join(ACCEPTED)).unwrap());
        let (model, line) = (Model::load(&config).unwrap(), "cudart 13.0 cudaMemAdvise Signature\n");
        let moved = text.replace(line, "cudart 13.1 cudaMemAdvise Signature\ncudart 13.1 cudaGone Layout\n");
        assert_eq!(accepted_conflicts(&model, &moved).unwrap(), text);
        assert_mentions(&accepted_conflicts(&model, &text.replace(line, "")).unwrap_err().to_string(), &[line.trim()]);
    }
}
