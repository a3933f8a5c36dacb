// Answers the app's commands, inside a sandboxed worker.
/* global port, BROTLI_DECODER */
/** @import { Command, Ending, Files, Result, Runtime } from "./protocol" */
import { parseTar } from "nanotar";
import { decompressionStream } from "../brotli/stream.js";

/** Thrown through a running program, to end it. */
export class Stop extends Error {
  /**
   * @param {string} reason as in Ending.stop
   * @param {string} [detail]
   * @param {number} [line]
   */
  constructor(reason, detail = "", line = 0) {
    super(detail);
    this.reason = reason;
    this.line = line;
  }
}

/**
 * @param {unknown} error
 * @returns {Ending}
 */
export function endingOf(error) {
  const stack = error instanceof Error ? error.stack : "";
  if (error instanceof Stop) return { stop: error.reason, error: error.message, line: error.line, stack };
  return { stop: "error", error: String(error), stack };
}

/**
 * Makes every WebAssembly memory of this worker refuse to grow past a size, when
 * JavaScript grows it, as Emscripten's programs do.
 * @param {number} maxBytes
 * @param {(refused: boolean) => void} [onGrow]
 */
export function limitMemory(maxBytes, onGrow) {
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const refused = this.buffer.byteLength + pages * 65536 > maxBytes;
    onGrow?.(refused);
    if (refused) throw new RangeError("out of memory");
    return growMemory.call(this, pages);
  };
}

const growMemory = WebAssembly.Memory.prototype.grow;

/**
 * @param {ArrayBuffer} archive a tar, compressed by Brotli
 * @returns {Promise<Files>}
 */
async function unpack(archive) {
  const decoder = Uint8Array.from(atob(BROTLI_DECODER), (letter) => letter.charCodeAt(0));
  // WebKit cannot read a Blob in a worker that has no origin.
  const inflated = new Response(archive).body?.pipeThrough(decompressionStream(WebAssembly.compile(decoder)));
  return filesOfTar(await new Response(inflated).arrayBuffer());
}

/**
 * @param {ArrayBuffer | Uint8Array} tar
 * @returns {Files}
 */
export function filesOfTar(tar) {
  const entries = parseTar(tar).filter(({ type }) => type === "file");
  return /** @type {Files} */ (Object.fromEntries(entries.map(({ name, data }) => [name, data ?? new Uint8Array()])));
}

/** @param {Runtime} runtime */
export function serve(runtime) {
  // A program may replace any global, so what is needed later is taken now.
  const now = performance.now.bind(performance);
  const reply = port.postMessage.bind(port);
  port.onmessage = async (/** @type {MessageEvent<Command & {archives?: ArrayBuffer[]}>} */ { data: command }) => {
    const began = now();
    /** @type {Result} */
    let result;
    try {
      if (command.archives) {
        await runtime.start?.(Object.assign(command.files, ...(await Promise.all(command.archives.map(unpack)))));
        result = {};
      } else if (runtime.load && command.args[0] === "load") {
        result = await runtime.load(command);
      } else {
        result = await runtime.run(command);
      }
    } catch (error) {
      result = { ...endingOf(error), stop: "broken" };
    }
    reply({ ...result, milliseconds: now() - began });
  };
}
