// The glue between pages and the Python app. It knows no rule of study.
//
// Links and forms go through `send`, and what comes back is drawn in place. A page can ask for more:
//   data-key="h Enter"    these keys click it; those of an open dialog, or of the focused tool, come first
//   data-live             a form that is also sent, with live=1, whenever a field is edited
//   data-autosubmit       a form that is sent when a choice changes
//   data-poll="URL"       posts to URL every data-every seconds
//   data-leave="URL"      posts to URL when the user goes to another page
//   data-replace          a link or a form whose page takes this one's place in the history
//   data-open="ID"        a button that opens that <dialog>
//   data-tool="URL"       a button that opens or closes what URL gives, over the question
//   data-focus            gets the focus, and is scrolled into sight
//   data-once             a button that the second click of a double click does not press
//   data-native           a link that the browser follows itself, such as to a large file

import { fit } from "./fit.js";
import { listenToKeys } from "./keys.js";
import { connect, isBusy, load } from "./requests.js";
import { listenToTools } from "./tools.js";

/**
 * Take the page over.
 * @param {(request: Request) => Promise<Response>} send It follows redirects, like `fetch`.
 */
export function start(send) {
  connect(send);
  listenToKeys();
  listenToTools();
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("input", onEdit);
  document.addEventListener("change", onChoice);
  document.addEventListener("toggle", () => fit(document), true);
  refitOnResize();
  poll();
}

/** @param {MouseEvent} event */
function onClick(event) {
  if (!(event.target instanceof Element)) return;
  if (event.detail > 1 && event.target.closest("[data-once]")) return event.preventDefault();
  const dialog = document.getElementById(event.target.closest("[data-open]")?.getAttribute("data-open") ?? "");
  if (dialog instanceof HTMLDialogElement) return dialog.showModal();
  if (event.target instanceof HTMLDialogElement) return event.target.close(); // That is its backdrop.
  const link = event.target.closest("a[href]:not([target], [data-native])");
  if (!link?.getAttribute("href")?.startsWith("./") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  load(new Request(/** @type {HTMLAnchorElement} */ (link).href), { replace: link.hasAttribute("data-replace") });
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if ((event.submitter?.getAttribute("formmethod") ?? form.getAttribute("method")) === "dialog") return;
  event.preventDefault();
  const replace = form.hasAttribute("data-replace");
  const fields = new FormData(form, event.submitter);
  load(() => requestOf(form, fields), { replace, form });
}

/** @type {Set<HTMLFormElement>} Those whose next request is waiting for its turn. */
const edited = new Set();

/** @param {Event} event */
function onEdit(event) {
  const form = /** @type {HTMLInputElement} */ (event.target).form;
  if (!form?.hasAttribute("data-live") || edited.has(form)) return;
  edited.add(form);
  const latest = () => {
    edited.delete(form);
    const fields = new FormData(form);
    fields.set("live", "1");
    return requestOf(form, fields);
  };
  load(latest, { replace: true, form });
}

/** @param {Event} event */
function onChoice(event) {
  const form = /** @type {HTMLInputElement} */ (event.target).form;
  if (form?.hasAttribute("data-autosubmit")) form.requestSubmit();
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 */
function requestOf(form, fields) {
  const url = new URL(form.getAttribute("action") ?? "./", location.href);
  const { maxUpload, tooLarge } = document.body.dataset;
  const bytes = [...fields.values()].reduce((sum, value) => sum + (value instanceof File ? value.size : 0), 0);
  if (bytes > Number(maxUpload)) throw new Error(tooLarge); // It could fill a phone's memory.
  if (form.querySelector("[type=file]")) return new Request(url, { method: "POST", body: fields });
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  if (form.getAttribute("method") === "post") return new Request(url, { method: "POST", body });
  url.search = body.toString();
  return new Request(url);
}

/** Post to each `data-poll` soon after it appears, and then at its interval. */
function poll() {
  /** @type {WeakMap<Element, number>} */
  const last = new WeakMap();
  setInterval(() => {
    for (const element of document.querySelectorAll("[data-poll]")) {
      const every = 1000 * Number(element.getAttribute("data-every") ?? 1);
      if (isBusy() || performance.now() - (last.get(element) ?? -Infinity) < every - 50) continue;
      last.set(element, performance.now());
      const request = new Request(element.getAttribute("data-poll") ?? "", { method: "POST" });
      load(request, { replace: true, isPoll: true });
    }
  }, 250);
}

function refitOnResize() {
  let width = innerWidth;
  addEventListener("resize", () => {
    if (innerWidth !== width) fit(document);
    width = innerWidth;
  });
}
