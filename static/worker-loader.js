// The worker's script: loads its wasm, and passes it each message from the page.

importScripts("worker.js");

// A rejected promise would never reach the page. A reported error does.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);

// The page sends nothing until the wasm has said that it is ready.
self.onmessage = (event) => wasm_bindgen.serve(event.data);
