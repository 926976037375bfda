// The plain HTML board: what it plays before the app arrives, and how the app takes over.

import { expect, test } from "./support/fixtures.js";
import { hold, openSlowly } from "./support/loading.js";
import { RELEASED } from "./support/releases.js";

test.use({ serviceWorkers: "block" });

/** src/tests/first_board.rs checks that this is the app's pause too. */
const PAUSE_MS = 400;
const SQUARES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

// Time passes only when a test says so, and the HTML board replies on the last free square.
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => (Math.random = () => 0.999));
});

/** Taps a square, and lets the computer's pause go by. */
async function playEarly(game, number) {
  await game.tile(number).click();
  await game.page.clock.runFor(PAUSE_MS);
}

/** Every element of the status and the board: its tag, attributes, text, place and looks. */
const outline = (page) =>
  page.locator("h1, .logo span, #status, .report *, .board, .tic-tac-toe, .tic-tac-toe *").evaluateAll((elements) => {
    for (const animation of document.querySelector(".board").getAnimations({ subtree: true })) animation.finish();
    return elements.map((element) => {
      const { color, backgroundColor, fontSize, fontWeight, stroke, strokeWidth, borderRadius, outline, cursor } = getComputedStyle(element);
      const attributes = [...element.attributes].filter(({ name }) => name !== "data-state" && name !== "aria-live");
      return {
        tag: element.tagName,
        attributes: Object.fromEntries(attributes.map(({ name, value }) => [name, value])),
        text: [...element.childNodes].map((node) => node.nodeValue ?? "").join("").trim(),
        box: element.getBoundingClientRect().toJSON(),
        looks: { color, backgroundColor, fontSize, fontWeight, stroke, strokeWidth, borderRadius, outline, cursor },
      };
    });
  });

for (const [screen, options] of Object.entries({
  "a phone": { viewport: { width: 360, height: 640 } },
  "a dark laptop": { viewport: { width: 1440, height: 900 }, colorScheme: "dark" },
})) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    for (const taps of [[], [5], [5, 1]]) {
      test(`the handover changes nothing on the board or in the status, after ${taps.length} taps`, async ({ game, page }) => {
        const releaseStyles = await hold(page, "**/app.css");
        const start = await openSlowly(game);
        for (const number of taps) await playEarly(game, number);
        await page.clock.runFor(PAUSE_MS);
        await page.mouse.move(0, 0);
        const plain = await outline(page);
        releaseStyles();
        await start();
        expect(await outline(page)).toEqual(plain);
      });
    }
  });
}

test("the HTML board can reply on every free square, as Medium can, and on no other", async ({ game, page }) => {
  await page.route("**/page*.wasm", () => {});
  const replyTo = async (first, random) => {
    await page.goto(game.site.url, { waitUntil: "domcontentloaded" });
    await page.evaluate(([first, random]) => {
      Math.random = () => random;
      document.getElementById(`square${first}`).click();
    }, [first, random]);
    await page.clock.runFor(PAUSE_MS);
    return page.evaluate(() => Number(document.querySelector(".O-play").id.replace("square", "")));
  };
  for (const first of [1, 5, 9]) {
    const replies = [];
    for (let eighth = 0; eighth < 8; eighth++) replies.push(await replyTo(first, eighth / 8));
    expect(replies).toEqual(SQUARES.filter((number) => number !== first));
  }
});

test("the reply comes after the pause, and a tap during the pause or on a taken square does nothing", async ({ game, page }) => {
  const start = await openSlowly(game);
  await game.tile(5).dblclick();
  await page.clock.runFor(PAUSE_MS - 1);
  await game.tile(1).click();
  expect(await game.picture()).toBe(".../.X./...");
  await page.clock.runFor(1);
  for (const taken of [5, 9]) await playEarly(game, taken);
  expect(await game.picture()).toBe(".../.X./..O");
  await start();
  await game.shows(".../.X./..O");
  await expect(game.board).toHaveAttribute("data-state", "playing");
});

