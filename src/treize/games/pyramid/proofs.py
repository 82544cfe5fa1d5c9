"""Short proofs that a Pyramid position is lost.

Each looks at one or two of the six pairs of ranks in an easier game: every other card leaves
alone once it is free, and any card of the stock or waste is at hand. What is lost there is lost
under every mix of options. Sets of slots are bit masks.
"""

from collections.abc import Iterable
from itertools import chain, combinations, product
from typing import NamedTuple

from treize.core.cards import RANK, Card
from treize.games.parts import Reason
from treize.games.pyramid.places import CONES
from treize.games.pyramid.rules import OVERLAPPING, SLOTS, PyramidPosition, Slot

MOST_LIT = 6  # nobody can follow a reason over more cards


def _meet(a: Slot, b: Slot, covering: bool) -> bool:
    """Whether two pyramid cards could ever leave together."""
    under, over = min(a, b), max(a, b)
    return not CONES[under] >> over & 1 or (covering and over in OVERLAPPING[under])


# Without covering pairs and with them: for each slot, those whose cards could leave with its own.
MEETS = [
    [sum(1 << b for b in range(SLOTS) if _meet(a, b, covering)) for a in range(SLOTS)]
    for covering in (False, True)
]


class _Couple(NamedTuple):
    """Two ranks that add up to 13, with more cards in the pyramid than the stock can serve."""

    low: int
    slots: dict[int, list[Slot]]  # by rank
    needed: int  # pairs that must be made inside the pyramid
    pairs: list[tuple[Slot, Slot]]  # those that could ever be made


def why_lost(position: PyramidPosition) -> Reason | None:
    slots: list[list[Slot]] = [[] for _ in range(14)]
    for slot, card in enumerate(position.pyramid):
        if card:
            slots[RANK[card]].append(slot)
    talon = [RANK[card] for card in position.stock + position.waste]
    rules, meets, short = position.rules, MEETS[position.rules.covering], []
    for low in range(1, 7):
        high = 13 - low
        # As cards leave in pairs, the two ranks are equally many: this is the same from both sides.
        needed = len(slots[low]) - talon.count(high)
        if needed < 0 and rules.clear_all and not rules.stock_top:
            return _stock_surplus(position, low if slots[high] else high)
        if needed > 0:
            pairs = [(a, b) for a in slots[low] for b in slots[high] if meets[a] >> b & 1]
            short.append(_Couple(low, {low: slots[low], high: slots[high]}, needed, pairs))
    for count in range(1, 5):
        for couple in short:
            if reason := _find_shortage(position, couple, count):
                return reason
    for couples in (*combinations(short, 1), *combinations(short, 2)):
        if not _can_order(couples):
            return _circle(position, couples)
    return None


def _cards(position: PyramidPosition, slots: Iterable[Slot]) -> tuple[Card, ...]:
    return tuple(card for slot in slots if (card := position.pyramid[slot]))


def _stock_surplus(position: PyramidPosition, rank: int) -> Reason:
    """Two cards of the stock never meet, so each needs its own partner in the pyramid."""
    needy = tuple(card for card in position.stock + position.waste if RANK[card] == rank)
    partners = tuple(card for card in position.pyramid if card and RANK[card] == 13 - rank)
    values = {"rank": rank, "partner": 13 - rank, "count": len(needy), "available": len(partners)}
    return Reason("stock_surplus", needy + partners, {**values, "needy": needy})


def _find_shortage(position: PyramidPosition, couple: _Couple, count: int) -> Reason | None:
    """`count` cards of one rank that fewer than `count` partners can reach."""
    meets = MEETS[position.rules.covering]
    for rank, slots in couple.slots.items():
        partners, in_talon = couple.slots[13 - rank], len(slots) - couple.needed
        for needy in combinations(slots, count) if in_talon < count else ():
            reach = 0
            for slot in needy:
                reach |= meets[slot]
            blocked = [slot for slot in partners if not reach >> slot & 1]
            available = in_talon + len(partners) - len(blocked)
            if available < count:
                return _shortage(position, rank, needy, blocked, available)
    return None


