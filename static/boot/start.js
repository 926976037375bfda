// Fetches the app and starts it. This runs before the body is parsed.
{
  /** Resolves when the app's stylesheet has loaded. Its link is not parsed yet, so this listens above it. */
  const stylesLoaded = new Promise((resolve, reject) => {
    /** @param {Event} event */
    const settle = ({ type, target }) => {
      if (target !== boot.element("app-styles")) return;
      if (type === "load") resolve(target);
      else reject(new Error("The app's stylesheet did not load."));
    };
    document.addEventListener("load", settle, true);
    document.addEventListener("error", settle, true);
  });

  const start = async () => {
    const glue = "./page.js";
    // A preload link would not do: WebKit downloads the file again.
    const [wasm, module, styles] = await Promise.all([fetch("./page_bg.wasm"), import(glue), stylesLoaded, boot.parsed]);
    styles.media = "all";
    await module.default({ module_or_path: wasm });
  };

  /** @param {unknown} error */
  const fail = async (error) => {
    await boot.parsed; // the scripts that listen come last in the page
    reportError(error);
    dispatchEvent(new CustomEvent("missing-file"));
  };

  if (boot.hasWasm) start().catch(fail);
  // The app asks for its language too, and by then the file is in the browser's cache.
  boot.parsed.then(() => boot.fetchLanguage(boot.language)).catch(boot.ignore);
}
