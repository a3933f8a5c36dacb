// Starts the worker program from the compiled module that the page sends first.
// The build puts Go's wasm_exec.js before this script. A string sent to the page
// means that the program has died.
"use strict";

self.addEventListener(
  "message",
  async (/** @type {MessageEvent<WebAssembly.Module>} */ { data }) => {
    const go = new Go();
    go.exit = (code) => self.postMessage(`exit status ${code}`);
    try {
      await go.run(await WebAssembly.instantiate(data, go.importObject));
    } catch (error) {
      self.postMessage(String(error));
    }
  },
  { once: true },
);
