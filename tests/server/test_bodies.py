"""What a worker holds, and where it does the work, when bodies are large, costly or many."""

import asyncio
import json
import os
import socket
import sys
from contextlib import ExitStack
from http.client import HTTPResponse
from random import Random

import pytest

from tests.support import endless_search
from tests.support.command import eventually
from tests.support.loops import run_apart
from treize import FreeCell, Klondike, Pyramid, layout_of
from treize.server import api, limits
from treize.server.application import create_app
from treize.server.connection import READ_BYTES, Connection
from treize.server.limits import BODY_BYTES, LARGE_BODIES_BYTES, ORDINARY_BYTES
from treize.server.turns import Turns

POSITION = "/api/v1/position"
DEAL = {"game": "pyramid", "deal": 7}


def padded(size, body=DEAL):
    return json.dumps(body).encode().ljust(size)


def head(size):
    return f"POST {POSITION} HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n".encode()


def status_on(connection):
    response = HTTPResponse(connection)
    response.begin()
    response.read()
    return response.status


@pytest.fixture(scope="module")
def client(served):
    app = create_app()
    with served(app) as client:
        client.wait_until_held = lambda size: eventually(lambda: app.state.bodies.held == size)
        yield client


@pytest.fixture
def send(client):
    """Sends bytes on a new connection, which stays open. Afterwards all the room must be back."""
    with ExitStack() as connections:

        def send(data):
            address = client.base_url.host, client.base_url.port
            connection = connections.enter_context(socket.create_connection(address, 30))
            connection.sendall(data)
            return connection

        yield send
    client.wait_until_held(0)


@pytest.fixture
def unfinished(client, send):
    """Connections whose bodies fill the room, each a byte short of its end."""
    count = LARGE_BODIES_BYTES // BODY_BYTES
    connections = [send(head(BODY_BYTES) + padded(BODY_BYTES - 1)) for _ in range(count)]
    client.wait_until_held(count * (BODY_BYTES - 1))
    return connections


@pytest.fixture
def large_one_running(client, send, tmp_path, monkeypatch):
    """A request that keeps the process for large bodies until the returned function is called."""
    monkeypatch.setattr(api, "answer", endless_search.answer)
    send(head(BODY_BYTES) + padded(BODY_BYTES, {"folder": str(tmp_path), "niceness": os.nice(0)}))
    eventually(lambda: [*tmp_path.glob("started*")])
    return (tmp_path / "released").touch


@pytest.mark.slow
@pytest.mark.parametrize("route", ["position", "analysis"])
@pytest.mark.parametrize("chunked", [False, True])
def test_full_room_refuses_a_large_body_and_no_ordinary_one(client, unfinished, route, chunked):
    def post(size):
        body = padded(size)
        content = iter([body[:100], body[100:]]) if chunked else body
        return client.post(f"/api/v1/{route}", content=content)

    for size in (ORDINARY_BYTES + 1, BODY_BYTES):
        refused = post(size)
        assert (refused.status_code, refused.headers["retry-after"]) == (429, "1")
        assert refused.json()["error"]["code"] == "busy"
    assert [post(size).status_code for size in (0, ORDINARY_BYTES)] == [200, 200]
    unfinished[0].sendall(b" ")
    assert status_on(unfinished[0]) == 200
    assert post(BODY_BYTES).status_code == 200


@pytest.mark.parametrize("kind", [Pyramid, FreeCell, Klondike])
def test_game_of_800_moves_is_ordinary(client, unfinished, kind):
    game, chance = kind.deal(1), Random(1)
    while len(game.moves) < 800:
        game.play(chance.choice(game.legal_moves)) if game.legal_moves else game.restart()
    body = {"game": kind.name, "deck": " ".join(game.deck), "rules": game.rules.as_dict()}
    assert client.post(POSITION, json=body | {"moves": game.moves}).status_code == 200


