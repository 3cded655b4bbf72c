// A key clicks whatever has it in `data-key`. Keys typed ahead wait for the page that they are meant for.

import { isBusy } from "./requests.js";

/** @type {string[]} */
const typedAhead = [];
const TEXT_FIELD = "textarea, select, input:not([type=radio], [type=checkbox])";

export function listenToKeys() {
  document.addEventListener("keydown", onKey);
  document.addEventListener("idle", pressWaitingKeys);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
  const key = event.key?.normalize("NFKC");
  const focused = /** @type {Element} */ (event.target);
  if (!key || (focused.matches(TEXT_FIELD) && !(key === "Escape" || (key === "Enter" && focused.matches("#typed"))))) return;
  const isControl = focused.matches("button, a, summary") && !focused.closest(".calculator");
  if ((key === "Enter" && isControl) || (key.startsWith("Arrow") && focused.matches(".lookup, [data-fitted]"))) return;
  if (!targetOf(key) && !(isBusy() && /^([0-9a-z]|Enter|ArrowLeft|ArrowRight)$/.test(key))) return;
  event.preventDefault();
  if (event.repeat && key === "Enter") return; // Held down, it would skip the feedback.
  typedAhead.push(key);
  if (isBusy()) document.documentElement.toggleAttribute("data-busy", true); // Now someone waits for a poll too.
  pressWaitingKeys();
}

function pressWaitingKeys() {
  while (typedAhead.length && !isBusy()) {
    const target = targetOf(typedAhead.shift() ?? "");
    if (target?.matches("input")) target.focus();
    target?.click();
  }
}

/** @param {string} key */
function targetOf(key) {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const tool = document.querySelector("#tool:not([hidden])");
  const scopes = dialog ? [dialog] : [tool?.contains(document.activeElement) || key === "Escape" ? tool : null, document];
  for (const scope of scopes) {
    const selector = scope === document ? "[data-key]:not(dialog *, #tool *)" : "[data-key]";
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (scope?.querySelectorAll(selector) ?? [])) {
      if (element.dataset.key?.split(" ").includes(key) && !element.matches(":disabled")) return element;
    }
  }
  return undefined;
}
