// Bundles the editor and the sandbox's scripts, and gathers the licences of all that ships.
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { outputFolder, read, writeArchive } from "./files.js";

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} [options]
 * @returns {string}
 */
function bundle(entry, options) {
  const common = { bundle: true, minify: true, target: "es2022", legalComments: /** @type {const} */ ("none"), external: ["node:*", "ws"] };
  return buildSync({ ...common, format: "iife", ...options, entryPoints: [entry], write: false }).outputFiles[0].text;
}

/**
 * @param {string} name
 * @param {string} text
 */
const write = (name, text) => writeFileSync(join(outputFolder, name), text);

/** @returns {string} */
function frame() {
  const script = bundle("sandbox/frame.js");
  const hash = createHash("sha256").update(script).digest("base64");
  const policy = `default-src 'none'; script-src 'sha256-${hash}' 'unsafe-eval'; worker-src data:`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${policy}"><title>Gridwalk sandbox</title><script>${script}</script></html>\n`;
}

/** @returns {string} */
function licences() {
  /** @type {{packages: Record<string, {version: string, license: string, dev?: boolean, optional?: boolean}>}} */
  const lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const shipped = Object.entries(lock.packages).filter(([folder, { dev, optional }]) => folder && !dev && !optional);
  const notices = shipped.map(([folder, { version, license }]) => {
    const texts = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name)).map((name) => readFileSync(join(folder, name), "utf8"));
    return [`${folder.replace("node_modules/", "")} ${version} (${license})`, ...texts].join("\n\n");
  });
  return [readFileSync("NOTICE.txt", "utf8"), ...notices].join(`\n\n${"-".repeat(80)}\n`);
}

// The libraries work out addresses from their own, but are handed every file.
const noAddress = { "import.meta.url": '"file:///"' };
// A sandbox can fetch nothing, so those that unpack an archive carry the decoder in their script.
const define = { ...noAddress, BROTLI_DECODER: JSON.stringify(readFileSync("node_modules/brotli-dec-wasm/pkg/brotli_dec_wasm_bg.wasm", "base64")) };
const nodeSource = bundle("node/main.js", { globalName: "node" });

write("editor.js", bundle("editor/editor.js", { format: "esm" }));
write("frame.html", frame());
write("run-clang.js", bundle("sandbox/clang.js", { define }));
write("run-binary.js", bundle("sandbox/binary.js", { define: noAddress }));
write("run-python.js", bundle("sandbox/python.js", { define }));
write("run-javascript.js", bundle("sandbox/javascript.js", { define: { ...define, NODE_SOURCE: JSON.stringify(nodeSource) } }));
write("licences.txt", licences());
writeArchive("quickjs", { "quickjs.wasm": read("node_modules/@jitl/quickjs-wasmfile-release-sync/dist/emscripten-module.wasm") });
