/**
 * Fits the service's plan of the table to a screen. Columns and rows spread into the height that
 * there is; when it runs short they close up, then the seats lose their zoom, then cards shrink.
 * Where columns may get very long, the cards keep their size: see squeeze.js.
 */

import { placeId, UNKNOWN } from "../game/piles.js";
import { boxAt, cardSize, clamp, SMALL_CARD } from "./geometry.js";
import { kindsOf, squeezed } from "./squeeze.js";

/** @import { Arrangement, Pile, Plan, Seat } from "../service/answers.js" */
/** @import { Content, Layout, Spot } from "./geometry.js" */

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {boolean} largeFaces asked for, whatever the size
 * @property {boolean} leftHanded
 * @property {number} captionHeight under a counted pile
 */

/** From one card to the next, in card heights: the least that shows an index, and the most that looks right. */
const STEPS = {
  full: { least: 0.25, most: 0.32, upright: 0.4 },
  large: { least: 0.335, most: 0.5, upright: 0.66 },
  faceDown: { least: 0.06, most: 0.15, upright: 0.36 },
  rows: { least: 0.48, most: 0.56, upright: 0.74 },
  fannedRows: { least: 0.48, most: 0.82, upright: 0.82 },
};
/** From one lane to the next, in card widths. */
const PITCH = { rows: 1.05, least: 1.13, crowded: 1.08, most: 1.22 };
/** In card widths, to each side of the table. */
const MARGIN = 0.1;
/** With more lanes than this, a phone has no width to give to margins. */
const ROOMY_LANES = 8;
/** In pixels, over the columns. */
const NUMBER_HEIGHT = 12;
/** In pixels, over rows and under all cards: room for a ring and a badge. */
const EDGE = 8;
const FAN = { across: 0.5, down: 0.36 };
/** From the back of one row in the stock to the next, and to the last, in card widths. */
const ROWS_FAN = { step: 0.17, most: 0.7 };
/** In pixels. The middle of a run that shows less goes blank. */
const THINNEST_INDEX = 11;
/** The least of a card that must show, in card widths, and its least width in long columns, for its picture to be more than clutter. */
const PICTURE = { shown: 0.8, width: 35 };
const LOW_TABLE = 440;

/** @param {Room} room */
function screenOf({ width, height }) {
  if (height > 0.9 * width) return "upright";
  return height < LOW_TABLE && width > 1.4 * height ? "low" : "wide";
}

/** A column's height in card heights. @param {Pile} pile @param {number} up @param {number} down */
function extent({ cards, hidden }, up, down) {
  return 1 + hidden.length * down + Math.max(0, cards.length - hidden.length - 1) * up;
}

/** For the left hand. The field changes sides whole, and keeps its order. @param {Plan} plan @param {Arrangement} arrangement */
function mirrored(plan, arrangement) {
  const { lanes, seats, field = 0, aside } = arrangement;
  const flip = (/** @type {number} */ lane) => lanes - 1 - lane;
  const used = Object.values(plan.piles).flatMap(
    ({ lane = 0, places }) => places?.map(([at]) => at) ?? lane,
  );
  const flipped = Object.entries(seats).map(([id, seat]) => [
    id,
    { ...seat, lane: flip(seat.lane), beside: -(seat.beside ?? 0) },
  ]);
  return {
    ...arrangement,
    seats: /** @type {Record<string, Seat>} */ (Object.fromEntries(flipped)),
    field: flip(field + Math.max(...used)),
    aside: aside?.map(flip).reverse(),
  };
}

