/** Writes a link. The service makes its code, since moves are short only to one who knows the rules. */

import { config } from "../config.js";
import { ask } from "../service/client.js";
import { siteAddress } from "./links.js";

/**
 * @param {{game: string} & Record<string, unknown>} fields as the route `link` takes them
 * @param {string} [page] that opens it, if not the game's own
 */
export async function shortLink(fields, page) {
  const { game } = fields;
  const { edition } = config.games[game];
  const { code } = await ask("moves", "link", fields);
  // The code comes last, so that its check fails wherever the link is cut.
  const query = new URLSearchParams({
    ...(page && { game }),
    ...(edition && { edition }),
    s: code,
  });
  return siteAddress(`${page ?? game}?${query}`).href;
}
