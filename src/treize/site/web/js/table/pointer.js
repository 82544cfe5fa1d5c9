/** Mouse, pen and finger: clicks, long presses and drags. */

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

/** The card or pile that an event happened on. @param {Event} event */
function nameAt({ target }) {
  const node = target instanceof Element ? target.closest("[data-card], [data-pile]") : null;
  return node?.getAttribute("data-card") ?? node?.getAttribute("data-pile") ?? null;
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
  /** @type {{id: number, name: string, x: number, y: number, held: CardView[]} | null} */
  let press = null;
  /** The press has done its work already, as a drag or a long press. */
  let isSpent = false;
  let longPress = 0;
  let letUp = () => {};
  const isHeld = (/** @type {CardView} */ view) => press?.held.includes(view);

  /** Picks a card up, so that the player can then choose its place. @param {string | null} name */
  const select = (name) => {
    if (!name || !table.cards.has(name) || isSpent || press?.held.length) return;
    isSpent = true;
    letUp();
    hand.touch(name, true);
  };

  table.node.addEventListener("pointerdown", (event) => {
    const name = nameAt(event);
    if (press?.held.length) return;
    clearTimeout(longPress);
    isSpent = false;
    press = null;
    letUp();
    if (!name || event.button !== 0) return;
    letUp = table.marks.press(name);
    press = { id: event.pointerId, name, x: event.clientX, y: event.clientY, held: [] };
    // iOS has no `contextmenu`. Where there is no place to choose, a slow tap stays a tap.
    if (event.pointerType !== "mouse" && table.latest?.table.picking === "optional") {
      longPress = setTimeout(() => select(name), LONG_PRESS_MS);
    }
  });

  addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const by = { x: event.clientX - press.x, y: event.clientY - press.y };
    if (press.held.length === 0) {
      if (Math.hypot(by.x, by.y) < DRAG_DISTANCE) return;
      clearTimeout(longPress);
      letUp();
      if (table.position && !hand.canPickUp(press.name)) return;
      press.held = table.carriedWith(press.name);
    }
    for (const view of press.held) view.lift(by);
  });

  const release = async (/** @type {PointerEvent} */ event) => {
    if (press?.id !== event.pointerId) return;
    const { name, held } = press;
    clearTimeout(longPress);
    press = null;
    letUp();
    if (held.length === 0) return;
    const wasSpent = isSpent;
    isSpent = true;
    const { x, y } = held[0].lifted ?? { x: 0, y: 0 };
    const slipped = Math.hypot(x, y) < 0.3 * (table.layout?.width ?? 0);
    if (event.type === "pointerup") {
      if (!slipped) await hand.drop(name, landingsOf(table, held[0]));
      else if (!wasSpent) await hand.touch(name);
    }
    for (const view of held) if (!isHeld(view)) view.settle();
  };
  addEventListener("pointerup", release);
  addEventListener("pointercancel", release);

  /** @type {Tap | null} */
  let lastTap = null;
  /** @param {Tap} tap @param {boolean} isSecond of a double one @param {true} [selects] */
  const actOn = (tap, isSecond, selects) => {
    const earlier = lastTap;
    lastTap = tap;
    // The first half of a double click took its card away; the second was not meant for the next.
    if (isSecond && earlier && earlier.name !== tap.name && areNear(tap, earlier)) return;
    if (tap.name) hand.touch(tap.name, selects);
    else hand.clear();
  };

  table.node.addEventListener("click", (event) => {
    // A screen reader's click has no pointer, and selects as the keyboard does.
    const assisted = event.detail === 0;
    if (isSpent && !assisted) return;
    // The system counts the clicks, at the pace that the player has set.
    const tap = { name: nameAt(event), x: event.x, y: event.y };
    actOn(tap, event.detail === 2, assisted || event.shiftKey || undefined);
  });

  // A finger's tap is taken as it lifts. The mouse events that a browser would make of it cost
  // several hit tests and a layout before the paint, and its fling would swallow the next tap.
  /** @type {(Tap & {isSecond: boolean}) | null} */
  let touch = null;
  let liftedAt = Number.NEGATIVE_INFINITY;
  const takeTouch = (/** @type {TouchEvent} */ event) => {
    if (!event.cancelable) return;
    event.preventDefault();
    const [{ clientX: x, clientY: y }] = event.changedTouches;
    const isSecond = !touch?.isSecond && event.timeStamp - liftedAt < DOUBLE_TAP_MS;
    touch = { name: press?.name ?? null, x, y, isSecond };
  };
  table.node.addEventListener("touchstart", takeTouch, { passive: false });
  table.node.addEventListener("touchend", (event) => {
    liftedAt = event.timeStamp;
    if (touch && !isSpent) actOn(touch, touch.isSecond);
  });

  table.node.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    select(nameAt(event));
  });
}
