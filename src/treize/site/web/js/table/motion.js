/**
 * Card animations. A card's own box jumps to its place at once and only its body travels,
 * so a click always lands where the game has the card, whatever is in the air.
 */

import { pause } from "../dom.js";

/** @import { Point, Spot } from "./geometry.js" */

/** Where a body comes from, measured from its place. @typedef {Point & {zoom?: number, turning?: boolean}} Journey */

export const calm = matchMedia("(prefers-reduced-motion: reduce)");
const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.25, 1)";

/** @type {Map<string, number>} */
const timings = new Map();

/** @param {string} name a custom property, in milliseconds */
export function timing(name) {
  if (!timings.has(name)) {
    const text = getComputedStyle(document.documentElement).getPropertyValue(name);
    timings.set(name, Number.parseFloat(text));
  }
  return timings.get(name) ?? 0;
}

/** By whole pixels of the screen, since a layer that lies between them is blurred. @param {Point} by */
export function shifted(by) {
  const [x, y] = [by.x, by.y].map((px) => Math.round(px * devicePixelRatio) / devicePixelRatio);
  return `translate(${x}px, ${y}px)`;
}

/** @param {Spot} spot */
export function placed(spot) {
  return spot.zoom === 1
    ? shifted(spot)
    : `${shifted(spot)} scale(${Number(spot.zoom.toFixed(3))})`;
}

/**
 * @param {HTMLElement} body @param {Keyframe[]} frames @param {string} duration
 * @returns {Promise<unknown>} once it has ended, or been cut short
 */
function animate(body, frames, duration, easing = EASE_OUT) {
  if (calm.matches) return Promise.resolve();
  return body.animate(frames, { duration: timing(duration), easing }).finished.catch(() => {});
}

/** @param {HTMLElement} body @param {Journey} from */
export function travel(body, from) {
  const { zoom = 1, turning } = from;
  const start = `${shifted(from)} scale(${turning ? 0.08 : zoom}, ${zoom})`;
  return animate(body, [{ transform: start }, { transform: "none" }], "--move-time");
}

/**
 * Travels after so many others have set off. A card that turns up is edge on until then.
 * @param {HTMLElement} body @param {Journey} from @param {number} turn
 * @param {Journey} [via] where it goes at once, and waits
 * @returns {Animation | null} null under reduced motion
 */
export function travelInTurn(body, from, turn, via) {
  if (calm.matches) return null;
  const at = (/** @type {Journey} */ { zoom = 1, turning, ...point }) => ({
    transform: `${shifted(point)} scale(${turning ? 0 : zoom}, ${zoom})`,
    easing: EASE_OUT,
  });
  const [move, flight] = [timing("--move-time"), timing("--flight-time")];
  const wait = turn * timing("--turn-time") + (via ? move + timing("--quick") : 0);
  const duration = wait + flight;
  const frames = [
    at(from),
    ...(via ? [{ ...at(via), offset: move / duration }] : []),
    { ...at(via ?? from), offset: wait / duration },
    { transform: "none" },
  ];
  return body.animate(frames, duration);
}

/**
 * Pops up, stays and shrinks away. It is still while it is read: as long as anything moves, the
 * next tap must wait for its turn among the frames.
 * @param {HTMLElement} label
 */
export async function popUp(label) {
  await animate(label, [{ transform: "translateY(90%) scale(0.4)", offset: 0 }], "--move-time");
  await pause(timing("--points-time"));
  await animate(label, [{ transform: "translateY(-30%) scale(0)" }], "--quick", "ease-in");
}

/** Cards that leave together meet, swell and vanish. @param {HTMLElement} body @param {Point} from @param {Point} meeting @param {number} tilt */
export function vanish(body, from, meeting, tilt) {
  const met = `${shifted(meeting)} rotate(${tilt}deg)`;
  const frames = [
    { transform: `${shifted(from)} rotate(0deg) scale(1)`, easing: EASE_OUT },
    { transform: `${met} scale(1.12)`, offset: 0.55, easing: "cubic-bezier(0.5, 0, 0.9, 0.4)" },
    { transform: `${met} scale(0)` },
  ];
  return animate(body, frames, "--leave-time", "linear");
}

/** @param {HTMLElement} body */
export function appear(body) {
  return animate(body, [{ transform: "scale(0.3)" }, { transform: "none" }], "--move-time");
}

/** @param {HTMLElement} body */
export function shake(body) {
  const frames = [0, -5, 5, -3, 2, 0].map((by) => ({ transform: `translateX(${by}%)` }));
  return animate(body, frames, "--move-time", "linear");
}
