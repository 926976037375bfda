// The worker's script: loads its wasm, and passes it each message from the page.

importScripts("worker.js");

// A rejected promise would never reach the page. A reported error does.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(reportError);

// The first list in a sentence loads the browser's locale data, which would hold the page up, and
// so does the first date. Loaded here, it is there for the page too.
new Intl.ListFormat();
new Intl.DateTimeFormat("en-GB", { timeZone: "UTC" });

// The page sends nothing until the wasm has said that it is ready.
self.onmessage = (event) => wasm_bindgen.serve(event.data);
