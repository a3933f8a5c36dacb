// Compresses its input with Brotli, at the quality that its argument gives.
import { constants, createBrotliCompress } from "node:zlib";

const params = { [constants.BROTLI_PARAM_QUALITY]: Number(process.argv[2]), [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
process.stdin.pipe(createBrotliCompress({ params, chunkSize: 1 << 20 })).pipe(process.stdout);
