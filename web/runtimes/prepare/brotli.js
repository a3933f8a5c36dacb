// Bundles the Brotli decoder, with which the loader unpacks the app.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { outputFolder, read } from "./files.js";

buildSync({
  entryPoints: ["brotli/stream.js"],
  outfile: join(outputFolder, "brotli.js"),
  globalName: "brotli",
  bundle: true,
  minify: true,
  target: "es2022",
  define: { "import.meta.url": '"file:///"' },
  banner: { js: "/* Includes brotli-dec-wasm: see licences.txt. */" },
});
writeFileSync(join(outputFolder, "brotli.wasm.gz"), gzipSync(read("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm"), { level: 9 }));
