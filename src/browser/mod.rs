//! Typed calls to the browser. Nothing here decides anything.

pub mod address;
pub mod boot;
pub mod clock;
pub mod files;
pub mod focus;
pub mod intl;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;
mod worker_side;

pub use worker_side::{serve_request, start_worker};
