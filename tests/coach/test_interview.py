"""What is asked of a table that someone sees. tests/js/solve.test.js follows whole games."""

import random

import pytest

from tests.support.views import as_entered
from treize import FreeCell, Golf, Klondike, Pyramid, TreizeError, TriPeaks, read_game, solve
from treize.core.registry import GAMES
from treize.service.routes import answer
from treize.solver.budget import Budget


def asked(route, game, **fields):
    body = {"game": game.name, "rules": game.preset, "piles": as_entered(game), **fields}
    return answer(route, body, Budget())


def topics(game, **fields):
    """Each question, answered as the game has it; and the table that comes of them."""
    facts, found = {}, []
    piles = {pile.id: pile for pile in game.position.piles()}
    truth = {name: len(p.hidden if p.kind == "column" else p.cards) for name, p in piles.items()}
    truth |= {"dealt": int(not game.moves), "passes": game.position.passes_left(), "score": 7}
    while question := (told := asked("interview", game, facts=facts, **fields))["question"]:
        fact = question["pile"] if question["topic"] == "down" else question["topic"]
        facts[fact] = truth.get(fact, 0)
        found.append(question["topic"])
    return found, read_game(type(game), told["layout"], game.rules)


def after(game, count):
    game.play(*solve(game).moves[:count])
    return game


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        (FreeCell.deal(1), []),
        (after(FreeCell.deal(1), 30), []),
        (Klondike.deal(1, "vegas-3"), ["dealt"]),
        (Pyramid.deal(1, "three-passes"), ["dealt"]),
        (after(Pyramid.deal(3, "three-passes"), 20), ["stock", "waste", "passes"]),
        (after(TriPeaks.deal(1), 12), ["stock"]),
        (after(Golf.deal(1), 12), ["stock"]),
    ],
)
def test_only_what_cannot_be_deduced_is_asked(game, wanted):
    found, table = topics(game)
    assert found == wanted
    assert table.legal_moves == game.legal_moves
    assert table.position.passes_left() == game.position.passes_left()


def test_klondikes_waste_is_deduced_and_a_goal_of_points_asks_for_the_score():
    found, table = topics(game := after(Klondike.deal(1), 30))
    assert {*found} == {"down", "stock"}
    assert [*map(len, table.piles.values())] == [*map(len, game.piles.values())]
    found, table = topics(after(TriPeaks.deal(1), 12), goal="score")
    assert (found, table.score) == (["stock", "score", "streak"], 7)


def test_no_loss_is_told_while_a_count_is_open():
    game = TriPeaks.deal(1)
    game.play(*["draw"] * 23)
    assert asked("lead", game, facts={"dealt": 0, "stock": 0})["verdict"] == "unwinnable"
    told = asked("lead", game, facts={"dealt": 0, "stock": None})
    assert (told["verdict"], told["questions"][0]["topic"]) == ("unknown", "card")


@pytest.mark.sweep
@pytest.mark.parametrize("kind", GAMES.values())
def test_any_table_and_any_facts_get_an_answer_or_a_refusal(kind):
    dice, answered = random.Random(1), 0
    for number in range(150):
        game = kind.deal(number + 1, dice.choice([*kind.presets]))
        piles = as_entered(game)
        for name in dice.sample([*piles], dice.randrange(3)):
            cells = dice.choices(["", "??", "--", "9", "9c", "Kd", "Ah"], k=dice.randrange(4))
            piles[name.removesuffix("/down") + dice.choice(["", "/down"])] = cells
        facts = {
            name: dice.choice([0, 1, 1, 2, 20, None]) for name in (*game.piles, "dealt", "passes")
        }
        try:
            answered += bool(asked("interview", game, piles=piles, facts=facts))
        except TreizeError as error:
            assert "line" not in error.values
    assert answered > 20


def test_the_last_unknown_card_of_an_open_stock_does_not_hide_its_twin():
    homes = {f"foundation-{suit}{copy}": [f"K{suit}"] for suit in "cdhs" for copy in ("", "2")}
    piles = homes | {"foundation-s2": ["Ts"], "column-1": ["Qs"], "waste": ["Ks"]}
    body = {"game": "forty-thieves", "piles": piles, "facts": {"stock": None}, "restarts": False}
    assert [each["topic"] for each in answer("lead", body, Budget())["questions"]] == ["card"]
