// Loads the two wasm programs and starts the app. The build puts Go's
// wasm_exec.js before this script, and the programs' addresses in its tag.
(() => {
  "use strict";

  const config = /** @type {HTMLScriptElement} */ (document.currentScript).dataset;

  /**
   * The app's own translations are not loaded yet. Like those, these are model-made.
   * @type {Record<string, Record<"loading" | "failed" | "died" | "onDisk" | "reload", string>>}
   */
  const phrases = {
    en: {
      loading: "Loading…",
      failed: "Gridwalk could not be loaded.",
      died: "Gridwalk has stopped because of an error. Your saved drafts are safe.",
      onDisk: "This page needs to be built and served: run “make run”. Without a server, open the single file:",
      reload: "Reload",
    },
    tr: {
      loading: "Yükleniyor…",
      failed: "Gridwalk yüklenemedi.",
      died: "Gridwalk bir hata yüzünden durdu. Kayıtlı taslaklarınız güvende.",
      onDisk: "Bu sayfanın derlenip sunulması gerekir: “make run” çalıştırın. Sunucu yoksa tek dosyayı açın:",
      reload: "Yeniden yükle",
    },
    az: {
      loading: "Yüklənir…",
      failed: "Gridwalk yüklənə bilmədi.",
      died: "Gridwalk xəta səbəbindən dayandı. Saxlanmış qaralamalarınız yerindədir.",
      onDisk: "Bu səhifə yığılmalı və serverdən açılmalıdır: “make run” işlədin. Server yoxdursa, tək faylı açın:",
      reload: "Yenidən yüklə",
    },
  };

  /** @returns {string | null} the language chosen in the app */
  function chosenLanguage() {
    try {
      return localStorage.getItem("gridwalk:setting:language");
    } catch {
      // With site data blocked go-app would never start. Writing must still
      // fail, so that the app knows that it cannot save.
      const refuse = () => {
        throw new Error("storage is blocked");
      };
      const stub = { length: 0, key: () => null, getItem: () => null, setItem: refuse, removeItem() {} };
      for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { value: stub });
      return null;
    }
  }

  const say =
    [chosenLanguage() ?? "", ...navigator.languages].map((tag) => phrases[tag.split("-")[0]]).find(Boolean) ?? phrases.en;

  /**
   * Replaces the page with a message, since a dead app would look alive.
   * @param {string} message
   * @param {string} detail
   * @param {HTMLElement} action
   */
  function giveUp(message, detail, action) {
    const box = Object.assign(document.createElement("main"), { className: "fatal" });
    const alert = Object.assign(document.createElement("p"), { role: "alert", textContent: message });
    const cause = Object.assign(document.createElement("p"), { className: "small", textContent: detail });
    box.append(Object.assign(document.createElement("h1"), { textContent: "Gridwalk" }), alert, cause, action);
    document.body.replaceChildren(box);
  }

  /**
   * @param {string} message
   * @param {unknown} cause
   */
  function fail(message, cause) {
    const reload = Object.assign(document.createElement("button"), { className: "primary", textContent: say.reload });
    reload.addEventListener("click", () => location.reload());
    giveUp(message, String(cause), reload);
  }

  /**
   * @param {string} url
   * @returns {Promise<Response>}
   */
  async function get(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
    return response;
  }

  /**
   * Hosts differ: some inflate a .gz file on the way, and few know the type of
   * wasm. So the bytes decide, and the headers are ignored.
   * @param {string} url
   * @param {(bytes: number) => void} count is told of each piece of the program
   * @returns {Promise<WebAssembly.Module>}
   */
  async function compile(url, count) {
    const body = /** @type {ReadableStream<Uint8Array<ArrayBuffer>>} */ ((await get(url)).body);
    let [probe, stream] = body.tee();
    const reader = probe.getReader();
    const gzipped = (await reader.read()).value?.[0] === 0x1f;
    reader.cancel().catch(() => {}); // the other branch reports a broken download
    if (gzipped) stream = stream.pipeThrough(new DecompressionStream("gzip"));
    const counter = new TransformStream({
      transform(piece, controller) {
        count(piece.length);
        controller.enqueue(piece);
      },
    });
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(stream.pipeThrough(counter), { headers }));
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
    go.run(instance).catch((error) => fail(say.died, error));
    window.onclick = window.onpopstate = null;
    history.replaceState(history.state, "", href);
  }

  /**
   * @param {Record<string, string>} addresses of the build's files
   */
  async function start({ app, worker, workerScript, bytes }) {
    const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loaded"));
    /** @type {HTMLElement} */ (document.getElementById("loading")).textContent = say.loading;
    const count = (/** @type {number} */ piece) => (bar.value += piece / Number(bytes));
    const [appModule, workerModule, script] = await Promise.all([
      compile(app, count),
      compile(worker, count),
      get(workerScript).then((response) => response.text()),
    ]);
    // With all that a worker needs in memory, an open tab never asks for a file
    // that an update has removed.
    const scriptURL = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    window.gridwalk = {
      hosted: !app.startsWith("data:"),
      startWorker() {
        const started = new Worker(scriptURL);
        started.postMessage(workerModule);
        return started;
      },
    };
    window.goappGetenv = () => "";
    const go = new Go();
    go.exit = (code) => fail(say.died, `exit status ${code}`);
    // A trap, such as a stack overflow, ends the program without an exit.
    window.addEventListener("error", ({ error }) => {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail(say.died, error);
    });
    runWithoutRouter(go, await WebAssembly.instantiate(appModule, go.importObject));
  }

  if (config.singleFile && (location.protocol === "file:" || !config.app)) {
    const link = Object.assign(document.createElement("a"), { textContent: config.singleFile });
    link.href = config.singleFile + location.hash;
    giveUp(say.onDisk, "", link);
  } else {
    start(/** @type {Record<string, string>} */ (config)).catch((error) => fail(say.failed, error));
  }
})();
