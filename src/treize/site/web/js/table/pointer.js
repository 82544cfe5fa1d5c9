/** Mouse, pen and finger: clicks, long presses and drags. */

import { isAssistedClick, isAssistedPress } from "./assisted.js";
import { boxAt, overlap } from "./geometry.js";

/** @import { Hand } from "../game/hand.js" */
/** @import { CardView } from "./card-view.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Table } from "./table.js" */

/** A press that wanders less than this is still a click. */
const DRAG_DISTANCE = 8;
const LONG_PRESS_MS = 450;
/** From lifting a finger to its next touch, for the two to be a double tap. */
const DOUBLE_TAP_MS = 300;

/** The card or pile that an event happened on. A face-down card stands for its pile. @param {Table} table @param {Event} event */
function nameAt({ cards }, { target }) {
  const node = target instanceof Element ? target.closest(".card, [data-pile]") : null;
  const view = [...cards.values()].find((one) => one.node === node);
  if (view) return view.place.faceUp ? view.card : view.place.pile.id;
  return node?.getAttribute("data-pile") ?? null;
}

/** @typedef {{name: string | null, x: number, y: number}} Tap */

/** @param {Point} a @param {Point} b */
function areNear(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y) < DRAG_DISTANCE;
}

/** What a dragged card lies over, the most overlapped first. @param {Table} table @param {CardView} held */
function landingsOf({ layout, latest, node }, { place, lifted }) {
  if (!layout || !latest || !lifted) return [];
  const { piles: spreads } = latest.table;
  const box = boxAt({ ...place, x: place.x + lifted.x, y: place.y + lifted.y }, layout);
  // A column is one target all the way down; elsewhere each card that shows is its own.
  const cards = [...layout.places].filter(
    ([, { pile, card, faceUp, under }]) =>
      faceUp && !under && card !== place.card && spreads[pile.id].lane === undefined,
  );
  const spots = [...layout.spots].filter(([id]) => id !== place.pile.id && !spreads[id].face_down);
  return [...cards, ...spots]
    .map(([name, at]) => {
      const reach = spreads[name]?.lane === undefined ? {} : { height: node.clientHeight };
      return { name, area: overlap(box, { ...boxAt(at, layout), ...reach }) };
    })
    .filter(({ area }) => area > 0.1 * layout.width * layout.height)
    .sort((a, b) => b.area - a.area)
    .map(({ name }) => name);
}

/** @param {Table} table @param {Hand} hand */
export function listenToPointer(table, hand) {
  /** @type {(Tap & {id: number, time: number, held: CardView[]}) | null} */
  let press = null;
  /** The press has done its work already, and its click has none. */
  let isSpent = false;
  /** No click will follow this touch. */
  let isTaken = false;
  /** The press is a screen reader's, which selects as the keyboard does. */
  let isAssisted = false;
  let longPress = 0;
  let letUp = () => {};
  /** @type {(Tap & {time: number}) | null} */
  let lastTap = null;
  const isHeld = (/** @type {CardView} */ view) => press?.held.includes(view);

  const stopPressing = () => {
    clearTimeout(longPress);
    letUp();
  };

  /** Picks a card up, so that the player can then choose its place. @param {string | null} name */
  const select = (name) => {
    if (!name || !table.cards.has(name) || isSpent || press?.held.length) return;
    isSpent = true;
    stopPressing();
    hand.touch(name, true);
  };

  /** @param {Tap} tap @param {number} time of its end @param {boolean} isSoon after the last one @param {boolean} [selects] */
  const actOn = (tap, time, isSoon, selects) => {
    const first = isSoon && lastTap && areNear(tap, lastTap) ? lastTap : null;
    lastTap = first ? null : { ...tap, time };
    // The first half of a double click took its card away; the second was not meant for the next.
    if (first && first.name !== tap.name) return;
    if (tap.name) hand.touch(tap.name, selects || isAssisted || undefined);
    else hand.clear();
  };

  table.node.addEventListener("pointerdown", (event) => {
    if (press?.held.length) return;
    const { pointerId: id, x, y, timeStamp: time } = event;
    const name = nameAt(table, event);
    stopPressing();
    isSpent = false;
    isAssisted = isAssistedPress(event);
    press = event.button === 0 ? { id, name, x, y, time, held: [] } : null;
    if (!press || !name) return;
    letUp = table.marks.press(name);
    // iOS has no `contextmenu`. Where there is no place to choose, a slow tap stays a tap.
    if (event.pointerType !== "mouse" && table.latest?.table.picking === "optional") {
      longPress = setTimeout(() => select(name), LONG_PRESS_MS);
    }
  });

  // A finger's tap is taken as it lifts. The mouse events that a browser would make of it cost
  // several hit tests and a layout before the paint, and its fling would swallow the next tap.
  const takeTouch = (/** @type {TouchEvent} */ event) => {
    isTaken = event.cancelable;
    if (isTaken) event.preventDefault();
  };
  table.node.addEventListener("touchstart", takeTouch, { passive: false });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId || !press.name) return;
    if (press.held.length === 0) {
      if (areNear(event, press)) return;
      stopPressing();
      if (table.position && !hand.canPickUp(press.name)) return;
      press.held = table.carriedWith(press.name);
    }
    for (const view of press.held) view.lift({ x: event.x - press.x, y: event.y - press.y });
  });

  const release = async (/** @type {PointerEvent} */ event) => {
    if (press?.id !== event.pointerId) return;
    const { held, ...tap } = press;
    const awaitsClick = held.length === 0 && !(isTaken && event.pointerType !== "mouse");
    stopPressing();
    press = null;
    isTaken = false;
    if (awaitsClick) return;
    const wasSpent = isSpent;
    isSpent = true;
    const slipped = Math.hypot(event.x - tap.x, event.y - tap.y) < 0.3 * (table.layout?.width ?? 0);
    if (event.type === "pointerup" && tap.name && held.length > 0) {
      if (!slipped) await hand.drop(tap.name, landingsOf(table, held[0]));
      else if (!wasSpent) await hand.touch(tap.name);
    } else if (event.type === "pointerup" && slipped && !wasSpent) {
      actOn(tap, event.timeStamp, tap.time - (lastTap?.time ?? 0) < DOUBLE_TAP_MS);
    }
    for (const view of held) if (!isHeld(view)) view.settle();
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  table.node.addEventListener("click", (event) => {
    // No press need come before a screen reader's click, so an earlier one has not spent it.
    const assisted = isAssistedClick(event);
    if (isSpent && !assisted) return;
    // The system counts the clicks, at the pace that the player has set.
    const tap = { name: nameAt(table, event), x: event.x, y: event.y };
    actOn(tap, event.timeStamp, event.detail === 2, assisted || event.shiftKey);
  });

  table.node.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    select(nameAt(table, event));
  });
}
