// One Python worker and the requests that wait for it.

/** @import { Reply } from "./answers.js" */

/**
 * @typedef {object} Supplies Files by name. Each rejects if it cannot load; the next call retries.
 * @property {() => Promise<Record<string, Blob>>} runtime
 * @property {(body: object) => Promise<Record<string, Blob>>} kernels Those that a request may need.
 */

// How long an abandoned search may run on before its worker is replaced: about what that costs.
const GRACE_MS = 1500;

const BROKEN = {
  status: 500,
  body: { error: { code: "internal_error", message: "the worker failed twice", values: {} } },
};

export class Lane {
  #script;
  #supplies;
  #onReady;
  /** @type {Promise<Worker> | undefined} */
  #worker;
  /** @type {Promise<unknown>} settles when the last request in the queue has ended */
  #queue = Promise.resolve();
  /** The requests that have brought a worker down. @type {Set<string>} */
  #fatal = new Set();
  /** The archives of kernels that the worker has been sent. @type {Set<string>} */
  #sent = new Set();

  /**
   * @param {URL} script
   * @param {Supplies} supplies
   * @param {(report: {kernels: string, snapshot?: Blob}) => void} [onReady]
   */
  constructor(script, supplies, onReady) {
    this.#script = script;
    this.#supplies = supplies;
    this.#onReady = onReady;
  }

  /** Start the worker ahead of need. If that fails, the next request tries again. */
  warmUp() {
    this.ready().catch(() => {});
  }

  /**
   * @param {string} route
   * @param {object} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  send(route, body, signal) {
    const request = { route, body: JSON.stringify(body) };
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.#queue = this.#queue
        .then(() => this.#run(request, body, signal))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  /** Starts the worker if need be. */
  ready() {
    this.#worker ??= this.#start().catch((error) => {
      this.#worker = undefined;
      throw error;
    });
    return this.#worker;
  }

  async #start() {
    const files = await this.#supplies.runtime();
    const worker = new Worker(this.#script, { type: "module" });
    this.#sent.clear();
    // A page kept for Back would otherwise keep its Pythons, and their memory.
    addEventListener("pagehide", () => worker.terminate());
    try {
      const report = await ask(worker, { files });
      this.#onReady?.(report);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    return worker;
  }

  /**
   * @param {object} request
   * @param {object} body
   * @param {AbortSignal} [signal]
   * @returns {Promise<Reply>}
   */
  async #run(request, body, signal) {
    signal?.throwIfAborted();
    const [worker, needed] = await Promise.all([this.ready(), this.#supplies.kernels(body)]);
    signal?.throwIfAborted();
    // Each is sent once, as a Blob takes longer to hand over than a quick verdict does to find.
    const kernels = Object.fromEntries(Object.entries(needed).filter(([x]) => !this.#sent.has(x)));
    for (const name of Object.keys(kernels)) this.#sent.add(name);
    try {
      return JSON.parse(await ask(worker, { ...request, kernels }, signal));
    } catch (error) {
      // It is either still searching or, after a fault, in no known state.
      worker.terminate();
      this.#worker = undefined;
      this.warmUp();
      if (signal?.aborted) throw error;
      // The page asks again, which mends a passing fault, but must not go on for ever.
      const text = JSON.stringify(request);
      if (this.#fatal.has(text)) return BROKEN;
      this.#fatal.add(text);
      throw error;
    }
  }
}

/**
 * The worker's reply. After an abort it is still awaited for a while, as the worker may then stay.
 * @param {Worker} worker
 * @param {object} message
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function ask(worker, message, signal) {
  let abandon = () => {};
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) =>
        "failure" in data ? reject(new Error(data.failure)) : resolve(data.result);
      worker.onerror = (event) => reject(new Error(event.message ?? "the worker did not load"));
      abandon = () => {
        worker.postMessage({ abandon: true });
        setTimeout(reject, GRACE_MS, signal?.reason);
      };
      signal?.addEventListener("abort", abandon);
      worker.postMessage(message);
    });
  } finally {
    signal?.removeEventListener("abort", abandon);
  }
}
