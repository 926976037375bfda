import { expect, test } from "./support/fixtures.js";

test.beforeEach(({ game }) => game.useClock());

/** Stands in for the device's speech. `behaviour` is how it takes an utterance. */
function standIn({ voices, behaviour, isLate }) {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  let listed = isLate ? [] : voices;
  const synthesis = {
    getVoices() {
      setTimeout(() => (listed = voices), 200);
      return listed;
    },
    cancel: () => window.spoken.push("(stop)"),
    speak(utterance) {
      if (behaviour === "throws") throw new Error("refused");
      if (behaviour === "fails") setTimeout(() => utterance.onerror({ error: "synthesis-failed" }));
      window.spoken.push(`${utterance.voice.lang}: ${utterance.text}`);
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: behaviour === "is missing" ? undefined : synthesis });
}

/** How long the page waits for a list of voices. */
const VOICES_MS = 1500;
const LOCAL = [
  { lang: "en-US", localService: false, default: true },
  { lang: "en-GB", localService: true },
  { lang: "fr_FR", localService: true },
];
const spoken = (page) => expect.poll(() => page.evaluate(() => window.spoken.filter((it) => it !== "(stop)")));

// This voice never says that it has finished, so it also stands for one that hangs.
test("it speaks a hint, a result and a lesson with a local voice, and stops when it is turned off", async ({ game, page }) => {
  await page.addInitScript(standIn, { voices: LOCAL });
  await game.open("#vs=friend&moves=1,4,2");
  await game.pick("Read aloud");
  await page.keyboard.press("Escape");
  await game.play(5);
  await game.button("Hint").click();
  await spoken(page).toEqual(["en-GB: I will read aloud.", expect.stringContaining("You can win right now.")]);
  await game.play(3);
  await spoken(page).toContain("en-GB: Player 1 wins!");
  await game.paste("#lesson=block&lang=fr");
  await game.main.click();
  await spoken(page).toContainEqual(expect.stringMatching(/^fr_FR: Tu as les O/));
  await page.evaluate(() => (window.spoken = []));
  await game.button("Lire à voix haute").click();
  await game.play(9);
  expect(await page.evaluate(() => window.spoken)).toEqual(["(stop)"]);
});

test("it waits for a list of voices that is empty at first", async ({ game, page }) => {
  await page.addInitScript(standIn, { voices: LOCAL, isLate: true });
  await game.open("#moves=1,2,5,9&puzzle=2");
  await expect(game.status).toContainText("Win in 2 moves.");
  await game.button("Read aloud").click();
  await game.skip(VOICES_MS);
  await spoken(page).toEqual(["en-GB: You are X. Win in 2 moves."]);
});

for (const [how, options] of Object.entries({
  "has only a server's voice": { voices: LOCAL.slice(0, 1) },
  "has no voice for the language": { voices: LOCAL.slice(2) },
  ...Object.fromEntries(["is missing", "throws", "fails"].map((it) => [it, { voices: LOCAL, behaviour: it }])),
})) {
  test(`it says so when the device's speech ${how}, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(standIn, options);
    await game.open("#moves=1,2,5,9&puzzle=2");
    await game.settled();
    await game.button("Read aloud").click();
    await game.skip(VOICES_MS);
    await expect(game.status).toContainText("no voice of its own for English");
    await game.solve();
  });
}