test("a second tap is left for the app to answer, and the game is kept and counts", async ({ game, page }) => {
  const start = await openSlowly(game);
  for (const number of [5, 4, 1]) await playEarly(game, number);
  expect(await game.picture()).toBe(".../XX./..O");
  await start();
  await page.clock.resume();
  await game.shows(".../XXO/..O");
  await game.play(3);
  await game.reload();
  const result = await game.playOut();
  await game.scores(["x-won", "draw", "o-won"].map((it) => Number(it === result)));
});

test("an app that arrives during the pause replies once, when the pause is over", async ({ game, page }) => {
  const start = await openSlowly(game);
  await game.tile(5).click();
  await page.clock.runFor(150);
  await start();
  await expect(game.board).toHaveAttribute("data-state", "thinking");
  await page.clock.runFor(PAUSE_MS - 151);
  expect(await game.picture()).toBe(".../.X./...");
  await page.clock.runFor(1);
  await expect(page.locator(".O-play")).toHaveCount(1);
  await page.clock.runFor(PAUSE_MS);
  await expect(page.locator(".tile svg")).toHaveCount(2);
});

test("a double tap is one tap, even if the app arrives between its halves", async ({ game, page }) => {
  const start = await openSlowly(game);
  await game.tile(5).click();
  await start();
  await page.clock.runFor(150);
  await game.tile(5).click();
  await expect(game.status).toHaveText("You played 5. Biscuit is thinking…");
  await page.clock.runFor(PAUSE_MS);
  await expect(game.status).toHaveText(/^Biscuit played \d, [a-z ]+\. Your turn\.\s*$/);
});

test("the keyboard plays on the HTML board, and carries on from its square in the app", async ({ game, page }) => {
  const start = await openSlowly(game);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await page.clock.runFor(PAUSE_MS);
  await game.tile(5).focus();
  await start();
  await expect(game.tile(5)).toBeFocused();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  await game.shows("X../X../..O");
});

test("the handover shows no other board, and draws no mark again", async ({ game, page }) => {
  const start = await openSlowly(game);
  await playEarly(game, 5);
  await page.clock.runFor(1000);
  // A browser can paint only between tasks, and this looks at the end of each that changes the page.
  await page.evaluate(() => {
    window.seen = new Set();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const drawing = document.querySelector(".board").getAnimations({ subtree: true });
      const marks = [...document.querySelectorAll(".X-play, .O-play")].map(({ id }) => id);
      window.seen.add(`${document.querySelectorAll(".board").length} board, ${marks}, ${drawing.length} drawing`);
    };
    new MutationObserver(() => port2.postMessage("")).observe(document.body, { subtree: true, childList: true });
    for (const animation of document.getAnimations()) animation.finish();
  });
  await start();
  await expect.poll(() => page.evaluate(() => [...window.seen])).toEqual(["1 board, square5,square9, 0 drawing"]);
});

test.describe("a screen reader hears the reply once", () => {
  /**
   * Notes each sentence that appears in the status line. Screen readers differ over one that arrives
   * together with its live region: Orca speaks it, and others do not. So that is noted as "perhaps".
   */
  const listen = (page) =>
    page.evaluate(() => {
      const sentences = () => [...document.querySelectorAll("#status > p > span")];
      const known = new Set([document.querySelector("#status"), ...sentences()]);
      window.heard = [];
      // A message comes after the task's microtasks, which is the soonest that a screen reader is told.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => {
        const region = document.querySelector("#status");
        for (const sentence of sentences().filter((it) => !known.has(it))) {
          const isSpoken = sentence.checkVisibility({ visibilityProperty: true }) && sentence.ariaLive !== "off";
          if (isSpoken) window.heard.push((known.has(region) ? "" : "perhaps: ") + sentence.textContent.trim());
          known.add(sentence);
        }
        known.add(region);
      };
      new MutationObserver(() => port2.postMessage("")).observe(document.body, { subtree: true, childList: true });
    });

  /** Lets a second go by, and gives the sentences so far that contain `words`. */
  async function heard(game, words) {
    const { page } = game;
    await page.clock.runFor(1000);
    await game.drawn();
    return (await page.evaluate(() => window.heard)).filter((sentence) => sentence.includes(words));
  }

  test("from the HTML board", async ({ game, page }) => {
    const start = await openSlowly(game);
    await listen(page);
    await playEarly(game, 5);
    expect(await heard(game, "played")).toEqual(["You played 5.", "Biscuit played 9, bottom right."]);
    await start();
    expect(await heard(game, "played")).toEqual(["You played 5.", "Biscuit played 9, bottom right."]);
  });

  test("and the next one too, from the app", async ({ game, page }) => {
    const start = await openSlowly(game);
    await playEarly(game, 5);
    await playEarly(game, 4);
    await listen(page);
    await start();
    expect(await heard(game, "played")).toEqual(["Biscuit played 6, middle right."]);
  });

  test("from the app, if that arrives in the same instant", async ({ game, page }) => {
    const start = await openSlowly(game);
    await playEarly(game, 5);
    await listen(page);
    await start();
    expect(await heard(game, "played")).toEqual(["Biscuit played 9, bottom right."]);
  });

  test("from the app, in the player's own language", async ({ game, page }) => {
    const start = await openSlowly(game, "#lang=es");
    await listen(page);
    await playEarly(game, 5);
    expect(await heard(game, "")).toEqual([]);
    await start();
    expect(await heard(game, "9")).toEqual(["Galleta jugó en la 9, abajo a la derecha."]);
  });
});

