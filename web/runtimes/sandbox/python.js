// The runtime of Python. Each run starts from a copy of the interpreter's whole
// memory, so that nothing is left of the run before, however that ended.
/** @import { Command, Ending, Files, Result } from "./protocol" */
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { Stop, endingOf, limitMemory, serve } from "./serve.js";

const streams = ["/tmp/stdin", "/tmp/stdout", "/tmp/stderr"];
// See python/harness_log.py.
const logPath = "/tmp/log";

/**
 * Emscripten's module, which has no published types.
 * @type {any}
 */
let python;
/** @type {Uint8Array} */
let freshMemory;
let maxOutput = 0;

/**
 * @param {Files} files
 * @returns {Promise<void>}
 */
async function start(files) {
  // Pyodide fetches its files, and there is no network here. It also refuses
  // classic workers, which it tells by a working importScripts.
  const address = "file:///";
  const real = { fetch, importScripts };
  Object.assign(self, {
    fetch: async (/** @type {URL} */ url) => new Response(files[String(url).slice(address.length)], { headers: { "content-type": "application/wasm" } }),
    importScripts() {
      throw new TypeError("not a classic worker");
    },
  });
  const settings = { indexURL: address, packageBaseUrl: address, lockFileContents: { info, packages: {} }, createPyodideModule, _loadSnapshot: files.snapshot };
  python = /** @type {any} */ (await loadPyodide(/** @type {any} */ (settings)))._module;
  Object.assign(self, real);
  // The runs' streams are files, and these are their usual names.
  for (const stream of streams) {
    const device = stream.replace("tmp", "dev");
    python.FS.unlink(device);
    python.FS.symlink(stream, device);
  }
}

function limitOutput() {
  const write = python.FS.write;
  python.FS.write = (/** @type {{position: number, path: string}} */ stream, /** @type {any[]} */ ...args) => {
    if (stream.position > maxOutput && stream.path !== logPath) throw new Stop("flood");
    return write(stream, ...args);
  };
}

/** @param {string} folder */
function empty(folder) {
  const { FS } = python;
  for (const name of FS.readdir(folder).filter((/** @type {string} */ name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.lstat(path).mode)) {
      empty(path);
      FS.rmdir(path);
    } else {
      FS.unlink(path);
    }
  }
}

/**
 * The standard streams are real files, since fast readers ask for their size.
 * @param {Command} command
 */
function resetFiles(command) {
  const { FS } = python;
  for (const stream of FS.streams) if (stream) FS.close(stream);
  empty(".");
  if (FS.analyzePath(logPath).exists) FS.unlink(logPath);
  for (const [path, data] of Object.entries(command.files)) {
    if (path.includes("/")) FS.mkdirTree(`${FS.cwd()}/${path.slice(0, path.lastIndexOf("/"))}`);
    FS.writeFile(path, data);
  }
  FS.writeFile(streams[0], command.stdin);
  streams.forEach((name, descriptor) => FS.open(name, descriptor === 0 ? "r" : "w"));
}

/**
 * @param {string} name of a function in harness.py
 * @param {Command} command
 * @returns {Result}
 */
function callHarness(name, command) {
  maxOutput = Infinity;
  resetFiles(command);
  maxOutput = command.maxOutput;
  const stack = python.stackSave();
  /** @type {Ending} */
  let ending;
  try {
    const call = `harness.${name}(${JSON.stringify(command.args.slice(1))}, ${JSON.stringify(command.env)})`;
    ending = { status: python._PyRun_SimpleString(python.stringToUTF8OnStack(call)) };
  } catch (error) {
    ending = error instanceof python.ExitStatus ? { status: /** @type {{status: number}} */ (error).status } : endingOf(error);
  }
  python.stackRestore(stack);
  const read = (/** @type {string} */ path) => (path && python.FS.analyzePath(path).exists ? python.FS.readFile(path) : undefined);
  return { ...ending, memory: python._sbrk(0), stdout: read(streams[1]), stderr: read(streams[2]), file: read(command.collect), log: read(logPath) };
}

serve({
  start,
  async load(command) {
    limitMemory(command.maxMemory);
    limitOutput();
    const result = callHarness("prepare", command);
    freshMemory = python.HEAPU8.slice(0, python._sbrk(0));
    return result;
  },
  async run(command) {
    python.HEAPU8.set(freshMemory);
    return callHarness("run", command);
  },
});
