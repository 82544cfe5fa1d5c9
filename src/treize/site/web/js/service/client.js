/** The page's one way to the service: moves on one channel, searches on another. */

import { config, needed } from "../config.js";
import { pause, Signal } from "../dom.js";
import * as http from "./http.js";

/** @import { Channel, Fault, Position, Send } from "./answers.js" */

const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 2000;
const BUSY = [429, 503];
const UNREACHABLE = [408, 502, 503, 504];
/** Beside an illegal move and a fault in a layout, what the rules say of a game that cannot be. */
const NO_SUCH_GAME = [
  "deal_out_of_range",
  "not_a_card",
  "wrong_cards",
  "empty_deck",
  "unknown_goal",
  "bad_target",
];

/** Whether the service answers. @type {Signal<boolean>} */
export const reachable = new Signal();
/** How much of the in-browser runtime has loaded, from 0 to 1. @type {Signal<number>} */
export const loading = new Signal();
/** Settles when all of it has. */
export const loaded = new Promise((done) => loading.on((part) => part === 1 && done(null)));

/** The service said no. */
export class Refused extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.message ?? fault.code);
    this.fault = fault;
  }
}

/** It broke down, or something in front of it did. That says nothing of what was asked. */
export class Failed extends Refused {}

/** Whether the rules refuse a game itself, and not only this request. @param {unknown} error */
export function isAgainstTheRules(error) {
  if (!(error instanceof Refused) || error instanceof Failed) return false;
  const { code, values } = error.fault;
  return "move" in values || "line" in values || NO_SUCH_GAME.includes(code);
}

/**
 * @typedef {object} Transport
 * @property {Send} send
 * @property {(request: object) => Promise<number | undefined>} [readyStart]
 * @property {(request: object) => Promise<Position | null>} [earlyTable]
 */

/** @type {Promise<Transport>} */
const transport =
  config.backend === "workers"
    ? needed(import("./static.js")).then((site) => site.open((part) => loading.emit(part)))
    : Promise.resolve(http.open());

/** A `start` from which a newcomer's first deal comes with no wait, where there is such a thing. @param {object} request */
export async function readyStart(request) {
  return (await transport).readyStart?.(request);
}

/** The cards of a position, where they are known ahead of the service's answer. @param {object} request */
export async function earlyTable(request) {
  return (await transport).earlyTable?.(request);
}

/**
 * Asks until an answer comes, or until `signal` says that nobody waits for it.
 * @param {Channel} channel @param {string} route @param {object} body @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(channel, route, body, signal) {
  const { send } = await transport;
  let mayFail = channel === "moves";
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LAST_RETRY_MS)) {
    const reply = await send(channel, route, body, signal).catch(() => null);
    signal?.throwIfAborted();
    if (reply?.retryAfter && BUSY.includes(reply.status)) {
      await pause(1000 * reply.retryAfter);
    } else if (!reply || UNREACHABLE.includes(reply.status)) {
      reachable.emit(false);
      await pause(wait);
    } else if (reply.status >= 500 && mayFail) {
      mayFail = false;
      await pause(wait);
    } else {
      reachable.emit(true);
      if (reply.status === 200) return reply.body;
      const fault = { code: `http_${reply.status}`, values: {}, ...reply.body?.error };
      throw reply.status === 400 && reply.body?.error ? new Refused(fault) : new Failed(fault);
    }
  }
}

/**
 * Waits until a file can be fetched. A browser never tries a failed `import()` again, so one
 * made while the server is away would stay broken after it is back.
 * @param {URL} file
 */
export async function untilFetchable(file) {
  let waited = false;
  while (
    !(await fetch(file).then(
      (response) => response.blob(),
      () => null,
    ))
  ) {
    reachable.emit(false);
    waited = true;
    await pause(LAST_RETRY_MS);
  }
  if (waited) reachable.emit(true);
}

/** @param {unknown} error */
export function isAbort(error) {
  return error instanceof DOMException && error.name === "AbortError";
}
