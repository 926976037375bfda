// Reloads into the host's newer build when this one cannot go on: a link is beyond it, or one of its
// files is gone. Otherwise a new build waits for the next visit.
{
  /** The last change of build that this tab reloaded for. */
  const RELOAD_KEY = "noughts2.reload";

  /** The fragment of the last link, if this build may not be able to open it. */
  let unknownLink = "";
  let isReloading = false;

  /** Has the service worker cache the host's build. Resolves when that has taken over, or has failed to. */
  const updateCache = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration) return;
    if (!registration.installing) await registration.update();
    const latest = registration.installing ?? registration.waiting ?? registration.active;
    while (latest && latest.state !== "activated" && latest.state !== "redundant") {
      await new Promise((resolve) => latest.addEventListener("statechange", resolve, { once: true }));
    }
  };

  /** The folder of the build that a reload would open: the cached one if there is one, or else the host's. */
  const nextBuild = async () => {
    const page = await fetch(location.pathname, { cache: "no-cache" });
    return (await page.text()).match(/data-files="(build-\w+\/)"/)?.[1];
  };

  /**
   * Notes a change of build, and returns false if it is the same as the last. A host whose servers
   * disagree on the page would otherwise cause a loop.
   * @param {string} change
   */
  const noteChange = (change) => {
    if (boot.stored(RELOAD_KEY) === change) return false;
    try {
      sessionStorage.setItem(RELOAD_KEY, change);
    } catch {
      // Storage is denied or full, and one reload is still worth making.
    }
    return true;
  };

  /** @param {() => boolean} isWanted */
  const reloadIfReplaced = async (isWanted) => {
    const [own, next] = [boot.element("app").dataset.files, await nextBuild()];
    if (!next || next === own || !isWanted() || !noteChange(`${own} ${next}`)) return;
    if (unknownLink) history.replaceState(history.state, "", unknownLink);
    isReloading = true;
    location.reload();
  };

  /** @param {() => boolean} isWanted asked at the last moment, as a build may take long to arrive */
  const openNewerBuild = async (isWanted) => {
    if (!boot.isRelease) return;
    try {
      // One may have taken over already, and then the host is not needed.
      await reloadIfReplaced(isWanted);
      if (isReloading) return;
      await updateCache();
      await reloadIfReplaced(isWanted);
    } catch {
      // The host cannot be reached, or the browser has no service workers.
    }
  };

  addEventListener("unknown-link", async (event) => {
    const link = /** @type {CustomEvent<string>} */ (event).detail;
    unknownLink = link;
    await openNewerBuild(() => link === unknownLink);
    if (link === unknownLink) unknownLink = "";
  });

  window.addEventListener("hashchange", (event) => {
    if (!event.newURL.endsWith(unknownLink)) unknownLink = "";
  });

  addEventListener("missing-file", async (event) => {
    const giveUp = /** @type {CustomEvent<(() => void) | null>} */ (event).detail;
    await openNewerBuild(() => true);
    if (!isReloading) giveUp?.();
  });
}
