"""Spider's solver: it wins real deals, and its losses are those of brute force."""

import pytest

from tests.support.small_spiders import endgame, positions_from, random_endgame
from treize import InvalidDeal, Spider, analyse, layout_of, read_game, solve
from treize.core.game import resumed
from treize.games.columns.spider import _search, solver
from treize.games.columns.spider._tables import Tables
from treize.games.columns.spider.loading import moves_of, packed
from treize.games.columns.spider.weights import TIDY
from treize.solver._meter import Meter
from treize.solver.budget import Budget
from treize.solver.result import Detail
from treize.solver.search import search


def searched(position, nodes):
    """By the exhaustive search alone: its answer, and the positions that it met."""
    tables, meter = Tables(2**26), Meter(Budget())
    tables.load(*packed(position), TIDY)
    return _search.wins(tables, meter, nodes), meter.nodes()


def held_to_brute_force(positions, nodes):
    """Those decided. A loss is proven only by meeting every position that the plain rules do."""
    decided = {"winnable": [], "unwinnable": []}
    for position in positions:
        found, met = searched(position, nodes)
        if found is None or (found and len(decided["winnable"]) == 60):
            continue
        if found:
            assert position.after_all(move.word for move in moves_of(position, found)).won
        else:
            reached = positions_from(position)
            assert not any(each.won for each in reached)
            assert met == len(reached)
        verdict = solve(resumed(Spider, position), verdict_only=True).verdict
        assert verdict == ("winnable" if found else "unwinnable")
        decided[verdict].append(position)
    return decided


def test_its_verdicts_on_small_positions_are_those_of_brute_force():
    decided = held_to_brute_force(map(random_endgame, range(1200)), 600)
    assert len(decided["unwinnable"]) > 300
    assert sum(bool(position.stock) for position in decided["unwinnable"]) >= 8


@pytest.mark.kernel
def test_it_answers_alike_compiled_and_interpreted():
    assert all(held_to_brute_force(map(random_endgame, range(24)), 100).values())
    assert len(solve(Spider.deal(1, "two-suits")).moves) == 125


@pytest.mark.parametrize(
    ("preset", "longest"), [*zip(Spider.presets, (125, 140, 175), strict=True)]
)
def test_it_wins_numbered_deals_in_short_lines(preset, longest):
    lines = [solve(Spider.deal(number, preset)).moves for number in range(1, 9)]
    assert sum(map(len, lines)) <= longest * len(lines)


def test_a_row_is_dealt_onto_empty_columns_only_when_too_few_cards_are_left():
    stock = "4s 5s 6s 7s 8s 9s Ts Js Qs Ks"
    assert solve(resumed(Spider, endgame("As, 2s, 3s", stock))).verdict == "winnable"


def test_a_run_is_parted_to_fill_the_columns_for_the_last_row():
    position = endgame(
        "Ks Qs Js Ts 9s 8s 7s 6s 5s 4s 3s 2s, Ks Qs Js Ts", "9s 8s 7s 6s 5s 4s 3s 2s As As"
    )
    assert solve(resumed(Spider, position)).moves.index("draw") >= 8


def test_a_line_is_called_the_shortest_only_when_no_move_can_be_spared():
    tidy = solve(
        resumed(Spider, endgame("Ks Qs Js Ts 9s 8s, 7s 6s 5s, 4s 3s 2s As")), shortest=True
    )
    assert (len(tidy.moves), tidy.shortest) == (2, True)
    assert not solve(Spider.deal(1), shortest=True).shortest


@pytest.mark.parametrize("budget", [Budget(nodes=40), Budget(seconds=1e-9)])
def test_a_search_that_is_cut_short_is_unknown(budget):
    position = Spider.deal(1, "four-suits").position
    assert search(Spider, position, Detail.WIN, budget).verdict == "unknown"


@pytest.mark.parametrize("megabytes", [1, 2])
def test_a_search_that_runs_out_of_memory_is_unknown(megabytes):
    game = Spider.deal(3, "four-suits")
    game.play("draw", "draw", "draw", "draw")
    found = solve(game, memory_limit=megabytes)
    assert (found.verdict, found.limit) == ("unknown", "memory")


def test_a_tally_counts_what_solving_each_deal_answers():
    rules, budget, verdicts = Spider.presets["four-suits"], Budget(nodes=12_000), []
    solver.tally(rules, range(1, 13), budget, verdicts)
    starts = (Spider.deal(number, rules).position for number in range(1, 13))
    assert verdicts == [search(Spider, each, Detail.VERDICT, budget).verdict for each in starts]
    assert set(verdicts) == {"winnable", "unknown"}


@pytest.mark.parametrize(("number", "preset"), [(3, "one-suit"), (7, "two-suits")])
def test_hints_alone_win_without_a_line_and_never_go_back(number, preset):
    game, met = Spider.deal(number, preset), set()
    while not game.won:
        assert game.position not in met
        met.add(game.position)
        game.play(analyse(game).hint)


def test_a_whole_run_under_another_card_is_refused_since_no_play_leads_to_it():
    run = " ".join(f"{rank}s" for rank in "KQJT98765432A")
    buried = resumed(Spider, endgame(f"{run} Ah, Kh Qh Jh Th 9h 8h 7h 6h 5h 4h 3h 2h"))
    with pytest.raises(InvalidDeal, match="the run from Ks leaves by itself"):
        read_game(Spider, layout_of(buried), "four-suits")
