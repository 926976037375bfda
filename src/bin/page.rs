//! The program that runs in the browser's tab. `pages/app.rs` is the place to start reading.

fn main() {
    noughts_and_crosses::run_page();
}
