/** The sentences for why a game is lost, and for what a hint is for. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./browser.js";
import { speak } from "./speech.js";

const { purposeText, reasonText } = await load("words");

const ring = [
  { card: "9c", needs: 4 },
  { card: "8s", needs: 5 },
];
const circle = { rank: 9, partner: 4, needed: 2, other_rank: 8, ring: [] };

// biome-ignore format: a table
const REASONS = [
  ["cells_full", ["5s"], { cells: 4, free: 0, depth: 3 }, "All four cells are full, and the 5 of spades that you need lies under three cards."],
  ["cells_full", ["5s"], { cells: 2, free: 0, depth: 1 }, "Both cells are full, and the 5 of spades that you need lies under one card."],
  ["few_cells", ["5s"], { cells: 4, free: 1, depth: 8 }, "Only one cell is free, and the 5 of spades that you need lies under 8 cards."],
  ["buried", ["5s"], { cells: 0, free: 0, depth: 5 }, "Room is short, and the 5 of spades that you need lies under five cards."],
  ["back_and_forth", ["7h"], {}, "Only the 7 of hearts can still move, and only back and forth."],
  ["run_over", ["9c"], {}, "The stock is empty, and no free card goes on the 9 of clubs."],
  ["out_of_reach", ["7c", "Qh"], { stock: 0 }, "The stock is empty, and no run reaches the 7 of clubs or the queen of hearts."],
  ["not_both", ["7c", "Qh"], { stock: 1 }, "Even with the last draw, you can clear the 7 of clubs or the queen of hearts, but not both."],
  ["falls_short", [], { stock: 2, left: 3 }, "Even with 2 more draws, the best play leaves three cards."],
  ["few_neighbours", ["Kc"], { rank: 13, neighbours: [12], count: 3, available: 2 }, "Three kings each need a queen to go on, and only two can come in time."],
  ["shortage", ["9c"], { rank: 9, partner: 4, count: 2, available: 1 }, "Two 9s need two 4s, and only one can still reach them."],
  ["double_circle", ["9c", "8s"], { ...circle, ring }, "The 9 of clubs needs a 4 under the 8 of spades, which needs a 5 under the 9 of clubs."],
  ["double_circle", [], circle, "Too few 9s and 8s are left to draw, and the pairs that the pyramid must make instead block one another."],
  ["circle", [], circle, "Inside the pyramid, 9s and 4s must make two pairs, but any two would block one another."],
];
const PURPOSES = [
  ["digs_out", ["Ah"], { count: 1 }, "Digs out the ace of hearts."],
  ["digs_out", ["Ah"], { count: 6 }, "Six moves to dig out the ace of hearts."],
  ["will_empty", [], { count: 3, column: "4" }, "Three moves to empty column 4."],
];

const worded = (rows, text) => rows.map(([code, cards, values]) => text({ code, cards, values }));
const sentences = () => [...worded(REASONS, reasonText), ...worded(PURPOSES, purposeText)];

test("each sentence takes its cards and numbers from the values", async () => {
  await speak("en");
  const expected = [...REASONS, ...PURPOSES].map((row) => row[3]);
  assert.deepEqual(sentences(), expected);
});

test("French leaves no blank unfilled", async () => {
  await speak("fr");
  for (const text of sentences()) assert.doesNotMatch(text, /undefined|NaN|[{}]/);
});
