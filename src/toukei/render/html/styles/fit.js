// Makes what is wider than its column fit: by smaller type, and for a table by cutting it into several.
// Whatever is still too wide scrolls, and can be reached from the keyboard.

const WIDE = "p, pre, .scroll";
/** The smallest type, as a share of the usual size. */
const SMALLEST = { text: 0.62, table: 0.85, output: 0.5 };

/** @param {Element} box */
const overflows = (box) => box.scrollWidth > box.clientWidth + 1;

/**
 * Fit everything inside `root`. Call it again when the window's width changes.
 * @param {ParentNode} root
 */
export function fit(root) {
  for (const box of root.querySelectorAll("[data-fitted]")) restore(/** @type {HTMLElement} */ (box));
  const boxes = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(WIDE)]);
  for (const box of boxes.filter(overflows)) {
    box.dataset.fitted = "";
    const table = box.matches(".scroll") ? box.querySelector("table") : null;
    if (!table) shrink(box, box.matches("pre") ? SMALLEST.output : SMALLEST.text);
    else if (!shrink(box, SMALLEST.table)) split(box, table);
    if (overflows(box)) box.tabIndex = 0;
  }
}

/** @param {HTMLElement} box */
function restore(box) {
  box.style.fontSize = "";
  box.classList.remove("split");
  box.removeAttribute("tabindex");
  box.removeAttribute("data-fitted");
  box.querySelectorAll(":scope > table").forEach((table, index) => {
    if (index) table.remove();
    else table.removeAttribute("hidden");
  });
}

/**
 * @param {HTMLElement} box
 * @param {number} smallest
 * @returns {boolean} Whether it now fits.
 */
function shrink(box, smallest) {
  box.style.fontSize = "";
  const usual = parseFloat(getComputedStyle(box).fontSize);
  for (let share = 1; overflows(box) && share > smallest; ) {
    share = Math.max(smallest, (share * box.clientWidth) / box.scrollWidth - 0.015);
    box.style.fontSize = `${usual * share}px`;
  }
  return !overflows(box);
}

/**
 * Show a table as several, one under another, each with the first column.
 * @param {HTMLElement} box
 * @param {HTMLTableElement} table
 */
function split(box, table) {
  box.style.fontSize = "";
  const [first = 0, ...widths] = [...(table.rows[0]?.cells ?? [])].map((cell) => cell.offsetWidth);
  const fewest = Math.ceil(widths.reduce((sum, width) => sum + width, 0) / Math.max(box.clientWidth - first, 1));
  box.classList.add("split");
  table.hidden = true;
  for (let parts = Math.min(Math.max(fewest, 2), widths.length); parts <= widths.length; parts++) {
    const size = Math.ceil(widths.length / parts);
    const pieces = [];
    for (let start = 1; start <= widths.length; start += size) pieces.push(columnsOf(table, start, start + size));
    box.replaceChildren(table, ...pieces);
    if (shrink(box, size > 1 ? SMALLEST.table : SMALLEST.text)) return;
  }
}

/**
 * @param {HTMLTableElement} table
 * @param {number} start
 * @param {number} end
 */
function columnsOf(table, start, end) {
  const piece = /** @type {HTMLTableElement} */ (table.cloneNode(true));
  piece.hidden = false;
  for (const row of piece.rows) {
    for (const [column, cell] of [...row.cells].entries()) if (column && (column < start || column >= end)) cell.remove();
  }
  return piece;
}
