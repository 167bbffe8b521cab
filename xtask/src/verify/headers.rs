//! The compiler check of every release whose headers can be had, and of the check itself.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use gpu_linalg_bindgen::releases::{Axis, Release};
use testkit::root;

use super::Verifier;
use crate::oracle::{Bindings, Headers};
use crate::vendor;
use crate::work::{copy_crate, parallel, scratch};

/// A file under `src/generated/`, a text in it, what to put there, and the item to be caught.
const FAULTS: [(&str, &str, &str, &str); 8] = [
    ("cublaslt/enums.rs", "CUBLASLT_EPILOGUE_GELU = 32", "CUBLASLT_EPILOGUE_GELU = 33", "CUBLASLT_EPILOGUE_GELU"),
    ("cublaslt/enums.rs", "CUBLASLT_ORDER_ROW = 1,", "CUBLASLT_ORDER_ROW = 1 if any(),", "CUBLASLT_ORDER_ROW"),
    (
        "cublaslt/functions.rs",
        "SetCapacity(capacity: usize",
        "SetCapacity(capacity: u32",
        "cublasLtHeuristicsCacheSetCapacity",
    ),
    ("cublaslt/functions.rs", "OpenFile(logFile: *const", "OpenFile(logFile: *mut", "cublasLtLoggerOpenFile"),
    ("cublaslt/functions.rs", "fn cublasLtDestroy(", "#[cfg(any())] fn cublasLtDestroy(", "cublasLtDestroy"),
    (
        "cublaslt/types.rs",
        "state: cublasStatus_t, wavesCount: f32",
        "wavesCount: f32, state: cublasStatus_t",
        "cublasLtMatmulHeuristicResult_t",
    ),
    (
        "cublaslt/constants.rs",
        "pub const CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA",
        "const CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA",
        "CUBLASLT_NUMERICAL_IMPL_FLAGS_FMA",
    ),
    // An alias as a function of its own would link to the legacy API's symbol.
    (
        "cublas/helpers.rs",
        "pub use self::cublasDestroy_v2 as cublasDestroy;",
        "function! { fn cublasDestroy(h: cublasHandle_t) -> cublasStatus_t; }",
        "cublasDestroy",
    ),
];

impl Verifier {
    pub fn headers(&self) {
        let releases =
            self.config.axes.values().flat_map(|axis| axis.releases.iter().map(move |release| (axis, release)));
        let jobs: Vec<_> = releases.filter(|(_, release)| !release.headers.is_empty()).collect();
        parallel(&jobs, |worker, &(axis, release)| {
            self.report.check(&format!("headers of {} {}", axis.title, release.label), || {
                let includes = vendor::includes(&self.config, &self.fetcher, axis, release)?;
                let bindings = self.bindings(worker, root(), axis, release)?;
                if vendor::newest_of_each_major(axis).any(|newest| newest.label == release.label) {
                    bindings.check_same_when_loaded()?;
                }
                bindings.check(Headers { includes: &includes, are_pinned: true })
            });
        });
        self.report.check("the check of an installed SDK", || self.newest_rocm_as_sdk());
        self.report.check("the header check catches planted faults", || self.planted_faults());
    }

    /// The modules that this release has headers for, from the crate at `source`.
    pub(super) fn bindings(
        &self,
        worker: usize,
        source: &Path,
        axis: &Axis,
        release: &Release,
    ) -> Result<Bindings<'_>> {
        let modules = self.modules.iter().filter(|module| module.axis == axis.name && release.reads(&module.name));
        let mut versions = vec![axis.feature(release.version)];
        versions.extend(vendor::base(&self.config, axis)?.map(|(axis, release)| axis.feature(release.version)));
        Bindings::build(&scratch(&format!("oracle-{worker}"))?, source, &modules.collect::<Vec<_>>(), &versions)
    }

    fn planted_faults(&self) -> Result<String> {
        let copy = copy_crate("faulty-crate")?;
        for (file, right, wrong, _) in FAULTS {
            let path = copy.join("src/generated").join(file);
            let text = fs::read_to_string(&path)?;
            ensure!(text.contains(right), "{file} no longer has `{right}`");
            fs::write(path, text.replace(right, wrong))?;
        }

        let axis = &self.config.axes["cuda"];
        let release = &axis.releases[axis.index(&axis.default)?];
        let includes = vendor::includes(&self.config, &self.fetcher, axis, release)?;
        let caught =
            self.bindings(0, &copy, axis, release)?.compare(Headers { includes: &includes, are_pinned: true })?;
        let mut planted = FAULTS.map(|(file, .., name)| format!("{}::{name}", file.split('/').next().unwrap_or(file)));
        planted.sort();
        ensure!(caught.keys().eq(&planted), "planted {planted:#?}, but caught {caught:#?}");
        Ok(FAULTS.map(|(.., name)| name).join(", "))
    }
}
