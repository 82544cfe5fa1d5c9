/** What a screen reader says of a card: what it is, where it is, and what covers it. */

import { t } from "../i18n.js";
import { cardName, placeName, theCards } from "../words.js";

/** @import { Plan, Position } from "../service/answers.js" */
/** @import { Place } from "./geometry.js" */

/** How many face-down cards lie directly, or in a column, under a place. @param {Place} place @param {Plan} plan */
function hiddenUnder({ pile, index }, plan) {
  const { places } = plan.piles[pile.id];
  if (!places) return index === pile.hidden.length ? index : 0;
  const [lane, row] = places[index];
  return pile.hidden.filter((at) => places[at][1] === row - 1 && Math.abs(places[at][0] - lane) < 1)
    .length;
}

/** @param {Place} place @param {Plan} plan */
function whereabouts(place, plan) {
  const { pile, index } = place;
  const name = placeName({ table: plan }, pile, index);
  if (plan.piles[pile.id].counted) return t("place.counted", { name, count: pile.cards.length });
  const count = hiddenUnder(place, plan);
  return count > 0 ? t("place.onFaceDown", { name, count }) : name;
}

/** @param {Place} place @param {Plan} plan @param {Position | null} position null while an answer is on its way */
export function cardLabel(place, plan, position) {
  const parts = [cardName(place.card), whereabouts(place, plan)];
  const over = position?.covered_by[place.card];
  const isPlayable = position?.playable.includes(place.card);
  const count = place.pile.cards.length - place.index;
  if (over && isPlayable && plan.runs) parts.push(t("card.headsRun", { count }));
  else if (over) parts.push(t("card.coveredBy", { cards: theCards(over) }));
  if (isPlayable) parts.push(t("card.playable"));
  return parts.join(", ");
}
