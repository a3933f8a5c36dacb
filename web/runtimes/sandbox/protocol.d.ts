// What the app and a runtime say to each other. The other side is wasm/internal/platform/browser/sandbox.go.

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export interface Command {
  args: string[];
  env: string[];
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
  /** Why it was stopped: see type Stop in wasm/internal/programs/sandbox/host.go. */
  stop?: string;
  error?: string;
  stack?: string;
  line?: number;
  /** Whether the engine can move a call to a new stack. */
  newStacks?: boolean;
  /** Whether the locals have filled the stack in the program's memory. */
  stackSpent?: boolean;
  /** The peak, in bytes. */
  memory?: number;
}

export interface Result extends Ending {
  stdout?: Uint8Array;
  stderr?: Uint8Array;
  file?: Uint8Array;
  /** Of a run that was watched. */
  log?: Uint8Array;
}

export interface Runtime {
  /** Comes first, with the files of the runtime's archives. */
  start?(files: Files): Promise<void>;
  /** Brings the program, once. */
  load?(command: Command): Promise<Result>;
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
