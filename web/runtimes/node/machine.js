/** @import { Host } from "./main.js" */
/** @import { Ending } from "../sandbox/protocol" */

/** Thrown for a module that only the real Node.js has. */
export class Unsupported extends Error {}

/** A file's name or its descriptor. @typedef {string | number} Target */

const streamNames = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** The files and streams of one run, as texts, and how it ended. */
export class Machine {
  /** @param {Host} host */
  constructor(host) {
    /** @type {Record<string, string>} */
    this.files = { ...host.files, [streamNames[0]]: host.stdin, [streamNames[1]]: "", [streamNames[2]]: "" };
    this.descriptors = streamNames.map((name) => ({ name, position: 0 }));
    this.args = host.args;
    this.maxOutput = host.maxOutput;
    /** @type {Ending | undefined} */
    this.ending = undefined;
  }

  /**
   * @param {Target} target
   * @returns {string}
   */
  nameOf(target) {
    return typeof target === "number" ? this.descriptors[target].name : String(target).replace(/^\.?\/(?!dev\/)/, "");
  }

  /**
   * @param {Target} target
   * @returns {boolean}
   */
  has(target) {
    return Object.hasOwn(this.files, this.nameOf(target));
  }

  /**
   * @param {string} name
   * @param {string} flags
   * @returns {number} a descriptor
   */
  open(name, flags) {
    if (streamNames.includes(name)) return streamNames.indexOf(name);
    if (flags.startsWith("w") || (flags.startsWith("a") && !this.has(name))) this.files[this.nameOf(name)] = "";
    if (!this.has(name)) throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), { code: "ENOENT" });
    return this.descriptors.push({ name: this.nameOf(name), position: 0 }) - 1;
  }

  /**
   * Inputs are ASCII, so a character is a byte.
   * @param {number} descriptor
   * @param {number} [length]
   * @returns {string}
   */
  read(descriptor, length = Infinity) {
    const file = this.descriptors[descriptor];
    const text = this.files[file.name].slice(file.position, file.position + length);
    file.position += text.length;
    return text;
  }

  /**
   * @param {number} descriptor
   * @param {string} text
   */
  write(descriptor, text) {
    // A program may catch what was thrown to end it.
    if (this.ending) throw new Error("the program has ended");
    const name = this.nameOf(descriptor);
    this.files[name] += text;
    if (this.files[name].length > this.maxOutput) this.end({ stop: "flood" });
  }

  /**
   * @param {number} status
   * @returns {never}
   */
  exit(status) {
    this.end({ status });
  }

  /**
   * @param {Ending} ending
   * @returns {never}
   */
  end(ending) {
    this.ending ??= ending;
    throw new Error("the program has ended");
  }

  /** @param {unknown} error which the program did not catch */
  fail(error) {
    const stack = error instanceof Error ? error.stack : "";
    this.ending ??= error instanceof Unsupported ? { stop: "missing", error: error.message, stack } : { stop: "error", error: String(error), stack };
  }

  written() {
    return { stdout: this.files[streamNames[1]], stderr: this.files[streamNames[2]], files: this.files };
  }
}
