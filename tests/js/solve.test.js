/** "Solve my deal", when the player goes back to what was entered. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Tab } from "./browser.js";
import { speak } from "./speech.js";
import { App, dice, Visitor } from "./visitor.js";

await speak("en");

/** A Golf game after one draw, followed until moves have been made. */
async function followed() {
  new Tab().enter();
  const app = await new App({ game: "golf", deal: 1 }, false).look();
  await app.play("draw");
  const habits = { where: "elsewhere", restarts: true, slips: 0, reloads: 0, shrugs: 0 };
  const visitor = new Visitor(app, habits, dice(1));
  await visitor.visit(({ played }) => played.length > 3);
  return visitor.flow;
}

test("a count that is asked again after moves is asked of the table that was entered", async () => {
  const flow = await followed();
  const { large } = flow.screen;
  await flow.turnTo("cards");
  flow.sheet.change({ facts: { dealt: 0 } });
  await flow.turnTo("answers");
  assert.deepEqual([flow.screen.large, Boolean(flow.screen.words)], [large, true]);
  await flow.screen.choices.find(({ label }) => label === "No").choose();
  assert.match(flow.screen.question, /^When you entered the cards, how many were in the stock/);
});

test("among the answers, Undo never takes a card off the table", async () => {
  new Tab().enter();
  const app = await new App({ game: "freecell", deal: 1 }, false).look();
  const visitor = new Visitor(app, { where: "here", slips: 0, reloads: 0 }, dice(1));
  await visitor.visit(({ lead }) => lead !== null);
  await visitor.flow.undo();
  assert.equal(visitor.flow.entry.placed.length, 52);
  await visitor.flow.turnTo("cards");
  await visitor.flow.undo();
  assert.ok(visitor.flow.entry.lacking.length > 0 || visitor.flow.entry.placed.length < 52);
});
