// Sends requests one at a time, in order, and keeps the browser's history in step with what comes back.

import { drawFragments, drawPage, settle, showAlert } from "./drawing.js";

/**
 * @typedef {object} LoadOptions
 * @property {boolean} [replace] Whether a new page takes this one's place in the history.
 * @property {HTMLFormElement} [form] If it has left the page by the request's turn, nothing is sent.
 * @property {boolean} [isPoll] Whether nobody is waiting for it.
 * @property {number} [scroll] Where a page from the history was scrolled to.
 */

/** @type {(request: Request) => Promise<Response>} */
let send;
let queue = Promise.resolve();
let waiting = 0;

export const isBusy = () => waiting > 0;

/** @param {typeof send} transport */
export function connect(transport) {
  send = transport;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => revisit());
  addEventListener("pagehide", () => {
    history.replaceState({ scroll: scrollY }, "");
    leave(document.querySelector("[data-leave]"));
  });
  addEventListener("pageshow", (event) => event.persisted && revisit());
  const address = document.body.dataset.url;
  if (address === undefined) return void revisit();
  if (address) history.replaceState(history.state, "", address);
  settle(history.state?.scroll);
}

function revisit() {
  return load(new Request(location.href), { replace: true, scroll: history.state?.scroll ?? 0 });
}

/**
 * Send a request in its turn, and draw the answer. The document gets an `idle` event when none is left.
 * @param {Request | (() => Request)} request
 * @param {LoadOptions} [options]
 */
export function load(request, options = {}) {
  const root = document.documentElement;
  waiting++;
  if (!options.isPoll) root.toggleAttribute("data-busy", true);
  queue = queue
    .then(async () => {
      const made = typeof request === "function" ? request() : request;
      if (options.form?.isConnected !== false) await receive(await send(made), options);
    })
    .catch((error) => refuse(error instanceof Error ? error.message : String(error), options))
    .then(() => {
      if (--waiting) return;
      root.toggleAttribute("data-busy", false);
      document.dispatchEvent(new Event("idle"));
    });
  return queue;
}

/**
 * @param {Response} response
 * @param {LoadOptions} options
 */
async function receive(response, options) {
  const file = response.headers.get("Content-Disposition")?.split("''")[1];
  if (file) return save(await response.blob(), decodeURIComponent(file));
  if (response.status === 204) return;
  const text = await response.text();
  const answer = new DOMParser().parseFromString(text, "text/html");
  const isFromAddressBar = options.scroll !== undefined;
  if (!response.ok && !isFromAddressBar) throw new Error(answer.getElementById("failure")?.textContent ?? text);
  if (!answer.doctype) {
    const address = drawFragments(answer);
    if (address) history.replaceState(history.state, "", address);
    for (const input of options.form?.querySelectorAll("input") ?? []) input.defaultChecked = input.checked;
    return;
  }
  const address = new URL(answer.body.dataset.url || location.href, location.href).href;
  if (!answer.querySelector("[data-leave]")) leave(document.querySelector("[data-leave]"));
  if (options.replace || address === location.href) history.replaceState(null, "", address);
  else {
    history.replaceState({ scroll: scrollY }, "");
    history.pushState(null, "", address);
  }
  drawPage(answer, options.scroll);
}

/**
 * Say why, and take back a choice that was not saved.
 * @param {string} message
 * @param {LoadOptions} options
 */
function refuse(message, { form }) {
  if (form?.hasAttribute("data-autosubmit")) form.reset();
  showAlert(message);
}

/** @param {Element | null} element */
function leave(element) {
  const address = element?.getAttribute("data-leave");
  if (address) send(new Request(address, { method: "POST", keepalive: true })).catch(() => undefined);
}

/**
 * @param {Blob} content
 * @param {string} name
 */
function save(content, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
