//! A library's status code as a Rust error.

use core::fmt;

/// A status other than success, from `status.result()`.
///
/// Each module names it for its own status type, as `CublasError` does. Printing it loads no
/// library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Error<S>(pub S);

impl<S: fmt::Debug> fmt::Display for Error<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the call failed with status {:?}", self.0)
    }
}

impl<S: fmt::Debug> core::error::Error for Error<S> {}
