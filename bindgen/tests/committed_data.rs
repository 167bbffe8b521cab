//! The committed API data and what is generated from it. No libclang and no network are needed.

use std::fs;
use std::path::Path;

use gpu_linalg_bindgen::api::{Kind, Readings};
use gpu_linalg_bindgen::config::Config;
use gpu_linalg_bindgen::merge::Model;
use gpu_linalg_bindgen::{conflicts, generate, output};
use tempfile::TempDir;
use testkit::{assert_mentions, root};

/// A copy of the generator's input, with the first `from` in `file` replaced.
fn changed(file: &str, from: &str, to: &str) -> TempDir {
    let copy = TempDir::new().unwrap();
    for path in output::files_under(&root().join("bindgen")).unwrap().iter().chain([&root().join("Cargo.toml")]) {
        let target = copy.path().join(path.strip_prefix(root()).unwrap());
        fs::create_dir_all(target.parent().unwrap()).unwrap();
        fs::copy(path, target).unwrap();
    }
    let path = copy.path().join("bindgen").join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(from), "{file} has no {from:?}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
    copy
}

#[test]
fn the_generated_files_are_up_to_date() {
    let stale = output::stale(root(), &generate(&Config::load(root()).unwrap()).unwrap()).unwrap();
    assert!(stale.is_empty(), "run `cargo xtask generate`: {stale:?} differ");
}

#[test]
fn a_change_of_data_makes_its_output_stale() {
    let copy = changed("api/cutensor.txt", "cutensorAlgo_t = -6", "cutensorAlgo_t = -7");
    let stale = output::stale(root(), &generate(&Config::load(copy.path()).unwrap()).unwrap()).unwrap();
    assert_eq!(stale, [Path::new("src/generated/cutensor/enums.rs")]);
}

#[test]
fn the_api_data_is_in_the_form_that_update_writes() {
    let config = Config::load(root()).unwrap();
    for unit in config.units.values() {
        let text = fs::read_to_string(root().join(Readings::path(unit))).unwrap();
        assert!(Readings::parse(&text).unwrap().to_text().unwrap() == text, "{}", unit.name);
    }
}

#[test]
fn no_abi_family_has_a_conflict() {
    let config = Config::load(root()).unwrap();
    let model = Model::load(&config).unwrap();
    let mut across_families = String::new();
    for (name, merged) in &model.0 {
        for (old, new) in (0..merged.apis.len()).flat_map(|new| (0..new).map(move |old| (old, new))) {
            let found = conflicts::between(&model, merged, old, new);
            let [old_label, new_label] = [old, new].map(|index| &merged.axis.releases[index].label);
            // The runtimes' modules leave out what conflicts across majors.
            let may_conflict = !merged.same_family(old, new) && merged.unit.library != "cudart";
            assert!(may_conflict || found.is_empty(), "{name} {old_label} and {new_label}: {found:#?}");
            across_families += &found.concat();
        }
    }
    // These are why the families are apart.
    let reasons = [
        "cublasLtMatmulPreferenceAttributes_t 13 ",
        "hipblasLtMatmulDescAttributes_t 102 ",
        "hipblasLtPointerMode_t 1 ",
    ];
    assert_mentions(&across_families, &reasons);
}

#[test]
fn every_attribute_has_a_type() {
    let config = Config::load(root()).unwrap();
    for merged in Model::load(&config).unwrap().0.values() {
        assert_eq!(merged.untyped_attributes(), [""; 0], "in bindgen/libraries/{}.toml", merged.unit.name);
    }
}

#[test]
fn releases_without_headers_have_the_known_numbers_of_functions() {
    let config = Config::load(root()).unwrap();
    let model = Model::load(&config).unwrap();
    let counts = |name: &str| {
        let apis = model.0[name].apis.iter().take(8);
        apis.map(|api| api.keys().filter(|key| key.0 == Kind::Function).count()).collect::<Vec<_>>()
    };
    assert_eq!(counts("rocblas"), [639, 828, 1078, 1216, 1216, 1212, 1212, 1213]);
    assert_eq!(counts("hipblaslt"), [26, 27, 28, 28, 28, 27, 40, 40]);
}

#[test]
fn a_mistake_in_the_input_is_an_error_that_names_it() {
    for (file, from, to, parts) in [
        ("releases.toml", "\"12.0.1\"", "\"12.x\"", ["releases.toml", "12.x"]),
        ("releases.toml", "\"12.0.1\"", "\"12.9.9\"", ["releases.toml", "oldest first"]),
        ("releases.toml", "\"12.6.3\"", "\"12.7.0\"", ["cublas", "cargo xtask update"]),
        ("releases.toml", "headers = [\"apt", "header = [\"apt", ["releases.toml", "header"]),
        (
            "libraries/cublaslt.toml",
            "= \"cublasLtOrder_t\"",
            "= \"cublasLtOrdre_t\"",
            ["LAYOUT_ORDER", "cublasLtOrdre_t"],
        ),
        ("libraries/cublaslt.toml", "\"cuda_types\"", "\"cuda_typos\"", ["cublaslt.toml", "cuda_typos"]),
        (
            "libraries/cublas_types.toml",
            "\"cublasMath_t\"",
            "\"cublasMaths_t\"",
            ["cublas_types.toml", "cublasMaths_t"],
        ),
        (
            "releases.toml",
            "~exp2\"] },\n]",
            "~exp2\"] },\n{ version = \"7.2.5\", libraries = { rocblas = \"5.2\", hipblaslt = \"1.2\", hip = \"7.2\" } }]",
            ["history/", "7.2.5"],
        ),
        ("api/hip.txt", " fn hipFree ", " function hipFree ", ["hip.txt", "`function`"]),
        ("history/rocblas.txt", "6.0.2", "6.0.9", ["rocblas.txt", "6.0.9"]),
    ] {
        let copy = changed(file, from, to);
        let error = Config::load(copy.path()).and_then(|config| generate(&config)).unwrap_err();
        assert_mentions(&format!("{error:#}"), &parts);
    }
}

#[test]
fn a_write_that_fails_leaves_the_old_files_whole() {
    let directory = TempDir::new().unwrap();
    let files = |entries: &[(&str, &str)]| entries.iter().map(|&(path, text)| (path.into(), text.to_owned())).collect();
    let old = files(&[("src/generated/a.rs", "old"), ("src/generated/b.rs", "old")]);
    output::write(directory.path(), &old).unwrap();
    output::write(directory.path(), &files(&[("src/generated/a.rs", "new"), ("src/generated/b.rs/c.rs", "new")]))
        .unwrap_err();
    assert!(output::stale(directory.path(), &old).unwrap().is_empty());
}
