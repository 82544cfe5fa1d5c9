/** The puzzle rating, the days on which mistakes come back, and how both are stored. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileOf, load, Tab } from "./browser.js";

const { defaultRules } = await load("config");
const { nextNumber, ratingOf } = await load("puzzles/rating");
const { dueIn, noteTry } = await load("puzzles/schedule");
const { exportText, mergeBackup, readBackup } = await load("storage/backup");
const { Training } = await load("storage/training");

const START = {
  rules: defaultRules("golf"),
  deal: 6515,
  deck: null,
  layout: null,
  challenge: null,
};
const MISTAKE = { ...START, moves: "draw draw" };
const attempt = (number, score, more) => ({
  number,
  rating: 1000,
  at: number,
  score,
  done: true,
  ...more,
});
const isDue = (date) => dueIn("golf", date).length > 0;

test("a missed mistake comes back after one, three and seven days, and then is learnt", () => {
  noteTry("golf", MISTAKE, "2027-01-01", true);
  assert.equal(isDue("2028-01-01"), false);
  noteTry("golf", MISTAKE, "2027-01-01", false);
  noteTry("golf", MISTAKE, "2027-01-01", true);
  for (const [early, due] of [
    ["01", "02"],
    ["04", "05"],
    ["11", "12"],
  ]) {
    noteTry("golf", MISTAKE, `2027-01-${early}`, true);
    assert.deepEqual([isDue(`2027-01-${early}`), isDue(`2027-01-${due}`)], [false, true]);
    noteTry("golf", MISTAKE, `2027-01-${due}`, true);
  }
  assert.equal(isDue("2028-01-01"), false);
  noteTry("golf", MISTAKE, "2027-02-01", false);
  assert.equal(isDue("2027-02-02"), true);
});

test("the rating follows the first tries, and picks a puzzle that is near and new", () => {
  const ratings = [1, 0.5, 0].map((score) => ratingOf([attempt(1, score)]));
  assert.deepEqual(ratings, [1060, 1000, 940]);
  assert.equal(ratingOf([attempt(1, 0.5, { done: false, rating: 600 })]), 1000);
  const index = {
    ratings: [...Array(100).keys()].map((n) => 600 + 20 * n),
    themes: { twin: [1, 99] },
  };
  const wins = [...Array(12).keys()].map((n) => attempt(n + 1, 1, { rating: 1600 }));
  for (const attempts of [[], wins]) {
    const number = nextNumber(index, null, attempts, []);
    assert.ok(Math.abs(index.ratings[number - 1] + 100 - ratingOf(attempts)) <= 100);
  }
  assert.equal(nextNumber(index, "twin", wins, []), 99);
  assert.ok([1, 99].includes(nextNumber(index, "twin", wins, [99])));
});

test("two browsers' training merges alike in either order, and twice is once", async () => {
  const books = [
    {
      puzzles: [attempt(1, 1), attempt(2, 0)],
      days: ["2027-01-01"],
      missed: [{ ...MISTAKE, tries: { "2027-01-01": false } }],
    },
    {
      puzzles: [attempt(2, 1), attempt(3, 1)],
      days: ["2027-01-02"],
      missed: [{ ...MISTAKE, tries: { "2027-01-02": true } }],
    },
  ];
  const files = books.map((book) => {
    new Tab().enter();
    Training.of("golf").merge(book);
    return exportText();
  });
  const merged = [];
  for (const order of [
    [0, 1],
    [1, 0, 1],
  ]) {
    new Tab().enter();
    for (const at of order) mergeBackup(await readBackup(fileOf(files[at])));
    merged.push(Training.of("golf").read());
  }
  assert.deepEqual(merged[0], merged[1]);
  assert.deepEqual(
    merged[0].puzzles.map(({ score }) => score),
    [1, 0, 1],
  );
  assert.deepEqual(merged[0].missed[0].tries, { "2027-01-01": false, "2027-01-02": true });
  assert.equal(merged[0].days.length, 2);
});

test("a bad record is set aside, and the others stay", () => {
  const book = {
    judged: [],
    missed: [{ moves: 7 }],
    days: [],
    puzzles: [attempt(1, 1), attempt(2, 9)],
  };
  localStorage.setItem("treize.training.golf", JSON.stringify({ version: 1, ...book }));
  assert.deepEqual(Training.of("golf").read().puzzles, [attempt(1, 1)]);
  const aside = Object.keys(localStorage).find((key) => key.endsWith(".records"));
  assert.equal(JSON.parse(localStorage[aside]).length, 2);
});
