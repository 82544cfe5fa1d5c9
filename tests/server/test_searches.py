import asyncio
import json
import os
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from unittest.mock import patch

import pytest

from tests.support import endless_search
from tests.support.command import eventually
from tests.support.loops import run_apart
from treize import TreizeError
from treize.server import api, scheduler
from treize.server.application import create_app
from treize.server.limits import ORDINARY_BYTES, SearchLimits

DEAL = {"game": "pyramid", "deal": 7}
ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="a long search shows by its priority")


class Endless:
    """A question whose search goes on until it is abandoned or released."""

    def __init__(self, folder, client):
        folder.mkdir()
        self.folder, self.client = folder, client
        self.body = {"folder": str(folder), "niceness": os.nice(0)}

    def ask(self, **more):
        return self.client.post("/api/v1/review", json=self.body | more)

    @contextmanager
    def asked_then_left(self):
        body, url = json.dumps(self.body), self.client.base_url
        head = f"POST /api/v1/review HTTP/1.1\nHost: x\nContent-Length: {len(body)}\n\n"
        with socket.create_connection((url.host, url.port)) as connection:
            connection.sendall((head + body).encode())
            yield

    def notes(self, name):
        return [*self.folder.glob(f"{name}*")]

    def wait_until(self, name):
        return eventually(lambda: self.notes(name))

    def release(self):
        (self.folder / "released").touch()


@pytest.fixture(scope="module")
def one_slot(served):
    pool = scheduler.Scheduler(SearchLimits(slots=1, seconds=60, megabytes=64))
    with patch("treize.server.application.Scheduler", return_value=pool):
        app = create_app()
    with served(app) as client:
        client.wait_until_idle = lambda: eventually(lambda: not pool._waiting)
        yield client


@pytest.fixture
def searches(one_slot, tmp_path, monkeypatch):
    monkeypatch.setattr(api, "answer", endless_search.answer)
    both = Endless(tmp_path / "first", one_slot), Endless(tmp_path / "second", one_slot)
    with ThreadPoolExecutor(1) as background:
        yield *both, background
        for search in both:
            search.release()
    one_slot.wait_until_idle()  # the next test must find the slot free


@ON_LINUX
def test_full_slots_refuse_long_searches_but_not_moves_or_short_searches(one_slot, searches):
    first, second, background = searches
    running = background.submit(first.ask)
    first.wait_until("long")
    for refused in (second.ask(), second.ask(raises=True)):
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert refused.json()["error"]["code"] == "busy"
    assert one_slot.post("/api/v1/position", json=DEAL).status_code == 200
    second.release()
    assert second.ask(never_refused=True).status_code == 200
    first.release()
    assert running.result().json() == {"verdict": "winnable", "megabytes": 64}
    assert len(first.notes("started")) == 1


@ON_LINUX
def test_refused_question_is_not_searched_again_until_a_slot_is_free(searches):
    first, second, background = searches
    running = background.submit(first.ask)
    first.wait_until("long")
    assert [second.ask().status_code for _ in range(3)] == [429] * 3
    assert len(second.notes("started")) == 1
    first.release(), second.release()
    assert running.result().status_code == second.ask().status_code == 200


@ON_LINUX
def test_large_search_needs_a_slot_from_its_start(searches):
    first, second, background = searches
    running = background.submit(first.ask)
    first.wait_until("long")
    second.release()
    assert second.ask(padding=" " * ORDINARY_BYTES).status_code == 429
    assert not second.notes("started")
    first.release()
    assert running.result().status_code == 200
    assert second.ask(padding=" " * ORDINARY_BYTES).status_code == 200


@ON_LINUX
def test_stored_challenge_needs_neither_a_slot_nor_a_place_in_the_queue(searches, monkeypatch):
    first, _, background = searches
    background.submit(first.ask)
    first.wait_until("long")
    monkeypatch.setattr(scheduler, "MOST_WAITING", 1)

    def status(day):
        body = {"game": "tripeaks", "date": day}
        return first.client.post("/api/v1/challenge", json=body).status_code

    days = ("2025-12-31", "2026-01-01", "2036-12-31", "2037-01-01")
    assert [*map(status, days)] == [429, 200, 200, 429]


def test_four_who_ask_at_once_for_a_hard_challenge_get_it_with_no_time_to_search(served):
    body = {"game": "tripeaks", "date": "2027-02-08"}
    with served(create_app(SearchLimits(seconds=0))) as client, ThreadPoolExecutor(4) as players:
        answers = [*players.map(lambda _: client.post("/api/v1/challenge", json=body), range(4))]
    assert [answer.json().get("deal") for answer in answers] == [2220061076] * 4


@ON_LINUX
def test_client_that_goes_away_ends_its_search_and_frees_its_slot(searches):
    first, second, _ = searches
    for search in (first, second):
        with search.asked_then_left():
            search.wait_until("long")
            assert not search.notes("abandoned")
        search.wait_until("abandoned")
        search.client.wait_until_idle()


def test_killed_search_is_a_fault_and_the_next_one_works(one_slot, searches):
    first, _, background = searches
    running = background.submit(first.ask)
    os.kill(int(first.wait_until("started")[0].name.split("-")[1]), signal.SIGKILL)
    assert running.result().status_code == 500
    assert running.result().json()["error"]["code"] == "worker_lost"
    assert one_slot.post("/api/v1/review", json=DEAL).status_code == 200


def test_queued_search_is_dropped_once_its_client_has_gone(tmp_path, monkeypatch):
    monkeypatch.setattr(scheduler, "SPARE_PROCESSES", 0)
    pool = scheduler.Scheduler(SearchLimits(slots=1, seconds=60))
    running, queued = (Endless(tmp_path / name, None) for name in ("running", "queued"))

    async def both():
        def search(endless, departure):
            work = partial(endless_search.answer, "", endless.body)
            return pool.search(work, endless, 0, departure)

        async def leave():
            asyncio.get_running_loop().call_soon(running.release)

        stay = asyncio.Event().wait
        answers = search(running, stay), search(queued, leave)
        return await asyncio.gather(*answers, return_exceptions=True)

    answer, _ = run_apart(both())
    pool.reset()
    assert (answer["verdict"], queued.notes("started")) == ("winnable", [])


@pytest.mark.slow
def test_time_limit_ends_even_a_search_that_keeps_no_clock(served, tmp_path, monkeypatch):
    monkeypatch.setattr(api, "answer", endless_search.answer)
    with served(create_app(SearchLimits(seconds=0))) as client:
        assert Endless(tmp_path / "endless", client).ask().json() == {"verdict": "unknown"}
        answer = client.post("/api/v1/analysis", json={"game": "freecell", "deal": 11982}).json()
    assert answer["verdict"] == "unknown"


def test_limits_come_from_the_environment():
    environment = {"TREIZE_SEARCH_SLOTS": "1", "TREIZE_SEARCH_SECONDS": "0.5"}
    assert SearchLimits.from_environment(environment) == SearchLimits(slots=1, seconds=0.5)


@pytest.mark.parametrize("name", ["SLOTS", "SECONDS", "MEGABYTES"])
@pytest.mark.parametrize("text", ["0", "-1", "many", "nan", "inf"])
def test_bad_limit_is_named(name, text):
    with pytest.raises(TreizeError, match=f"TREIZE_SEARCH_{name} must be .* not '{text}'"):
        SearchLimits.from_environment({f"TREIZE_SEARCH_{name}": text})
