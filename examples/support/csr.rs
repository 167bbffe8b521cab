//! A sparse matrix, both as compressed rows and whole.

use super::values;

pub const ROWS: usize = 120;
pub const COLUMNS: usize = 88;

pub struct Csr {
    /// Where each row starts in the other two, and where the last one ends.
    pub offsets: Vec<i32>,
    pub columns: Vec<i32>,
    pub values: Vec<f32>,
    /// Stored by columns.
    pub dense: Vec<f32>,
}

impl Csr {
    /// About a tenth of its elements are not zero.
    pub fn new() -> Self {
        let dense = values(ROWS * COLUMNS, 1).into_iter().map(|value| if value.abs() > 0.9 { value } else { 0.0 });
        Self::of(dense.collect(), ROWS)
    }

    pub fn of(dense: Vec<f32>, rows: usize) -> Self {
        let mut csr = Self { offsets: vec![0], columns: Vec::new(), values: Vec::new(), dense };
        for row in 0..rows {
            for column in (0..csr.dense.len() / rows).filter(|column| csr.dense[row + column * rows] != 0.0) {
                csr.columns.push(column as i32);
                csr.values.push(csr.dense[row + column * rows]);
            }
            csr.offsets.push(csr.values.len() as i32);
        }
        csr
    }
}
