"""Spreads jobs over this machine's cores, or over a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing import get_context
from typing import TypeVar

from beetle_tui.errors import BeetleError

Job = TypeVar("Job")
Result = TypeVar("Result")

AHEAD = 4  # jobs in flight for each worker, which bounds memory


def spread(
    work: Callable[[Job], Result], jobs: Iterable[Job], cluster: str | None = None, alone: int = 1
) -> Iterator[Result]:
    """The results in order. Up to `alone` jobs are not worth starting processes for."""
    jobs = iter(jobs)
    first = list(islice(jobs, alone + 1))
    if cluster is None and len(first) <= alone:
        yield from map(work, first)
        return
    with _dask(cluster) if cluster else _cores() as (executor, workers):
        flying: deque[Future[Result]] = deque()
        for job in chain(first, jobs):
            flying.append(executor.submit(work, job))
            if len(flying) > AHEAD * workers:
                yield flying.popleft().result()
        yield from (future.result() for future in flying)


@contextmanager
def _cores() -> Iterator[tuple[Executor, int]]:
    workers = min(os.cpu_count() or 1, 61)  # the most that Windows allows
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool, workers
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _dask(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError as error:
        raise BeetleError("Dask is not installed", "Install Beetle with its `cluster` extra.") from error
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise BeetleError(f"Cannot reach a Dask scheduler at {address}", "Check its address and port.") from error
    with client:
        if not (workers := sum(client.nthreads().values())):
            raise BeetleError(f"The Dask scheduler at {address} has no workers", "Start one with `dask worker`.")
        yield client.get_executor(pure=False), workers
