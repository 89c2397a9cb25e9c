"""Spreads jobs over this machine's cores, or over a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import chain, islice
from multiprocessing import active_children, get_context
from typing import TypeVar

import psutil

from beetle_tui.errors import BeetleError

Job = TypeVar("Job")
Result = TypeVar("Result")

AHEAD = 4  # jobs in flight for each worker, which bounds memory
WORKER_BYTES = 1 << 30  # enough for a recogniser
MOST_WORKERS = 61  # on Windows


def spread(
    work: Callable[[Job], Iterable[Result]], jobs: Iterable[Job], cluster: str | None = None, alone: int = 1
) -> Iterator[Result]:
    """Every job's results, in order. Up to `alone` jobs are not worth starting processes for."""
    jobs = iter(jobs)
    first = list(islice(jobs, alone + 1))
    if cluster is None and len(first) <= alone:
        yield from chain.from_iterable(map(work, first))
        return
    with _dask(cluster) if cluster else _cores() as (executor, workers):
        flying: deque[Future[list[Result]]] = deque()
        for job in chain(first, jobs):
            flying.append(executor.submit(_all_of, work, job))
            if len(flying) > AHEAD * workers:
                yield from flying.popleft().result()
        for future in flying:
            yield from future.result()


def _all_of(work: Callable[[Job], Iterable[Result]], job: Job) -> list[Result]:
    return list(work(job))


@contextmanager
def _cores() -> Iterator[tuple[Executor, int]]:
    workers = min(os.cpu_count() or 1, psutil.virtual_memory().available // WORKER_BYTES or 1, MOST_WORKERS)
    others = set(active_children())
    with ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        try:
            yield pool, workers
        except BrokenExecutor as error:
            raise BeetleError("A worker process died", "If memory ran out, close other programs.") from error
        except BaseException:
            for worker in set(active_children()) - others:  # or the pool would wait for whole jobs
                worker.terminate()
            raise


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
