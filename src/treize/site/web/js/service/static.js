// How a page of the static site reaches the service.

import { config } from "../config.js";
import { STATIC } from "./downloads.js";
import { LastTable } from "./last-table.js";
import { Openings } from "./openings.js";
import { connect } from "./workers.js";

/** @import { Send } from "./answers.js" */

/** Python's files would fill the line, so they wait for the page's own: until it asks, or this long. */
const HEAD_START_MS = 1000;

/** @param {(fraction: number) => void} onProgress @returns {import("./client.js").Transport} */
export function open(onProgress) {
  const openings = new Openings(async (path) => (await fetch(new URL(path, STATIC))).json());
  const last = new LastTable(config.game);
  const loaded = openings.of(config.game);
  // Fetched beside that file, and not after it.
  if (new URLSearchParams(location.search).has("s"))
    import("../game/short-link.js").catch(() => {});
  /** @type {Send | undefined} */
  let connected;
  const python = () => (connected ??= connect(onProgress, config.game));
  setTimeout(python, HEAD_START_MS);

  const send = last.before(async (channel, route, body, signal) => {
    const known = await openings.answer(route, body);
    if (known) return { status: 200, body: known };
    await loaded;
    return python()(channel, route, body, signal);
  });

  return {
    send(channel, route, body, signal) {
      if (route === "position") loaded.then(python); // a move will follow, even if this is known
      return send(channel, route, body, signal);
    },
    earlyTable: async (request) =>
      (await last.answerTo(request)) ? null : openings.table(request),
    // Only for a game never played here: these deals are too few to be dealt from again.
    async readyStart(request) {
      const starts = (await last.exists()) ? [] : await openings.starts(request);
      return starts[Math.floor(Math.random() * starts.length)];
    },
  };
}
