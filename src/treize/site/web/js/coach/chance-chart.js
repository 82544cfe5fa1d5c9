/** The chance through a game, drawn behind the review's slider. */

import { element } from "../dom.js";
import { percent } from "../i18n.js";
import { luckOf } from "./judge.js";
import { isNotable } from "./summary.js";

/** @import { Judgement } from "../service/answers.js" */

/** The chart reaches to the first of these that holds every chance. */
const TOPS = [0.05, 0.1, 0.25, 0.5, 0.75];

/** @param {string} tag @param {Record<string, string>} attributes */
function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** The indices of each unbroken run of chances: an undecided one leaves a gap. @param {(number | null)[]} chances */
function decidedStretches(chances) {
  /** @type {number[][]} */
  const stretches = [[]];
  for (const [index, chance] of chances.entries()) {
    if (chance === null) stretches.push([]);
    else stretches[stretches.length - 1].push(index);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

/** @param {HTMLElement} track @param {Judgement[]} steps @param {Judgement[]} mistakes @param {number} total */
export function drawChances(track, steps, mistakes, total) {
  track.classList.add("chances");
  const chances = [
    ...steps.map(({ before }) => before),
    ...steps.slice(-1).map(({ after }) => after),
  ];
  const top = TOPS.find((limit) => chances.every((chance) => (chance ?? 0) <= limit)) ?? 1;
  const at = (/** @type {number} */ index) => [
    (100 * index) / total,
    100 * (1 - (chances[index] ?? 0) / top),
  ];
  const picture = shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" });
  for (const stretch of decidedStretches(chances)) {
    const places = stretch.map(at);
    const points = places.join(" ");
    const floor = `${places[places.length - 1][0]},100 ${places[0][0]},100`;
    picture.append(
      shape("polygon", { points: `${points} ${floor}` }),
      shape("polyline", { points }),
    );
  }

  const marks = steps.flatMap((step, index) => {
    const isMistake = mistakes.includes(step);
    if (!isMistake && !isNotable(step)) return [];
    const kind = isMistake ? "mistake" : luckOf(step) > 0 ? "lucky" : "unlucky";
    const mark = element("i", { class: `mark ${kind}` });
    [mark.style.left, mark.style.top] = at(index).map((part) => `${part}%`);
    return mark;
  });
  const scale = [1, 0].map((part) => {
    const label = element("small", {}, percent(top * part));
    label.style.setProperty("--down", `${100 * (1 - part)}%`);
    return label;
  });
  track.replaceChildren(picture, ...scale, ...marks);
}
