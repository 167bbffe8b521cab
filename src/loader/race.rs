//! Searches again when another thread's search may have spoiled this one.
//!
//! While a search tries a bad install, it holds that install's dependencies open. Another search then
//! refuses a good install, since the two would mix, or meets a mixed copy that is about to be closed.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use super::{LoadError, Loaded};

const ATTEMPTS: u32 = 16;
/// The wait is bounded, since the other search may itself be waiting for this thread's constructor.
const MILLISECONDS_TO_WAIT: u32 = 2000;

/// Its low half counts the searches that are running, and its high half all that have started.
static SEARCHES: AtomicUsize = AtomicUsize::new(0);
const RUNNING: usize = usize::MAX >> (usize::BITS / 2);
const ONE_MORE: usize = (RUNNING + 1) + 1;

pub fn until_undisturbed(search: &dyn Fn() -> Result<Loaded, LoadError>) -> Result<Loaded, LoadError> {
    let (mut attempts, mut waited) = (0, 0);
    loop {
        // A first attempt waits for nobody.
        let may_share = attempts == 0 || waited == MILLISECONDS_TO_WAIT;
        let start = |searches: usize| (may_share || searches & RUNNING == 0).then_some(searches.wrapping_add(ONE_MORE));
        let Ok(before) = SEARCHES.fetch_update(SeqCst, SeqCst, start) else {
            std::thread::sleep(Duration::from_millis(1));
            waited += 1;
            continue;
        };
        let outcome = search();
        attempts += 1;
        let was_alone = before & RUNNING == 0 && SEARCHES.load(SeqCst) == before.wrapping_add(ONE_MORE);
        let is_doubtful = outcome.as_ref().map_or_else(|error| error.has_refusals, |loaded| loaded.is_mixed);
        let is_last = attempts == ATTEMPTS || waited == MILLISECONDS_TO_WAIT;
        // A doubtful copy is closed before the next search may think itself alone.
        let outcome = (was_alone || !is_doubtful || is_last).then_some(outcome);
        SEARCHES.fetch_sub(1, SeqCst);
        if let Some(outcome) = outcome {
            return outcome;
        }
    }
}
