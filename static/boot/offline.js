// Has a release cached as soon as the app runs, and tells the app when the next visit will work
// offline. static/service-worker.js is the other half.
{
  const serviceWorkerUrl = new URL("service-worker.js", location.href).href;

  /**
   * Tells the service worker what this page has fetched, so that it caches the languages among it.
   * It answers whether its cache is whole.
   */
  const listFetched = async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    // On a first visit the tab may be closed before there is an active one.
    const worker = registration?.active ?? registration?.waiting ?? registration?.installing;
    if (worker?.scriptURL !== serviceWorkerUrl) return;
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data: isCached }) => {
      boot.element("app").toggleAttribute("data-ready-offline", isCached && Boolean(registration?.active));
      dispatchEvent(new Event("offline-changed"));
    };
    const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
    worker.postMessage(fetched, [channel.port2]);
  };

  const keepOffline = async () => {
    const tellWorker = () => listFetched().catch(boot.ignore);
    navigator.serviceWorker.addEventListener("controllerchange", tellWorker);
    new PerformanceObserver(tellWorker).observe({ type: "resource" });
    // Whatever is chosen now, the player can go back to their own language offline.
    boot.fetchLanguage(boot.firstLanguage(navigator.languages)).catch(boot.ignore);
    // A service worker that is already there answers even if the host hangs.
    tellWorker();
    const registration = await navigator.serviceWorker.register(serviceWorkerUrl);
    if (registration.active) await registration.update();
    else tellWorker();
  };

  // The timer keeps this out of the task in which the app first draws.
  if (boot.isRelease) addEventListener("app-drawn", () => setTimeout(() => keepOffline().catch(boot.ignore)));
}
