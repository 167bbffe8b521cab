//! A list that threads share without a lock. It only grows, and nothing in it is ever freed.

use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{AcqRel, Acquire};

pub struct List<T: 'static>(AtomicPtr<Node<T>>);

struct Node<T: 'static> {
    value: T,
    older: View<T>,
}

/// The list as it was at one moment. It gives the newest value first.
pub struct View<T: 'static>(Option<&'static Node<T>>);

impl<T: Sync> List<T> {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    pub fn view(&self) -> View<T> {
        // SAFETY: only `push_onto` stores here, a node that is never changed or freed.
        View(unsafe { self.0.load(Acquire).as_ref() })
    }

    /// Adds a value unless the list has grown since `view`, and else gives the value back.
    pub fn push_onto(&self, view: View<T>, value: T) -> Result<&'static T, T> {
        let expected = view.0.map_or(ptr::null(), ptr::from_ref).cast_mut();
        let node = Box::into_raw(Box::new(Node { value, older: view }));
        match self.0.compare_exchange(expected, node, AcqRel, Acquire) {
            // SAFETY: the node is in the list now, and so is never freed.
            Ok(_) => Ok(unsafe { &(*node).value }),
            // SAFETY: no other thread has seen the node.
            Err(_) => Err(unsafe { Box::from_raw(node) }.value),
        }
    }

    pub fn push(&self, mut value: T) -> &'static T {
        loop {
            match self.push_onto(self.view(), value) {
                Ok(pushed) => return pushed,
                Err(again) => value = again,
            }
        }
    }
}

impl<T> View<T> {
    pub fn iter(&self) -> impl Iterator<Item = &'static T> + use<T> {
        std::iter::successors(self.0, |node| node.older.0).map(|node| &node.value)
    }
}
