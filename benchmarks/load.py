"""A bounded load on one worker over loopback: requests a second, latency and memory.

The requests are the positions of 300 Pyramid games. A verdict is `analysis` with `verdict_only`,
which the page sends after every move, and a hint is the whole `analysis`. Each kind takes its turn
in every round, and so shares the machine's noise with /healthz.
"""

import json
import math
import re
import selectors
import socket
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle, islice
from multiprocessing import Event, Process, Queue
from multiprocessing.synchronize import Event as Flag
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep

import psutil

from benchmarks.harness import Row, duration, times
from treize import Pyramid, solve
from treize.server.limits import SearchLimits
from treize.server.responses import RETRY_SECONDS

Requests = dict[str, list[bytes]]

TREIZE = (sys.executable, "-m", "treize")
CONNECTIONS = 16
PATIENCE_SECONDS = 30
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"


def post(route: str, **body: object) -> bytes:
    content = json.dumps(body, separators=(",", ":"))
    head = f"POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
    return f"{head}\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()


def connect(port: int) -> socket.socket:
    connection = socket.create_connection(("127.0.0.1", port))
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return connection


def read_status(connection: socket.socket) -> int:
    """Read a whole response. An HTTP library would cost more than the server under test."""
    received = b""
    while chunk := connection.recv(65536):
        received += chunk
        head, gap, body = received.partition(b"\r\n\r\n")
        if gap and len(body) == int(head.partition(b"content-length: ")[2].split()[0]):
            return int(head[9:12])
    raise ConnectionError("the server closed the connection")


def read_answer(connection: socket.socket) -> None:
    if (status := read_status(connection)) != 200:
        raise ConnectionError(f"the server answered a Pyramid request with status {status}")


def ask_once(connection: socket.socket, request: bytes) -> None:
    connection.sendall(request)
    read_answer(connection)


def flood(port: int, requests: Iterator[bytes], count: int) -> float:
    """Seconds for this many requests, with one on its way on each connection."""
    with selectors.DefaultSelector() as selector:
        connections = [connect(port) for _ in range(CONNECTIONS)]
        start = perf_counter()
        for connection in connections:
            selector.register(connection, selectors.EVENT_READ, connection)
            connection.sendall(next(requests))
        while count > 0:
            for key, _ in selector.select():
                read_answer(key.data)
                count -= 1
                if count >= CONNECTIONS:
                    key.data.sendall(next(requests))
        seconds = perf_counter() - start
    for connection in connections:
        connection.close()
    return seconds


def latencies(
    port: int,
    requests: Iterable[bytes],
    pause: float = 0.002,
    most_seconds: float = math.inf,
    ask: Callable[[socket.socket, bytes], object] = ask_once,
) -> list[float]:
    """Seconds for each request, sent one at a time. After three, `most_seconds` ends them."""
    seconds: list[float] = []
    end = perf_counter() + most_seconds
    with connect(port) as connection:
        connection.settimeout(PATIENCE_SECONDS)
        for request in requests:
            sleep(pause)
            start = perf_counter()
            ask(connection, request)
            seconds.append(perf_counter() - start)
            if len(seconds) >= 3 and perf_counter() >= end:
                break
    return seconds


def pyramid_requests(deals: int) -> Requests:
    wins = {deal: solve(Pyramid.deal(deal)).moves or [] for deal in range(1, deals + 1)}
    played = [(deal, win[:count]) for deal, win in wins.items() for count in range(len(win))]
    Random(13).shuffle(played)

    def each(route: str, games: Sequence[tuple[int, list[str]]], **more: object) -> list[bytes]:
        return [
            post(route, game="pyramid", deal=deal, moves=moves, **more) for deal, moves in games
        ]

    dealt: list[tuple[int, list[str]]] = [(deal, []) for deal in wins]
    return {
        "/healthz": [HEALTH],
        "position, at the deal": each("position", dealt),
        "verdict, at the deal": each("analysis", dealt, verdict_only=True),
        "hint, at the deal": each("analysis", dealt),
        "position": each("position", played),
        "verdict": each("analysis", played, verdict_only=True),
        "hint": each("analysis", played),
    }


def family(server: psutil.Process) -> list[psutil.Process]:
    return [server, *server.children(recursive=True)]


def processor_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in family(server))


