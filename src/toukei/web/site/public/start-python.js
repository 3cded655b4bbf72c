// Starts Pyodide with the files of app.bin in /app: toukei, its libraries and Python's own, all as bytecode.

/** The site's files could not be had. */
export class DownloadError extends Error {}

/** @param {URL} site */
export async function startPython(site) {
  const load = (/** @type {string} */ name) =>
    import(new URL(`pyodide/${name}`, site).href).catch((cause) => {
      throw cause instanceof TypeError ? new DownloadError(String(cause)) : cause;
    });
  const [files, emscripten] = [downloadApp(site), load("pyodide.asm.mjs")];
  /** @param {typeof import("pyodide")} runtime */
  const start = (runtime) =>
    runtime.loadPyodide({
      indexURL: new URL("pyodide/", site).href,
      createPyodideModule: async (settings) => (await emscripten).default(settings),
      // No package is ever loaded, from here or from Pyodide's own host.
      packageBaseUrl: site.href,
      lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
      env: { PYTHONPATH: "/app" },
      fsInit: async (fs) => unpack(await files, fs),
    });
  const [pyodide] = await Promise.all([load("pyodide.mjs").then(start), files, emscripten]);
  return pyodide;
}

/** @param {URL} site */
async function downloadApp(site) {
  const packed = /** @type {ReadableStream} */ ((await fetch(new URL("app.bin", site))).body);
  return new Uint8Array(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/**
 * @param {Uint8Array} bytes as `pack` in app_archive.py wrote them
 * @param {any} fs Emscripten's file system
 */
function unpack(bytes, fs) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  let folder = "";
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)))) {
    const path = `/app/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) fs.mkdirTree((folder = parent));
    fs.writeFile(path, bytes.subarray(end, (end += size)), { canOwn: true });
  }
}
