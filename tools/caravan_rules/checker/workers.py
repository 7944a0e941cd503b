"""Checking several levels at once, in processes that never outlive the command."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait

from caravan_rules.formats.levels.level_file import LevelFile
from caravan_rules.solver.solve import Budget

from .findings import Report
from .level_check import RULE_NAMES, check_level

DIED = "the process that searched was killed, perhaps for lack of memory"


def check_levels(
    levels: Sequence[tuple[LevelFile, int]],
    budget: Budget,
    jobs: int,
    progress: Callable[[str], None],
) -> Generator[Report, None, None]:
    """Reports in the order of `levels`, each of which comes with its limit on takeable enemies.

    Closing the generator stops the work.
    """
    jobs = min(jobs, len(levels))
    if jobs <= 1:
        for source, limit in levels:
            yield check_level(source, limit, budget, _labelled(source.level.id, progress))
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        with _signals_held():
            futures = [pool.submit(check_level, *level, budget) for level in levels]
        for (source, _), future in zip(levels, futures, strict=True):
            while not wait([future], timeout=0.1).done:
                progress(f"{sum(f.done() for f in futures)} of {len(futures)} levels checked")
            try:
                yield future.result()
            except BrokenExecutor:
                yield Report(source, (), dict.fromkeys(RULE_NAMES, DIED), {})
    finally:
        with _signals_held():
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            pool.shutdown()


def _labelled(label: str, progress: Callable[[str], None]) -> Callable[[str], None]:
    return lambda status: progress(f"{label}: {status}")


@contextlib.contextmanager
def _signals_held() -> Iterator[None]:
    """Put off Ctrl-C. A worker inherits this, and so prints no traceback while it starts up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM, signal.SIGHUP})
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
