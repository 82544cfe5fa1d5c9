/** Does what the player asked of a game that was left while the service was not answering. */

import { pressOnTable } from "./keyboard.js";

/** @import { Input } from "../game/record.js" */
/** @import { App } from "./app.js" */

/** @param {App} app @param {Input} input */
function repeat(app, { kind, name = "", over = [], selects, key = "" }) {
  const { hand, commands } = app;
  if (kind === "touch") hand.touch(name, selects);
  else if (kind === "drop") hand.drop(name, over);
  else if (kind === "clear") hand.clear();
  else if (kind === "key") pressOnTable(app, key);
  else if (Object.hasOwn(commands, kind)) commands[/** @type {keyof typeof commands} */ (kind)]();
}

/** @param {App} app */
export function repeatWhatWaited(app) {
  app.session.leftWaiting.on((inputs) => {
    // Keys act where the focus was, and it did not move while they waited.
    const focused = inputs.find(({ kind }) => kind === "key")?.name;
    if (focused) app.session.act(() => app.focus.moveTo(focused));
    for (const input of inputs) repeat(app, input);
  });
}
