// Starts the app, and looks after the plain HTML board until the app replaces it. It also does what
// the app cannot do for itself: it reports a failure to start or a crash, and looks for new builds.
//
// It runs before the body is parsed, so that the wasm is asked for at once.
{
  /** A language's file has these under the same keys. */
  const MESSAGES = {
    load_slow: "The game is taking a long time to load. Check your connection, or reload the page.",
    load_failed:
      "The game could not load. Check your connection and reload the page. If that fails, try a newer browser.",
    load_no_wasm:
      "This game needs WebAssembly, which is turned off in this browser. If you use Lockdown Mode, turn it off for this site and reload the page. If not, try another browser.",
    load_crashed: "Sorry, the game has crashed. Reload the page to carry on from your last saved move.",
  };
  /** As src/components/icon.rs draws it. */
  const CROSS =
    '<svg data-icon="x" viewBox="0 0 24 24" aria-hidden="true">' +
    '<path d="M6.5 6.2Q11.8 11.3 17.8 18" pathLength="0.5"/><path d="M17.8 6Q11.3 12 6.5 18" pathLength="1"/></svg>';
  /** As in src/store/language.rs. */
  const LANGUAGES = ["en", "es", "fr", "ru", "zh", "ar"];
  /** How long the app may take to start before the player is told. A download that hangs raises no error. */
  const SLOW_MS = 8000;
  /** How long the offline cache waits, so that its downloads do not delay the first moves. */
  const CACHE_DELAY_MS = 3000;

  const root = document.documentElement;
  const hasWasm = typeof WebAssembly !== "undefined";
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const app = () => /** @type {HTMLElement} */ (document.getElementById("app"));
  const trouble = () => /** @type {HTMLElement} */ (document.getElementById("trouble"));
  /** When the app took over, on the clock that events use. */
  let startedAt = Infinity;
  const hasStarted = () => startedAt !== Infinity;
  /** The game plays on without a service worker, and when the host cannot be reached. */
  const ignore = () => {};

  // Starting

  const start = async () => {
    const glue = "./page.js";
    // A preload link would not do: WebKit downloads the file again.
    const [wasm, module] = await Promise.all([fetch("./page_bg.wasm"), import(glue), parsed]);
    await module.default({ module_or_path: wasm });
  };

  if (hasWasm) start().catch(reportError);

  // The first board

  /**
   * What the app has stored for this tab, or else for all tabs.
   * @param {string} key
   */
  const stored = (key) => {
    try {
      return sessionStorage.getItem(key) ?? localStorage.getItem(key);
    } catch {
      return null; // storage is denied
    }
  };

  /**
   * The first of ours among some language tags.
   * @param {readonly (string | null | undefined)[]} tags
   */
  const firstOfOurs = (tags) =>
    tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]).find((code) => LANGUAGES.includes(code ?? "")) ?? "en";

  const browserLanguage = firstOfOurs(navigator.languages);
  const language = firstOfOurs([
    location.hash.match(/lang=(\w+)/i)?.[1],
    stored("noughts2.language"),
    stored("noughts2 setting language")?.slice(1),
    browserLanguage,
  ]);

  /** @param {string} code */
  const fetchLanguage = async (code) =>
    code === "en" ? "" : (await fetch(`${app().dataset.files}languages/${code}.txt`)).text();

  // The second key holds a save in format 1.
  const hasGame = stored("noughts2.desk")?.startsWith("later") ?? Boolean(stored("noughts-and-crosses"));
  /** Whether the app may open on something other than the empty Classic board. */
  const isRestoring = !/^(#(lang=[\w-]*)?)?$/i.test(location.hash) || hasGame;

  root.classList.toggle("restoring", isRestoring);
  if (language !== "en") {
    root.classList.add("translating");
    document.title = "✕ ◯";
    // The app asks for it too, and by then it is in the browser's cache.
    parsed.then(() => fetchLanguage(language)).catch(ignore);
  }

  /**
   * Shows the first move at once, and leaves its tile's id for the app to play.
   * @param {Element} tile
   */
  const tapEarly = (tile) => {
    if (!hasWasm || isRestoring || app().dataset.tapped) return;
    app().dataset.tapped = tile.id;
    tile.className = "tile X-play last";
    tile.insertAdjacentHTML("beforeend", CROSS);
  };

  addEventListener(
    "click",
    (event) => {
      const tile = event.target instanceof Element && event.target.closest(".tile");
      if (!tile) return;
      if (!hasStarted()) tapEarly(tile);
      // A tap that was queued while the app started was not aimed at the restored board.
      else if (isRestoring && event.timeStamp < startedAt) event.stopPropagation();
    },
    true,
  );

  // Failures

  /**
   * A message from a language's file, if there is such a file and it can be had.
   * @param {string} key
   * @param {string} code
   */
  const translate = async (key, code) => {
    try {
      return (await fetchLanguage(code)).match(new RegExp(`^${key} *= *(.+)`, "m"))?.[1];
    } catch {
      return undefined;
    }
  };

  /**
   * Shows a message in English at once, and in the player's language when that arrives.
   * @param {keyof typeof MESSAGES} key
   */
  const report = async (key) => {
    clearTimeout(slowTimer);
    await parsed;
    Object.assign(trouble(), { textContent: MESSAGES[key], lang: "en", dir: "auto" });
    const code = hasStarted() ? firstOfOurs([root.lang]) : language;
    const text = await translate(key, code);
    if (text && trouble().textContent === MESSAGES[key]) Object.assign(trouble(), { textContent: text, lang: code });
  };

  /** @param {unknown} error */
  const isFromWasm = (error) =>
    error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""));

  /** @param {unknown} error */
  const fail = (error) => {
    if (!hasStarted()) report("load_failed");
    else if (isFromWasm(error)) report("load_crashed");
  };

  const slowTimer = setTimeout(() => report("load_slow"), SLOW_MS);
  if (hasWasm) {
    addEventListener("error", (event) => fail(event.error));
    addEventListener("unhandledrejection", (event) => fail(event.reason));
  } else {
    report("load_no_wasm");
  }

  // Offline use and new builds. static/service-worker.js is the other half.

  const isRelease = "release" in root.dataset;
  const serviceWorkerUrl = new URL("service-worker.js", location.href).href;

  /** Caches the host's build if it is new. Resolves when that build has taken over, or has failed to. */
  const update = async () => {
    const registration = await navigator.serviceWorker.register(serviceWorkerUrl);
    if (!registration.installing) await registration.update();
    const latest = registration.installing ?? registration.waiting ?? registration.active;
    while (latest && latest.state !== "activated" && latest.state !== "redundant") {
      await new Promise((resolve) => latest.addEventListener("statechange", resolve, { once: true }));
    }
  };

  /** Tells the service worker what this page has fetched, so that it caches the languages among it. */
  const listFetched = async () => {
    const active = (await navigator.serviceWorker.getRegistration())?.active;
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    if (active?.scriptURL === serviceWorkerUrl) active.postMessage(fetched);
  };

  const keepOffline = async () => {
    navigator.serviceWorker.addEventListener("controllerchange", listFetched);
    new PerformanceObserver(listFetched).observe({ type: "resource", buffered: true });
    await new Promise((resolve) => setTimeout(resolve, CACHE_DELAY_MS));
    // Whatever is chosen now, the player can go back to their own language offline.
    fetchLanguage(browserLanguage).catch(ignore);
    await update();
  };

  /** The fragment of the last link, if this build did not understand it. */
  let unknownLink = "";

  /**
   * Reloads with `link` if another build has taken over. The reload opens that very build, so it cannot loop.
   * @param {string} link
   */
  const reloadIfReplaced = (link) => {
    const { controller } = navigator.serviceWorker;
    if (controller?.scriptURL !== serviceWorkerUrl) return;
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: build }) => {
      if (`${build}/` === app().dataset.files || link !== unknownLink) return;
      history.replaceState(history.state, "", link);
      location.reload();
    };
    controller.postMessage("which-build", [channel.port2]);
  };

  /** @param {string} link */
  const openInNewerBuild = async (link) => {
    unknownLink = link;
    reloadIfReplaced(link);
    await update();
    reloadIfReplaced(link);
  };

  addEventListener("unknown-link", (event) => {
    if (isRelease) openInNewerBuild(/** @type {CustomEvent<string>} */ (event).detail).catch(ignore);
  });

  window.addEventListener("hashchange", (event) => {
    if (!event.newURL.endsWith(unknownLink)) unknownLink = "";
  });

  // Handing over

  addEventListener("app-drawn", () => {
    startedAt = performance.now();
    root.classList.remove("restoring", "translating");
    clearTimeout(slowTimer);
    trouble().textContent = "";
    // The app draws an early tap's cross again, and the player has already watched it appear.
    requestAnimationFrame(() => document.querySelector(".board")?.getAnimations({ subtree: true }).forEach((it) => it.finish()));
    if (isRelease) keepOffline().catch(ignore);
  });
}
