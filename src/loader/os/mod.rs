//! All calls into the system's loader, behind one interface.

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod mappings;
#[cfg_attr(all(target_os = "linux", target_pointer_width = "64"), path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(all(target_os = "linux", target_pointer_width = "64"), windows)), path = "unsupported.rs")]
mod native;

pub use native::*;

/// libloading's own text only says that a call failed.
#[cfg(any(all(target_os = "linux", target_pointer_width = "64"), windows))]
fn reason(error: libloading::Error) -> String {
    std::error::Error::source(&error).map_or_else(|| error.to_string(), |source| source.to_string())
}
