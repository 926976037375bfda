// Tells the player what the app cannot: that it is slow to load, has failed to load, or has crashed.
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
  /** How long the app may take to start before the player is told. A download that hangs raises no error. */
  const SLOW_MS = 8000;

  const banner = boot.element("trouble");
  let hasStarted = false;

  /**
   * A message from a language's file, if there is such a file and it can be had.
   * @param {string} key
   * @param {string} code
   */
  const translate = async (key, code) => {
    try {
      return (await boot.fetchLanguage(code)).match(new RegExp(`^${key} *= *(.+)`, "m"))?.[1];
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
    Object.assign(banner, { textContent: MESSAGES[key], lang: "en", dir: "auto" });
    const code = hasStarted ? boot.firstLanguage([document.documentElement.lang]) : boot.language;
    const text = await translate(key, code);
    if (text && banner.textContent === MESSAGES[key]) Object.assign(banner, { textContent: text, lang: code });
  };

  /** @param {unknown} error */
  const isFromWasm = (error) =>
    error instanceof WebAssembly.RuntimeError || (error instanceof Error && /wasm/.test(error.stack ?? ""));

  /** @param {unknown} error */
  const fail = (error) => {
    if (!hasStarted) report("load_failed");
    else if (isFromWasm(error)) report("load_crashed");
  };

  const slowTimer = setTimeout(() => report("load_slow"), SLOW_MS);
  if (boot.hasWasm) {
    addEventListener("error", (event) => fail(event.error));
    addEventListener("unhandledrejection", (event) => fail(event.reason));
  } else {
    report("load_no_wasm");
  }

  addEventListener("app-drawn", () => {
    hasStarted = true;
    clearTimeout(slowTimer);
    banner.textContent = "";
  });
}
