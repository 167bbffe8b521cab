//! Variadic functions, which stable Rust can call but not define.

use core::ops::Deref;

/// A variadic C function. It derefs to the function pointer, so call it like any other function.
///
/// With `dynamic-loading`, the first deref loads the library, and panics if that fails. A deref cannot
/// be `unsafe`, but it trusts the files that it finds just as a call does.
pub struct Variadic<F: 'static>(pub(crate) fn() -> &'static F);

impl<F> Deref for Variadic<F> {
    type Target = F;

    #[inline]
    fn deref(&self) -> &F {
        self.0()
    }
}