/** The size of the cards, and the top and bottom of the field. @param {Plan} plan @param {Arrangement} arrangement @param {Pile[]} piles @param {Room} room */
function measure(plan, arrangement, piles, room) {
  const { lanes, seats, above = 0, below = 0, height: rails = 0, fan } = arrangement;
  const inRows = Object.values(plan.piles).some(({ places }) => places);
  const columns = piles.filter(({ id }) => !plan.squeezes && plan.piles[id]?.lane !== undefined);
  const captionAt = (/** @type {number} */ edge) =>
    Object.entries(seats).some(([id, { down = 0 }]) => down === edge && plan.piles[id].counted)
      ? room.captionHeight
      : 0;
  const [over, under] = [
    (above && 0.6 * captionAt(0)) + (inRows ? EDGE : NUMBER_HEIGHT / (above ? 3 : 1)),
    (below && captionAt(1)) || EDGE,
  ];
  const available = room.height - over - under;
  const isCrowded = !fan && lanes > ROOMY_LANES;
  const pitch = fan ?? (inRows ? PITCH.rows : isCrowded ? PITCH.crowded : PITCH.least);
  const ends = isCrowded ? 1 + MARGIN : 1 + 2 * MARGIN;

  const fit = (/** @type {typeof STEPS.full} */ steps) => {
    const tight = columns.map((pile) => extent(pile, steps.least, STEPS.faceDown.least));
    const needed = above + below + Math.max(1 + (plan.depth - 1) * steps.least, ...tight);
    const tallest = available / Math.max(needed, rails);
    return { ...cardSize(room.width / (ends + (lanes - 1) * pitch), tallest), needed, steps };
  };
  const full = fit(fan ? STEPS.fannedRows : inRows ? STEPS.rows : STEPS.full);
  const large = room.largeFaces || full.width < SMALL_CARD;
  const { width, height, needed, steps } = large && !inRows ? fit(STEPS.large) : full;
  const wanted = Math.max(1, ...Object.values(seats).map(({ zoom = 1 }) => zoom));
  // Rows never grow longer, so they take their ease before the seats are enlarged.
  const ease = inRows ? (plan.depth - 1) * (steps.most - steps.least) : 0;
  const zoom = clamp(1, 1 + available / height - needed - ease, wanted);
  return {
    width,
    height,
    large,
    steps,
    zoom,
    pitch: Math.min(
      width * (inRows ? pitch : PITCH.most),
      (room.width - ends * width) / (lanes - 1),
    ),
    top: over + above * height,
    bottom: room.height - under - (below && below + zoom - 1) * height,
  };
}

