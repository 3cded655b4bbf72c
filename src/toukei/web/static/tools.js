// Opens the tables and the calculator over the question, and highlights the cell that is pointed at.

import { fit } from "./fit.js";
import { load } from "./requests.js";

export function listenToTools() {
  document.addEventListener("click", ({ target }) => {
    const tool = document.getElementById("tool");
    if (!tool || !(target instanceof Element)) return;
    const address = target.closest("[data-tool]")?.getAttribute("data-tool");
    const cell = target.closest(".lookup td");
    if (cell instanceof HTMLTableCellElement) pointAt(cell);
    else if (address === "" || (address === tool.dataset.shows && !tool.hidden)) close(tool);
    else if (address) open(tool, address);
  });
}

/**
 * @param {HTMLElement} tool
 * @param {string} address
 */
async function open(tool, address) {
  if (tool.dataset.shows !== address) await load(new Request(address));
  tool.dataset.shows = address;
  tool.hidden = false;
  fit(document);
  /** @type {HTMLElement} */ (tool.querySelector(".lookup, .calculator") ?? tool).focus({ preventScroll: true });
}

/** @param {HTMLElement} tool */
function close(tool) {
  tool.hidden = true;
  fit(document);
  /** @type {HTMLElement | null} */ (document.querySelector("#typed") ?? document.querySelector("main"))?.focus({ preventScroll: true });
}

/** @param {HTMLTableCellElement} pointed */
function pointAt(pointed) {
  for (const cell of pointed.closest("table")?.querySelectorAll("td, th") ?? []) {
    const isInColumn = /** @type {HTMLTableCellElement} */ (cell).cellIndex === pointed.cellIndex;
    cell.classList.toggle("crossed", isInColumn || cell.parentElement === pointed.parentElement);
    cell.classList.toggle("pointed", cell === pointed);
  }
}
