//! What the generated code expands through.

#[macro_use]
pub(crate) mod interop;
#[macro_use]
mod keys;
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

/// A function that fills a struct which differs between two majors, and that works with the library of either.
macro_rules! bridged {
    (
        $(#[$attribute:meta])*
        fn $name:ident($ours:ident: *mut $record:ident, $subject:ident: $ty:ty) -> $result:ty; $arity:ident at $index:literal
    ) => {
        $(#[$attribute])*
        #[inline]
        pub unsafe extern "C-unwind" fn $name($ours: *mut $record, $subject: $ty) -> $result {
            function! {
                #[cfg_attr(not(feature = "dynamic-loading"), link_name = env!(concat!("GPU_LINALG_SYMBOL_", stringify!($name))))]
                fn in_library(record: *mut c_void, subject: $ty) -> $result; $arity at $index
            }
            // SAFETY: the library gets its own form of the struct, for which zeroes are valid, or a null to refuse.
            unsafe {
                if !is_bridged!($name) || $ours.is_null() {
                    return in_library($ours.cast(), $subject);
                }
                let mut theirs: __other_major::$record = core::mem::zeroed();
                let status = in_library((&raw mut theirs).cast(), $subject);
                if status.result().is_ok() {
                    $ours.write(theirs.convert($subject));
                }
                status
            }
        }
    };
}

/// C's `sizeof(*pointer)`.
pub(crate) const fn pointee_size<T>(_: *mut T) -> usize {
    size_of::<T>()
}

/// Keeps the first piece of code if the libraries are loaded at run time, and the second if they are linked.
///
/// Each piece is a list of items or one expression, and `else` is optional. A library crate needs this
/// because the application decides on `dynamic-loading`.
///
/// ```
/// let count = gpu_linalg_sys::if_loading! { { Some(gpu_linalg_sys::libraries().count()) } else { None::<usize> } };
/// assert_eq!(count.is_some(), cfg!(feature = "dynamic-loading"));
/// ```
#[macro_export]
macro_rules! if_loading {
    ({ $($loading:tt)* } $(else { $($linking:tt)* })?) => {
        $crate::__by_mode! { { $($loading)* } { $($($linking)*)? } }
    };
}
