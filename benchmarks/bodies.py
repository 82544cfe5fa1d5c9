"""Ordinary moves, and a worker's memory, while other clients send large or costly bodies.

There is no proxy. It needs Linux, which keeps a process's peak of memory.
"""

import asyncio
import re
import resource
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Process
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import sleep

import psutil

from benchmarks.harness import Row, duration, peer, times
from benchmarks.load import TREIZE, connect, latencies, post, read_status, running_server
from treize import Klondike, Pyramid, solve
from treize.service.request import MAX_MOVES

PEERS = {"TREIZE_BASELINE": "the `treize` command of another version, to compare servers with"}

CLIENTS = 4
MOST_REQUESTS = 100_000  # of each of those
MOST_MOVES, MOVES_SECONDS = 150, 1.2  # for one figure
WAIT_SECONDS = 4  # for a crowd's answers
MOST_TIMES_IDLE, MOST_MEGABYTES = 10, 150


def wandering_game() -> list[str]:
    """Klondike at random, whose moves are among the dearest to replay."""
    game, chance = Klondike.deal(7), Random(7)
    for _ in range(MAX_MOVES):
        game.play(chance.choice(game.legal_moves))
    return game.moves


def keep_posting(port: int, request: bytes) -> None:
    """Without a pause, even when told to wait."""
    with suppress(OSError), connect(port) as connection:
        for _ in range(MOST_REQUESTS):
            connection.sendall(request)
            read_status(connection)


@contextmanager
def clients_posting(port: int, request: bytes) -> Iterator[None]:
    clients = [Process(target=keep_posting, args=(port, request)) for _ in range(CLIENTS)]
    try:
        for client in clients:
            client.daemon = True
            client.start()
        sleep(0.7)  # for the server to start its processes
        yield
    finally:
        for client in clients:
            client.kill()
            client.join()


def timed(port: int, request: bytes) -> list[float]:
    """Seconds for each answer. A refusal ends the benchmark."""
    return latencies(port, [request] * MOST_MOVES, pause=0.004, most_seconds=MOVES_SECONDS)


def slowdowns(
    treize: Sequence[str], moves: dict[str, bytes], loads: dict[str, bytes]
) -> dict[str, tuple[float, float]]:
    """Each figure's seconds under a load, and when idle."""
    figures = {}
    with running_server(treize) as (_, port):
        idle = {move: timed(port, request)[1:] for move, request in moves.items()}
        for load, costly in loads.items():
            with clients_posting(port, costly):
                for move, request in moves.items():
                    both = timed(port, request), idle[move]
                    figures[f"{move} under {load}, median"] = median(both[0]), median(both[1])
                    high = [quantiles(each, n=20, method="inclusive")[18] for each in both]
                    figures[f"{move} under {load}, p95"] = high[0], high[1]
    return figures


async def send_at_once(port: int, request: bytes, count: int) -> None:
    """Every client connects before any sends, and all stay until the wait is over."""
    streams = [await asyncio.open_connection("127.0.0.1", port) for _ in range(count)]
    for _, writer in streams:
        writer.write(request)
    await asyncio.sleep(WAIT_SECONDS)
    for _, writer in streams:
        writer.transport.abort()


def peak_megabytes(process: psutil.Process) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


def peak_under(treize: Sequence[str], request: bytes, count: int) -> float:
    with running_server(treize) as (server, port):
        asyncio.run(send_at_once(port, request, count))
        peak = peak_megabytes(server)
        server.kill()  # it need not work through what is left
    return peak


def rows() -> Iterator[Row]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    baseline, played = peer("TREIZE_BASELINE"), wandering_game()

    def klondike(moves: int, route: str = "position") -> bytes:
        return post(route, game="klondike", deal=7, moves=played[:moves])

    def lists(route: str) -> bytes:
        return post(route, game="pyramid", deal=1, moves=[[]] * 166_000)

    win = solve(Pyramid.deal(1)).moves or []
    moves = {
        "Move": post("position", game="pyramid", deal=1, moves=win[:20]),
        "Move 400": klondike(400),
    }
    loads = {
        "500 kB of lists": lists("position"),
        "the same as searches": lists("analysis"),
        "20,000 moves": klondike(MAX_MOVES),
        "1,000 moves": klondike(1000),
        "1 kB of blank lines": post("read", game="pyramid", text="\n" * 490),
    }
    ours = slowdowns(TREIZE, moves, loads)
    theirs = slowdowns(baseline, moves, loads) if baseline else {}
    for work, (busy, idle) in ours.items():
        other = times(theirs[work][0] / theirs[work][1]) if theirs else "no peer"
        target = (f"< {MOST_TIMES_IDLE}×", busy < MOST_TIMES_IDLE * idle)
        yield Row(f"{work}; × idle", duration(busy), other, times(busy / idle), *target)

    crowds = {
        "600 games of 20,000 moves": (klondike(MAX_MOVES), 600),
        "4,000 of them": (klondike(MAX_MOVES), 4000),
        "4,000 of them as searches": (klondike(MAX_MOVES, "analysis"), 4000),
        "4,000 games of 1,100 moves": (klondike(1100), 4000),
        "600 of 500 kB that never end": (lists("position")[:-1], 600),
    }
    for crowd, (request, count) in crowds.items():
        peak = peak_under(TREIZE, request, count)
        other = f"{peak_under(baseline, request, count):.0f} MB" if baseline else "no peer"
        target = (f"< {MOST_MEGABYTES} MB", peak < MOST_MEGABYTES)
        yield Row(f"Worker's peak, {crowd}", f"{peak:.0f} MB", other, "", *target)
