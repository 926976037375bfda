// A development build serves this as service-worker.js. If a release has left its service worker at
// the same address, the browser takes this for an update, and the development build can show.
{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  const remove = async () => {
    const prefix = `noughts-and-crosses ${worker.registration.scope} `;
    const ownCaches = (await caches.keys()).filter((name) => name.startsWith(prefix));
    await Promise.all(ownCaches.map((name) => caches.delete(name)));
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll({ type: "window" })) tab.navigate(tab.url);
  };

  worker.addEventListener("install", () => worker.skipWaiting());
  worker.addEventListener("activate", (event) => event.waitUntil(remove()));
}
