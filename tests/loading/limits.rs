//! No install makes a search slow, its message long or its stack deep.

use std::path::Path;
use std::time::{Duration, Instant};

use gpu_linalg_sys::rocblas;
use testkit::{assert_mentions, images, isolated, mocks, set_variable};

use crate::refusal;

const NEEDED: usize = 1;
const RUNPATH: usize = 29;

fn image(entries: &[(usize, &str)]) -> Vec<u8> {
    images::elf(if cfg!(target_arch = "aarch64") { 183 } else { 62 }, entries)
}

/// Makes a rocBLAS that needs a chain of this many of the vendor's libraries, of which the last is damaged.
fn chain(directory: &Path, length: usize) {
    let name = |index| if index == 0 { "librocblas.so.5".to_owned() } else { format!("librocpart{index}.so") };
    for index in 0..length {
        mocks::write(directory.join(name(index)), &image(&[(NEEDED, &name(index + 1))]));
    }
    mocks::write(directory.join(name(length)), &image(&[])[..100]);
}

fn quick_refusal() -> String {
    let start = Instant::now();
    let text = refusal(&rocblas::LIBRARY);
    assert!(start.elapsed() < Duration::from_secs(5));
    text
}

#[test]
fn many_copies_of_a_chain_cost_no_more_than_each_alone() {
    isolated(|root| {
        let directories = Vec::from_iter((0..7).map(|index| root.join(index.to_string())));
        directories.iter().for_each(|directory| chain(directory, 5));
        set_variable("LD_LIBRARY_PATH", std::env::join_paths(directories).unwrap());
        let text = quick_refusal();
        assert_mentions(&text, &["it needs librocpart5.so", "truncated"]);
        assert!(text.lines().count() < 45, "{text}");
    });
}

#[test]
fn a_long_chain_fits_on_a_small_stack_and_a_longer_one_is_past_the_limit() {
    isolated(|root| {
        for (length, reason) in [(64, "truncated"), (65, "past the limit of 64 files")] {
            chain(&root.join("first"), length);
            let search = std::thread::Builder::new().stack_size(64 << 10).spawn(quick_refusal).unwrap();
            assert_mentions(&search.join().unwrap(), &[reason]);
        }
    });
}

#[test]
fn a_run_path_is_quick_up_to_its_limit_and_refused_past_it() {
    isolated(|root| {
        let needs = Vec::from_iter((0..255).map(|index| format!("libpart{index}.so")).chain(["librocpart1.so".into()]));
        chain(&root.join("first"), 1);
        for (length, reason) in [(32 << 10, "it needs librocpart1.so"), (1 << 20, "past the limit of 32768 bytes")] {
            let run_path = "/.:/x:/:".repeat(length / 8);
            let entries = Vec::from_iter(needs.iter().map(|name| (NEEDED, &**name)).chain([(RUNPATH, &*run_path)]));
            mocks::write(root.join("first/librocblas.so.5"), &image(&entries));
            assert_mentions(&quick_refusal(), &[reason]);
        }
    });
}
