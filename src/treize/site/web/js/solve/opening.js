/** Opens a draft under its rules. */

import { ask } from "../service/client.js";
import { RANKS } from "../words.js";
import { packOf } from "./cells.js";
import { Entry } from "./entry.js";
import { Flow } from "./flow.js";
import { Form } from "./form.js";
import { tableFrom } from "./tables.js";

/** @param {import("./worksheet.js").Worksheet} sheet */
export async function flowFor(sheet) {
  const start = { game: sheet.game, rules: sheet.draft.rules };
  // Which cards there are may depend on the rules. In order of rank, any Aces set apart come first.
  const pack = packOf(await ask("moves", "position", { ...start, deal: 1 }));
  pack.sort((a, b) => RANKS.indexOf(a[0]) - RANKS.indexOf(b[0]));
  const dealt = await ask("moves", "position", { ...start, deck: pack.join(" ") });
  const [table, ...earlier] = sheet.draft.earlier;
  if (table?.isOpen) sheet.amend({ ...tableFrom(table, dealt), earlier });
  return new Flow(new Entry(sheet, new Form(dealt)));
}
