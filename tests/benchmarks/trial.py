"""One search in a process of its own, so that it starts cold and its memory can be told apart."""

import multiprocessing
import os
import platform
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import psutil

from caravan_rules.solver.solve import Survey


@dataclass(frozen=True)
class Trial:
    found: Survey
    seconds: float  # of CPU time, with the import of NumPy
    growth: int  # bytes by which the process's peak memory rose, again with NumPy's own


def trial(search, level, **options):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_timed, search, level, options).result()


def _timed(search, level, options):
    memory, clock = psutil.Process().memory_info().rss, time.process_time()
    found = search(level, **options)
    return Trial(found, time.process_time() - clock, _peak_memory() - memory)


def _peak_memory():
    if sys.platform == "win32":
        return psutil.Process().memory_info().peak_wset
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def machine():
    processor, about = platform.processor() or platform.machine(), Path("/proc/cpuinfo")
    for line in about.read_text().splitlines() if about.exists() else []:
        if line.startswith("model name"):
            processor = line.partition(":")[2].strip()
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, NumPy {version('numpy')}"
    )
