//! The address of one symbol, looked up on first use.

#![allow(dead_code, reason = "which parts are used depends on the libraries that are on")]

use std::ffi::c_void;
use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

use super::{Library, LoadError};

/// Not generic, so that a thousand of them compile quickly. It is written once.
#[repr(transparent)]
pub(crate) struct Slot(AtomicPtr<c_void>);

impl Slot {
    #[allow(clippy::declare_interior_mutable_const, reason = "it only initialises statics")]
    pub(crate) const EMPTY: Self = Self(AtomicPtr::new(ptr::null_mut()));

    /// The symbol's address. Panics if the library or the symbol is missing.
    ///
    /// # Safety
    ///
    /// As for [`Library::load`].
    #[inline]
    pub(crate) unsafe fn get(&self, library: &Library, name: &str) -> *mut c_void {
        let address = self.0.load(Acquire);
        // SAFETY: the caller's contract is the same.
        if address as usize != 0 { address } else { unsafe { self.resolve(library, name) } }
    }

    /// The symbol's address, or `fallback` until that is known. A branch here would make the caller
    /// save all its arguments around it.
    #[inline]
    pub(crate) fn or(&self, fallback: *mut c_void) -> *mut c_void {
        #[cfg(all(target_arch = "x86_64", target_pointer_width = "64"))]
        {
            let mut address = fallback;
            // SAFETY: these are two acquiring loads. The compiler would not merge them into the instructions.
            unsafe {
                std::arch::asm!(
                    "cmp qword ptr [{slot}], 0",
                    "cmovne {address}, [{slot}]",
                    slot = in(reg) self,
                    address = inout(reg) address,
                    options(nostack),
                );
            }
            address
        }
        #[cfg(not(all(target_arch = "x86_64", target_pointer_width = "64")))]
        {
            let address = self.0.load(Acquire);
            if address as usize != 0 { address } else { fallback }
        }
    }

    /// The slot's content as a function pointer.
    ///
    /// # Safety
    ///
    /// As for [`Library::load`], and `F` must be the type of a pointer to the function.
    pub(crate) unsafe fn function<F>(&self, library: &Library, name: &str) -> &F {
        // SAFETY: after `get` the slot holds the function's address and is never written again.
        unsafe {
            self.get(library, name);
            &*self.0.as_ptr().cast()
        }
    }

    /// [`get`](Self::get), without a look at the slot first.
    ///
    /// # Safety
    ///
    /// As for [`Library::load`].
    #[cold]
    #[inline(never)]
    pub(crate) unsafe fn resolve(&self, library: &Library, name: &str) -> *mut c_void {
        // SAFETY: the caller's contract is the same.
        let loaded = unsafe { library.load_or_panic() };
        let Some(address) = loaded.symbol(name) else {
            panic!("{}", LoadError::missing_symbol(loaded, name));
        };
        // Whoever loses this race has found the same address.
        let _ = self.0.compare_exchange(ptr::null_mut(), address.as_ptr(), AcqRel, Acquire);
        address.as_ptr()
    }
}
