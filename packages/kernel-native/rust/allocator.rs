//! Parsing makes millions of small allocations, which mimalloc serves faster than the system does.

use std::sync::Once;

use libmimalloc_sys::{mi_calloc, mi_free, mi_malloc, mi_realloc};
use tree_sitter::Allocator;

#[global_allocator]
static GLOBAL: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub fn install() {
    static ONCE: Once = Once::new();
    let allocator = Allocator { malloc: mi_malloc, calloc: mi_calloc, realloc: mi_realloc, free: mi_free };
    // SAFETY: every use of tree-sitter starts from a Grammar, and making one calls this first.
    ONCE.call_once(|| unsafe { tree_sitter::set_allocator(Some(allocator)) });
}
