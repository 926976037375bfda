//! The only door to storage, the address bar, the clipboard, timers, workers and focus.

pub mod address;
pub mod focus;
mod handover;
mod job;
mod share;
mod storage;
mod worker;

pub use handover::Handover;
pub use job::Job;
pub use share::share;
pub use storage::Storage;
pub use worker::serve_request;

/// A fresh random seed. The clock stands in if the browser has no randomness to give.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Date::now() as u64)
}

/// The player's local date, as the number YYYYMMDD.
pub fn today() -> u32 {
    let now = js_sys::Date::new_0();
    now.get_full_year() * 10_000 + (now.get_month() + 1) * 100 + now.get_date()
}
