// What benchmarks/static_site.py does inside the page. It needs no driver between a tap and the clock.

const idle = () => new Promise((resolve) => document.addEventListener("idle", resolve, { once: true }));
const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
const pause = (/** @type {number} */ time) => new Promise((resolve) => setTimeout(resolve, time));

/**
 * Click an element, and give the milliseconds until the answer to that has been painted.
 * @param {string} selector
 */
async function tap(selector) {
  const start = performance.now();
  const answered = idle();
  /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  await answered;
  await painted();
  return performance.now() - start;
}

const anyOption = () => `.option:nth-child(${1 + Math.floor(4 * Math.random())}) input`;

/**
 * Answer the open question and go on to the next.
 * @param {number} reading the milliseconds spent on the question, and again on its feedback
 */
export async function answer(reading) {
  await pause(reading);
  /** @type {HTMLElement} */ (document.querySelector(anyOption())).click();
  const feedback = await tap("[value=answer]");
  if (!document.getElementById("verdict")) throw new Error(`No verdict: ${document.body.innerText}`);
  await pause(reading);
  const next = await tap("[value=next]");
  while (!document.querySelector("[value=answer]")) await tap("[value=next]"); // A lesson has come between.
  return [feedback, next];
}

/** @param {string} address */
export function follow(address) {
  document.body.append(Object.assign(document.createElement("a"), { href: address, id: "followed" }));
  return tap("#followed");
}

export async function sitMock() {
  await follow("./?page=mocks");
  await tap("[value=whole]");
  for (;;) {
    await tap(anyOption());
    if (!document.querySelector(".go[name=place]")) break;
    await tap(".go[name=place]");
  }
  await tap("[value=hand_in]");
}
