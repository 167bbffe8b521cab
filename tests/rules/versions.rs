//! The rule that chooses a release.

use testkit::assert_mentions;

use crate::choose::{Choice, Inputs, Install, choose};
use crate::install::catalog::LIBRARIES;
use crate::install::releases::{CUDA, CUTENSOR, ROCM};
use crate::install::{Axis, Id, Partial};

#[derive(Clone, Debug, Default)]
struct Build {
    variable: Option<String>,
    features: Vec<u32>,
    detects: bool,
    links: bool,
    /// A library, by its position in the catalog, and its own version.
    install: Option<(usize, String)>,
}

impl Build {
    fn choose(&self, axis: &'static Axis) -> Result<Choice, String> {
        let libraries: Vec<_> = LIBRARIES.iter().filter(|spec| spec.history.axis.name == axis.name).collect();
        let inputs = Inputs {
            override_text: self.variable.clone(),
            features: self.features.clone(),
            detection: self.detects.then_some("detection"),
            is_linked: self.links,
            libraries: &libraries,
        };
        let install = |(library, version): &(usize, String)| Install {
            spec: &LIBRARIES[*library],
            version: Partial::parse(version).unwrap(),
            file: "some file".to_owned(),
        };
        choose(axis, &inputs, &|| self.install.as_ref().map(install))
    }

    fn label(&self, axis: &'static Axis) -> String {
        axis.label(self.choose(axis).unwrap().release).to_string()
    }
}

fn overridden(text: &str) -> Build {
    Build { variable: Some(text.to_owned()), ..Build::default() }
}

#[test]
fn the_defaults_never_change() {
    assert_eq!([&CUDA, &CUTENSOR, &ROCM].map(|axis| Build::default().label(axis)), ["13.0", "2.3", "7.2.4"]);
}

#[test]
fn an_override_has_three_spellings_and_falls_to_the_nearest_release() {
    for (axis, text, label, warns) in [
        (&CUDA, "12.8", "12.8", false),
        (&CUDA, "12.8.1", "12.8", false),
        (&CUDA, "12080", "12.8", false),
        (&CUDA, " 12.8\r", "12.8", false),
        (&CUDA, "12.7", "12.6", true),
        (&CUDA, "11.5", "11.2", true),
        (&CUDA, "11.0", "11.2", true),
        (&CUDA, "12.99", "12.9", true),
        (&CUTENSOR, "02003", "2.3", false),
        (&CUTENSOR, "2.1", "2.0", true),
        (&ROCM, "6.1.2", "6.1.5", true),
        (&ROCM, "7.2", "7.2.4", true),
        (&ROCM, "7.2.0", "7.2.1", true),
        (&ROCM, "07022", "7.2.2", false),
        (&ROCM, "6.9", "6.4.3", true),
    ] {
        let choice = overridden(text).choose(axis).unwrap();
        assert_eq!(
            (axis.label(choice.release).to_string().as_str(), !choice.warnings.is_empty()),
            (label, warns),
            "{text}"
        );
    }
}

#[test]
fn a_bad_override_lists_the_choices() {
    for text in
        ["12", "twelve", "12.", ".8", "12..8", "12.8.1.1", "v12.8", "12,8", "-12.8", "10.2", "99.0", "99999999999", " "]
    {
        let error = overridden(text).choose(&CUDA).err().unwrap_or_else(|| panic!("{text:?} was accepted"));
        assert_mentions(&error, &["GPU_LINALG_CUDA_VERSION", text, "11.2, 11.7, 11.8"]);
    }
}

#[test]
fn a_librarys_version_is_mapped_through_the_table() {
    for (axis, id, version, label) in [
        (&CUDA, Id::Cublaslt, "13.1.1.3", "13.0"),
        (&CUDA, Id::Cublas, "13.0.0", "13.0"),
        (&CUDA, Id::Cublas, "13.4.1", "13.2"),
        (&CUDA, Id::Cublas, "11.6.5", "11.2"),
        (&CUDA, Id::Cublas, "11.11.3", "11.8"),
        (&CUDA, Id::Cublas, "12", "12.0"),
        (&CUDA, Id::Cudart, "13.1.80", "13.1"),
        (&ROCM, Id::Hipblaslt, "0.10.60303", "6.3.3"),
        (&ROCM, Id::Rocblas, "5", "7.0.2"),
    ] {
        let build = Build { links: true, install: Some((id as usize, version.to_owned())), ..Build::default() };
        assert_eq!(build.label(axis), label, "{version}");
    }
    let unknown = Build { links: true, install: Some((Id::Cublas as usize, "10.2".to_owned())), ..Build::default() };
    assert_mentions(&unknown.choose(&CUDA).err().unwrap(), &["some file", "10.2", "no bindings"]);
}

#[test]
fn features_of_two_families_name_both_and_the_override() {
    let choice = Build { features: vec![12_080, 11_080], ..Build::default() }.choose(&CUDA).unwrap();
    assert_mentions(&choice.reason, &["cuda-11080", "cuda-12080", "GPU_LINALG_CUDA_VERSION"]);
    assert_mentions(&choice.warnings.concat(), &[&choice.reason]);
    assert!(Build { features: vec![12_000, 13_000], ..Build::default() }.choose(&CUDA).unwrap().warnings.is_empty());
}

#[test]
fn random_builds_follow_the_order_of_precedence() {
    let mut state = 0x2545_f491_4f6c_dd1d_u64;
    let mut below = |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    for _ in 0..5000 {
        let library = below(LIBRARIES.len());
        let history = LIBRARIES[library].history;
        let (axis, count) = (history.axis, history.versions.len());
        let variable = (below(4) == 0).then(|| below(count));
        let mut features: Vec<_> = (0..below(4)).map(|_| below(count)).collect();
        let installed = (below(2) == 0).then(|| history.versions[below(count)]);
        let mut build = Build {
            variable: variable.map(|release| {
                [axis.releases[release].to_string(), axis.number(release).to_string()][below(2)].clone()
            }),
            features: features.iter().map(|&release| axis.number(release)).collect(),
            detects: below(3) == 0,
            links: below(2) == 0,
            install: installed.map(|version| (library, version.to_string())),
        };

        let installed = installed.and_then(|version| history.versions.iter().rposition(|&known| known == version));
        features.extend(installed.filter(|_| build.detects));
        let expected = variable.or(features.iter().copied().max()).or(installed.filter(|_| build.links));
        let chosen = build.choose(axis).unwrap().release;
        assert_eq!(chosen, expected.unwrap_or(axis.default), "{build:?}");

        // Features are additive: one more never takes an item away from a dependent that named one.
        build.features.push(axis.number(below(count)));
        assert!(features.is_empty() || build.choose(axis).unwrap().release >= chosen, "{build:?}");
    }
}