def throughput(server: psutil.Process, port: int, kinds: Requests) -> Iterator[Row]:
    rounds, count = 9, 500
    streams = {name: cycle(requests) for name, requests in kinds.items()}
    rates: dict[str, list[float]] = {name: [] for name in kinds}
    cpu = dict.fromkeys(kinds, 0.0)
    for _ in range(rounds):
        for name, stream in streams.items():
            cpu[name] -= processor_seconds(server)
            rates[name].append(count / flood(port, stream, count))
            cpu[name] += processor_seconds(server)
    health = rates.pop("/healthz")
    for name, own in rates.items():
        ratio = median(a / b for a, b in zip(own, health, strict=True))
        rate, beside = f"{median(own):,.0f}/s", f"{median(health):,.0f}/s"
        yield Row(f"HTTP {name}; /healthz", rate, beside, times(ratio), "≥ 0.5×", ratio >= 0.5)
    for name, seconds in cpu.items():
        yield Row(f"HTTP {name}, server's CPU", duration(seconds / rounds / count))


def long_games(port: int) -> Iterator[Row]:
    one_pass = ["draw"] * 24 + ["recycle"]
    requests = (post("position", game="pyramid", deal=7, moves=one_pass * n) for n in (200, 20))
    long, short = (median(latencies(port, [request] * 15)) for request in requests)
    figures = duration(long), duration(short), times(long / short)
    yield Row("HTTP position after 5,000 moves; after 500", *figures, "about 10×")


def hard_requests(count: int) -> list[bytes]:
    """Each a different question: the hint for a hard FreeCell deal, or a deal's shortest win."""
    return [
        post("solution", game="freecell", deal=n, shortest=True)
        if n % 2
        else post("analysis", game="freecell", deal=94717719, line=["draw"] * n)
        for n in range(count)
    ]


def keep_asking(port: int, request: bytes, stop: Flag, statuses: "Queue[int]") -> None:
    try:
        with connect(port) as connection:
            while not stop.is_set():
                connection.sendall(request)
                statuses.put(status := read_status(connection))
                if status != 200:
                    sleep(RETRY_SECONDS)
    finally:
        statuses.put(0)


def under_saturation(port: int, kinds: Requests) -> Iterator[Row]:
    """Twice as many clients as slots ask hard questions, and wait as told when refused."""

    def p99(name: str) -> float:
        return quantiles(latencies(port, islice(cycle(kinds[name]), 2000)), n=100)[98]

    hard = hard_requests(2 * SearchLimits.from_environment().slots)
    idle = {name: p99(name) for name in ("position", "verdict")}
    stop = Event()
    statuses: Queue[int] = Queue()
    for request in hard:
        Process(target=keep_asking, args=(port, request, stop, statuses), daemon=True).start()
    sleep(1)
    try:
        busy = {name: p99(name) for name in idle}
    finally:
        stop.set()
        seen = Counter(status for _ in hard for status in iter(statuses.get, 0))
    assert seen[429], "nothing was refused, so the slots were not full"
    for name in idle:
        ratio = busy[name] / idle[name]
        figures = duration(busy[name]), duration(idle[name]), times(ratio)
        yield Row(f"HTTP {name}, p99 with slots full; idle", *figures, "≤ 5×", ratio <= 5)
    yield Row("HTTP hard searches meanwhile, answered; refused", str(seen[200]), str(seen[429]))


def memory(server: psutil.Process, port: int, kinds: Requests) -> Iterator[Row]:
    moves = zip(kinds["position"], kinds["verdict"], strict=True)
    stream = cycle(request for pair in moves for request in pair)
    before = server.memory_info().rss / 2**20
    flood(port, stream, 100_000)
    after = server.memory_info().rss / 2**20
    figures = f"{after:.1f} MB", f"{before:.1f} MB", times(after / before)
    searchers = [process.memory_info().rss / 2**20 for process in server.children()]
    yield Row("HTTP memory of a search process at rest", f"{median(searchers):.1f} MB")
    yield Row(
        "HTTP memory after 100,000 requests; before", *figures, "≤ 1.05×", after <= 1.05 * before
    )


@contextmanager
def running_server(treize: Sequence[str] = TREIZE) -> Iterator[tuple[psutil.Process, int]]:
    command = [*treize, "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = process.stderr.readline() if process.stderr else ""
            ready = re.search(r":(\d+)/", said)
            if ready is None:
                raise ConnectionError(f"the server did not start: {said}")
            yield psutil.Process(process.pid), int(ready[1])
        finally:
            process.terminate()


def rows() -> Iterator[Row]:
    kinds = pyramid_requests(300)
    with running_server() as (server, port):
        for requests in kinds.values():  # imports and first-use tables
            flood(port, cycle(requests), 200)
        yield from throughput(server, port, kinds)
        yield from long_games(port)
        yield from memory(server, port, kinds)
        yield from under_saturation(port, kinds)
