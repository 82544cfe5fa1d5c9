"""Searches with no shortcut at all, over the plain rules. Every solver is held to them."""


def can_win(position):
    seen, waiting = {position}, [position]
    while waiting:
        here = waiting.pop()
        if here.won:
            return True
        fresh = [p for p in map(here.apply, here.legal_moves()[::-1]) if p not in seen]
        seen.update(fresh)
        waiting += fresh
    return False


def fewest_moves(position):
    """The length of a shortest win, or None."""
    seen, level, depth = {position}, {position}, 0
    while level:
        if any(here.won for here in level):
            return depth
        level = {here.apply(move) for here in level for move in here.legal_moves()} - seen
        seen |= level
        depth += 1
    return None
