/**
 * As much of a browser as the page's logic needs, in front of the real service. Import this first,
 * and take the page's modules from `load`.
 */

import { spawn } from "node:child_process";
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after, beforeEach } from "node:test";
import { fileURLToPath } from "node:url";

export const ROOT = new URL("../../", import.meta.url);
const WEB = new URL("src/treize/site/web/", ROOT);
export const ORIGIN = "http://127.0.0.1";

export const python = process.env.TREIZE_PYTHON ?? fileURLToPath(new URL(".venv/bin/python", ROOT));
const service = spawn(python, ["-m", "tests.support.service_pipe"], {
  cwd: ROOT,
  stdio: ["pipe", "pipe", "inherit"],
});
// The page would ask a service that has crashed again and again.
service.on("exit", (status) => status === 0 || process.exit(1));
const lines = createInterface({ input: service.stdout })[Symbol.asyncIterator]();
const configText = (await lines.next()).value;
after(() => service.stdin.end());

/** The service keeps no state, so each question is asked once. */
const replies = new Map();

/** What the server says when it breaks down. */
const BROKEN = [500, { error: { code: "internal_error", message: "a fault", values: {} } }];
/** These replies are given to the next requests, in place of the service's. */
export const mishaps = [];
export const breakDown = (times) => mishaps.push(...Array(times).fill(BROKEN));

const replyOf = ([status, answer]) => ({
  status,
  ok: status === 200,
  json: async () => answer,
  headers: new Map(),
});

async function fetchReply(address, { body } = {}) {
  const url = new URL(address);
  if (url.protocol === "file:") return new Response(readFileSync(url));
  if (mishaps.length > 0) return replyOf(await mishaps.shift());
  const line = `["${url.pathname.split("/").at(-1)}",${body}]\n`;
  if (!replies.has(line)) {
    service.stdin.write(line);
    replies.set(line, lines.next());
  }
  return replyOf(JSON.parse((await replies.get(line)).value));
}

/** As in a browser, its keys are its own properties, and a write that shrinks it always fits. */
export class Storage {
  #used = 0;
  #quota = Infinity;

  /** Leaves room for so many more characters. */
  leaveRoom(room) {
    this.#quota = this.#used + room;
  }

  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    const growth = key.length + text.length - this.#sizeOf(key);
    if (growth > 0 && this.#used + growth > this.#quota) {
      throw new DOMException("full", "QuotaExceededError");
    }
    this.#used += growth;
    this[key] = text;
  }

  removeItem(key) {
    this.#used -= this.#sizeOf(key);
    delete this[key];
  }

  clear() {
    for (const key of Object.keys(this)) this.removeItem(key);
  }

  #sizeOf(key) {
    return Object.hasOwn(this, key) ? key.length + this[key].length : 0;
  }
}

function define(globals) {
  for (const [name, value] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

/** One tab. The page's modules are loaded once, and see whichever tab was last entered. */
export class Tab {
  window = new EventTarget();
  document = Object.assign(new EventTarget(), {
    hidden: false,
    documentElement: { dataset: {} },
    getElementById: () => ({ textContent: configText }),
    querySelector: () => null,
    querySelectorAll: () => [],
  });
  history = {
    state: null,
    replaceState: (state, _, address = this.location) => {
      this.history.state = structuredClone(state);
      this.location.href = new URL(address, this.location).href;
    },
  };

  constructor(address = "/", storage = new Storage(), ownStorage = new Storage()) {
    this.location = new URL(address, ORIGIN);
    this.storage = storage;
    this.ownStorage = ownStorage;
  }

  enter() {
    const { document, location, history, storage: localStorage, window } = this;
    const addEventListener = window.addEventListener.bind(window);
    define({ document, location, history, localStorage, addEventListener });
    define({ sessionStorage: this.ownStorage });
    return this;
  }
}

define({ fetch: fetchReply, crypto: webcrypto, navigator: { languages: ["en"], language: "en" } });
new Tab().enter();
beforeEach(() => {
  new Tab().enter();
  mishaps.length = 0;
});

/** A module of the page, such as "storage/saves". */
export const load = (name) => import(new URL(`js/${name}.js`, WEB));

/** The text of a sample in tests/stored. */
export const sample = (name) => readFileSync(new URL(`tests/stored/${name}.json`, ROOT), "utf8");

/** What a file input would give. */
export const fileOf = (text) => new Blob([text]);
