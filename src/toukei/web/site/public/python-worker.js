// Runs the app in Pyodide and answers the page's requests, each only once what it changed has been stored.
import { DownloadError, startPython } from "./start-python.js";
import { StorageError, StoredFolder } from "./stored-folder.js";

/** @typedef {import("../messages.js").AppRequest} AppRequest */
/** @typedef {import("../messages.js").Failure} Failure */

const SITE = new URL("./", location.href);
const tell = (/** @type {import("../messages.js").WorkerMessage} */ message) => self.postMessage(message);

/** Python has refused the record, and has said why in the user's language. */
class RecordError extends Error {}

/**
 * Have each download report its progress, and its failure, which Pyodide would only log before waiting for ever.
 * @returns {Promise<never>}
 */
function watchDownloads() {
  return new Promise((_, fail) => {
    const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
    let loaded = 0;
    const count = async (/** @type {Response} */ response) => {
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      for (let part; !(part = await reader.read()).done; ) tell({ loaded: (loaded += part.value.length) });
    };
    const failed = (/** @type {unknown} */ cause) => fail(new DownloadError(String(cause)));
    self.fetch = async (address) => {
      const response = await plainFetch(address, { cache: "no-cache" }).catch(failed);
      if (!response?.ok) {
        failed(`${response?.status} ${address}`);
        return new Promise(() => {});
      }
      if (self.name === "with progress") count(response.clone()).catch(failed);
      return response;
    };
    WebAssembly.instantiateStreaming = (response, imports) => {
      const instance = instantiate(response, imports);
      instance.catch(fail);
      return instance;
    };
  });
}

async function startApp() {
  const pyodide = await startPython(SITE);
  const host = pyodide.runPython(`
import gc
gc.disable()  # SiteHost turns it on again after the first page.
from toukei.web.site.host import SiteHost
SiteHost
`)(SITE.href);
  return { host, home: new StoredFolder(pyodide.FS, "/app/home", `toukei ${SITE.pathname}`) };
}

const starting = Promise.race([watchDownloads(), startApp()]);

/**
 * Do some work with the app, on the record as it is stored.
 * @template T
 * @param {(host: any) => T} work
 */
async function withApp(work) {
  const { host, home } = await starting;
  return home.transact(
    (changedElsewhere) => {
      if (changedElsewhere) host.notice_other_tab();
      const refusal = host.start();
      if (refusal) throw new RecordError(refusal);
      return work(host);
    },
    () => host.stop(),
  );
}

/**
 * @param {unknown} error
 * @param {Failure["kind"]} otherwise
 * @returns {Failure}
 */
function describe(error, otherwise) {
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  const detail = message.trim().split("\n").pop() ?? ""; // A traceback ends with its point.
  if (error instanceof RecordError) return { kind: "record", detail: message };
  if (error instanceof DownloadError) return { kind: "download", detail };
  const isBlocked = error instanceof DOMException && error.name === "SecurityError";
  return { kind: error instanceof StorageError || isBlocked ? "storage" : otherwise, detail };
}

onmessage = async (/** @type {MessageEvent<AppRequest>} */ { data: { id, method, url, type, body } }) => {
  try {
    const answer = await withApp((host) => {
      const result = host.respond(method, url, type, new Uint8Array(body));
      const [head, content] = result.toJs();
      result.destroy();
      return { ...JSON.parse(head), body: content };
    });
    tell({ id, answer });
  } catch (error) {
    tell({ id, failure: describe(error, "stopped") });
  }
};

withApp(() => {}).then(
  () => tell({ id: 0 }),
  (error) => tell({ id: 0, failure: describe(error, "start") }),
);
