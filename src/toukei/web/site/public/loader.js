// Starts Python in a worker, shows its progress, and then hands the page to the app's own script.
// It is a classic script, so that it can also say what is wrong where modules do not load, as from a file.
"use strict";

/** @typedef {import("../messages.js").Answer} Answer */
/** @typedef {import("../messages.js").Failure} Failure */
/** @typedef {Record<string, Record<string, string>>} Texts By language, the text for each kind of failure. */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{downloadBytes: number, cannotStart: Texts, notSaved: Texts}} */
const config = JSON.parse(element("site-config").textContent ?? "");

/** @type {Map<number, {resolve: (answer: any) => void, reject: (failure: Failure) => void}>} */
const waiting = new Map();
let lastId = 0;

/**
 * @param {number} id
 * @returns {Promise<Answer>}
 */
const outcomeOf = (id) => new Promise((resolve, reject) => waiting.set(id, { resolve, reject }));

/** @returns {Promise<Worker>} once Python is ready */
async function startWorker() {
  if (!isSecureContext || location.protocol === "file:") throw { kind: "address", detail: "" };
  // Files that are already on the device arrive at once, and counting their bytes would only slow the start.
  const isStored = navigator.serviceWorker?.controller?.scriptURL === new URL("service-worker.js", location.href).href;
  const worker = new Worker("python-worker.js", { type: "module", name: isStored ? "" : "with progress" });
  const bar = /** @type {HTMLProgressElement} */ (element("site-progress"));
  if (isStored) bar.value = 0.9;
  element("site-first-visit").hidden = isStored;
  worker.onmessage = (/** @type {MessageEvent<import("../messages.js").WorkerMessage>} */ { data }) => {
    if ("loaded" in data) {
      bar.value = (0.9 * data.loaded) / config.downloadBytes; // The rest is Python's start.
      return;
    }
    if (data.failure) waiting.get(data.id)?.reject(data.failure);
    else waiting.get(data.id)?.resolve(data.answer);
    waiting.delete(data.id);
  };
  worker.onerror = ({ message = "" }) => {
    waiting.get(0)?.reject({ kind: message ? "start" : "download", detail: message });
  };
  // A page that is kept for the Back button is frozen, and WebKit lets it go on holding the record's lock.
  addEventListener("pagehide", ({ persisted }) => persisted && worker.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  await outcomeOf(0);
  return worker;
}

/**
 * `fetch`, answered by the worker.
 * @param {Worker} worker
 * @param {Request} request
 */
async function send(worker, request) {
  const id = ++lastId;
  const [url, type] = [request.url.split("#")[0], request.headers.get("Content-Type") ?? ""];
  const body = await request.arrayBuffer();
  worker.postMessage({ id, method: request.method, url, type, body }, [body]);
  const answer = await outcomeOf(id).catch((/** @type {Failure} */ { kind, detail }) => {
    throw new Error(config.notSaved[document.documentElement.lang][kind] ?? detail);
  });
  if (request.method === "POST") dispatchEvent(new Event("toukei:stored"));
  const response = new Response(answer.status === 204 ? null : answer.body, answer);
  return Object.defineProperty(response, "url", { value: answer.url });
}

/** @param {Partial<Failure>} failure or any other error */
function sayCannotStart(failure) {
  const { kind = "start", detail = String(failure) } = failure;
  for (const [lang, texts] of Object.entries(config.cannotStart)) {
    element(`site-failure-${lang}`).textContent = texts[kind];
  }
  element("site-detail").textContent = detail;
  element("site-loading").hidden = true;
  element("site-failure").hidden = false;
}

async function startSite() {
  const appScript = "./static/app.js";
  try {
    /** @type {[Worker, typeof import("../../static/app.js")]} */
    const [worker, app] = await Promise.all([
      startWorker(),
      import(appScript).catch((error) => Promise.reject({ kind: "download", detail: String(error) })),
    ]);
    app.start((request) => send(worker, request));
    await new Promise((resolve) => document.addEventListener("idle", resolve, { once: true }));
  } catch (failure) {
    sayCannotStart(/** @type {Failure} */ (failure));
  }
  await import("./installation.js"); // Also after a failure, which an update may mend.
}

startSite();
