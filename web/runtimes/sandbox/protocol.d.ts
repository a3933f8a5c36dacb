// What the app and a runtime say to each other. The other side is wasm/internal/platform/browser/sandbox.go.

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export interface Command {
  args: string[];
  stdin: Uint8Array<ArrayBuffer>;
  /** What the current folder holds at the start. */
  files: Files;
  /** The name of a file to hand back, if the command writes it. */
  collect: string;
  maxOutput: number;
  maxMemory: number;
}

/** How a command ended. The app decides what that means. */
export interface Ending {
  status?: number;
  /** Why it was stopped: "flood", "memory", "missing" (a function), "error" (of the engine) or "broken" (the runtime). */
  stop?: string;
  error?: string;
  stack?: string;
  /** The peak, in bytes. */
  memory?: number;
}

export interface Result extends Ending {
  stdout?: Uint8Array;
  stderr?: Uint8Array;
  file?: Uint8Array;
}

export interface Runtime {
  /** Comes first, once. Its files include those of the runtime's archives. */
  load(command: Command): Promise<Result>;
  run(command: Command): Promise<Result>;
}

declare global {
  /** The worker's end of its line to the app. The frame sets it. */
  const port: MessagePort;
  /** The bundle of ../node, as text. The build defines it. */
  const NODE_SOURCE: string;
  /** A wasm module, in base64. */
  const BROTLI_DECODER: string;
}
