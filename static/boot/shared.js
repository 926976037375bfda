// The scripts in this folder run before the app does. index.html holds them inline, so they cannot
// import each other, and this global is all that they share.

/* exported boot */
const boot = (() => {
  /** As in src/store/settings/language.rs. */
  const LANGUAGES = ["en", "es", "fr", "ru", "zh", "ar"];

  /** @param {string} id an element of index.html */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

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
   * The first of our languages among some language tags.
   * @param {readonly (string | null | undefined)[]} tags
   */
  const firstLanguage = (tags) =>
    tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]).find((code) => LANGUAGES.includes(code ?? "")) ?? "en";

  return {
    element,
    stored,
    firstLanguage,
    hasWasm: typeof WebAssembly !== "undefined",
    isRelease: "release" in document.documentElement.dataset,
    parsed: new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)),
    /** The language that the app will open in. */
    language: firstLanguage([
      location.hash.match(/lang=(\w+)/i)?.[1],
      stored("noughts2.language"),
      stored("noughts2 setting language")?.slice(1),
      ...navigator.languages,
    ]),
    /** @param {string} code */
    fetchLanguage: async (code) =>
      code === "en" ? "" : (await fetch(`${element("app").dataset.files}languages/${code}.txt`)).text(),
    /** For a failure that play can go on without. */
    ignore: () => {},
  };
})();
