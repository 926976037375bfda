// Starts the app, and minds the plain HTML board until that replaces it.
// It also reports a failure to start or a crash, which the app cannot do for itself.
{
  /** A language's file has these under the same keys. */
  const MESSAGES = {
    load_slow: "The game is taking a long time to load. Check your connection, or reload the page.",
    load_failed:
      "The game could not load. Check your connection and reload the page. If that fails, try a newer browser.",
    load_crashed: "Sorry, the game has crashed. Reload the page to carry on from your last saved move.",
  };

  const page = document.documentElement;
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  const restoring = page.classList.contains("restoring");
  /** When the app took over, on the clock that events use. */
  let startedAt = Infinity;

  /**
   * Shows the first move at once, and leaves its tile's id for src/browser/handover.rs.
   * @param {Element | null} tile
   */
  const tap = (tile) => {
    if (!tile || app.dataset.tapped || restoring) return;
    app.dataset.tapped = tile.id;
    tile.className = "tile X-play last";
    tile.innerHTML = '<svg data-icon="x" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-x"/></svg>';
  };

  // A download that hangs raises no error.
  const patience = setTimeout(() => report("load_slow"), 8000);

  /**
   * Says it in English at once, and in the player's language as soon as that can be had.
   * @param {keyof typeof MESSAGES} key
   */
  const report = async (key) => {
    clearTimeout(patience);
    trouble.textContent = MESSAGES[key];
    const code = startedAt === Infinity ? page.dataset.foreign : page.lang.replace("en-GB", "");
    if (!code) return;
    const file = fetch(`${app.dataset.files}languages/${code}.txt`).then((response) => response.text());
    const text = (await file.catch(() => "")).match(`\n${key} *= *(.+)`)?.[1];
    if (text && trouble.textContent === MESSAGES[key]) {
      Object.assign(trouble, { textContent: text, lang: code, dir: "auto" });
    }
  };

  /** @param {unknown} error */
  const fail = (error) => {
    if (startedAt === Infinity) {
      report("load_failed");
    } else if (
      error instanceof WebAssembly.RuntimeError ||
      (error instanceof Error && /wasm/.test(error.stack ?? ""))
    ) {
      report("load_crashed");
    }
  };

  /** Installs the offline cache of a release, or removes one that would hide `trunk serve`. */
  const keepOffline = async () => {
    const workers = navigator.serviceWorker;
    const script = new URL("service-worker.js", location.href).href;
    if (!("release" in page.dataset)) {
      const registration = await workers.getRegistration();
      if (registration?.active?.scriptURL === script) await registration.unregister();
      return;
    }
    // The service worker keeps the languages that this page has fetched, even before it was there.
    const tell = async () => {
      const active = (await workers.getRegistration())?.active;
      const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
      if (active?.scriptURL === script) active.postMessage(fetched);
    };
    workers.addEventListener("controllerchange", tell);
    new PerformanceObserver(tell).observe({ type: "resource", buffered: true });
    // The wait keeps the cache's downloads out of the first move's way.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    await workers.register(script);
  };

  addEventListener(
    "click",
    (event) => {
      const tile = event.target instanceof Element ? event.target.closest(".tile") : null;
      if (startedAt === Infinity) tap(tile);
      // A tap that waited in the queue while the app started was aimed at the board before.
      else if (tile && event.timeStamp < startedAt && restoring) event.stopPropagation();
    },
    true,
  );

  addEventListener("error", (event) => fail(event.error));
  addEventListener("unhandledrejection", (event) => fail(event.reason));

  addEventListener("app-drawn", () => {
    startedAt = performance.now();
    page.classList.remove("restoring");
    clearTimeout(patience);
    trouble.textContent = "";
    // The app draws an early tap's cross afresh, and the player has already seen it.
    requestAnimationFrame(() => document.getAnimations().forEach((animation) => animation.finish()));
    // Without a service worker the game still plays, only not offline.
    keepOffline().catch(() => undefined);
  });

  const glue = "./page.js";
  import(glue).then((module) => module.default());
}
