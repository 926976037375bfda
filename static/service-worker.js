// Makes a release work offline. src/bin/seal puts BUILD and FILES in front of this.
//
// Each build has its own service worker, which answers from that build's cache without waiting for
// the network. A new one takes over only when it has cached its whole build. A build's files live in
// a folder named after their bytes, so two builds can never mix.
//
// A browser's cache storage can fail at any call, as it does on a full or damaged disk. Every request
// then goes to the network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
/** By name, because not every host answers for a bare folder. */
const PAGE = "index.html";
/** Other apps, and other copies of this one, may share the origin. */
const PREFIX = `noughts-and-crosses ${HOME} `;
const CACHE = PREFIX + BUILD;
/** How long a refresh of the cached page may take. A new build cannot take over until it ends. */
const REFRESH_MS = 5000;
/** A player needs one or two of these files, so each is kept only once the page has fetched it. */
const LANGUAGE = /build-\w+(\/languages\/[^?#]+)/;

const ignore = () => undefined;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Looks in every build's cache, the latest first.
 * @param {RequestInfo} request
 */
const findCached = async (request) => {
  for (const cacheName of (await ownCaches()).reverse()) {
    const cached = await caches.match(request, { cacheName, ignoreVary: true });
    if (cached) return cached;
  }
  return undefined;
};

/**
 * Gives a file whole and with the right bytes, or rejects.
 * @param {string} path
 * @param {string} integrity
 */
const obtain = async (path, integrity) => {
  // Nothing in a build's folder ever changes, so any copy will do.
  const isVersioned = path.startsWith("build-");
  const cached = isVersioned && (await findCached(path));
  if (cached) return cached;
  const cache = isVersioned ? "force-cache" : "no-cache";
  return fetch(path, { integrity, cache }).catch(() => fetch(path, { integrity, cache: "reload" }));
};

/**
 * Adds one of this build's files to its cache.
 * @param {string} path
 */
const keep = async (path) => {
  if (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) return;
  const file = await obtain(path, FILES[path]);
  await (await caches.open(CACHE)).put(path, file);
};

/**
 * Gives the host's page if it belongs to this build, or rejects.
 * @param {AbortSignal} [signal]
 */
const obtainPage = async (signal) => {
  const page = await fetch(PAGE, { cache: "no-cache", signal });
  const html = await page.text();
  if (!page.ok || !html.includes(BUILD)) throw new Error("The host's page is not this build's.");
  // A copy, as a redirected response may not answer a navigation.
  return new Response(html, page);
};

/**
 * This build's files for the languages among `urls`, which may be from any build.
 * @param {string[]} urls
 */
const languagesOf = (urls) =>
  urls.map((url) => BUILD + url.match(LANGUAGE)?.[1]).filter((path) => path in FILES);

const cachedUrls = async () => {
  const lists = (await ownCaches()).map(async (name) => (await caches.open(name)).keys());
  return (await Promise.all(lists)).flat().map((request) => request.url);
};

/** Caches the whole build or, if a deployment is only half there, none of it. */
const fill = async () => {
  const page = await obtainPage();
  const languages = languagesOf(await cachedUrls());
  const files = await Promise.all(
    Object.entries(FILES)
      .filter(([path]) => !LANGUAGE.test(path) || languages.includes(path))
      .map(async ([path, integrity]) => ({ path, file: await obtain(path, integrity) })),
  );
  // Caches are listed in order of creation, and this one must come last even after a rollback.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, file }) => cache.put(path, file)));
  // Last, as the sign that all is there.
  await cache.put(PAGE, page);
};

/** This build's page, if the whole build is cached and the cache can be read. */
const cachedPage = async () => {
  try {
    return await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true });
  } catch {
    return undefined;
  }
};

/** One task at a time, as filling the cache starts it afresh. */
let queue = Promise.resolve();

/** @param {() => Promise<void>} task */
const enqueue = (task) => {
  const done = queue.then(task);
  queue = done.catch(ignore);
  return done;
};

/** Where the cache cannot even be read, there is no whole build to protect, so this takes over without one. */
const install = async () => {
  const isReadable = (await ownCaches().catch(ignore)) !== undefined;
  if (isReadable) await enqueue(fill);
  await worker.skipWaiting();
};

/** Keeps the build before this one too, as a tab that is still open may yet need its files. */
const deleteOldCaches = async () => {
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
};

const activate = async () => {
  await deleteOldCaches().catch(ignore);
  await worker.clients.claim();
};

/**
 * Refills a cache that someone has cleared, and adds the languages that a page has fetched.
 * @param {string[]} fetched
 */
const topUp = async (fetched) => {
  if (!(await cachedPage())) await fill();
  await Promise.all(languagesOf(fetched).map(keep));
};

/** Picks up an edit that was made to the deployed page, such as a link to the host's own stylesheet. */
const refreshPage = async () => {
  const page = await obtainPage(AbortSignal.timeout(REFRESH_MS));
  if (await cachedPage()) await (await caches.open(CACHE)).put(PAGE, page);
};

/** @param {FetchEvent} event */
const openPage = async (event) => {
  const cached = await cachedPage();
  if (!cached) return fetch(event.request, { cache: "no-cache" });
  if (event.request.mode === "navigate") event.waitUntil(refreshPage().catch(ignore));
  return cached;
};

/**
 * Names the build that the next visit will open. With no cache that is unknown, so it says nothing.
 * Only a tab that still runs an earlier release asks this.
 * @param {MessagePort} port
 */
const tellBuild = async (port) => {
  if (await cachedPage()) port.postMessage(BUILD);
};

/**
 * Tops the cache up for a page, and tells it whether the build is cached.
 * @param {string[]} fetched
 * @param {MessagePort} [port]
 */
const answerPage = async (fetched, port) => {
  // One that fails, as it may offline, is tried again at the next message or visit.
  await enqueue(() => topUp(fetched)).catch(ignore);
  port?.postMessage(Boolean(await cachedPage()));
};

/** @param {Request} request */
const openFile = async (request) => (await findCached(request).catch(ignore)) ?? fetch(request);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const [port] = event.ports;
  event.waitUntil(event.data === "which-build" ? tellBuild(port) : answerPage(event.data, port));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/[?#].*/, "");
  if (path === "" || path === PAGE) event.respondWith(openPage(event));
  else if (path in FILES || /^build-\w+\//.test(path)) event.respondWith(openFile(request));
});
