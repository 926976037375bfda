//! Files: those of the site that are fetched when needed, and the player's own.

use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{Handover, focus, js, listen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = import)]
    fn import_module(address: &JsValue) -> Promise;
}

/// The text of one of this build's files.
pub async fn fetch(name: &str) -> Option<String> {
    let response = js::wait(&js_sys::global(), "fetch", &[&Handover::file(name).into()]).await;
    js::wait(&response.ok()?, "text", &[]).await.ok()?.as_string()
}

/// The address of a picture of `text` as a QR code, from the module that `bin/qr.rs` builds.
pub async fn qr_code(text: &str) -> Option<String> {
    let base = js::get(&document(), "baseURI");
    let address = js::construct(&js::global("URL"), &[&Handover::file("qr.js").into(), &base]);
    let module = import_module(&address.ok()?).await.ok()?;
    js::wait(&module, "default", &[]).await.ok()?;
    js::call(&module, "draw", &[&text.into()]).ok()?.as_string()
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = js::construct(&js::global("Blob"), &[&js::array(&[&text.into()])])?;
    let address = js::call(&js::global("URL"), "createObjectURL", &[&blob])?;
    let link = document().create_element("a")?;
    link.set_attribute("href", &address.as_string().unwrap_or_default())?;
    link.set_attribute("download", name)?;
    js::call(&link, "click", &[]).map(drop)
}

/// Opens the browser's file picker, by the page's one file input.
pub fn choose() {
    focus::find("[type=file]").map(|input| js::call(&input, "click", &[]));
}

/// Reports each file that the player picks.
pub fn watch(hear: impl Fn(Chosen) + 'static) {
    listen(
        &document(),
        "change",
        Box::new(move |event| {
            let input = js::get(event, "target");
            let file = js::get(&js::get(&input, "files"), "0");
            if file.is_truthy() {
                js::set(&input, "value", ""); // so that picking the same file again is noticed
                hear(Chosen(file));
            }
        }),
    );
}

/// A file that the player has picked.
pub struct Chosen(JsValue);

impl Chosen {
    pub fn bytes(&self) -> usize {
        js::get(&self.0, "size").as_f64().unwrap_or(0.0) as usize
    }

    pub async fn text(&self) -> Option<String> {
        js::wait(&self.0, "text", &[]).await.ok()?.as_string()
    }
}
