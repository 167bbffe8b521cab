//! Random installs, with `dlopen` as the oracle: where that gives a working library, so does the crate.

use std::path::{Path, PathBuf};
use std::{env, fs, process};

use gpu_linalg_sys::{Library, cublas, cusolver, cusparse, rocblas};
use object::LittleEndian as LE;
use object::read::elf::{ElfFile64, ProgramHeader};
use testkit::{Random, Run, mocks, this_test_again, without_settings};

const INSTALLS: u64 = if cfg!(target_arch = "x86_64") { 1200 } else { 40 };
const DIRECTORIES: [&str; 3] = ["a", "b", "c"];
const RUN_PATHS: [&str; 5] = ["", "$ORIGIN", "$ORIGIN", "$ORIGIN/../c", "$ORIGIN/../b:$ORIGIN"];

const CUBLAS: &[&str] = &["cublas13", "cublas13", "needy_cublas"];
const CUBLASLT: &[&str] = &["cublaslt13", "cublaslt13", "needy_cublaslt"];
const HELPER: &[&str] = &["helper", "helper", "old_helper"];

/// A library, its version, and the mocks that may stand for it and for each library that it needs.
type Stack = (&'static Library, [u64; 3], &'static [&'static [&'static str]]);

static STACKS: [Stack; 4] = [
    (&cublas::LIBRARY, [0; 3], &[CUBLAS, CUBLASLT, HELPER]),
    (&cusolver::LIBRARY, [12, 0, 4], &[&["cusolver12_blas"], CUBLAS, CUBLASLT, HELPER]),
    (&cusparse::LIBRARY, [12, 5, 8], &[&["cusparse12_jit"], &["nvjitlink12", "old_nvjitlink12"]]),
    (&rocblas::LIBRARY, [5, 2, 0], &[&["rocblas5", "needy_rocblas"], &["hip7", "hip7_comgr"], &["comgr"], HELPER]),
];

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// Makes the run path one that a library's dependencies inherit.
fn make_old_style(bytes: &mut [u8]) {
    let file = ElfFile64::<LE>::parse(&*bytes).unwrap();
    let dynamic = file.elf_program_headers().iter().find(|header| header.p_type(LE) == object::elf::PT_DYNAMIC);
    let start = dynamic.unwrap().p_offset(LE) as usize;
    let entries = &mut bytes[start..];
    let entry = entries.chunks_mut(16).find(|entry| entry[..8] == u64::from(object::elf::DT_RUNPATH).to_le_bytes());
    entry.unwrap()[0] = object::elf::DT_RPATH as u8;
}

/// Fills the directories, and gives the files that are to be in the process beforehand.
fn lay_out(random: &mut Random, root: &Path, version: [u64; 3], parts: &[&[&str]]) -> Vec<PathBuf> {
    let mut whole = Vec::<PathBuf>::new();
    for directory in DIRECTORIES.map(|name| root.join(name)) {
        fs::create_dir_all(&directory).unwrap();
        for (index, &part) in parts.iter().enumerate() {
            let (mock, minor) = (pick(random, part), pick(random, &[1, 1, 2]));
            let path = directory.join(mocks::file_name(mock));
            let bytes = mocks::bytes(mock, if index == 0 { version } else { [13, minor, 0] });
            let mut bytes = mocks::replace(bytes, mocks::RUN_PATH, pick(random, &RUN_PATHS));
            if random.below(3) == 0 {
                make_old_style(&mut bytes);
            }
            match (random.below(16), whole.iter().find(|earlier| earlier.file_name() == path.file_name())) {
                (0..=3, _) => {}
                (4, _) => fs::write(path, pick(random, &[&bytes[..5000], &[], &mocks::foreign(mock)])).unwrap(),
                (5 | 6, Some(earlier)) => std::os::unix::fs::symlink(earlier, path).unwrap(),
                (7 | 8, Some(earlier)) => fs::hard_link(earlier, path).unwrap(),
                _ => whole.push(mocks::write(path, &bytes)),
            }
        }
    }
    whole.retain(|_| random.below(8) == 0);
    whole
}

fn open(name: impl AsRef<std::ffi::OsStr>) -> Option<&'static libloading::os::unix::Library> {
    // SAFETY: these are mocks.
    let library = unsafe { libloading::os::unix::Library::open(Some(name.as_ref()), libloading::os::unix::RTLD_NOW) };
    Some(Box::leak(Box::new(library.ok()?)))
}

