// Chromium's DecompressionStream has no Brotli, which is a quarter denser than gzip.
import { BrotliStreamResultCode, DecompressStream, initSync } from "brotli-dec-wasm/web";

const pieceSize = 1 << 20;

/**
 * @param {Promise<WebAssembly.Module>} decoder the library's wasm
 * @returns {TransformStream<Uint8Array, Uint8Array>}
 */
export function decompressionStream(decoder) {
  /** @type {DecompressStream} */
  let stream;
  let state = BrotliStreamResultCode.NeedsMoreInput;
  return new TransformStream({
    async start() {
      initSync({ module: await decoder });
      stream = new DecompressStream();
    },
    transform(input, controller) {
      do {
        const result = stream.decompress(input, pieceSize);
        controller.enqueue(result.buf);
        input = input.subarray(result.input_offset);
        state = result.code;
        result.free();
      } while (state === BrotliStreamResultCode.NeedsMoreOutput);
    },
    flush() {
      stream.free();
      if (state !== BrotliStreamResultCode.ResultSuccess) throw new Error("the file is cut short");
    },
  });
}
