"""Ordinary hints from a server that is crowded with hard ones, against the same hints when idle.

Twenty more clients than there are slots each repeat a hard question of their own, and wait as
they are told when refused. One more repeats the `analysis` of a game of 20,000 moves.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from socket import SHUT_RDWR, socket
from statistics import median, quantiles
from threading import Thread
from time import sleep

from benchmarks.harness import Row, duration, times
from benchmarks.load import connect, hard_requests, latencies, post, read_status, running_server
from treize.server.limits import SearchLimits
from treize.server.responses import RETRY_SECONDS
from treize.service.request import MAX_MOVES

MORE_CLIENTS = 20
HINTS = 60
GAMES = ("pyramid", "golf", "freecell", "klondike")


def long_request() -> bytes:
    one_pass = ["draw"] * 24 + ["recycle"]
    return post("analysis", game="klondike", deal=7, moves=one_pass * (MAX_MOVES // 25))


def ask_until_answered(
    connection: socket, request: bytes, statuses: Counter[int] | None = None
) -> None:
    while True:
        connection.sendall(request)
        status = read_status(connection)
        if statuses is not None:
            statuses[status] += 1
        if status != 429:
            return
        sleep(RETRY_SECONDS)


def keep_asking(connection: socket, request: bytes, statuses: Counter[int]) -> None:
    with suppress(OSError):  # until the connection is shut
        while True:
            ask_until_answered(connection, request, statuses)


def hints(port: int, game: str, most_seconds: float = 10) -> list[float]:
    requests = [post("analysis", game=game, deal=deal) for deal in range(1, HINTS + 1)]
    return latencies(port, requests, 0.02, most_seconds, ask_until_answered)


def rows() -> Iterator[Row]:
    crowd = [*hard_requests(SearchLimits.from_environment().slots + MORE_CLIENTS), long_request()]
    statuses: Counter[int] = Counter()
    with running_server() as (_, port):
        for game in GAMES:  # imports and first-use tables
            hints(port, game, most_seconds=0.1)
        idle = {game: hints(port, game) for game in GAMES}
        connections = [connect(port) for _ in crowd]
        for pair in zip(connections, crowd, strict=True):
            Thread(target=keep_asking, args=(*pair, statuses), daemon=True).start()
        sleep(3)
        busy = {game: hints(port, game) for game in GAMES}
        for connection in connections:
            with suppress(OSError), connection:
                connection.shutdown(SHUT_RDWR)
    assert statuses[429], "nothing was refused, so the slots were not full"
    for game in GAMES:
        ratio = median(busy[game]) / median(idle[game])
        figures = duration(median(busy[game])), duration(median(idle[game])), times(ratio)
        yield Row(f"HTTP {game} hint in a crowd, median; idle", *figures, "< 10×", ratio < 10)
    crowded, alone = (quantiles(chain(*each.values()), n=20)[18] for each in (busy, idle))
    figures = duration(crowded), duration(alone), times(crowded / alone)
    yield Row("HTTP any hint in a crowd, p95; idle", *figures)
    yield Row("HTTP the crowd, answered; refused", str(statuses[200]), str(statuses[429]))
