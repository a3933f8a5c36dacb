// The host's side of cpp/lib, for one run of a compiled program.
/** @import { Ending } from "./protocol" */
import { Stop, endingOf } from "./serve.js";

/**
 * JavaScript Promise Integration, which not every engine has. Each promising call gets a stack of its own.
 * @type {{Suspending?: new (f: Function) => Function, promising(f: Function): () => Promise<void>}}
 */
const jspi = /** @type {any} */ (WebAssembly);

// Each holds a thousand calls.
const mostStacks = 4000;

export class Support {
  /** @type {Record<string, any>} */
  #exports = {};
  #stacks = 0;
  #lastThrow = new Stop("thrown");

  /** @returns {WebAssembly.ModuleImports} those of cpp/lib/host.h */
  imports() {
    const callOnNewStack = (/** @type {number} */ number) => this.#callOnNewStack(number);
    return {
      stop: (/** @type {number} */ reason, /** @type {number} */ detail, /** @type {number} */ line) => {
        throw new Stop(this.#textAt(reason), this.#textAt(detail), line);
      },
      // An exception of WebAssembly's has no stack trace.
      noteThrow: (/** @type {number} */ type) => (this.#lastThrow = new Stop("thrown", this.#textAt(type))),
      callOnNewStack: jspi.Suspending ? new jspi.Suspending(callOnNewStack) : callOnNewStack,
    };
  }

  /**
   * @param {WebAssembly.Instance} instance
   * @returns {Promise<void> | void}
   */
  start({ exports }) {
    this.#exports = exports;
    return exports.onNewStack0 ? jspi.promising(this.#exports._start)() : this.#exports._start();
  }

  /**
   * @param {unknown} error
   * @returns {Ending}
   */
  endingOf(error) {
    // The stack comes first in memory and grows down, so it ends at address 0.
    const stackSpent = this.#exports.__stack_pointer?.value < 0;
    return { ...endingOf(error instanceof Error ? error : this.#lastThrow), newStacks: Boolean(jspi.Suspending), stackSpent };
  }

  /** @returns {Uint8Array | undefined} what cpp/lib/recorder.cpp has logged, if the program has it */
  log() {
    const { logStart, logLength, memory } = this.#exports;
    return logStart && new Uint8Array(memory.buffer, logStart(), logLength()).slice();
  }

  /** @param {number} address */
  #textAt(address) {
    const bytes = new Uint8Array(this.#exports.memory.buffer).subarray(address, address + 1000);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {number} number of an export */
  async #callOnNewStack(number) {
    if (this.#stacks === mostStacks) throw new RangeError("Maximum call stack size exceeded");
    this.#stacks++;
    try {
      await null; // or these calls would nest on the engine's own stack
      await jspi.promising(this.#exports[`onNewStack${number}`])();
    } finally {
      this.#stacks--;
    }
  }
}
