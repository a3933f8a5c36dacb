// Runs a WASI program on files in memory. Both Clang and what it builds are such programs.
/** @import { Command, Ending, Files, Result } from "./protocol" */
import { Directory, File, OpenFile, PreopenDirectory, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { Stop } from "./serve.js";
import { Support } from "./support.js";

/** An open file that grows by doubling, where the library's is copied on every write. */
class GrowingFile extends OpenFile {
  /**
   * @param {File} file
   * @param {{left: number}} room how much more may be written
   */
  constructor(file, room) {
    super(file);
    this.room = room;
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const old = this.file.data;
    const size = Math.max(old.length, Number(this.file_pos) + data.length);
    this.room.left -= size - old.length;
    if (this.room.left < 0) throw new Stop("flood");
    if (size > old.buffer.byteLength) {
      this.file.data = new Uint8Array(2 * size);
      this.file.data.set(old);
    }
    this.file.data = new Uint8Array(this.file.data.buffer, 0, size);
    return super.fd_write(data);
  }
}

/** The current folder, whose files share one limit on what is written. */
class Folder extends PreopenDirectory {
  /**
   * @param {Directory["contents"]} contents
   * @param {number} maxOutput
   */
  constructor(contents, maxOutput) {
    super("/", contents);
    this.room = { left: maxOutput };
  }

  /** @type {PreopenDirectory["path_open"]} */
  path_open(...args) {
    const { ret, fd_obj: opened } = super.path_open(...args);
    if (!(opened instanceof OpenFile)) return { ret, fd_obj: opened };
    return { ret, fd_obj: Object.assign(new GrowingFile(opened.file, this.room), { file_pos: opened.file_pos }) };
  }
}

/**
 * Arranges files by their paths. Those that cannot be written are views of the same bytes.
 * @param {Files} files
 * @param {boolean} [writable]
 * @returns {Directory["contents"]}
 */
export function treeOf(files, writable = false) {
  const root = new Directory([]);
  for (const [path, data] of Object.entries(files)) {
    const names = path.split("/");
    let folder = root;
    for (const name of names.slice(0, -1)) {
      if (!folder.contents.has(name)) folder.contents.set(name, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(name));
    }
    folder.contents.set(names[names.length - 1], writable ? new File(data) : Object.assign(new File([], { readonly: true }), { data }));
  }
  return root.contents;
}

/**
 * The linker leaves the functions that WASI lacks to the host, so that a program
 * runs for as long as it calls none.
 * @type {WebAssembly.ModuleImports}
 */
const missingFunctions = new Proxy(
  {},
  {
    get: (_, name) => () => {
      throw new Stop("missing", String(name));
    },
  },
);

/**
 * @param {WebAssembly.Module} program
 * @param {Command} command
 * @param {Directory["contents"]} [contents] of the current folder, which the run changes
 * @returns {Promise<Result>}
 */
export async function runWASI(program, command, contents = new Map()) {
  const [stdout, stderr] = [1, 2].map(() => new GrowingFile(new File([]), { left: command.maxOutput }));
  const stdin = new File(command.stdin);
  contents.set("dev", new Directory([["stdin", stdin], ["stdout", stdout.file], ["stderr", stderr.file], ["null", new File([])]]));
  for (const [name, entry] of treeOf(command.files, true)) contents.set(name, entry);
  const wasi = new WASI(command.args, command.env, [new OpenFile(stdin), stdout, stderr, new Folder(contents, command.maxOutput)], { debug: false });
  const support = new Support();
  const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: wasi.wasiImport, env: missingFunctions, gridwalk: support.imports() });
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  wasi.initialize({ exports: { memory } });
  /** @type {Ending} */
  let ending = { status: 0 };
  try {
    await support.start(instance);
  } catch (error) {
    ending = error instanceof WASIProcExit ? { status: error.code } : support.endingOf(error);
  }
  return {
    ...ending,
    memory: memory.buffer.byteLength,
    stdout: stdout.file.data,
    stderr: stderr.file.data,
    file: fileAt(contents, command.collect),
    log: support.log(),
  };
}

/**
 * @param {Directory["contents"]} contents
 * @param {string} path
 * @returns {Uint8Array | undefined}
 */
function fileAt(contents, path) {
  const [name, ...rest] = path.split("/");
  const entry = contents.get(name);
  if (entry instanceof Directory) return fileAt(entry.contents, rest.join("/"));
  return entry instanceof File ? entry.data : undefined;
}
