"""What lets the static site show a deal before Python has started. Its reader is openings.js."""

import json
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from itertools import product
from typing import Any

from treize.coach.challenges import games_with_searched_challenges, ready_challenge
from treize.coach.dealing import DAY_ZERO, deal_of_the_day
from treize.coach.levels import Level
from treize.coach.tables import DAILY_FILE, LEVELS_FILE, tables_of
from treize.core.cards import RANKS, Card, id_giver
from treize.core.deals import LAST_DEAL, MICROSOFT_DEALS_END, microsoft_deck, shuffled_deck
from treize.core.errors import InvalidRules, TreizeError
from treize.core.game import Game, rules_for, spec_of
from treize.core.options import Rules
from treize.core.registry import GAMES
from treize.core.spec import GameSpec
from treize.games.columns.rules import ColumnRules
from treize.service.request import Json
from treize.service.routes import answer
from treize.solver.budget import Budget

# A newcomer's first game is the deal that one of these picks: an Easy one, if the game has levels.
STARTS = range(10_007, 1_000_000, 41_251)
# For all of them, where there is no table of deals and each is a search.
SEARCH_SECONDS = 2.0

# What these deals have in common is what the rules lay out, and they span both ways of numbering.
SAMPLES = (1, 2, 3, 4, 5, MICROSOFT_DEALS_END - 1, MICROSOFT_DEALS_END, LAST_DEAL)
# Beside its piles, the fields of a position that the table draws.
DRAWN = ("table", "score", "streak", "passes_left")


def opening_files(kind: type[Game]) -> dict[str, bytes]:
    """By path. Challenges are many and seldom needed, so each year has a file of its own."""
    return _files(spec_of(kind))


@cache
def _files(spec: GameSpec) -> dict[str, bytes]:
    kind = spec.kind
    contents = {f"{kind.name}/{year}": _challenges(kind, year) for year in _challenge_years(kind)}
    return {
        f"openings/{name}.json": json.dumps(content, separators=(",", ":")).encode()
        for name, content in {kind.name: _openings(kind), **contents}.items()
    }


def _openings(kind: type[Game]) -> Json:
    """How a game's deals lie under each rule set, a newcomer's deals, and the daily ones."""
    shared: list[Any] = []

    def share(part: object) -> int:
        """Most rule sets have the same pack, plan and piles, which are written once."""
        if part not in shared:
            shared.append(part)
        return shared.index(part)

    tables = [
        {"rules": rules.as_dict(), "parts": {name: share(part) for name, part in table.items()}}
        for rules in rule_sets(kind)
        if (table := _opening_table(kind, rules))
    ]
    days = {"daily": _daily(kind), "challengeYears": _challenge_years(kind)}
    return {"tables": tables, "shared": shared, "deals": [*_deals(kind)], **days}


def rule_sets(kind: type[Game]) -> list[Rules]:
    """The presets, and all that the options' choices make."""
    found, options = [*kind.presets.values()], rules_for(kind).OPTIONS
    for values in product(*(option.choices for option in options)):
        try:
            found.append(rules_for(kind, {o.name: v for o, v in zip(options, values, strict=True)}))
        except InvalidRules:
            continue
    return [*dict.fromkeys(found)]


def _opening_table(kind: type[Game], rules: Rules) -> Json | None:
    """Where each place in the deck lies. None if that, or the shuffle, is not one for all deals."""
    microsoft_below = MICROSOFT_DEALS_END * (rules.numbered_deck(1) == microsoft_deck(1))
    if _may_deal_a_whole_run(rules) or any(
        rules.numbered_deck(n)
        != (microsoft_deck(n) if n < microsoft_below else shuffled_deck(n, rules.pack))
        for n in SAMPLES
    ):
        return None
    request = {"game": kind.name, "rules": rules.as_dict()}
    positions = [answer("position", request | {"deal": n}, Budget()) for n in SAMPLES]
    # Such as the Aces, where they start on the foundations.
    apart = {card for _, _, card in set.intersection(*map(_lying, positions))}
    (first, *others), free = zip(*(_by_place(each, apart) for each in positions), strict=True)
    if any(other != first for other in others):
        return None
    return {
        **first,
        "pack": " ".join(rules.pack),
        "microsoftBelow": microsoft_below,
        "playable": sorted(set.intersection(*free), key=str),
    }


