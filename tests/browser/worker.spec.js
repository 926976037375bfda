import { expect, test } from "./support/fixtures.js";

test.use({ serviceWorkers: "block" });

/** How long the page gives a worker to start, to make a move, and to rest after a failure. */
const [START_MS, MOVE_MS, RETRY_MS] = [5000, 10_000, 5000];

const fetches = (game) => game.site.served.filter(({ path }) => /\/worker/.test(path)).length;

/** Holds a file back, and gives a function that lets it through. */
async function hold(context, file) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(`**/${file}`, (route) => held.then(() => route.continue()).catch(() => {}));
  return release;
}

/** Runs in the page, and counts the requests that it sends to workers and the events that it gets from them. */
function countWorkerTraffic() {
  Object.assign(window, { requests: 0, heard: { message: 0, error: 0 } });
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      for (const type of ["message", "error"]) this.addEventListener(type, () => window.heard[type]++);
    }

    postMessage(request) {
      window.requests++;
      super.postMessage(request);
    }
  };
}

test("it is not fetched to play Easy or Medium on Classic", async ({ game, page }) => {
  await game.useClock();
  for (const level of ["easy", "medium"]) {
    await game.open(`#vs=${level}`);
    await game.play(5);
    await expect(page.locator(".O-play")).toHaveCount(1);
  }
  expect(fetches(game)).toBe(0);
  await game.hintedSquare();
  expect(fetches(game)).toBe(3);
});

test("New game while it is starting raises no error, and its late move is dropped", async ({
  game,
  page,
  context,
}) => {
  const release = await hold(context, "worker.js");
  await game.open("#board=5x5&vs=perfect");
  const starting = context.waitForEvent("request", (request) => request.url().endsWith("/worker.js"));
  await game.tile(1).click();
  await starting;
  await game.button("New game").click();
  release();
  await game.play(13);
  await expect(page.locator(".tile:not(.free)")).toHaveCount(2);
});

test("values say that they are unproved, then fill in, and never hold up play", async ({
  game,
  page,
  context,
}) => {
  const release = await hold(context, "worker_bg.wasm");
  await game.open("#board=5x5&vs=friend&values=on");
  await expect(game.tile(1)).toHaveAccessibleName(/not proved/);
  await game.play(13);
  await expect(page.locator("[data-value=unknown]")).toHaveCount(24);
  release();
  await expect(page.locator("[data-value=loss][data-in]")).toHaveCount(20);
  await expect(page.locator("[data-value=draw]")).toHaveCount(4);
});

test("one that hangs is reported within seconds, and the puzzle comes if it does", async ({
  game,
  page,
  context,
}) => {
  const release = await hold(context, "worker_bg.wasm");
  await game.openFrozen();
  await game.button("Puzzles").click();
  await game.button(/^Start a puzzle/).click();
  await game.skip(START_MS);
  await expect(game.status).toContainText("could not be loaded");
  await page.clock.resume();
  release();
  await expect(game.board).toHaveAttribute("data-task", "open");
  await expect(game.status).not.toContainText("could not be loaded");
});

test("a game waits for one that is late, and still counts", async ({ game, page, context }) => {
  await game.useClock();
  const release = await hold(context, "worker_bg.wasm");
  await game.open("#vs=perfect");
  await game.tile(2).click();
  await game.skip(START_MS);
  await expect(game.status).toContainText("Your game waits for it.");
  await game.shows(".X./.../...");
  release();
  await game.playOut();
  await expect(page.locator("#score")).toHaveAttribute("data-losses", "1");
});

test.describe("when it fails", () => {
  test.use({ troubleExpected: true });

  for (const file of ["worker-loader.js", "worker.js", "worker_bg.wasm"]) {
    test(`to load ${file}, a stand-in plays under its own name if the player asks`, async ({ game, page, context }) => {
      await game.useClock();
      await context.route(`**/${file}`, (route) => route.abort());
      await game.open("#board=5x5&vs=perfect");
      await game.tile(13).click();
      await game.button("Play a stand-in").click();
      await expect(page.locator("#score")).toContainText("Stand-in");
      await game.playOut();
      await expect(game.status).toContainText(/don’t count.*stand-in is playing/);
      await game.scores([0, 0, 0]);
    });
  }

  test("and comes back, the squares on screen are worked out", async ({ game, page, context }) => {
    await game.useClock();
    await context.route("**/worker.js", (route) => route.abort());
    await game.open("#board=5x5&vs=friend&values=on&moves=13");
    await expect(game.status).toContainText("could not be loaded");
    await context.unrouteAll();
    await game.skip(RETRY_MS);
    await expect(page.locator("[data-value=draw]")).toHaveCount(4);
  });

  test("over one request, that gets three tries, and then the player can ask for another", async ({ game, page, context }) => {
    await game.useClock();
    await page.addInitScript(countWorkerTraffic);
    let crashes = 0;
    await context.route("**/worker-loader.js", async (route) => {
      const crash = crashes++ < 3 ? ';self.onmessage = () => { throw new Error("crash"); };' : "";
      route.fulfill({ contentType: "text/javascript", body: (await (await route.fetch()).text()) + crash });
    });
    await game.open("#moves=1,5,9,2");
    await game.button("Hint").click();
    for (const count of [1, 2, 3]) {
      await page.waitForFunction((count) => window.heard.error === count, count);
      await game.skip(RETRY_MS);
    }
    // The page sends a request as soon as it hears that a worker is ready.
    await page.waitForFunction(() => window.heard.message === 4);
    await game.drawn();
    expect(await page.evaluate(() => window.requests)).toBe(3);
    await expect(game.status).toContainText("could not work this out");
    await game.button("Try again").click();
    await expect(game.status).toHaveText("O is about to win. Can you see where?");
  });

  test("in silence, the game goes on", async ({ game, page }) => {
    await game.useClock();
    await game.open("#board=5x5&vs=hard");
    await game.play(13);
    const [worker] = page.workers();
    await Promise.all([worker.waitForEvent("close"), worker.evaluate(() => void setTimeout(close))]);
    await page.locator(".tile.free").first().click();
    await game.skip(MOVE_MS + RETRY_MS);
    await expect(page.locator(".O-play")).toHaveCount(2);
  });
});
