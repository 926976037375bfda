//! The page.

/// Smaller than the standard allocator, and every visitor waits for these bytes.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::SmallGlobalTlsf = rlsf::SmallGlobalTlsf::new();

fn main() {
    noughts_and_crosses::run_page();
}
