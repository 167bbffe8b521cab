//! Symbols that are looked up on first use. Each has one [`Slot`](crate::loader::Slot).

macro_rules! function {
    ($(#[$attribute:meta])* fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)?;) => {
        $(#[$attribute])*
        #[inline]
        pub unsafe extern "C-unwind" fn $name($($parameter: $ty),*) $(-> $result)? {
            static SLOT: crate::loader::Slot = crate::loader::Slot::EMPTY;
            type Pointer = unsafe extern "C-unwind" fn($($ty),*) $(-> $result)?;
            // Inline, so that it is only compiled for the functions that a program uses.
            #[inline]
            unsafe extern "C-unwind" fn first_call($($parameter: $ty),*) $(-> $result)? {
                // SAFETY: as below.
                unsafe { core::mem::transmute::<*mut c_void, Pointer>(SLOT.resolve(&LIBRARY, stringify!($name)))($($parameter),*) }
            }
            // SAFETY: the symbol has this signature, and the caller keeps its contract.
            unsafe { core::mem::transmute::<*mut c_void, Pointer>(SLOT.or(first_call as _))($($parameter),*) }
        }
    };
}

macro_rules! variadic {
    ($(#[$attribute:meta])* fn $name:ident($($parameter:ident: $ty:ty,)* ...) -> $result:ty;) => {
        $(#[$attribute])*
        pub static $name: crate::Variadic<unsafe extern "C-unwind" fn($($parameter: $ty,)* ...) -> $result> = {
            static SLOT: crate::loader::Slot = crate::loader::Slot::EMPTY;
            // SAFETY: the symbol has this signature.
            crate::Variadic(|| unsafe { SLOT.function(&LIBRARY, stringify!($name)) })
        };
    };
}

macro_rules! data {
    ($(#[$attribute:meta])* static $name:ident: $ty:ty, from $library:literal;) => {
        $(#[$attribute])*
        #[inline]
        pub unsafe extern "C-unwind" fn $name() -> $ty {
            static SLOT: crate::loader::Slot = crate::loader::Slot::EMPTY;
            // SAFETY: the symbol is a variable of this type, which nothing changes after loading.
            unsafe { *SLOT.get(&LIBRARY, stringify!($name)).cast::<$ty>() }
        }
    };
}

/// What each library's module has beside its bindings.
macro_rules! library {
    ($id:ident, $module:ident, $is_present:ident, $get:ident) => {
        /// The library behind this module's functions.
        pub static LIBRARY: crate::Library = crate::Library { id: crate::install::Id::$id };

        /// Whether the library is loaded or can be. [`LIBRARY`]`.load()` also says why not.
        ///
        /// # Safety
        ///
        /// As for [`Library::load`](crate::Library::load).
        #[inline]
        pub unsafe fn $is_present() -> bool {
            // SAFETY: the caller's contract is the same.
            unsafe { LIBRARY.load() }.is_ok()
        }

        /// The loaded library. Panics with the text of the [`LoadError`](crate::LoadError).
        ///
        /// # Safety
        ///
        /// As for [`Library::load`](crate::Library::load).
        #[inline]
        pub unsafe fn $get() -> &'static crate::Loaded {
            // SAFETY: the caller's contract is the same.
            unsafe { LIBRARY.load_or_panic() }
        }

        /// The name of each function and variable that the chosen release declares for this module,
        /// to look up with [`Loaded::symbol`](crate::Loaded::symbol).
        #[inline]
        pub fn symbols() -> impl Iterator<Item = &'static str> {
            crate::generated::$module::SYMBOLS.iter().flat_map(|names| names.split_ascii_whitespace())
        }
    };
}
