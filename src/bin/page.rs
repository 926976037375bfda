//! The page.

// The standard library's start-up code sets up nothing that a page uses.
#![cfg_attr(target_arch = "wasm32", no_main)]

/// Smaller than the standard allocator, and every visitor waits for these bytes.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

#[cfg_attr(target_arch = "wasm32", wasm_bindgen::prelude::wasm_bindgen(start))]
fn main() {
    // A release leaves out the code that prints a panic. It still traps, which boot.js reports.
    if !cfg!(debug_assertions) {
        yew::set_custom_panic_hook(Box::new(|_| {}));
    }
    noughts_and_crosses::run_page();
}
