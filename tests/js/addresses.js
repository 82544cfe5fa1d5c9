/** The address of a game with each field spelled out, as scripts write it and as old links have it. */

import { load, ORIGIN } from "./browser.js";

const { config, presetName } = await load("config");

export function linkTo({ game, rules, deal, deck, layout, daily, challenge }, moves = []) {
  const options = Object.entries(rules).map(([name, value]) => `${name}:${value}`);
  const fields = {
    deal,
    deck: deck?.replaceAll(" ", ","),
    layout,
    rules: presetName(game, rules) ?? options.join(","),
    edition: config.games[game].edition,
    daily,
    challenge: challenge?.date,
    moves: moves.join(","),
  };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value));
  return new URL(`/${game}?${query}`, ORIGIN);
}
