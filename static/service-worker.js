// Makes a release work offline. scripts/seal.mjs puts BUILD and FILES in front of this.
//
// A build's code lives in a folder named after its bytes, so two builds can never mix. The page
// comes from the network when it can, so a returning player gets a new build at once.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** Other apps, and other copies of this one, may share the origin. */
const PREFIX = `noughts-and-crosses ${HOME} `;
const CACHE = PREFIX + BUILD;
/** How long to wait for the network before opening the cached page. */
const PATIENCE_MS = 2500;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Caches the whole build or, if a deployment is only half there, none of it. */
const install = async () => {
  const page = await fetch(HOME, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is from another build.");
  const files = await Promise.all(
    Object.entries(FILES).map(async ([path, integrity]) => {
      // The page has just loaded most of the build's folder, and nothing in it ever changes.
      const cache = path.startsWith(BUILD) ? "force-cache" : "no-cache";
      const file = await fetch(path, { integrity, cache }).catch(() =>
        fetch(path, { integrity, cache: "reload" }),
      );
      return { path, file };
    }),
  );
  // Caches are listed in order of creation, and this one must come last even after a rollback.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, file }) => cache.put(path, file)));
  // A copy, because a response that was redirected may not answer a navigation.
  await cache.put(HOME, new Response(page.body, page));
  await worker.skipWaiting();
};

/** Keeps the build before this one too, as a tab that is still open may yet need its worker. */
const activate = async () => {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
};

/** @param {Request} request */
const openPage = async (request) => {
  const fresh = fetch(request, { cache: "no-cache" });
  const cached = await caches.match(HOME, { cacheName: CACHE });
  if (!cached) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, cached));
  return Promise.race([
    fresh.then(
      (page) => (page.status >= 400 ? cached : page),
      () => cached,
    ),
    late,
  ]);
};

/** @param {Request} request */
const openFile = async (request) => {
  for (const cacheName of (await ownCaches()).reverse()) {
    const cached = await caches.match(request, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return fetch(request);
};

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(openPage(request));
  else if (path in FILES || /^build-\w+\//.test(path)) event.respondWith(openFile(request));
});
