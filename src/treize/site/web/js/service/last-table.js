// The last position of the previous visit, so that a saved game shows before Python is up.

import { STATIC } from "./downloads.js";

/** @import { Send } from "./answers.js" */
/** @typedef {{body: Record<string, any>, answer: unknown}} Exchange */

const ROOT = new URL("../../", STATIC);
const LAST_TABLES = `treize-tables ${ROOT}`;

export class LastTable {
  #address;
  /** @type {Promise<(Exchange & {version: string}) | undefined>} */
  #last;

  /** @param {string} game */
  constructor(game) {
    this.#address = new URL(`last-table/${game}`, ROOT);
    this.#last = this.#recall().catch(() => undefined);
  }

  async exists() {
    return Boolean(await this.#last);
  }

  /** The position, if it is the one asked for. @param {object} request */
  async answerTo(request) {
    const last = await this.#last;
    const isSame = last?.version === STATIC.href && canonical(last.body) === canonical(request);
    return isSame ? structuredClone(last.answer) : undefined;
  }

  /** @param {Send} send @returns {Send} */
  before(send) {
    return async (channel, route, body, signal) => {
      const known = route === "position" && (await this.answerTo(body));
      const reply = known ? { status: 200, body: known } : await send(channel, route, body, signal);
      if (route === "position" && reply.status === 200 && !("gesture" in body)) {
        this.#remember({ body, answer: reply.body }).catch(() => {}); // only a shortcut
      }
      return reply;
    };
  }

  async #recall() {
    const stored = await (await caches.open(LAST_TABLES)).match(this.#address);
    return stored?.json();
  }

  /** @param {Exchange} exchange */
  async #remember(exchange) {
    const text = JSON.stringify({ version: STATIC.href, ...exchange });
    await (await caches.open(LAST_TABLES)).put(this.#address, new Response(text));
  }
}

/** The same text for requests that differ only in order, or by having no moves. @param {object} body */
function canonical(body) {
  return JSON.stringify({ moves: [], ...body }, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );
}
