// Makes Clang's library for WebAssembly accept what GCC's does on 64-bit Linux.
/** @import { Files } from "../sandbox/protocol" */
import { filesOfTar } from "../sandbox/serve.js";
import { read, readFolder } from "./files.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

// Other processors' headers, the library's copy for C++03, and what is never linked.
const unused = [
  /^include\/(?!c\+\+\/|wasm32-wasip1\/)[^/]+\//,
  /^include\/[^/]*(intrin|altivec|opencl|hexagon|arm_|riscv|hlsl|cuda|_hip_|_vector)[^/]*$/,
  /__cxx03\/|^share\/|\.so$|profile\.a$/,
];

/** @param {string} name */
const addition = (name) => decoder.decode(read(`cpp/additions/${name}`));

/** @type {[header: string, old: RegExp, replacement: string][]} */
const patches = [
  ["c++/v1/bitset", /^class bitset : private __bitset<.*\{\npublic:\n/m, `$&${addition("bitset.h")}`],
  ["c++/v1/__string/char_traits.h", /^template <class _CharT>\nstruct char_traits;\n/m, addition("char_traits.h")],
  // GCC's algorithms compare the elements as they are, so an operator need not be const.
  ["c++/v1/__algorithm/comp.h", /const (_\w+)& (__\w+)/g, "$1&& $2"],
  ["wasm32-wasip1/sys/types.h", /unsigned long u_long/, "unsigned long long u_long"],
];

/**
 * The headers name all the functions of POSIX, also those that WASI lacks. A program
 * may refer to these, and to throwing, for as long as it does not call them.
 * @param {Files} files
 * @returns {string} their names, a line each
 */
function functionsLeftToHost(files) {
  const headers = Object.keys(files).filter((path) => path.startsWith("usr/include/wasm32-wasip1/"));
  const declared = headers.flatMap((path) => [...decoder.decode(files[path]).matchAll(/^[\w *]+[ *](\w+) ?\(.*;$/gm)].map((found) => found[1]));
  return [...new Set(declared), "__cxa_allocate_exception", "__cxa_free_exception", "__cxa_throw", "__cxa_rethrow"].join("\n");
}

/**
 * @param {Uint8Array} tar of Clang's resources
 * @returns {Files}
 */
export function library(tar) {
  const kept = Object.entries(filesOfTar(tar)).filter(([path]) => !unused.some((pattern) => pattern.test(path)));
  const files = Object.fromEntries(kept.map(([path, data]) => [`usr/${path}`, data]));
  for (const [header, old, replacement] of patches) {
    const text = decoder.decode(files[`usr/include/${header}`]);
    if (!old.test(text)) throw new Error(`${header} has changed, and cannot be patched`);
    files[`usr/include/${header}`] = encoder.encode(text.replace(old, replacement));
  }
  files["usr/left-to-host"] = encoder.encode(functionsLeftToHost(files));
  return { ...files, ...readFolder("cpp/include", "usr/gnu/"), ...readFolder("cpp/flags", "usr/") };
}
