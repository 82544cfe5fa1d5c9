"""A Dask cluster as the place where a survey's batches are counted."""

import logging
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from time import monotonic
from typing import Any

from treize.core.errors import TreizeError, quoted

CONNECT_SECONDS = 5
RECOUNT_SECONDS = 1
TASKS = "treize.surveys.counting"


class Cluster:
    def __init__(self, client: Any) -> None:
        self._client = client
        self._threads = 1
        self._counted_at = float("-inf")
        # Dask counts a lost worker's batches again elsewhere, and each future answers once.
        self.executor: Executor = client.get_executor(pure=False)

    def threads(self) -> int:
        """Workers come and go. With none, work waits at the scheduler for the first."""
        if self._client.status != "running":
            raise ConnectionError("the scheduler is gone")
        if monotonic() - self._counted_at >= RECOUNT_SECONDS:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            if before and not self._threads:
                logging.getLogger("treize").warning("The cluster has no worker; waiting for one.")
            self._counted_at = monotonic()
        return max(1, self._threads)


@contextmanager
def connected(address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        message = 'a survey on a cluster needs Dask; install it with: pip install ".[cluster]"'
        raise TreizeError("no_dask", message) from None
    dask: Any = distributed
    try:
        if not address.strip():
            raise ValueError("an empty address would start a cluster of Dask's own")
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        message = f"no Dask scheduler answers at {quoted(address)}; start one with: dask scheduler"
        raise TreizeError("no_scheduler", message) from error
    logging.getLogger("distributed.client").addFilter(_has_no_traceback)
    try:
        _require_treize(client)
        yield Cluster(client)
    except (OSError, CancelledError) as error:
        message = f"the Dask scheduler at {quoted(address)} was lost"
        raise TreizeError("scheduler_lost", message) from error
    except (dask.KilledWorker, ImportError, RuntimeError) as error:
        advice = "the scheduler and each worker need this version of Treize, and enough memory"
        message = f"the cluster failed ({type(error).__name__}: {str(error)[:80]}); {advice}"
        raise TreizeError("cluster_failed", message) from error
    finally:
        client.close()
        logging.getLogger("distributed.client").removeFilter(_has_no_traceback)


def _require_treize(client: Any) -> None:
    """A worker shuts down when it is sent a task that it cannot import."""
    for worker, outcome in client.run(exec, f"import {TASKS}", {}, on_error="return").items():
        if isinstance(outcome, ImportError):
            message = f"the Dask worker at {worker} cannot import Treize; install it there"
            raise TreizeError("cluster_failed", message)


def _has_no_traceback(record: logging.LogRecord) -> bool:
    """Dask logs one for a lost scheduler, which we report in a sentence."""
    return not record.exc_info
