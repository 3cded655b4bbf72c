// Runs a Python script in Pyodide: node run-python.node.mjs PYODIDE_URL SCRIPT FOLDER
// The script sees FOLDER as /app, and can import from it.

/** @type {{argv: string[], exit(code: number): never}} */
const node = Reflect.get(globalThis, "process");
const [pyodideUrl, script, folder] = node.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pyodideUrl);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
const [, scriptFolder, scriptName] = /^(.*[\\/])(.*)$/.exec(script) ?? [];
pyodide.mountNodeFS("/app", folder);
pyodide.mountNodeFS("/script", scriptFolder);
try {
  pyodide.runPython(`
import runpy, sys
sys.path.insert(0, "/app")
runpy.run_path("/script/${scriptName}", run_name="__main__")
`);
} catch (error) {
  console.error(String(error));
  node.exit(1);
}
