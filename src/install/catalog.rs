//! The libraries and their file names.

use std::fmt;

use super::parts::parts;
use super::releases::*;
use super::{History, Partial};

/// Each comes before the libraries that it depends on, which is the order to link them in.
#[derive(Clone, Copy, PartialEq)]
pub enum Id {
    Cutensor,
    Cublas,
    Cublaslt,
    Cudart,
    Hipblaslt,
    Rocblas,
    Hip,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Os {
    Linux,
    Windows,
}

/// Its lists have colons between their entries.
pub struct Spec {
    pub id: Id,
    /// The feature and the module.
    pub name: &'static str,
    pub title: &'static str,
    /// Names the one file or directory to use.
    pub variable: &'static str,
    /// What the linker calls it.
    pub stem: &'static str,
    /// The start of each name that its DLL can have. One that ends in `_` takes the major.
    pub dlls: &'static str,
    /// The packages that hold it in a `site-packages`.
    pub wheels: &'static str,
    /// The library that a process has one major of, for this one and its siblings.
    pub runtime: Id,
    pub history: &'static History,
}

const CUBLAS_WHEELS: &str = "nvidia/cu1*:nvidia/cublas";
const ROCM_BLAS_WHEELS: &str = "_rocm_sdk_libraries*";

pub static LIBRARIES: [Spec; 7] = [
    Spec {
        id: Id::Cutensor,
        name: "cutensor",
        title: "cuTENSOR",
        variable: "GPU_LINALG_CUTENSOR_PATH",
        stem: "cutensor",
        dlls: "cutensor",
        wheels: "cutensor",
        runtime: Id::Cutensor,
        history: &CUTENSOR_HISTORY,
    },
    Spec {
        id: Id::Cublas,
        name: "cublas",
        title: "cuBLAS",
        variable: "GPU_LINALG_CUBLAS_PATH",
        stem: "cublas",
        dlls: "cublas64_",
        wheels: CUBLAS_WHEELS,
        runtime: Id::Cudart,
        history: &CUBLAS_HISTORY,
    },
    Spec {
        id: Id::Cublaslt,
        name: "cublaslt",
        title: "cuBLASLt",
        variable: "GPU_LINALG_CUBLASLT_PATH",
        stem: "cublasLt",
        dlls: "cublasLt64_",
        wheels: CUBLAS_WHEELS,
        runtime: Id::Cudart,
        history: &CUBLAS_HISTORY,
    },
    Spec {
        id: Id::Cudart,
        name: "cudart",
        title: "the CUDA runtime",
        variable: "GPU_LINALG_CUDART_PATH",
        stem: "cudart",
        dlls: "cudart64_",
        wheels: "nvidia/cu1*:nvidia/cuda_runtime",
        runtime: Id::Cudart,
        history: &CUDART_HISTORY,
    },
    Spec {
        id: Id::Hipblaslt,
        name: "hipblaslt",
        title: "hipBLASLt",
        variable: "GPU_LINALG_HIPBLASLT_PATH",
        stem: "hipblaslt",
        dlls: "hipblaslt:libhipblaslt",
        wheels: ROCM_BLAS_WHEELS,
        runtime: Id::Hip,
        history: &HIPBLASLT_HISTORY,
    },
    Spec {
        id: Id::Rocblas,
        name: "rocblas",
        title: "rocBLAS",
        variable: "GPU_LINALG_ROCBLAS_PATH",
        stem: "rocblas",
        dlls: "rocblas",
        wheels: ROCM_BLAS_WHEELS,
        runtime: Id::Hip,
        history: &ROCBLAS_HISTORY,
    },
    Spec {
        id: Id::Hip,
        name: "hip",
        title: "the HIP runtime",
        variable: "GPU_LINALG_HIP_PATH",
        stem: "amdhip64",
        dlls: "amdhip64_",
        wheels: "_rocm_sdk_core",
        runtime: Id::Hip,
        history: &HIP_HISTORY,
    },
];

/// How the names of the vendors' own libraries start, after any `lib`. A driver's are not here.
const VENDOR_STEMS: &str = "cublas:cudart:cutensor:nvJitLink:nvrtc:amdhip:amd_comgr:hip:hsa:roc:origami";

/// Whether a dependency of this name must come from the install of the library that needs it.
pub fn is_vendor_library(file_name: &str) -> bool {
    let name = file_name.strip_prefix("lib").unwrap_or(file_name);
    parts(VENDOR_STEMS).any(|stem| name.starts_with(stem))
}

impl Id {
    pub fn spec(self) -> &'static Spec {
        &LIBRARIES[self as usize]
    }
}

impl Spec {
    pub fn is_amd(&self) -> bool {
        self.runtime == Id::Hip
    }

    /// The library that a shared library of this name is.
    #[inline(never)]
    pub fn of_file(os: Os, file_name: &str) -> Option<&'static Self> {
        LIBRARIES.iter().find(|spec| spec.recognise(os, file_name).is_some())
    }

    /// The names under which programs ask for this major: its soname, or its DLL's names, with colons
    /// between them.
    pub fn file_names(&self, os: Os, major: u32) -> FileNames<'_> {
        FileNames { spec: self, os, major }
    }

    /// Whether a shared library of this name is this one, and if so what the name tells of its
    /// version.
    #[inline]
    pub fn recognise(&self, os: Os, file_name: &str) -> Option<Option<Partial>> {
        if os == Os::Linux { self.recognise_soname(file_name) } else { self.recognise_dll(file_name) }
    }

    #[inline(never)]
    fn recognise_soname(&self, file_name: &str) -> Option<Option<Partial>> {
        match file_name.strip_prefix("lib")?.strip_prefix(self.stem)?.strip_prefix(".so")? {
            "" => Some(None),
            ".11.0" if self.id == Id::Cudart => Some(Some(Partial::major(11))),
            rest => Partial::parse(rest.strip_prefix(".")?).map(Some),
        }
    }

    fn recognise_dll(&self, file_name: &str) -> Option<Option<Partial>> {
        let version = parts(self.dlls).find_map(|dll| {
            let (start, rest) = file_name.split_at_checked(dll.len())?;
            let (version, extension) = rest.split_at_checked(rest.len().checked_sub(4)?)?;
            let matches = start.eq_ignore_ascii_case(dll) && extension.eq_ignore_ascii_case(".dll");
            (matches && version.is_empty() != dll.ends_with('_')).then_some(version)
        })?;
        match version {
            "" => Some(None),
            "110" if self.id == Id::Cudart => Some(Some(Partial::major(11))),
            _ => Partial::parse(version).map(Some),
        }
    }
}

pub struct FileNames<'a> {
    spec: &'a Spec,
    os: Os,
    major: u32,
}

impl fmt::Display for FileNames<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { spec, os, major } = *self;
        // The runtime of all of CUDA 11 calls itself 11.0.
        let has_minor = spec.id == Id::Cudart && major == 11;
        match os {
            Os::Linux => write!(f, "lib{}.so.{major}{}", spec.stem, if has_minor { ".0" } else { "" }),
            Os::Windows if spec.dlls.ends_with('_') => {
                write!(f, "{}{major}{}.dll", spec.dlls, if has_minor { "0" } else { "" })
            }
            Os::Windows => parts(spec.dlls).try_for_each(|dll| write!(f, "{dll}.dll:")),
        }
    }
}
