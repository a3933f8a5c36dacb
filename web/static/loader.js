// Starts the app. The build puts Go's wasm_exec.js and this script's helpers
// before it, and the program's address in its tag.
/* global WORKER_SCRIPT, language, say, replacePage, showFailure, showPoster, keepPosterUntilAnswer, downloadProgram, watchForUpdate, keepInstalled */

const config = /** @type {Record<string, string>} */ (/** @type {HTMLScriptElement} */ (document.currentScript).dataset);

/**
 * With site data blocked go-app would never start. Writing must still fail, so
 * that the app knows that it cannot save.
 */
function stubBlockedStorage() {
  try {
    localStorage.getItem("");
  } catch {
    const refuse = () => {
      throw new Error("storage is blocked");
    };
    const stub = { length: 0, key: () => null, getItem: () => null, setItem: refuse, removeItem() {} };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { value: stub });
  }
}

/** Fills in the shell's texts. */
function translateShell() {
  document.documentElement.lang = language;
  document.querySelectorAll("[data-say]").forEach((element) => {
    element.textContent = say[element.getAttribute("data-say") ?? ""];
  });
}

/**
 * go-app's router dies on some fragments, hijacks links and swallows
 * navigation. So it starts with no fragment, and then loses its handlers.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 */
function runWithoutRouter(go, instance) {
  const { href, hash } = location;
  history.replaceState(history.state, "", hash ? href.slice(0, href.indexOf("#")) : href);
  go.run(instance).catch((error) => showFailure(say.died, error));
  window.onclick = window.onpopstate = null;
  history.replaceState(history.state, "", href);
}

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<void>}
 */
async function run(program) {
  stubBlockedStorage();
  window.goappGetenv = () => "";
  const go = new Go();
  go.exit = (code) => showFailure(say.died, `exit status ${code}`);
  // A trap, such as a stack overflow, ends the program without an exit.
  window.addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) showFailure(say.died, error);
  });
  const instance = await WebAssembly.instantiate(program, go.importObject);
  keepPosterUntilAnswer();
  runWithoutRouter(go, instance);
}

/** @returns {Promise<void>} */
async function start() {
  /** @type {WebAssembly.Module} */
  let program;
  const workerScript = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));
  const updated = watchForUpdate(config.version);
  window.gridwalk = {
    updated,
    importModule: (url) => import(url),
    parts: config.parts,
    charting: config.charting,
    startWorker(other) {
      const worker = new Worker(workerScript);
      worker.postMessage(other ?? program);
      return worker;
    },
  };
  try {
    translateShell();
    showPoster(config.poster);
    addEventListener("hashchange", () => showPoster(config.poster));
    const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loaded"));
    const download = downloadProgram(config.app, config.decoder, (bytes) => (bar.value = bytes / Number(config.bytes)));
    // Installing waits, to find the program in the browser's cache. The single file has no version.
    program = await download.finally(() => config.version && keepInstalled());
    // retry.js takes the shell away when the page has no style sheet.
    if (document.querySelector(".shell")) await run(program);
  } catch (error) {
    showFailure(say.failed, error);
    updated.then(() => location.reload());
  }
}

if (config.singleFile && location.protocol === "file:") {
  const link = Object.assign(document.createElement("a"), { textContent: config.singleFile });
  link.href = config.singleFile + location.hash;
  replacePage(say.onDisk, "", link);
} else if (!window.gridwalk) {
  // Otherwise this is a late copy, and the one that retry.js fetched has run.
  start();
}
