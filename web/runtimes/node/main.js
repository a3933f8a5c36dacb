// As much of Node.js as contest programs use. It needs nothing but the language
// itself, so it works in any engine.
import { Buffer } from "buffer";
import EventEmitter from "events";
import { EventLoop } from "./loop.js";
import { Machine, Unsupported } from "./machine.js";
import { assert, format, inspect, path } from "./modules.js";
import { newFS } from "./fs.js";
import { readline } from "./readline.js";
import { newReadStream, newWriteStream } from "./streams.js";

/** @typedef {{args: string[], stdin: string, files: Record<string, string>, maxOutput: number}} Host */
/** @typedef {ReturnType<typeof install>} Node */

/**
 * @param {Machine} machine
 * @param {EventLoop} loop
 */
function newProcess(machine, loop) {
  const nanoseconds = () => BigInt(Date.now()) * 1000000n;
  return Object.assign(new EventEmitter(), {
    stdin: Object.assign(newReadStream(loop, () => machine.read(0)), { fd: 0 }),
    stdout: Object.assign(newWriteStream(loop, (text) => machine.write(1, text)), { fd: 1 }),
    stderr: Object.assign(newWriteStream(loop, (text) => machine.write(2, text)), { fd: 2 }),
    argv: ["node", "main.js", ...machine.args],
    execArgv: [],
    env: { ONLINE_JUDGE: "true" },
    platform: "linux",
    exitCode: 0,
    cwd: () => "/",
    nextTick: (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => Promise.resolve().then(() => callback(...args)),
    hrtime: Object.assign(() => [Math.floor(Date.now() / 1000), (Date.now() % 1000) * 1e6], { bigint: nanoseconds }),
    memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
    uptime: () => 0,
    exit: (/** @type {number | undefined} */ status) => machine.exit(status ?? 0),
  });
}

/** @param {Machine} machine */
function newConsole(machine) {
  const printer = (/** @type {number} */ descriptor) => (/** @type {unknown[]} */ ...args) => machine.write(descriptor, `${format(...args)}\n`);
  const [log, error, ignore] = [printer(1), printer(2), () => {}];
  return { log, info: log, debug: log, table: log, dir: log, error, warn: error, trace: error, assert: ignore, time: ignore, timeEnd: ignore };
}

/**
 * Sets Node's globals, and returns the controls of one run.
 * @param {Host} host
 */
export function install(host) {
  const [machine, loop] = [new Machine(host), new EventLoop()];
  const process = newProcess(machine, loop);
  const [fs, console] = [newFS(machine, loop), newConsole(machine)];
  const performance = globalThis.performance ?? { now: Date.now };
  /** @type {Record<string, unknown>} */
  const modules = {
    assert, console, fs, path, process, readline,
    "assert/strict": assert,
    "fs/promises": fs.promises,
    "readline/promises": readline,
    buffer: { Buffer },
    events: EventEmitter,
    module: { createRequire: () => require },
    os: { EOL: "\n" },
    perf_hooks: { performance },
    util: { format, inspect },
  };
  const module = { exports: {} };
  /** @param {string} name */
  function require(name) {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Unsupported(name);
    return found;
  }
  require.main = module;
  const globals = { ...loop.globals(), Buffer, console, module, process, require, exports: module.exports, global: globalThis, __dirname: ".", __filename: "main.js" };
  Object.assign(globalThis, globals, globalThis.performance ? {} : { performance });
  loop.atEnd(() => process.emit("beforeExit", 0));
  loop.atEnd(() => process.emit("exit", 0));

  return {
    fail: (/** @type {unknown} */ error) => machine.fail(error),
    start: (/** @type {() => Promise<void>} */ program) => void program().catch((error) => machine.fail(error)),
    /** @returns {boolean} whether there was anything left to do */
    step() {
      try {
        return !machine.ending && loop.step();
      } catch (error) {
        machine.fail(error);
        return false;
      }
    },
    result: () => ({ ...(machine.ending ?? { status: process.exitCode }), ...machine.written() }),
  };
}
