"use strict";
// The page holds every version. Without this script it shows the first, with its solutions folded.
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const picker = document.getElementById("version");
const current = () => all(".version")[picker.selectedIndex];

function showScore() {
  const count = (selector) => all(selector, current()).length;
  document.getElementById("score").textContent = `${count(".question.correct")} / ${count(".question")}`;
  document.getElementById("answered").textContent = count(".question.done");
}

// `chosen` counts from 1; 0 takes the answer back.
function mark(question, chosen) {
  const answer = Number(question.dataset.answer);
  question.classList.toggle("done", chosen > 0);
  question.classList.toggle("correct", chosen === answer);
  all(".option", question).forEach((option, index) => {
    option.classList.toggle("chosen", index + 1 === chosen);
    option.classList.toggle("key", chosen > 0 && index + 1 === answer);
    option.setAttribute("aria-disabled", chosen > 0);
  });
  all("[data-option]", question).forEach((note) => { note.hidden = Number(note.dataset.option) !== chosen; });
  question.querySelector(".verdict.right").hidden = chosen !== answer;
  question.querySelector(".verdict.wrong").hidden = !chosen || chosen === answer;
  question.querySelector("details").open = chosen > 0;
  question.querySelector("details").hidden = !chosen;
}

function choose(event) {
  const option = event.target.closest(".question:not(.done) .option");
  if (!option) return;
  event.preventDefault();
  const question = option.closest(".question");
  mark(question, all(".option", question).indexOf(option) + 1);
  showScore();
}

function showVersion() {
  all(".version").forEach((version) => { version.hidden = version !== current(); });
  all(".question:not(.done)", current()).forEach((question) => mark(question, 0));
  showScore();
}

document.addEventListener("click", choose);
document.addEventListener("keydown", (event) => { if (event.key === "Enter" || event.key === " ") choose(event); });
document.getElementById("again").addEventListener("click", () => {
  all(".question", current()).forEach((question) => mark(question, 0));
  showScore();
  scrollTo(0, 0);
});
picker.addEventListener("change", showVersion);
document.querySelector("footer").hidden = false;
showVersion();
