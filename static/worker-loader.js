// The worker's script: loads its wasm, and passes it each message from the page.

importScripts("worker.js");

const ready = wasm_bindgen({ module_or_path: "worker_bg.wasm" });

// A rejected promise would never reach the page. A reported error does.
self.onmessage = (event) => ready.then(() => wasm_bindgen.serve(event.data)).catch(reportError);
