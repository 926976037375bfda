// The plain HTML board, until the app replaces it. It shows a first move, Medium's reply and a second
// move. That needs no rules: nobody can win or block so soon, so Medium replies on any free square.
//
// It reads the link, the stored session and the language, to tell what the app will open on. It plays on
// an empty Classic board, replies only if the player is X against Medium, and is otherwise hidden. The
// app checks each move against its own game, and drops any that do not fit. In English against Medium
// this script announces the moves to a screen reader. Otherwise the app announces the last one.
{
  /** The computer's pause before it moves, as in the app. */
  const PAUSE_MS = 400;
  /** How long a live region must be in the page, before and after a change, for that to be announced. */
  const LIVE_MS = 100;
  /** A tap this soon after another on the same tile is the second half of a double tap. */
  const DOUBLE_TAP_MS = 320;
  /** As src/components/icon.rs draws them. */
  const STROKES = {
    X: '<path d="M6.5 6.2Q11.8 11.3 17.8 18" pathLength="0.5"/><path d="M17.8 6Q11.3 12 6.5 18" pathLength="1"/>',
    O: '<path d="M13.2 5.8C8.6 5 5.5 8.4 5.5 12.2s2.9 6.3 6.7 6.3 6.3-2.9 6.3-6.7c0-3.4-2.7-5.8-7.2-5.8" pathLength="1"/>',
  };
  /** Each sentence of the status line, here and in the app. */
  const SENTENCES = "#status > p > span";
  /** A stored session with an empty Classic board, on which Medium will answer X and is not paused. */
  const MEDIUM_SESSION = /^first (player=\d+ )?\d+ classic medium x .* off \S+ play$/;

  const session = boot.stored("noughts2.desk");
  const hasFormat1Save = ["", ".2", ".3"].some((suffix) => boot.stored(`noughts-and-crosses${suffix}`));
  const hasLink = !/^(#(lang=[\w-]*)?)?$/i.test(location.hash);
  /** Whether the app may open on something other than the empty Classic board. */
  const isRestoring = hasLink || (session?.startsWith("later") ?? hasFormat1Save);
  const isAgainstMedium = session === null || MEDIUM_SESSION.test(session);
  const isEnglish = boot.language === "en";

  const root = document.documentElement;
  root.classList.toggle("restoring", isRestoring);
  root.classList.toggle("translating", !isEnglish);
  if (!isEnglish) document.title = "✕ ◯";

  /** @type {string[]} The numbers of the squares that have been played. */
  const moves = [];
  /** When the last of them was played, and when the app took over, on the clock that events use. */
  let [movedAt, handedOverAt] = [0, Infinity];
  let replyTimer = 0;

  /** @param {string} selector */
  const findAll = (selector) => [...document.querySelectorAll(`#first-board ${selector}`)];
  /** @param {Element} tile */
  const numberOf = (tile) => tile.id.replace("square", "");
  /** @param {Element} tile such as "Square 5, centre, free" */
  const labelOf = (tile) => tile.getAttribute("aria-label") ?? "";

  /**
   * Puts a mark on a tile, as src/components/tile.rs does.
   * @param {Element} tile
   * @param {"X" | "O"} mark
   */
  const play = (tile, mark) => {
    for (const previous of findAll(".last")) {
      previous.classList.remove("last");
      previous.setAttribute("aria-label", labelOf(previous).replace(", last move", ""));
      previous.querySelector(".number")?.remove();
    }
    tile.className = `tile ${mark}-play last`;
    tile.setAttribute("aria-label", labelOf(tile).replace(/free$/, `${mark}, last move`));
    const icon = `<svg data-icon="${mark.toLowerCase()}" viewBox="0 0 24 24" aria-hidden="true">${STROKES[mark]}</svg>`;
    tile.insertAdjacentHTML("beforeend", icon);
    moves.push(numberOf(tile));
    movedAt = performance.now();
  };

  /** With another language or opponent these would be the wrong words, so the app says its own. */
  const canNarrate = isEnglish && isAgainstMedium;

  /**
   * @param {string} move for a screen reader
   * @param {string} turn for the status line
   */
  const narrate = (move, turn) => {
    const [report] = findAll(".report");
    report.innerHTML = canNarrate ? `<span class="visually-hidden">${move} </span><span>${turn} </span>` : "";
  };

  const reply = () => {
    const free = findAll(".free");
    const tile = free[Math.floor(Math.random() * free.length)];
    play(tile, "O");
    narrate(`Biscuit played ${numberOf(tile)}, ${labelOf(tile).split(", ")[1]}.`, "Your turn.");
  };

  /** @param {Element} tile */
  const tap = (tile) => {
    const isPlayersTurn = moves.length % 2 === 0;
    if (!boot.hasWasm || isRestoring || !isPlayersTurn || !tile.matches(".free")) return;
    play(tile, "X");
    narrate(`You played ${numberOf(tile)}.`, "Biscuit is thinking…");
    if (moves.length === 1 && isAgainstMedium) replyTimer = window.setTimeout(reply, PAUSE_MS);
  };

  /**
   * Whether a click on one of the app's tiles was really aimed at the HTML board.
   * @param {Element} tile
   * @param {number} time
   */
  const isStale = (tile, time) => {
    const isDoubleTap = numberOf(tile) === moves.at(-1) && time - movedAt < DOUBLE_TAP_MS;
    return isDoubleTap || (isRestoring && time < handedOverAt);
  };

  /** @param {Event} event */
  const tileOf = ({ target }) => (target instanceof Element ? target.closest(".tile") : null);

  addEventListener(
    "click",
    (event) => {
      const tile = tileOf(event);
      if (tile?.closest("#first-board")) tap(tile);
      else if (tile && isStale(tile, event.timeStamp)) event.stopPropagation();
    },
    true,
  );

  // Tab comes back to the tile that last had the focus.
  addEventListener("focusin", (event) => {
    const focused = tileOf(event);
    if (focused) for (const tile of findAll(".tile")) tile.setAttribute("tabindex", tile === focused ? "0" : "-1");
  });

  /** Leaves the moves where src/browser/boot.rs reads them. */
  const handOverMoves = () => {
    const app = boot.element("app");
    const waited = handedOverAt - movedAt;
    app.dataset.earlyMoves = moves.join(",");
    app.dataset.replyIn = String(Math.round(Math.max(PAUSE_MS - waited, LIVE_MS)));
    app.toggleAttribute("data-unannounced", !canNarrate || waited < LIVE_MS);
  };

  addEventListener("app-drawn", () => {
    clearTimeout(replyTimer);
    handedOverAt = performance.now();
    if (moves.length > 0) handOverMoves();
    const focusedId = findAll(".tile").find((tile) => tile === document.activeElement)?.id;
    const hasBeenHeard = isEnglish && !isRestoring && !boot.element("app").hasAttribute("data-unannounced");
    const heard = hasBeenHeard ? findAll(SENTENCES).map(({ textContent }) => textContent) : [];
    boot.element("first-board").remove();
    root.classList.remove("restoring", "translating");

    // This runs once the app has drawn its board, and before the browser paints that.
    queueMicrotask(() => {
      if (focusedId) document.getElementById(focusedId)?.focus({ preventScroll: true });
      // Some screen readers speak what a new live region holds, so these would be said twice.
      for (const sentence of document.querySelectorAll(SENTENCES)) {
        if (heard.includes(sentence.textContent)) sentence.setAttribute("aria-live", "off");
      }
      // The app's last mark goes on from where the HTML board's had got to.
      for (const animation of document.querySelector(".board")?.getAnimations({ subtree: true }) ?? []) {
        if (moves.length > 0) animation.currentTime = handedOverAt - movedAt;
        else animation.finish();
      }
    });
  });
}