test("the HTML board plays on while the app waits for its language", async ({ game, page }) => {
  const release = await hold(page, "**/fr.txt");
  const start = await openSlowly(game, "#lang=fr");
  await game.tile(5).click();
  const started = start();
  await expect(page).not.toHaveURL(/#/); // the app has taken the link
  await page.keyboard.press("1");
  await page.clock.runFor(PAUSE_MS);
  await game.tile(4).click();
  expect(await game.picture()).toBe(".../XX./..O");
  release();
  await started;
  await game.shows(".../XX./..O");
  await expect(game.tile(4)).toBeFocused();
  await page.clock.runFor(PAUSE_MS);
  await game.shows(".../XXO/..O");
});

for (const [release, folder] of Object.entries({ "this build": undefined, "the last release": RELEASED })) {
  test(`on an empty board that ${release} stored, the HTML board replies only for Medium`, async ({ game, page, site }) => {
    const own = site.folder;
    const cases = { medium: "X../.../..O", hard: "X../.../...", friend: "X../.../...", "medium&paused=on": "X../.../..." };
    for (const [opponent, picture] of Object.entries(cases)) {
      await page.goto("about:blank");
      site.folder = folder ?? own;
      // The query keeps the two builds' pages apart in the browser's cache.
      await game.open(`?stored#vs=${opponent}`);
      await page.goto("about:blank");
      site.folder = own;
      const start = await openSlowly(game);
      await playEarly(game, 1);
      await playEarly(game, 9);
      expect(await game.picture(), opponent).toBe(picture);
      await start();
      await game.shows(picture);
      await page.clock.runFor(PAUSE_MS);
      await game.settled();
    }
  });
}

test("a second player's empty board against Medium gets a reply too", async ({ game, page }) => {
  await page.clock.resume();
  await game.open();
  await game.button("Learn").click();
  await game.addPlayer("Ana");
  await openSlowly(game);
  await game.tile(1).click();
  await game.shows("X../.../..O");
});

test("a link that is pasted while the app loads wins over the early moves", async ({ game, page }) => {
  const start = await openSlowly(game);
  await playEarly(game, 5);
  await page.evaluate(() => void (location.hash = "#vs=friend&moves=1,2"));
  await start();
  await game.shows("XO./.../...");
});

for (const source of ["link", "save", "puzzle"]) {
  test(`no early tap lands on a position from a ${source}`, async ({ game }) => {
    const link = source === "puzzle" ? "#moves=1,2&puzzle=3" : "#vs=friend&moves=1,2";
    if (source !== "link") await game.open(link);
    const start = await openSlowly(game, source === "link" ? link : "");
    await expect(game.tile(5)).toBeHidden();
    await game.tile(5).dispatchEvent("click");
    await start();
    await game.shows("XO./.../...");
  });
}
