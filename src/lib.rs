//! Noughts and crosses for the web, with an exact solver and a coach.
//!
//! The library offers the [`rules`] and the [`engine`], which are plain Rust and run anywhere.
//! The rest is the page. `docs/architecture.md` shows how the parts fit.

mod browser;
mod coach;
mod components;
pub mod engine;
pub mod rules;
mod store;
#[cfg(test)]
mod testing;

// The entry points of this package's two binaries, which are no part of the library's promise.
#[doc(hidden)]
pub use {browser::serve_request, components::run_page};
