//! The operating system's loader, behind one interface.

#[cfg_attr(all(target_os = "linux", target_pointer_width = "64"), path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(all(target_os = "linux", target_pointer_width = "64"), windows)), path = "unsupported.rs")]
mod native;

pub use native::*;

pub const SUPPORTED: bool = cfg!(any(all(target_os = "linux", target_pointer_width = "64"), windows));

/// libloading's own text only says that a call failed.
#[cfg(any(all(target_os = "linux", target_pointer_width = "64"), windows))]
fn reason<'a>(arena: &'a super::arena::Arena, error: &libloading::Error) -> &'a str {
    std::error::Error::source(error).map_or("it cannot be opened", |source| super::arena::text!(arena, "{source}"))
}