/// The files of this name in the process.
fn mapped(name: &str) -> Vec<PathBuf> {
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let paths = maps.lines().filter_map(|line| Some(PathBuf::from(&line[line.find('/')?..])));
    paths.filter(|path| path.file_name().unwrap().to_string_lossy().starts_with(name)).collect()
}

/// Whether the process has a cuBLAS that is bound to another version of cuBLASLt than one that lies beside it.
fn has_broken_lock() -> bool {
    let version = |library: Option<&libloading::os::unix::Library>| {
        // SAFETY: the mocks have this function.
        library.map(|library| unsafe { library.get::<extern "C" fn() -> usize>("cublasLtGetVersion") }.unwrap()())
    };
    let in_file = |path: PathBuf| {
        let bytes = fs::read(path).ok()?;
        let at = bytes.windows(8).position(|tag| tag == b"SETTINGS")?;
        Some(130_000 + 100 * usize::from(bytes[at + 16]))
    };
    // Through a link, cuBLAS lies in several directories.
    let is_broken_in = |blas: &Path, directory: &Path| {
        let id = |path: &Path| fs::metadata(path).map(|data| std::os::unix::fs::MetadataExt::ino(&data)).ok();
        let own = in_file(directory.join("libcublasLt.so.13"));
        id(&directory.join("libcublas.so.13")) == id(blas) && own.is_some() && own != version(open(blas))
    };
    let directories = DIRECTORIES.map(PathBuf::from);
    mapped("libcublas.so").iter().any(|blas| directories.iter().any(|directory| is_broken_in(blas, directory)))
}

/// What each of the two processes of an install does.
fn act(role: &str) -> ! {
    let (library, _, parts) = STACKS[env::var("STACK").unwrap().parse::<usize>().unwrap()];
    env::split_paths(&env::var_os("PRESENT").unwrap()).filter(|path| path.is_file()).for_each(|path| _ = open(path));
    if role == "crate" {
        // SAFETY: only mocks are found.
        println!("{}", unsafe { library.load() }.map_or_else(|error| error.to_string(), |_| "it works".to_owned()));
    } else if open(mocks::file_name(parts[0][0])).is_some() {
        // The machine's own SDK is hidden from the crate.
        let is_ours = |path: &PathBuf| path.starts_with(env::current_dir().unwrap());
        if parts.iter().all(|part| mapped(&mocks::file_name(part[0])).iter().all(is_ours)) {
            println!("it works{}", if has_broken_lock() { " with a broken lock" } else { "" });
        }
    }
    process::exit(0)
}

#[test]
fn the_crate_loads_whatever_dlopen_does_or_gives_a_listed_refusal() {
    if let Ok(role) = env::var("ORACLE_ROLE") {
        act(&role);
    }
    let root = fs::canonicalize(env::temp_dir()).unwrap().join(format!("gls oracle {}", process::id()));
    let (mut compared, mut refused, mut failures) = (0, 0, Vec::new());
    for seed in 0..INSTALLS {
        let random = &mut Random::new(seed);
        let stack = random.below(STACKS.len());
        let present = lay_out(random, &root, STACKS[stack].1, STACKS[stack].2);
        let on_path = pick(random, &[&["a"][..], &["a", "b"], &["b", "a"], &["c", "a", "b"]]);
        let run = |role| {
            let mut command = this_test_again();
            without_settings(&mut command).current_dir(&root).env("ORACLE_ROLE", role).env("STACK", stack.to_string());
            command.env("LD_LIBRARY_PATH", env::join_paths(on_path.iter().map(|name| root.join(name))).unwrap());
            command.env("PRESENT", env::join_paths(&present).unwrap()).outcome().unwrap().1
        };
        let oracle = run("dlopen");
        if oracle.contains("it works") {
            let ours = run("crate");
            let is_listed = oracle.contains("broken lock") && ours.contains("would mix") || ours.contains("truncated");
            compared += 1;
            match ours.contains("it works") {
                true => {}
                false if is_listed => refused += 1,
                false => failures.push(format!("seed {seed}, with {present:?} in the process:\n{ours}")),
            }
        }
        fs::remove_dir_all(&root).unwrap();
    }
    println!("dlopen works for {compared} of {INSTALLS} installs, and the crate gives a listed refusal for {refused}");
    assert!(failures.is_empty(), "{} installs are wrongly refused. The first is {}", failures.len(), failures[0]);
    assert!(compared > INSTALLS / 4 && refused < compared / 5);
}
