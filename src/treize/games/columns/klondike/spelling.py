"""Turns the kernels' steps, which name only a card and home or not, into moves."""

from typing import NamedTuple

from treize.core.cards import KING, RANK, SUIT, Card
from treize.core.moves import DRAW, RECYCLE, Move
from treize.games.columns.position import ColumnPosition
from treize.games.columns.rules import ColumnRules


class Step(NamedTuple):
    card: Card
    goes_home: bool  # otherwise to a column


_TURN = Step("", False)  # a draw or a recycle


def spelled(position: ColumnPosition, steps: list[Step]) -> list[Move]:
    """The moves for `steps`, each safe move played as soon as the rules offer it."""
    steps, moves = list(steps), []
    while steps:
        move = position.safe_move()
        if move:
            step = Step(position.picked(move)[0], goes_home=True)
        if move is None or step not in steps or _is_needed(position.rules, step.card, steps):
            step, move = _move_towards(position, steps)
        if step.goes_home or step == steps[0]:
            steps.remove(step)
        moves.append(move)
        position = position.apply(move)
    return moves


def _is_needed(rules: ColumnRules, card: Card, steps: list[Step]) -> bool:
    """Whether the steps rely on `card` staying off its foundation."""
    return any(
        rules.stacks_on(other, card) or (SUIT[other] == SUIT[card] and RANK[other] <= RANK[card])
        for other, goes_home in steps
        if not goes_home
    )


def _move_towards(position: ColumnPosition, steps: list[Step]) -> tuple[Step, Move]:
    """The first step with its move, or one that brings its card into the open."""
    card, goes_home = steps[0]
    if card in position.stock or card in position.waste[:-1]:
        return _TURN, DRAW if position.stock else RECYCLE
    pile, at = position.find(card)
    if not goes_home:
        return steps[0], position.move(pile, at, _column_for(position, card, steps))
    if over := position.stacks[pile][at + 1 :]:
        target = _column_for(position, over[0], steps)
        return Step(over[0], False), position.move(pile, at + 1, target)
    return steps[0], position.move(pile, at, position.rules.order.homes[card[1]][0])


def _column_for(position: ColumnPosition, card: Card, steps: list[Step]) -> int:
    """Of two bare parents, take the one that stays longer: `card` may then never have to cross."""
    stacks, columns = position.stacks, position.column_piles()
    if RANK[card] == KING:
        return stacks.index((), columns.start)
    targets = [n for n in columns if stacks[n] and position.rules.stacks_on(card, stacks[n][-1])]
    leaving = [Step(stacks[pile][-1], True) for pile in targets]
    stays = [steps.index(step) if step in steps else len(steps) for step in leaving]
    return targets[stays.index(max(stays))]
