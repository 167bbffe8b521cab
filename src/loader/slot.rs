//! The address of one symbol, looked up on first use.

use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

use super::Library;
use super::error::missing_symbol;

/// It is null until it is written, once. Each module has a table of them.
pub struct Slot(pub AtomicPtr<c_void>);

/// A position in that table, as a type.
pub struct At<const INDEX: usize>;

impl Slot {
    pub const fn empty() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    /// The symbol's address. Panics if the library or the symbol is missing.
    ///
    /// # Safety
    ///
    /// As for [`Library::load`].
    pub unsafe fn get(&self, library: &Library, symbol: &'static str) -> *mut c_void {
        if self.0.load(Acquire).is_null() {
            // SAFETY: the caller's contract is the same.
            let loaded = unsafe { library.load_or_panic() };
            let Some(address) = loaded.address(symbol) else { panic!("{}", missing_symbol(&loaded.copy, symbol)) };
            // Whoever loses this race has found the same address.
            let _ = self.0.compare_exchange(ptr::null_mut(), address.as_ptr(), AcqRel, Acquire);
        }
        self.0.load(Acquire)
    }

    /// The slot's content as a function pointer.
    ///
    /// # Safety
    ///
    /// As for [`Library::load`], and `F` must be the type of a pointer to the function.
    pub unsafe fn function<F>(&self, library: &Library, symbol: &'static str) -> &F {
        // SAFETY: after `get` the slot holds the function's address and is never written again.
        unsafe {
            self.get(library, symbol);
            &*self.0.as_ptr().cast()
        }
    }
}
