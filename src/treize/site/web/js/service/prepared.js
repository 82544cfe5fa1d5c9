// Answers that are there before Python is, so that the static site shows a table at once: those
// that the export wrote for a few new games, and the last position of the previous visit.

import { STATIC } from "./downloads.js";

/** @import { Send } from "./answers.js" */
/** @typedef {{route: string, body: Record<string, any>, answer: unknown}} Exchange */

const ROOT = new URL("../../", STATIC);
const LAST_TABLES = `treize-tables ${ROOT}`;

export class Prepared {
  #address;
  /** @type {Promise<Exchange[]>} */
  #openings;
  /** @type {Promise<(Exchange & {version: string}) | undefined>} */
  #last;

  /** @param {string} game */
  constructor(game) {
    this.#address = new URL(`last-table/${game}`, ROOT);
    this.#openings = fetch(new URL(`openings/${game}.json`, STATIC))
      .then((response) => response.json())
      .catch(() => []);
    this.#last = this.#recall().catch(() => undefined);
  }

  /** Only for a game never played here: the openings are too few to be dealt from again. */
  async start() {
    if (await this.#last) return undefined;
    const deals = (await this.#openings).filter(({ route }) => route === "deal");
    return deals[Math.floor(Math.random() * deals.length)]?.body.start;
  }

  /** @param {Send} send @returns {Send} */
  before(send) {
    return async (channel, route, body, signal) => {
      const wanted = canonical(body);
      /** @param {Exchange} known */
      const matches = (known) => known.route === route && canonical(known.body) === wanted;
      const last = await this.#last;
      const known =
        last?.version === STATIC.href && matches(last)
          ? last
          : (await this.#openings).find(matches);
      const reply = known
        ? { status: 200, body: structuredClone(known.answer) }
        : await send(channel, route, body, signal);
      if (route === "position" && reply.status === 200 && !("gesture" in body)) {
        this.#remember({ route, body, answer: reply.body }).catch(() => {}); // only a shortcut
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
