//! First calls that race.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Barrier, LazyLock};
use std::thread;
use std::time::Duration;

use gpu_linalg_sys::{cublas, cublaslt};
use testkit::isolated;
use testkit::mocks::install;

use crate::{load_from, open_elsewhere};

const THREADS: usize = 64;

fn at_once<T: Send>(work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&Barrier::new(THREADS), &work);
    thread::scope(|scope| {
        let run = |index| scope.spawn(move || (start.wait(), work(index)).1);
        (0..THREADS).map(run).collect::<Vec<_>>().into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn first_calls_at_once_all_reach_one_copy() {
    isolated(|root| {
        for (directory, minor) in [("first", 1), ("second", 2)] {
            install(root.join(directory), "cublas13", [0; 3]);
            install(root.join(directory), "cublaslt13", [13, minor, 0]);
        }
        // SAFETY: the mocks take no argument. Both give the version of their cuBLASLt.
        let versions = at_once(|index| unsafe {
            if index % 2 == 0 { cublaslt::cublasLtGetVersion() } else { cublas::cublasGetCudartVersion() }
        });
        assert_eq!(versions, [130_100; THREADS]);
    });
}

#[test]
fn of_many_files_given_at_once_one_is_accepted() {
    isolated(|root| {
        let files: Vec<_> =
            (0..THREADS as u64).map(|n| install(root.join(n.to_string()), "cublaslt13", [13, n, 0])).collect();
        let accepted = at_once(|index| load_from(&cublaslt::LIBRARY, &files[index]).ok().map(|_| index));
        let accepted: BTreeSet<_> = accepted.into_iter().flatten().collect();
        assert_eq!(accepted.len(), 1);
        // SAFETY: the mock takes no argument.
        assert_eq!(unsafe { cublaslt::cublasLtGetVersion() }, 130_000 + 100 * accepted.first().unwrap());
    });
}

#[test]
fn a_plugins_constructor_can_call_while_another_thread_loads() {
    static IN_CONSTRUCTOR: LazyLock<Barrier> = LazyLock::new(|| Barrier::new(2));
    static SEEN: AtomicUsize = AtomicUsize::new(0);
    extern "C" fn constructor() {
        IN_CONSTRUCTOR.wait();
        // By now the other thread is in its search, waiting for the system loader's lock.
        thread::sleep(Duration::from_millis(300));
        // SAFETY: the mock takes no argument.
        SEEN.store(unsafe { cublaslt::cublasLtGetVersion() }, SeqCst);
    }
    isolated(|root| {
        install(root.join("first"), "cublaslt13", [13, 1, 0]);
        let plugin = install(root, "plugin", [constructor as *const () as u64, 0, 0]);
        let started = Barrier::new(2);
        thread::scope(|scope| {
            let other = scope.spawn(|| {
                started.wait();
                IN_CONSTRUCTOR.wait();
                // SAFETY: as above.
                unsafe { cublaslt::cublasLtGetVersion() }
            });
            // Starting a thread takes that lock too.
            started.wait();
            open_elsewhere(&plugin);
            assert_eq!([other.join().unwrap(), SEEN.load(SeqCst)], [130_100; 2]);
        });
    });
}

#[test]
fn first_calls_at_once_all_get_past_a_bad_install() {
    // The race is lost only now and then.
    for _ in 0..if cfg!(all(target_arch = "x86_64", unix)) { 25 } else { 2 } {
        isolated(|root| {
            install(root.join("first"), "needy_cublas", [0; 3]);
            install(root.join("first"), "cublaslt13", [13, 1, 0]);
            install(root.join("second"), "cublas13", [0; 3]);
            install(root.join("second"), "cublaslt13", [13, 2, 0]);
            // SAFETY: the mock takes no argument.
            assert_eq!(at_once(|_| unsafe { cublas::cublasGetCudartVersion() }), [130_200; THREADS]);
        });
    }
}
