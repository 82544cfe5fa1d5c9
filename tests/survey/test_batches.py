"""The batches that surveys and `solve --jobs` share. Threads stand in for the workers."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from tests.support.command import PATIENCE
from treize.parallel.batches import HELD_PER_JOB, QUEUED_PER_JOB, Batches

JOBS = 2


@pytest.fixture
def threads():
    with ThreadPoolExecutor(JOBS) as threads:
        yield threads


def one_by_one(threads, **more):
    return Batches(threads, lambda: JOBS, seconds=1, largest=1, **more)


def test_out_of_order_a_slow_deal_holds_nobody_up(threads):
    released = Event()
    results = one_by_one(threads).map_ranges(
        lambda batch: batch[0] or released.wait(PATIENCE), [range(500)], in_order=False
    )
    assert sorted(next(results)[1] for _ in range(499)) == [*range(1, 500)]
    released.set()
    assert [*results] == [(range(1), True)]


def test_in_order_the_others_go_only_so_far_past_a_slow_deal(threads):
    far_ahead, begun, waits = Event(), [], []

    def work(batch):
        begun.append(batch[0])
        if batch[0] == HELD_PER_JOB * JOBS:
            far_ahead.set()
        return batch[0] or far_ahead.wait(PATIENCE)

    results = one_by_one(threads, on_wait=lambda: waits.append(1)).map_ranges(work, [range(500)])
    assert next(results) == (range(1), True)
    assert len(begun) <= (HELD_PER_JOB + QUEUED_PER_JOB) * JOBS
    assert len(waits) == 1
    assert [number for _, number in results] == [*range(1, 500)]


def test_in_order_an_error_follows_the_results_before_it(threads):
    passed = Event()

    def work(batch):
        if batch[0] == 1:
            raise ValueError("deal 1")
        return passed.set() if batch[0] else passed.wait(PATIENCE)

    results = one_by_one(threads).map_ranges(work, [range(9)])
    assert next(results) == (range(1), True)
    with pytest.raises(ValueError, match="deal 1"):
        next(results)


def test_input_is_read_only_so_far_ahead(threads):
    numbers, done, largest = count(), 0, 100
    results = Batches(threads, lambda: JOBS, 1, largest).map_stream(list, numbers)
    while done < 50_000:
        _, batch = next(results)
        assert batch == [*range(done, done + len(batch))]
        done += len(batch)
    assert next(numbers) - done <= ((HELD_PER_JOB + QUEUED_PER_JOB) * JOBS + 2) * largest