def _shortage(
    position: PyramidPosition,
    rank: int,
    needy: tuple[Slot, ...],
    blocked: list[Slot],
    available: int,
) -> Reason:
    code = "shortage"
    if len(needy) == 1:
        under, over = max(blocked) < needy[0], min(blocked) > needy[0]
        code = "partners_under" if under else "partners_over" if over else "partners_around"
    values = {
        "rank": rank,
        "partner": 13 - rank,
        "count": len(needy),
        "available": available,
        "blocked": len(blocked),
        "needy": _cards(position, needy),
    }
    return Reason(code, _cards(position, [*needy, *blocked]), values)


def _can_order(couples: tuple[_Couple, ...]) -> bool:
    """Whether the pairs needed inside the pyramid can be chosen so that none waits in a circle.

    The other cards take partners from the stock as soon as they are free, so they hold up nothing.
    """
    for choice in product(*map(_matchings, couples)):
        pairs = [pair for matching in choice for pair in matching]
        left = sum(both for both, _ in pairs)
        while ready := sum(both for both, waits in pairs if both & left and not waits & left):
            left ^= ready
        if not left:
            return True
    return False


def _matchings(couple: _Couple) -> list[tuple[tuple[int, int], ...]]:
    """Each choice of the needed pairs. A pair is its own slots, and those that it waits for."""
    pairs = [(both := 1 << a | 1 << b, (CONES[a] | CONES[b]) & ~both) for a, b in couple.pairs]
    matchings: list[tuple[int, int, tuple[tuple[int, int], ...]]] = [(0, 0, ())]
    for _ in range(couple.needed):
        matchings = [
            (index + 1, used | pairs[index][0], (*chosen, pairs[index]))
            for first, used, chosen in matchings
            for index in range(first, len(pairs))
            if not used & pairs[index][0]
        ]
    return [chosen for _, _, chosen in matchings]


def _circle(position: PyramidPosition, couples: tuple[_Couple, ...]) -> Reason:
    values: dict[str, object] = {}
    for prefix, couple in zip(("", "other_"), couples, strict=False):
        values[f"{prefix}rank"] = 13 - couple.low
        values[f"{prefix}partner"] = couple.low
        values[f"{prefix}needed"] = couple.needed
    ring = _ring(couples)
    values["ring"] = [{"card": c, "needs": 13 - RANK[c]} for c in _cards(position, ring[:2])]
    slots = ring or sorted({slot for couple in couples for pair in couple.pairs for slot in pair})
    lit = slots if len(slots) <= MOST_LIT else ring[:2]
    return Reason("circle" if len(couples) == 1 else "double_circle", _cards(position, lit), values)


def _ring(couples: tuple[_Couple, ...]) -> list[Slot]:
    """Two cards that can each pair only with what lies under the other, and then those partners."""
    partners = {slot: own for couple in couples for slot, own in _partners_inside(couple).items()}

    def waits_for(slot: Slot, other: Slot) -> bool:
        return all(CONES[partner] >> other & 1 for partner in partners[slot])

    rings = (
        [a, b, *sorted(partners[a] | partners[b])]
        for a, b in combinations(partners, 2)
        if waits_for(a, b) and waits_for(b, a)
    )
    return min(rings, key=len, default=[])


def _partners_inside(couple: _Couple) -> dict[Slot, set[Slot]]:
    """Each card that is in every choice of the needed pairs, with its partners in them."""
    choices = [[both for both, _ in matching] for matching in _matchings(couple)]
    found = {}
    for slot in chain(*couple.slots.values()):
        own = [both ^ 1 << slot for choice in choices for both in choice if both >> slot & 1]
        if len(own) == len(choices):
            found[slot] = {partner.bit_length() - 1 for partner in own}
    return found
