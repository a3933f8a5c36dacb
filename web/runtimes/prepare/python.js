// Packs Pyodide with a snapshot of its memory, from which it starts several times faster.
import nodeCrypto from "node:crypto";
import { loadPyodide } from "pyodide";
import { read, readFolder, writeArchive } from "./files.js";

// With no clock and no chance in it, every build gives the same archive, which browsers then keep.
Date.now = performance.now = () => 1e12;
crypto.getRandomValues = (array) => array;
nodeCrypto.randomFillSync = (array) => array;

// A fixed seed makes a failure repeat, even if it depends on the order of a set.
const pyodide = await loadPyodide({ _makeSnapshot: true, env: { PYTHONHASHSEED: "0" } });
for (const [path, source] of Object.entries(readFolder("python", "/lib/"))) pyodide.FS.writeFile(path, source);
pyodide.runPython(`
import sys
sys.path.append("/lib")
import harness
sys.path.remove("/lib")
harness.set_up()
`);
writeArchive("python", {
  "pyodide.asm.wasm": read("node_modules/pyodide/pyodide.asm.wasm"),
  "python_stdlib.zip": read("node_modules/pyodide/python_stdlib.zip"),
  snapshot: new Uint8Array(pyodide.makeMemorySnapshot()),
});
