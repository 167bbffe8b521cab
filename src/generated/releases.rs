// Written by `cargo xtask generate` from bindgen/. Do not edit.

use super::{Axis, History, Version};

pub const CUDA: Axis = Axis {
    name: "cuda",
    title: "CUDA",
    variable: "GPU_LINALG_CUDA_VERSION",
    weights: [1000, 10, 0],
    default: 12,
    releases: &[
        Version::new(11, 2, 2),
        Version::new(11, 7, 1),
        Version::new(11, 8, 0),
        Version::new(12, 0, 1),
        Version::new(12, 1, 1),
        Version::new(12, 2, 2),
        Version::new(12, 3, 2),
        Version::new(12, 4, 1),
        Version::new(12, 5, 1),
        Version::new(12, 6, 3),
        Version::new(12, 8, 2),
        Version::new(12, 9, 2),
        Version::new(13, 0, 3),
        Version::new(13, 1, 2),
        Version::new(13, 2, 2),
        Version::new(13, 3, 1),
        Version::new(13, 4, 3),
        Version::new(13, 5, 1),
    ],
};

pub const CUBLAS_HISTORY: History = History {
    axis: &CUDA,
    versions: &[
        Version::new(11, 4, 1),
        Version::new(11, 10, 3),
        Version::new(11, 11, 3),
        Version::new(12, 0, 2),
        Version::new(12, 1, 3),
        Version::new(12, 2, 5),
        Version::new(12, 3, 4),
        Version::new(12, 4, 5),
        Version::new(12, 5, 2),
        Version::new(12, 6, 4),
        Version::new(12, 8, 5),
        Version::new(12, 9, 2),
        Version::new(13, 1, 1),
        Version::new(13, 2, 2),
        Version::new(13, 4, 1),
        Version::new(13, 6, 0),
        Version::new(13, 8, 0),
        Version::new(13, 11, 0),
    ],
    families: &[
        Version::new(11, 0, 0),
        Version::new(12, 0, 0),
    ],
};

pub const CUDART_HISTORY: History = History {
    axis: &CUDA,
    versions: &[
        Version::new(11, 2, 152),
        Version::new(11, 7, 99),
        Version::new(11, 8, 89),
        Version::new(12, 0, 146),
        Version::new(12, 1, 105),
        Version::new(12, 2, 140),
        Version::new(12, 3, 101),
        Version::new(12, 4, 127),
        Version::new(12, 5, 39),
        Version::new(12, 6, 77),
        Version::new(12, 8, 90),
        Version::new(12, 9, 79),
        Version::new(13, 0, 96),
        Version::new(13, 1, 80),
        Version::new(13, 2, 86),
        Version::new(13, 3, 29),
        Version::new(13, 4, 92),
        Version::new(13, 5, 76),
    ],
    families: &[
        Version::new(11, 0, 0),
        Version::new(12, 0, 0),
    ],
};

pub const CUTENSOR: Axis = Axis {
    name: "cutensor",
    title: "cuTENSOR",
    variable: "GPU_LINALG_CUTENSOR_VERSION",
    weights: [1000, 1, 0],
    default: 2,
    releases: &[
        Version::new(2, 0, 2),
        Version::new(2, 2, 0),
        Version::new(2, 3, 1),
        Version::new(2, 4, 1),
        Version::new(2, 5, 0),
        Version::new(2, 6, 0),
        Version::new(2, 7, 0),
        Version::new(2, 8, 1),
        Version::new(2, 9, 0),
    ],
};

pub const CUTENSOR_HISTORY: History = History {
    axis: &CUTENSOR,
    versions: &[
        Version::new(2, 0, 2),
        Version::new(2, 2, 0),
        Version::new(2, 3, 1),
        Version::new(2, 4, 1),
        Version::new(2, 5, 0),
        Version::new(2, 6, 0),
        Version::new(2, 7, 0),
        Version::new(2, 8, 1),
        Version::new(2, 9, 0),
    ],
    families: &[
        Version::new(2, 0, 0),
    ],
};

pub const ROCM: Axis = Axis {
    name: "rocm",
    title: "ROCm",
    variable: "GPU_LINALG_ROCM_VERSION",
    weights: [1000, 10, 1],
    default: 10,
    releases: &[
        Version::new(6, 0, 2),
        Version::new(6, 1, 5),
        Version::new(6, 2, 4),
        Version::new(6, 3, 3),
        Version::new(6, 4, 3),
        Version::new(7, 0, 2),
        Version::new(7, 1, 1),
        Version::new(7, 2, 1),
        Version::new(7, 2, 2),
        Version::new(7, 2, 3),
        Version::new(7, 2, 4),
    ],
};

pub const HIP_HISTORY: History = History {
    axis: &ROCM,
    versions: &[
        Version::new(6, 0, 0),
        Version::new(6, 1, 0),
        Version::new(6, 2, 0),
        Version::new(6, 3, 0),
        Version::new(6, 4, 0),
        Version::new(7, 0, 0),
        Version::new(7, 1, 0),
        Version::new(7, 2, 0),
        Version::new(7, 2, 0),
        Version::new(7, 2, 0),
        Version::new(7, 2, 0),
    ],
    families: &[
        Version::new(6, 0, 0),
    ],
};

pub const HIPBLASLT_HISTORY: History = History {
    axis: &ROCM,
    versions: &[
        Version::new(0, 6, 0),
        Version::new(0, 7, 0),
        Version::new(0, 8, 0),
        Version::new(0, 10, 0),
        Version::new(0, 12, 1),
        Version::new(1, 0, 0),
        Version::new(1, 1, 0),
        Version::new(1, 2, 2),
        Version::new(1, 2, 2),
        Version::new(1, 2, 2),
        Version::new(1, 2, 2),
    ],
    families: &[
        Version::new(0, 6, 0),
        Version::new(0, 7, 0),
        Version::new(1, 0, 0),
    ],
};

pub const ROCBLAS_HISTORY: History = History {
    axis: &ROCM,
    versions: &[
        Version::new(4, 0, 0),
        Version::new(4, 1, 2),
        Version::new(4, 2, 4),
        Version::new(4, 3, 0),
        Version::new(4, 4, 1),
        Version::new(5, 0, 2),
        Version::new(5, 1, 1),
        Version::new(5, 2, 0),
        Version::new(5, 2, 0),
        Version::new(5, 2, 0),
        Version::new(5, 2, 0),
    ],
    families: &[
        Version::new(4, 0, 0),
    ],
};
