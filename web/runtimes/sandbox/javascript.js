// The runtime of JavaScript, which runs in the browser's own engine with a stand-in for Node.js.
/* global NODE_SOURCE */
/** @import { Command, Result } from "./protocol" */
/** @import { Host, Node } from "../node/main.js" */
import { checkSyntax, loadQuickJS, rehearse } from "./rehearsal.js";
import { serve } from "./serve.js";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
// Called by another name, eval works in the global scope.
const evaluate = eval;

/** A function expression, with the program's first line as its own. */
let program = "";

/** @returns {Promise<void>} after all the promise jobs that are waiting */
function nextTask() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {Command} command
 * @returns {Host}
 */
function hostOf(command) {
  const files = Object.fromEntries(Object.entries(command.files).map(([name, data]) => [name, decoder.decode(data)]));
  return { args: command.args.slice(1), stdin: decoder.decode(command.stdin), files, maxOutput: command.maxOutput };
}

/**
 * @param {Command} command
 * @returns {Promise<Result>}
 */
async function run(command) {
  const globalsBefore = new Set(Object.keys(self));
  /** @type {Node} */
  const node = evaluate(`${NODE_SOURCE}; node`).install(hostOf(command));
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    node.fail(event.reason);
  };
  node.start(evaluate(`${program}\n//# sourceURL=main.js`));
  do {
    // An unhandled rejection is reported by a task of its own.
    await nextTask();
    await nextTask();
  } while (node.step());
  for (const name of Object.keys(self)) if (!globalsBefore.has(name)) Reflect.deleteProperty(self, name);
  const { stdout, stderr, files, ...ending } = node.result();
  const file = command.collect in files ? encoder.encode(files[command.collect]) : undefined;
  return { ...ending, stdout: encoder.encode(stdout), stderr: encoder.encode(stderr), file };
}

serve({
  start: (files) => loadQuickJS(files["quickjs.wasm"]),
  async load({ files }) {
    program = `(async function () {${decoder.decode(files["main.js"])}\n})`;
    try {
      evaluate(program);
      return {};
    } catch (error) {
      // The engine does not say where a syntax error is.
      return { status: 1, stderr: encoder.encode(`${error}\n${await checkSyntax(program)}`) };
    }
  },
  run: (command) => (command.args[0] === "rehearse" ? rehearse(program, hostOf(command), command.maxMemory) : run(command)),
});
