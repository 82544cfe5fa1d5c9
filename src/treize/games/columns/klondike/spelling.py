"""Turns the kernels' steps, which name only a card and home or not, into moves."""

from typing import NamedTuple

from treize.core.cards import KING, RANK, SUIT, Card
from treize.core.columns import column_of
from treize.core.position import DRAW, RECYCLE, Move
from treize.games.columns.klondike.rules import KlondikePosition
from treize.games.columns.stacking import FOUNDATION, placement, stacks_on


class Step(NamedTuple):
    card: Card
    goes_home: bool  # otherwise to a column


def spelled(position: KlondikePosition, steps: list[Step]) -> list[Move]:
    """The moves for `steps`, each safe move played as soon as the rules offer it."""
    steps, moves = list(steps), []
    while steps:
        move = position.safe_move()
        if move is None or Step(move[:2], True) not in steps or _is_needed(move[:2], steps):
            move = _move_towards(position, steps)
        step = Step(move[:2], move.endswith(FOUNDATION))
        if step.goes_home or step == steps[0]:
            steps.remove(step)
        moves.append(move)
        position = position.apply(move)
    return moves


def _is_needed(card: Card, steps: list[Step]) -> bool:
    """Whether the steps rely on `card` staying off its foundation."""
    return any(
        stacks_on(other, card) or (SUIT[other] == SUIT[card] and RANK[other] <= RANK[card])
        for other, goes_home in steps
        if not goes_home
    )


def _move_towards(position: KlondikePosition, steps: list[Step]) -> Move:
    """The first step's move, or one that brings its card into the open."""
    card, goes_home = steps[0]
    if card in position.stock or card in position.waste[:-1]:
        return DRAW if position.stock else RECYCLE
    if not goes_home:
        return _to_column(position, card, steps)
    source = column_of(card, position.columns)
    if source is None or position.columns[source][-1] == card:
        return placement(card, FOUNDATION)
    column = position.columns[source]
    return _to_column(position, column[column.index(card) + 1], steps)


def _to_column(position: KlondikePosition, card: Card, steps: list[Step]) -> Move:
    """Of two bare parents, take the one that stays longer: `card` may then never have to cross."""
    columns = position.columns
    if RANK[card] == KING:
        return placement(card, columns.index(()))
    targets = [at for at, column in enumerate(columns) if column and stacks_on(card, column[-1])]
    leaving = [Step(columns[at][-1], True) for at in targets]
    stays = [steps.index(step) if step in steps else len(steps) for step in leaving]
    return placement(card, targets[stays.index(max(stays))])
