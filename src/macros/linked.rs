//! Symbols that the linker resolves.

macro_rules! function {
    ($(#[$attribute:meta])* fn $($signature:tt)*) => {
        unsafe extern "C-unwind" {
            $(#[$attribute])*
            pub fn $($signature)*
        }
    };
}

/// A static, as when loading, so that the item is of one kind in every mode.
macro_rules! variadic {
    ($(#[$attribute:meta])* fn $name:ident($($parameter:ident: $ty:ty,)* ...) -> $result:ty;) => {
        $(#[$attribute])*
        pub static $name: crate::Variadic<unsafe extern "C-unwind" fn($($parameter: $ty,)* ...) -> $result> = {
            unsafe extern "C-unwind" {
                fn $name($($parameter: $ty,)* ...) -> $result;
            }
            crate::Variadic(|| &($name as _))
        };
    };
}

macro_rules! data {
    ($(#[$attribute:meta])* static $name:ident: $ty:ty, from $library:literal;) => {
        $(#[$attribute])*
        #[inline]
        pub unsafe extern "C-unwind" fn $name() -> $ty {
            // Only this attribute makes MSVC read the variable through the import table.
            #[cfg_attr(target_env = "msvc", link(name = $library))]
            unsafe extern "C" {
                static $name: $ty;
            }
            // SAFETY: the library sets the variable before any Rust code runs, and never again.
            unsafe { $name }
        }
    };
}

/// What each library's module has beside its bindings.
macro_rules! library {
    ($id:ident, $module:ident, $is_present:ident, $get:ident) => {
        /// Whether the library is there: always, since it is linked.
        ///
        /// # Safety
        ///
        /// None here. With `dynamic-loading` this function loads the library.
        #[inline]
        pub unsafe fn $is_present() -> bool {
            true
        }
    };
}