def _may_deal_a_whole_run(rules: Rules) -> bool:
    """It would leave the table at once, and no sample is likely to show that."""
    if not isinstance(rules, ColumnRules) or rules.home != "runs":
        return False
    down = rules.face_down or (0,) * len(rules.columns)
    return any(size - n >= len(RANKS) for size, n in zip(rules.columns, down, strict=True))


def _lying(position: Json) -> set[tuple[str, int, Card]]:
    piles = position["piles"]
    return {(pile["id"], at, card) for pile in piles for at, card in enumerate(pile["cards"])}


def _by_place(position: Json, apart: set[Card]) -> tuple[Json, set[int | Card]]:
    """The table and its playable cards. A card not set apart is named by its place among those."""
    dealt = (card for card in map(id_giver(), position["deck"].split()) if card not in apart)
    places: dict[Card, int | Card] = {card: place for place, card in enumerate(dealt)}
    places |= {card: card for card in apart}
    piles = [pile | {"cards": [*map(places.get, pile["cards"])]} for pile in position["piles"]]
    table = {"piles": piles} | {field: position[field] for field in DRAWN}
    return table, {places[card] for card in position["playable"]}


def _deals(kind: type[Game]) -> Iterator[Json]:
    """For each preset, the route `deal` as a newcomer's page asks it, and its answers."""
    tables = tables_of(kind, LEVELS_FILE)
    level = {"level": Level.EASY.value} if tables else {}
    for rules in kind.presets.values():
        request = {"game": kind.name, "rules": rules.as_dict(), **level}
        budget = Budget(SEARCH_SECONDS / len(kind.presets))
        answers, deadline = {}, budget.deadline()
        for start in STARTS:
            if rules not in tables and not budget.allowance(0, deadline, 1):
                break
            try:
                answers[start] = answer("deal", request | {"start": start}, budget)
            except TreizeError:  # no win was found, and the page will be told the same
                break
        yield {"request": request, "answers": answers}


def _daily(kind: type[Game]) -> Json | None:
    """The deals go round and round, from the day `first`."""
    if spec_of(kind).first_day is None:
        return None
    (table,) = tables_of(kind, DAILY_FILE).values()
    days = (DAY_ZERO + timedelta(day) for day in range(len(table.levels)))
    return _days(DAY_ZERO, [vars(deal_of_the_day(kind, day)) for day in days])


def _challenge_years(kind: type[Game]) -> list[int]:
    """Those in which no game's challenge takes a search."""
    searched = [GAMES[name] for name in games_with_searched_challenges()]
    years = range(DAY_ZERO.year, DAY_ZERO.year + 100) if spec_of(kind).challenge_presets else ()
    return [y for y in years if all(ready_challenge(each, date(y, 1, 1)) for each in searched)]


def _challenges(kind: type[Game], year: int) -> Json:
    first = date(year, 1, 1)
    days = (first + timedelta(day) for day in range((date(year + 1, 1, 1) - first).days))
    return _days(first, [vars(ready_challenge(kind, day)) for day in days])


def _days(first: date, answers: list[Json]) -> Json:
    """Each day's deal, and which of the `kinds` holds the other `fields` of its answer."""
    fields = [field for field in answers[0] if field != "deal"]
    rests = [tuple(each[field] for field in fields) for each in answers]
    kinds = {rest: at for at, rest in enumerate(dict.fromkeys(rests))}
    return {
        "first": first.isoformat(),
        "deals": [each["deal"] for each in answers],
        "kindOf": [kinds[rest] for rest in rests],
        "fields": fields,
        "kinds": [*kinds],
    }
