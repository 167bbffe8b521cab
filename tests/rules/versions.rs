//! The rule that chooses a release.

use testkit::{Random, assert_mentions};

use crate::catalog::descriptors::*;
use crate::catalog::{Axis, Identity, PartialVersion, Release, Spec};
use crate::choose::{Choice, Detected, Inputs, choose, runtime_major};

#[derive(Clone, Debug, Default)]
struct Build {
    variable: Option<String>,
    features: Vec<u32>,
    detects: bool,
    links: bool,
    /// A library's name and its own version.
    install: Option<(&'static str, String)>,
}

impl Build {
    fn choose(&self, axis: &'static Axis) -> Result<Choice, String> {
        let libraries: Vec<_> = LIBRARIES.iter().copied().filter(|spec| spec.axis == axis).collect();
        let inputs = Inputs {
            override_text: self.variable.clone(),
            features: self.features.clone(),
            detects: self.detects,
            is_linked: self.links,
            libraries: &libraries,
        };
        let install = |(library, version): &(&str, String)| Detected {
            spec: LIBRARIES.iter().find(|spec| spec.name == *library).unwrap(),
            identity: Identity { version: PartialVersion::parse(version), runtime: None },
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

fn linked_to(spec: &Spec, version: &str) -> Build {
    Build { links: true, install: Some((spec.name, version.to_owned())), ..Build::default() }
}

/// The axis with only these releases, so that its gaps stay when rows are added.
fn with_releases(axis: &'static Axis, releases: &[&str]) -> &'static Axis {
    let releases = Vec::from_iter(releases.iter().map(|text| PartialVersion::parse(text).unwrap().version));
    Box::leak(Box::new(Axis { releases: releases.leak(), default: Release(0), ..*axis }))
}

#[test]
fn an_install_or_a_feature_that_is_not_in_the_table_is_warned_of() {
    let warnings = |build: Build| build.choose(&CUDA_AXIS).unwrap().warnings.concat();
    assert_mentions(&warnings(linked_to(&CUBLAS, "13.99.0")), &["13.99.0", "not in the table: using CUDA 13."]);
    // There never was a CUDA 12.7, so no row will be added for it.
    assert_mentions(&warnings(linked_to(&CUBLAS, "12.7.5")), &["12.7.5", "not in the table: using CUDA 12.6"]);
    assert_mentions(
        &warnings(Build { features: vec![12_070], ..Build::default() }),
        &["cuda-12070", "using CUDA 12.6"],
    );
    assert_mentions(&warnings(Build { detects: true, ..Build::default() }), &["found no install of CUDA"]);
    for quiet in [linked_to(&CUBLAS, "12.8.4"), linked_to(&CUBLAS, "12"), Build { links: true, ..Build::default() }] {
        assert_eq!(warnings(quiet), "");
    }
}

#[test]
fn the_defaults_never_change() {
    assert_eq!(
        [&CUDA_AXIS, &CUTENSOR_AXIS, &CUSPARSELT_AXIS, &ROCM_AXIS].map(|axis| Build::default().label(axis)),
        ["13.0", "2.3", "0.8", "7.2.4"]
    );
}

#[test]
fn an_override_has_three_spellings_and_falls_to_the_nearest_release() {
    let cuda = with_releases(&CUDA_AXIS, &["11.2.2", "11.7.1", "12.6.3", "12.8.1", "12.9.1", "13.0.3"]);
    let cutensor = with_releases(&CUTENSOR_AXIS, &["2.0.2", "2.2.0", "2.3.1"]);
    let rocm = with_releases(&ROCM_AXIS, &["6.0.2", "6.1.5", "6.4.3", "7.2.1", "7.2.2", "7.2.4", "10.0.0"]);
    for (axis, text, label, warns) in [
        (cuda, "12.8", "12.8", false),
        (cuda, "12.8.1", "12.8", false),
        (cuda, "12080", "12.8", false),
        (cuda, " 12.8\r", "12.8", false),
        (cuda, "12.7", "12.6", true),
        (cuda, "11.5", "11.2", true),
        (cuda, "11.0", "11.2", true),
        (cuda, "12.99", "12.9", true),
        (cutensor, "02003", "2.3", false),
        (cutensor, "2.1", "2.0", true),
        (&CUSPARSELT_AXIS, "00009", "0.9", false),
        (&CUSPARSELT_AXIS, "0.10", "0.10", false),
        (rocm, "10000", "10.0.0", false),
        (rocm, "6.1.2", "6.1.5", true),
        (rocm, "7.2", "7.2.4", true),
        (rocm, "7.2.0", "7.2.1", true),
        (rocm, "07022", "7.2.2", false),
        (rocm, "6.9", "6.4.3", true),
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
        let error = overridden(text).choose(&CUDA_AXIS).err().unwrap_or_else(|| panic!("{text:?} was accepted"));
        assert_mentions(&error, &["GPU_LINALG_CUDA_VERSION", text, "11.7, 11.8, 12.0"]);
    }
}

#[test]
fn a_librarys_version_is_mapped_through_the_table() {
    for (spec, version, label) in [
        (&CUBLASLT, "13.1.1.3", "13.0"),
        (&CUBLAS, "13.0.0", "13.0"),
        (&CUBLAS, "13.4.1", "13.2"),
        (&CUBLAS, "12.7.5", "12.6"),
        (&CUBLAS, "11.11.3", "11.8"),
        (&CUBLAS, "12", "12.0"),
        (&CUDART, "13.1.80", "13.1"),
        (&HIPBLASLT, "0.10.60303", "6.3.3"),
        (&ROCBLAS, "5", "7.0.2"),
    ] {
        assert_eq!(linked_to(spec, version).label(spec.axis), label, "{version}");
    }
    let unknown = linked_to(&CUBLAS, "10.2");
    assert_mentions(&unknown.choose(&CUDA_AXIS).err().unwrap(), &["some file", "10.2", "no bindings"]);
}

#[test]
fn features_of_two_families_name_both_and_the_override() {
    let choice = Build { features: vec![12_080, 11_080], ..Build::default() }.choose(&CUDA_AXIS).unwrap();
    assert_mentions(&choice.reason, &["cuda-11080", "cuda-12080", "GPU_LINALG_CUDA_VERSION"]);
    assert_mentions(&choice.warnings.concat(), &[&choice.reason]);
    assert!(
        Build { features: vec![12_000, 13_000], ..Build::default() }.choose(&CUDA_AXIS).unwrap().warnings.is_empty()
    );
}

#[test]
fn random_builds_follow_the_order_of_precedence() {
    let mut random = Random::new(1);
    let mut below = |limit| random.below(limit);
    for _ in 0..5000 {
        let spec = LIBRARIES[below(LIBRARIES.len())];
        let (axis, count) = (spec.axis, spec.versions.len());
        let variable = (below(4) == 0).then(|| Release(below(count)));
        let mut features: Vec<_> = (0..below(4)).map(|_| Release(below(count))).collect();
        let installed = (below(2) == 0).then(|| spec.versions[Release(below(count))]);
        let mut build = Build {
            variable: variable.map(|release| {
                [axis.releases[release].to_string(), format!("{:05}", axis.number(release))][below(2)].clone()
            }),
            features: features.iter().map(|&release| axis.number(release)).collect(),
            detects: below(3) == 0,
            links: below(2) == 0,
            install: installed.map(|version| (spec.name, version.to_string())),
        };

        let installed = installed.and_then(|version| axis.all().rfind(|&release| spec.versions[release] == version));
        features.extend(installed.filter(|_| build.detects));
        let expected = variable.or(features.iter().copied().max()).or(installed.filter(|_| build.links));
        let chosen = build.choose(axis).unwrap().release;
        assert_eq!(chosen, expected.unwrap_or(axis.default), "{build:?}");

        // Features are additive: one more never takes an item away from a dependent that named one.
        build.features.push(axis.number(Release(below(count))));
        assert!(features.is_empty() || build.choose(axis).unwrap().release >= chosen, "{build:?}");
    }
}

#[test]
fn the_runtime_is_that_of_the_toolkits_own_choice_or_else_of_its_default() {
    let choices = [overridden("6.4").choose(&ROCM_AXIS).unwrap(), overridden("11.8").choose(&CUDA_AXIS).unwrap()];
    assert_eq!([&choices[..], &choices[..1]].map(|made| runtime_major(&CUDA_TOOLKIT, made)), [11, 13]);
}
