// Stands in for a sandboxed worker, so that Go's tests can use a runtime without a browser.
// Commands and results are lines of JSON. The other side is sandboxtest/node.go.
//
//	node worker.js SCRIPT ARCHIVE,ARCHIVE FOLDER...
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { filesOfTar } from "../sandbox/serve.js";

const { argv, stdin, stdout } = process;
const [script, archives, ...folders] = argv.slice(2);

/** @param {string} name */
const part = (name) => readFileSync(folders.map((folder) => join(folder, name)).find(existsSync) ?? name);

/** @param {string | null} base64 */
const bytes = (base64) => new Uint8Array(Buffer.from(base64 ?? "", "base64"));

const port = {
  /** @type {(event: {data: object}) => void} */
  onmessage() {},
  /** @param {object} result */
  postMessage(result) {
    const fields = Object.entries(result).map(([name, value]) => [name, value instanceof Uint8Array ? Buffer.from(value).toString("base64") : value]);
    stdout.write(`${JSON.stringify(Object.fromEntries(fields))}\n`);
  },
};

/** @type {object | undefined} */
let first = { archives: [], files: Object.assign({}, ...archives.split(",").filter(Boolean).map((name) => filesOfTar(part(`${name}.tar`)))) };
createInterface({ input: stdin }).on("line", (line) => {
  const { Args, Env, Stdin, Files, Collect, MaxOutput, MaxMemory } = JSON.parse(line);
  const files = Object.fromEntries(Object.entries(Files ?? {}).map(([name, data]) => [name, bytes(data)]));
  port.onmessage({ data: first ?? { args: Args, env: Env ?? [], stdin: bytes(Stdin), files, collect: Collect, maxOutput: MaxOutput, maxMemory: MaxMemory } });
  first = undefined;
});

// The libraries must take this for a worker.
const { Response } = globalThis;
Object.assign(globalThis, { port, Response, self: globalThis, WorkerGlobalScope: Object, importScripts: null, location: new URL("file:///") });
Object.assign(globalThis, { process: Object.create(process, { browser: { value: true }, type: { value: "renderer" } }) });
(0, eval)(part(`${script}.js`).toString());
