// Runs the Python service under Pyodide, one request at a time.
//
// The page sends `{files}` once, then `{route, body, kernels}`, and perhaps `{abandon: true}` while
// it waits. Each of the first two gets one reply: `{result}` or `{failure}`. `kernels` holds the
// archives that this worker has not had yet.

/** The functions of in_browser.py. @type {any} */
let python;
let abandoned = false;

const ROOT = new URL("../../", location.href).href;
const SNAPSHOTS = `treize-snapshot ${ROOT}`;

addEventListener("message", async (event) => {
  const { files, route, body, kernels, abandon } = /** @type {MessageEvent} */ (event).data;
  abandoned = abandon === true;
  if (abandoned) return;
  try {
    postMessage({ result: await (files ? start(files) : respond(route, body, kernels)) });
  } catch (error) {
    fail(error);
  }
});

/** @param {string} route @param {string} body @param {Record<string, Blob>} kernels */
async function respond(route, body, kernels) {
  for (const archive of Object.values(kernels)) {
    python.install(new Uint8Array(await archive.arrayBuffer()));
  }
  return python.respond(route, body);
}

/** @param {unknown} error */
async function fail(error) {
  console.error(error);
  await self.caches?.delete(SNAPSHOTS).catch(() => {}); // in case it is the cause
  postMessage({ failure: String(error) });
}

/** @param {Record<string, Blob>} files the runtime, the sources and perhaps a snapshot, by name */
async function start(files) {
  // Pyodide gets what the page has downloaded, with the types that a host may not know.
  self.fetch = async (url) => {
    const name = String(url).replace(/.*\//, "");
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    return new Response(files[name], { headers: { "content-type": type } });
  };
  // Left to itself, Pyodide logs this failure and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) => {
    const instance = instantiate(source, imports);
    instance.catch(fail);
    return instance;
  };

  const { loadPyodide } = await importBlob(files["pyodide.mjs"]);
  const { default: createPyodideModule } = await importBlob(files["pyodide.asm.mjs"]);
  const sources = new Uint8Array(await files["treize.zip"].arrayBuffer());
  const { pyodide, snapshot } = await withSnapshot(files.snapshot, async (options) => {
    const started = await loadPyodide({ indexURL: "./", createPyodideModule, ...options });
    // A snapshot holds the modules imported, but no files.
    started.FS.writeFile("/treize.zip", sources);
    started.runPython("import zipfile; zipfile.ZipFile('/treize.zip').extractall()");
    started.runPython("import in_browser");
    return started;
  });
  // Each look-up in the module would make a new proxy.
  const { responder, install, kernel_kind } = pyodide.pyimport("in_browser");
  const canPause = "Suspending" in WebAssembly;
  python = { install, respond: canPause ? pausable(pyodide, responder(isAbandoned)) : responder() };
  return { kernels: kernel_kind(), snapshot };
}

/**
 * Pyodide waits a turn of the event loop before each call that may pause, in case Python is on the
 * stack. Here it never is, and the turn takes as long as a quick verdict. `_api` is private.
 * @param {any} pyodide @param {any} respond
 */
function pausable(pyodide, respond) {
  const schedule = pyodide._api.scheduleCallback;
  const atOnce = (/** @type {() => void} */ callback) => callback();
  const call = respond.callPromising.bind(respond);
  /** @param {string} route @param {string} body */
  return (route, body) => {
    pyodide._api.scheduleCallback = atOnce;
    const reply = call(route, body);
    pyodide._api.scheduleCallback = schedule;
    return reply;
  };
}

/**
 * Python takes seconds to start, and every page has two. So the first to start copies its memory,
 * and the others begin from that. These options are private to Pyodide, whose version is pinned.
 * @param {Blob | undefined} given what the page's other worker has just made
 * @param {(options: object) => Promise<any>} load
 * @returns {Promise<{pyodide: any, snapshot?: Blob}>} with the snapshot, if it is a new one
 */
async function withSnapshot(given, load) {
  const cache = await self.caches?.open(SNAPSHOTS).catch(() => null);
  // This script's address changes with the sources and the runtime, and at its start the runtime
  // notes what this browser can do.
  const key = `${location.href}?${new URLSearchParams({ browser: navigator.userAgent })}`;
  const stored = await (given ?? (await cache?.match(key)))?.arrayBuffer();
  if (stored) return { pyodide: await load({ _loadSnapshot: stored }) };

  const pyodide = await load({ _makeSnapshot: true });
  if (!pyodide.runPython("in_browser.can_snapshot()")) return { pyodide };
  const snapshot = new Blob([pyodide.makeMemorySnapshot()]);
  // Answers need not wait for the disk. If it is full, every visit starts the slow way.
  if (cache) keepOnly(key, snapshot).catch(() => {});
  return { pyodide, snapshot };
}

/** @param {string} key @param {Blob} snapshot */
async function keepOnly(key, snapshot) {
  await caches.delete(SNAPSHOTS);
  await (await caches.open(SNAPSHOTS)).put(key, new Response(snapshot));
}

/** @param {Blob} source */
function importBlob(source) {
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

/** Answers after a turn of the event loop, which lets the page's message in. */
function isAbandoned() {
  return new Promise((resolve) => setTimeout(() => resolve(abandoned)));
}
