//! A library's status code as a Rust error.

use core::fmt;

/// What a library's functions return. It is for code that serves several libraries: each status type has `result()`
/// without it too.
///
/// ```
/// use gpu_linalg_sys::Status;
///
/// fn check(call: &str, status: impl Status) -> Result<(), String> {
///     status.result().map_err(|error| format!("{call}: {error}"))
/// }
/// ```
///
/// Every status of this crate is also `Into<u32>`. Add that bound to get the library's own number:
///
/// ```
/// use gpu_linalg_sys::Status;
///
/// fn failure(status: impl Status + Into<u32>) -> Option<u32> {
///     status.result().is_err().then(|| status.into())
/// }
/// ```
///
/// A status of your own has no number until you give it one:
///
/// ```compile_fail,E0277
/// # use gpu_linalg_sys::{Error, Status};
/// # fn failure(_: impl Status + Into<u32>) {}
/// #[derive(Clone, Copy, Debug, PartialEq, Eq)]
/// struct Done;
///
/// impl Status for Done {
///     fn result(self) -> Result<(), Error<Self>> {
///         Ok(())
///     }
/// }
///
/// failure(Done);
/// ```
pub trait Status: Copy + Eq + fmt::Debug + Send + Sync + 'static {
    /// `Ok` for success, and any other status as an error.
    fn result(self) -> Result<(), Error<Self>>;
}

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
