//! Noughts and crosses for the web, with an exact solver and a coach.
//!
//! The library offers the [`rules`], the [`engine`] and [`ultimate`], which are plain Rust.
//! The rest is the page, behind the default feature `web`. `docs/architecture.md` shows how the
//! parts fit.

// Some private helpers of the rules and the engine serve only the page.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod coach;
#[cfg(feature = "web")]
mod components;
pub mod engine;
pub mod rules;
#[cfg(feature = "web")]
mod store;
#[cfg(test)]
mod testing;
pub mod ultimate;

// The entry points of this package's two binaries, which are no part of the library's promise.
#[cfg(feature = "web")]
#[doc(hidden)]
pub use {browser::serve_request, components::run_page};
