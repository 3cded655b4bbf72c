// Puts what the app has sent on the screen.

import { fit } from "./fit.js";

/** @type {Set<string>} The folds that were left open, so that a page is found again as it was. */
const openFolds = new Set();

/**
 * @param {Element} fold
 * @param {Document} page
 */
const nameOf = (fold, page) => `${page.body.dataset.view} ${fold.id}`;

function rememberFolds() {
  for (const fold of document.querySelectorAll("details[id]")) {
    openFolds[fold.hasAttribute("open") ? "add" : "delete"](nameOf(fold, document));
  }
}

/**
 * Replace the page. One with the same `data-view` keeps its scroll position and its focus.
 * @param {Document} next
 * @param {number} [scroll]
 */
export function drawPage(next, scroll) {
  const { body, documentElement: root } = document;
  const isSameView = body.dataset.view === next.body.dataset.view;
  const [focused, position] = [document.activeElement?.id, scrollY];
  // An open table or calculator stays where it is, since moving it would lose its place.
  const tool = root.lang === next.documentElement.lang && next.getElementById("tool") && document.getElementById("tool");
  if (tool) next.getElementById("tool")?.remove();
  if (tool && !isSameView) tool.hidden = true;
  rememberFolds();
  for (const child of [...body.children]) if (child !== tool) child.remove();
  body.prepend(...next.body.children);
  for (const fold of document.querySelectorAll("details[id]")) fold.toggleAttribute("open", openFolds.has(nameOf(fold, next)));
  body.className = next.body.className;
  Object.assign(body.dataset, next.body.dataset);
  Object.assign(root.dataset, next.documentElement.dataset);
  root.lang = next.documentElement.lang;
  document.title = next.title;
  if (isSameView && focused) document.getElementById(focused)?.focus({ preventScroll: true });
  settle(scroll ?? (isSameView ? position : 0), isSameView);
}

/**
 * Make a page that has just appeared fit, and give it its place and its focus.
 * @param {number} [scroll]
 * @param {boolean} [isSameView]
 */
export function settle(scroll = 0, isSameView = false) {
  fit(document);
  scrollTo(0, scroll);
  const marked = /** @type {HTMLElement | null} */ (document.querySelector("[data-focus]"));
  if (marked && !(isSameView && marked.dataset.focus === "first")) {
    marked.focus({ preventScroll: true });
    if (!marked.matches("input")) bringIntoSight(marked);
  } else if (document.activeElement === document.body) document.querySelector("main")?.focus({ preventScroll: true });
}

/**
 * Scroll until the element's top is in the upper half of the window.
 * @param {HTMLElement} element
 */
function bringIntoSight(element) {
  const top = element.getBoundingClientRect().top;
  if (top < 60 || top > innerHeight / 2) scrollBy(0, top - innerHeight / 4);
}

/**
 * Put each fragment in place of the element that has its id.
 * @param {Document} fragments
 * @returns {string | undefined} What the address bar should now show.
 */
export function drawFragments(fragments) {
  const address = fragments.querySelector("[data-url]")?.getAttribute("data-url") ?? undefined;
  const focused = document.activeElement?.id;
  for (const fragment of [...fragments.body.children]) {
    const old = document.getElementById(fragment.id);
    if (!old || old.isEqualNode(fragment)) continue;
    old.replaceWith(fragment);
    fit(fragment);
  }
  if (focused && document.activeElement === document.body) document.getElementById(focused)?.focus();
  return address;
}

/**
 * Show a failure over the page, until it is tapped or the page changes.
 * @param {string} message
 */
export function showAlert(message) {
  if (document.getElementById("alert")?.textContent === message) return;
  document.getElementById("alert")?.remove();
  const alert = Object.assign(document.createElement("div"), { id: "alert", role: "alert", textContent: message });
  alert.addEventListener("click", () => alert.remove());
  (document.querySelector("dialog[open]") ?? document.body).append(alert);
}
