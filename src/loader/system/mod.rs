//! The operating system's loader, behind one interface.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "unsupported.rs")]
mod native;

pub use native::*;

pub const SUPPORTED: bool = cfg!(any(target_os = "linux", windows));

/// libloading's own text only says that a call failed.
#[cfg(any(target_os = "linux", windows))]
fn reason(error: &libloading::Error) -> String {
    std::error::Error::source(error).map_or("it cannot be opened".to_owned(), ToString::to_string)
}
