// The only script that runs before the board is first drawn, so it does as little as it can.
// A first visit with no link reaches neither an element nor the tab's own storage, which are slow to set up.
{
  /**
   * What src/formats/keeper.rs has stored for this tab, or else for all of them.
   * @param {string} key
   */
  const stored = (key) => {
    try {
      return localStorage.length ? (sessionStorage.getItem(key) ?? localStorage.getItem(key)) : null;
    } catch {
      return null; // storage is denied
    }
  };

  const linked = location.hash.match(/lang=(\w+)/i)?.[1].toLowerCase();
  const language = linked ?? stored("noughts2.language") ?? stored("noughts2 setting language")?.slice(1) ?? "";
  /** The language that the app will open in, unless that is English. */
  const foreign = language.replace("en", "");
  if (foreign) document.title = "✕ ◯";

  /** Whether something other than the empty Classic board, in English, may be on its way. */
  const restoring =
    location.hash.length > 1 || foreign || (stored("noughts2.desk")?.startsWith("later") ?? stored("noughts-and-crosses"));
  if (restoring) {
    document.documentElement.classList.add("restoring");
    document.documentElement.dataset.foreign = foreign;
  }

  // layout.css shows nothing until the root has this attribute, which can be set without reaching it.
  document.dir = "ltr";

  const unpack = () => document.querySelectorAll("template").forEach((part) => part.replaceWith(part.content));

  addEventListener("DOMContentLoaded", () => {
    requestAnimationFrame(() => setTimeout(unpack));
    // A tab that is out of sight draws nothing, and a hidden board is not worth waiting for.
    setTimeout(unpack, restoring ? 0 : 500);
  });
}
