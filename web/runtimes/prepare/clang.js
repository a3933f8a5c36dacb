// Packs Clang and its library, with what programs are linked with and a precompiled header.
import { readdirSync } from "node:fs";
import { runWASI, treeOf } from "../sandbox/wasi.js";
import { read, readFolder, writeArchive } from "./files.js";
import { library } from "./library.js";

const source = "node_modules/@yowasp/clang/gen/";
const program = read(`${source}llvm.core.wasm`);
const llvm = await WebAssembly.compile(program);
const sysroot = library(read(`${source}llvm-resources.tar`));

/**
 * @param {string[]} args
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function compile(args) {
  const common = ["llvm", "clang", "-cc1", "@/usr/compile.rsp", "-std=gnu++17", "-O2", "-o", "out"];
  const command = { args: [...common, ...args], env: [], files: readFolder("cpp/lib", ""), stdin: new Uint8Array(), collect: "out", maxOutput: 2 ** 30, maxMemory: 0 };
  const result = await runWASI(llvm, command, treeOf(sysroot));
  if (result.status !== 0 || !result.file) throw new Error(`clang failed: ${result.error ?? ""} ${new TextDecoder().decode(result.stderr)}`);
  return new Uint8Array(result.file);
}

for (const name of readdirSync("cpp/lib").filter((name) => name.endsWith(".cpp")).sort()) {
  const exceptions = name === "exceptions.cpp" ? "@/usr/exceptions.rsp" : "-fignore-exceptions";
  sysroot[`usr/lib/${name.replace(".cpp", ".o")}`] = await compile([exceptions, "-emit-obj", name]);
}
sysroot["usr/all.pch"] = await compile(["-fignore-exceptions", "-emit-pch", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-x", "c++-header", "/usr/gnu/bits/stdc++.h"]);
writeArchive("llvm", { "llvm.wasm": program });
writeArchive("sysroot", sysroot);
