// What the build, and Go's wasm_exec.js, put before the scripts.

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare const BUILD: { version: string; hashed: string[]; plain: string[] };

// What the loader offers to the app.
interface Window {
  gridwalk: { hosted: boolean; startWorker(): Worker };
  goappGetenv: (name: string) => string;
}
