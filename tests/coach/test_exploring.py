"""The reveal loop, played against deals that the explorer cannot see."""

import pytest

from treize import FreeCell, Golf, Klondike, Pyramid, TriPeaks, explore, layout_of, read_game, solve


def seen_so_far(game):
    return set(game.deck) - set(game.view.unseen)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "preset", "number"),
    [
        *((TriPeaks, "standard", number) for number in range(1, 5)),
        (TriPeaks, "no-wrap", 2),
        (Golf, "queens", 2),
        (Golf, "wrap", 1),
        (Pyramid, "three-passes", 3),
        (Pyramid, "classic", 3),
        (Klondike, "draw-1", 1),
    ],
)
def test_the_loop_ends_in_the_true_verdict_and_says_just_what_turns_up(kind, preset, number):
    real = kind.deal(number, preset)
    known, verdict = seen_so_far(real), solve(real, verdict_only=True).verdict
    while True:
        known = set(real.deck) if len(known) == 51 else known  # the last is deduced
        typed = kind([card if card in known else "??" for card in real.deck], preset)
        typed.play(*real.moves)
        step = explore(typed)
        if step.restart:
            real.restart()
        for move in step.moves or ():
            assert seen_so_far(real) <= known
            real.play(move)
        assert {real.deck[place - 1] for place in step.reveals} == seen_so_far(real) - known
        known |= seen_so_far(real)
        if not step.reveals:
            break
    assert (step.verdict, real.won) == (verdict, verdict == "winnable")


def test_a_known_deal_that_has_been_spoiled_is_started_again():
    game = Golf.deal(1)
    game.play(*["draw"] * 16)
    step = explore(game)
    game.restart()
    game.play(*step.moves)
    assert (step.verdict, step.restart, game.won) == ("winnable", True, True)


def test_cards_that_lie_face_up_are_asked_for_before_any_move():
    step = explore(FreeCell(["??", "??", *FreeCell.deal(1).deck[2:]]))
    assert (step.verdict, step.restart, step.moves, step.reveals) == ("unknown", False, [], [1, 2])
    assert [(place.pile, place.at) for place in step.places] == [("column-1", 0), ("column-2", 0)]


def test_a_layout_is_explored_by_its_places():
    real = TriPeaks.deal(1)
    real.play("draw")
    text = layout_of(real)
    for card in real.view.unseen:
        text = text.replace(card, "??").replace(card.upper(), "??")
    step = explore(read_game(TriPeaks, text))
    piles, unseen = real.piles, set(real.view.unseen)
    real.play(*step.moves)
    turned = {piles[place.pile][place.at] for place in step.places}
    assert turned == unseen - set(real.view.unseen) != set()
