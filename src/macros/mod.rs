//! What the generated code expands through.

#[macro_use]
pub(crate) mod types;

#[cfg(not(feature = "dynamic-loading"))]
#[macro_use]
mod linked;
#[cfg(feature = "dynamic-loading")]
#[macro_use]
mod loaded;

/// A function that the vendor's header defines inline, over an exported one.
macro_rules! inline_function {
    ($(#[$attribute:meta])* fn $name:ident($($parameter:ident: $ty:ty),*) -> $result:ty { $call:expr }) => {
        $(#[$attribute])*
        #[inline]
        pub unsafe extern "C-unwind" fn $name($($parameter: $ty),*) -> $result {
            use crate::macros::pointee_size;
            // SAFETY: the caller keeps the contract, which is that of the function called.
            unsafe { $call }
        }
    };
}

/// C's `sizeof(*pointer)`.
pub(crate) const fn pointee_size<T>(_: *mut T) -> usize {
    size_of::<T>()
}
