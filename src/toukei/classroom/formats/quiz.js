// Runs quiz.html. Without this script the page shows its first version, with the solutions folded.
import { fit } from "../../render/html/styles/fit.js";

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
const all = (selector, root = document) => /** @type {HTMLElement[]} */ ([...root.querySelectorAll(selector)]);
/**
 * @param {string} selector
 * @param {ParentNode} root
 */
const one = (selector, root = document) => /** @type {HTMLElement} */ (root.querySelector(selector));
/** @param {HTMLElement} question */
const radios = (question) => [...question.querySelectorAll("input")];
/** @param {HTMLElement} question */
const isOpen = (question) => !question.classList.contains("done");

const page = document.documentElement;
const main = one("main");
const picker = /** @type {HTMLSelectElement} */ (one("#version"));
const versions = [main.cloneNode(true), ...[...document.querySelectorAll("template")].map((each) => each.content)];
/** @type {HTMLElement[]} */
let questions = [];

// Storage. Each answer has a key of its own, so that two tabs cannot overwrite each other's.

const PREFIX = `toukei-quiz:${one("#quiz").dataset.set}:`;
/** What the browser refused to store. @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} key */
function read(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value Empty to erase it.
 */
function write(key, value) {
  try {
    if (value) localStorage.setItem(PREFIX + key, value);
    else localStorage.removeItem(PREFIX + key);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
    one("#unsaved").hidden = false;
  }
}

/** @param {HTMLElement} question */
const keyOf = (question) => `${picker.value}:${radios(question)[0].name}`;

// Showing what is stored.

/** @param {HTMLElement} question */
function showAnswer(question) {
  const inputs = radios(question);
  const chosen = inputs.find((input) => input.value === read(keyOf(question)))?.value;
  if (!chosen && isOpen(question)) return;
  const key = question.dataset.answer;
  question.classList.toggle("done", Boolean(chosen));
  question.classList.toggle("correct", chosen === key);
  for (const input of inputs) {
    input.checked = input.value === chosen;
    input.disabled = Boolean(chosen);
    input.parentElement?.classList.toggle("key", Boolean(chosen) && input.value === key);
    input.parentElement?.classList.toggle("missed", input.checked && chosen !== key);
  }
  for (const note of all("[data-option]", question)) note.hidden = note.dataset.option !== chosen;
  one(".verdict.right", question).hidden = chosen !== key;
  one(".verdict.wrong", question).hidden = !chosen || chosen === key;
  one("details", question).toggleAttribute("open", Boolean(chosen));
  one("button", question).toggleAttribute("disabled", true);
}

function showScore() {
  /** @param {HTMLElement[]} some */
  const points = (some) => Number(some.reduce((sum, each) => sum + Number(each.dataset.points), 0).toFixed(2));
  const answered = all(".done", main).length;
  one("#score").textContent = `${points(all(".correct", main))} / ${points(questions)}`;
  one("#answered").textContent = `${answered} / ${questions.length}`;
  one("#again").toggleAttribute("disabled", !answered);
}

function showAnswers() {
  questions.forEach(showAnswer);
  showScore();
  fit(main);
}

/** Show the version that the address names, or else the one last chosen. */
function showVersion() {
  const names = [...picker.options].map((option) => option.value);
  const wanted = [location.hash.slice(1), read("version")].map((name) => names.indexOf(name));
  picker.selectedIndex = wanted.find((index) => index >= 0) ?? 0;
  main.replaceChildren(...versions[picker.selectedIndex].cloneNode(true).childNodes);
  questions = all(".question", main);
  showAnswers();
}

// Answering.

/** @param {HTMLElement} question */
function confirmAnswer(question) {
  const chosen = radios(question).find((input) => input.checked);
  if (!chosen) return;
  // Another tab may have answered it already.
  if (!radios(question).some((input) => input.value === read(keyOf(question)))) write(keyOf(question), chosen.value);
  showAnswer(question);
  showScore();
  fit(question);
  const verdict = one(".verdict:not([hidden])", question);
  verdict.focus({ preventScroll: true });
  verdict.scrollIntoView({ block: "center" });
}

/** @param {HTMLElement} question */
function isInView(question) {
  const { top, bottom } = question.getBoundingClientRect();
  return bottom > 0 && top < one("footer").getBoundingClientRect().top;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const target = /** @type {HTMLElement} */ (event.target);
  const focused = /** @type {HTMLElement | null} */ (target.closest(".question"));
  const key = event.key.normalize("NFKC");
  if (/^[1-9]$/.test(key)) {
    const question = [...(focused ? [focused] : []), ...questions].find((each) => isOpen(each) && isInView(each));
    const input = question && radios(question)[Number(key) - 1];
    input?.click();
    input?.focus();
  } else if (key === "Enter" && focused && !target.matches("button, summary")) {
    if (isOpen(focused)) confirmAnswer(focused);
    else goToNext(focused);
  } else return;
  event.preventDefault();
}

/**
 * Go to the next question that is unanswered, starting at the text that it shares if it is a first part.
 * @param {HTMLElement} answered
 */
function goToNext(answered) {
  const next = [...questions.slice(questions.indexOf(answered)), ...questions].find(isOpen);
  if (!next) return;
  next.focus({ preventScroll: true });
  const before = next.previousElementSibling;
  (before?.matches(":not(.question)") ? before : next).scrollIntoView();
}

/** @param {Event} event */
const questionOf = (event) => /** @type {HTMLElement} */ (/** @type {Element} */ (event.target).closest(".question"));

main.addEventListener("change", (event) => one("button", questionOf(event)).removeAttribute("disabled"));
main.addEventListener("click", (event) => {
  if (event.target instanceof HTMLButtonElement) confirmAnswer(questionOf(event));
});
document.addEventListener("keydown", onKey);
one("#again").addEventListener("click", () => {
  if (!confirm(one("#again").dataset.question)) return;
  for (const question of questions) write(keyOf(question), "");
  showAnswers();
  scrollTo(0, 0);
});
picker.addEventListener("change", () => {
  write("version", picker.value);
  history.replaceState(null, "", `#${picker.value}`);
  showVersion();
});
addEventListener("hashchange", showVersion);
addEventListener("storage", showAnswers);
addEventListener("pageshow", (event) => event.persisted && showAnswers());
new ResizeObserver(refitOnNewWidth).observe(main);

let fittedWidth = 0;
function refitOnNewWidth() {
  if (main.clientWidth !== fittedWidth) requestAnimationFrame(() => fit(main));
  fittedWidth = main.clientWidth;
}

// The statistical tables.

/** @param {boolean} shown */
function showTables(shown) {
  page.classList.toggle("tables-open", shown);
  one("#open-tables").setAttribute("aria-expanded", String(shown));
  one(shown ? "#table" : "#open-tables").focus();
}

if (document.querySelector("#tables")) {
  const tablePicker = /** @type {HTMLSelectElement} */ (one("#table"));
  const showTable = () => {
    for (const [index, table] of all(".printed-table").entries()) table.hidden = index !== tablePicker.selectedIndex;
  };
  showTable();
  tablePicker.addEventListener("change", showTable);
  one("#open-tables").addEventListener("click", () => showTables(!page.matches(".tables-open")));
  one("#close-tables").addEventListener("click", () => showTables(false));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && page.matches(".tables-open")) showTables(false);
  });
}

page.classList.add("scripted");
showVersion();
