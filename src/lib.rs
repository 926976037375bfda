//! Noughts and crosses for the web, with an exact solver and a coach.
//!
//! The library offers the [`rules`], the [`engine`], [`ultimate`], [`vanishing`] and [`gomoku`]:
//! all plain Rust.
//! The rest is the page, behind the default feature `web`. `docs/architecture.md` shows how the
//! parts fit.

// Some private helpers of the rules and the engine serve only the page.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod gomoku;
pub mod rules;
#[cfg(test)]
mod testing;
pub mod ultimate;
pub mod vanishing;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "coach")]
mod coach;
#[cfg(feature = "web")]
mod components;
#[cfg(feature = "web")]
mod formats;
#[cfg(feature = "coach")]
mod games;
#[cfg(feature = "web")]
mod hooks;
#[cfg(feature = "web")]
mod pages;
#[cfg(feature = "web")]
mod persistence;
#[cfg(feature = "coach")]
mod protocol;
#[cfg(feature = "web")]
mod records;
#[cfg(feature = "web")]
mod store;
#[cfg(all(test, feature = "web"))]
mod tests;
#[cfg(feature = "web")]
mod text;

// The entry points of this package's own programs, which are no part of the library's promise.
#[cfg(feature = "coach")]
#[doc(hidden)]
pub use coach::workshop;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use {
    browser::{serve_request, start_worker},
    pages::run_page,
};
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use {gomoku::tuning::tune as tune_gomoku, ultimate::tuning::tune as tune_ultimate};
