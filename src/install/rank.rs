//! Which of several usable copies is tried first. It is pure.

use super::judge::Candidate;
use super::places::Step;
use crate::catalog::{Identity, Os, Spec};

/// What a search would like best.
#[derive(Clone, Copy)]
pub struct Preference {
    pub os: Os,
    pub chosen: usize,
    /// The major of the runtime that is in use, or else that of the chosen release.
    pub runtime: u32,
    /// The newest major of the runtime that the driver runs, if that matters and is known.
    pub driver: Option<u32>,
}

/// The lower the better. Copies of one rank stay in the order of their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_too_new_for_driver: bool,
    gives_way_to_later_steps: bool,
    step: Step,
    is_for_another_runtime: bool,
    is_older_by_chance: bool,
}

impl Preference {
    pub fn take_best(&self, copies: &mut Vec<Candidate>) -> Option<Candidate> {
        let (at, _) =
            copies.iter().enumerate().min_by_key(|(_, copy)| self.rank(copy.spec, copy.step, copy.identity))?;
        Some(copies.remove(at))
    }

    pub fn rank(&self, spec: &Spec, step: Step, copy: Identity) -> Rank {
        let is_for_another_runtime = copy.runtime.is_some_and(|major| major != self.runtime);
        // A process gives everyone who asks for a soname the same copy, and Python's packages will ask for the wheel's.
        let holds_the_soname = matches!(step, Step::InProcess | Step::Python) && self.shares_soname(spec, copy);
        Rank {
            is_too_new_for_driver: self.driver.is_some_and(|newest| copy.runtime.is_some_and(|major| major > newest)),
            gives_way_to_later_steps: is_for_another_runtime && !holds_the_soname,
            step,
            is_for_another_runtime,
            is_older_by_chance: step == Step::System && spec.is_older(self.chosen, copy),
        }
    }

    /// Whether a copy has the soname that the library has with the preferred runtime.
    fn shares_soname(&self, spec: &Spec, copy: Identity) -> bool {
        let Some(own) = spec.release_of(copy) else { return false };
        let mut preferred = (0..spec.versions.len()).filter(|&release| spec.runtime_in(release) == Some(self.runtime));
        !spec.axis.is_toolkit() || preferred.any(|release| spec.sonames(self.os, release) == spec.sonames(self.os, own))
    }
}
