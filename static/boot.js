// Minds the plain HTML board until the app replaces it.
// It also reports a failure to start or a crash, which the app cannot do for itself.
{
  const page = document.documentElement;
  /** When the app took over, on the clock that events use. */
  let startedAt = Infinity;

  /** Whether a link or a save may put something other than the empty Classic board on screen. */
  const isRestoring = () => {
    /** @param {string} save */
    const isFresh = (save) => /\ngame classic - \w+ x /.test(save) && !save.includes("\npuzzle ");
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith("noughts-and-crosses"));
      const saves = keys.flatMap((key) => [localStorage[key], sessionStorage[key] ?? localStorage[key]]);
      if (!saves.every(isFresh)) return true;
    } catch {
      // Storage is denied, so there is no save.
    }
    return location.hash.length > 1;
  };

  const restoring = isRestoring();
  page.classList.toggle("restoring", restoring);

  /**
   * Shows the first move at once, and leaves its number for src/browser/handover.rs.
   * @param {Element | null} tile
   */
  const tap = (tile) => {
    const app = document.getElementById("app");
    if (!tile || !app || app.dataset.tapped || restoring) return;
    app.dataset.tapped = tile.id.replace("square", "");
    tile.className = "tile X-play last";
    tile.innerHTML = document.getElementById("cross")?.innerHTML ?? "";
  };

  /** @param {string} message */
  const report = (message) => {
    const trouble = document.getElementById("trouble");
    if (trouble) trouble.textContent = message;
  };

  /** @param {unknown} error */
  const fail = (error) => {
    if (startedAt === Infinity) {
      report(
        "The game could not load. Check your connection and reload the page. If that fails, try a newer browser.",
      );
    } else if (
      error instanceof WebAssembly.RuntimeError ||
      (error instanceof Error && /wasm/.test(error.stack ?? ""))
    ) {
      report("Sorry, the game has crashed. Reload the page to carry on from your last saved move.");
    }
  };

  /** Installs the offline cache of a release, or removes one that would hide `trunk serve`. */
  const keepOffline = async () => {
    if ("release" in page.dataset) {
      await navigator.serviceWorker.register("service-worker.js");
      return;
    }
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.active?.scriptURL === new URL("service-worker.js", location.href).href) {
      await registration.unregister();
    }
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

  // A script that fails to load sends an event that does not bubble.
  addEventListener(
    "error",
    (event) => {
      if (event.target === window || event.target instanceof HTMLScriptElement) fail(event.error);
    },
    true,
  );
  addEventListener("unhandledrejection", (event) => fail(event.reason));

  addEventListener("TrunkApplicationStarted", () => {
    startedAt = performance.now();
    page.classList.remove("restoring");
    report("");
    // The app draws an early tap's cross afresh, and the player has already seen it.
    requestAnimationFrame(() => document.getAnimations().forEach((animation) => animation.finish()));
    // The wait keeps the cache's downloads out of the first move's way.
    // Without a service worker the game still plays, only not offline.
    setTimeout(() => keepOffline().catch(() => undefined), 3000);
  });
}