/** @param {Plan} plan @param {Pile[]} piles @param {Room} room @returns {Layout} */
export function layOut(plan, piles, room) {
  const screen = screenOf(room);
  const mirrors = room.leftHanded && plan[screen].handed !== false;
  const arrangement = mirrors ? mirrored(plan, plan[screen]) : plan[screen];
  const { lanes, seats, field = 0, aside } = arrangement;
  const sizes = measure(plan, arrangement, piles, room);
  const { width, height, large, steps, pitch, bottom } = sizes;
  const most = screen === "upright" ? "upright" : "most";
  const laneX = (/** @type {number} */ lane) =>
    (room.width - width) / 2 + (lane - (lanes - 1) / 2) * pitch;
  // A field that only shrinks keeps one step, and lies in the middle of its room.
  const spare = bottom - sizes.top - height;
  const rowStep = Math.min(spare / (plan.depth - 1), height * steps[most]);
  const top = sizes.top + (plan.grows ? 0 : (spare - (plan.depth - 1) * rowStep) / 2);

  const usualStep = plan.grows ? height * steps[most] : rowStep;
  const indexOnly = (plan.squeezes && width < PICTURE.width) || usualStep < PICTURE.shown * width;

  /** @type {Layout} */
  const layout = {
    width,
    height,
    large,
    rowStep,
    indexOnly,
    spots: new Map(),
    places: new Map(),
    aside: null,
  };

  /** @param {Pile} pile @param {(index: number, faceUp: boolean) => Spot & Partial<Content>} placeOf */
  function deal(pile, placeOf) {
    const isColumn = plan.piles[pile.id].lane !== undefined;
    pile.cards.forEach((card, index) => {
      if (!card) return;
      const faceUp = !pile.hidden.includes(index);
      const overlapped = isColumn && index < pile.cards.length - 1;
      const key = card === UNKNOWN ? placeId(pile, index) : card;
      layout.places.set(key, {
        under: 0,
        overlapped,
        pile,
        index,
        level: index,
        card,
        faceUp,
        ...placeOf(index, faceUp),
      });
    });
  }

  /** @param {Pile} pile @param {number} lane */
  function layColumn(pile, lane) {
    const tight = extent(pile, steps.least, STEPS.faceDown.least);
    const loose = extent(pile, steps[most], STEPS.faceDown[most]);
    const slack =
      loose > tight ? clamp(0, ((bottom - top) / height - tight) / (loose - tight), 1) : 1;
    const spot = { x: laneX(field + lane), y: top, zoom: 1 };
    layout.spots.set(pile.id, spot);
    let next = top;
    deal(pile, (_, faceUp) => {
      const [y, range] = [next, faceUp ? steps : STEPS.faceDown];
      next += plan.grows ? height * (range.least + slack * (range[most] - range.least)) : rowStep;
      return { ...spot, y };
    });
  }

  /** A long column reaches down to the seat that is under it, however low. @param {number} x */
  function floorAt(x) {
    const tops = [...layout.spots].flatMap(([id, spot]) => {
      const box = boxAt(spot, layout);
      const reach = plan.piles[id].counted ? width : 0.1 * width; // for a fan
      const isUnder = x + width > box.x - reach && x < box.x + box.width + reach;
      return seats[id]?.down === 1 && isUnder ? box.y - 0.12 * height : [];
    });
    return Math.max(bottom, Math.min(room.height, ...tops));
  }

  /** @param {Pile} pile @param {number} lane */
  function layLongColumn(pile, lane) {
    const kinds = kindsOf(pile, plan.runs);
    const [up, index] = [height * steps[most], height * steps.least];
    const down = height * Math.min(STEPS.faceDown[most], STEPS.full.least);
    const spot = { x: laneX(field + lane), y: top, zoom: 1 };
    const stepAfter = squeezed(kinds, floorAt(spot.x) - top - height, { up, down, index });
    layout.spots.set(pile.id, spot);
    let next = top;
    deal(pile, (at, faceUp) => {
      const [y, step] = [next, stepAfter[kinds[at]]];
      next += step;
      const isCut = at < kinds.length - 1 && step < (faceUp ? index - 0.5 : index / 4);
      const isFolded = kinds[at] === "inner" && step < THINNEST_INDEX;
      const strip = isCut ? (isFolded ? 0 : Math.ceil(step)) : undefined;
      return { ...spot, y, strip, blocked: faceUp && kinds[at] !== "free" };
    });
  }

  /** The next row lies on the spot, and one back of each other shows behind it. @param {Pile} pile @param {number} row @param {Spot} spot @param {string} fan */
  function layRows(pile, row, spot, fan) {
    const last = pile.cards.length - 1;
    const step =
      spot.zoom * width * Math.min(ROWS_FAN.step, ROWS_FAN.most / Math.floor(last / row));
    const inward = spot.x > room.width / 2 ? -step : step;
    const [dx, dy] = fan === "across" ? [inward, 0] : [0, -step];
    deal(pile, (index) => {
      const behind = Math.floor((last - index) / row);
      const under = (last - index) % row === 0 ? Math.min(behind, 1) : pile.cards.length + row;
      return { ...spot, x: spot.x + behind * dx, y: spot.y + behind * dy, under };
    });
  }

  /** @param {Pile} pile @param {Seat} seat */
  function layStack(pile, seat) {
    const { lane, down = 0, drop = 0, zoom: wanted = 1, fan = "across", beside = 0 } = seat;
    const { shown = 1, counted, row, alike } = plan.piles[pile.id];
    // Cells keep level with a stock beside them, and clear of its caption.
    const caption = counted || (alike && seats.stock?.down) ? room.captionHeight : EDGE;
    const zoom = Math.min(wanted, sizes.zoom);
    const step = zoom * FAN[fan] * (fan === "across" ? width : height);
    const [dx, dy] = fan === "across" ? [step, 0] : [0, step];
    const slide = room.height - zoom * height - (shown - 1) * dy - caption;
    const x = laneX(lane) - ((shown - 1) * dx) / 2;
    const y = down * slide + (drop + (zoom - 1) / 2) * height;
    layout.spots.set(pile.id, { x, y, zoom });
    if (row) return layRows(pile, row, { x, y, zoom }, fan);
    const firstShown = Math.max(0, pile.cards.length - shown);
    deal(pile, (index, faceUp) => {
      const first = faceUp ? firstShown : pile.hidden.length - 1;
      const out = Math.max(0, index - first);
      const aside = faceUp ? beside * pitch : 0;
      return { x: x + aside + out * dx, y: y + out * dy, zoom, under: Math.max(0, first - index) };
    });
  }

  /** In each row, the face-up cards lie over the others. @param {Pile} pile @param {number[][]} places */
  function layField(pile, places) {
    deal(pile, (index, faceUp) => {
      const [lane, row] = places[index];
      const lying = (/** @type {number} */ across, /** @type {number} */ down) =>
        places.findIndex((at, n) => pile.cards[n] && at[0] === across && at[1] === down);
      const coverers = [-0.5, 0.5].filter((side) => lying(lane + side, row + 1) >= 0).length;
      const next = pitch < width ? lying(lane + 1, row) : -1;
      const fanned = next >= 0 && !pile.hidden.includes(next);
      const spot = { x: laneX(field + lane), y: top + row * rowStep, zoom: 1 };
      return { ...spot, coverers, fanned, level: 2 * row + Number(faceUp) };
    });
  }

  for (const pile of piles) {
    const { lane, places } = plan.piles[pile.id] ?? {};
    if (seats[pile.id]) layStack(pile, seats[pile.id]);
    else if (lane !== undefined) (plan.squeezes ? layLongColumn : layColumn)(pile, lane);
    else if (places) layField(pile, places);
  }

  if (aside) {
    const [from, to] = aside.map(laneX);
    layout.aside = { x: from, y: 0, width: to - from + width, height: room.height };
  }
  return layout;
}
