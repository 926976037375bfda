//! The page.

fn main() {
    noughts_and_crosses::run_page();
}
