// Keeps the site on this device: offline use, updates, the home screen and persistent storage.
// It sets data- attributes on the root element, by which site.css shows the notices of site_notices.jinja.

const state = document.documentElement.dataset;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
/** @type {(Event & {prompt(): Promise<void>}) | undefined} */
let installOffer;

async function keepOffline() {
  const own = (registration = await navigator.serviceWorker.register("service-worker.js"));
  let running = own.active;
  const look = () => {
    running ??= own.active;
    if (own.active?.state === "activated") state.offline = "ready";
    // Another tab may already have let the new version in.
    if (running && (own.waiting || own.active !== running)) state.update = "ready";
    for (const worker of [own.installing, own.waiting, own.active]) worker?.addEventListener("statechange", look);
  };
  own.addEventListener("updatefound", look);
  look();
  // An installed app can stay open for weeks, and a browser looks for updates only when a page loads.
  document.addEventListener("visibilitychange", () => document.hidden || own.update().catch(() => {}));
}

/** Load the page again, in the newest version that has been downloaded. */
function reload() {
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("take over");
}

/** @param {boolean} ask Firefox asks the user, so that waits until there is something to keep. */
async function checkStorage(ask) {
  const isKept = await navigator.storage?.persisted?.();
  state.storage = isKept ? "persistent" : "erasable";
  if (ask && !isKept && (await navigator.storage?.persist?.())) state.storage = "persistent";
}

document.addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-site]");
  if (!button) return;
  event.preventDefault();
  if (button.getAttribute("data-site") === "reload") return reload();
  installOffer?.prompt();
  delete state.install;
});
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installOffer = /** @type {typeof installOffer} */ (event);
  state.install = "offered";
});
addEventListener("appinstalled", () => checkStorage(true));
addEventListener("toukei:stored", () => checkStorage(true), { once: true });

checkStorage(false);
// Without a service worker, as in some apps' own browsers, the site works while it is online.
keepOffline().catch((error) => console.warn("The site will not work offline:", error));

export {};
