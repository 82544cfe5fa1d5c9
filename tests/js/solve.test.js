/** "Solve my deal", followed from random moments of real games to their ends. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tab } from "./browser.js";
import { speak } from "./speech.js";
import { App, dice, Visitor } from "./visitor.js";

const { config } = await load("config");
const { ask } = await load("service/client");
await speak("en");

/** For each preset. Klondike's searches take longest. TREIZE_VISITS multiplies them. */
const visitsTo = (game) => (game === "klondike" ? 6 : 20) * Number(process.env.TREIZE_VISITS ?? 1);

/** Part of the way along a win, if there is one, and then astray. */
async function moment(start, playsHome, roll) {
  const app = await new App(start, playsHome).look();
  const { moves: line } = await ask("searches", "solution", start);
  const share = roll() < 0.15 ? 0 : roll();
  app.moves = (line ?? []).slice(0, Math.floor(share * (line?.length ?? 0)));
  await app.look();
  if (playsHome) app.moves.push(...app.position.automatic.map(({ move }) => move));
  await app.look();
  for (let left = share && Math.floor(roll() * (line ? 6 : 70)); left > 0; left--) {
    const moves = app.position.legal_moves.slice(0, 3);
    if (moves.length > 0) await app.play(moves[Math.floor(roll() * moves.length)].move);
  }
  return app;
}

async function ending(visitor) {
  const [{ app }, told] = [visitor, await visitor.visit()];
  if (app.position.won) {
    assert.equal(told.large, "Won!");
    return "wins";
  }
  assert.match(told.verdict, /can(not| no longer) be won/);
  const lostAt = visitor.flow.sheet.draft.restarts ? visitor.entered : app.moves;
  assert.equal(await app.verdict(lostAt), "unwinnable");
  return "losses";
}

for (const [game, { presets, microsoft }] of Object.entries(config.games)) {
  for (const [index, rules] of Object.keys(presets).entries()) {
    test(`a visitor from ${game}, ${rules}, is led to a win or a true loss`, async (t) => {
      const met = {};
      for (let visit = 1; visit <= visitsTo(game); visit++) {
        new Tab().enter();
        const deal = 1000 * index + visit;
        const roll = dice(deal);
        const where = microsoft.includes(rules) && visit % 4 < 2 ? "microsoft" : "elsewhere";
        const app = await moment({ game, rules, deal }, where + game === "microsoftfreecell", roll);
        if (app.position.won) continue;
        const restarts = visit % 2 === 0;
        const habits = { where, restarts, slips: 0.03, reloads: 0.03, shrugs: visit % 3 ? 0.2 : 1 };
        const visitor = new Visitor(app, habits, roll);
        const outcome = await ending(visitor).catch((error) => {
          const { draft } = visitor.flow.sheet;
          const story = JSON.stringify({ deal, habits, entered: `${visitor.entered}`, draft });
          throw new Error(`${error.message}\n${story}`, { cause: error });
        });
        for (const [what, count] of Object.entries({ ...visitor.met, [outcome]: 1 }))
          met[what] = (met[what] ?? 0) + count;
      }
      t.diagnostic(JSON.stringify(met));
      assert.ok(met.slips > 0 && met.reloads > 0);
    });
  }
}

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
