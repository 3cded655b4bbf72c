// Runs the app in Pyodide and answers the page's requests, each only once what it changed has been stored.
import { StorageError, StoredFolder } from "./stored-folder.js";

/** @typedef {import("../messages.js").AppRequest} AppRequest */
/** @typedef {import("../messages.js").Failure} Failure */

const SITE = new URL("./", location.href);
const tell = (/** @type {import("../messages.js").WorkerMessage} */ message) => self.postMessage(message);

/** The site's files could not be had. */
class DownloadError extends Error {}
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

/** The files of app.bin, as `pack` in app_archive.py wrote them. */
async function downloadApp() {
  const packed = /** @type {ReadableStream} */ ((await fetch(new URL("app.bin", SITE))).body);
  const unzipped = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unzipped.arrayBuffer());
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => ({ path: `/app/${name}`, content: bytes.subarray(end, (end += size)) }));
}

async function loadPython() {
  const load = (/** @type {string} */ name) =>
    import(new URL(`pyodide/${name}`, SITE).href).catch((cause) => {
      throw cause instanceof TypeError ? new DownloadError(String(cause)) : cause;
    });
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await load("pyodide.mjs");
  return loadPyodide({
    indexURL: new URL("pyodide/", SITE).href,
    createPyodideModule: async (settings) => (await load("pyodide.asm.mjs")).default(settings),
    // No package is ever loaded, from here or from Pyodide's own host.
    packageBaseUrl: SITE.href,
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
  });
}

async function startApp() {
  const [files, pyodide] = await Promise.all([downloadApp(), loadPython()]);
  /** @type {any} */
  const fs = pyodide.FS;
  let folder = "";
  for (const { path, content } of files) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) fs.mkdirTree((folder = parent));
    fs.writeFile(path, content, { canOwn: true });
  }
  // What is made at the start lives as long as the tab, so the garbage collector need never look at it.
  const host = pyodide.runPython(`
import gc, sys
gc.disable()
sys.path.append("/app")
from toukei.web.site.host import SiteHost
gc.freeze()
gc.enable()
SiteHost
`)(SITE.href);
  return { host, home: new StoredFolder(fs, "/app/home", `toukei ${SITE.pathname}`) };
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
