// Downloads and compiles the wasm program.
/* global brotli */
/* exported downloadProgram */

const downloadPatience = 30_000; // milliseconds without a byte

/** @typedef {() => GenericTransformStream} Unpacker */

/**
 * @param {string} url
 * @param {RequestCache} cache
 * @param {Unpacker} unpacker
 * @param {(bytes: number) => void} report is told how much of the file has come
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(url, cache, unpacker, report) {
  const download = new AbortController();
  const abortLater = () => setTimeout(() => download.abort(new Error(`${url}: no answer`)), downloadPatience);
  let timer = abortLater();
  let bytes = 0;
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counting = {
    transform(piece, controller) {
      clearTimeout(timer);
      timer = abortLater();
      bytes += piece.length;
      report(bytes);
      controller.enqueue(piece);
    },
    flush: () => clearTimeout(timer),
  };
  const response = await fetch(url, { cache, signal: download.signal });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  // The download goes on while the decoder is still on its way.
  const counter = new TransformStream(counting, {}, { highWaterMark: Infinity });
  const program = response.body?.pipeThrough(counter).pipeThrough(unpacker());
  // Few hosts know the type of wasm.
  return WebAssembly.compileStreaming(new Response(program, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * The second try gets past a broken connection, or a bad answer in the browser's cache.
 * @param {string} url
 * @param {Unpacker} unpacker
 * @param {(bytes: number) => void} report
 * @returns {Promise<WebAssembly.Module>}
 */
function compileTwice(url, unpacker, report = () => {}) {
  return compile(url, "default", unpacker, report).catch(() => compile(url, "reload", unpacker, report));
}

/**
 * @param {string} url
 * @param {string | undefined} decoderURL of the Brotli decoder; without one, the program is gzipped
 * @param {(bytes: number) => void} report
 * @returns {Promise<WebAssembly.Module>}
 */
async function downloadProgram(url, decoderURL, report) {
  const gunzip = () => new DecompressionStream("gzip");
  if (!decoderURL) return compileTwice(url, gunzip, report);
  const decoder = compileTwice(decoderURL, gunzip);
  const [program] = await Promise.all([compileTwice(url, () => brotli.decompressionStream(decoder), report), decoder]);
  return program;
}
