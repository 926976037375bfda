import { REPLY_MS, expect, test } from "./support/fixtures.js";
import { STOP, VOICES, heard, standIn, turnOn } from "./support/speech.js";

test.beforeEach(({ game }) => game.useClock());

/** How long the page waits for a list of voices. */
const VOICES_MS = 1500;

/** Opens a link with Read aloud on, and forgets what has been said so far. */
async function listen(game, fragment, options = {}) {
  await game.page.addInitScript(standIn, { voices: VOICES, ...options });
  await game.open(fragment);
  await turnOn(game);
}

// The stand-in never says that it has finished, so in all of these it is a voice that hangs.
test("the player's move is spoken, and the reply waits its turn", async ({ game, page }) => {
  await listen(game, "#moves=1,5");
  await game.tile(2).click();
  await heard(page).toContain("You played top middle.");
  await game.skip(REPLY_MS);
  await heard(page).toEqual([STOP, "You played top middle.", expect.stringMatching(/ played top right\.$/), "Your turn."]);
});

test("R reads the board each time that it is pressed, and a refusal is repeated", async ({ game, page }) => {
  await listen(game, "#vs=friend&moves=1,5,9");
  const count = (text) => expect.poll(() => page.evaluate((text) => window.spoken.filter((it) => it === text).length, text));
  for (const times of [1, 2]) {
    await page.keyboard.press("r");
    await count("X has top left and bottom right.").toBe(times);
  }
  for (const times of [1, 2]) {
    await page.keyboard.press("5");
    await count("centre is already taken by O. Choose another square.").toBe(times);
  }
});

test("it goes on after a reload and in another language, and stops when it is turned off", async ({ game, page }) => {
  await listen(game, "#vs=friend&moves=1");
  await game.reload();
  await heard(page).toContain("Player 1 played top left.");
  await game.paste("#lang=fr");
  await heard(page).toContain("Joueur 1 a joué en haut à gauche.");
  expect(await page.evaluate(() => window.lastVoice)).toBe("Thomas");
  await game.pick("Lire à voix haute");
  await page.keyboard.press("Escape");
  await page.evaluate(() => (window.spoken = []));
  await game.play(9);
  await game.shows("X../.../..O");
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

test("a hidden tab does not echo the game that is finished in another", async ({ game, page, context }) => {
  await context.addInitScript(standIn, { voices: VOICES });
  await listen(game, "#vs=friend&moves=1,4,2,5");
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const other = await game.another();
  await other.play(3);
  await heard(other.page).toContain("Player 1 played top right.");
  await game.shows("XXX/OO./...");
  await game.drawn();
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

test("the chooser speaks each choice", async ({ game, page }) => {
  await listen(game);
  await page.locator("#change-game").click();
  await heard(page).toEqual([STOP, "Choose a game", "Classic", "Medium"]);
  for (const [name, words] of [
    ["Misère", ["Misère", "3 in a row loses"]],
    ["Easy", ["Pip", "Easy makes lots of mistakes."]],
    ["They start", ["Who starts", "They start"]],
  ]) {
    await page.evaluate(() => (window.spoken = []));
    await game.radio(name).check();
    await heard(page).toEqual([STOP, ...words]);
  }
});

test("Learn lists its lessons, and names the one under the pointer or the focus", async ({ game, page }) => {
  await listen(game);
  await game.button("Learn").press("Enter");
  await heard(page).toEqual(expect.arrayContaining(["Next lesson", "Win", "Stop a fork", "How to start"]));
  await page.evaluate(() => (window.spoken = []));
  await game.button(/^Block/).focus();
  await game.button(/^Fork/).hover();
  await heard(page).toEqual([STOP, "Block", STOP, "Fork"]);
});

test("with Read aloud off, the chooser and Learn are silent", async ({ game, page }) => {
  await page.addInitScript(standIn, { voices: VOICES });
  await game.open();
  await game.choose("Easy");
  await game.button("Learn").click();
  await game.button(/^Block/).click();
  await expect(game.status).toContainText("block!");
  expect(await page.evaluate(() => window.spoken)).toEqual([]);
});

for (const [locale, name, isDefault] of [["en-US", "Samantha", true], ["en-GB", "Daniel", false]]) {
  test.describe(`in an ${locale} browser`, () => {
    test.use({ locale });

    test(`it passes over a novelty voice when ${isDefault ? "all" : "none"} are marked default`, async ({ game, page }) => {
      await listen(game, "", { voices: VOICES.map((voice) => ({ ...voice, default: isDefault })) });
      expect(await page.evaluate(() => window.lastVoice)).toBe(name);
    });
  });
}

test("it waits for a list of voices that is empty at first, and drops what is out of date", async ({ game, page }) => {
  await listen(game, "#vs=friend");
  await page.evaluate(() => (window.voices = []));
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.play(1, 5);
  await game.shows("X../.O./...");
  await page.evaluate((voices) => (window.voices = voices), VOICES);
  await game.skip(VOICES_MS);
  await heard(page).toEqual([STOP, STOP, "Player 2 played centre.", expect.stringContaining("turn")]);
});

test("speech that is not allowed before the first tap is no failure", async ({ game, page }) => {
  await listen(game, "#vs=friend", { error: "not-allowed" });
  await game.play(5);
  await heard(page).toContain("Player 1 played centre.");
  await game.skip(VOICES_MS);
  await game.drawn();
  await expect(page.locator("body")).not.toContainText("no voice");
});

for (const [how, options] of Object.entries({
  "has only a server's voice": { voices: VOICES.filter((voice) => !voice.localService) },
  "has no voice for the language": { voices: VOICES.filter((voice) => voice.name === "Thomas") },
  "is missing": { isMissing: true },
  throws: { throws: true },
  fails: { error: "synthesis-failed" },
})) {
  test(`it says so when the device's speech ${how}, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(standIn, { voices: VOICES, ...options });
    await game.open("#vs=friend&moves=1,4,2,5");
    await game.pick("Read aloud");
    await game.skip(VOICES_MS);
    await expect(page.getByRole("dialog")).toContainText("no voice of its own for English");
    await page.keyboard.press("Escape");
    await game.play(3);
    await expect(game.board).toHaveAttribute("data-state", "x-won");
  });
}