def test_declared_length_takes_no_room(client, send):
    for _ in range(2 * LARGE_BODIES_BYTES // BODY_BYTES):
        send(head(BODY_BYTES) + b"{")
    assert client.post(POSITION, content=padded(BODY_BYTES)).status_code == 200


def test_body_that_is_too_slow_or_too_large_gives_its_room_back(client, send, monkeypatch):
    chunked = f"POST {POSITION} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n".encode()
    assert status_on(send(chunked + b"%x\r\n" % (BODY_BYTES + 1) + padded(BODY_BYTES + 1))) == 413
    client.wait_until_held(0)
    monkeypatch.setattr(limits, "BODY_SECONDS", 0)
    assert status_on(send(head(BODY_BYTES) + padded(ORDINARY_BYTES + 1))) == 408
    client.wait_until_held(0)


def test_large_bodies_wait_up_to_the_limit_and_moves_pass_them(client, send, large_one_running):
    count = LARGE_BODIES_BYTES // BODY_BYTES
    waiting = [send(head(BODY_BYTES) + padded(BODY_BYTES)) for _ in range(count - 1)]
    client.wait_until_held(LARGE_BODIES_BYTES)
    sizes = (0, ORDINARY_BYTES, ORDINARY_BYTES + 1)
    assert [client.post(POSITION, content=padded(n)).status_code for n in sizes] == [200, 200, 429]
    waiting.pop().close()
    client.wait_until_held(LARGE_BODIES_BYTES - BODY_BYTES)
    large_one_running()
    assert [status_on(connection) for connection in waiting] == [200] * (count - 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a priority for each thread")
def test_large_body_is_answered_at_a_low_priority(large_one_running, tmp_path):
    assert eventually((tmp_path / "long").exists)


@pytest.mark.parametrize("route", ["position", "analysis"])
def test_event_loop_parses_only_short_bodies(client, route, monkeypatch):
    parsed, parse = [], api.parse_body
    monkeypatch.setattr(api, "parse_body", lambda body: parsed.append(len(body)) or parse(body))
    too_deep = b'{"rules":' + b"[" * 8 + b"]" * 8 + b"}"
    for size in (api.SHORT_BODY_BYTES, api.SHORT_BODY_BYTES + 1, BODY_BYTES):
        refusal = client.post(f"/api/v1/{route}", content=too_deep.ljust(size)).json()
        assert refusal["error"]["code"] == "body_too_deep"
    assert parsed == [api.SHORT_BODY_BYTES]


def test_text_is_read_in_another_process(client, monkeypatch):
    game = Pyramid.deal(7)
    layout = layout_of(game)
    monkeypatch.setattr("treize.service.request._stored_deal", None)
    monkeypatch.setattr("treize.service.reading.deal_in", None)
    for route, field in (("read", "text"), ("position", "layout")):
        answer = client.post(f"/api/v1/{route}", json={"game": "pyramid", field: layout}).json()
        assert answer["deck"] == " ".join(game.deck)


def test_turns_go_to_the_smallest_and_the_oldest_by_turns():
    async def order(sizes):
        turns, staying, called = Turns(), asyncio.Future(), []

        async def take(size):
            async with turns.turn(size, staying):
                await asyncio.sleep(0)
                called.append(size)

        await asyncio.gather(*map(take, sizes))
        return called

    assert run_apart(order([9, 8, 7, 6, 3, 2, 1])) == [9, 1, 8, 2, 7, 3, 6]


def test_connection_reads_a_little_at_a_time(client, monkeypatch):
    reads, receive = [], Connection.data_received
    monkeypatch.setattr(
        Connection,
        "data_received",
        lambda self, data: reads.append(len(data)) or receive(self, data),
    )
    assert client.post(POSITION, content=padded(BODY_BYTES)).status_code == 200
    assert max(reads) == READ_BYTES


def test_one_connection_too_many_closes_the_longest_silent(send, monkeypatch):
    monkeypatch.setattr(Connection, "_open", {})
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    move = head(100) + padded(100)

    def moved(connection):
        connection.sendall(move)
        return status_on(connection)

    first, silent = send(b""), send(b"")
    assert [moved(first), moved(silent), moved(first), moved(send(b""))] == [200] * 4
    with pytest.raises(ConnectionError):
        moved(silent)
    assert moved(first) == 200
