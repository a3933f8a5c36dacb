// The runtime that compiles: LLVM's tools, as one program that goes by its first argument.
import { serve } from "./serve.js";
import { runWASI, treeOf } from "./wasi.js";

/** @type {WebAssembly.Module} */
let llvm;
/**
 * The library, and what has been written since a command last brought files.
 * @type {ReturnType<typeof treeOf>}
 */
let folder;

serve({
  async start({ "llvm.wasm": program, ...rest }) {
    llvm = await WebAssembly.compile(program);
    folder = treeOf(rest);
  },
  run(command) {
    if (Object.keys(command.files).length > 0) for (const name of folder.keys()) if (name !== "usr") folder.delete(name);
    // The tools rename their output into place, and the shim cannot rename over a file.
    if (command.args.includes("-o")) folder.delete(command.args[command.args.indexOf("-o") + 1]);
    return runWASI(llvm, { ...command, args: ["llvm", ...command.args] }, folder);
  },
});
