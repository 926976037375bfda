//! The web worker, which searches while the page stays responsive.

use wasm_bindgen::prelude::wasm_bindgen;

/// Called by `static/worker-loader.js` with each message from the page.
#[wasm_bindgen]
pub fn serve(request: &[u8]) {
    noughts_and_crosses::serve_request(request);
}

fn main() {
    noughts_and_crosses::start_worker();
}
