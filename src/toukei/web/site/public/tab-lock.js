// Lets tabs take turns. A phone can freeze a tab in the middle of its turn, so nobody waits for ever.

const PATIENCE_MS = 5000;

/**
 * Run `work` under a Web Lock, which is taken from a tab that keeps it too long.
 * So `work` too may lose the lock. It then runs on, and must itself notice what another tab has done.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withLock(name, work) {
  /** @type {Promise<T> | undefined} */
  let running;
  const start = () => (running = work());
  try {
    return await navigator.locks.request(name, { signal: AbortSignal.timeout(PATIENCE_MS) }, start);
  } catch {
    if (running) return running;
    return navigator.locks.request(name, { steal: true }, start).catch((error) => running ?? Promise.reject(error));
  }
}
