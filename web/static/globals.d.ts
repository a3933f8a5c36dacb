// What the build, and Go's wasm_exec.js, put before the scripts.

declare class Go {
  argv: string[];
  importObject: WebAssembly.Imports;
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The phrases of the page's scripts, by language and then by name. */
declare const PHRASES: Record<string, Record<string, string>>;
/** runtimes/brotli/stream.js, in a loader that has a decoder. */
declare const brotli: { decompressionStream(decoder: Promise<WebAssembly.Module>): TransformStream<Uint8Array, Uint8Array> };
declare const WORKER_SCRIPT: string;
/** Each file but the page has its SHA-256 hash, in base64. */
declare const BUILD: { version: string; hashes: Record<string, string>; parts: Record<string, string> };

// What the loader offers to the app.
interface Window {
  gridwalk?: {
    updated: Promise<void>;
    /** The files that load on first use, as JSON. The single file has none. */
    parts?: string;
    /** The charting program as a data URL, in the single file. */
    charting?: string;
    importModule(url: string): Promise<unknown>;
    /** Starts another Go program or, with none, the app's own. */
    startWorker(other?: WebAssembly.Module): Worker;
  };
  goappGetenv: (name: string) => string;
}
