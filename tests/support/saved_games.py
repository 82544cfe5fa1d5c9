"""Pyramid games for the coach's browser tests, and ways to put them in a browser's storage."""

import json

from treize import Pyramid

STANDARD = Pyramid.deal(1).rules.as_dict()
LOST_DEAL = 4

# Deal 1 in the fewest moves.
PAR = """3h+Tc Ad+Qc 4s+9c draw Ac+Qd 2s+Jd draw draw draw 4h+9s 5c+8h Kc draw draw draw draw 6s+7s
6d+7h draw draw draw draw draw Ah+Qh 6h+7c 4c+9d 6c+7d draw draw 3c+Ts draw draw 2d+Js draw draw
draw 2h+Jc Kh draw draw draw 5d+8d""".split()  # noqa: SIM905 - a list would take 42 lines
# Move 17 takes the wrong 6.
LOSS = [*PAR[:16], "6h+7s", "draw", "draw"]


def record(moves, **facts):
    """A game of deal 1 that its player has played this far."""
    return {
        "id": "test",
        "rules": STANDARD,
        "deal": 1,
        "tree": [[0, " ".join(moves)]] if moves else [],
        "at": len(moves),
        "seconds": 100,
        "winnable": True,
        "level": "easy",
        "playedAt": 1,
        **facts,
    }


def store(player, name, **content):
    """A stored document that is there before the first page loads."""
    text = json.dumps(json.dumps({"version": 1, **content}))
    player.page.add_init_script(f"localStorage['treize.{name}'] ??= {text}")
    return player


def resume(player, moves, **facts):
    store(player, "saves.pyramid.test", version=3, games=[record(moves, **facts)])
    return store(player, "last.pyramid", id="test").open()


def win(player, moves=PAR, **facts):
    """Plays the last move of a game, and returns the dialog that follows."""
    resume(player, moves[:-1], **facts).play(moves[-1])
    return player.page.locator("[data-dialog=win]")


def storage(page):
    return page.evaluate("({...localStorage})")


def fill_storage(page):
    """Leaves no room for one more character."""
    page.evaluate("""() => {
        let filler = "";
        for (let size = 1 << 23; size > 0; size >>= 1)
            try { filler = localStorage.filler = filler + "x".repeat(size) } catch {}
    }""")


def figures(dialog):
    """A dialog's large figures, by name."""
    dialog.locator("dd").first.wait_for()
    names, values = (dialog.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))
