//! The store as Yew sees it, and one hook for each effect.
//!
//! A hook reads what the state is waiting for, does it, and dispatches an `Event` with the result.

mod address;
mod backups;
mod date;
mod double_tap;
mod effect;
mod focus;
mod handover;
mod keys;
mod language;
mod listener;
mod offline;
mod relay;
mod saving;
mod share;
mod sound;
mod speech;
mod store;
mod timers;
mod title;
mod worker;

pub use address::use_address;
pub use backups::{restore_files, use_backup_download};
pub use date::use_date;
pub use double_tap::use_double_tap_guard;
pub use focus::use_focus;
pub use handover::{use_handover, use_unannounced_move};
pub use keys::use_keys;
pub use language::{use_language, use_language_wait, use_words};
pub use offline::use_ready_offline;
pub use relay::use_relay;
pub use saving::use_saving;
pub use share::{shared_text, use_share};
pub use sound::use_sound;
pub use speech::{use_read_aloud, use_speech};
pub use store::{Store, load_state, use_on_intent};
pub use timers::{use_settled, use_timeout, use_timers};
pub use title::use_title;
pub use worker::use_worker;
